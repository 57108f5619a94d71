//! What a skin's first frame needs, drawn before the skin is shown.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::pixels::{self, DRAFT_LEVEL, LEVELS, SlotPixels};
use super::slot_of;
use crate::game::prelude::*;
use crate::pausable;
use crate::theme::Skin;

/// Pictures by their slot, and by the fingerprint of their skin unless they are the game's own.
#[derive(Default)]
pub(crate) struct PreparedSkins(FxHashMap<(Option<u64>, usize), Vec<SlotPixels>>);

impl PreparedSkins {
    /// Also draws the game's own pictures that it replaces, for when it is left.
    pub(crate) async fn add(&mut self, skin: &Skin) {
        for art in skin.art().map(|own| own.0).collect::<Vec<_>>() {
            for skin in [Some(skin), None] {
                if let Entry::Vacant(entry) = self.0.entry(key(skin, art)) {
                    entry.insert(draw(skin, art).await);
                }
            }
        }
    }

    /// A sprite at every level, or a draft of decor. It is drawn now if it was not prepared.
    pub(super) fn first_pixels(&self, skin: Option<&Skin>, art: Art) -> Vec<SlotPixels> {
        self.0.get(&key(skin, art)).cloned().unwrap_or_else(|| pausable::finish(draw(skin, art)))
    }
}

fn key(skin: Option<&Skin>, art: Art) -> (Option<u64>, usize) {
    (skin.filter(|skin| skin.picture(art).is_some()).map(|skin| skin.fingerprint), slot_of(art))
}

async fn draw(skin: Option<&Skin>, art: Art) -> Vec<SlotPixels> {
    let levels =
        if matches!(art, Art::Decor(_)) { DRAFT_LEVEL..DRAFT_LEVEL + 1 } else { 0..LEVELS };
    pixels::draw(slot_of(art), art, skin.and_then(|skin| skin.picture(art)), levels).await
}
