//! Lays out and colours a search's tree, in which each cell hangs under its parent.

use crate::search::{Playhead, SearchTree};
use crate::theme::{Palette, Rgb};

/// In a page's units: the most room that a node takes, and the least radius that holds a number.
const WIDEST: f32 = 46.0;
const NUMBERED_FROM: f32 = 7.5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TreeDiagram {
    pub tree: SearchTree,
    /// The leaves and the depth that there must be room for. Trees side by side share them, or the
    /// wide and the deep would look alike.
    pub room: (usize, u32),
    pub has_numbers: bool,
}

/// A tree as lines and circles, in a page's units from the top left of its area.
pub(crate) struct TreeShapes {
    /// Each colour and width with its lines, back to front.
    pub edges: [(Rgb, f32, Vec<[(f32, f32); 2]>); 2],
    pub radius: f32,
    pub discs: Vec<TreeNodeCircle>,
}

pub(crate) struct TreeNodeCircle {
    pub at: (f32, f32),
    pub fill: Rgb,
    pub number: Option<(u32, Rgb)>,
}

impl TreeDiagram {
    /// A diagram for each search, or `None` for one that has marked too many cells.
    pub(crate) fn side_by_side<'a>(
        playheads: impl Iterator<Item = &'a Playhead>,
        has_numbers: bool,
    ) -> Vec<Option<Self>> {
        let trees: Vec<_> = playheads.map(SearchTree::from_playhead).collect();
        let grow =
            |room: (usize, u32), it: &SearchTree| (it.leaves.max(room.0), it.depth.max(room.1));
        let room = trees.iter().flatten().fold((1, 0), grow);
        trees.into_iter().map(|tree| Some(Self { tree: tree?, room, has_numbers })).collect()
    }

    pub(crate) fn shapes(&self, width: f32, height: f32, palette: &Palette) -> TreeShapes {
        let across = ((width - 4.0) / self.room.0 as f32).min(WIDEST);
        let down = ((height - 4.0) / (self.room.1 as f32 + 1.0)).min(WIDEST);
        let left = (width - across * self.tree.leaves as f32) / 2.0;
        let place = |x: f32, depth: u32| (left + across * x, 2.0 + down * (depth as f32 + 0.5));
        let radius = (0.42 * across.min(down)).max(1.3);
        let edges = [(false, palette.muted, 0.2), (true, palette.route, 0.45)].map(
            |(on_route, colour, share)| {
                let nodes = self.tree.nodes.iter().filter(|node| node.on_route == on_route);
                let lines = nodes.filter_map(|it| {
                    Some([place(it.parent?, it.depth - 1), place(it.across, it.depth)])
                });
                (colour, share * radius.max(5.0), lines.collect())
            },
        );
        let is_large = radius >= NUMBERED_FROM;
        // A small dot in the board's quiet tint would be lost.
        let expanded = palette.expanded.mix(palette.text, if is_large { 0.0 } else { 0.25 });
        let discs = self.tree.nodes.iter().map(|node| {
            let (fill, ink) = match (node.on_route, node.in_frontier) {
                (true, _) => (palette.route, Rgb::TEXT_ON_ROUTE),
                (_, true) => (palette.frontier, palette.on_frontier),
                _ => (expanded, palette.text),
            };
            let number = (is_large && self.has_numbers).then_some((node.order, ink));
            TreeNodeCircle { at: place(node.across, node.depth), fill, number }
        });
        TreeShapes { edges, radius, discs: discs.collect() }
    }
}
