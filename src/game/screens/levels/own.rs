//! Renaming and deleting the user's own levels.

use std::{io, path::Path};

use bevy::prelude::*;

use super::Command;
use crate::{
    format::{self, edition_of},
    game::kit::{
        Kit,
        keys::key,
        storage::{Entry, LevelKey, Location, Par, disk, real},
        ui::*,
    },
    maze::Level,
};

pub(super) enum Question {
    /// With the level, unless it is broken, and the name as typed so far.
    Rename {
        file: Location,
        level: Option<Box<Level>>,
        name: String,
    },
    Delete {
        file: Location,
        name: String,
    },
}

impl Question {
    pub(super) fn rename(entry: &Entry) -> Self {
        let level = entry.level().ok().cloned().map(Box::new);
        Self::Rename { file: entry.location.clone(), level, name: entry.name() }
    }

    pub(super) fn delete(entry: &Entry) -> Self {
        Self::Delete { file: entry.location.clone(), name: entry.name() }
    }

    pub(super) fn dialog(&self) -> El {
        let cancel = |label| choice(label, Command::Cancel).key(key(KeyCode::Escape));
        match self {
            Self::Rename { name, .. } => {
                let rename = choice("Rename", Command::Confirm).key(key(KeyCode::Enter)).lit(true);
                let field = Field { id: 0, label: "Name", text: name.clone(), is_number: false };
                dialog("Rename").with(text_field(field)).with(answers([cancel("Cancel"), rename]))
            }
            Self::Delete { name, .. } => dialog("Delete this level?")
                .with(text(format!("“{}” will be gone for good.", shorten(name, 80)), 15.0))
                .with(answers([
                    cancel("Keep it").lit(true),
                    choice("Delete it", Command::Confirm),
                ])),
        }
        .width(420.0)
    }

    /// Gives the question back if it must be asked again.
    pub(super) fn carry_out(self, kit: &mut Kit) -> Option<Self> {
        let (done, verb) = match &self {
            Self::Rename { file, level, name } => {
                (rename(file, level.as_deref(), name.trim(), kit), "renamed")
            }
            Self::Delete { file, .. } => (disk::remove_file(file.path()), "deleted"),
        };
        kit.notices.warn(format!("It was not {verb}: {}.", done.err()?));
        Some(self)
    }
}

/// The file keeps its number, and so its place in the pack. A title follows it, and so do its stars.
fn rename(file: &Location, level: Option<&Level>, name: &str, kit: &mut Kit) -> io::Result<()> {
    let (from, stem) = (file.path(), format::file_stem_for(name));
    let stem = stem.ok_or_else(|| io::Error::other("a name needs a letter or a digit"))?;
    let to = from.with_file_name(format!("{}{stem}", number_of(from)));
    let to = to.with_added_extension(from.extension().unwrap_or_default());
    if disk::exists(&to) && real(&to) != real(from) {
        return Err(io::Error::other("another level has that name"));
    }
    let (old_names, bytes) = (kit.folders.names_of(file), disk::read(from)?);
    disk::rename(from, &to)?;
    if let Some((level, (pack, old))) = level.zip(old_names.as_ref()) {
        let (edition, par, mode) = (&edition_of(level), Par::of(level, None), level.header.mode);
        let best =
            kit.save.progress().standing(&LevelKey { pack, ids: old, edition, par, mode }).score();
        if let Some((best, (_, ids))) = best.zip(kit.folders.names_of(&Location::Disk(to.clone())))
        {
            kit.save.record_win(&LevelKey { pack, ids: &ids, edition, par, mode }, best.turns);
        }
    }
    let retitled = str::from_utf8(&bytes).ok().and_then(|text| format::retitled(text, name));
    retitled.map_or(Ok(()), |text| disk::write(&to, text.as_bytes()))
}

/// Such as `02-`.
fn number_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let digits = stem.bytes().take_while(u8::is_ascii_digit).count();
    let is_numbered = digits > 0 && stem[digits..].starts_with(['-', '_', ' ']);
    if is_numbered { stem[..=digits].into() } else { String::new() }
}
