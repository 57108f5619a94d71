//! The keys of a level, apart from its grid, which may be large or broken.

use std::path::Path;

use super::{
    Format, ReadOptions, decode,
    lines::{after, filled_lines, offset},
    read_bytes,
    text::closes_header,
};
use crate::maze::Header;

/// The text up to and with the line of dashes that closes its keys.
fn head(text: &str) -> Option<&str> {
    let closing = filled_lines(text).skip(1).find(|line| closes_header(line))?;
    Some(&text[..offset(text, after(text, closing))])
}

/// From the start of a file.
pub(crate) fn header_of(bytes: &[u8]) -> Option<Header> {
    let level = format!("{}\nSH", head(&decode(bytes))?);
    let options = ReadOptions { format: Some(Format::Text), ..ReadOptions::default() };
    Some(read_bytes(Path::new(""), level.as_bytes(), &options).ok()?.level.header)
}

/// A level's text with another value for a key and nothing else changed, if it has that key.
pub(crate) fn with_value(text: &str, wanted: &str, value: &str) -> Option<String> {
    let pairs = filled_lines(head(text)?).filter_map(|line| line.split_once(':'));
    let is_it = |key: &str| key.trim_start_matches('\u{feff}').trim().eq_ignore_ascii_case(wanted);
    let old = pairs.filter(|(key, _)| is_it(key)).last()?.1.trim_end();
    let start = offset(text, old);
    Some(format!("{} {value}{}", &text[..start], &text[start + old.len()..]))
}

/// "The long way!" gives `the-long-way`. "Aux" gives `aux-1`, since Windows has a device of that name.
pub(crate) fn file_stem_for(title: &str) -> Option<String> {
    let title = title.to_lowercase();
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-");
    let is_port = matches!(stem.strip_suffix(char::is_numeric), Some("com" | "lpt"));
    let is_device = is_port || matches!(&*stem, "aux" | "con" | "nul" | "prn");
    (!stem.is_empty()).then(|| if is_device { stem + "-1" } else { stem })
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;

    #[test]
    fn an_id_is_found_above_a_broken_grid() {
        let id = |text: &str| header_of(text.as_bytes()).and_then(|header| header.id);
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
            if let (Some(old), Some(new)) =
                (header_of(text.as_bytes()), with_value(&text, "title", "New"))
            {
                let wanted = Header { title: Some("New".into()), ..old };
                assert_eq!(header_of(new.as_bytes()), Some(wanted), "{text:?}");
                retitlings += 1;
            }
        }
        assert!(retitlings > 100);
    }

    #[test]
    fn a_new_title_changes_nothing_else() {
        let new = with_value("\u{feff}Title:  Old\r\nmood: x\r\n---\r\nS  H", "title", "New");
        assert_eq!(new.as_deref(), Some("\u{feff}Title: New\r\nmood: x\r\n---\r\nS  H"));
        assert_eq!(with_value("hint: title: x\n---\nSH", "title", "New"), None);
    }
}
