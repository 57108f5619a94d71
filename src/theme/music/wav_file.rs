//! Decodes a skin's WAV files. Bevy's audio player panics on a file that it cannot read, so the
//! game gives it only files that it has decoded here and encoded again.

use std::io::Cursor;

use hound::{SampleFormat, WavReader, WavSpec};

use super::{SAMPLE_RATE, riff};
use crate::theme::error::SkinFileError::{self, IncompleteWav, SoundTooLong, UnsupportedWav};

const MAX_SECONDS: u32 = 10;

/// A WAV file's sound in one channel, at [`SAMPLE_RATE`].
pub(crate) fn decode_wav(wav: &[u8]) -> Result<Vec<f32>, SkinFileError> {
    let plain = riff::simplify(wav).ok_or(IncompleteWav)?;
    let mut reader = WavReader::new(Cursor::new(plain)).map_err(UnsupportedWav)?;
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
        samples.map_err(UnsupportedWav)?.chunks(channels.max(1).into()).map(mixed).collect();
    let pitch = f64::from(sample_rate) / f64::from(SAMPLE_RATE);
    let length = (frames.len() as f64 / pitch) as usize;
    if length > (MAX_SECONDS * SAMPLE_RATE) as usize {
        return Err(SoundTooLong { max_seconds: MAX_SECONDS });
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
        let sample_format = SampleFormat::Int;
        let spec = WavSpec { channels, sample_rate, bits_per_sample: 24, sample_format };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
        (0..frames * u32::from(channels)).for_each(|_| writer.write_sample(1 << 22).unwrap());
        writer.finalize().unwrap();
        bytes.into_inner()
    }

    #[test]
    fn any_rate_and_channels_keep_their_length_and_loudness() {
        for (channels, rate) in [(1, 8_000), (2, 44_100), (2, 48_000)] {
            let samples = decode_wav(&wav(channels, rate, rate / 10)).unwrap();
            assert!(samples.len().abs_diff(SAMPLE_RATE as usize / 10) <= 1, "{rate}");
            assert!(samples.iter().all(|sample| (sample - 0.5).abs() < 0.001), "{rate}");
        }
    }

    const SAMPLES: [f32; 3] = [0.5, -0.25, 0.0];
    const DATA: &[u8] = b"\0\x40\0\xe0\0\0";

    /// Mono at [`SAMPLE_RATE`], with other chunks before its data.
    fn written(bits: u8, others: &[u8], size: u32, data: &[u8]) -> Vec<u8> {
        let mut start = crate::theme::music::encode_wav(&[])[..36].to_vec();
        start[28..32].copy_from_slice(&(SAMPLE_RATE * u32::from(bits / 8)).to_le_bytes());
        (start[32], start[34]) = (bits / 8, bits);
        [&start, others, b"data", &size.to_le_bytes(), data].concat()
    }

    #[test]
    fn a_chunk_of_odd_size_is_passed_over_with_or_without_its_padding() {
        for others in [&b"bext\x03\0\0\0abc\0LIST\x01\0\0\0a\0"[..], b"bext\x03\0\0\0abc"] {
            assert_eq!(decode_wav(&written(16, others, 6, DATA)).unwrap(), SAMPLES);
        }
    }

    #[test]
    fn a_piped_sound_runs_to_the_end_of_its_file() {
        for size in [u32::MAX, 0x7fff_ffff, 0x7fff_f000, 0x7fff_effc, 0] {
            assert_eq!(decode_wav(&written(16, b"", size, DATA)).unwrap(), SAMPLES, "{size:x}");
            let padded = written(8, b"", size, b"\xc0\x60\x80\0");
            assert_eq!(decode_wav(&padded).unwrap(), SAMPLES, "{size:x}");
        }
    }

    #[test]
    fn tags_after_a_sound_are_not_played() {
        let tags = b"LIST\x04\0\0\0INFO";
        assert_eq!(decode_wav(&written(16, b"", 6, &[DATA, tags].concat())).unwrap(), SAMPLES);
        assert_eq!(decode_wav(&written(16, b"", 0, tags)).unwrap(), [0.0; 0]);
    }

    #[test]
    fn samples_of_24_bits_are_the_high_bits_of_their_32() {
        let pcm = b"\x01\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
        let base = &written(32, b"", 0, b"")[22..36];
        let format = [&b"\xfe\xff"[..], base, b"\x16\0\x18\0\x04\0\0\0", pcm].concat();
        assert_eq!(decode_wav(&riff::wav_bytes(&format, b"\0\0\0\x40")).unwrap(), [0.5]);
    }

    #[test]
    fn a_long_cut_or_foreign_file_is_refused() {
        assert!(decode_wav(&wav(1, 1, 11)).unwrap_err().to_string().contains("10 seconds"));
        assert!(decode_wav(&wav(1, 8_000, 100)[..200]).unwrap_err().to_string().contains("WAV"));
        assert!(decode_wav(b"OggS").unwrap_err().to_string().contains("WAV"));
    }
}
