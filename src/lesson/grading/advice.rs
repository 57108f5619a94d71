//! Guesses which bug in a student's program gave a wrong trace, and says how to fix it.

use super::GradingCase;
use crate::maze::edit::SignedCell;
use crate::search::{Algorithm, FrontierKind, TerrainCell, WrongStep, WrongStepReason};

/// Advice for a trace that is right for another search. On a small maze it may fit several, and
/// `looks_like` is only the first, so likelier ones are tried before it.
pub(super) fn wrong_algorithm(
    test: &GradingCase,
    cells: &[SignedCell],
    looks_like: Option<&'static Algorithm>,
) -> Option<String> {
    let (wanted, is_heap) =
        (test.algorithm, |it: &Algorithm| matches!(it.frontier, FrontierKind::Heap(_)));
    if wanted.frontier.uses_cost()
        && test.terrain.has_mud()
        && test.without_mud().follow(wanted, cells).is_ok()
    {
        let advice =
            "It counts steps and ignores cost. The second grid says what each cell costs to enter.";
        return Some(advice.into());
    }
    let mut other_heaps = Algorithm::REFEREED
        .into_iter()
        .filter(|&it| it != wanted && is_heap(it) && is_heap(wanted));
    let found = other_heaps.find(|it| test.follow(it, cells).is_ok()).or(looks_like)?;
    let is_a_walk = cells
        .windows(2)
        .all(|it| it[0].row.abs_diff(it[1].row).saturating_add(it[0].col.abs_diff(it[1].col)) == 1);
    let route = if is_a_walk {
        " If this is the route, print each cell as it is taken instead."
    } else {
        ""
    };
    let fix = frontier_advice(wanted, found);
    Some(format!("The whole trace fits `{}`. {fix}{route}", found.name))
}

/// Advice for the usual bugs. The first arm that matches wins, so their order matters.
pub(super) fn coding_mistake(
    test: &GradingCase,
    cells: &[SignedCell],
    fault: &WrongStep,
) -> Option<&'static str> {
    let fits = |change: fn(SignedCell) -> SignedCell| {
        test.follow(test.algorithm, &cells.iter().copied().map(change).collect::<Vec<_>>()).is_ok()
    };
    let taken = &cells[..fault.step - 1];
    let size = test.terrain.size();
    let (rows, cols) = (i32::from(size.rows), i32::from(size.cols));
    let apart = |from: &SignedCell| {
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
        fault.given == Some(SignedCell { row: test.start.col.into(), col: test.start.row.into() });
    let advice = match fault.reason {
        WrongStepReason::AlreadyTaken { .. } if test.algorithm == Algorithm::DFS => {
            "Print a cell after skipping those already seen, and let it keep its mark when the \
             search backs up."
        }
        WrongStepReason::AlreadyTaken { .. } => {
            "Print a cell after skipping those already seen. A cell comes twice when it is marked \
             on leaving the frontier and not on joining it, or when a heap still holds an old entry."
        }
        _ if fits(|it| SignedCell { row: it.col, col: it.row })
            || fault.step == 1 && is_swapped_start =>
        {
            "Row and column are swapped. Both the input and the trace put the row first."
        }
        _ if fits(|it| SignedCell {
            row: it.row.saturating_sub(1),
            col: it.col.saturating_sub(1),
        }) =>
        {
            "These cells are counted from 1. Count rows and columns from 0."
        }
        _ if fault.step == 1 => {
            "Print the start first, and before it no other line of two numbers."
        }
        WrongStepReason::Outside => {
            "Test that a neighbour is inside the maze. In Python an index of -1 wraps round to \
             the far edge."
        }
        WrongStepReason::OutOfTurn if test.algorithm == Algorithm::ASTAR => {
            "A* must give a waiting cell a new parent and a new priority when it finds a cheaper \
             way to it, and its estimate is the Manhattan distance to the nearest hostage."
        }
        WrongStepReason::Unreached | WrongStepReason::OutOfTurn if is_across_an_edge => {
            "It may have wrapped round the edge of the maze. Test that a neighbour is inside."
        }
        WrongStepReason::Unreached if is_from_taken(1, 1) => {
            "A step goes to four neighbours, never diagonally."
        }
        WrongStepReason::Wall => {
            "Skip a neighbour that is 1 in the grid, and read the grid as [row][col]."
        }
        WrongStepReason::OutOfTurn
            if fault.legal.iter().all(|&cell| test.terrain.get(cell) == TerrainCell::Goal) =>
        {
            "It passed the hostage over. A 2 in the grid is open, as a 0 is."
        }
        WrongStepReason::EndsEarly => "Go on until a hostage is found, or the frontier is empty.",
        WrongStepReason::OutOfTurn | WrongStepReason::Unreached => return None,
    };
    Some(advice)
}

fn frontier_advice(wanted: &Algorithm, found: &Algorithm) -> String {
    use FrontierKind::{Heap, Path, Queue, Stack};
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
