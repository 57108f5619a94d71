//! What the dog remembers: the cells that it has yet to walk.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::{maze::Cell, search::Route};

/// The rest of the dog's route. States share the route, so a step copies nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct DogTrail {
    route: Option<Arc<Route>>,
    walked: u32,
}

impl DogTrail {
    pub(crate) fn along(route: Option<Arc<Route>>) -> Self {
        Self { route, walked: 0 }
    }

    /// The cells that are left, with the next step first.
    pub(crate) fn cells(&self) -> &[Cell] {
        self.route.as_ref().map_or(&[], |route| &route.cells()[self.walked as usize + 1..])
    }

    pub(crate) fn take_step(&mut self) -> Option<Cell> {
        let next = *self.cells().first()?;
        self.walked += 1;
        Some(next)
    }

    /// Writes two cells to a word.
    pub(super) fn pack(&self, words: &mut Vec<u64>) {
        words.extend(self.cells().chunks(2).map(|two| {
            let second = two.get(1).unwrap_or(&Cell::NOWHERE);
            u64::from(second.to_bits()) << u32::BITS | u64::from(two[0].to_bits())
        }));
    }

    /// Reads what [`Self::pack`] wrote.
    pub(super) fn unpack(words: impl ExactSizeIterator<Item = u64>) -> Self {
        let left = (words.len() > 0).then(|| {
            // A route must have a start, but a trail never reads it, so any cell will do.
            let mut cells = Vec::with_capacity(1 + 2 * words.len());
            cells.push(Cell::NOWHERE);
            for two in words {
                cells.extend([two as u32, (two >> u32::BITS) as u32].map(Cell::from_bits));
            }
            cells.pop_if(|cell| *cell == Cell::NOWHERE);
            Arc::new(Route::new(cells))
        });
        Self::along(left)
    }
}

impl PartialEq for DogTrail {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
    }
}

impl Eq for DogTrail {}

impl Hash for DogTrail {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cells().hash(hasher);
    }
}
