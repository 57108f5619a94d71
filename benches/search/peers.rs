//! The contenders. Each builds its own form of the maze once, and then returns a search that finds
//! the whole route and answers with its number of steps, or if it heeds mud its cost.

use std::collections::VecDeque;

use grid_pathfinding::PathingGrid;
use grid_util::{grid::ValueGrid, point::Point};
use maze_rescue::{
    maze::{Cell, Tile},
    search::{SearchBuffers, Terrain, route_by_name},
};

use crate::case::BenchMaze;

type RowCol = (i32, i32);

const WAYS: [RowCol; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// What a level has unless it says otherwise.
const MUD: usize = 5;
const CONNECTED: &str = "a case's goal is reached from its start";

fn pair(cell: Cell) -> RowCol {
    (cell.row.into(), cell.col.into())
}

/// A search that heeds cost answers with that.
pub fn ours(name: &str, case: &BenchMaze) -> impl FnMut() -> usize {
    let (terrain, mut scratch) = (Terrain::from_level(&case.level), SearchBuffers::default());
    let heeds_cost = ["astar", "dijkstra"].contains(&name);
    move || {
        let route = route_by_name(name, &terrain, case.start, &mut scratch)
            .ok()
            .flatten()
            .expect(CONNECTED);
        if heeds_cost {
            route.cells()[1..].iter().map(|&cell| cost_of(case, cell)).sum()
        } else {
            route.steps()
        }
    }
}

fn cost_of(case: &BenchMaze, cell: Cell) -> usize {
    if case.level.maze.tiles[cell] == Tile::Mud { MUD } else { 1 }
}

/// Nested vectors, a queue of pairs, bounds tests and a table of parents.
pub fn textbook(case: &BenchMaze) -> impl FnMut() -> usize {
    let size = case.level.maze.size();
    let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
    let row = |row| (0..size.cols).map(|col| case.level.maze.blocks(Cell::new(row, col))).collect();
    let walls: Vec<Vec<bool>> = (0..size.rows).map(row).collect();
    let [start, goal] =
        [case.start, case.goal].map(|cell| (usize::from(cell.row), usize::from(cell.col)));
    move || {
        let mut parents = vec![vec![None; cols]; rows];
        parents[start.0][start.1] = Some(start);
        let mut queue = VecDeque::from([start]);
        while let Some(here) = queue.pop_front().filter(|&here| here != goal) {
            for (down, right) in WAYS {
                let row = here.0.wrapping_add_signed(down as isize);
                let col = here.1.wrapping_add_signed(right as isize);
                if row < rows && col < cols && !walls[row][col] && parents[row][col].is_none() {
                    parents[row][col] = Some(here);
                    queue.push_back((row, col));
                }
            }
        }
        let parent =
            |&(row, col): &(usize, usize)| parents[row][col].filter(|_| (row, col) != start);
        let mut route: Vec<_> = std::iter::successors(Some(goal), parent).collect();
        route.reverse();
        route.len() - 1
    }
}

/// A flat grid for `pathfinding`, which lists neighbours without allocating.
struct FlatGrid {
    /// Of entering each cell, or 0 for a wall.
    costs: Vec<u8>,
    size: RowCol,
}

impl FlatGrid {
    fn new(case: &BenchMaze) -> Self {
        let size = case.level.maze.size();
        let cost = |cell| if case.level.maze.blocks(cell) { 0 } else { cost_of(case, cell) as u8 };
        Self { costs: size.cells().map(cost).collect(), size: (size.rows.into(), size.cols.into()) }
    }

    fn cost(&self, (row, col): RowCol) -> u32 {
        self.costs[(row * self.size.1 + col) as usize].into()
    }

    fn steps(&self, from: RowCol) -> impl Iterator<Item = (RowCol, u32)> {
        self.neighbours(from).map(|next| (next, self.cost(next)))
    }

    fn neighbours(&self, (row, col): RowCol) -> impl Iterator<Item = RowCol> {
        let (rows, cols) = self.size;
        let is_inside =
            move |&(row, col): &RowCol| (0..rows).contains(&row) && (0..cols).contains(&col);
        let cells = WAYS.into_iter().map(move |(down, right)| (row + down, col + right));
        cells.filter(move |at| is_inside(at) && self.cost(*at) > 0)
    }
}

pub fn pathfinding_bfs(case: &BenchMaze) -> impl FnMut() -> usize {
    let (grid, start, goal) = (FlatGrid::new(case), pair(case.start), pair(case.goal));
    move || {
        let route = pathfinding::prelude::bfs(&start, |&at| grid.neighbours(at), |&at| at == goal);
        route.expect(CONNECTED).len() - 1
    }
}

pub fn pathfinding_astar(case: &BenchMaze) -> impl FnMut() -> usize {
    let (grid, start, goal) = (FlatGrid::new(case), pair(case.start), pair(case.goal));
    move || {
        let steps = |&at: &RowCol| grid.steps(at);
        let estimate = |at: &RowCol| at.0.abs_diff(goal.0) + at.1.abs_diff(goal.1);
        let found = pathfinding::prelude::astar(&start, steps, estimate, |&at| at == goal);
        found.expect(CONNECTED).1 as usize
    }
}

pub fn pathfinding_dijkstra(case: &BenchMaze) -> impl FnMut() -> usize {
    let (grid, start, goal) = (FlatGrid::new(case), pair(case.start), pair(case.goal));
    move || {
        let found = pathfinding::prelude::dijkstra(&start, |&at| grid.steps(at), |&at| at == goal);
        found.expect(CONNECTED).1 as usize
    }
}

pub fn pathfinding_bidirectional(case: &BenchMaze) -> impl FnMut() -> usize {
    let (grid, start, goal) = (FlatGrid::new(case), pair(case.start), pair(case.goal));
    move || {
        let beside = |&at: &RowCol| grid.neighbours(at);
        let route = pathfinding::prelude::bfs_bidirectional(&start, &goal, beside, beside);
        route.expect(CONNECTED).len() - 1
    }
}

/// `grid_pathfinding`'s jump point search. What it works out in advance is not timed.
pub fn jump_points(case: &BenchMaze) -> impl FnMut() -> usize {
    let point = |cell: Cell| Point::new(cell.col.into(), cell.row.into());
    let size = case.level.maze.size();
    let mut grid = PathingGrid::new(size.cols.into(), size.rows.into(), false);
    grid.allow_diagonal_move = false;
    for cell in size.cells().filter(|&cell| case.level.maze.blocks(cell)) {
        grid.set_point(point(cell), true);
    }
    grid.initialize();
    grid.generate_components();
    move || {
        let route = grid.get_path_single_goal(point(case.start), point(case.goal), false);
        route.expect(CONNECTED).len() - 1
    }
}
