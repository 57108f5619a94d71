//! The walls, mud, starts and hostages among a map's objects.

use tiled::{LayerType, Object};

use super::{
    MAX_LAYER_CELLS,
    layers::{Flat, put},
    names,
    shape::Shape,
};
use crate::{
    format::{Diagnostic, Legend, Reading, letter::Letter, reading::outside},
    maze::{Grid, Tile},
};

pub(super) struct Placer {
    /// The top left corner of the maze, in pixels.
    origin: (f32, f32),
    /// A small file can cover a large map again and again.
    work_left: usize,
}

impl Placer {
    pub(super) fn new(origin: (f32, f32)) -> Self {
        Self { origin, work_left: 16 * MAX_LAYER_CELLS }
    }

    /// Adds a layer's objects to the maze, if it has any.
    pub(super) fn place_all(
        &mut self,
        reading: &mut Reading,
        tiles: &mut Grid<Tile>,
        flat: &mut Flat,
    ) -> Result<(), Diagnostic> {
        let LayerType::Objects(layer) = flat.layer.layer_type() else { return Ok(()) };
        let offset = (flat.offset.0 - self.origin.0, flat.offset.1 - self.origin.1);
        for object in layer.objects() {
            let Some(letter) = letter(&reading.options.legend, flat, &object) else { continue };
            let shape = Shape::of(&object, offset);
            flat.marks_walls |= letter == Letter::WALL;
            if let Letter::Tile(tile @ (Tile::Wall | Tile::Mud)) = letter {
                let left = self.work_left.checked_sub(shape.work(tiles.size()));
                self.work_left = left.ok_or_else(|| {
                    reading.error("the map is too large; its objects cover it too many times over")
                })?;
                shape.cover(tiles.size(), |cell| {
                    if tiles[cell] != Tile::Wall {
                        tiles[cell] = tile;
                    }
                });
            } else {
                stand(reading, tiles, &object, letter, shape.middle())?;
            }
        }
        Ok(())
    }
}

/// Its own name or class counts before its tile or its layer.
fn letter(legend: &Legend, layer: &Flat, object: &Object) -> Option<Letter> {
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let tile_class = tile.as_ref().map(|tile| &*tile.user_type);
    [&*object.name, &object.user_type, tile_class.unwrap_or_default()]
        .into_iter()
        .find_map(|name| names::mark(legend, name))
        .or_else(|| layer.letter(legend, tile.as_deref()))
}

fn stand(
    reading: &mut Reading,
    tiles: &mut Grid<Tile>,
    object: &Object,
    letter: Letter,
    (row, col): (i32, i32),
) -> Result<(), Diagnostic> {
    let is_replaced = match letter {
        Letter::Start(_) => reading.options.start.is_some(),
        Letter::Hostage => reading.options.goal.is_some(),
        Letter::Tile(_) => true,
    };
    match tiles.size().cell(row, col) {
        Some(cell) => put(reading, tiles, cell, letter),
        None if is_replaced => Ok(()),
        None => {
            let outside = outside(tiles.size(), 0);
            reading
                .report(reading.error(format!("object {}, at {row},{col}, {outside}", object.id())))
        }
    }
}
