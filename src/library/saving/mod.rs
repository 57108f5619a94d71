//! Where an edited level stands against its file, and what may happen next.
//!
//! This decides; the editor reads and writes. `Exit` is wherever the user is trying to go.

use std::{mem, path::PathBuf};

/// A level's place in its history, as `LevelDocument::version` gives it.
type DocumentVersion = u64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditorSaveState<Exit> {
    /// The level is the one that was last read or written.
    Clean { saved: DocumentVersion },
    Changed {
        saved: DocumentVersion,
        now: DocumentVersion,
        drafted: bool,
        /// What an undo to the saved level comes back to.
        on_undo: OnUndo,
    },
    /// Recovered work is undone, which is only a look at the file: its draft stays.
    LookingBack { saved: DocumentVersion },
    /// The user has a question to answer, and leaves if that makes the work safe.
    Asking { question: SaveQuestion, then: Option<Exit>, behind: Box<Self> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnUndo {
    Clean,
    LookingBack,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SaveQuestion {
    /// For a file's name, with what is typed so far.
    Name(String),
    /// This file holds something that the editor has not seen.
    Overwrite(PathBuf),
    SaveOrDiscard,
}

/// What should become of the draft, the copy of unsaved work that outlives a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DraftAction {
    Write,
    Keep,
    Remove,
}

impl<Exit: Copy> EditorSaveState<Exit> {
    pub(crate) fn is_dirty(&self) -> bool {
        matches!(self.unasked(), Self::Changed { .. })
    }

    pub(crate) fn question(&self) -> Option<&SaveQuestion> {
        if let Self::Asking { question, .. } = self { Some(question) } else { None }
    }

    pub(crate) fn draft_action(&self) -> DraftAction {
        match self {
            Self::Clean { .. } => DraftAction::Remove,
            Self::Changed { drafted: false, .. } => DraftAction::Write,
            Self::Changed { drafted: true, .. } | Self::LookingBack { .. } => DraftAction::Keep,
            Self::Asking { behind, .. } => behind.draft_action(),
        }
    }

    /// The level is now at this version, by an edit, an undo or no change at all.
    pub(crate) fn note_version(&mut self, now: DocumentVersion) {
        let (saved, drafted, on_undo) = match self {
            Self::Asking { behind, .. } => return behind.note_version(now),
            Self::Clean { saved } => (*saved, false, OnUndo::Clean),
            Self::LookingBack { saved } => (*saved, false, OnUndo::LookingBack),
            Self::Changed { saved, now: before, drafted, on_undo } => {
                (*saved, *drafted && *before == now, *on_undo)
            }
        };
        *self = match on_undo {
            _ if saved != now => Self::Changed { saved, now, drafted, on_undo },
            OnUndo::Clean => Self::Clean { saved },
            OnUndo::LookingBack => Self::LookingBack { saved },
        };
    }

    /// A draft's level is now on the screen, at this version.
    pub(crate) fn note_recovered(&mut self, now: DocumentVersion) {
        self.note_version(now);
        match self.unasked_mut() {
            Self::Changed { drafted, on_undo, .. } => {
                (*drafted, *on_undo) = (true, OnUndo::LookingBack);
            }
            state => *state = Self::LookingBack { saved: now },
        }
    }

    /// The draft has been written, or tried: a disk that is full is not tried again in every frame.
    pub(crate) fn note_draft_written(&mut self) {
        if let Self::Changed { drafted, .. } = self.unasked_mut() {
            *drafted = true;
        }
    }

    /// The file has been read again, and its level is at `now`.
    pub(crate) fn note_loaded(&mut self, now: DocumentVersion) {
        let state = self.unasked_mut();
        *state = match state {
            Self::Changed { on_undo: OnUndo::LookingBack, .. } | Self::LookingBack { .. } => {
                Self::LookingBack { saved: now }
            }
            _ => Self::Clean { saved: now },
        };
    }

    /// One question leads to the next, on the way to the same exit.
    pub(crate) fn ask(&mut self, question: SaveQuestion) {
        self.ask_on_the_way(question, self.exit());
    }

    /// Closes any question, and gives up leaving. The work stays as it was.
    pub(crate) fn cancel(&mut self) {
        *self = self.take_unasked();
    }

    /// With unsaved work, asks first.
    pub(crate) fn may_leave(&mut self, exit: Exit) -> bool {
        self.cancel();
        if self.is_dirty() {
            self.ask_on_the_way(SaveQuestion::SaveOrDiscard, Some(exit));
        }
        !self.is_dirty()
    }

    /// The level at `now` is in the file. Returns the exit to take.
    #[must_use]
    pub(crate) fn note_saved(&mut self, now: DocumentVersion) -> Option<Exit> {
        mem::replace(self, Self::Clean { saved: now }).exit()
    }

    /// Where the user is going once their work is safe, or given up.
    pub(crate) fn exit(&self) -> Option<Exit> {
        if let Self::Asking { then, .. } = self { *then } else { None }
    }

    fn ask_on_the_way(&mut self, question: SaveQuestion, then: Option<Exit>) {
        *self = Self::Asking { question, then, behind: Box::new(self.take_unasked()) };
    }

    fn unasked(&self) -> &Self {
        if let Self::Asking { behind, .. } = self { behind } else { self }
    }

    fn unasked_mut(&mut self) -> &mut Self {
        if let Self::Asking { behind, .. } = self { behind } else { self }
    }

    fn take_unasked(&mut self) -> Self {
        mem::replace(self.unasked_mut(), Self::Clean { saved: 0 })
    }
}

#[cfg(test)]
mod tests;
