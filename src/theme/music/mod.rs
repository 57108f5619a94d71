//! Sound effects, a skin's WAV files, and the looping music that `music.toml` describes. The game's
//! own sounds are computed from notes, so that it ships no audio files.

mod effect;
mod instrument;
mod mix;
mod riff;
mod score;
#[cfg(test)]
mod tests;
mod wav_file;

pub(crate) use effect::SoundEffect;
use instrument::Instrument;
pub(crate) use wav_file::decode_wav;

/// Samples a second: ample for soft notes, and quick for a browser to compute.
pub(crate) const SAMPLE_RATE: u32 = 22_050;

/// A score that is within the limits, so playing it cannot fail or take long.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tune {
    /// The length of a tick in samples. Time is counted in whole ticks so that voices never drift.
    tick: f64,
    ticks: u32,
    reverb: f32,
    voices: Vec<TuneVoice>,
}

/// What one instrument plays.
#[derive(Clone, Debug, PartialEq)]
struct TuneVoice {
    instrument: Instrument,
    loudness: f32,
    /// The voice repeats after this many ticks, which divide the tune's ticks evenly.
    ticks: u32,
    notes: Vec<RepeatedNote>,
}

/// Notes of one pitch and length are kept together, so that their sound is computed once.
#[derive(Clone, Debug, PartialEq)]
struct RepeatedNote {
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

/// A mono 16-bit WAV file at [`SAMPLE_RATE`].
pub(crate) fn encode_wav(samples: &[f32]) -> Vec<u8> {
    let (pcm_mono, two_bytes_16_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let format =
        [pcm_mono, SAMPLE_RATE.to_le_bytes(), (2 * SAMPLE_RATE).to_le_bytes(), two_bytes_16_bits];
    let data: Vec<[u8; 2]> =
        samples.iter().map(|it| ((it * 32_767.0) as i16).to_le_bytes()).collect();
    riff::wav_bytes(format.as_flattened(), data.as_flattened())
}
