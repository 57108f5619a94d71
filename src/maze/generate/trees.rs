//! The generators that grow a spanning tree, and the braid that ties its dead ends into loops.

use super::{SeededRng, lattice::WallLattice};
use crate::maze::{Cell, Direction, Grid};

/// Walks at random to unvisited nodes, and backs up where there is none.
pub(crate) fn backtracker(lattice: &mut WallLattice, dice: &mut SeededRng) {
    let first = lattice.middle();
    lattice.open(first, first);
    let mut stack = vec![first];
    while let Some(node) = stack.pop() {
        if let Some(next) = lattice.pick_neighbour(node, dice, |next| !lattice.is_open(next)) {
            lattice.open(node, next);
            stack.extend([node, next]);
        }
    }
}

/// Opens a random wall on the edge of what is open so far.
pub(crate) fn prim(lattice: &mut WallLattice, dice: &mut SeededRng) {
    let mut edge = vec![(lattice.middle(), lattice.middle())];
    while let Some((from, node)) = dice.remove_random(&mut edge) {
        if !lattice.is_open(node) {
            lattice.open(from, node);
            let closed = lattice.nodes().neighbours(node).filter(|&next| !lattice.is_open(next));
            edge.extend(closed.map(|next| (node, next)));
        }
    }
}

/// Opens walls in a random order, unless their two sides are already connected.
pub(crate) fn kruskal(lattice: &mut WallLattice, dice: &mut SeededRng) {
    let nodes = lattice.nodes();
    lattice.open(lattice.middle(), lattice.middle());
    let mut parents = Grid::from_fn(nodes, |node| node);
    let walls_of = |node| [(node, Direction::Right), (node, Direction::Down)];
    let mut walls: Vec<_> = nodes.cells().flat_map(walls_of).collect();
    while let Some((node, direction)) = dice.remove_random(&mut walls) {
        let Some(next) = nodes.step(node, direction) else { continue };
        let (a, b) = (find_root(&mut parents, node), find_root(&mut parents, next));
        if a != b {
            parents[a.max(b)] = a.min(b);
            lattice.open(node, next);
        }
    }
}

/// The "find" of union-find, with path halving: the node that stands for all connected to `node`.
fn find_root(parents: &mut Grid<Cell>, mut node: Cell) -> Cell {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

/// Joins each node to the tree by a random walk with its loops erased.
pub(crate) fn wilson(lattice: &mut WallLattice, dice: &mut SeededRng) {
    let nodes = lattice.nodes();
    lattice.open(lattice.middle(), lattice.middle());
    // Only the last way out of each node is kept, which erases the loops.
    let mut exits = Grid::filled(nodes, Cell::default());
    for first in nodes.cells() {
        let mut last = first;
        while !lattice.is_open(last) {
            if let Some(next) = nodes.step(last, dice.pick(&Direction::ALL)) {
                exits[last] = next;
                last = next;
            }
        }
        let mut node = first;
        while node != last {
            lattice.open(node, exits[node]);
            node = exits[node];
        }
    }
}

/// A backtracker's maze with one more wall opened at each dead end.
pub(crate) fn braid(lattice: &mut WallLattice, dice: &mut SeededRng) {
    backtracker(lattice, dice);
    for node in lattice.nodes().cells() {
        let is_joined = |next| lattice.is_joined(node, next);
        if lattice.nodes().neighbours(node).filter(|&next| is_joined(next)).count() == 1
            && let Some(next) = lattice.pick_neighbour(node, dice, |next| !is_joined(next))
        {
            lattice.open(node, next);
        }
    }
}
