//! How much a pack may hold. It comes from someone else, and is unpacked into memory.

pub(super) const MAX_PACK_FILES: usize = 2_000;
/// Of all its files together, once they are unpacked.
pub(crate) const MAX_PACK_BYTES: u64 = 1 << 26;
/// Of all its pictures together, since listing its levels decodes each of them.
pub(super) const MAX_PACK_PIXELS: u64 = 1 << 26;
/// In folders. This is far deeper than the game looks for levels.
pub(crate) const MAX_PACK_DEPTH: usize = 16;
