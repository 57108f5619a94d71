//! Packs: folders of levels, on a disk, in the binary or in a ZIP, with their manifests and skins.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
pub(crate) mod disk;
mod folder;
mod location;
mod manifest;
mod scan;
mod seal;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use folder::Folder;
pub(crate) use location::{Location, name_of};
pub(crate) use manifest::{Manifest, Value};
pub(crate) use scan::Scan;
pub(crate) use seal::{Notes, Sealed, seal};
