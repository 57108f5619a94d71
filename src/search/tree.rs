//! A search drawn as a tree, in which each marked node hangs under its parent.

use super::{Playhead, trace::NEVER};
use crate::graph::NodeId;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SearchTree {
    /// Parents first.
    pub nodes: Vec<TreeNode>,
    pub leaves: usize,
    /// The depth of the deepest node, in steps.
    pub depth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TreeNode {
    /// The horizontal position, counted in leaves from the left.
    pub across: f32,
    pub depth: u32,
    /// Its parent's `across`; the parent is one step less deep.
    pub parent: Option<f32>,
    pub node: NodeId,
    pub in_frontier: bool,
    pub on_route: bool,
}

impl SearchTree {
    /// A tree with more marks than this is too dense to read.
    pub(crate) const MAX_MARKS: usize = 20_000;

    /// The tree at the playhead's step, or `None` if it has more than [`Self::MAX_MARKS`].
    pub(crate) fn from_playhead(playhead: &Playhead) -> Option<Self> {
        let (trace, step) = (playhead.trace(), playhead.step());
        let entries = &trace.entries[..trace.steps[step].entries as usize];
        if entries.len() > Self::MAX_MARKS {
            return None;
        }
        // A child always comes after its parent, so one pass up and one down are enough.
        let (mut leaves, mut has_moved) =
            (vec![0_usize; entries.len()], vec![false; entries.len()]);
        for (index, entry) in entries.iter().enumerate().rev() {
            // A node that gets a new parent moves; one that is entered again is drawn again.
            if entry.earlier != NEVER && !trace.algorithm.has_limit() {
                has_moved[entry.earlier as usize] = true;
            }
            leaves[index] = leaves[index].max(usize::from(!has_moved[index]));
            if entry.parent != NEVER {
                leaves[entry.parent as usize] += leaves[index];
            }
        }
        let mut on_route = vec![false; entries.len()];
        let arrival = trace.arrivals_by(step).last();
        for mut index in arrival.into_iter().flat_map(|it| [it.best, it.beyond]) {
            while let Some(is_on) = on_route.get_mut(index as usize) {
                (*is_on, index) = (true, trace.entry(index).parent);
            }
        }
        // For each entry, its middle, and where its next child goes.
        let (mut tree, mut places) = (Self::default(), Vec::<(f32, usize)>::new());
        for ((entry, width), on_route) in entries.iter().zip(leaves).zip(on_route) {
            let (parent, free) = match places.get_mut(entry.parent as usize) {
                Some((middle, free)) => (Some(*middle), free),
                None => (None, &mut tree.leaves),
            };
            let left = std::mem::replace(free, *free + width);
            let (across, depth) = (left as f32 + width as f32 / 2.0, entry.distance);
            places.push((across, left));
            if width > 0 {
                let (node, in_frontier) = (entry.node, playhead.is_waiting(entry));
                tree.nodes.push(TreeNode { across, depth, parent, node, in_frontier, on_route });
                tree.depth = tree.depth.max(depth);
            }
        }
        Some(tree)
    }
}
