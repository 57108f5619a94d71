//! A*'s estimate for a way through portals. The straight distance alone would guess too high
//! beside a portal, and A* would then miss the cheapest route.

use crate::graph::Cost;
use crate::maze::Cell;
use crate::search::{CellIndex, EstimateKind, Terrain};

#[derive(Debug)]
pub(super) struct PortalEstimate {
    kind: EstimateKind,
    /// Each end of a portal, with the least that is left to pay once it is stepped onto.
    ends: Vec<(Cell, Cost)>,
}

impl PortalEstimate {
    pub(super) fn new(
        terrain: &Terrain,
        kind: EstimateKind,
        to_goal: impl Fn(CellIndex) -> Cost,
    ) -> Self {
        let portals = terrain.passages.portals();
        let ends =
            portals.iter().map(|&(end, other)| (terrain.cell(end), to_goal(other))).collect();
        let mut estimate = Self { kind, ends };
        // Each round allows for one more portal on the way.
        for _ in portals {
            for (place, &(_, other)) in portals.iter().enumerate() {
                let onward = estimate.at(terrain.cell(other));
                estimate.ends[place].1 = estimate.ends[place].1.min(onward);
            }
        }
        estimate
    }

    /// It is never below 1, since a way through a portal takes a step.
    pub(super) fn at(&self, cell: Cell) -> Cost {
        let distance = |end: Cell| match self.kind {
            EstimateKind::Euclidean => Cost::square_root(cell.squared_distance(end)),
            EstimateKind::Manhattan | EstimateKind::None => Cost::whole(cell.manhattan(end).into()),
        };
        let ways = self.ends.iter().map(|&(end, rest)| distance(end) + rest);
        ways.min().unwrap_or_default().max(Cost::ONE)
    }
}
