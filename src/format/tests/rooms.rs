//! Files that keep the walls by cell.

use std::{collections::BTreeMap, fmt::Write};

use serde_json::json;

use super::*;
use crate::format::rooms::{SIDES, Sides, tile_of};
use crate::maze::{Grid, Tile};

const HEX: &str = "D3\nD6\n\n0,0\n0,1\nESW\n";
const PYAMAZE: &str = "  cell  ,E,W,N,S\r\n\r\n\"(1, 1)\",1,0,0,0\r\n\r\n\"(2, 1)\",1,0,0,0\r\n\
                       \"(1, 2)\",0,1,0,1\r\n\"(2, 2)\",0,1,1,0\r\n";

#[test]
fn a_move_is_two_steps() {
    assert_eq!(grid_with(HEX, ""), "#####\n#S..#\n###.#\n#H..#\n#####\n");
    assert_eq!(grid_with(PYAMAZE, ""), "#####\n#H..#\n###.#\n#..S#\n#####\n");
    let loaded = read_in("a", HEX);
    assert_eq!(loaded.describe_length(&first_route(&loaded.level).unwrap()), "6 steps, 3 moves");
}

#[test]
fn a_spreadsheet_may_have_saved_it_again() {
    let again = "sep=;\ncell;E;W;N;S\n(1, 1);1;0;0;0\n(2, 1);1;0;0;0\n(1, 2);0;1;0;1\n(2, 2);0;1;1;0\n;;;;\n";
    assert_eq!(grid(again), grid(PYAMAZE));
    assert_eq!(grid("\u{feff}\r\nd3 \r\nd6\r\n \r\n(0, 0)\r\n0 1"), grid(HEX));
}

#[test]
fn mistakes_are_named_with_their_place() {
    assert_errors(&[
        (&HEX.replace("D6", "D7"), "a:2:2: this cell has a wall to the north, but its neighbour"),
        (&HEX.replace("D6", "DG"), "a:2:2: found `G`; expected a hex digit"),
        (&HEX.replace("D6", "D"), "a:2:2: this row has 1 cell; expected 2"),
        (&HEX.replace("0,1", "0,2"), "a:5:1: expected x,y from 0,0 to 1,1"),
        ("D3\nD6\n", "there is no start; expected its x,y"),
        (&PYAMAZE.replace("0,1,1,0", "0,0,1,0"), "a:7:1: this cell has a wall to the west"),
        (&PYAMAZE.replace("(2, 1)", "(1, 1)"), "a:5:1: this cell has a line already"),
        (&PYAMAZE.replace("(2, 1)", "(3, 1)"), "has 4 of the 6 cells up to (3, 2)"),
        (&PYAMAZE.replace("(2, 1)", "(0, 1)"), "counted from 1"),
        (&PYAMAZE.replace("(2, 1)", "(9999, 1)"), "too large"),
        (&PYAMAZE.replace("0,1,1,0", "0,1,2,0"), "found `2`; expected 1 for an open side"),
    ]);
}

#[test]
fn every_format_gives_the_walls_that_were_drawn() {
    let mut rng = ChaCha8Rng::seed_from_u64(42);
    for _ in 0..200 {
        let size = Size::new(rng.random_range(1..7), rng.random_range(1..7));
        let (rows, cols) = (2 * size.rows + 1, 2 * size.cols + 1);
        let mut tiles = Grid::filled(Size::new(rows, cols), Tile::Wall);
        for cell @ Cell { row, col } in tiles.size().cells() {
            let is_inside = (1..rows - 1).contains(&row) && (1..cols - 1).contains(&col);
            if row % 2 + col % 2 == 2 || is_inside && row % 2 != col % 2 && rng.random_bool(0.6) {
                tiles[cell] = Tile::Floor;
            }
        }
        let sides = |room| -> Sides {
            let Cell { row, col } = tile_of(room);
            [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
                .map(|(row, col)| tiles[Cell::new(row, col)] == Tile::Wall)
        };
        let last = Cell::new(size.rows - 1, size.cols - 1);
        let (mut hex, mut csv, mut cells) =
            (String::new(), "cell,E,W,N,S\n".to_owned(), Vec::new());
        for room @ Cell { row, col } in size.cells() {
            let [n, e, s, w] = sides(room).map(u8::from);
            let end = if col == last.col { "\n" } else { "" };
            write!(hex, "{:X}{end}", n + 2 * e + 4 * s + 8 * w).unwrap();
            let [n, e, s, w] = [n, e, s, w].map(|is_wall| 1 - is_wall);
            writeln!(csv, "\"({}, {})\",{e},{w},{n},{s}", row + 1, col + 1).unwrap();
            let walls: BTreeMap<_, _> = SIDES.into_iter().zip(sides(room)).collect();
            cells.push(json!({"x": col, "y": row, "walls": walls}));
        }
        writeln!(hex, "\n{},{}\n0,0", last.col, last.row).unwrap();
        cells.reverse();
        let ends = [last, Cell::default()].map(|it| json!({"row": it.row, "col": it.col}));
        let json = json!({"cells": cells, "start": ends[0], "exit": ends[1]}).to_string();
        for text in [hex, csv, json] {
            let maze = read_in("a", &text).level.maze;
            let ends = (tile_of(last), vec![Cell::new(1, 1)]);
            assert_eq!((&maze.tiles, (maze.rescuer, maze.hostages)), (&tiles, ends), "{text}");
        }
    }
}
