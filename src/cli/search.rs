//! The flags on which textbooks differ, which `solve`, `compare` and `render` share.

use super::input::name_parser;
use crate::{
    maze::{Cell, Order},
    search::{Problem, Stop, Terrain},
};

#[derive(clap::Args, Clone, Copy, Debug)]
pub(crate) struct SearchArgs {
    /// The order of a cell's neighbours: right, down, left and up
    #[arg(long, default_value_t)]
    pub order: Order,
    /// Test a cell for the hostage as it is marked, or as it is taken from the frontier
    #[arg(long, default_value_t, ignore_case = true, value_parser = name_parser::<Stop>())]
    pub stop: Stop,
}

impl SearchArgs {
    pub(crate) fn problem(self, terrain: &Terrain, start: Cell) -> Problem<'_> {
        Problem { stop: self.stop, ..Problem::new(terrain, start, self.order) }
    }
}
