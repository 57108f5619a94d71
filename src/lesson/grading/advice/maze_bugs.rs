//! Bugs in how a program sees a maze. Each is modelled by the graph that the program really searches.

use crate::graph::{Cost, Edge, Graph, Node, NodeId};
use crate::maze::{Cell, Direction, Size};
use crate::search::SearchSpace;

/// A graph takes far more memory than its maze.
const MAX_CELLS: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MazeBug {
    Diagonals,
    WrapsAround,
    /// In a flat array, the cell after a row's last is the next row's first.
    RowsRunOn,
    NeverSteps(Direction),
    GoalIsWall,
    PaysToLeave,
    /// The Euclidean distance, without its square root.
    SquaredEstimate,
}

impl MazeBug {
    /// Its nodes have the ids of the maze's cells. `None` unless the maze is small, with one hostage.
    pub(super) fn graph(self, space: &SearchSpace) -> Option<Graph> {
        let terrain =
            space.terrain().filter(|it| it.size().area() <= MAX_CELLS && !it.has_passages())?;
        let open = |cell| Some((cell, space.node_at(cell).filter(|&it| !space.is_wall(it))?));
        let cells = || terrain.size().cells().filter_map(open);
        let goals: Vec<_> = cells().filter(|it| space.is_goal(it.1)).collect();
        let [(hostage, goal)] = goals[..] else { return None };

        let (mut nodes, mut edges) = (vec![Node::default(); space.node_count()], Vec::new());
        for (cell, from) in cells() {
            nodes[from.index()].estimate = match self {
                Self::SquaredEstimate => Cost::whole(cell.squared_distance(hostage)),
                _ => space.estimate(from),
            };
            let is_entered = |&(_, to): &(Cell, NodeId)| self != Self::GoalIsWall || to != goal;
            for (next, to) in
                self.neighbours(cell, terrain.size()).filter_map(open).filter(is_entered)
            {
                let paid = if self == Self::PaysToLeave { cell } else { next };
                edges.push(Edge { from, to, weight: terrain.cost(paid).into() });
            }
        }
        let (start, goal) = (space.start(), Some(goal));
        Some(Graph { nodes, edges, is_directed: true, start, goal, title: None, hint: None })
    }

    fn neighbours(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        let straight = Direction::ALL.into_iter().filter(move |&it| self != Self::NeverSteps(it));
        let diagonal = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
            .into_iter()
            .filter(move |_| self == Self::Diagonals);
        let (rows, cols) = (i32::from(size.rows), i32::from(size.cols));
        straight.map(Direction::delta).chain(diagonal).filter_map(move |(down, right)| {
            let (row, col) = (i32::from(cell.row) + down, i32::from(cell.col) + right);
            match self {
                Self::WrapsAround => size.cell(row.rem_euclid(rows), col.rem_euclid(cols)),
                Self::RowsRunOn => size.cell(row + col.div_euclid(cols), col.rem_euclid(cols)),
                _ => size.cell(row, col),
            }
        })
    }
}
