//! Each rule, on the smallest board that shows it.

use super::{after, escort, level, race, result};
use crate::maze::{Cell, GameMode, Tile};
use crate::rules::{
    GameOutcome::{Lost, Playing, Won},
    Puzzle, format_moves, parse_moves,
};

#[test]
fn moves_are_read_as_people_type_them() {
    assert_eq!(format_moves(&parse_moves("u, D l\n* r w *W").unwrap()), "UDL*RW");
    assert!(parse_moves("RRx").unwrap_err().to_string().contains("character 3, `x`"));
    assert!(parse_moves("R*").unwrap_err().to_string().contains("no move after it"));
}

#[test]
fn the_rescuer_walks_into_a_trap_unless_the_player_is_in_the_way() {
    let puzzle = escort("#P###\nR.^.H\n.###.\n.....");
    assert_eq!(result(&puzzle, "WWWW"), (Lost, 2));
    assert_eq!(result(&puzzle, "DWWWWWWWWW"), (Won, 8));
}

#[test]
fn the_player_cannot_enter_a_trap_a_closed_gate_the_rescuer_or_a_hostage() {
    assert_eq!(result(&escort(".^.\nRPX\n.H."), "ULRD"), (Playing, 0));
}

#[test]
fn a_crate_stops_at_whatever_is_behind_it() {
    for grid in ["Po#\nR.H", "PoX\nR.H", "Poo\nR.H", "PoR\n..H", "PoH\nR..", ".Po\nR.H"] {
        assert_eq!(result(&escort(grid), "R"), (Playing, 0), "{grid}");
    }
}

#[test]
fn a_crate_and_the_trap_that_it_fills_both_vanish() {
    let puzzle = escort("#P#\n#o#\nR^H");
    let state = after(&puzzle, "D");
    assert_eq!(puzzle.crates(&state), []);
    assert_eq!(puzzle.tile(&state, Cell::new(2, 1)), Tile::Floor);
    assert_eq!(result(&puzzle, "DW"), (Won, 2));
}

#[test]
fn a_crate_pushed_back_gives_an_equal_state() {
    let puzzle = escort("Po..#R#H\n....####");
    assert_eq!(after(&puzzle, "RDRRULDLLU"), puzzle.start());
}

#[test]
fn a_plate_opens_its_own_gates_while_anything_is_on_it() {
    let puzzle = escort("Po1.#XY\n....#RH");
    let open =
        |moves| [5, 6].map(|col| puzzle.gate_is_open(&after(&puzzle, moves), Cell::new(0, col)));
    assert_eq!(open(""), [false, false]);
    assert_eq!(open("R"), [true, false]);
    assert_eq!(result(&escort("P#R1X.H"), "WWWW"), (Playing, 4), "it plans on no closed gate");
    assert_eq!(result(&escort("P1#RX.H"), "RLW"), (Won, 3));
}

#[test]
fn a_figure_in_a_gate_holds_that_gate_alone() {
    let puzzle = escort("P1XX#R#H");
    let state = after(&puzzle, "RR");
    assert!(puzzle.gate_is_open(&state, Cell::new(0, 2)));
    assert!(!puzzle.gate_is_open(&state, Cell::new(0, 3)));
}

#[test]
fn a_shared_start_does_not_block_the_rescuer() {
    assert_eq!(result(&escort("S.H"), "WW"), (Won, 2));
    assert_eq!(result(&escort("S.H"), "RLWW"), (Playing, 3));
}

#[test]
fn every_hostage_must_be_reached_the_nearest_first() {
    let puzzle = escort("H..R.H#P");
    assert_eq!(puzzle.hostages(&after(&puzzle, "WW")), [Cell::new(0, 0)]);
    assert_eq!(result(&puzzle, "WWWWWWWWW"), (Won, 7));
}

#[test]
fn a_start_on_a_hostage_has_reached_it() {
    let outcome = |mode, hostage| {
        let mut level = level("P.R.H");
        level.header.mode = mode;
        level.maze.hostages = vec![Cell::new(0, hostage)];
        Puzzle::new(&level).start().outcome()
    };
    assert_eq!([outcome(GameMode::Race, 0), outcome(GameMode::Race, 2)], [Won, Lost]);
    assert_eq!([outcome(GameMode::Escort, 0), outcome(GameMode::Escort, 2)], [Playing, Won]);
}

#[test]
fn nobody_leaves_a_start_that_is_a_wall() {
    let mut level = level("S.H");
    level.maze.tiles[Cell::new(0, 0)] = Tile::Wall;
    assert_eq!(result(&Puzzle::new(&level), "RRWW"), (Playing, 2));
}

#[test]
fn a_tied_race_goes_to_the_player() {
    assert_eq!(result(&race(0, "S.H"), "RR"), (Won, 2));
    assert_eq!(result(&race(0, "S.H"), "WRR"), (Lost, 2));
}

#[test]
fn a_breach_needs_a_wall_and_a_breach_in_hand() {
    assert_eq!(result(&race(1, "S.##H"), "*R*UR*R*R"), (Playing, 2));
    assert_eq!(result(&escort("P#.R.H"), "*R"), (Playing, 0));
}

#[test]
fn a_breach_opens_the_wall_for_the_rescuer_too() {
    assert_eq!(result(&race(1, "S#.H"), "*RWW"), (Lost, 3));
}

#[test]
fn in_a_race_crates_and_closed_gates_are_walls_and_the_rest_is_floor() {
    let puzzle = race(2, "So1X^H");
    assert_eq!(result(&puzzle, "R*RRR"), (Playing, 2));
    assert_eq!(result(&puzzle, "*RR*RRR"), (Won, 5));
}

#[test]
fn in_the_sandbox_either_figure_frees_hostages_and_nothing_is_lost() {
    assert_eq!(result(&Puzzle::new(&level("H.S^H")), "LLWW"), (Won, 2));
}
