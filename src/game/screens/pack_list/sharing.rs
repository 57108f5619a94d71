//! Shares a pack as a ZIP or as a link, and warns of what its receiver will miss.

use std::sync::Arc;

use crate::files::{PackArchive, save_to_downloads};
use crate::game::kit::prelude::*;
use crate::library::{
    PackError,
    pack::{PackBundle, SpeakerNotes, bundle},
    pack_edit, zip_name,
};
use crate::words::{all_of, series};

/// How many of the files that are left out are named.
const MAX_NAMES_SHOWN: usize = 4;

/// Packs the files into an archive, and tells the user what is left out or wrong.
fn build_archive(pack: &Pack, kit: &mut KitServices) -> Result<Arc<PackArchive>, PackError> {
    let bundled = || bundle(&pack.root_folder(), SpeakerNotes::Removed);
    let mut first = bundled()?;
    // Bundling comes first, so that a pack that cannot be sent is not given an id.
    if pack_edit::give_an_id(pack)? {
        first = bundled()?;
    }
    let PackBundle { archive, mut levels, left_out, lacks_notes, warnings } = first;
    for warning in warnings {
        kit.notices.warn(warning.headline());
    }
    if lacks_notes {
        kit.notices.warn(t!("packs-left-out-notes"));
    }
    if !left_out.is_empty() {
        let names =
            left_out.iter().take(MAX_NAMES_SHOWN).map(|it| Location::Disk(it.clone()).file_name());
        kit.notices.warn(match left_out.len().saturating_sub(MAX_NAMES_SHOWN) {
            0 => t!("packs-left-out", files = all_of(names)),
            more => t!("packs-left-out-and-more", files = series(names), more = more),
        });
    }
    levels.retain(|(_, level)| level.header.mode.has_par());
    kit.commands.spawn(SharedPackCheck { waiting: levels, proving: None });
    Ok(archive)
}

pub(super) fn save_zip(pack: &Pack, kit: &mut KitServices) -> Result<(), PackError> {
    let (archive, title) = (build_archive(pack, kit)?, pack.root_folder().title());
    let news = save_to_downloads(&zip_name(&title), &archive.to_zip()?, &kit.folders.downloads)?;
    kit.notices.say(t!("packs-zip-saved", files = archive.files().count(), news = news));
    Ok(())
}

pub(super) fn copy_link(pack: &Pack, kit: &mut KitServices) {
    match build_archive(pack, kit) {
        Ok(archive) => kit.share(&SharedContent::Pack(archive)),
        Err(why) => kit.notices.warn(t!("packs-not-copied", why = why)),
    }
}

/// The levels of a pack that was just shared, which the solver checks afterwards, one at a time.
#[derive(Component)]
pub(super) struct SharedPackCheck {
    waiting: Vec<(Location, Level)>,
    proving: Option<(String, SolverJob)>,
}

pub(super) fn warn_of_unwinnable_levels(
    packs: Query<(Entity, &mut SharedPackCheck)>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for (entity, mut sent) in packs {
        if let Some((name, proof)) = &mut sent.proving {
            proof.advance();
            let Some(verdict) = proof.verdict() else { continue };
            if *verdict == SolverVerdict::Unwinnable {
                notices.warn(t!("packs-unwinnable", name = name));
            }
        }
        let next = sent.waiting.pop();
        sent.proving = next
            .map(|(file, level)| (level_name(&level, Some(&file)), SolverJob::from_level(&level)));
        if sent.proving.is_none() {
            commands.entity(entity).despawn();
        }
    }
}
