//! Guesses which bug in a student's program gave a wrong trace, and says how to fix it.

use super::GradingCase;
use crate::maze::{Cell, Size, edit::SignedCell};
use crate::search::{Algorithm, FrontierKind, ListedNode, Nouns, WrongStep, WrongStepReason};

/// Advice for a trace that is right for another search. On a small maze it may fit several, and
/// `looks_like` is only the first, so likelier ones are tried before it.
pub(super) fn wrong_algorithm(
    test: &GradingCase,
    nodes: &[ListedNode],
    looks_like: Option<&'static Algorithm>,
) -> Option<String> {
    let (wanted, is_heap) =
        (test.algorithm, |it: &Algorithm| matches!(it.frontier, FrontierKind::Heap(_)));
    if wanted.frontier.uses_cost()
        && test.space.is_weighted()
        && test.without_costs().follow(wanted, nodes).is_ok()
    {
        let place = match test.space.graph() {
            Some(_) => "The third word of each edge's line is its weight.",
            None => "The second grid says what each cell costs to enter.",
        };
        return Some(format!("It counts steps and ignores cost. {place}"));
    }
    let mut other_heaps = Algorithm::REFEREED
        .into_iter()
        .filter(|&it| it != wanted && is_heap(it) && is_heap(wanted));
    let found = other_heaps.find(|it| test.follow(it, nodes).is_ok()).or(looks_like)?;
    let is_a_step = |pair: &[ListedNode]| {
        pair[0]
            .node()
            .zip(pair[1].node())
            .is_some_and(|(from, to)| test.space.step_cost(from, to).is_some())
    };
    let route = if nodes.windows(2).all(is_a_step) {
        " If this is the route, print each cell as it is taken instead."
    } else {
        ""
    };
    let nouns = test.space.nouns();
    let (fix, route) = (frontier_advice(wanted, found, nouns), nouns.reword(route));
    Some(format!("The whole trace fits `{}`. {fix}{route}", found.name))
}

/// Advice for the usual bugs.
pub(super) fn coding_mistake(
    test: &GradingCase,
    nodes: &[ListedNode],
    fault: &WrongStep,
) -> Option<String> {
    let space = &test.space;
    let advice = match fault.reason {
        WrongStepReason::AlreadyTaken { .. } if test.algorithm == Algorithm::DFS => {
            "Print a cell after skipping those already seen, and let it keep its mark when the \
             search backs up."
        }
        WrongStepReason::AlreadyTaken { .. } => {
            "Print a cell after skipping those already seen. A cell comes twice when it is marked \
             on leaving the frontier and not on joining it, or when a heap still holds an old entry."
        }
        _ if let Some((terrain, start)) = space.terrain().zip(space.cell(space.start())) => {
            maze_mistake(test, (terrain.size(), start), nodes, fault)?
        }
        _ if fault.step == 1 => {
            "Print the start first, and before it no other line that is a node's name."
        }
        WrongStepReason::OutOfTurn if test.algorithm.frontier.uses_cost() => {
            "Check that a waiting node gets a new parent and a new priority when a cheaper way to it turns up."
        }
        WrongStepReason::Unreached => {
            "Each line of the input is an edge from its first node to its second, and not back."
        }
        WrongStepReason::EndsEarly => "Go on until the goal is found, or the frontier is empty.",
        _ => return None,
    };
    Some(space.nouns().reword(advice))
}

/// Bugs with rows and columns. The first arm that matches wins, so their order matters.
fn maze_mistake(
    test: &GradingCase,
    (size, start): (Size, Cell),
    nodes: &[ListedNode],
    fault: &WrongStep,
) -> Option<&'static str> {
    let space = &test.space;
    let cells: Vec<_> = nodes.iter().filter_map(|it| it.coords(space)).collect();
    let fits = |change: fn(SignedCell) -> SignedCell| {
        let changed = cells.iter().map(|&it| ListedNode::from_cell(space, change(it)));
        test.follow(test.algorithm, &changed.collect::<Vec<_>>()).is_ok()
    };
    let (taken, given) = (&cells[..fault.step - 1], fault.given.and_then(|it| it.coords(space)));
    let (rows, cols) = (i32::from(size.rows), i32::from(size.cols));
    let apart =
        |from: &SignedCell| given.map(|to| (to.row.abs_diff(from.row), to.col.abs_diff(from.col)));
    let is_from_taken = |down: i32, across: i32| {
        taken.iter().any(|from| apart(from) == Some((down as u32, across as u32)))
    };
    // In a flat array, the cell after a row's last is the next row's first.
    let is_across_an_edge = [(0, cols - 1), (1, cols - 1), (rows - 1, 0)]
        .into_iter()
        .any(|(down, across)| down.max(across) > 1 && is_from_taken(down, across));
    let is_swapped_start =
        given == Some(SignedCell { row: start.col.into(), col: start.row.into() });
    let advice = match fault.reason {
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
        WrongStepReason::OutOfTurn if fault.legal.iter().all(|&node| space.is_goal(node)) => {
            "It passed the hostage over. A 2 in the grid is open, as a 0 is."
        }
        WrongStepReason::EndsEarly => "Go on until a hostage is found, or the frontier is empty.",
        _ => return None,
    };
    Some(advice)
}

fn frontier_advice(wanted: &Algorithm, found: &Algorithm, nouns: Nouns) -> String {
    use FrontierKind::{Heap, Path, Queue, Stack};
    match (wanted.frontier, found.frontier) {
        (Queue, Stack | Path) => {
            nouns.reword("This is a stack, not a queue: take the oldest cell, not the newest.")
        }
        (Stack | Path, Queue) => {
            nouns.reword("This is a queue, not a stack: take the newest cell, not the oldest.")
        }
        (Path, Stack) => nouns.reword(
            "It marks all of a cell's neighbours as it pushes them. DFS marks a cell only as it \
             enters it.",
        ),
        (Stack, Path) => {
            nouns.reword("It marks a cell as it takes it. Mark every neighbour as it is pushed.")
        }
        (Heap(wanted), Heap(found)) => {
            format!("It orders by {}, not by {}.", found.name(), wanted.name())
        }
        (Heap(wanted), _) => format!("Take the {} of least {}.", nouns.node, wanted.name()),
        (wanted, _) => format!("It needs a plain {}, with no priority.", wanted.name()),
    }
}
