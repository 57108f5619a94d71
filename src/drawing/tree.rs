//! Lays out and colours a search's tree, in which each cell hangs under its parent.

use super::{GraphPicture, GraphShape};
use crate::graph::Point;
use crate::search::{CellNaming, Playhead, SearchTree};
use crate::theme::{FontFace, Palette, Rgb, text_width};

/// In a page's units: the most room that a node takes, and the least radius that holds a number.
const WIDEST: f32 = 60.0;
const NUMBERED_FROM: f32 = 7.5;
/// No larger tree has room for labels.
const MAX_LABELLED: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TreeDiagram {
    pub tree: SearchTree,
    /// The leaves and the depth that there must be room for. Trees side by side share them, or the
    /// wide and the deep would look alike.
    pub room: (usize, u32),
    /// What is written on each of the tree's nodes. It is empty if nothing is.
    pub labels: Vec<String>,
}

/// A tree as lines and circles, in a page's units from the top left of its area.
pub(crate) struct TreeShapes {
    /// Each colour and width with its lines, back to front.
    pub edges: [(Rgb, f32, Vec<[(f32, f32); 2]>); 2],
    pub radius: f32,
    pub discs: Vec<TreeNodeCircle>,
    pub labels: GraphPicture,
}

pub(crate) struct TreeNodeCircle {
    pub at: (f32, f32),
    pub fill: Rgb,
}

impl TreeDiagram {
    /// A diagram for each search, or `None` for one that has marked too many cells.
    pub(crate) fn side_by_side<'a>(
        playheads: impl Iterator<Item = &'a Playhead>,
        has_numbers: bool,
    ) -> Vec<Option<Self>> {
        let trees: Vec<_> =
            playheads.map(|it| Some((SearchTree::from_playhead(it)?, it))).collect();
        let grow =
            |room: (usize, u32), it: &SearchTree| (it.leaves.max(room.0), it.depth.max(room.1));
        let room = trees.iter().flatten().map(|it| &it.0).fold((1, 0), grow);
        let diagram = |(tree, playhead): (SearchTree, &Playhead)| {
            let is_labelled = (has_numbers || playhead.space().graph().is_some())
                && tree.nodes.len() <= MAX_LABELLED;
            let labelled = tree.nodes.iter().filter(|_| is_labelled);
            Self {
                labels: labelled.map(|it| playhead.name(it.node, CellNaming::Order)).collect(),
                tree,
                room,
            }
        };
        trees.into_iter().map(|tree| tree.map(diagram)).collect()
    }

    /// Whether, in a room of this size, a tree goes under its board and not beside it.
    pub(crate) fn goes_below(width: f32, height: f32) -> bool {
        height > 0.9 * width
    }

    pub(crate) fn shapes(&self, width: f32, height: f32, palette: &Palette) -> TreeShapes {
        let across = ((width - 4.0) / self.room.0 as f32).min(WIDEST);
        let down = ((height - 4.0) / (self.room.1 as f32 + 1.0)).min(WIDEST);
        let left = (width - across * self.tree.leaves as f32) / 2.0;
        let place = |x: f32, depth: u32| (left + across * x, 2.0 + down * (depth as f32 + 0.5));
        let radius = (0.46 * across.min(down)).max(1.3);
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
        let (mut discs, mut labels) = (Vec::new(), GraphPicture::default());
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let (fill, colour) = match (node.on_route, node.in_frontier) {
                (true, _) => (palette.route, Rgb::TEXT_ON_ROUTE),
                (_, true) => (palette.frontier, palette.on_frontier),
                _ => (expanded, palette.text),
            };
            let (x, y) = place(node.across, node.depth);
            discs.push(TreeNodeCircle { at: (x, y), fill });
            if let Some(label) = self.labels.get(index).filter(|_| is_large) {
                let text: String = label.chars().take(3).collect();
                let size = radius * (1.7 / text_width(&text, FontFace::Bold)).min(1.3);
                labels.shapes.push(GraphShape::Text { centre: Point { x, y }, text, size, colour });
            }
        }
        TreeShapes { edges, radius, discs, labels }
    }
}
