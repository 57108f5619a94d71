//! The guard's steps, and what stops them.

use super::{after, escort, level, result};
use crate::maze::{Cell, Tile};
use crate::rules::{
    GameOutcome::{Lost, Playing, Won},
    Move, Puzzle,
};

/// Below a rescuer that has no route.
fn guarded(rows: &str) -> Puzzle {
    escort(&format!("R#H##\n#####\n{rows}"))
}

#[test]
fn it_steps_twice_sideways_first_and_never_round_a_wall() {
    for (rows, steps) in [
        ("!....\n....P", &[(2, 1), (2, 2)][..]),
        ("!#...\n....P", &[(3, 0), (3, 1)]),
        ("!.#.P\n.....", &[(2, 1)]),
        ("!o..P\n.....", &[]),
        ("!X..P\n.....", &[]),
        ("!H..P\n.....", &[]),
    ] {
        let puzzle = guarded(rows);
        let turn = puzzle.turn(&puzzle.start(), Move::Wait).unwrap();
        let steps: Vec<_> = steps.iter().map(|&(row, col)| Cell::new(row, col)).collect();
        assert_eq!(turn.guard_steps, steps, "{rows}");
    }
}

#[test]
fn stepping_onto_the_player_loses_unless_the_rescue_came_first() {
    assert!(after(&guarded("!.P.."), "W").is_caught());
    assert_eq!(result(&guarded("!..P."), "RWW"), (Lost, 2));
    assert_eq!(result(&escort("RH#\n!.P"), "W"), (Won, 1));
}

#[test]
fn neither_the_player_nor_a_crate_enters_its_cell() {
    assert_eq!(result(&guarded("!P..."), "L"), (Playing, 0));
    assert_eq!(result(&guarded("!oP.."), "L"), (Playing, 0));
}

#[test]
fn it_and_the_trap_that_it_falls_into_both_vanish() {
    let puzzle = guarded("!^P..");
    let end = after(&puzzle, "WLL");
    assert_eq!((end.guard(), end.player()), (None, Cell::new(2, 0)));
    assert_eq!(puzzle.tile(&end, Cell::new(2, 1)), Tile::Floor);
}

#[test]
fn it_presses_a_plate_between_its_steps_and_holds_a_gate_that_it_stands_in() {
    let puzzle = guarded("!1X#P");
    let end = after(&puzzle, "WW");
    assert!(end.guard() == Some(Cell::new(2, 2)) && puzzle.gate_is_open(&end, Cell::new(2, 2)));
    assert_eq!(result(&escort("RXH#\n####\n!1#P"), "WWW"), (Won, 3));
}

#[test]
fn it_blocks_the_rescuer_in_escort_and_is_floor_elsewhere() {
    assert_eq!(result(&escort("R!H\n###\n#P#"), "WWW"), (Playing, 3));
    assert_eq!(result(&Puzzle::new(&level("R!H\n###\n#P#")), "WWW"), (Won, 2));
}
