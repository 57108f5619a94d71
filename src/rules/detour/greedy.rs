//! The obvious way to play a Detour, which a board worth playing must defeat.
//!
//! It decides which boards become dailies, so what it finds may never change.

use super::DetourBoard;

/// The steps that come of placing each wall where it helps most, and then moving one wall at a
/// time for as long as that helps.
pub(crate) fn greedy_steps(bare: &DetourBoard) -> Option<u32> {
    let mut detour = bare.clone();
    while let Some(next) = with_best_wall(&detour) {
        detour = next;
    }
    while let Some(better) = with_a_wall_moved(&detour) {
        detour = better;
    }
    detour.steps()
}

/// Adds the wall that helps most. Of equally good cells, it takes the first along the route.
fn with_best_wall(detour: &DetourBoard) -> Option<DetourBoard> {
    let tries = detour.route()?.cells().iter().rev().filter_map(|&cell| {
        let mut next = detour.clone();
        next.place(cell).ok().map(|()| next)
    });
    tries.max_by_key(DetourBoard::steps)
}

fn with_a_wall_moved(detour: &DetourBoard) -> Option<DetourBoard> {
    detour.walls().iter().find_map(|&wall| {
        let mut without = detour.clone();
        without.remove(wall);
        with_best_wall(&without).filter(|moved| moved.steps() > detour.steps())
    })
}
