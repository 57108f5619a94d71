//! A skin's own sound. The player stops the game on a file that it cannot read, so it is only ever
//! given one that is written here.

use std::io::Cursor;

use hound::{SampleFormat, WavReader, WavSpec};

use super::{RATE, riff};

const MOST_SECONDS: u32 = 10;

/// A WAV file's sound in one channel, at [`RATE`].
///
/// # Errors
/// If it is no WAV file, or is too long.
pub(crate) fn samples_of(wav: &[u8]) -> Result<Vec<f32>, String> {
    let unreadable = |error| format!("expected an uncompressed WAV file of up to 32 bits: {error}");
    let plain = riff::plain(wav).ok_or("expected a whole WAV file")?;
    let mut reader = WavReader::new(Cursor::new(plain)).map_err(unreadable)?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
    let samples: Result<Vec<f32>, _> = match sample_format {
        SampleFormat::Float => reader.samples().collect(),
        SampleFormat::Int => {
            let full = (f32::from(bits_per_sample) - 1.0).exp2();
            reader.samples::<i32>().map(|sample| sample.map(|it| it as f32 / full)).collect()
        }
    };
    let mixed = |frame: &[f32]| (frame.iter().sum::<f32>() / f32::from(channels)).clamp(-1.0, 1.0);
    let frames: Vec<f32> =
        samples.map_err(unreadable)?.chunks(channels.max(1).into()).map(mixed).collect();
    let pitch = f64::from(sample_rate) / f64::from(RATE);
    let length = (frames.len() as f64 / pitch) as usize;
    if length > (MOST_SECONDS * RATE) as usize {
        return Err(format!("a sound lasts at most {MOST_SECONDS} seconds"));
    }
    // Each sample is the mean of those that it stands for, which keeps high notes from folding down.
    let resampled = |index: usize| {
        let [from, to] = [index, index + 1].map(|index| (index as f64 * pitch) as usize);
        let stretch = frames.get(from..to.max(from + 1)).unwrap_or(&[0.0]);
        stretch.iter().sum::<f32>() / stretch.len() as f32
    };
    Ok((0..length).map(resampled).collect())
}

#[cfg(test)]
mod tests {
    use hound::WavWriter;

    use super::*;

    fn wav(channels: u16, sample_rate: u32, frames: u32) -> Vec<u8> {
        let spec = WavSpec {
            channels,
            sample_rate,
            bits_per_sample: 24,
            sample_format: SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
        (0..frames * u32::from(channels)).for_each(|_| writer.write_sample(1 << 22).unwrap());
        writer.finalize().unwrap();
        bytes.into_inner()
    }

    #[test]
    fn any_rate_and_channels_keep_their_length_and_loudness() {
        for (channels, rate) in [(1, 8_000), (2, 44_100), (2, 48_000)] {
            let samples = samples_of(&wav(channels, rate, rate / 10)).unwrap();
            assert!(samples.len().abs_diff(RATE as usize / 10) <= 1, "{rate}");
            assert!(samples.iter().all(|sample| (sample - 0.5).abs() < 0.001), "{rate}");
        }
    }

    const SAMPLES: [f32; 3] = [0.5, -0.25, 0.0];
    const DATA: &[u8] = b"\0\x40\0\xe0\0\0";

    /// Mono at [`RATE`], with other chunks before its data.
    fn written(bits: u8, others: &[u8], size: u32, data: &[u8]) -> Vec<u8> {
        let mut start = crate::theme::music::wav(&[])[..36].to_vec();
        start[28..32].copy_from_slice(&(RATE * u32::from(bits / 8)).to_le_bytes());
        (start[32], start[34]) = (bits / 8, bits);
        [&start, others, b"data", &size.to_le_bytes(), data].concat()
    }

    #[test]
    fn a_chunk_of_odd_size_is_passed_over_with_or_without_its_padding() {
        for others in [&b"bext\x03\0\0\0abc\0LIST\x01\0\0\0a\0"[..], b"bext\x03\0\0\0abc"] {
            assert_eq!(samples_of(&written(16, others, 6, DATA)).unwrap(), SAMPLES);
        }
    }

    #[test]
    fn a_piped_sound_runs_to_the_end_of_its_file() {
        for size in [u32::MAX, 0x7fff_ffff, 0x7fff_f000, 0x7fff_effc, 0] {
            assert_eq!(samples_of(&written(16, b"", size, DATA)).unwrap(), SAMPLES, "{size:x}");
            let padded = written(8, b"", size, b"\xc0\x60\x80\0");
            assert_eq!(samples_of(&padded).unwrap(), SAMPLES, "{size:x}");
        }
    }

    #[test]
    fn tags_after_a_sound_are_not_played() {
        let tags = b"LIST\x04\0\0\0INFO";
        assert_eq!(samples_of(&written(16, b"", 6, &[DATA, tags].concat())).unwrap(), SAMPLES);
        assert_eq!(samples_of(&written(16, b"", 0, tags)).unwrap(), [0.0; 0]);
    }

    #[test]
    fn samples_of_24_bits_are_the_high_bits_of_their_32() {
        let pcm = b"\x01\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
        let base = &written(32, b"", 0, b"")[22..36];
        let format = [&b"\xfe\xff"[..], base, b"\x16\0\x18\0\x04\0\0\0", pcm].concat();
        assert_eq!(samples_of(&riff::file(&format, b"\0\0\0\x40")).unwrap(), [0.5]);
    }

    #[test]
    fn a_long_cut_or_foreign_file_is_refused() {
        assert!(samples_of(&wav(1, 1, 11)).unwrap_err().contains("10 seconds"));
        assert!(samples_of(&wav(1, 8_000, 100)[..200]).unwrap_err().contains("WAV"));
        assert!(samples_of(b"OggS").unwrap_err().contains("WAV"));
    }
}
