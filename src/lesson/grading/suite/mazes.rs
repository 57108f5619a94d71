//! The mazes that `grade` uses when the user names none. Each built-in one exposes a common mistake,
//! whatever order of neighbours the program uses.

use std::path::Path;

use super::titled;
use crate::format::{self, ReadOptions};
use crate::graph::MazeOrGraph;
use crate::maze::generate::{self, DEFAULT_MUD_PERCENT, SeededRng};
use crate::maze::{Cell, Grid, Level, Maze, Size, Tile};
use crate::words::Message;

/// Smallest first: a title, any other keys, and the rows.
const MAZES: [(Message, &str, &str); 11] = [
    (message!("grading-case-corridor"), "", ".S..H"),
    (message!("grading-case-fork"), "", "..S.. H#.#."),
    (message!("grading-case-two-ways"), "", "..#..#H ..S..##"),
    (message!("grading-case-open-edges"), "", "S..#H .#.#. ....."),
    (message!("grading-case-round-the-mud"), "", "S~~~H .###. ....."),
    (message!("grading-case-room"), "", "....#H .S..## ......"),
    (message!("grading-case-cheaper-way"), "mud: 2\n", "H~~~S ..... ~.~.~ ..#.#"),
    (message!("grading-case-branches"), "", "..#..#H .S#.### .....#. .#.#..."),
    (message!("grading-case-wall"), "", "....... ...#... .S.#.H. ..##... ......."),
    (message!("grading-case-marshland"), "mud: 2\n", "##....# ~#~.~.S H~~.~.~ .~~.~.~ ..~~..."),
    (
        message!("grading-case-everything"),
        "mud: 9\n",
        "...~....#.. .#.~.##...H .#...~#.##. ...S.~..~~. .#.#.~#.... ...~....#.~ .#...#.....",
    ),
];

/// Their sizes, and whether they have a route. A recursive DFS fits Python's stack in each.
const FRESH: [(Size, bool); 5] = [
    (Size::new(7, 9), true),
    (Size::new(12, 8), true),
    (Size::new(10, 13), false),
    (Size::new(13, 19), true),
    (Size::new(21, 17), true),
];
const WALL_PERCENT: usize = 25;
/// It has about 97,000 open cells. None is over 440 steps from the start, again for Python's stack.
const LARGE_SIDE: u16 = 441;

pub(super) fn built_in() -> Vec<MazeOrGraph> {
    let read = |(title, keys, rows): (Message, &str, &str)| {
        let text = format!("title: {title}\n{keys}---\n{}", rows.replace(' ', "\n"));
        let loaded =
            format::read_bytes(Path::new(title.id), text.as_bytes(), &ReadOptions::default());
        loaded.ok().map(|loaded| loaded.level.into())
    };
    MAZES.into_iter().filter_map(read).collect()
}

pub(super) fn fresh(dice: &mut SeededRng) -> Vec<MazeOrGraph> {
    let maze = |(size, has_route): (Size, bool)| loop {
        if let Some(maze) = open_field(size, has_route, dice) {
            let title = if has_route {
                t!("grading-case-fresh-maze", size = size)
            } else {
                t!("grading-case-fresh-maze-without-route", size = size)
            };
            break titled(Level::from(maze), title);
        }
    };
    FRESH.map(maze).into()
}

/// Walls and mud with no border, and the ends anywhere. `None` if the start reaches too little.
fn open_field(size: Size, has_route: bool, dice: &mut SeededRng) -> Option<Maze> {
    let tiles = Grid::from_fn(size, |_| {
        if dice.percent_chance(WALL_PERCENT) { Tile::Wall } else { Tile::Floor }
    });
    let floor: Vec<Cell> = size.cells().filter(|&it| tiles[it] == Tile::Floor).collect();
    let (start, mut is_reached) = (*floor.get(dice.below(floor.len()))?, Grid::filled(size, false));
    let nearest_first: Vec<Cell> =
        is_reached.flood_fill(start, |it| tiles[it] == Tile::Floor).collect();
    let choices = if has_route {
        nearest_first[nearest_first.len() * 3 / 4..].to_vec()
    } else {
        floor.into_iter().filter(|&it| !is_reached[it]).collect()
    };
    if choices.is_empty() || 2 * nearest_first.len() < size.area() {
        return None;
    }
    let mut maze =
        Maze { tiles, player: start, rescuer: start, hostages: vec![dice.pick(&choices)] };
    generate::add_mud(&mut maze, DEFAULT_MUD_PERCENT, dice);
    Some(maze)
}

/// A shallow tree, in which each room has a door towards the middle. The hostage is walled in, so
/// that every search must take every cell, however lucky its order is.
pub(super) fn large(dice: &mut SeededRng) -> MazeOrGraph {
    let (size, middle) = (Size::new(LARGE_SIDE, LARGE_SIDE), LARGE_SIDE / 2);
    let (start, hostage) = (Cell::new(middle, middle), Cell::new(0, 0));
    let mut tiles = Grid::filled(size, Tile::Wall);
    for room in size.cells().filter(|it| it.row % 2 == 0 && it.col % 2 == 0) {
        tiles[room] = Tile::Floor;
        let is_inwards = |door: &Cell| door.manhattan(start) < room.manhattan(start);
        let doors: Vec<Cell> = size.neighbours(room).filter(is_inwards).collect();
        if room != start && room != hostage {
            tiles[dice.pick(&doors)] = Tile::Floor;
        }
    }
    let maze = Maze { tiles, player: start, rescuer: start, hostages: vec![hostage] };
    titled(Level::from(maze), t!("grading-case-large-maze", size = size))
}
