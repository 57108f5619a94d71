//! The `.map` files of the Moving AI benchmarks, which hold walls and no marks.

use super::lines::{lines, tokens, whole_number};
use super::{MazeReader, ReadPurpose, ReadResult, StartOwner, SymbolRole, rows};
use crate::maze::{Cell, Grid, Maze, Tile};
use crate::search::{Bfs, Terrain, TerrainCell};

pub(crate) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let mut lines = lines(reader.text).map(str::trim).filter(|line| !line.is_empty());
    let (mut height, mut width) = (None, None);
    let (rows, cols) = loop {
        let line = lines.next().ok_or_else(|| reader.no_grid())?;
        let mut words = tokens(line);
        let (key, value) = (words.next().unwrap_or_default(), words.next().and_then(whole_number));
        match (&*key.to_lowercase(), value, height.zip(width)) {
            ("type", ..) => {}
            ("height", Some(rows), _) => height = Some(rows),
            ("width", Some(cols), _) => width = Some(cols),
            ("map", _, Some(size)) => break size,
            _ => {
                let message = t!("format-not-a-map-header");
                return Err(reader.error_at(line, message));
            }
        }
        if value > Some(reader.max_side() as u64) || reader.grid_start.is_none() {
            reader.grid_start = Some(line);
        }
    };
    let size = reader.size(rows, cols)?;
    reader.grid_start = None;
    let legend = &reader.options.legend;
    let tiles = rows::read(reader, size, lines, |symbol| {
        let usual =
            if matches!(symbol, "." | "G" | "S") { SymbolRole::Floor } else { SymbolRole::Wall };
        legend.role_of(symbol).unwrap_or(usual).into()
    })?;
    let (start, goal) = (reader.known_start(), reader.known_hostages().first().copied());
    if reader.options.purpose != ReadPurpose::CommandLine
        && let Some((near, far)) = far_apart(&tiles, start.or(goal))
    {
        // A mark that a flag or the legend gives stays, and the other one goes far from it.
        if start.is_none() {
            reader.start(StartOwner::Both, far)?;
        }
        if goal.is_none() {
            reader.hostages.push(if start.is_none() { near } else { far });
        }
    }
    Ok(tiles)
}

/// A cell and the farthest that it reaches. Unless given, the first is an end of the largest region.
fn far_apart(tiles: &Grid<Tile>, given: Option<Cell>) -> Option<(Cell, Cell)> {
    let ground =
        |cell| if tiles[cell] == Tile::Wall { TerrainCell::Blocked } else { TerrainCell::Open };
    let terrain = Terrain::from_fn(tiles.size(), ground);
    let farthest = |from: Cell| {
        let distances = Bfs::distances(&terrain, from);
        let reached = distances.iter().filter(|&(_, &distance)| distance != Bfs::UNREACHED);
        reached.max_by_key(|&(_, &distance)| distance).map(|(cell, _)| cell)
    };
    let one = match given.filter(|&cell| tiles.get(cell) == Some(&Tile::Floor)) {
        Some(cell) => cell,
        None => farthest(in_largest_region(tiles)?)?,
    };
    Some((one, farthest(one)?))
}

fn in_largest_region(tiles: &Grid<Tile>) -> Option<Cell> {
    let is_floor = |cell| tiles[cell] == Tile::Floor;
    let mut seen = Grid::filled(tiles.size(), false);
    let region = |cell| (!seen[cell]).then(|| (seen.flood_fill(cell, is_floor).count(), cell));
    tiles.size().cells().filter(|&cell| is_floor(cell)).filter_map(region).max().map(|it| it.1)
}

pub(super) fn write(maze: &Maze) -> String {
    let size = maze.size();
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", size.rows, size.cols);
    for cell in size.cells() {
        text.push(if maze.blocks(cell) { '@' } else { '.' });
        if cell.col + 1 == size.cols {
            text.push('\n');
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use crate::format::tests::*;

    const MAP: &str = "type octile\nheight 2\nwidth 6\nmap\n.@.GS.\nT@WO@.\n";

    #[test]
    fn height_is_rows_and_other_letters_are_walls() {
        let (start, goal) = (Some(Cell::new(0, 0)), Some(Cell::new(1, 5)));
        let loaded = read_with("a.map", MAP, &ReadOptions { start, goal, ..Default::default() });
        assert_eq!(to_text(&loaded.unwrap().level), "S#....\n#####H\n");
    }

    #[test]
    fn a_legend_gives_letters_other_roles() {
        assert_eq!(grid_with(MAP, "T=start G=hostage S=mud W=floor"), ".#.H~.\nS#.##.\n");
    }

    #[test]
    fn the_command_line_asks_for_both_marks() {
        let error = error_in("a.txt", MAP);
        assert!(error.contains("--start") && error.contains("--goal"), "{error}");
    }

    #[test]
    fn a_window_picks_the_ends_of_the_largest_region() {
        let options = options_for(ReadPurpose::Window);
        assert_eq!(to_text(&read_with("a.map", MAP, &options).unwrap().level), ".#S...\n#####H\n");
    }

    #[test]
    fn a_wrong_or_huge_header_is_refused() {
        assert!(error_in("a.map", MAP.replace("height 2", "height 3")).contains("after 2 rows"));
        assert!(error_in("a.map", MAP.replace("height 2", "height 1")).contains("too many rows"));
        let huge = error_in("a.map", MAP.replace('6', "99999"));
        assert!(huge.starts_with("a.map:3:1: the maze is too"));
    }
}
