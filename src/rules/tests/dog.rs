//! The dog, and when it thinks again.

use super::{after, escort, level, result, with_the_dog};
use crate::maze::Cell;
use crate::rules::{GameOutcome::Won, Puzzle, waiting_wins, won_by_waiting};

fn steps_left(puzzle: &Puzzle, moves: &str) -> Option<usize> {
    puzzle.route(&after(puzzle, moves)).map(|route| route.steps())
}

#[test]
fn it_goes_right_first_however_near_the_hostage_is() {
    let grid = "R..#\nH..#\n###P";
    assert_eq!(result(&escort(grid), "WWWWWW"), (Won, 1));
    assert_eq!(result(&with_the_dog(grid), "WWWWWW"), (Won, 5));
}

#[test]
fn a_block_of_one_turn_is_remembered_though_the_road_opens_again() {
    let grid = "###P###\nR.....H\n.#####.\n.......";
    assert_eq!(steps_left(&escort(grid), "DU"), Some(6));
    assert_eq!(steps_left(&with_the_dog(grid), "DU"), Some(8));
}

#[test]
fn a_gate_that_opens_is_not_noticed_and_one_that_closes_is() {
    let puzzle = with_the_dog("R.X.H#P\n.###.#1\n.....##");
    assert_eq!([steps_left(&puzzle, ""), steps_left(&puzzle, "D")], [Some(8), Some(7)]);
    let puzzle = with_the_dog("R..XH#P\n######1");
    assert_eq!([steps_left(&puzzle, "D"), steps_left(&puzzle, "DU")], [Some(3), None]);
}

#[test]
fn it_plans_for_the_next_hostage_at_once_and_not_on_its_next_turn() {
    let puzzle = with_the_dog("RH.X.H#P\n##.##.#1\n##....##");
    assert_eq!(steps_left(&puzzle, "WD"), Some(7));
}

#[test]
fn a_block_that_comes_after_its_step_is_shown_before_it_is_acted_on() {
    let puzzle = with_the_dog("R...H\n##.##\n##!#P");
    assert_eq!(puzzle.first_blocked_trail_cell(&puzzle.start()), None);
    let puzzle = with_the_dog("##P##\n#####\nR...H\n##.##\n##!##");
    assert_eq!(puzzle.first_blocked_trail_cell(&after(&puzzle, "W")), Some(Cell::new(2, 2)));
}

#[test]
fn a_race_is_always_against_the_robot() {
    let puzzle = Puzzle::new(&level("mode: race\nrescuer: dog\n---\nS..\nH.."));
    assert_eq!(steps_left(&puzzle, ""), Some(1));
}

#[test]
fn waiting_is_followed_to_its_end_or_round_its_loop() {
    let puzzle = with_the_dog("R..#\nH..#\n###P");
    let wins = [1000, 1].map(|most| waiting_wins(&puzzle, &after(&puzzle, "WW"), most));
    assert_eq!(wins, [Some(true), None]);
    // On the plate the gate's way is the shorter, and off it the other.
    assert!(!won_by_waiting(&escort("P#......\n##.####.\n#R1..XH.")));
}
