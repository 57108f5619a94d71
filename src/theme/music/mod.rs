//! Sound: the game's cues, a skin's own, and music that is written by hand in `music.toml` and played
//! as one loop.

mod clip;
mod cue;
mod instrument;
mod mix;
mod riff;
mod score;
#[cfg(test)]
mod tests;

pub(crate) use clip::samples_of;
pub(crate) use cue::Cue;
use instrument::Instrument;

/// Samples a second: ample for soft notes, and quick for a browser to compute.
pub(crate) const RATE: u32 = 22_050;

/// A score that is within the limits, so playing it cannot fail or take long.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tune {
    /// The length of a tick in samples. Time is counted in whole ticks so that voices never drift.
    tick: f64,
    ticks: u32,
    reverb: f32,
    voices: Vec<Voice>,
}

#[derive(Clone, Debug, PartialEq)]
struct Voice {
    instrument: Instrument,
    loudness: f32,
    /// It starts again after this many, which divide the tune's.
    ticks: u32,
    notes: Vec<Note>,
}

/// Notes of one pitch and length are kept together, so that their sound is computed once.
#[derive(Clone, Debug, PartialEq)]
struct Note {
    /// As in MIDI, where middle C is 60.
    pitch: u8,
    ticks: u32,
    starts: Vec<u32>,
}

impl Tune {
    fn frames(&self, ticks: u32) -> usize {
        (f64::from(ticks) * self.tick).round() as usize
    }
}

/// A mono 16-bit WAV file at [`RATE`].
pub(crate) fn wav(samples: &[f32]) -> Vec<u8> {
    let (pcm_mono, two_bytes_16_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let format = [pcm_mono, RATE.to_le_bytes(), (2 * RATE).to_le_bytes(), two_bytes_16_bits];
    let data: Vec<[u8; 2]> =
        samples.iter().map(|it| ((it * 32_767.0) as i16).to_le_bytes()).collect();
    riff::file(format.as_flattened(), data.as_flattened())
}
