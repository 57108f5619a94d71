//! What the dog remembers: the cells that it has yet to walk.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use crate::{maze::Cell, search::Route};

/// States share the route, so a step along it copies nothing. Trails are equal if what is left is.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    route: Option<Arc<Route>>,
    walked: u32,
}

impl Trail {
    pub(crate) fn along(route: Option<Arc<Route>>) -> Self {
        Self { route, walked: 0 }
    }

    /// The next step first.
    pub(crate) fn cells(&self) -> &[Cell] {
        self.route.as_ref().map_or(&[], |route| &route.cells()[self.walked as usize + 1..])
    }

    pub(crate) fn take_step(&mut self) -> Option<Cell> {
        let next = *self.cells().first()?;
        self.walked += 1;
        Some(next)
    }
}

impl PartialEq for Trail {
    fn eq(&self, other: &Self) -> bool {
        self.cells() == other.cells()
    }
}

impl Eq for Trail {}

impl Hash for Trail {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cells().hash(hasher);
    }
}
