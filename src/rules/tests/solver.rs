//! The solver's verdicts and limits, and the review that builds on it.

use std::{collections::HashSet, sync::Arc};

use super::{after, escort, race};
use crate::maze::{
    Cell, GameMode, Level, Size,
    generate::{MazeKind, generate},
};
use crate::rules::{
    Move, Puzzle, SolverVerdict, TurnSolver, parse_moves, review, waiting_wins, won_by_waiting,
};

const DETOUR: &str = "#P###\nR.^.H\n.###.\n.....";

fn winnable(moves: &str) -> SolverVerdict {
    SolverVerdict::Winnable(parse_moves(moves).unwrap())
}

#[test]
fn of_equally_short_solutions_it_picks_one_that_does_not_fidget() {
    assert_eq!(TurnSolver::from_start(escort(DETOUR)).finish(), winnable("DWWWWWWW"));
    assert_eq!(TurnSolver::from_start(escort("P..#R...H")).finish(), winnable("WWWW"));
}

#[test]
fn it_starts_from_any_state() {
    let puzzle = Arc::new(escort(DETOUR));
    let from = |moves| TurnSolver::new(puzzle.clone(), after(&puzzle, moves)).finish();
    assert_eq!(from("DWWWWW"), winnable("WW"));
    assert_eq!(from("DWWWWWWW"), winnable(""));
    assert_eq!(from("W"), SolverVerdict::Unwinnable);
    assert_eq!(from("WW"), SolverVerdict::Unwinnable);
}

#[test]
fn it_pauses_and_resumes() {
    let mut solver = TurnSolver::from_start(escort(DETOUR));
    assert_eq!(solver.advance(1), None);
    let verdict = (0..100).find_map(|_| solver.advance(1));
    assert_eq!(verdict, Some(winnable("DWWWWWWW")));
    assert_eq!(solver.advance(1), verdict);
}

#[test]
fn past_its_limit_it_does_not_know() {
    let hopeless = || TurnSolver::from_start(escort("P.o...#R#H\n..o...####\n......####"));
    assert_eq!(hopeless().limited_to(3).finish(), SolverVerdict::Unknown);
    assert_eq!(hopeless().finish(), SolverVerdict::Unwinnable);
}

/// Its tables grow in several pieces, between which it may pause.
#[test]
fn it_meets_each_state_once_however_many_there_are() {
    let puzzle = escort(
        "P.......#R#H\n..o..o..####\n........####\n........####\n........####\n........####",
    );
    let (mut seen, mut waiting) = (HashSet::from([puzzle.start()]), vec![puzzle.start()]);
    while let Some(state) = waiting.pop() {
        let next = Move::ALL.into_iter().filter_map(|mv| puzzle.play(&state, mv));
        waiting.extend(next.filter(|next| seen.insert(next.clone())));
    }
    assert!(seen.len() > 40_000);
    let mut solver = TurnSolver::from_start(puzzle);
    let verdict = std::iter::repeat_with(|| solver.advance(1)).flatten().next();
    assert_eq!(verdict, Some(SolverVerdict::Unwinnable));
    assert_eq!(solver.states(), seen.len());
}

#[test]
fn a_large_maze_gets_fewer_states_a_slice() {
    let mut level = Level::from(generate(MazeKind::Scatter, Size::new(300, 300), 1).unwrap());
    level.header.mode = GameMode::Escort;
    let mut solver = TurnSolver::from_start(Puzzle::new(&level));
    assert_eq!(solver.advance(100), None);
    assert!(solver.states() <= 6, "one state's moves use up the slice");
}

#[test]
fn a_search_of_few_states_still_ends_when_its_work_is_spent() {
    let crowd = format!("P#{}\n#R{}\n", "H".repeat(22), "H".repeat(22));
    let crowd = crowd + &format!("{}\n", "H".repeat(24)).repeat(22);
    let lane = format!("P#R{}\n{}.\nH{}", ".".repeat(13), "#".repeat(15), ".".repeat(15));
    // The searches of the crowd cover about 330,000 cells, and its freed hostages are the rest.
    // The lane is small enough to be flooded.
    for (level, work) in [(crowd, 450_000), (lane, 500)] {
        assert_eq!(
            TurnSolver::from_start(escort(&level)).working_at_most(work).finish(),
            SolverVerdict::Unknown
        );
        let puzzle = escort(&level);
        assert_eq!(waiting_wins(&puzzle, &puzzle.start(), work), None);
        assert!(won_by_waiting(&puzzle));
    }
}

#[test]
fn a_race_with_endless_breaches_is_still_proven() {
    let mut level = Level::from(generate(MazeKind::Backtracker, Size::new(61, 61), 1).unwrap());
    (level.header.mode, level.header.breaches) = (GameMode::Race, u32::MAX);
    assert_eq!(review::solution(&level).unwrap().len(), 116);
}

#[test]
fn a_race_that_the_rescuer_leads_is_unwinnable() {
    assert_eq!(TurnSolver::from_start(race(1, "P#..H..R")).finish(), SolverVerdict::Unwinnable);
    assert_eq!(TurnSolver::from_start(race(1, "P#.H..R")).finish(), winnable("*RRR"));
}

#[test]
fn waiting_wins_only_where_the_rescuer_needs_no_help() {
    assert!(won_by_waiting(&escort("H..R.H#P")));
    assert!(!won_by_waiting(&escort(DETOUR)));
    assert!(!won_by_waiting(&escort("R#H.P")));
    assert!(!won_by_waiting(&race(0, "S.H")));
}

#[test]
fn a_rescuer_that_paces_for_ever_does_not_win_by_waiting() {
    let puzzle = escort(".R1.XH#P\n.####.##\n......##");
    let mut level = puzzle.level().clone();
    level.maze.rescuer = Cell::new(0, 3);
    let puzzle = Puzzle::new(&level);
    assert_eq!(after(&puzzle, "WW"), puzzle.start());
    assert!(!won_by_waiting(&puzzle));
}

#[test]
fn the_review_finds_what_makes_no_difference() {
    let puzzle = escort("#P####\nR.^.H#\n.###.o\n......");
    assert_eq!(review::spare_pieces(puzzle.level()).unwrap(), [Cell::new(2, 5)]);
    let puzzle = escort("#P####\nR.^.H#\n.###.#\n......");
    assert_eq!(review::spare_dead_ends(puzzle.level()).unwrap(), [Cell::new(3, 5)]);
}
