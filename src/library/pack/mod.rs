//! A pack's files: a folder of levels, on a disk, in the binary or in a ZIP, with its manifest and skin.

mod bundle;
mod contents;
mod folder;
mod id;
mod manifest;
mod scan;
#[cfg(test)]
pub(crate) mod tests;
mod texts;

pub(crate) use bundle::{PackBundle, SpeakerNotes, bundle};
pub(crate) use contents::{is_maze_path, is_temporary_name};
pub(crate) use folder::PackFolder;
pub(crate) use id::{CAMPAIGN, EXTRAS, PackId};
pub(crate) use manifest::{Manifest, ManifestValue};
pub(crate) use scan::FolderScan;
pub(crate) use texts::PackTexts;
