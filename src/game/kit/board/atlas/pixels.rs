//! Draws one picture as the pixels of its slot.

use std::{ops::Range, sync::Arc};

use crate::game::prelude::*;
use crate::pausable::pause;
use crate::theme::VectorImage;

/// A slot's side in pixels: about the largest cell on a 4K screen.
pub(super) const SLOT: usize = 256;
/// Down to 16 pixels a slot, where the margin is one pixel.
pub(super) const LEVELS: usize = 5;
/// The level that is quick to draw, and good enough for a moment.
pub(super) const DRAFT_LEVEL: usize = 2;
/// Clear pixels around each drawing, so that filtering never reaches its neighbour.
/// `board.wgsl` has its share of a slot too.
pub(super) const MARGIN: usize = 16;

/// A whole slot at one mipmap level.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SlotPixels {
    pub slot: usize,
    /// Its side is `SLOT >> level`.
    pub level: usize,
    pub rgba: Arc<Vec<u8>>,
}

/// Draws a skin's own picture of this art, or else the game's.
pub(super) async fn draw(
    slot: usize,
    art: Art,
    own: Option<&VectorImage>,
    levels: Range<usize>,
) -> Vec<SlotPixels> {
    let usual = if own.is_none() { art.default_image() } else { None };
    let mut drawn = Vec::new();
    for level in levels {
        pause().await;
        drawn.push(SlotPixels {
            slot,
            level,
            rgba: paint(art, own.or(usual.as_ref()), level).into(),
        });
    }
    drawn
}

fn paint(art: Art, vector: Option<&VectorImage>, level: usize) -> Vec<u8> {
    let (side, margin) = (SLOT >> level, MARGIN >> level);
    let (inner, mut slot) = (side - 2 * margin, vec![0; 4 * side * side]);
    let Some(mut pixels) = vector.map(|vector| vector.render_rgba(inner as u32)) else {
        return slot;
    };
    // Filtering blends in the colour of clear pixels, which must not darken a white drawing.
    if art.is_white() {
        pixels.chunks_exact_mut(4).for_each(|pixel| pixel[..3].fill(255));
    }
    // A tile's edges run on into its margin, so that filtering leaves no seam.
    let bleed = if matches!(art, Art::Decor(decor) if decor.is_tile()) { margin } else { 0 };
    let (rows, pixels) = (slot.as_chunks_mut::<4>().0, pixels.as_chunks::<4>().0);
    for y in margin - bleed..side - margin + bleed {
        let from = &pixels[y.saturating_sub(margin).min(inner - 1) * inner..][..inner];
        let to = &mut rows[y * side..][..side];
        to[margin..][..inner].copy_from_slice(from);
        to[margin - bleed..margin].fill(from[0]);
        to[margin + inner..][..bleed].fill(from[inner - 1]);
    }
    slot
}
