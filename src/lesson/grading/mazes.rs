//! The mazes that `grade` uses when the user names none. Each one exposes a common mistake,
//! whatever order of neighbours the program uses.

use std::path::Path;

use crate::format::{self, ReadOptions};
use crate::maze::Level;

/// Smallest first: a title, any other keys, and the rows.
const MAZES: [(&str, &str, &str); 11] = [
    ("A corridor", "", ".S..H"),
    ("A fork", "", "..S.. H#.#."),
    ("Two ways round, and no route", "", "..#..#H ..S..##"),
    ("Open edges", "", "S..#H .#.#. ....."),
    ("Round the mud", "", "S~~~H .###. ....."),
    ("A room, and no route", "", "....#H .S..## ......"),
    ("A cheaper way turns up", "mud: 2\n", "H~~~S ..... ~.~.~ ..#.#"),
    ("Branches, and no route", "", "..#..#H .S#.### .....#. .#.#..."),
    ("A wall in the way", "", "....... ...#... .S.#.H. ..##... ......."),
    ("Marshland", "mud: 2\n", "##....# ~#~.~.S H~~.~.~ .~~.~.~ ..~~..."),
    (
        "A bit of everything",
        "mud: 9\n",
        "...~....#.. .#.~.##...H .#...~#.##. ...S.~..~~. .#.#.~#.... ...~....#.~ .#...#.....",
    ),
];

pub(crate) fn built_in_mazes() -> impl Iterator<Item = Level> {
    MAZES.into_iter().filter_map(|(title, keys, rows)| {
        let text = format!("title: {title}\n{keys}---\n{}", rows.replace(' ', "\n"));
        let loaded = format::read_bytes(Path::new(title), text.as_bytes(), &ReadOptions::default());
        loaded.ok().map(|loaded| loaded.level)
    })
}
