//! The dead ends of a maze, as trees. Between two cells of a tree there is one path, so no search.
//!
//! Cutting off dead ends again and again leaves the core: the cells on loops, or between them. Each
//! tree has its root in the core. A maze with no loops is one tree.

use crate::search::{CellIndex, Terrain, TerrainCell};

/// A cell's place in its tree. A root, and a wall, has depth 0.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    depth: u32,
    parent: CellIndex,
    /// An ancestor, chosen so that any other is a logarithmic number of links away (Myers, 1983).
    jump: CellIndex,
}

#[derive(Debug)]
pub(super) struct Branches(Vec<Link>);

impl Branches {
    /// Blocks the dead ends of `terrain`, which leaves its core.
    pub(super) fn cut_from(terrain: &mut Terrain) -> Self {
        let mut cut = Vec::new();
        for cell in terrain.size().cells() {
            let mut here = terrain.index(cell);
            while terrain.is_open_at(here) {
                let mut exits =
                    terrain.neighbours(here).into_iter().filter(|&it| terrain.is_open_at(it));
                let (parent, None) = (exits.next(), exits.next()) else { break };
                terrain.set_at(here, TerrainCell::Blocked);
                let Some(parent) = parent else { break };
                cut.push((here, parent));
                here = parent;
            }
        }
        let root = |cell| Link { depth: 0, parent: cell, jump: cell };
        let mut links: Vec<Link> = (0..terrain.ground.len() as CellIndex).map(root).collect();
        for (cell, parent) in cut.into_iter().rev() {
            let above = links[parent as usize];
            let far = links[above.jump as usize];
            let is_even = above.depth - far.depth == far.depth - links[far.jump as usize].depth;
            let jump = if is_even { far.jump } else { parent };
            links[cell as usize] = Link { depth: above.depth + 1, parent, jump };
        }
        Self(links)
    }

    /// Climbs from two cells until they meet or both are roots. Returns where, and the steps in all.
    pub(super) fn climb(&self, mut ends: [CellIndex; 2]) -> ([CellIndex; 2], u32) {
        let link = |cell: CellIndex| self.0[cell as usize];
        let depths = |[one, other]: [CellIndex; 2]| link(one).depth + link(other).depth;
        let (before, level) = (depths(ends), link(ends[0]).depth.min(link(ends[1]).depth));
        for end in &mut ends {
            while link(*end).depth > level {
                let Link { parent, jump, .. } = link(*end);
                *end = if link(jump).depth >= level { jump } else { parent };
            }
        }
        while ends[0] != ends[1] && link(ends[0]).depth > 0 {
            let [one, other] = ends.map(link);
            ends = if one.jump == other.jump {
                [one.parent, other.parent]
            } else {
                [one.jump, other.jump]
            };
        }
        (ends, before - depths(ends))
    }
}
