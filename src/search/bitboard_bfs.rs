//! BFS on a small maze, a whole ring at a time, for a solver that asks again and again.
//!
//! The route that [`super::Bfs`] finds is the first by neighbour order of the shortest ones. So each
//! step of it is the first that comes nearer to a goal, and a flood from the goals tells which do.

use super::{BitBoard, bitboard_steps::BitBoardSteps};
use crate::maze::{Cell, NeighbourOrder};

/// A search problem on a maze of at most 16×16 cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BitBoardProblem<Steps> {
    pub start: Cell,
    pub open: BitBoard,
    pub goals: BitBoard,
    pub steps: Steps,
}

#[derive(Debug, Default)]
struct CachedRoute<Steps> {
    problem: BitBoardProblem<Steps>,
    first_step: Option<Cell>,
    /// The route's cells, without the start.
    route: BitBoard,
}

#[derive(Debug, Default)]
pub(crate) struct BitBoardBfs<Steps> {
    /// Entry `n` is the cells within `n` steps of a goal. The list ends just before it would hold
    /// the start.
    nearer: Vec<BitBoard>,
    /// The last two problems. Most moves from one state lead to the same problem.
    solved: [CachedRoute<Steps>; 2],
    latest: usize,
    /// How many rings it has spread, in all its searches.
    pub rings: u64,
}

impl<Steps: BitBoardSteps> BitBoardBfs<Steps> {
    /// The first step of the route when the two `blocked` cells are walls too. The start is never
    /// blocked.
    ///
    /// Blocking a cell that is off the route does not change the route, so most calls need no search.
    #[inline]
    pub(crate) fn first_step(
        &mut self,
        problem: &BitBoardProblem<Steps>,
        blocked: [Cell; 2],
    ) -> Option<Cell> {
        if self.solved[self.latest].problem != *problem {
            self.recall(problem);
        }
        let CachedRoute { first_step, route, .. } = &self.solved[self.latest];
        if !(route.has(blocked[0]) || route.has(blocked[1])) {
            return *first_step;
        }
        let [first, second, start] = [blocked[0], blocked[1], problem.start].map(BitBoard::from);
        let blocked = (first | second) & !start;
        self.steps(&BitBoardProblem { open: problem.open & !blocked, ..*problem }).next()
    }

    fn recall(&mut self, problem: &BitBoardProblem<Steps>) {
        self.latest = 1 - self.latest;
        if self.solved[self.latest].problem != *problem {
            let mut solved = CachedRoute { problem: *problem, ..CachedRoute::default() };
            for cell in self.steps(problem) {
                solved.first_step.get_or_insert(cell);
                solved.route.toggle(cell);
            }
            self.solved[self.latest] = solved;
        }
    }

    /// The route after its start, which is empty if there is none.
    #[inline]
    fn steps(&mut self, problem: &BitBoardProblem<Steps>) -> impl Iterator<Item = Cell> {
        self.spread(problem);
        self.nearer.iter().rev().scan(problem.start, |here, nearer| {
            *here = NeighbourOrder::default().directions().into_iter().find_map(|way| {
                let (down, right) = way.delta();
                let row = here.row.wrapping_add_signed(down as i16);
                let next = Cell::new(row, here.col.wrapping_add_signed(right as i16));
                problem.steps.landing(way, next).filter(|&end| nearer.has(end))
            })?;
            Some(*here)
        })
    }

    fn spread(&mut self, problem: &BitBoardProblem<Steps>) {
        let &BitBoardProblem { start, open, goals, ref steps } = problem;
        let (start, mut reach) = (BitBoard::from(start), goals & open);
        self.nearer.clear();
        while (reach & start).is_empty() {
            self.nearer.push(reach);
            self.rings += 1;
            let wider = steps.with_cells_before(reach) & open;
            if wider == reach {
                return self.nearer.clear();
            }
            reach = wider;
        }
    }
}
