//! Micromouse contest mazes, drawn as posts and walls (`o---o`). Posts, walls and cells each become
//! a tile, so n by n cells are 2n+1 by 2n+1 tiles.

use super::{
    Reading,
    lines::{end_of, lines},
    reading::{Figure, Tiles},
};
use crate::maze::{Cell, Grid, Tile};

const POSTS: [char; 3] = ['o', 'O', '+'];

/// Whether a line is posts with walls or gaps between them, and at least one wall.
pub(crate) fn is_border(line: &str) -> bool {
    line.starts_with(POSTS)
        && line.contains("--")
        && line.chars().all(|c| POSTS.contains(&c) || matches!(c, '-' | ' '))
}

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let from_top = lines(reading.text.trim_end()).skip_while(|line| !is_border(line.trim()));
    let rows: Vec<&str> = from_top.map(str::trim_end).take(reading.max_side() + 1).collect();
    let top = *rows.first().ok_or_else(|| {
        reading.error_at(reading.text.trim_start(), "expected a top border such as o---o---o")
    })?;
    reading.grid_start = Some(top);
    let indent = top.len() - top.trim_start().len();
    let pitch = top[indent + 1..].find(POSTS).map_or(top.len(), |gap| gap + 1).max(2);
    let span = top.len() - indent - 1;
    let size = reading.size(rows.len() as u64, (2 * (span / pitch) + 1) as u64)?;
    if span % pitch != 0 {
        return Err(
            reading.error_at(end_of(top), "expected evenly spaced posts, and one at the end")
        );
    }
    if rows.len().is_multiple_of(2) {
        let message = "expected a last line of posts, such as o---o---o";
        return Err(reading.error_at(end_of(rows[rows.len() - 1]), message));
    }

    let mut tiles = Grid::filled(size, Tile::Floor);
    for (row, line) in (0..).zip(rows) {
        if row % 2 == 0 {
            (0..size.cols).step_by(2).for_each(|col| tiles[Cell::new(row, col)] = Tile::Wall);
        }
        for (at, letter) in line.match_indices(|c: char| !c.is_whitespace()) {
            let Some(at) = at.checked_sub(indent).filter(|&at| at <= span) else {
                return Err(reading.error_at(letter, "this is outside the maze's top border"));
            };
            let cell = Cell::new(row, (2 * (at / pitch) + usize::from(at % pitch != 0)) as u16);
            match (row % 2, cell.col % 2, letter) {
                (0, 0, "o" | "O" | "+" | "-") | (0, 1, "-") | (1, 0, "|") => {
                    tiles[cell] = Tile::Wall;
                }
                (1, 1, "S" | "s") => {
                    reading.place(cell, letter);
                    reading.start(Figure::Both, cell)?;
                }
                (1, 1, "G" | "g") => {
                    reading.place(cell, letter);
                    reading.hostages.push(cell);
                }
                (row, col, _) => {
                    let expected =
                        [["a post", "--- or spaces"], ["| or a space", "S, G or spaces"]];
                    let expected = expected[usize::from(row)][usize::from(col)];
                    let message = format!("found `{letter}`; expected {expected}");
                    reading.report(reading.error_at(letter, message))?;
                }
            }
        }
    }
    Ok(tiles)
}

#[cfg(test)]
mod tests {
    use crate::format::testing::{error, grid};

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
    fn a_shifted_wall_is_an_error() {
        assert!(error(&MAZE.replace("G     |", "G    | ")).contains(":2:8: found `|`"));
    }
}
