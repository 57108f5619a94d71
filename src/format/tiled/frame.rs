//! Where the maze's cells lie among layers that have been moved.

use super::map::Map;
use crate::{
    format::{Diagnostic, ReadAs, Reading, letter::Letter},
    maze::Size,
};

/// Makes the layers' offsets count from the maze's top left corner, and gives the maze's size.
///
/// The maze is the map's own rectangle, moved as far as all of its layers are. Or, if the user asks
/// for it, the rectangle around the layers whose tiles count.
pub(super) fn fit(reading: &Reading, map: &mut Map) -> Result<Size, Diagnostic> {
    let (mut shown, mut counting) = (Vec::new(), Vec::new());
    for layer in &map.layers {
        let counts = layer.letters().any(|it| it != Letter::FLOOR);
        shown.extend((counts || layer.cells.iter().any(Option::is_some)).then_some(layer.offset));
        counting.extend((counts && !layer.cells.is_empty()).then_some(layer.offset));
    }
    let mut sides = [map.size.cols, map.size.rows].map(u64::from);
    for (axis, tile) in map.tile_size.into_iter().enumerate() {
        let [shown, counting] = [&shown, &counting].map(|offsets| {
            let along = || offsets.iter().map(|offset| offset[axis]);
            along().reduce(f64::min).zip(along().reduce(f64::max))
        });
        let least_moved = |(least, most): (f64, f64)| least.max(most.min(0.0));
        let mut origin = shown.map_or(0.0, least_moved);
        if let Some((least, most)) = counting {
            // The cells' edges are those of the tiles, so that an object stays on its tile.
            let edge = least_moved((least, most));
            origin = edge - ((edge - origin) / tile - 0.5).ceil() * tile;
            if reading.options.reads_as(ReadAs::Untrimmed) {
                let [first, last] = [least, most].map(|it| in_cells(it - origin, tile));
                sides[axis] = sides[axis].saturating_add((last - first) as u64);
                origin += first * tile;
            }
        }
        map.layers.iter_mut().for_each(|layer| layer.offset[axis] -= origin);
    }
    reading.size(sides[1], sides[0])
}

/// A tile that is moved goes to the cell under its middle.
pub(super) fn in_cells(pixels: f64, tile: f64) -> f64 {
    (pixels / tile + 0.5).floor()
}
