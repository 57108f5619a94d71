//! The one palette that every frame of a GIF shares, so that nothing flickers.

use std::cmp::Reverse;

use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

type RgbBytes = [u8; 3];

/// The index that leaves a pixel as the frame before had it. No colour has it.
pub(super) const UNCHANGED: u8 = u8::MAX;

pub(super) struct GifPalette {
    chosen: Vec<RgbBytes>,
    /// A cache, since most pixels have one of a few colours.
    nearest: FxHashMap<RgbBytes, u8>,
}

impl GifPalette {
    /// Takes the 32 commonest colours. The other places go first to colours unlike any chosen so far.
    pub(crate) fn from_frames(frames: &[Pixmap]) -> Self {
        let mut counts = FxHashMap::<RgbBytes, usize>::default();
        for colour in frames.iter().flat_map(colours) {
            *counts.entry(colour).or_default() += 1;
        }
        let mut by_count: Vec<_> = counts.into_iter().collect();
        by_count.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
        let mut chosen: Vec<RgbBytes> =
            by_count.iter().take(32).map(|&(colour, _)| colour).collect();
        for apart in [48, 24, 12] {
            for &(colour, _) in &by_count {
                let is_new = || chosen.iter().all(|&other| distance(colour, other) > apart * apart);
                if chosen.len() < usize::from(UNCHANGED) && is_new() {
                    chosen.push(colour);
                }
            }
        }
        Self { chosen, nearest: FxHashMap::default() }
    }

    /// Red, green and blue for each of the 256 indices.
    pub(crate) fn table(&self) -> Vec<u8> {
        let mut table = self.chosen.concat();
        table.resize(3 * 256, 0);
        table
    }

    /// The index of the nearest colour to each pixel.
    pub(crate) fn indices(&mut self, frame: &Pixmap) -> Vec<u8> {
        let search = |&colour: &RgbBytes| {
            let distances = self.chosen.iter().map(|&other| distance(colour, other));
            distances.zip(0..UNCHANGED).min().map_or(0, |(_, index)| index)
        };
        colours(frame).map(|it| *self.nearest.entry(it).or_insert_with_key(search)).collect()
    }
}

fn colours(frame: &Pixmap) -> impl Iterator<Item = RgbBytes> {
    frame.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
}

/// The square of the distance between two colours.
fn distance(a: RgbBytes, b: RgbBytes) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
