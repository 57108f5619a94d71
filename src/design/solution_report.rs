//! A level's solution as a strip of boards, with the figures that a designer watches.

use std::fmt::Write;

use super::{motif::find_motifs, robot_comparison::RobotComparison};
use crate::maze::{Cell, Level, Size, Tile};
use crate::rules::{
    GameState, Move, Puzzle, SolverVerdict, TurnSolver,
    detour::{self, DetourBoard, format_cells, greedy_steps},
    format_moves, review, won_by_waiting,
};
use crate::words::count;

const PAGE_WIDTH: usize = 120;

/// The text of `design show`, for a Detour or Escort level that has passed `check_limits`.
pub(crate) fn solution_report(level: &Level) -> String {
    if level.header.mode.places_walls() { detour_report(level) } else { escort_report(level) }
}

fn escort_report(level: &Level) -> String {
    let puzzle = Puzzle::new(level);
    let mut solver = TurnSolver::from_start(puzzle.clone());
    let verdict = solver.advance(usize::MAX);
    let Some(SolverVerdict::Winnable(moves)) = verdict else {
        let name =
            if verdict == Some(SolverVerdict::Unwinnable) { "unwinnable" } else { "unknown" };
        return format!("{name} after {}\n", count(solver.states(), "state"));
    };
    let steps = moves.iter().filter(|&&mv| mv != Move::Wait).count();
    let (steps, states) = (count(steps, "step"), count(solver.states(), "state"));
    let mut text = format!("par {}, {steps}, {states}: ", moves.len());
    text += &format_moves(&moves);
    let luck = review::random_wins(level) as f32 / 10.0;
    _ = write!(text, "\nluck {luck:.1}%, final waits {}", review::final_waits(&moves));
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
    let mut boards = vec![escort_board(&puzzle, &puzzle.start(), 0)];
    for (turn, number) in find_motifs(&puzzle, &moves).iter().zip(1..) {
        if !turn.motifs.is_empty() {
            _ = write!(text, " {number}{:?}", turn.motifs);
            boards.push(escort_board(&puzzle, &turn.after, number));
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
    let boards = [detour_board(level, &bare, &[]), detour_board(level, &walled, &best.walls)];
    format!(
        "bare {steps}, greed {greed}, best {} with {} of {}: {}{}",
        best.steps,
        best.walls.len(),
        count(level.header.walls, "wall"),
        format_cells(&best.walls),
        side_by_side(level.maze.size(), &boards)
    )
}

/// A moment of an Escort level, under the turn's number.
fn escort_board(puzzle: &Puzzle, state: &GameState, turn: usize) -> Vec<String> {
    let (crates, hostages) = (puzzle.crates(state), puzzle.hostages(state));
    draw(puzzle.level().maze.size(), turn, |cell| match cell {
        _ if cell == state.player() => 'P',
        _ if cell == state.rescuer() => 'R',
        _ if Some(cell) == state.guard() => Tile::Guard.letter(),
        _ if crates.contains(&cell) => 'o',
        _ if hostages.contains(&cell) => 'H',
        _ => puzzle.tile(state, cell).letter(),
    })
}

/// A Detour under its route's length, with `@` for a placed wall and `*` for the route.
fn detour_board(level: &Level, detour: &DetourBoard, walls: &[Cell]) -> Vec<String> {
    let route = detour.route().map_or(&[][..], |route| route.cells());
    draw(level.maze.size(), route.len().saturating_sub(1), |cell| match cell {
        _ if cell == level.maze.rescuer => 'R',
        _ if level.maze.has_hostage(cell) => 'H',
        _ if walls.contains(&cell) => '@',
        _ if route.contains(&cell) => '*',
        _ => level.maze.tiles[cell].letter(),
    })
}

/// The heading, then the rows.
fn draw(size: Size, heading: usize, letter: impl Fn(Cell) -> char) -> Vec<String> {
    let row = |row| (0..size.cols).map(|col| letter(Cell::new(row, col))).collect();
    std::iter::once(heading.to_string()).chain((0..size.rows).map(row)).collect()
}

/// Boards side by side, as many as fit the page.
fn side_by_side(size: Size, boards: &[Vec<String>]) -> String {
    let width = usize::from(size.cols).max(3) + 1;
    let mut text = String::new();
    for strip in boards.chunks((PAGE_WIDTH / width).max(1)) {
        for line in 0..strip[0].len() {
            text.push('\n');
            text.extend(strip.iter().map(|board| format!("{:width$}", board[line])));
        }
    }
    text + "\n"
}
