//! Micromouse contest mazes, drawn as posts and walls (`o---o`). Posts, walls and cells each become
//! a tile, so n by n cells are 2n+1 by 2n+1 tiles.

use super::cell_kind::overlay_tile;
use super::lines::{characters, end_of, lines};
use super::{
    Alphabet, CellKind, MazeReader, ReadChoice, ReadFlags, ReadResult, StartOwner, SymbolCounts,
    rooms,
};
use crate::maze::{Cell, Grid, Size, Tile};

const POSTS: [char; 3] = ['o', 'O', '+'];

/// The tiles of a classic contest's 16 by 16 cells, whose goal is always the middle four.
const CLASSIC: Size = Size::new(33, 33);

/// Whether a line is posts with walls or gaps between them, and at least one wall.
pub(crate) fn is_border(line: &str) -> bool {
    let is_narrow = || {
        line.len() > 2
            && line.ends_with(POSTS)
            && line.chars().step_by(2).all(|c| POSTS.contains(&c))
    };
    line.starts_with(POSTS)
        && line.chars().all(|c| POSTS.contains(&c) || matches!(c, '-' | ' '))
        && (line.contains("--") || line.contains('-') && is_narrow())
}

/// Whether a text begins like a drawing of posts and walls, and the legend does not name them.
pub(crate) fn is_drawn(lines: &[&str], alphabet: &Alphabet) -> bool {
    let Some(top) = lines.iter().take(4).position(|line| is_border(line)) else { return false };
    let is_grid_row = |line: &&str| line.contains('-') && !line.contains('|') && !is_border(line);
    !lines[top].contains(|c| c != ' ' && alphabet.in_legend(c))
        && (lines.iter().any(|line| line.contains('|'))
            || lines[top].contains("--") && !lines.get(top + 1).is_some_and(is_grid_row))
}

pub(crate) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let from_top = lines(reader.text.trim_end()).skip_while(|line| !is_border(line.trim()));
    let rows: Vec<&str> = from_top.map(str::trim_end).take(reader.max_side() + 1).collect();
    let top = *rows
        .first()
        .ok_or_else(|| reader.error_at(reader.text.trim_start(), t!("format-no-top-border")))?;
    reader.grid_start = Some(top);
    let border = top.trim_start();
    let indent = top.chars().count() - border.len();
    let pitch = border[1..].find(POSTS).map_or(top.len(), |gap| gap + 1).max(2);
    let span = border.len() - 1;
    let size = reader.size(rows.len() as u64, (2 * (span / pitch) + 1) as u64)?;
    if span % pitch != 0 {
        let message = t!("format-uneven-posts");
        return Err(reader.error_at(end_of(top), message));
    }
    if rows.len().is_multiple_of(2) {
        let message = t!("format-no-bottom-border");
        return Err(reader.error_at(end_of(rows[rows.len() - 1]), message));
    }

    let legend = &reader.options.legend;
    // A legend that named a post or a dash would make the file plain text.
    let is_mark = |it: &&str| !it.trim().is_empty() && !matches!(*it, "o" | "O" | "+" | "-" | "|");
    let marks = std::iter::once(rows.iter().flat_map(|row| characters(row)).filter(is_mark));
    SymbolCounts::with_meanings(marks, |symbol| legend.role_of(symbol), usual)
        .refuse_unknown(reader, &t!("format-expected-micromouse"))?;

    reader.has_rooms = true;
    let mut tiles = Grid::filled(size, Tile::Floor);
    for (row, line) in (0..).zip(rows) {
        if row % 2 == 0 {
            (0..size.cols).step_by(2).for_each(|col| tiles[Cell::new(row, col)] = Tile::Wall);
        }
        for (at, symbol) in characters(line).enumerate().filter(|(_, it)| !it.trim().is_empty()) {
            let Some(at) = at.checked_sub(indent).filter(|&at| at <= span) else {
                return Err(reader.error_at(symbol, t!("format-past-top-border")));
            };
            let cell = Cell::new(row, (2 * (at / pitch) + usize::from(at % pitch != 0)) as u16);
            put(reader, &mut tiles, cell, symbol)?;
        }
    }
    add_missing_ends(reader, &tiles)?;
    Ok(tiles)
}

fn usual(symbol: &str) -> Option<CellKind> {
    Some(match symbol {
        "S" | "s" => CellKind::START,
        "G" | "g" | "E" | "e" => CellKind::Hostage,
        _ => return None,
    })
}

/// A mark may also stand in a gap of a wall, as a door.
fn put(reader: &mut MazeReader, tiles: &mut Grid<Tile>, cell: Cell, symbol: &str) -> ReadResult {
    let (row, col) = (usize::from(cell.row % 2), usize::from(cell.col % 2));
    let kind = match (row, col, symbol, reader.options.legend.role_of(symbol)) {
        (.., Some(role)) => Some(role.into()),
        (0, 0, "o" | "O" | "+" | "-", _) | (0, 1, "-", _) | (1, 0, "|", _) => Some(CellKind::WALL),
        (0, 0, ..) => None,
        _ => usual(symbol),
    };
    let Some(kind) = kind else {
        let expected = match (row, col) {
            (0, 0) => t!("format-expected-post"),
            (0, _) => t!("format-expected-dashes"),
            (_, 0) => t!("format-expected-bar"),
            _ => t!("format-expected-mark"),
        };
        return reader.report(reader.unexpected(symbol, &expected));
    };
    overlay_tile(&mut tiles[cell], reader.add_mark(cell, kind, symbol)?);
    Ok(())
}

/// A contest's file may leave out what its rules fix, and a puzzle has its ends at its doors.
fn add_missing_ends(reader: &mut MazeReader, tiles: &Grid<Tile>) -> ReadResult {
    let size = tiles.size();
    if !reader.lacks_an_end() || size.rows.min(size.cols) < 3 {
        return Ok(());
    }
    let is_marked = |&cell: &Cell| {
        reader.known_start() == Some(cell) || reader.known_hostages().contains(&cell)
    };
    let mut doors = rooms::doors(tiles).filter(|cell| !is_marked(cell));
    let (lacks_start, lacks_goal) =
        (reader.known_start().is_none(), reader.known_hostages().is_empty());
    let start = lacks_start.then(|| doors.next()).flatten();
    let goal = doors.last().filter(|_| lacks_goal);
    let has_doors = start.is_some() == lacks_start && goal.is_some() == lacks_goal;
    if lacks_goal && size != CLASSIC && has_doors {
        reader.hostages.extend(goal);
        return start.map_or(Ok(()), |cell| reader.start(StartOwner::Both, cell));
    }
    if lacks_start {
        reader.start(StartOwner::Both, Cell::new(size.rows - 2, 1))?;
    }
    if lacks_goal && size == CLASSIC {
        let middle = [(15, 15), (15, 17), (17, 15), (17, 17)];
        reader.hostages.extend(middle.map(|(row, col)| Cell::new(row, col)));
    }
    if has_doors {
        let cause = reader.grid_error(t!("format-ask-gap"));
        let other = ReadChoice::new(t!("format-read-ends-in-gaps"), ReadFlags::ends(start, goal));
        reader.ambiguous(cause, ReadChoice::literal(t!("format-read-contest-ends")), &[other]);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::format::tests::*;

    const MAZE: &str =
        "o---o---o---o\n| G     | G |\no---o   o   o\n| S         |\no---o---o---o\n";
    const TILES: &str = "#######\n#H..#H#\n###.#.#\n#S....#\n#######\n";

    #[test]
    fn posts_walls_and_cells_each_become_a_tile() {
        assert_eq!(grid(MAZE), TILES);
    }

    #[test]
    fn other_posts_an_indent_and_a_title_read_the_same() {
        assert_eq!(grid(&MAZE.replace('o', "+")), TILES);
        assert_eq!(grid(&format!("Finals\n\n  {}", MAZE.replace('\n', " \r\n  "))), TILES);
    }

    #[test]
    fn cells_may_have_any_width() {
        for width in 1..6 {
            let (wall, gap) = ("-".repeat(width), " ".repeat(width - 1));
            let text = format!("+{wall}+{wall}+\n|S{gap} {gap}E|\n+{wall}+{wall}+\n");
            assert_eq!(grid(&text), "#####\n#S.H#\n#####\n", "{text}");
        }
        assert_eq!(
            grid("+-+-+\nS   E\n+ +-+\n|   |\n+-+-+"),
            "#####\nS...H\n#.###\n#...#\n#####\n"
        );
    }

    #[test]
    fn with_no_s_the_start_is_the_bottom_left_cell() {
        let text = MAZE.replace('S', " ");
        assert_eq!(grid_with(&text, ""), TILES);
        assert_eq!(readings(&text.replacen("---", "   ", 1))[1].0, "--start 0,1");
    }

    #[test]
    fn with_no_marks_the_ends_are_its_doors() {
        assert_eq!(grid_with("+  +--+\n|     |\n+--+  +", ""), "#S###\n#...#\n###H#\n");
    }

    #[test]
    fn only_a_classic_maze_has_its_goal_in_the_middle() {
        let (edge, posts) = ("o---".repeat(16), "o   ".repeat(16));
        let rows = vec![format!("|{:63}|\n", ""); 16].join(&format!("{posts}o\n"));
        let text = format!("{edge}o\n{rows}{edge}o\n");
        assert_eq!(level(&text).maze.hostages.len(), 4);
        assert!(error(&MAZE.replace('G', " ")).contains("no hostage"));
    }

    #[test]
    fn other_marks_take_a_legend() {
        let text = MAZE.replacen('G', "★", 1).replace('G', " ").replace("S    ", "S * *");
        assert!(error(&text).contains("--legend \"★=ROLE\""));
        assert_eq!(grid_with(&text, "★=hostage *=floor"), TILES.replace("#H#", "#.#"));
    }

    #[test]
    fn a_shifted_wall_is_an_error() {
        assert!(error(&MAZE.replace("G     |", "G    | ")).contains(":2:8: found `|`"));
    }
}
