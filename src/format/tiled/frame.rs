//! Where the maze's cells lie among layers that have been moved.

use super::{
    meanings::Meanings,
    model::{Layer, Map, Point},
};
use crate::{
    format::{Diagnostic, ReadAs, Reading, letter::Letter},
    maze::Size,
};

pub(super) struct Frame {
    /// The maze's top left corner, in pixels.
    origin: Point,
    tile_size: Point,
    pub size: Size,
}

impl Frame {
    /// The map's own rectangle, moved as far as all of its layers are. Or, if the user asks for it,
    /// the rectangle around the layers whose tiles count.
    pub(super) fn new(
        reading: &Reading,
        map: &Map,
        meanings: &Meanings,
    ) -> Result<Self, Diagnostic> {
        let mut frame = Self { origin: [0.0; 2], tile_size: map.tile_size, size: map.size };
        let (mut shown, mut counting) = (Vec::new(), Vec::new());
        for (index, layer) in map.layers.iter().enumerate() {
            let counts = meanings.holds(index, |it| it != Letter::FLOOR);
            shown.extend((counts || layer.tiles.iter().any(|&it| it != 0)).then_some(layer));
            counting.extend((counts && !layer.tiles.is_empty()).then_some(layer));
        }
        let is_whole = reading.options.reads_as(ReadAs::Untrimmed) && !counting.is_empty();
        let mut sides = [map.size.cols, map.size.rows].map(u64::from);
        for (axis, side) in sides.iter_mut().enumerate() {
            let span = |layers: &[&Layer]| {
                let offsets = || layers.iter().map(|layer| layer.offset[axis]);
                offsets().reduce(f64::min).zip(offsets().reduce(f64::max))
            };
            let least_moved = |(least, most): (f64, f64)| least.max(most.min(0.0));
            let tile = map.tile_size[axis];
            let cells = |pixels: f64| (pixels / tile + 0.5).floor();
            let origin = &mut frame.origin[axis];
            *origin = span(&shown).map_or(0.0, least_moved);
            let Some((least, most)) = span(&counting) else { continue };
            // The cells' edges are those of the tiles, so that an object stays on its tile.
            let edge = least_moved((least, most));
            *origin = edge - ((edge - *origin) / tile - 0.5).ceil() * tile;
            if is_whole {
                *side =
                    side.saturating_add((cells(most - *origin) - cells(least - *origin)) as u64);
                *origin += cells(least - *origin) * tile;
            }
        }
        Ok(Self { size: reading.size(sides[1], sides[0])?, ..frame })
    }

    /// How far a layer is moved against the maze, in pixels.
    pub(super) fn offset(&self, layer: &Layer) -> Point {
        [0, 1].map(|axis| layer.offset[axis] - self.origin[axis])
    }

    /// The same in columns and rows: a tile goes to the cell under its middle.
    pub(super) fn shift(&self, layer: &Layer) -> [i32; 2] {
        [0, 1].map(|axis| (self.offset(layer)[axis] / self.tile_size[axis] + 0.5).floor() as i32)
    }
}
