//! The winding road on the world map. Each of a world's levels is a stop on it.

use crate::game::kit::board::{cell_centre, unit_vector};
use crate::game::kit::prelude::*;

/// The rows of cells from one row of stops to the next. It leaves a gap between their walls.
const ROW_SPACING: u16 = 4;

pub(super) struct MapRoad {
    pub size: Size,
    /// The road's cells, from its entrance to its exit.
    pub cells: Vec<Cell>,
    /// Each stop's place in `cells`.
    stops: Vec<usize>,
}

impl MapRoad {
    pub(super) const MAX_STOPS: usize = 12;

    /// The stops lie in rows that run to and fro: two long ones, or more on a tall screen.
    pub(super) fn new(stops: usize, tall: bool) -> Self {
        let across = if tall { 3 } else { stops.div_ceil(2).max(3) };
        let bands = stops.div_ceil(across).max(1) as u16;
        let gap = if tall || across > 4 { 2 } else { 3 };
        let cols = gap * (across as u16 - 1) + 5;
        let size = Size::new(ROW_SPACING * bands - 1, cols);
        let mut road = Self { size, cells: vec![Cell::new(1, 0)], stops: Vec::new() };
        for index in 0..stops {
            let (band, place) = ((index / across) as u16, (index % across) as u16);
            let col = 2 + gap * place;
            let col = if band % 2 == 0 { col } else { cols - 1 - col };
            if band > 0 && place == 0 {
                let side = if band % 2 == 0 { 1 } else { cols - 2 };
                road.run_to(Cell::new(1 + ROW_SPACING * band, side));
            }
            road.run_to(Cell::new(1 + ROW_SPACING * band, col));
            road.stops.push(road.cells.len() - 1);
        }
        let exit = if bands.is_multiple_of(2) { 0 } else { cols - 1 };
        road.run_to(Cell::new(1 + ROW_SPACING * (bands - 1), exit));
        road
    }

    /// Extends the road to `end`, first across and then down.
    fn run_to(&mut self, end: Cell) {
        while let Some(&Cell { row, col }) = self.cells.last().filter(|&&last| last != end) {
            self.cells.push(match col.cmp(&end.col) {
                std::cmp::Ordering::Less => Cell::new(row, col + 1),
                std::cmp::Ordering::Greater => Cell::new(row, col - 1),
                std::cmp::Ordering::Equal => Cell::new(row + 1, col),
            });
        }
    }

    pub(super) fn stops(&self) -> impl Iterator<Item = Cell> {
        self.stops.iter().map(|&place| self.cells[place])
    }

    /// The road up to the cell before a stop, which is where the fox stands.
    pub(super) fn cells_before(&self, stop: usize) -> &[Cell] {
        &self.cells[..self.stops.get(stop).copied().unwrap_or(1)]
    }

    pub(super) fn stop_near(&self, at: Vec2) -> Option<usize> {
        self.stops().position(|cell| (cell_centre(cell) - at).abs().max_element() < 1.0)
    }

    /// The nearest stop in a direction. At the end of a row, that is the one round the bend.
    pub(super) fn stop_beside(&self, from: usize, way: Direction) -> Option<usize> {
        let place = *self.stops.get(from)?;
        let (here, ahead) = (self.cells[place], unit_vector(way));
        if here.direction_to(self.cells[place + 1]) == Some(way) {
            return Some(from + 1).filter(|&next| next < self.stops.len());
        } else if here.direction_to(self.cells[place - 1]) == Some(way) {
            return from.checked_sub(1);
        }
        let offsets = self.stops().map(|cell| cell_centre(cell) - cell_centre(here)).enumerate();
        let on_that_side = offsets.filter(|it| it.1.dot(ahead) > 0.0);
        on_that_side.min_by_key(|it| it.1.length_squared() as u32).map(|it| it.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_reach_every_stop_of_any_road_in_turn() {
        for (stops, tall) in
            (0..=MapRoad::MAX_STOPS).flat_map(|stops| [(stops, false), (stops, true)])
        {
            let road = MapRoad::new(stops, tall);
            assert!(road.cells.iter().all(|&cell| road.size.contains(cell)));
            assert_eq!(road.stops().count(), stops);
            for stop in 1..stops {
                let reaches = |from, to| {
                    Direction::ALL.iter().any(|&way| road.stop_beside(from, way) == Some(to))
                };
                assert!(reaches(stop - 1, stop) && reaches(stop, stop - 1), "{stop} of {stops}");
            }
        }
    }
}
