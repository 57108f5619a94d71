//! What a graph's board can show besides the search itself.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::search::Algorithm;
use crate::words;

/// What a search finds out about a graph, besides a route.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub(crate) enum GraphOverlay {
    #[default]
    None,
    /// Two colours, by whether a node is an odd or an even number of steps from the start.
    Sides,
    /// The kinds of edge, for DFS.
    Edges,
    /// The nodes as DFS has left them, the last first.
    Order,
}

impl GraphOverlay {
    /// Whether it shows anything of one of these searches.
    pub(crate) fn applies_to_any(self, algorithms: &[&Algorithm]) -> bool {
        algorithms
            .iter()
            .any(|&it| it == Algorithm::DFS || matches!(self, Self::None | Self::Sides))
    }
}
