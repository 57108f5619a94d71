//! `design`.

use crate::support::{Folder, pipe};

const ONE_STEP: &str = "#######\n###P###\n#R..^H#\n##.##.#\n##....#\n#######\n";
const FIELD: &str = "mode: detour\nwalls: 2\n---\n#######\n#S....#\n#.....#\n#....H#\n#######\n";
const SCATTERED: &str = "\
mode: detour
walls: 3
par: 12
---
#########
##...#..#
#R.....H#
##......#
#.......#
#..#....#
#########
";

/// The par that `check` proves, which fails if the file states another.
fn proven_par(level: &str) -> u64 {
    assert!(level.contains("par: "), "{level}");
    let run = pipe("check - --json", level);
    run.answer();
    run.json()["par"].as_u64().unwrap()
}

#[test]
fn show_explains_each_file_and_plays_a_bare_grid_as_escort() {
    let run =
        Folder::with(&[("a.maze", ONE_STEP), ("b.maze", FIELD)]).run("design show a.maze b.maze");
    let escort = "a.maze\npar 8, 1 step, 33 states: DWWWWWWW\nluck 41.0%, final waits 7\n\
        grade easy, 1 point: 0 choices, 0 temptations and 0 surprises\nmotifs: 1[Detour]\n";
    assert!(run.answer().starts_with(escort), "{run:#?}");
    assert!(run.answer().contains("\nb.maze\nbare 6, greed "), "{run:#?}");
}

#[test]
fn show_prints_nothing_if_a_file_is_unreadable() {
    Folder::with(&[("a.maze", ONE_STEP)]).run("design show a.maze b.maze").assert_refused("b.maze");
}

#[test]
fn a_race_is_not_played_by_the_rules_of_escort() {
    let race = "mode: race\nbreaches: 1\n---\nP#.H..R";
    pipe("design show -", race).assert_refused("This is a Race");
    pipe("design climb -", race).assert_refused("This is a Race");
    assert_eq!(pipe("design spare -", race).answer(), "Nothing is spare.\n");
}

#[test]
fn spare_lists_cells_and_heeds_the_flags_that_read_a_maze() {
    let run = pipe("design spare - --start 1,0 --goal 0,0", "...\n.#.\n.^.\n");
    assert_eq!(run.answer(), "Spare: a trap and a wall.\n2,1 trap\n1,1 wall\n");
}

#[test]
fn harder_prints_a_level_with_a_higher_par() {
    let run = pipe("design harder - --seed 2", FIELD);
    let par = proven_par(run.answer());
    assert_eq!(run.stderr, format!("Par goes from 6 to {par}.\n"));
    assert!(par > 6);
}

#[test]
fn chance_wins_a_harder_level_no_more_often() {
    // A few changed cells give it a par of 12, and let chance win five games in six.
    let old = include_str!("../../assets/mazes/campaign/2-hold-a-plate/03-on-cue.maze");
    let luck = |level| -> f32 {
        let run = pipe("design show -", level);
        run.answer().split_once("luck ").unwrap().1.split_once('%').unwrap().0.parse().unwrap()
    };
    let new = pipe("design harder -", old);
    assert!(proven_par(new.answer()) > proven_par(old));
    assert!(luck(new.answer()) <= luck(old), "{new:#?}");
}

#[test]
fn climb_gives_the_same_winnable_level_for_a_seed() {
    let climb = || pipe("design climb - --rounds 40 --seed 3 --want detour --walls keep", ONE_STEP);
    let run = climb();
    assert!(proven_par(run.answer()) > 0);
    assert_eq!(run.answer(), climb().answer());
}

#[test]
fn climb_prints_only_a_level_whose_motifs_are_as_asked() {
    let climb = |flags| pipe(&format!("design climb - {flags}"), ONE_STEP);
    climb("--want tread").assert_refused("`tread` needs a guard");
    climb("--want stall --avoid stall").assert_refused("both wanted and avoided");
    pipe("design climb - --want stall", FIELD).assert_refused("A Detour has no motifs");
    // The sketch's own solution has one motif, a detour.
    for flags in ["--want stall", "--want detour,detour", "--avoid detour"] {
        let run = pipe(&format!("design climb - --rounds 0 {flags}"), ONE_STEP);
        assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{flags}");
    }
    let found = climb("--rounds 200 --want stall");
    assert!(pipe("design show -", found.answer()).answer().contains("Stall"));
}

#[test]
fn a_printed_level_cannot_steer_the_terminal_and_is_still_a_level() {
    let level = format!("title: a\u{1b}[2Jb\u{202e}\nhint: c\u{9b}d\n{FIELD}");
    for tool in ["harder -", "climb - --rounds 5"] {
        let run = pipe(&format!("design {tool}"), &level);
        let header = "title: a?[2Jb?\nhint: c?d\nmode: detour\n";
        assert!(run.answer().starts_with(header), "{run:#?}");
        assert!(proven_par(run.answer()) >= 6);
    }
}

#[test]
fn scatter_deals_the_board_of_its_seed() {
    let run = pipe("design scatter --size 7x9 --walls 3 --seed 2", "");
    assert_eq!(run.answer(), SCATTERED);
}

#[test]
fn a_search_that_finds_nothing_has_status_1() {
    for (args, input, words) in [
        ("design harder -", "SH", "Nothing harder"),
        ("design climb - --rounds 5", "####\n#SH#\n####", "no winnable level"),
        ("design scatter --size 3x4", "", "no board"),
    ] {
        let run = pipe(args, input);
        assert!(
            run.status == Some(1) && run.stdout.is_empty() && run.stderr.contains(words),
            "{run:#?}"
        );
    }
}

#[test]
fn the_smallest_mazes_get_an_answer_or_a_refusal() {
    for (flags, grid) in [("--start 0,0 --goal 0,0", "."), ("", "S.H"), ("", "P.^H\nR...")] {
        for mode in ["sandbox", "escort", "detour"] {
            let level = format!("mode: {mode}\n---\n{grid}");
            let run = |tool| pipe(&format!("design {tool} - {flags}"), &level);
            assert!(run("show").answer().starts_with("<stdin>\n"));
            assert!(run("spare").answer().contains('.'));
            run("climb").assert_refused("needs a border");
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let wide = format!("S{}H", ".".repeat(4095));
    for tool in ["show", "spare", "harder", "climb"] {
        let args = format!("design {tool} -");
        pipe(&args, &wide).assert_refused("4,096 cells");
        pipe(&args, "S..").assert_refused("hostage");
        pipe(&args, &FIELD.replace("walls: 2", "walls: 999")).assert_refused("the limit is 32");
    }
    for flag in ["--rounds 1000001", "--states 0", "--want luck", "--walls some"] {
        pipe(&format!("design climb - {flag}"), ONE_STEP).assert_refused("invalid value");
    }
    for flag in ["--size 2x9", "--size 33x33", "--walls 1", "--walls 33", "--tries 0"] {
        pipe(&format!("design scatter {flag}"), "").assert_refused("invalid value");
    }
}
