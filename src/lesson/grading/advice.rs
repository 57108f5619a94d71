//! The slip in a program that most likely lies behind a wrong trace.

use super::Test;
use crate::{
    maze::edit::Coords,
    search::{Algorithm, Fault, Frontier, Ground, Reason},
};

pub(super) fn on(
    test: &Test,
    cells: &[Coords],
    fault: &Fault,
    looks_like: Option<&'static Algorithm>,
) -> Option<String> {
    another_search(test, cells, looks_like).or_else(|| slip(test, cells, fault).map(String::from))
}

/// On a small maze a trace may fit several searches, and the first of them need not be the likeliest.
fn another_search(
    test: &Test,
    cells: &[Coords],
    looks_like: Option<&'static Algorithm>,
) -> Option<String> {
    let (wanted, is_heap) =
        (test.algorithm, |it: &Algorithm| matches!(it.frontier, Frontier::Heap(_)));
    if wanted.frontier.heeds_cost()
        && test.terrain.has_mud()
        && test.drained().follow(wanted, cells.iter().copied()).is_ok()
    {
        return Some(
            "It counts steps and ignores cost. The second grid says what each cell costs to enter."
                .into(),
        );
    }
    let mut kin = Algorithm::REFEREED
        .into_iter()
        .filter(|&it| it != wanted && is_heap(it) && is_heap(wanted));
    let found = kin.find(|it| test.follow(it, cells.iter().copied()).is_ok()).or(looks_like)?;
    let is_a_walk = cells
        .windows(2)
        .all(|it| it[0].row.abs_diff(it[1].row).saturating_add(it[0].col.abs_diff(it[1].col)) == 1);
    let route = if is_a_walk {
        " If this is the route, print each cell as it is taken instead."
    } else {
        ""
    };
    Some(format!("The whole trace fits `{}`. {}{route}", found.name, instead(wanted, found)))
}

fn slip(test: &Test, cells: &[Coords], fault: &Fault) -> Option<&'static str> {
    let fits = |change: fn(Coords) -> Coords| {
        test.follow(test.algorithm, cells.iter().copied().map(change)).is_ok()
    };
    let taken = &cells[..fault.step - 1];
    let size = test.terrain.size();
    let (rows, cols) = (i32::from(size.rows), i32::from(size.cols));
    let apart = |from: &Coords| {
        fault.given.map(|to| (to.row.abs_diff(from.row), to.col.abs_diff(from.col)))
    };
    let is_from_taken = |down: i32, across: i32| {
        taken.iter().any(|from| apart(from) == Some((down as u32, across as u32)))
    };
    // In a flat array, the cell after a row's last is the next row's first.
    let is_across_an_edge = [(0, cols - 1), (1, cols - 1), (rows - 1, 0)]
        .into_iter()
        .any(|(down, across)| down.max(across) > 1 && is_from_taken(down, across));
    let is_swapped_start =
        fault.given == Some(Coords { row: test.start.col.into(), col: test.start.row.into() });
    let advice = match fault.reason {
        Reason::Again { .. } if test.algorithm == Algorithm::DFS => {
            "Print a cell after skipping those already seen, and let it keep its mark when the \
             search backs up."
        }
        Reason::Again { .. } => {
            "Print a cell after skipping those already seen. A cell comes twice when it is marked \
             on leaving the frontier and not on joining it, or when a heap still holds an old entry."
        }
        _ if fits(|it| Coords { row: it.col, col: it.row })
            || fault.step == 1 && is_swapped_start =>
        {
            "Row and column are swapped. Both the input and the trace put the row first."
        }
        _ if fits(|it| Coords { row: it.row.saturating_sub(1), col: it.col.saturating_sub(1) }) => {
            "These cells are counted from 1. Count rows and columns from 0."
        }
        _ if fault.step == 1 => {
            "Print the start first, and before it no other line of two numbers."
        }
        Reason::Outside => {
            "Test that a neighbour is inside the maze. In Python an index of -1 wraps round to \
             the far edge."
        }
        Reason::OutOfTurn if test.algorithm == Algorithm::ASTAR => {
            "A* must give a waiting cell a new parent and a new priority when it finds a cheaper \
             way to it, and its estimate is the Manhattan distance to the nearest hostage."
        }
        Reason::Unreached | Reason::OutOfTurn if is_across_an_edge => {
            "It may have wrapped round the edge of the maze. Test that a neighbour is inside."
        }
        Reason::Unreached if is_from_taken(1, 1) => {
            "A step goes to four neighbours, never diagonally."
        }
        Reason::Wall => "Skip a neighbour that is 1 in the grid, and read the grid as [row][col].",
        Reason::OutOfTurn
            if fault.legal.iter().all(|&cell| test.terrain.get(cell) == Ground::Goal) =>
        {
            "It passed the hostage over. A 2 in the grid is open, as a 0 is."
        }
        Reason::EndsEarly => "Go on until a hostage is found, or the frontier is empty.",
        Reason::OutOfTurn | Reason::Unreached => return None,
    };
    Some(advice)
}

fn instead(wanted: &Algorithm, found: &Algorithm) -> String {
    use Frontier::{Heap, Path, Queue, Stack};
    match (wanted.frontier, found.frontier) {
        (Queue, Stack | Path) => {
            "This is a stack, not a queue: take the oldest cell, not the newest.".into()
        }
        (Stack | Path, Queue) => {
            "This is a queue, not a stack: take the newest cell, not the oldest.".into()
        }
        (Path, Stack) => {
            "It marks all of a cell's neighbours as it pushes them. DFS marks a cell only as it \
             enters it."
                .into()
        }
        (Stack, Path) => {
            "It marks a cell as it takes it. Mark every neighbour as it is pushed.".into()
        }
        (Heap(wanted), Heap(found)) => {
            format!("It orders by {}, not by {}.", found.name(), wanted.name())
        }
        (Heap(wanted), _) => format!("Take the cell of least {}.", wanted.name()),
        (wanted, _) => format!("It needs a plain {}, with no priority.", wanted.name()),
    }
}
