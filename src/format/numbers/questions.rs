//! Finds the places where a grid of numbers may mean something else than it is read as.

use crate::format::{
    MazeReader, OfferWhen, ReadAs, ReadChoice, ReadFlags, ReadResult, SymbolRole,
    lines::{is_blank, lines},
    rooms::doors,
};
use crate::maze::{Cell, Grid, Size, Tile};

pub(super) fn last_cell(size: Size) -> Cell {
    Cell::new(size.rows - 1, size.cols - 1)
}

/// Flags for those of two ends that nothing has marked.
fn missing_ends(reader: &MazeReader, start: Cell, goal: Cell) -> ReadFlags {
    let start = reader.known_start().is_none().then_some(start);
    ReadFlags::ends(start, reader.known_hostages().is_empty().then_some(goal))
}

/// Puts the missing ends in the corners. In a frame those are walls, which is seldom what is meant.
pub(crate) fn ends_in_corners(reader: &mut MazeReader, tiles: &Grid<Tile>) -> ReadResult {
    // In a smaller grid, any walls may pass for a frame.
    const LEAST_CELLS: usize = 12;
    let (size, first) = (tiles.size(), Cell::default());
    if reader.known_start().is_none() && tiles[first] == Tile::Wall && size.area() >= LEAST_CELLS {
        let mut open = size.cells().filter(|&cell| tiles[cell] != Tile::Wall);
        let other = match doors(tiles).take(3).collect::<Vec<_>>()[..] {
            [start, goal] => Some((t!("format-read-ends-in-frame"), start, goal)),
            [] | [_] => (open.next().zip(open.last()))
                .map(|(start, goal)| (t!("format-read-ends-first-and-last"), start, goal)),
            _ => None,
        };
        let other = other.map(|(label, start, goal)| {
            ReadChoice::new(label, missing_ends(reader, start, goal))
                .offered_when(OfferWhen::ItHasARoute)
        });
        let cause = reader.grid_error(t!("format-ask-frame"));
        reader.ambiguous(
            cause,
            ReadChoice::literal(t!("format-read-ends-in-corners")),
            other.as_slice(),
        );
    }
    reader.default_ends(first, last_cell(size))
}

/// Whether a name in code or JSON may be that of a start or a goal, or of one of their numbers.
pub(crate) fn names_an_end(name: &str) -> bool {
    const WORDS: [&str; 12] = [
        "start", "begin", "entr", "source", "src", "player", "goal", "end", "exit", "finish",
        "target", "dest",
    ];
    let name = name.to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| WORDS.iter().any(|it| word.starts_with(it)))
}

/// A title, or the code around an array, may say where the ends are.
pub(super) fn ask_if_text_has_ends(reader: &mut MazeReader, words: &str, size: Size) {
    let pair =
        |inside: &str| inside.split_once([')', ']'])?.0.replace(' ', "").parse::<Cell>().ok();
    let pairs: Vec<_> = words.split(['(', '[']).skip(1).filter_map(pair).take(3).collect();
    let sets_an_end = |line: &str| {
        let is_number = |it: &str| {
            it.trim_start_matches([' ', '(', '[', '{']).starts_with(|c: char| c.is_ascii_digit())
        };
        line.split_once(['=', ':'])
            .is_some_and(|(name, value)| names_an_end(name) && is_number(value))
    };
    let corners = [Cell::default(), last_cell(size)];
    if !reader.lacks_an_end()
        || pairs == corners
        || pairs.len() < 2 && !words.lines().any(sets_an_end)
    {
        return;
    }
    let mut others = Vec::new();
    if let [start, goal] = pairs[..] {
        let turned = |cell: Cell| Cell::new(cell.col, cell.row);
        others.push(ReadChoice::new(
            t!("format-read-row-and-column"),
            missing_ends(reader, start, goal),
        ));
        let flags = missing_ends(reader, turned(start), turned(goal));
        others.push(
            ReadChoice::new(t!("format-read-x-and-y"), flags).offered_when(OfferWhen::ItHasARoute),
        );
    }
    let own = ReadChoice::new(
        t!("format-read-ends-in-corners"),
        missing_ends(reader, corners[0], corners[1]),
    );
    let cause = t!("format-ask-ends-in-text");
    reader.always_ask(reader.grid_error(cause), own, &others);
}

/// With no size to end it, a grid would run on into the next.
pub(super) fn ask_if_several_grids(reader: &mut MazeReader, text: &str) {
    let all: Vec<_> = lines(text).take(2 * reader.max_side()).collect();
    let mut blocks = all.split(|line| is_blank(line)).filter(|block| block.len() > 1);
    if let Some(second) = blocks.nth(1).filter(|_| !reader.options.reads_as(ReadAs::NoEmptyLines)) {
        let cause = t!("format-ask-several-mazes");
        let own = ReadChoice::new(t!("format-read-one-maze"), ReadAs::NoEmptyLines);
        reader.always_ask(reader.error_at(second[0], cause), own, &[]);
    }
}

/// Many programs write 1 for floor. `is_marked` says that a cell has a mark in place of a digit.
pub(crate) fn ask_if_one_is_floor(
    reader: &mut MazeReader,
    tiles: &Grid<Tile>,
    is_marked: impl Fn(Cell) -> bool,
) {
    let mut meanings = reader.options.legend.entries().iter();
    let is_told = meanings.any(|it| matches!(it.role, SymbolRole::Wall | SymbolRole::Floor))
        || ["0", "1"].iter().any(|digit| reader.options.legend.role_of(digit).is_some());
    // An end on a `0` would be a wall, which spares nearly every file a second reading.
    let is_open = |&cell: &Cell| tiles.get(cell) == Some(&Tile::Wall) || is_marked(cell);
    if !is_told
        && reader.known_start().as_ref().is_some_and(is_open)
        && reader.known_hostages().iter().any(is_open)
    {
        let choice = |wall: u8, floor: u8| {
            let flags = ReadFlags::legend([(wall, SymbolRole::Wall), (floor, SymbolRole::Floor)]);
            ReadChoice::new(t!("format-read-digits", wall = wall, floor = floor), flags)
        };
        let cause = reader.grid_error(t!("format-ask-one-is-floor"));
        reader.ambiguous(
            cause,
            choice(1, 0),
            &[choice(0, 1).offered_when(OfferWhen::OnlyItHasARoute)],
        );
    }
}
