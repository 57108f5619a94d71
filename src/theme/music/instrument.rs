//! The sound of one note: a few sine waves, each dying away at its own pace.

use std::f64::consts::TAU;

use serde::Deserialize;

use super::SAMPLE_RATE;

const SECOND: f64 = SAMPLE_RATE as f64;
const OVERTONES: usize = 5;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Instrument {
    Pluck,
    Piano,
    Bell,
    Marimba,
    Flute,
    Reed,
    Pad,
    Bass,
}

struct Timbre {
    /// Seconds to fade in, and to fade out once the note is over.
    fades: [f32; 2],
    /// Multiples of the note's frequency. Two that nearly agree beat, which gives a held note life.
    ratios: [f32; OVERTONES],
    levels: [f32; OVERTONES],
    /// Each falls by a factor of e this many times a second, at middle C.
    decays: [f32; OVERTONES],
}

impl Instrument {
    #[rustfmt::skip]
    fn timbre(self) -> Timbre {
        let (fades, ratios, levels, decays) = match self {
            Self::Pluck =>   ([0.006, 0.7],  [1.0, 2.0, 3.0, 4.0, 5.0],     [0.8, 0.4, 0.22, 0.1, 0.06],   [1.6, 2.6, 4.0, 6.0, 9.0]),
            Self::Piano =>   ([0.008, 0.45], [1.0, 1.002, 2.0, 3.0, 4.01],  [0.7, 0.25, 0.3, 0.1, 0.05],   [0.7, 1.2, 1.2, 2.2, 4.0]),
            Self::Bell =>    ([0.005, 1.0],  [1.0, 1.003, 2.0, 4.0, 5.43],  [0.8, 0.2, 0.15, 0.08, 0.03],  [0.8, 0.8, 1.4, 3.0, 7.0]),
            Self::Marimba => ([0.005, 0.5],  [1.0, 2.0, 3.0, 4.0, 9.9],     [1.1, 0.06, 0.03, 0.3, 0.04],  [3.6, 6.0, 9.0, 13.0, 30.0]),
            Self::Flute =>   ([0.08, 0.18],  [1.0, 1.008, 2.0, 3.0, 4.0],   [0.6, 0.05, 0.14, 0.05, 0.01], [0.18, 0.0, 0.3, 0.5, 1.0]),
            Self::Reed =>    ([0.06, 0.16],  [1.0, 1.005, 2.0, 3.0, 5.0],   [0.55, 0.07, 0.08, 0.2, 0.05], [0.22, 0.1, 0.3, 0.4, 0.7]),
            Self::Pad =>     ([0.8, 0.9],    [1.0, 1.003, 2.0, 1.996, 3.0], [0.4, 0.13, 0.12, 0.07, 0.04], [0.05, 0.05, 0.1, 0.1, 0.15]),
            Self::Bass =>    ([0.025, 0.25], [1.0, 2.0, 3.0, 4.0, 5.0],     [0.7, 0.35, 0.14, 0.06, 0.02], [0.8, 1.0, 1.5, 2.4, 4.0]),
        };
        Timbre { fades, ratios, levels, decays }
    }

    /// How many samples a note lasts beyond its written length.
    pub(super) fn tail(self) -> usize {
        (self.timbre().fades[1] * SAMPLE_RATE as f32) as usize
    }

    /// A note that is held for `held` samples, and its tail.
    pub(super) fn play(self, pitch: u8, held: usize) -> Vec<f32> {
        let Timbre { fades, ratios, levels, decays } = self.timbre();
        let octaves = (f64::from(pitch) - 60.0) / 12.0;
        let hertz = 440.0 * (octaves - 0.75).exp2();
        // High notes die sooner, as on a real instrument.
        let haste = (octaves / 2.0).exp2();
        // A decaying sine is a weighted sum of its last two values, which spares calling `sin`.
        let mut waves = [[0.0; 4]; OVERTONES];
        for (index, wave) in waves.iter_mut().enumerate() {
            let turn = TAU * hertz * f64::from(ratios[index]) / SECOND;
            // What lies near half the rate or above would fold back as a false note.
            if turn < 0.4 * TAU {
                let keep = 1.0 - f64::from(decays[index]) * haste / SECOND;
                let first = f64::from(levels[index]) * turn.sin();
                *wave = [2.0 * keep * turn.cos(), -keep * keep, first, 0.0];
            }
        }
        // The last term keeps a dead wave out of the subnormal numbers, which are slow.
        let step = |[near, far, last, before]: &mut [f64; 4]| {
            (*last, *before) = (*near * *last + (*far * *before + 1e-20), *last);
            *before
        };
        let mut sound = vec![0.0; held + self.tail()];
        for sample in &mut sound {
            let [one, two, three, four, five] = &mut waves;
            *sample = (step(one) + step(two) + step(three) + step(four) + step(five)) as f32;
        }
        let attack = fades[0] * SAMPLE_RATE as f32;
        for (index, sample) in sound.iter_mut().take(attack as usize).enumerate() {
            let done = index as f32 / attack;
            *sample *= done * done * (3.0 - 2.0 * done);
        }
        let (mut left, fall) = (1.0, 1.0 / self.tail() as f32);
        for sample in &mut sound[held..] {
            left -= fall;
            *sample *= left * left;
        }
        sound
    }
}
