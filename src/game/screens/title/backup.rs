//! Exports a backup to the downloads, and finds the latest one there for an import.

use crate::files::{self, save_to_downloads};
use crate::game::kit::prelude::*;
use crate::library::backup::{self, FILE_NAME};

pub(super) fn export(kit: &mut KitServices) {
    let text = backup::export(&mut kit.save, &kit.attempts, &kit.folders);
    match text
        .and_then(|text| Ok(save_to_downloads(FILE_NAME, text.as_bytes(), &kit.folders.downloads)?))
    {
        Ok(news) => kit.notices.say(news),
        Err(why) => kit.notices.warn(t!("title-not-exported", why = why)),
    }
}

/// The path of the latest backup among the downloads, or else where one would be.
pub(super) fn newest_path(folders: &GameFolders) -> String {
    let stem = FILE_NAME.trim_end_matches(".json");
    let mut found = files::list(&folders.downloads);
    found.retain(|path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(stem))
    });
    let newest = found.into_iter().max_by_key(|path| files::modified(path));
    newest.unwrap_or_else(|| folders.downloads.join(FILE_NAME)).display().to_string()
}
