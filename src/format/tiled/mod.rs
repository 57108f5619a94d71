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
use tiled::{LayerType, Loader, Properties, ResourceReader};
pub(super) use write::write;

use super::{
    Diagnostic, Reach, ReadOptions, Reading, decode, load_named,
    reading::Tiles,
    text::{BadValue, KEYS, set_key},
};
use crate::maze::{Grid, Tile};

/// The most cells in all of a map's layers together. The `tiled` crate takes 16 bytes for each.
pub(crate) const MAX_LAYER_CELLS: usize = 3 * 4096 * 4096;

/// The tile property that holds a tile's letter in the native format.
const LETTER_PROPERTY: &str = "maze-rescue";

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let map = parse(reading)?;
    let size = reading.size(map.height.into(), map.width.into())?;
    read_header(reading, &map.properties);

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
        let bytes = self.reach.load(path, || {
            if !path.exists() {
                return Err(Diagnostic::new(path.display().to_string(), "there is no such file"));
            }
            self.opened.push(path.into());
            load_named(path, self.options)
        })?;
        let text = decode(&bytes);
        screen::screen(&mut Reading::new(path, &text, self.options), screen::Root::Part)
            .map(Cursor::new)
    }
}

/// A map made for another game may use one of these names its own way, so a bad value only warns.
fn read_header(reading: &mut Reading, properties: &Properties) {
    for key in KEYS {
        let set = property(properties, key).map(|value| set_key(&mut reading.header, key, value));
        if let Some(Err(BadValue { message, .. })) = set {
            reading
                .warn(|reading| reading.error(format!("the map's `{key}` is ignored: {message}")));
        }
    }
}
