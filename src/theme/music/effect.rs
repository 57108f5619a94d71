//! The game's sounds, each made from a few decaying notes.

use std::f32::consts::TAU;

use strum::{Display, VariantArray};

use super::SAMPLE_RATE;

/// A skin replaces a sound effect with a file of the same name, such as `win.wav`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SoundEffect {
    Step,
    Bump,
    Push,
    Gate,
    Crash,
    Replan,
    Undo,
    Rescue,
    Win,
    Lose,
}

struct EffectNote {
    start: f32,
    seconds: f32,
    /// The pitch slides from the first to the second.
    hertz: (f32, f32),
    loudness: f32,
    /// The share of the note that is noise, from 0 to 1.
    noise: f32,
}

fn thud(seconds: f32, hertz: (f32, f32), loudness: f32, noise: f32) -> Vec<EffectNote> {
    vec![EffectNote { start: 0.0, seconds, hertz, loudness, noise }]
}

/// Semitones above the C over middle C, one every `beat` seconds.
fn arpeggio(semitones: &[i8], beat: f32, loudness: f32) -> Vec<EffectNote> {
    let note = |(index, &semitone): (usize, &i8)| {
        let hertz = 523.25 * (f32::from(semitone) / 12.0).exp2();
        let (start, seconds) = (index as f32 * beat, beat * 5.0);
        EffectNote { start, seconds, hertz: (hertz, hertz), loudness, noise: 0.0 }
    };
    semitones.iter().enumerate().map(note).collect()
}

impl SoundEffect {
    pub(crate) fn samples(self) -> Vec<f32> {
        let notes = match self {
            Self::Step => thud(0.06, (340.0, 240.0), 0.22, 0.1),
            Self::Bump => thud(0.12, (140.0, 70.0), 0.5, 0.15),
            Self::Push => thud(0.16, (120.0, 95.0), 0.45, 0.55),
            Self::Crash => thud(0.4, (110.0, 45.0), 0.65, 0.7),
            Self::Undo => thud(0.08, (300.0, 520.0), 0.2, 0.0),
            Self::Gate => arpeggio(&[-12, -5], 0.05, 0.3),
            Self::Replan => arpeggio(&[7, 12], 0.04, 0.12),
            Self::Rescue => arpeggio(&[4, 7, 12, 16], 0.06, 0.28),
            Self::Win => arpeggio(&[0, 4, 7, 12, 7, 12, 16], 0.1, 0.3),
            Self::Lose => arpeggio(&[-8, -9, -13, -17], 0.14, 0.32),
        };
        let frames = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let length = notes.iter().map(|note| frames(note.start) + frames(note.seconds)).max();
        let mut samples = vec![0.0; length.unwrap_or(0)];
        for note in notes {
            let (mut phase, mut seed, mut rumble) = (0.0_f32, 1_u32, 0.0_f32);
            let (length, (from, to)) = (frames(note.seconds), note.hertz);
            for (index, sample) in samples[frames(note.start)..][..length].iter_mut().enumerate() {
                let done = index as f32 / length as f32;
                phase += TAU * (from + (to - from) * done) / SAMPLE_RATE as f32;
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                rumble += 0.2 * (seed as i32 as f32 / i32::MAX as f32 * 2.0 - rumble);
                let tone = 0.8 * phase.sin() + 0.2 * (2.0 * phase).sin();
                let envelope = (index as f32 / 60.0).min(1.0) * (1.0 - done).powi(3);
                *sample += note.loudness * envelope * (tone + (rumble - tone) * note.noise);
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_audible_unclipped_and_ends_without_a_click() {
        for cue in SoundEffect::VARIANTS {
            let samples = cue.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
