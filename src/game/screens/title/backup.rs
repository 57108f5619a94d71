//! Where a backup goes, and where one is looked for.

use crate::game::kit::{
    Kit,
    storage::{
        Folders,
        backup::{self, NAME},
        deliver, disk,
    },
};

pub(super) fn export(kit: &mut Kit) {
    let hand_over =
        |text: String| deliver(NAME, text.as_bytes(), &kit.folders).map_err(|it| it.to_string());
    match backup::export(&mut kit.save, &kit.attempts, &kit.folders).and_then(hand_over) {
        Ok(news) => kit.notices.say(news),
        Err(why) => kit.notices.warn(format!("Nothing was exported: {why}.")),
    }
}

/// The path of the latest backup among the downloads, or else where one would be.
pub(super) fn newest(folders: &Folders) -> String {
    let stem = NAME.trim_end_matches(".json");
    let mut found = disk::list(&folders.downloads);
    found.retain(|path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(stem))
    });
    let newest =
        found.into_iter().max_by_key(|path| path.metadata().and_then(|it| it.modified()).ok());
    newest.unwrap_or_else(|| folders.downloads.join(NAME)).display().to_string()
}
