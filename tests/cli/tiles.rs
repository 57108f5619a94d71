//! Own tiles and the workbench, on the command line.

use crate::support::*;

const WELL: &str =
    "mode: escort\ntile @: portal, name Well\n---\nP...H.\n..@.^#\n....oR\n...#..\n^..@..\n";
const POTHOLE: &str = "mode: escort\n---\n#######\n##P####\n##o####\n#.....#\n#R^..H#\n#######\n";
const HOPELESS: &str = "mode: escort\n---\nR..^H\n#####\nP....\n";

#[test]
fn a_route_leaps_through_a_portal_and_so_do_the_distances() {
    let solved = pipe("solve --print json", WELL).json();
    assert_eq!(solved["route"].to_string(), "[[2,5],[3,5],[4,5],[4,4],[1,2],[1,3],[1,4],[0,4]]");
    assert!(pipe("solve --print distances", WELL).answer().contains("\n6 5 4 5 6 -1\n"));
}

#[test]
fn a_detour_has_portals_and_arrows() {
    let detour =
        "mode: detour\nwalls: 1\ntile @: portal\ntile >: one-way right\n---\nR.@...\n.>..@H\n";
    assert_eq!(pipe("replay - 0,1 --json", detour).json()["steps"], 5);
    assert_eq!(pipe("check - --json", detour).json()["par"], 5);
}

#[test]
fn replay_says_why_and_draws_each_turn() {
    let lost = pipe("replay - WWW --json", HOPELESS).json();
    assert_eq!(
        (lost["reason"].as_str(), lost["at"].to_string()),
        (Some("trapped"), "[0,3]".into())
    );
    let run = pipe("replay - RW --boards", HOPELESS);
    assert!(
        run.answer().contains("heads for the trap at 0,3")
            && run.answer().contains("R..^H .R.^H ..R^H")
    );
}

#[test]
fn an_unwinnable_level_shows_its_nearest_miss_as_text_and_as_a_picture() {
    let folder = Folder::with(&[("a.maze", HOPELESS)]);
    assert!(
        folder
            .run("design show a.maze")
            .answer()
            .contains("the rescuer stepped on the trap at 0,3")
    );
    folder.run("render a.maze --moves best --out a.svg").answer();
    assert!(folder.read("a.svg").contains("Turn 3. The rescuer stepped on the trap at 0,3."));
    folder.run("render a.maze --moves WX --out b.png").assert_refused("is not a move");
    pipe("render - --moves W --out a.png", "S.H").assert_refused("mode: escort");
}

#[test]
fn a_modder_can_ask_whether_the_idea_is_needed() {
    let level = "mode: escort\n---\n##P##\n##o##\nR.^.H\n";
    let without = |idea| pipe(&format!("design show - --without {idea}"), level);
    assert!(
        without("lure").answer().contains("without tread, fall or block: won in 4 turns: WDWW")
    );
    assert!(without("push").answer().contains("without push: unwinnable"));
}

#[test]
fn a_win_without_an_idea_waits_where_a_step_would_change_nothing() {
    let run = pipe("design show - --without push", "mode: escort\n---\nR...H\n#####\nP....\n");
    assert!(run.answer().contains("without push: won in 4 turns: WWWW"), "{}", run.answer());
}

#[test]
fn an_open_gate_is_no_shelter() {
    let level =
        include_str!("../../assets/mazes/campaign/4-follow-the-dog/07-paws-for-thought.maze");
    let run = pipe("design show -", level);
    assert!(run.answer().contains("Enter") && !run.answer().contains("Shelter"));
}

#[test]
fn pinned_cells_stay_as_they_are() {
    let run = pipe("design climb - --rounds 300 --pin 4,2 --pin 3,4 --pin 1,1", POTHOLE);
    let rows: Vec<_> = run.answer().lines().skip_while(|&it| it != "---").skip(1).collect();
    assert_eq!([(4, 2), (3, 4), (1, 1)].map(|(row, col)| &rows[row][col..=col]), ["^", ".", "#"]);
    assert!(!run.answer().ends_with(&POTHOLE[17..]));
    pipe("design climb - --pin 9,9", POTHOLE).assert_refused("outside the sketch");
}

#[test]
fn a_packs_curve_has_a_line_for_each_level() {
    let folder = Folder::with(&[
        ("p/pack.toml", "[tiles]\n'@' = 'portal'\n"),
        ("p/1.maze", POTHOLE),
        ("p/2.maze", &WELL.replace("tile @: portal, name Well\n", "")),
        ("p/3.maze", HOPELESS),
    ]);
    let run = folder.run("design show p");
    let rows: Vec<Vec<_>> =
        run.answer().lines().map(|it| it.split_whitespace().collect()).collect();
    assert_eq!(rows[1], ["level", "par", "grade", "points", "luck", "curve", "spare"]);
    assert_eq!((&rows[3][..3], rows[3].last()), (&["2.maze", "7", "easy"][..], Some(&"4,0")));
    assert_eq!(rows[4], ["3.maze", "-", "unwinnable"]);
}

#[test]
fn a_level_that_is_sent_alone_takes_its_packs_tiles_along() {
    let level = "mode: escort\n---\nPR%H\n";
    let folder = Folder::with(&[
        ("p/pack.toml", "[tiles]\n'%' = 'becomes ^'\n'@' = 'portal'"),
        ("p/w/a.maze", level),
    ]);
    folder.run("convert p/w/a.maze alone.maze").answer();
    assert_eq!(folder.read("alone.maze"), "mode: escort\ntile %: becomes ^\n---\nPR%H\n");
    for (from, zip) in [("p", "whole.zip"), ("p/w", "part.zip")] {
        folder.run(&format!("convert {from} {zip}")).answer();
        assert_eq!(folder.run(&format!("check {zip} --json")).json()[0]["par"], 2);
    }
}

#[test]
fn a_skin_draws_a_tile_by_its_name() {
    let art = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="#123"/></svg>"##;
    let folder = Folder::with(&[
        ("p/a.maze", WELL),
        ("p/skin/tile-well.svg", art),
        ("q/a.maze", WELL),
        ("q/skin/tile-ice.svg", art),
    ]);
    let has_picture = |pack: &str| {
        folder.run(&format!("render {pack}/a.maze --out {pack}.svg")).answer();
        folder.read(&format!("{pack}.svg")).contains("<image")
    };
    assert!(has_picture("p") && !has_picture("q"));
}

#[test]
fn a_program_is_not_graded_on_tiles_that_its_input_cannot_show() {
    Folder::with(&[("a.maze", WELL)])
        .run("grade a.maze --as bfs -- true")
        .assert_refused("own tiles");
}
