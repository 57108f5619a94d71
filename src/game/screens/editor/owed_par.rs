//! Neither saving nor leaving waits for the solver: a file gets its par when that is proven.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Editor, edited_file::checksum, verdict::Verdict};
use crate::{
    files, format,
    game::kit::{jobs::Proof, stack::Active},
    library::Par,
    maze::Level,
};

#[derive(Component)]
pub(crate) struct OwedPar {
    path: PathBuf,
    /// The file's checksum, and its level, as they were saved.
    written: u32,
    level: Level,
    /// The editor that is proving it, for as long as that stays on top at this revision.
    prover: (Entity, u64),
    own_proof: Option<Proof>,
}

impl OwedPar {
    /// For the level that an editor has just saved.
    pub(super) fn of(editor: &Editor, screen: Entity) -> Option<Self> {
        Some(Self {
            path: editor.file.path()?.into(),
            written: editor.file.seen?,
            level: Some(editor.proven_level()).filter(|level| level.header.mode.has_par())?,
            prover: (screen, editor.document.revision()),
            own_proof: None,
        })
    }

    /// What the solver has made of it, once it has finished.
    fn par(&mut self, editors: &Query<(&mut Editor, Has<Active>)>) -> Option<Par> {
        if let Ok((editor, true)) = editors.get(self.prover.0)
            && editor.document.revision() == self.prover.1
        {
            return (editor.verdict() != Verdict::Checking).then(|| editor.par());
        }
        let proof = self.own_proof.get_or_insert_with(|| Proof::of(&self.level));
        proof.advance();
        proof.verdict().map(|verdict| Par::of(&self.level, Some(verdict)))
    }
}

/// A file that has changed since, or cannot be written, stays as it is.
pub(super) fn settle(
    debts: Query<(Entity, &mut OwedPar)>,
    mut editors: Query<(&mut Editor, Has<Active>)>,
    mut commands: Commands,
) {
    for (entity, mut owed) in debts {
        let Some(par) = owed.par(&editors).map(Par::turns) else { continue };
        commands.entity(entity).despawn();
        let was = std::mem::replace(&mut owed.level.header.par, par);
        if was != par
            && checksum(&owed.path) == Some(owed.written)
            && files::write(&owed.path, format::to_text(&owed.level).as_bytes()).is_ok()
        {
            for (mut editor, _) in &mut editors {
                editor.file.follow_own_change(&owed.path, owed.written);
            }
        }
    }
}
