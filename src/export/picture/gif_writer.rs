//! Writes a GIF that loops. Each frame stores only the pixels that changed, which keeps the file small.

use gif::{DisposalMethod, Encoder, Repeat};
use resvg::tiny_skia::Pixmap;

use super::gif_palette::{GifPalette, UNCHANGED};

const IN_MEMORY: &str = "writing to memory does not fail";

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    colours: GifPalette,
    width: usize,
    shown: Vec<u8>,
}

impl GifWriter {
    /// The samples give the size and the colours.
    pub(super) fn new(samples: &[Pixmap; 3]) -> Self {
        let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
        let colours = GifPalette::from_frames(samples);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &colours.table()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Self { encoder, colours, width: width.into(), shown }
    }

    /// `delay` is in hundredths of a second.
    pub(super) fn add_frame(&mut self, pixels: &Pixmap, delay: u16) {
        let after = self.colours.indices(pixels);
        let frame = gif::Frame { delay, ..change(&self.shown, &after, self.width) };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.shown = after;
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

/// The smallest rectangle that holds every changed pixel, with the others in it left clear.
fn change(before: &[u8], after: &[u8], width: usize) -> gif::Frame<'static> {
    let changed = (0..after.len()).filter(|&pixel| before[pixel] != after[pixel]);
    let corners = changed.map(|pixel| [pixel % width, pixel / width]).map(|[x, y]| [x, y, x, y]);
    let union = |a: [usize; 4], b: [usize; 4]| {
        [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
    };
    let [left, top, right, bottom] = corners.reduce(union).unwrap_or_default();
    let pixels = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    let index = |pixel: usize| if before[pixel] == after[pixel] { UNCHANGED } else { after[pixel] };
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: pixels.map(index).collect(),
        ..gif::Frame::default()
    }
}
