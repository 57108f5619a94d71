//! Boards as text, side by side in strips.

use crate::maze::{Cell, Level, Size, Tile};
use crate::rules::{Attempt, GameState, Puzzle, detour::DetourBoard};

const PAGE_WIDTH: usize = 120;

/// A heading, and then the rows.
pub(super) type TextBoard = Vec<String>;

/// Every turn of an attempt, each under its number and its move.
pub(crate) fn attempt_text(attempt: &Attempt) -> String {
    let moves =
        std::iter::once(String::new()).chain(attempt.moves().into_iter().map(|it| it.to_string()));
    let board = |(turn, (state, mv))| state_board(attempt.puzzle, state, format!("{turn}{mv}"));
    let boards: Vec<_> = attempt.states().iter().zip(moves).enumerate().map(board).collect();
    side_by_side(attempt.puzzle.level().maze.size(), &boards)
}

/// A Detour with the walls that are placed on it.
pub(crate) fn detour_text(detour: &DetourBoard) -> String {
    side_by_side(detour.level().maze.size(), &[detour_board(detour)])
}

pub(super) fn state_board(puzzle: &Puzzle, state: &GameState, heading: String) -> TextBoard {
    let (crates, hostages) = (puzzle.crates(state), puzzle.hostages(state));
    let Level { header, maze } = puzzle.level();
    draw(maze.size(), heading, |cell| match cell {
        _ if Some(cell) == state.guard() => Tile::Guard.letter(),
        _ if cell == state.player() => 'P',
        _ if cell == state.rescuer() => 'R',
        _ if crates.contains(&cell) => 'o',
        _ if hostages.contains(&cell) => 'H',
        _ => header.tiles.symbol(puzzle.tile(state, cell)),
    })
}

/// Under its route's length, with `@` for a placed wall and `*` for the route. If an own tile has
/// one of those, `o` or `~` stands in.
pub(super) fn detour_board(detour: &DetourBoard) -> TextBoard {
    let Level { header, maze } = detour.level();
    let route = detour.route().map_or(&[][..], |route| route.cells());
    let unless_taken =
        |usual, other| if header.tiles.find(usual).is_some() { other } else { usual };
    draw(maze.size(), route.len().saturating_sub(1).to_string(), |cell| match maze.tiles[cell] {
        _ if cell == maze.rescuer => 'R',
        _ if maze.has_hostage(cell) => 'H',
        _ if detour.walls().contains(&cell) => unless_taken('@', 'o'),
        own @ Tile::Own(_) => header.tiles.symbol(own),
        _ if route.contains(&cell) => unless_taken('*', '~'),
        tile => tile.letter(),
    })
}

fn draw(size: Size, heading: String, letter: impl Fn(Cell) -> char) -> TextBoard {
    let row = |row| (0..size.cols).map(|col| letter(Cell::new(row, col))).collect();
    std::iter::once(heading).chain((0..size.rows).map(row)).collect()
}

/// As many to a strip as fit the page. The text begins and ends with a line break.
pub(super) fn side_by_side(size: Size, boards: &[TextBoard]) -> String {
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
