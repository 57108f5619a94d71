//! A level's solution as a strip of boards, with the figures that a designer watches.

use std::fmt::Write;

use maze_rescue::{
    maze::{Cell, Level},
    rules::{Move, Puzzle, Solver, State, Verdict, review, spell_moves, won_by_waiting},
};

use crate::story::tell;

const PAGE_WIDTH: usize = 120;

pub fn report(level: &Level) -> String {
    let puzzle = Puzzle::new(level);
    let mut solver = Solver::of(puzzle.clone());
    let verdict = solver.advance(usize::MAX);
    let Some(Verdict::Winnable(moves)) = verdict else {
        let name = if verdict == Some(Verdict::Unwinnable) { "unwinnable" } else { "unknown" };
        return format!("{name} after {} states\n", solver.states());
    };
    let steps = moves.iter().filter(|&&mv| mv != Move::Wait).count();
    let mut text = format!("par {}, {steps} steps, {} states: ", moves.len(), solver.states());
    text += &spell_moves(&moves);
    if won_by_waiting(&puzzle) {
        text += "\nwon by waiting";
    }
    for (name, cells) in
        [("spare", review::spare_pieces(level)), ("nooks", review::dead_nooks(level))]
    {
        if !cells.is_empty() {
            let cells: Vec<_> = cells.iter().map(Cell::to_string).collect();
            _ = write!(text, "\n{name}: {}", cells.join(" "));
        }
    }
    text += "\nmotifs:";
    let mut boards = vec![board(&puzzle, &puzzle.start(), 0)];
    for (turn, number) in tell(&puzzle, &moves).iter().zip(1..) {
        if !turn.motifs.is_empty() {
            _ = write!(text, " {number}{:?}", turn.motifs);
            boards.push(board(&puzzle, &turn.after, number));
        }
    }
    let width = usize::from(level.maze.size().cols).max(3) + 1;
    for strip in boards.chunks((PAGE_WIDTH / width).max(1)) {
        for line in 0..strip[0].len() {
            text.push('\n');
            text.extend(strip.iter().map(|board| format!("{:width$}", board[line])));
        }
    }
    text + "\n"
}

/// The turn's number, then the rows.
fn board(puzzle: &Puzzle, state: &State, turn: usize) -> Vec<String> {
    let (crates, hostages) = (puzzle.crates(state), puzzle.hostages(state));
    let letter = |cell| match cell {
        _ if cell == state.player() => 'P',
        _ if cell == state.rescuer() => 'R',
        _ if crates.contains(&cell) => 'o',
        _ if hostages.contains(&cell) => 'H',
        _ => puzzle.tile(state, cell).letter(),
    };
    let size = puzzle.level().maze.size();
    let row = |row| (0..size.cols).map(|col| letter(Cell::new(row, col))).collect();
    std::iter::once(turn.to_string()).chain((0..size.rows).map(row)).collect()
}
