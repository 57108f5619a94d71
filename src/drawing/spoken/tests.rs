//! What a screen reader is told of cells and of turns.

use super::*;
use crate::format::{ReadOptions, read_bytes};
use crate::maze::Direction::{Down, Right, Up};
use crate::rules::Move;

fn puzzle(text: &str) -> Puzzle {
    let read = read_bytes("a.maze".as_ref(), text.as_bytes(), &ReadOptions::default());
    Puzzle::new(&read.unwrap().level)
}

fn escort(grid: &str) -> Puzzle {
    puzzle(&format!("mode: escort\n---\n{grid}\n"))
}

fn in_state<T>(puzzle: &Puzzle, state: &GameState, ask: impl FnOnce(SpokenBoard) -> T) -> T {
    let route = puzzle.route(state);
    ask(SpokenBoard::in_play(puzzle, state, route.as_ref().map_or(&[], Route::cells)))
}

fn first_turn(puzzle: &Puzzle, played: Move) -> String {
    let start = puzzle.start();
    let turn = puzzle.turn(&start, played).unwrap();
    in_state(puzzle, &turn.after, |board| board.turn(puzzle, &start, played, &turn))
}

#[test]
fn a_cell_tells_its_figures_and_then_its_tile() {
    let puzzle = escort("Po1#\nR.XH");
    let cells = in_state(&puzzle, &puzzle.start(), |board| {
        [(0, 0), (0, 1), (0, 2), (1, 2), (1, 3)].map(|(row, col)| board.cell(Cell::new(row, col)))
    });
    assert_eq!(
        cells,
        [
            "Row 0, column 0: you, floor.",
            "Row 0, column 1: crate, floor.",
            "Row 0, column 2: plate 1.",
            "Row 1, column 2: closed gate 1.",
            "Row 1, column 3: hostage, floor.",
        ]
    );
}

#[test]
fn the_cursor_begins_at_the_player_and_stops_at_the_edge() {
    let puzzle = escort("#P#\nR.H");
    in_state(&puzzle, &puzzle.start(), |board| {
        let on_route = "Row 1, column 1: floor. The route goes right from here.";
        assert_eq!(board.look(None, Down), (Cell::new(1, 1), on_route.into()));
        let edge = (Cell::new(0, 1), "That is the edge of the board.".into());
        assert_eq!(board.look(None, Up), edge);
        assert_eq!(board.look(Some(Cell::new(9, 9)), Up), edge);
    });
}

#[test]
fn fog_hides_tiles_and_the_route_but_no_figure() {
    let puzzle = puzzle("mode: race\n---\nS.H\n###\n");
    let cells = in_state(&puzzle, &puzzle.start(), |board| {
        let board = SpokenBoard { seen: Some(HashSet::new()), ..board };
        sentences([(0, 1), (1, 1), (0, 2)].map(|(row, col)| board.cell(Cell::new(row, col))))
    });
    assert_eq!(cells, "Row 0, column 1: fog. Row 1, column 1: fog. Row 0, column 2: hostage, fog.");
}

#[test]
fn a_push_opens_a_gate_or_fills_a_trap() {
    assert_eq!(
        first_turn(&escort("Po1#\nR.XH"), Move::Step(Right)),
        "You moved right to row 0, column 1. You pushed a crate to row 0, column 2. \
         Gate 1 opened at row 1, column 2. The rescuer moved to row 1, column 1. \
         The rescuer has 2 steps to go."
    );
    let filled = first_turn(&escort("Po^.\n####\nR..H"), Move::Step(Right));
    assert!(filled.contains("You pushed a crate into a trap, and filled it."), "{filled}");
}

#[test]
fn a_gate_closes_when_its_plate_is_left() {
    let puzzle = escort("P1.\n###\nRXH");
    let on_plate = puzzle.play(&puzzle.start(), Move::Step(Right)).unwrap();
    let turn = puzzle.turn(&on_plate, Move::Step(Right)).unwrap();
    assert_eq!(
        in_state(&puzzle, &turn.after, |it| it.turn(&puzzle, &on_plate, Move::Step(Right), &turn)),
        "You moved right to row 0, column 2. Gate 1 closed at row 2, column 1. \
         The rescuer moved to row 2, column 2. The hostage at row 2, column 2 is free. You won."
    );
}

#[test]
fn the_guard_walks_falls_or_catches() {
    let waited = |top: &str| first_turn(&escort(&format!("{top}\n#####\nR...H")), Move::Wait);
    assert_eq!(
        waited("P...!"),
        "You waited. The rescuer moved to row 2, column 1. The guard moved to row 0, column 2. \
         The rescuer has 3 steps to go."
    );
    assert!(waited("P..^!").contains("The guard fell into the trap at row 0, column 3."));
    assert!(waited("P.!..").ends_with("The guard moved to row 0, column 0. You lost."));
}

#[test]
fn a_breach_tells_how_many_are_left() {
    let race = puzzle("mode: race\nbreaches: 1\n---\nS#.H\n....\n");
    let said = first_turn(&race, Move::Breach(Right));
    assert!(said.starts_with("You broke a wall. You moved right to row 0, column 1."), "{said}");
    assert!(said.ends_with("Breaches left: 0."), "{said}");
}
