//! A level's solution as a strip of boards, with the figures that a designer watches.

use std::fmt::Write;

use super::text_boards::{attempt_text, detour_board, side_by_side, state_board};
use super::without::{MAX_STATES, solve_without};
use super::{
    Difficulty, SolutionMotif, motif::find_motifs, nearest_miss, robot_comparison::RobotComparison,
};
use crate::maze::Level;
use crate::rules::{
    Attempt, Move, Puzzle, SolverVerdict, StateGraph, TurnSolver,
    detour::{self, DetourBoard, format_cells, greedy_steps},
    format_moves, review, won_by_waiting,
};
use crate::words::{count, list};

/// A level with more states than this gets no grade.
const MAX_GRADED_STATES: usize = 2_000_000;

/// The text of `design show`, for a Detour or Escort level that has passed `check_limits`.
pub(crate) fn solution_report(level: &Level) -> String {
    if level.header.mode.places_walls() { detour_report(level) } else { escort_report(level) }
}

/// Says whether an Escort level can be won with none of these motifs, and if so how.
pub(crate) fn report_without(level: &Level, banned: &[SolutionMotif]) -> String {
    let (puzzle, names) = (Puzzle::new(level), list(banned.iter().map(<&str>::from), "or"));
    match solve_without(&puzzle, banned, MAX_STATES) {
        SolverVerdict::Winnable(moves) => {
            let boards = attempt_text(&Attempt::new(&puzzle, &moves));
            format!(
                "without {names}: won in {}: {}{boards}",
                count(moves.len(), "turn"),
                format_moves(&moves)
            )
        }
        SolverVerdict::Unwinnable => format!("without {names}: unwinnable\n"),
        _ => format!("without {names}: unknown after {}\n", count(MAX_STATES, "state")),
    }
}

/// `None` if the level has too many states to compare every move.
pub(super) fn difficulty_of(level: &Level, solution: &[Move]) -> Option<Difficulty> {
    let puzzle = Puzzle::new(level);
    let mut graph = StateGraph::explore(&puzzle, MAX_GRADED_STATES);
    graph.is_complete().then(|| Difficulty::measure(&puzzle, &mut graph, solution))
}

fn miss_report(puzzle: &Puzzle) -> String {
    let attempt = Attempt::new(puzzle, &nearest_miss(puzzle.level()));
    let moves = Some(format_moves(&attempt.moves())).filter(|it| !it.is_empty());
    let moves = moves.unwrap_or_else(|| "no move gets any nearer".into());
    format!("nearest miss: {moves}\n{}{}", attempt.ending(), attempt_text(&attempt))
}

fn escort_report(level: &Level) -> String {
    let puzzle = Puzzle::new(level);
    let mut solver = TurnSolver::from_start(puzzle.clone());
    let verdict = solver.advance(usize::MAX);
    let Some(SolverVerdict::Winnable(moves)) = verdict else {
        let states = count(solver.states(), "state");
        return match verdict {
            Some(SolverVerdict::Unwinnable) => {
                format!("unwinnable after {states}\n{}", miss_report(&puzzle))
            }
            _ => format!("unknown after {states}\n"),
        };
    };
    let steps = moves.iter().filter(|&&mv| mv != Move::Wait).count();
    let (steps, states) = (count(steps, "step"), count(solver.states(), "state"));
    let mut text = format!("par {}, {steps}, {states}: ", moves.len());
    text += &format_moves(&moves);
    let luck = review::random_wins(level) as f32 / 10.0;
    _ = write!(text, "\nluck {luck:.1}%, final waits {}", review::final_waits(&moves));
    if let Some(it) = difficulty_of(level, &moves) {
        let causes =
            [(it.choices, "choice"), (it.temptations, "temptation"), (it.surprises, "surprise")];
        let causes = list(causes.map(|(number, name)| count(number, name)), "and");
        _ = write!(text, "\ngrade {}, {}: {causes}", it.grade(), count(it.points(), "point"));
    }
    if let Some(robot) = RobotComparison::new(&puzzle, &moves, usize::MAX) {
        _ = write!(text, "\nrobot: {robot}");
    }
    if won_by_waiting(&puzzle) {
        text += "\nwon by waiting";
    }
    for (name, cells) in
        [("spare", review::spare_pieces(level)), ("nooks", review::spare_dead_ends(level))]
    {
        match cells.as_deref() {
            Some([]) => {}
            Some(cells) => _ = write!(text, "\n{name}: {}", format_cells(cells)),
            None => _ = write!(text, "\n{name}: unknown"),
        }
    }
    text += "\nmotifs:";
    let mut boards = vec![state_board(&puzzle, &puzzle.start(), "0".into())];
    for (turn, number) in find_motifs(&puzzle, &moves).iter().zip(1..) {
        if !turn.motifs.is_empty() {
            _ = write!(text, " {number}{:?}", turn.motifs);
            boards.push(state_board(&puzzle, &turn.after, format!("{number}")));
        }
    }
    text + &side_by_side(level.maze.size(), &boards)
}

fn detour_report(level: &Level) -> String {
    let bare = DetourBoard::new(level);
    let (Some(steps), Some(greed)) = (bare.steps(), greedy_steps(&bare)) else {
        return "no route\n".into();
    };
    let Some(mut best) = detour::DetourSolver::new(&bare).finish() else {
        return format!("bare {steps}, greed {greed}, best unknown\n");
    };
    best.walls.sort_unstable();
    let walled = bare.clone().with_walls(&best.walls);
    let boards = [detour_board(&bare), detour_board(&walled)];
    format!(
        "bare {steps}, greed {greed}, best {} with {} of {}: {}{}",
        best.steps,
        best.walls.len(),
        count(level.header.walls, "wall"),
        format_cells(&best.walls),
        side_by_side(level.maze.size(), &boards)
    )
}
