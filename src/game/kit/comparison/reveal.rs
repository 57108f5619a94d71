//! How a route is shown once its search has ended: traced back, and then walked.

use super::SearchComparison;
use crate::game::kit::clock::{Clock, Timestamp};

/// Long enough for a speaker to follow the parents home with a hand.
const TRACE_BACK_SECONDS: f32 = 1.3;

/// What happens to a route once its search has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RouteReveal {
    /// It stays hidden, to be revealed later.
    Hidden,
    Shown,
    /// When all searches have ended, a rescuer walks it.
    WalkPending,
    Walking(Timestamp),
}

#[derive(Clone, Copy, Default)]
pub(super) struct RouteWalk {
    /// How many places at the route's start are not drawn yet.
    pub hidden: usize,
    /// How many steps its rescuer has gone.
    pub walked: f32,
}

impl SearchComparison {
    /// For a route through so many cells or nodes.
    pub(super) fn walk(&self, places: usize, clock: &Clock) -> RouteWalk {
        let (RouteReveal::Walking(start), Some(steps)) = (self.reveal, places.checked_sub(1))
        else {
            return RouteWalk::default();
        };
        // All rescuers walk at one pace, so a longer route takes visibly longer; none takes over six
        // seconds. An edge is longer than a cell.
        let longest =
            self.traces().iter().filter_map(|it| it.totals().route_steps).max().unwrap_or(0);
        let pace = ((longest + 1) as f32 / 6.0).max(if self.document.graph().is_some() {
            2.0
        } else {
            6.0
        });
        let lead = if self.traces_back { TRACE_BACK_SECONDS } else { 0.3 };
        let walks = self.document.level().is_none_or(|it| it.header.mode.walks_its_first_route());
        let walk = if walks { steps as f32 } else { 0.0 };
        let seconds = lead + walk / pace;
        let elapsed = clock.progress(start, seconds) * seconds;
        let hidden =
            if self.traces_back { (1.0 - elapsed / lead).max(0.0) * steps as f32 } else { 0.0 };
        let walked = if elapsed < seconds { (elapsed - lead).max(0.0) * pace } else { walk };
        RouteWalk { hidden: hidden as usize, walked }
    }
}
