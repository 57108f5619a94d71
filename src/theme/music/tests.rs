use std::{f64::consts::TAU, fs, path::Path};

use super::*;
use crate::pausable::finish;

const INSTRUMENTS: [&str; 8] =
    ["pluck", "piano", "bell", "marimba", "flute", "reed", "pad", "bass"];

fn voice(instrument: &str, notes: &str) -> String {
    format!("[[voice]]\ninstrument = '{instrument}'\nnotes = '{notes}'\n")
}

/// At one beat a second.
fn solo(instrument: &str, notes: &str) -> String {
    format!("tempo = 60\n{}", voice(instrument, notes))
}

fn play(text: &str) -> Vec<f32> {
    finish(Tune::parse(text).unwrap().samples())
}

fn assert_refused<const N: usize>(cases: [(String, &str); N]) {
    for (text, cause) in cases {
        let error = Tune::parse(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|it| it.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
}

/// How much of one frequency there is in the first half second.
fn strength(samples: &[f32], hertz: f64) -> f64 {
    let count = SAMPLE_RATE / 2;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in (0..count).zip(samples) {
        let window = 1.0 - (TAU * f64::from(index) / f64::from(count)).cos();
        let (sin, cos) = (TAU * hertz * f64::from(index) / f64::from(SAMPLE_RATE)).sin_cos();
        real += window * f64::from(sample) * cos;
        imaginary += window * f64::from(sample) * sin;
    }
    real.hypot(imaginary)
}

/// A click is a bend sharper than those around it.
fn assert_seamless(samples: &[f32], name: &str) {
    let seam = [&samples[samples.len() - 200..], &samples[..200]].concat();
    let bends: Vec<f32> = seam.windows(3).map(|it| it[0] - 2.0 * it[1] + it[2]).collect();
    let around = peak(&bends[..198]).max(peak(&bends[200..]));
    assert!(peak(&bends[198..200]) <= 1.2 * around, "{name} clicks where it loops");
}

#[test]
fn an_error_names_its_cause() {
    let good = solo("bell", "C4 D4 E4");
    assert_refused([
        (String::new(), "missing field `tempo`"),
        (format!("swing = 1\n{good}"), "line 1: unknown field `swing`"),
        (format!("{good}pan = 1"), "line 5: unknown field `pan`"),
        (solo("kazoo", "C4"), "line 3: unknown variant `kazoo`, expected one of `pluck`"),
        (good.clone() + &voice("pad", "C4 H4 E4"), "voice 2: \"H4\" is not a note"),
        (good.clone() + &voice("pad", "C4 D4"), "voice 2: its 2 beats do not go evenly"),
        (solo("bell", "- C4"), "voice 1: the first `-`"),
        (solo("bell", " | "), "voice 1: `notes` is empty"),
        (good.replace("60", "0"), "`tempo` must be from 30 to 240, not 0"),
        (good.replace("60", "nan"), "`tempo` must be"),
        (format!("reverb = 2\n{good}"), "`reverb` must be"),
        (format!("{good}loudness = inf"), "voice 1: `loudness` must be"),
        (format!("{good}step = 0"), "voice 1: `step` must be"),
    ]);
    for word in ["C", "c4", "B1", "C#7", "C44", "C4+", "+", ".+C4", "C4-", "é4", "♭"] {
        assert_refused([(solo("bell", word), word)]);
    }
}

#[test]
fn a_score_past_a_limit_is_refused() {
    let longest = solo("pad", &format!("C4{}", " -".repeat(89)));
    assert!(Tune::parse(&longest).is_ok());
    assert_refused([
        (longest.clone() + &"\n".repeat(16 * 1024), "over 16 KiB"),
        (longest.clone() + &voice("bell", ".").repeat(8), "voices must be from 1 to 8, not 9"),
        ("tempo = 60\nvoice = []".into(), "voices must be from 1 to 8, not 0"),
        (longest.replace("C4", "C4 -"), "seconds must be from 1 to 90, not 91"),
        (solo("bell", "C4") + "step = 0.5", "seconds must be from 1 to 90, not 0.5"),
        (solo("bell", ". ."), "notes played must be from 1 to 2000, not 0"),
        (longest.clone() + &voice("reed", "C4+E4+G4") + "step = 0.125", "2000, not 2161"),
        (longest.replace("C4", &["C4"; 14].join("+")), "seconds must be from 0 to 1200"),
    ]);
}

#[test]
fn every_instrument_is_in_tune() {
    for instrument in INSTRUMENTS {
        for (name, hertz) in [("A4", 440.0), ("F#3", 185.0), ("Bb5", 932.33), ("C7", 2093.0)] {
            let samples = play(&solo(instrument, name));
            let [flat, right, sharp] = [0.98, 1.0, 1.02].map(|it| strength(&samples, it * hertz));
            assert!(right > 2.0 * flat.max(sharp), "{name} on the {instrument}");
        }
    }
}

#[test]
fn a_chord_sounds_its_notes_and_no_others() {
    let samples = play(&solo("flute", "A4+E5"));
    let third = strength(&samples, 554.37);
    assert!(strength(&samples, 440.0).min(strength(&samples, 659.26)) > 100.0 * third);
}

#[test]
fn a_high_overtone_does_not_fold_back() {
    let samples = play(&solo("bell", "C7"));
    let folded = f64::from(SAMPLE_RATE) - 5.43 * 2093.0;
    assert!(strength(&samples, folded) < 1e-4 * strength(&samples, 2093.0));
}

#[test]
fn a_hold_lengthens_a_note_and_a_rest_is_silent() {
    let samples = play(&format!("reverb = 0\n{}", solo("flute", "A4 -|. .")));
    let heard: Vec<bool> =
        samples.chunks(SAMPLE_RATE as usize).map(|it| level(it) > 0.05).collect();
    assert_eq!(heard, [true, true, false, false]);
}

#[test]
fn a_shorter_voice_repeats() {
    let with = |notes| play(&(solo("flute", "E5 - D5 .") + &voice("bass", notes)));
    assert!(with("C3 G2") == with("C3 G2 | C3 G2"));
}

#[test]
fn the_last_note_rings_on_into_the_start() {
    for instrument in INSTRUMENTS {
        let samples = play(&solo(instrument, ". . C4"));
        assert!(level(&samples[..500]) > 0.001, "{instrument}");
        assert_seamless(&samples, instrument);
    }
}

#[test]
fn no_score_is_too_loud() {
    assert!(peak(&play(&solo("pluck", &["C2"; 200].join("+")))) < 0.5);
    assert!(peak(&play(&solo("marimba", &format!("C7{}", " .".repeat(20))))) < 0.5);
    for loudness in ["0", "1e-40"] {
        assert!(peak(&play(&format!("{}loudness = {loudness}", solo("pad", "C4")))) < 1e-6);
    }
}

#[test]
fn a_wav_file_holds_its_samples() {
    let file = encode_wav(&[0.0, 1.0, -1.0]);
    assert_eq!(file[..12], *b"RIFF\x2a\0\0\0WAVE");
    assert_eq!(file[36..], *b"data\x06\0\0\0\0\0\xff\x7f\x01\x80");
}

#[test]
fn every_world_has_a_quiet_seamless_loop() {
    let campaign = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/mazes/campaign");
    let entries = fs::read_dir(campaign).unwrap().map(|entry| entry.unwrap().path());
    let worlds: Vec<_> = entries.filter(|path| path.join("skin").is_dir()).collect();
    assert!(worlds.len() >= 11);
    for world in worlds {
        let name = world.display().to_string();
        let text = fs::read_to_string(world.join("skin/music.toml")).expect(&name);
        let samples = finish(Tune::parse(&text).expect(&name).samples());
        assert!((30..=50).contains(&(samples.len() / SAMPLE_RATE as usize)), "{name}");
        assert!((0.055..0.065).contains(&level(&samples)) && peak(&samples) < 0.5, "{name}");
        assert_seamless(&samples, &name);
    }
}
