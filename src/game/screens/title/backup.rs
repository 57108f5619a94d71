//! Where a backup goes, and where one is looked for.

use crate::game::kit::{
    Kit,
    storage::{
        Folders,
        backup::{self, NAME},
        disk,
    },
};

pub(super) fn export(kit: &mut Kit) {
    match backup::export(&mut kit.save, &kit.folders).and_then(|text| deliver(&text, &kit.folders))
    {
        Ok(news) => kit.notices.say(news),
        Err(why) => kit.notices.warn(format!("Nothing was exported: {why}.")),
    }
}

#[cfg(not(target_family = "wasm"))]
fn deliver(text: &str, folders: &Folders) -> Result<String, String> {
    match backup::add_file(&folders.downloads.join(NAME), text.as_bytes()) {
        Ok(Some(path)) => Ok(format!("Exported to {}", path.display())),
        Ok(None) => Ok(format!("{} has this very backup already.", folders.downloads.display())),
        Err(error) => Err(error.to_string()),
    }
}

#[cfg(target_family = "wasm")]
#[expect(clippy::unnecessary_wraps, reason = "on a desktop the writing can fail")]
fn deliver(text: &str, _: &Folders) -> Result<String, String> {
    crate::game::kit::web::download(NAME, text);
    Ok(format!("{NAME} is being downloaded."))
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
