//! Orthogonal maps from the Tiled editor.

mod layer_data;
mod objects;
mod screen;
#[cfg(test)]
mod tests;
mod write;

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use tiled::{Layer, LayerType, Loader, Properties, PropertyValue, ResourceReader, TileLayer};
pub(super) use write::write;

use super::{
    Diagnostic, Reach, ReadOptions, Reading, decode, load_named,
    reading::Tiles,
    text::{BadValue, KEYS, Letter, set_key},
};
use crate::maze::{Cell, Grid, Tile};

/// The most cells in all of a map's layers together. The `tiled` crate takes 16 bytes for each.
pub(crate) const MAX_LAYER_CELLS: usize = 3 * 4096 * 4096;

/// The tile property that holds a tile's letter in the native format.
const LETTER_PROPERTY: &str = "maze-rescue";

pub(crate) fn read(reading: &mut Reading) -> Tiles {
    let map = parse(reading)?;
    let size = reading.size(map.height.into(), map.width.into())?;
    read_header(reading, &map.properties);

    let mut layers = Vec::new();
    flatten(map.layers(), Nesting::default(), &mut layers);
    let mut tiles = Grid::filled(size, Tile::Floor);
    let mut walls_offset = None;
    for (layer, nesting) in &layers {
        if let LayerType::Tiles(layer) = layer.layer_type()
            && paint(reading, &mut tiles, &layer, nesting.is_walls)?
        {
            walls_offset.get_or_insert(nesting.offset);
        }
    }
    let origin = walls_offset.ok_or_else(|| {
        reading.error(
            "no walls are marked; name a tile layer `walls`, \
             or give wall tiles the property `collides` with the value true",
        )
    })?;
    for (layer, Nesting { offset, .. }) in &layers {
        if let LayerType::Objects(layer) = layer.layer_type() {
            for object in layer.objects() {
                objects::place(
                    reading,
                    &mut tiles,
                    &object,
                    (offset.0 - origin.0, offset.1 - origin.1),
                )?;
            }
        }
    }
    Ok(tiles)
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

fn property<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    properties.iter().find_map(|(key, value)| match value {
        PropertyValue::StringValue(value) if is_named(key, name) => Some(value.trim()),
        _ => None,
    })
}

fn is_named(name: &str, wanted: &str) -> bool {
    name.trim().eq_ignore_ascii_case(wanted)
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

/// What a layer has from itself and the groups around it.
#[derive(Clone, Copy, Default)]
struct Nesting {
    is_walls: bool,
    offset: (f32, f32),
}

fn flatten<'map>(
    layers: impl Iterator<Item = Layer<'map>>,
    outer: Nesting,
    flat: &mut Vec<(Layer<'map>, Nesting)>,
) {
    for layer in layers {
        let nesting = Nesting {
            is_walls: outer.is_walls || is_named(&layer.name, "walls"),
            offset: (outer.offset.0 + layer.offset_x, outer.offset.1 + layer.offset_y),
        };
        match layer.layer_type() {
            LayerType::Group(group) => flatten(group.layers(), nesting, flat),
            _ => flat.push((layer, nesting)),
        }
    }
}

/// What a tile's properties make of it.
fn letter_of(tile: &tiled::TileData) -> Option<Letter> {
    let letter = property(&tile.properties, LETTER_PROPERTY).and_then(|text| text.parse().ok());
    let collides = property(&tile.properties, "collides")
        .is_some_and(|value| is_named(value, "true") || value == "1");
    letter.and_then(Letter::of).or(collides.then_some(Letter::Tile(Tile::Wall)))
}

/// Adds a layer to the maze, and says whether it marks walls.
fn paint(
    reading: &mut Reading,
    tiles: &mut Grid<Tile>,
    layer: &TileLayer,
    is_walls: bool,
) -> Result<bool, Diagnostic> {
    let mut marks_walls = is_walls;
    for cell in tiles.size().cells() {
        let Some(tile) = layer.get_tile(cell.col.into(), cell.row.into()) else { continue };
        let letter = tile.get_tile().and_then(|tile| letter_of(&tile));
        if let Some(letter) = letter.or(is_walls.then_some(Letter::Tile(Tile::Wall))) {
            marks_walls |= letter == Letter::Tile(Tile::Wall);
            put(reading, tiles, cell, letter)?;
        }
    }
    Ok(marks_walls)
}

/// A wall stays a wall whatever is drawn over it, and floor hides nothing.
fn put(
    reading: &mut Reading,
    tiles: &mut Grid<Tile>,
    cell: Cell,
    letter: Letter,
) -> Result<(), Diagnostic> {
    match letter {
        Letter::Tile(tile) if tile != Tile::Floor && tiles[cell] != Tile::Wall => {
            if tile == Tile::Guard {
                reading.guard(cell)?;
            }
            if reading.may_hold(cell, tile) {
                tiles[cell] = tile;
            }
        }
        Letter::Tile(_) => {}
        Letter::Start(figure) => reading.start(figure, cell)?,
        Letter::Hostage => reading.hostages.push(cell),
    }
    Ok(())
}
