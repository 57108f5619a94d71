//! Reads `music.toml`, and refuses a score that would be slow to play.

use serde::Deserialize;

use super::{Instrument, RepeatedNote, SAMPLE_RATE, Tune, TuneVoice};
use crate::theme::error::{SkinFileError, parse_toml};

/// Halves, thirds, quarters, sixths and eighths of a beat are all whole ticks.
const TICKS_PER_BEAT: f64 = 24.0;
const MAX_BYTES: usize = 16 * 1024;
const MAX_VOICES: usize = 8;
const MAX_SECONDS: f64 = 90.0;
const MAX_NOTES: u32 = 2000;
/// The lengths of all notes and their tails together, which is what playing costs.
const MAX_SOUND_SECONDS: f64 = 1200.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    tempo: f64,
    reverb: Option<f64>,
    voice: Vec<VoiceTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VoiceTable {
    instrument: Instrument,
    loudness: Option<f64>,
    step: Option<f64>,
    notes: String,
}

impl Tune {
    pub(crate) fn parse(text: &str) -> Result<Self, SkinFileError> {
        if text.len() > MAX_BYTES {
            return Err(SkinFileError::ScoreTooLarge { max_kib: MAX_BYTES / 1024 });
        }
        let score: ScoreFile = parse_toml(text)?;
        let in_voice = |number, cause| SkinFileError::InVoice { number, cause: Box::new(cause) };
        let tempo = within("tempo", score.tempo, 30.0, 240.0)?;
        let reverb = within("reverb", score.reverb.unwrap_or(0.5), 0.0, 1.0)? as f32;
        within("voices", score.voice.len() as f64, 1.0, MAX_VOICES as f64)?;
        let tick = 60.0 / tempo / TICKS_PER_BEAT;
        let mut tune =
            Self { tick: tick * f64::from(SAMPLE_RATE), ticks: 0, reverb, voices: Vec::new() };
        for (number, part) in (1..).zip(&score.voice) {
            let voice = part.read().map_err(|cause| in_voice(number, cause))?;
            tune.ticks = tune.ticks.max(voice.ticks);
            tune.voices.push(voice);
        }
        within("length", f64::from(tune.ticks) * tick, 1.0, MAX_SECONDS)?;

        let (mut notes, mut frames) = (0, 0.0);
        for (number, voice) in (1..).zip(&tune.voices) {
            // Nearly always a bar was miscounted, and all that follows it would be out of step.
            if !tune.ticks.is_multiple_of(voice.ticks) {
                let [own, all] = [voice.ticks, tune.ticks].map(|it| f64::from(it) / TICKS_PER_BEAT);
                return Err(in_voice(number, SkinFileError::UnevenVoice(own, all)));
            }
            for note in &voice.notes {
                let times = note.starts.len() as u32 * (tune.ticks / voice.ticks);
                notes += times;
                frames +=
                    f64::from(times) * (tune.frames(note.ticks) + voice.instrument.tail()) as f64;
            }
        }
        within("notes", notes.into(), 1.0, MAX_NOTES.into())?;
        let seconds = frames / f64::from(SAMPLE_RATE);
        within("seconds", seconds, 0.0, MAX_SOUND_SECONDS)?;
        Ok(tune)
    }
}

impl VoiceTable {
    fn read(&self) -> Result<TuneVoice, SkinFileError> {
        let loudness = within("loudness", self.loudness.unwrap_or(1.0), 0.0, 1.0)? as f32;
        let step = within("step", self.step.unwrap_or(1.0), 0.125, 16.0)?;
        let step = (step * TICKS_PER_BEAT).round() as u32;
        let mut voice =
            TuneVoice { instrument: self.instrument, loudness, ticks: 0, notes: Vec::new() };
        let words = self.notes.split(|it: char| it.is_whitespace() || it == '|');
        let mut words = words.filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            if word == "-" {
                return Err(SkinFileError::NothingToHold);
            }
            let mut ticks = step;
            while words.next_if_eq(&"-").is_some() {
                ticks += step;
            }
            for name in word.split('+').filter(|_| word != ".") {
                let pitch =
                    pitch(name).ok_or_else(|| SkinFileError::UnknownNote { word: word.into() })?;
                match voice.notes.iter_mut().find(|it| (it.pitch, it.ticks) == (pitch, ticks)) {
                    Some(note) => note.starts.push(voice.ticks),
                    None => {
                        voice.notes.push(RepeatedNote { pitch, ticks, starts: vec![voice.ticks] });
                    }
                }
            }
            voice.ticks += ticks;
        }
        if voice.ticks == 0 { Err(SkinFileError::NoNotes) } else { Ok(voice) }
    }
}

fn pitch(name: &str) -> Option<u8> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = "C D EF G A B".find(char::from(letter))? as i32;
    let pitch = 12 * (char::from(octave).to_digit(10)? as i32 + 1) + semitone + shift;
    (36..=96).contains(&pitch).then_some(pitch as u8)
}

fn within(what: &'static str, value: f64, min: f64, max: f64) -> Result<f64, SkinFileError> {
    let error = SkinFileError::OutOfRange { what, value, min, max };
    (min..=max).contains(&value).then_some(value).ok_or(error)
}
