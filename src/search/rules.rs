//! The choices on which textbooks differ, and which all searches of one maze or graph share.

use std::{fmt, str::FromStr};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::error::SearchRuleError;
use crate::graph::{Cost, MazeOrGraph};
use crate::maze::{Direction, NeighbourOrder};
use crate::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchRules {
    pub(crate) order: SearchOrder,
    pub(crate) stop: StopRule,
    pub(crate) estimate: Estimate,
}

impl SearchRules {
    /// The usual rules, with this order of directions.
    pub fn in_order(order: NeighbourOrder) -> Self {
        Self { order: order.into(), ..Self::default() }
    }

    /// Refuses a rule that means nothing there, such as an order of directions on a graph.
    pub(crate) fn check(self, subject: &MazeOrGraph) -> Result<(), SearchRuleError> {
        match (subject, self.order) {
            (MazeOrGraph::Maze(_), _) => self.check_for_maze(),
            (_, SearchOrder::Directions(order)) if order != NeighbourOrder::default() => {
                Err(SearchRuleError::DirectionsInGraph)
            }
            _ if self.estimate.kind == EstimateKind::Euclidean => {
                Err(SearchRuleError::EuclideanInGraph)
            }
            _ => Ok(()),
        }
    }

    /// These rules, without any that [`Self::check`] would refuse there.
    #[must_use]
    pub(crate) fn fitted_to(self, subject: &MazeOrGraph) -> Self {
        let usual = Self::default();
        let keeps = |rules: Self| rules.check(subject).is_ok();
        let order =
            if keeps(Self { order: self.order, ..usual }) { self.order } else { usual.order };
        let estimate = if keeps(Self { estimate: self.estimate, ..usual }) {
            self.estimate
        } else {
            usual.estimate
        };
        Self { order, estimate, ..self }
    }

    pub(crate) fn check_for_maze(self) -> Result<(), SearchRuleError> {
        if self.order == SearchOrder::Name { Err(SearchRuleError::NamesInMaze) } else { Ok(()) }
    }
}

/// When a search tests for its goal.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub enum StopRule {
    /// As it joins the frontier.
    #[default]
    Marked,
    /// As it leaves the frontier.
    Taken,
}

/// The order in which neighbours are tried. By default, a graph's come as its file has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchOrder {
    Directions(NeighbourOrder),
    Name,
}

impl SearchOrder {
    pub(crate) fn in_maze(self) -> NeighbourOrder {
        if let Self::Directions(order) = self { order } else { NeighbourOrder::default() }
    }

    /// "right, down, left, up", or "by name".
    pub(super) fn describe(self, is_graph: bool) -> String {
        match self {
            _ if !is_graph => words::series(self.in_maze().directions().map(Direction::label)),
            Self::Name => t!("search-order-by-name"),
            Self::Directions(_) => t!("search-order-as-listed"),
        }
    }
}

impl Default for SearchOrder {
    fn default() -> Self {
        NeighbourOrder::default().into()
    }
}

impl From<NeighbourOrder> for SearchOrder {
    fn from(order: NeighbourOrder) -> Self {
        Self::Directions(order)
    }
}

impl fmt::Display for SearchOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Directions(order) => order.fmt(f),
            Self::Name => f.write_str("name"),
        }
    }
}

impl FromStr for SearchOrder {
    type Err = SearchRuleError;

    fn from_str(text: &str) -> Result<Self, SearchRuleError> {
        if text.eq_ignore_ascii_case("name") {
            return Ok(Self::Name);
        }
        text.parse().map(Self::Directions).map_err(SearchRuleError::NotAnOrder)
    }
}

/// How A* and greedy search guess the cost that is left. It is written `2*euclidean`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estimate {
    pub kind: EstimateKind,
    pub factor: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum EstimateKind {
    /// In a graph, each node's `h`.
    #[strum(to_string = "manhattan", serialize = "h")]
    Manhattan,
    Euclidean,
    None,
}

impl Estimate {
    const MAX_FACTOR: Cost = Cost::whole(1_000);
}

impl Default for Estimate {
    fn default() -> Self {
        Self { kind: EstimateKind::Manhattan, factor: Cost::ONE }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.factor != Cost::ONE {
            write!(f, "{}*", self.factor)?;
        }
        self.kind.fmt(f)
    }
}

/// The factor may stand on either side, or alone.
impl FromStr for Estimate {
    type Err = SearchRuleError;

    fn from_str(text: &str) -> Result<Self, SearchRuleError> {
        let (mut kind, mut factor) = (None, None);
        for part in text.split(['*', '×']).map(str::trim) {
            match (part.parse(), part.parse()) {
                (Ok(named), _) if kind.is_none() => kind = Some(named),
                (_, Ok(number)) if factor.is_none() && number <= Self::MAX_FACTOR => {
                    factor = Some(number);
                }
                _ => return Err(SearchRuleError::NotAnEstimate),
            }
        }
        let usual = Self::default();
        Ok(Self { kind: kind.unwrap_or(usual.kind), factor: factor.unwrap_or(usual.factor) })
    }
}
