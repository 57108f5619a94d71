//! What each trait does, why a game ends, and the walk to a clicked cell.

use super::*;
use crate::maze::{Cell, Direction, Tile};
use crate::rules::GameEnding;

fn with_tiles(lines: &str, grid: &str) -> Puzzle {
    Puzzle::new(&level(&format!("mode: escort\n{lines}\n---\n{grid}")))
}

fn player_after(puzzle: &Puzzle, moves: &str) -> (u16, u16) {
    let Cell { row, col } = after(puzzle, moves).player();
    (row, col)
}

/// The rescuer is shut in, so that only the player and the guard move.
const APART: &str = "\n#######\nR#H####";

#[test]
fn a_one_way_tile_is_entered_one_way_and_left_any_way() {
    let puzzle = with_tiles("tile >: one-way right", &format!("P>.....\n.......{APART}"));
    assert_eq!(player_after(&puzzle, "RRL"), (0, 2));
    assert_eq!(player_after(&puzzle, "RL"), (0, 0));
    assert_eq!(player_after(&puzzle, "RDU"), (1, 1));
}

#[test]
fn a_push_needs_both_steps_to_be_allowed() {
    let row = |traits| with_tiles(&format!("tile %: {traits}"), &format!("Po%....{APART}"));
    for (traits, col) in
        [("one-way right", 3), ("one-way left", 0), ("blocks crate", 0), ("blocks player", 1)]
    {
        assert_eq!(player_after(&row(traits), "RRR"), (0, col), "{traits}");
    }
    assert_eq!(
        player_after(&with_tiles("tile @: portal", &format!("Po@.@..{APART}")), "R"),
        (0, 0)
    );
}

#[test]
fn a_tile_goes_through_its_stages_and_a_crate_does_not_wear_it() {
    let lines = "tile %: becomes &\ntile &: becomes ^";
    let puzzle = with_tiles(lines, &format!("P%..o..\n.......{APART}"));
    let tile = |moves| puzzle.tile(&after(&puzzle, moves), Cell::new(0, 1));
    assert_eq!(["R", "RL", "RLRL"].map(tile), [Tile::Own(0), Tile::Own(1), Tile::Trap]);
    assert_eq!(tile("RLRLDRRRRRULL"), Tile::Trap);
    assert_eq!(tile("RLRLDRRRRRULLL"), Tile::Floor);
    let pushed = with_tiles(lines, &format!("Po%....{APART}"));
    assert_eq!(pushed.tile(&after(&pushed, "RR"), Cell::new(0, 2)), Tile::Own(0));
}

#[test]
fn tiles_that_become_each_other_return_to_the_very_same_state() {
    let puzzle = with_tiles(
        "tile %: becomes &\ntile &: becomes *\ntile *: becomes %",
        &format!("P%.....{APART}"),
    );
    assert_ne!(after(&puzzle, "RLRL"), puzzle.start());
    assert_eq!(after(&puzzle, "RLRLRL"), puzzle.start());
}

#[test]
fn the_rescuer_does_not_foresee_the_trap_that_it_leaves() {
    let puzzle = with_tiles("tile %: becomes ^", "H%R..H\n######\nP#####");
    let end = after(&puzzle, "WWWWWWW");
    assert_eq!(GameEnding::of(&puzzle, &end), GameEnding::Trapped(Cell::new(0, 1)));
}

#[test]
fn a_portal_is_closed_by_someone_on_either_end_and_between_its_own_ends() {
    let puzzle = with_tiles("tile @: portal", "R.@#H\n###@.\nP...#");
    assert_eq!(result(&puzzle, "WWWW"), (GameOutcome::Won, 4));
    let held = with_tiles("tile @: portal", "R.@#H\n#P#@.");
    let state = after(&held, "UR");
    assert_eq!((state.player(), held.route(&state)), (Cell::new(1, 3), None));
    let side_by_side = with_tiles("tile @: portal", &format!("P@@....{APART}"));
    assert_eq!(result(&side_by_side, "RL").1, 1);
    assert_eq!(player_after(&side_by_side, "RRL"), (0, 1));
}

#[test]
fn the_guard_heeds_traits_and_wears_tiles_out() {
    let guard = |traits, tiles| {
        let puzzle = with_tiles(&format!("tile %: {traits}"), &format!("!{tiles}...P{APART}"));
        let state = after(&puzzle, "W");
        (state.guard().map(|it| it.col), puzzle.tile(&state, Cell::new(0, 1)))
    };
    assert_eq!(guard("blocks guard", "%."), (Some(0), Tile::Own(0)));
    assert_eq!(guard("portal", "%%"), (Some(0), Tile::Own(0)));
    assert_eq!(guard("one-way right, becomes #", "%."), (Some(2), Tile::Wall));
}

#[test]
fn an_ending_names_its_cause() {
    let ending =
        |puzzle: Puzzle, moves| GameEnding::of(&puzzle, &after(&puzzle, moves)).to_string();
    assert_eq!(ending(escort("PR^H"), "W"), "the rescuer stepped on the trap at 0,2");
    assert_eq!(ending(escort("!PR.H"), "W"), "the guard caught the player at 0,1");
    assert_eq!(ending(race(0, "P.RH"), "W"), "the rescuer reached the hostage at 0,3 first");
    assert!(
        ending(escort("PR.^H"), "")
            .ends_with("3 steps from a hostage, and heads for the trap at 0,3")
    );
    for (grid, name) in [("R.PH", "player"), ("R.oHP", "crate"), ("R.XH1P", "closed gate")] {
        assert!(
            ending(escort(grid), "").ends_with(&format!("the {name} at 0,2 is in its way")),
            "{grid}"
        );
    }
    assert!(
        ending(with_tiles("tile &: becomes #", "R.&H\n##P#"), "UD").contains("the wall at 0,2")
    );
    assert!(ending(escort("PR#H"), "").contains("nothing that moves"));
}

#[test]
fn a_walk_goes_round_crates_and_through_portals() {
    use Direction::{Down, Right, Up};
    let puzzle = with_tiles("tile @: portal", &format!("Po.#@..\n...@#..{APART}"));
    let way = |row, col| puzzle.way_to(&puzzle.start(), Cell::new(row, col), |_| true);
    assert_eq!(way(0, 1), Some(vec![Right]));
    assert_eq!(way(0, 2), Some(vec![Down, Right, Right, Up]));
    assert_eq!(way(0, 5), Some(vec![Down, Right, Right, Right, Right]));
    assert_eq!([way(0, 3), way(3, 0)], [None, None]);
    assert_eq!(puzzle.way_to(&puzzle.start(), Cell::new(0, 2), |cell| cell.row == 0), None);
}
