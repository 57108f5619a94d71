//! Packs: folders of levels, on a disk, in the binary or in a ZIP, with their manifests and skins.

mod bundle;
mod contents;
pub(crate) mod edit;
mod folder;
mod id;
mod listed;
mod manifest;
mod next_level;
mod offer;
mod scan;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use bundle::{PackBundle, SpeakerNotes, bundle};
pub(crate) use contents::{is_maze_path, is_temporary_name};
pub(crate) use folder::PackFolder;
pub(crate) use id::{CAMPAIGN, EXTRAS, PackId};
pub(crate) use listed::{LevelEntry, Pack};
pub(super) use listed::{ids_of, is_world};
pub(crate) use manifest::{Manifest, ManifestValue};
pub(crate) use offer::{PackMatch, PackOffer, zip_name};
pub(crate) use scan::FolderScan;
