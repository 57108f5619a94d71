//! A file's `par` may be older than its maze, so the solver checks each card's in turn.

use super::Levels;
use crate::game::kit::{
    jobs::{Proof, SMALL_AREA},
    stack::Top,
    storage::{Pack, Par},
};

pub(super) fn prove(levels: Top<&mut Levels>) {
    let levels = levels.into_inner().into_inner();
    let shown = levels.shown();
    let Some(Pack { entries, .. }) = levels.packs.get_mut(levels.pack) else { return };
    if let Some((index, proof)) = &mut levels.proof {
        proof.advance();
        let (Some(verdict), entry) = (proof.verdict(), &mut entries[*index]) else { return };
        entry.proven = entry.level().ok().map(|level| Par::of(level, Some(verdict)));
    }
    levels.proof = shown.into_iter().find_map(|index| {
        let level = entries[index].level().ok().filter(|_| entries[index].proven.is_none())?;
        let is_worth_it = level.header.mode.has_par() && level.maze.size().area() <= SMALL_AREA;
        is_worth_it.then(|| (index, Proof::of(level)))
    });
}
