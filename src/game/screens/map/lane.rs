//! The winding lane on which a world's levels are stops.

use bevy::prelude::*;

use crate::{
    game::kit::board::{centre, towards},
    maze::{Cell, Direction, Size},
};

/// From one row of stops to the next, which leaves an inlet of the outside between their walls.
const BAND: u16 = 4;

pub(super) struct Lane {
    pub size: Size,
    /// From its entrance to its exit.
    pub cells: Vec<Cell>,
    /// Each stop's place in `cells`.
    stops: Vec<usize>,
}

impl Lane {
    pub(super) const MOST_STOPS: usize = 12;

    /// Rows of stops, to and fro: two long ones, or on a tall screen more and shorter.
    pub(super) fn new(stops: usize, tall: bool) -> Self {
        let across = if tall { 3 } else { stops.div_ceil(2).max(3) };
        let bands = stops.div_ceil(across).max(1) as u16;
        let gap = if tall || across > 4 { 2 } else { 3 };
        let cols = gap * (across as u16 - 1) + 5;
        let size = Size::new(BAND * bands - 1, cols);
        let mut lane = Self { size, cells: vec![Cell::new(1, 0)], stops: Vec::new() };
        for index in 0..stops {
            let (band, place) = ((index / across) as u16, (index % across) as u16);
            let col = 2 + gap * place;
            let col = if band % 2 == 0 { col } else { cols - 1 - col };
            if band > 0 && place == 0 {
                let side = if band % 2 == 0 { 1 } else { cols - 2 };
                lane.run_to(Cell::new(1 + BAND * band, side));
            }
            lane.run_to(Cell::new(1 + BAND * band, col));
            lane.stops.push(lane.cells.len() - 1);
        }
        let exit = if bands.is_multiple_of(2) { 0 } else { cols - 1 };
        lane.run_to(Cell::new(1 + BAND * (bands - 1), exit));
        lane
    }

    /// Across, and then down.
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

    /// The lane up to where one stands before a stop.
    pub(super) fn way_to(&self, stop: usize) -> &[Cell] {
        &self.cells[..self.stops.get(stop).copied().unwrap_or(1)]
    }

    pub(super) fn stop_near(&self, at: Vec2) -> Option<usize> {
        self.stops().position(|cell| (centre(cell) - at).abs().max_element() < 1.0)
    }

    /// The nearest stop on a side of another. At the end of a row, that is the one round the bend.
    pub(super) fn stop_beside(&self, from: usize, way: Direction) -> Option<usize> {
        let place = *self.stops.get(from)?;
        let (here, ahead) = (self.cells[place], towards(way));
        if here.direction_to(self.cells[place + 1]) == Some(way) {
            return Some(from + 1).filter(|&next| next < self.stops.len());
        } else if here.direction_to(self.cells[place - 1]) == Some(way) {
            return from.checked_sub(1);
        }
        let offsets = self.stops().map(|cell| centre(cell) - centre(here)).enumerate();
        let on_that_side = offsets.filter(|it| it.1.dot(ahead) > 0.0);
        on_that_side.min_by_key(|it| it.1.length_squared() as u32).map(|it| it.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_reach_every_stop_of_any_lane_in_turn() {
        for (stops, tall) in
            (0..=Lane::MOST_STOPS).flat_map(|stops| [(stops, false), (stops, true)])
        {
            let lane = Lane::new(stops, tall);
            assert!(lane.cells.iter().all(|&cell| lane.size.contains(cell)));
            assert_eq!(lane.stops().count(), stops);
            for stop in 1..stops {
                let reaches = |from, to| {
                    Direction::ALL.iter().any(|&way| lane.stop_beside(from, way) == Some(to))
                };
                assert!(reaches(stop - 1, stop) && reaches(stop, stop - 1), "{stop} of {stops}");
            }
        }
    }
}
