//! Writes the par into a saved file once it is proven, so that saving never waits for the solver.

use std::path::PathBuf;

use super::{Editor, edited_file::checksum, verdict::EditorVerdict};
use crate::{files, format, game::kit::prelude::*};

/// A file that was saved before its par was known. As its own entity, it outlives the editor.
#[derive(Component)]
pub(crate) struct PendingPar {
    path: PathBuf,
    /// The file's checksum, and its level, as they were saved.
    written: u32,
    level: Level,
    /// An editor and a revision. While that editor is on top and unchanged, its proof is used.
    prover: (Entity, u64),
    own_proof: Option<SolverJob>,
}

impl PendingPar {
    pub(super) fn new(editor: &Editor, screen: Entity) -> Option<Self> {
        Some(Self {
            path: editor.file.path()?.into(),
            written: editor.file.seen?,
            level: Some(editor.proven_level()).filter(|level| level.header.mode.has_par())?,
            prover: (screen, editor.document.revision()),
            own_proof: None,
        })
    }

    /// The par, once the solver has finished.
    fn par(&mut self, editors: &Query<(&mut Editor, Has<IsTopScreen>)>) -> Option<KnownPar> {
        if let Ok((editor, true)) = editors.get(self.prover.0)
            && editor.document.revision() == self.prover.1
        {
            return (editor.verdict() != EditorVerdict::Checking).then(|| editor.par());
        }
        let proof = self.own_proof.get_or_insert_with(|| SolverJob::from_level(&self.level));
        proof.advance();
        proof.verdict().map(|verdict| KnownPar::from_verdict(&self.level, Some(verdict)))
    }
}

/// A file that has changed since, or cannot be written, stays as it is.
pub(super) fn write_when_proven(
    pending_pars: Query<(Entity, &mut PendingPar)>,
    mut editors: Query<(&mut Editor, Has<IsTopScreen>)>,
    mut commands: Commands,
) {
    for (entity, mut pending) in pending_pars {
        let Some(par) = pending.par(&editors).map(KnownPar::turns) else { continue };
        commands.entity(entity).despawn();
        let was = std::mem::replace(&mut pending.level.header.par, par);
        if was != par
            && checksum(&pending.path) == Some(pending.written)
            && files::write(
                &pending.path,
                format::to_text_for_file(&pending.level, &pending.path).as_bytes(),
            )
            .is_ok()
        {
            for (mut editor, _) in &mut editors {
                editor.file.accept_own_change(&pending.path, pending.written);
            }
        }
    }
}
