//! An animated GIF: the searches run, the rescuers walk unless it is an Escort level, and the last
//! frame stays a while.

use super::gif_writer::GifWriter;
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
) -> Vec<u8> {
    let script = script(renderer);
    let samples =
        [0, script.len() / 3, script.len() - 1].map(|index| renderer.pixels(script[index].0));
    let mut writer = GifWriter::new(&samples);
    for (done, &(frame, delay)) in script.iter().enumerate() {
        progress(done, script.len());
        writer.add_frame(&renderer.pixels(frame), delay);
    }
    writer.finish()
}
