//! Plays a tune into a ring of samples, so that what outlasts the end sounds at the start.

use super::{SAMPLE_RATE, Tune};
use crate::pausable::pause;

/// The root mean square that every tune is brought to, unless its peak would then be too high.
const LEVEL: f32 = 0.06;
const PEAK: f32 = 0.48;

impl Tune {
    /// One seamless loop at [`SAMPLE_RATE`].
    pub(crate) async fn samples(&self) -> Vec<f32> {
        let mut ring = vec![0.0; self.frames(self.ticks)];
        for voice in &self.voices {
            for note in &voice.notes {
                let sound = voice.instrument.play(note.pitch, self.frames(note.ticks));
                for repeat in 0..self.ticks / voice.ticks {
                    for start in &note.starts {
                        let start = repeat * voice.ticks + start;
                        // Each note is a little softer or louder, as it is when a person plays.
                        let chance = start.wrapping_mul(start ^ 0x9E37_79B9) >> 24;
                        let touch = 1.0 - chance as f32 / 1500.0;
                        add(&mut ring, self.frames(start), &sound, voice.loudness * touch);
                        pause().await;
                    }
                }
            }
        }
        let mut ring = reverberate(&ring, self.reverb).await;
        let (mut energy, mut peak) = (0.0, 1e-6_f32);
        for &sample in &ring {
            energy += f64::from(sample * sample);
            peak = peak.max(sample.abs());
        }
        pause().await;
        let level = (energy / ring.len() as f64).sqrt() as f32;
        let gain = (LEVEL / level).min(PEAK / peak);
        for sample in &mut ring {
            *sample *= gain;
        }
        pause().await;
        ring
    }
}

fn add(ring: &mut [f32], mut start: usize, mut sound: &[f32], gain: f32) {
    while !sound.is_empty() {
        let count = sound.len().min(ring.len() - start);
        let (target, source) = (&mut ring[start..][..count], &sound[..count]);
        for (sample, addition) in target.iter_mut().zip(source) {
            *sample += gain * addition;
        }
        (start, sound) = (0, &sound[count..]);
    }
}

/// A room: four delays that feed one another through a Hadamard matrix.
async fn reverberate(dry: &[f32], amount: f32) -> Vec<f32> {
    const MEMORY: usize = 2048;
    // The end of the loop is fed in first, so that its echo is already there at the start.
    let lead = 4 * SAMPLE_RATE as usize;
    let mut place = (dry.len() - lead % dry.len()) % dry.len();
    let mut wet = vec![0.0; dry.len()];
    let mut lines = vec![[0.0_f32; 4]; MEMORY];
    let mut dull = 0.0;
    for time in MEMORY..MEMORY + lead + dry.len() {
        let tap = |line: usize, delay: usize| lines[(time - delay) % MEMORY][line];
        let (one, two, three, four) = (tap(0, 743), tap(1, 1049), tap(2, 1381), tap(3, 1823));
        // The room hears little treble. The offset keeps silence out of the subnormal numbers.
        dull += 0.4 * (dry[place] + 1e-15 - dull);
        lines[time % MEMORY] = [
            dull + 0.41 * (one + two + three + four),
            dull + 0.41 * (one - two + three - four),
            dull + 0.41 * (one + two - three - four),
            dull + 0.41 * (one - two - three + four),
        ];
        wet[place] = dry[place] + 0.14 * amount * (one - two + three - four);
        place = if place + 1 == dry.len() { 0 } else { place + 1 };
        if time % SAMPLE_RATE as usize == 0 {
            pause().await;
        }
    }
    wet
}
