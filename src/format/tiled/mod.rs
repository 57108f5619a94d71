//! Orthogonal maps from the Tiled editor, in XML or JSON.

mod element;
mod files;
mod frame;
mod json;
#[cfg(test)]
mod json_tests;
mod layer_data;
mod load;
#[cfg(test)]
mod meaning_tests;
mod meanings;
mod model;
#[cfg(test)]
mod offset_tests;
mod paint;
mod shape;
mod survey;
#[cfg(test)]
mod tests;
mod write;
mod xml;

use std::{collections::BTreeMap, path::Path};

use element::Element;
use frame::Frame;
use meanings::Meanings;
use paint::Painter;
pub(super) use write::write;

use super::{
    Flags, ReadAs, ReadOptions, Reading, Role,
    doubt::{Choice, Counts},
    header::{Mistake, set_key},
    reading::Tiles,
};

/// The most cells in all of a map's layers together.
const MAX_LAYER_CELLS: usize = 3 * 4096 * 4096;

/// The tile property that holds a tile's letter in the native format.
const LETTER_PROPERTY: &str = "maze-rescue";

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let root = files::parse(reading)?;
    reading.grid_start = Some(root.at);
    let map = load::load(reading, &root)?;
    // Another game may use the names of our keys in its own way. Only our maps have mistakes.
    for (key, value) in root.properties().collect::<BTreeMap<_, _>>() {
        let is_refused = set_key(&mut reading.header, key, value).is_err();
        if is_refused && map.is_ours && Mistake::of(key, value).is_some() {
            reading.header.unknown.push((key.into(), value.into()));
        }
    }
    drop(root);
    reading.report_mistakes()?;

    let meanings = Meanings::new(&map, &reading.options.legend);
    let mut painter = Painter::new(&map, &meanings, Frame::new(reading, &map, &meanings)?);
    let painted = painter.paint(reading);
    let empty = painter.is_empty.values().iter().filter(|&&is_empty| is_empty).count();
    survey::check(reading, &map, &meanings, empty)?;
    if painter.has_lost_tiles {
        reading.doubt(
            reading.error("a layer is moved, and some of its tiles lie outside the map"),
            Choice::literal("the maze ends at the map's edge"),
            vec![Choice::new("the maze holds the whole layer", ReadAs::Untrimmed)],
        );
    }
    // Someone who says where the floor is may mean that there is no other.
    let names_floor = reading.options.legend.meanings().iter().any(|it| it.role == Role::Floor);
    if names_floor && meanings.empty.is_none() && empty > 0 {
        let choice = |label, role| Choice::new(label, Flags::legend([(0, role)]));
        reading.doubt(
            reading.error("the legend names the floor, and some cells have no tile"),
            choice("empty cells are floor", Role::Floor),
            vec![choice("empty cells are walls", Role::Wall).counting(Counts::IfItHasARoute)],
        );
    }
    painted.map(|()| painter.tiles)
}

/// The pictures that a map, a tileset or a template names. The game opens none of them, but Tiled
/// needs them to show the map.
pub(crate) fn tiled_pictures(text: &str) -> Vec<String> {
    fn sources(element: &Element) -> Vec<String> {
        let own = element.get("source").filter(|_| element.tag == "image").map(String::from);
        own.into_iter().chain(element.children.iter().flat_map(sources)).collect()
    }
    let root = files::parse(&Reading::new(Path::new(""), text, &ReadOptions::default()))
        .map(|root| sources(&root));
    root.unwrap_or_default()
}
