//! An animated GIF: the searches run, the rescuers walk unless it is an Escort level, and the last
//! frame stays a while. Each frame stores only the pixels that changed, which keeps the file small.

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::gif_palette::{GifPalette, UNCHANGED};
use super::renderer::{AnimationFrame, PictureRenderer};

/// A part of the animation. However many steps it has, it takes no more frames and no more time.
struct AnimationPhase {
    frames: usize,
    /// In hundredths of a second, as are all times in a GIF.
    time: usize,
    /// The longest that one of its frames is shown.
    slowest: usize,
}

const SEARCH: AnimationPhase = AnimationPhase { frames: 100, time: 700, slowest: 40 };
const WALK: AnimationPhase = AnimationPhase { frames: 40, time: 280, slowest: 15 };
const FIRST_HOLD: u16 = 80;
const LAST_HOLD: u16 = 300;

impl AnimationPhase {
    /// Evenly spread steps, from after 0 to `last`, each with its time.
    fn spread(&self, last: usize) -> impl Iterator<Item = (usize, u16)> {
        let frames = last.min(self.frames);
        let step = move |frame| (last as u64 * frame as u64 / frames as u64) as usize;
        (1..=frames).map(move |frame| (step(frame), (self.time / frames).min(self.slowest) as u16))
    }
}

/// Every frame, with how long it is shown.
fn script(renderer: &PictureRenderer) -> Vec<(AnimationFrame, u16)> {
    let end = renderer.last_frame();
    let (search, walk) = (SEARCH.spread(end.step), WALK.spread(renderer.longest_walk()));
    let mut script = vec![(AnimationFrame { step: 0, ..end }, FIRST_HOLD)];
    script.extend(search.map(|(step, time)| (AnimationFrame { step, ..end }, time)));
    script.extend(walk.map(|(walked, time)| (AnimationFrame { walked, ..end }, time)));
    if let Some((_, time)) = script.last_mut() {
        *time = LAST_HOLD;
    }
    script
}

pub(super) fn gif(
    renderer: &mut PictureRenderer,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, EncodingError> {
    let script = script(renderer);
    let samples =
        [0, script.len() / 3, script.len() - 1].map(|index| renderer.pixels(script[index].0));
    let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
    let mut colours = GifPalette::from_frames(&samples);
    let mut encoder = Encoder::new(Vec::new(), width, height, &colours.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut before = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (done, &(frame, delay)) in script.iter().enumerate() {
        progress(done, script.len());
        let after = colours.indices(&renderer.pixels(frame));
        encoder.write_frame(&gif::Frame { delay, ..change(&before, &after, width.into()) })?;
        before = after;
    }
    encoder.into_inner()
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
