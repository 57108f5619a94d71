//! Puts a map's tiles and objects into the cells of a maze.

use super::{
    MAX_LAYER_CELLS,
    frame::Frame,
    meanings::Meanings,
    model::{Layer, Map, Object},
    shape::Shape,
};
use crate::{
    format::{Diagnostic, Reading, letter::Letter, reading::outside},
    maze::{Cell, Grid, Tile},
};

pub(super) struct Painter<'a> {
    map: &'a Map,
    meanings: &'a Meanings<'a>,
    frame: Frame,
    /// A small file can cover a large map again and again.
    work_left: usize,
    pub tiles: Grid<Tile>,
    /// The cells that have no tile in any layer.
    pub is_empty: Grid<bool>,
    /// Whether a tile that counts has been moved off the maze.
    pub has_lost_tiles: bool,
}

impl<'a> Painter<'a> {
    pub(super) fn new(map: &'a Map, meanings: &'a Meanings, frame: Frame) -> Self {
        let (tiles, is_empty) =
            (Grid::filled(frame.size, Tile::Floor), Grid::filled(frame.size, true));
        let work_left = 16 * MAX_LAYER_CELLS;
        Self { map, meanings, frame, work_left, tiles, is_empty, has_lost_tiles: false }
    }

    pub(super) fn paint(&mut self, reading: &mut Reading) -> Result<(), Diagnostic> {
        let layers = self.map.layers.iter().enumerate();
        for (index, layer) in layers.clone() {
            let [right, down] = self.frame.shift(layer);
            let cells = self.map.size.cells().zip(&layer.tiles).zip(self.meanings.of_cells(index));
            for ((from, _), letter) in cells.filter(|((_, tile), _)| **tile != 0) {
                let (row, col) = (i32::from(from.row), i32::from(from.col));
                let letter = letter.unwrap_or(Letter::FLOOR);
                match self.frame.size.cell(row.saturating_add(down), col.saturating_add(right)) {
                    Some(cell) => {
                        self.is_empty[cell] = false;
                        self.put(reading, cell, letter)?;
                    }
                    None => self.has_lost_tiles |= letter != Letter::FLOOR,
                }
            }
        }
        if let Some(role) = self.meanings.empty {
            for cell in self.frame.size.cells() {
                self.put(
                    reading,
                    cell,
                    if self.is_empty[cell] { role.into() } else { Letter::FLOOR },
                )?;
            }
        }
        for (index, layer) in layers {
            for object in &layer.objects {
                if let Some(letter) = self.meanings.of_object(index, object) {
                    self.place(reading, layer, object, letter)?;
                }
            }
        }
        Ok(())
    }

    /// A wall stays a wall whatever is drawn over it, and floor hides nothing.
    fn put(&mut self, reading: &mut Reading, cell: Cell, letter: Letter) -> Result<(), Diagnostic> {
        match letter {
            Letter::Tile(tile) if tile != Tile::Floor && self.tiles[cell] != Tile::Wall => {
                if tile == Tile::Guard {
                    reading.guard(cell)?;
                }
                if reading.may_hold(cell, tile) {
                    self.tiles[cell] = tile;
                }
            }
            Letter::Tile(_) => {}
            Letter::Start(figure) => reading.start(figure, cell)?,
            Letter::Hostage => reading.hostages.push(cell),
        }
        Ok(())
    }

    fn place(
        &mut self,
        reading: &mut Reading,
        layer: &Layer,
        object: &Object,
        letter: Letter,
    ) -> Result<(), Diagnostic> {
        let (shape, size) =
            (Shape::of(self.map, object, self.frame.offset(layer)), self.frame.size);
        self.work_left = self.work_left.checked_sub(shape.work(size)).ok_or_else(|| {
            reading.error("the map is too large; its objects cover it too many times over")
        })?;
        let is_needed = match letter {
            Letter::Tile(tile @ (Tile::Wall | Tile::Mud)) => {
                shape.cover(size, |cell| {
                    if self.tiles[cell] != Tile::Wall {
                        self.tiles[cell] = tile;
                    }
                });
                return Ok(());
            }
            Letter::Tile(_) => false,
            Letter::Start(_) => reading.options.start.is_none(),
            Letter::Hostage => reading.options.goal.is_none(),
        };
        let (row, col) = shape.middle();
        match size.cell(row, col) {
            Some(cell) => self.put(reading, cell, letter),
            None if is_needed => {
                let message = format!("object {}, at {row},{col}, {}", object.id, outside(size, 0));
                reading.report(reading.error(message))
            }
            None => Ok(()),
        }
    }
}
