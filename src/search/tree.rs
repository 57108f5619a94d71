//! A search as the tree of its parents.

use super::{
    Playhead, Trace,
    trace::{Entry, NEVER},
};

/// Where each cell hangs in the finished tree, so that nothing moves as the tree grows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    /// For each entry, in leaves from the left.
    across: Vec<f32>,
    pub leaves: usize,
    /// In steps.
    pub depth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TreeNode {
    /// In leaves from the left.
    pub across: f32,
    pub depth: u32,
    /// Its parent's `across`; the parent is one step less deep.
    pub parent: Option<f32>,
    /// The cell's place in the order of first marking.
    pub order: u32,
    pub in_frontier: bool,
    pub on_route: bool,
}

impl Tree {
    /// More marks than this are no picture.
    pub(crate) const MOST_MARKS: usize = 20_000;

    /// `None` past [`Self::MOST_MARKS`].
    pub(crate) fn of(trace: &Trace) -> Option<Self> {
        let entries = (trace.entries.len() <= Self::MOST_MARKS).then_some(&trace.entries)?;
        // A child always comes after its parent, so one pass up and one down are enough.
        let mut leaves = vec![0_usize; entries.len()];
        for (index, entry) in entries.iter().enumerate().rev() {
            leaves[index] = leaves[index].max(1);
            if entry.parent != NEVER {
                leaves[entry.parent as usize] += leaves[index];
            }
        }
        let (mut tree, mut free) = (Self::default(), Vec::with_capacity(entries.len()));
        for (entry, width) in entries.iter().zip(leaves) {
            let next = free.get_mut(entry.parent as usize).unwrap_or(&mut tree.leaves);
            let left = std::mem::replace(next, *next + width);
            free.push(left);
            tree.across.push(left as f32 + width as f32 / 2.0);
            tree.depth = tree.depth.max(entry.distance);
        }
        Some(tree)
    }

    /// As far as it has grown, parents first.
    pub(crate) fn nodes(&self, playhead: &Playhead) -> Vec<TreeNode> {
        let (trace, step) = (playhead.trace(), playhead.step());
        let entries = &trace.entries[..trace.steps[step].entries as usize];
        let node = |(entry, &across): (&Entry, _)| TreeNode {
            across,
            depth: entry.distance,
            parent: self.across.get(entry.parent as usize).copied(),
            order: entry.order,
            in_frontier: playhead.is_waiting(entry),
            on_route: false,
        };
        let mut nodes: Vec<_> = entries.iter().zip(&self.across).map(node).map(Some).collect();
        // A cell that gets a new parent moves; one that is entered again is drawn again.
        for entry in entries.iter().filter(|_| !trace.algorithm.has_limit()) {
            nodes.get_mut(entry.earlier as usize).map(Option::take);
        }
        for end in trace.arrivals_by(step).last().into_iter().flat_map(|it| [it.best, it.beyond]) {
            let mut index = end;
            while let Some(Some(node)) = nodes.get_mut(index as usize) {
                node.on_route = true;
                index = trace.entry(index).parent;
            }
        }
        nodes.into_iter().flatten().collect()
    }
}
