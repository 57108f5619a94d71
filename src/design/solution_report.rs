//! A level's solution as a strip of boards, with the figures that a designer watches.

use std::fmt::Write;

use super::text_boards::{attempt_text, detour_board, side_by_side, state_board};
use super::without::{MAX_STATES, solve_without};
use super::{
    Difficulty, SolutionMotif, motif::find_motifs, nearest_miss, robot_comparison::RobotComparison,
};
use crate::maze::{Cell, Level};
use crate::rules::{
    Attempt, Move, Puzzle, SolverVerdict, StateGraph, TurnSolver,
    detour::{self, DetourBoard, format_cells, greedy_steps},
    format_moves, review, won_by_waiting,
};
use crate::words::one_of;

/// A level with more states than this gets no grade.
const MAX_GRADED_STATES: usize = 2_000_000;

/// The text of `design show`, for a Detour or Escort level that has passed `check_limits`.
pub(crate) fn solution_report(level: &Level) -> String {
    if level.header.mode.places_walls() { detour_report(level) } else { escort_report(level) }
}

/// Says whether an Escort level can be won with none of these motifs, and if so how.
pub(crate) fn report_without(level: &Level, banned: &[SolutionMotif]) -> String {
    let (puzzle, motifs) = (Puzzle::new(level), one_of(banned.iter().map(<&str>::from)));
    match solve_without(&puzzle, banned, MAX_STATES) {
        SolverVerdict::Winnable(moves) => {
            let boards = attempt_text(&Attempt::new(&puzzle, &moves));
            let (turns, moves) = (moves.len(), format_moves(&moves));
            t!("design-without-won", motifs = motifs, turns = turns, moves = moves) + &boards
        }
        SolverVerdict::Unwinnable => t!("design-without-unwinnable", motifs = motifs) + "\n",
        _ => t!("design-without-unknown", motifs = motifs, states = MAX_STATES) + "\n",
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
    let moves = moves.unwrap_or_else(|| t!("design-no-nearer-move"));
    let heading = t!("design-nearest-miss", moves = moves);
    format!("{heading}\n{}{}", attempt.ending(), attempt_text(&attempt))
}

fn escort_report(level: &Level) -> String {
    let puzzle = Puzzle::new(level);
    let mut solver = TurnSolver::from_start(puzzle.clone());
    let verdict = solver.advance(usize::MAX);
    let states = solver.states();
    let moves = match verdict {
        Some(SolverVerdict::Winnable(moves)) => moves,
        Some(SolverVerdict::Unwinnable) => {
            return t!("design-unwinnable-after", states = states) + "\n" + &miss_report(&puzzle);
        }
        _ => return t!("design-unknown-after", states = states) + "\n",
    };
    let steps = moves.iter().filter(|&&mv| mv != Move::Wait).count();
    let (par, letters) = (moves.len().to_string(), format_moves(&moves));
    let luck = format!("{:.1}", review::random_wins(level) as f32 / 10.0);
    let mut lines = vec![
        t!("design-solution", par = par, steps = steps, states = states, moves = letters),
        t!("design-luck", luck = luck, waits = review::final_waits(&moves).to_string()),
    ];
    lines.extend(difficulty_of(level, &moves).map(|it| {
        t!(
            "design-difficulty",
            grade = it.grade(),
            points = it.points(),
            choices = it.choices,
            temptations = it.temptations,
            surprises = it.surprises
        )
    }));
    lines.extend(RobotComparison::new(&puzzle, &moves, usize::MAX).map(|it| it.to_string()));
    lines.extend(won_by_waiting(&puzzle).then(|| t!("design-won-by-waiting")));
    let listed = |cells: Option<Vec<Cell>>| match cells.as_deref() {
        Some([]) => None,
        Some(cells) => Some(format_cells(cells)),
        None => Some(t!("design-unknown")),
    };
    let (spare, nooks) = (review::spare_pieces(level), review::spare_dead_ends(level));
    lines.extend(listed(spare).map(|cells| t!("design-spare-cells", cells = cells)));
    lines.extend(listed(nooks).map(|cells| t!("design-nook-cells", cells = cells)));
    lines.push(t!("design-motifs"));
    let mut text = lines.join("\n");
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
        return t!("no-route") + "\n";
    };
    let (steps, greed) = (steps.to_string(), greed.to_string());
    let Some(mut best) = detour::DetourSolver::new(&bare).finish() else {
        return t!("design-detour-unknown", bare = steps, greed = greed) + "\n";
    };
    best.walls.sort_unstable();
    let walled = bare.clone().with_walls(&best.walls);
    let boards = [detour_board(&bare), detour_board(&walled)];
    t!(
        "design-detour-best",
        bare = steps,
        greed = greed,
        best = best.steps.to_string(),
        used = best.walls.len(),
        walls = level.header.walls,
        cells = format_cells(&best.walls)
    ) + &side_by_side(level.maze.size(), &boards)
}
