//! Orthogonal maps from the Tiled editor.

mod layer_data;
mod layers;
#[cfg(test)]
mod meaning_tests;
mod names;
mod objects;
mod screen;
mod shape;
mod survey;
#[cfg(test)]
mod tests;
mod write;

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use names::property;
use quick_xml::events::Event;
use tiled::{LayerType, Loader, ResourceReader};
pub(super) use write::write;

use super::{
    Diagnostic, Reach, ReadOptions, Reading, decode,
    header::{KEYS, Mistake, set_key},
    load_named,
    reading::Tiles,
};
use crate::maze::{Grid, Tile};

/// The most cells in all of a map's layers together. The `tiled` crate takes 16 bytes for each.
pub(crate) const MAX_LAYER_CELLS: usize = 3 * 4096 * 4096;

/// The tile property that holds a tile's letter in the native format.
const LETTER_PROPERTY: &str = "maze-rescue";

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let map = parse(reading)?;
    let size = reading.size(map.height.into(), map.width.into())?;
    read_header(reading, &map)?;

    let mut layers = layers::flatten(&map, &reading.options.legend);
    let mut tiles = Grid::filled(size, Tile::Floor);
    for layer in &mut layers {
        layers::paint(reading, &mut tiles, layer)?;
    }
    // The cells are those of the walls' layer, wherever that has been moved.
    let has_cells = |layer: &&layers::Flat| matches!(layer.layer.layer_type(), LayerType::Tiles(_));
    let walls = layers.iter().filter(has_cells).find(|layer| layer.marks_walls);
    let mut placer = objects::Placer::new(walls.map_or((0.0, 0.0), |walls| walls.offset));
    let placed =
        layers.iter_mut().try_for_each(|layer| placer.place_all(reading, &mut tiles, layer));
    survey::ask(reading, &layers, size)?;
    placed.map(|()| tiles)
}

fn parse(reading: &mut Reading) -> Result<tiled::Map, Diagnostic> {
    let map = Some(screen::screen(reading, screen::Root::Map)?);
    let reach = reading.options.reach.of_file(reading.path);
    let files = Files { map, reach, options: reading.options, opened: &mut reading.depends_on };
    let parsed = Loader::with_reader(files).load_tmx_map(reading.path);
    parsed.map_err(|error| match error {
        tiled::Error::ResourceLoadingError { err, .. } => match err.downcast::<Diagnostic>() {
            Ok(inner) => Diagnostic::first_of(vec![
                reading.error("a tileset or template that this map uses cannot be read"),
                *inner,
            ]),
            Err(other) => reading.error(other.to_string()),
        },
        error => reading.error(format!("this is no valid Tiled map: {error}")),
    })
}

/// Hands the `tiled` crate the map, and then each file that it names, all of them screened.
struct Files<'a> {
    map: Option<String>,
    reach: Reach,
    options: &'a ReadOptions,
    opened: &'a mut Vec<PathBuf>,
}

impl ResourceReader for Files<'_> {
    type Resource = Cursor<String>;
    type Error = Diagnostic;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Diagnostic> {
        if let Some(map) = self.map.take() {
            return Ok(Cursor::new(map));
        }
        let mut found = path.to_owned();
        let bytes = self.reach.load(path, |path| {
            if !path.exists() {
                return Err(Diagnostic::new(path.display().to_string(), "there is no such file"));
            }
            found = path.into();
            load_named(path, self.options)
        })?;
        self.opened.push(found);
        let text = decode(path, &bytes)?;
        screen::screen(&mut Reading::new(path, &text, self.options), screen::Root::Part)
            .map(Cursor::new)
    }
}

/// A map that is painted with this game's tiles is held to the rules of a header. One made for another
/// game may use these names its own way, and then they say nothing about the maze.
fn read_header(reading: &mut Reading, map: &tiled::Map) -> Result<(), Diagnostic> {
    let mut tiles = map.tilesets().iter().flat_map(|tileset| tileset.tiles());
    let is_ours = tiles.any(|(_, tile)| property(&tile.properties, LETTER_PROPERTY).is_some());
    let mut keys: Vec<_> = map.properties.keys().collect();
    keys.sort();
    for key in keys {
        let Some(value) = property(&map.properties, key) else { continue };
        let Err(why) = set_key(&mut reading.header, key, value) else { continue };
        if is_ours && Mistake::of(key, value).is_some() {
            reading.header.unknown.push((key.clone(), value.into()));
        } else if KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)) {
            reading.warn(|reading| reading.error(format!("the map's `{key}` is ignored: {why}")));
        }
    }
    reading.report_mistakes()
}

/// The pictures that a map, a tileset or a template names. The game opens none of them, but Tiled
/// needs them to show the map.
pub(crate) fn tiled_pictures(text: &str) -> Vec<String> {
    let mut xml = quick_xml::Reader::from_str(text);
    let events = std::iter::from_fn(|| xml.read_event().ok().filter(|it| *it != Event::Eof));
    let source = |event| match event {
        Event::Start(tag) | Event::Empty(tag) if tag.name().0 == b"image" => {
            Some(tag.try_get_attribute("source").ok()??.unescape_value().ok()?.into_owned())
        }
        _ => None,
    };
    events.filter_map(source).collect()
}
