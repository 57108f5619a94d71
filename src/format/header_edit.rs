//! Reads and changes a level file's header without reading its grid, which may be large or broken.

use std::path::Path;

use super::lines::{after, filled_lines, offset};
use super::text::closes_header;
use super::{MazeFormat, ReadOptions, ReadPurpose, decode, decode_lossy, read_bytes};
use crate::{files::AllowedPaths, maze::LevelHeader};

/// The text up to and with the line of dashes that closes its keys.
fn head(text: &str) -> Option<&str> {
    let closing = filled_lines(text).skip(1).find(|line| closes_header(line))?;
    Some(&text[..offset(text, after(text, closing))])
}

/// Reads the header. `bytes` may be only the start of the file.
pub(crate) fn read_header(bytes: &[u8]) -> Option<LevelHeader> {
    let level = format!("{}\nSH", head(&decode_lossy(bytes))?);
    let (format, target) = (Some(MazeFormat::Text), ReadPurpose::Editor);
    let options = ReadOptions {
        format,
        purpose: target,
        allowed: AllowedPaths::Nothing,
        ..ReadOptions::default()
    };
    Some(read_bytes(Path::new(""), level.as_bytes(), &options).ok()?.level.header)
}

/// A level's file with another value for a key, if it is text and has that key. Nothing else changes,
/// but that UTF-16 becomes UTF-8.
pub(crate) fn replace_header_value(bytes: &[u8], wanted: &str, value: &str) -> Option<Vec<u8>> {
    let text = &*decode(Path::new(""), bytes).ok()?;
    let pairs = filled_lines(head(text)?).filter_map(|line| line.split_once(':'));
    let is_it = |key: &str| key.trim_start_matches('\u{feff}').trim().eq_ignore_ascii_case(wanted);
    let old = pairs.filter(|(key, _)| is_it(key)).last()?.1.trim_end();
    let (before, after) = (&text[..offset(text, old)], after(text, old));
    // Some programs know UTF-8 only by its mark.
    let mark = encoding_rs::Encoding::for_bom(bytes).map_or("", |_| "\u{feff}");
    Some(format!("{mark}{before} {value}{after}").into())
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;

    #[test]
    fn an_id_is_found_above_a_broken_grid() {
        let id = |text: &str| read_header(text.as_bytes()).and_then(|header| header.id);
        assert_eq!(id("\u{feff}---\r\nID: kept\r\n---\r\nS?").as_deref(), Some("kept"));
        assert_eq!(id("S.H\n"), None);
    }

    #[test]
    fn whatever_reads_as_keys_takes_a_new_title_and_keeps_the_rest() {
        let pieces = ["title:", "TITLE :", "id: é", "---", "—", "\n", "\n", "\r\n", " ", "a", ":"];
        let (mut rng, mut retitlings) = (ChaCha8Rng::seed_from_u64(1), 0);
        for _ in 0..5000 {
            let text: String = (0..8).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
            let text = format!("{text}\n---\nSH");
            if let (Some(old), Some(new)) = (
                read_header(text.as_bytes()),
                replace_header_value(text.as_bytes(), "title", "New"),
            ) {
                let wanted = LevelHeader { title: Some("New".into()), ..old };
                assert_eq!(read_header(&new), Some(wanted), "{text:?}");
                retitlings += 1;
            }
        }
        assert!(retitlings > 100);
    }

    #[test]
    fn a_new_title_changes_nothing_else() {
        let old = "\u{feff}Title:  Old\r\nmood: é\r\n---\r\nS  H";
        let wide: Vec<u8> = old.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [old.as_bytes(), &wide] {
            let new = replace_header_value(bytes, "title", "New").unwrap();
            assert_eq!(new, "\u{feff}Title: New\r\nmood: é\r\n---\r\nS  H".as_bytes());
        }
        assert_eq!(replace_header_value(b"hint: title: x\n---\nSH", "title", "New"), None);
        assert_eq!(replace_header_value(b"title: A\nhint: Caf\xe9\n---\nSH", "title", "New"), None);
    }
}
