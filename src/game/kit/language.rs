//! Keeps the language true to the settings, and to a translator's files.

use bevy::prelude::*;

use super::FramePhase;
use super::notice::Notices;
use super::storage::AsResource;
use crate::files::FileWatcher;
use crate::library::{GameFolders, LanguageChoice, SaveFile};
use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Languages>().add_systems(Update, follow.in_set(FramePhase::Open));
}

#[derive(Resource, Default)]
pub(crate) struct Languages {
    /// By `--lang` or a link. It overrules the setting until that is changed.
    pub given: Option<LanguageChoice>,
    /// The system's or the browser's.
    pub system: Option<Language>,
    /// What is spoken now, and word of a change to its files.
    spoken: Option<(LanguageChoice, FileWatcher)>,
}

impl Languages {
    /// `preferred` is the system's tags, in order.
    pub(crate) fn new(
        given: Option<LanguageChoice>,
        preferred: impl Iterator<Item = String>,
        folders: &GameFolders,
    ) -> Self {
        let preferred: Vec<_> = preferred.filter_map(|tag| tag.parse().ok()).collect();
        Self { given, system: Some(folders.language_for(&preferred)), spoken: None }
    }

    /// What the user has asked for, if anything.
    pub(crate) fn chosen(&self, save: &SaveFile) -> Option<LanguageChoice> {
        self.given.clone().or_else(|| Some(save.language()?.into()))
    }

    /// For when a page has downloaded its files.
    #[cfg(target_family = "wasm")]
    pub(crate) fn read_again(&mut self) {
        self.spoken = None;
    }
}

/// It marks [`Languages`] as changed whenever the words change.
pub(crate) fn follow(
    mut languages: ResMut<Languages>,
    (save, folders): (Res<AsResource<SaveFile>>, Res<AsResource<GameFolders>>),
    mut notices: ResMut<Notices>,
) {
    let system = || languages.system.clone().unwrap_or_else(Language::english).into();
    let wanted = languages.chosen(&save).unwrap_or_else(system);
    if languages.spoken.as_ref().is_some_and(|(it, files)| *it == wanted && !files.changed()) {
        return;
    }
    #[cfg(target_family = "wasm")]
    super::web::add_language_files(&wanted, &folders, save.language());
    let folder = wanted.messages(&folders);
    let files =
        FileWatcher::new(folder.iter().filter_map(|it| Some(it.on_disk()?.into())).collect());
    let (translation, mistakes) = wanted.read(&folders);
    translation.make_current();
    mistakes.iter().take(1).for_each(|mistake| notices.warn(mistake.headline()));
    languages.spoken = Some((wanted, files));
}
