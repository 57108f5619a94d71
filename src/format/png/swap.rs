//! Tells light walls on a dark ground from the usual dark ones.

use super::{
    ink::Ink,
    marks::beside,
    pattern::{Pattern, has_rooms},
    plan::Plan,
};
use crate::maze::Cell;

/// In a smaller maze, any shape may pass for a frame.
const LEAST_CELLS: usize = 25;

/// Whether the usual plan is so plainly a maze that the other need not be made.
pub(super) fn is_needless(usual: &Plan) -> bool {
    usual.scale.pattern == Pattern::Even && is_sound(usual)
}

pub(super) fn is_better(swapped: &Plan, usual: &Plan) -> bool {
    let is_even = swapped.scale.pattern == Pattern::Even;
    let is_likelier = || match (is_sound(usual), is_classic(swapped)) {
        // A margin passes for a frame, but walls are no wider than corridors.
        (true, true) => is_even || wall_percent(swapped) < wall_percent(usual),
        (true, false) => false,
        (false, true) => true,
        (false, false) => is_even && usual.scale.pattern > Pattern::Ruled || is_hopeless(usual),
    };
    swapped.scale.doubt.is_none()
        && swapped.ground.size().area() >= LEAST_CELLS
        && swapped.is_framed()
        && is_likelier()
        && swapped.has_route()
}

/// Whether it is a frame of rooms and posts, with the start on no post.
pub(super) fn is_classic(plan: &Plan) -> bool {
    let is_post = |cell: &Cell| cell.row.is_multiple_of(2) && cell.col.is_multiple_of(2);
    plan.is_framed() && has_rooms(&plan.ground, Ink::Wall) && !plan.green.cells.iter().any(is_post)
}

fn is_sound(plan: &Plan) -> bool {
    let (starts, hostages) = plan.ends(false);
    // What is left out as a margin may be a light frame, with the marks in its gaps.
    let has_lost_start = plan.green.cells.is_empty() && plan.inks.values().contains(&Ink::Start);
    !starts.is_empty() && !hostages.is_empty() && !has_lost_start && is_classic(plan)
}

/// Whether it has no route, and is not just a maze that is meant to have none.
fn is_hopeless(plan: &Plan) -> bool {
    let is_walled_in = |&end: &Cell| !beside(end).any(|cell| plan.is_open(cell));
    let (starts, hostages) = plan.ends(false);
    let is_shut = starts.iter().all(is_walled_in)
        || !hostages.is_empty() && hostages.iter().all(is_walled_in);
    (is_shut || !plan.is_framed()) && !plan.has_route()
}

fn wall_percent(plan: &Plan) -> u64 {
    let area = plan.scale.cuts.area();
    100 * area.count(Ink::Wall, &plan.inks) as u64 / area.size().area() as u64
}
