//! Header lines that leave it unclear which level is meant, such as `mdoe: escort`. Nothing plays
//! or solves a level that has one. The line is kept among the unknown keys, so the editor can fix
//! it.

use super::{KEYS, is_free_text, set_key};
use crate::format::HeaderError;
use crate::maze::{LevelHeader, TileDefinition, TileLineError, TileTable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HeaderMistake {
    /// The key and the value, as the file has them.
    pub line: (String, String),
    pub message: String,
    /// The key and the value that were probably meant.
    pub correction: Option<(&'static str, String)>,
    /// Whether the value is wrong, and not the key.
    pub is_in_the_value: bool,
}

impl HeaderMistake {
    pub(crate) fn all_in(header: &LevelHeader) -> impl Iterator<Item = Self> {
        header.unknown.iter().filter_map(|(key, value)| match TileDefinition::symbol_in_key(key) {
            Some(symbol) => Some(Self::in_tile_line(header, symbol, (key.clone(), value.clone()))),
            None => Self::from_line(key, value),
        })
    }

    /// Says why a header did not take a `tile` line.
    fn in_tile_line(header: &LevelHeader, symbol: char, line: (String, String)) -> Self {
        let error = match (TileDefinition::parse(symbol, &line.1), header.tiles.find(symbol)) {
            (Err(why), _) => why,
            (Ok(_), Some(_)) => TileLineError::RepeatedTile(symbol),
            (Ok(_), None) => TileLineError::TooManyTiles(TileTable::MAX_OWN),
        };
        Self { line, message: error.to_string(), correction: None, is_in_the_value: true }
    }

    /// Judges a line that the header did not take. `None` if it is a key of the author's own.
    pub(crate) fn from_line(key: &str, value: &str) -> Option<Self> {
        let name = key.to_lowercase();
        let slips = |known: &&str| strsim::osa_distance(&name, known);
        // A key's length rules out most, however long it is.
        let near = KEYS.into_iter().filter(|known| name.len().abs_diff(known.len()) < 4);
        let known = near.min_by_key(slips).filter(|known| slips(known) <= 1)?;
        let refusal = |value: &str| set_key(&mut LevelHeader::default(), known, value).err();
        let error = match refusal(value) {
            _ if name != known => HeaderError::MisspeltKey(name.clone(), known),
            Some(refusal) => refusal,
            None if is_free_text(known) => return None,
            None => HeaderError::RepeatedKey(known),
        };
        let is_in_the_value =
            matches!(error, HeaderError::NotANumber(_) | HeaderError::BadValue(..));
        let without_comment = value.split('#').next().unwrap_or_default().trim();
        let meant = [value, without_comment].into_iter().find(|it| refusal(it).is_none());
        let meant = meant.filter(|it| !it.is_empty()).map(|it| (known, it.into()));
        let (line, message) = ((key.into(), value.into()), error.to_string());
        Some(Self { line, message, correction: meant, is_in_the_value })
    }

    /// Takes the line out of a header.
    pub(crate) fn remove_from(&self, header: &mut LevelHeader) {
        header.unknown.retain(|line| *line != self.line);
    }

    /// Puts what was probably meant in the line's place.
    pub(crate) fn fix_in(&self, header: &mut LevelHeader) {
        if self.correction.as_ref().is_some_and(|(key, value)| set_key(header, key, value).is_ok())
        {
            self.remove_from(header);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::tests::*;

    fn read(keys: &str, target: ReadPurpose) -> Result<crate::maze::Level, String> {
        let loaded = read_with("a.maze", format!("{keys}\n---\nS~H\n"), &options_for(target));
        loaded.map(|it| it.level).map_err(|error| error.headline())
    }

    #[test]
    fn every_single_slip_of_every_key_is_an_error() {
        for key in KEYS {
            let slips = (0..key.len()).flat_map(|at| {
                let (before, own, after) = (&key[..at], &key[at..=at], &key[at + 1..]);
                let swapped = after.get(..1).map(|next| format!("{next}{own}{}", &after[1..]));
                let ends = [after.into(), format!("z{after}"), format!("é{own}{after}")];
                ends.into_iter().chain(swapped).map(move |end| format!("{before}{end}"))
            });
            for slip in slips.filter(|slip| slip != key) {
                let error =
                    read(&format!("{}: 3", slip.to_uppercase()), ReadPurpose::Window).unwrap_err();
                assert!(error.starts_with("a.maze:1:1: unknown key"), "{slip}: {error}");
            }
        }
        for own in ["mood", "composer", "year", "tags"] {
            assert_eq!(
                read(&format!("{own}: 3"), ReadPurpose::Window).unwrap().header.unknown.len(),
                1
            );
        }
    }

    #[test]
    fn the_editor_reads_a_level_with_a_mistake_whole_and_mends_it() {
        for (keys, place, mended) in [
            ("mdoe: escort", "1:1", "mode: escort"),
            ("mud: 3 # cheap", "1:6", "mud: 3"),
            ("mode: race\nMode: escort", "2:1", "mode: escort"),
            ("mud: 5\nmud: 3", "2:1", "mud: 3"),
            ("mode: race\nrescuer: dgo", "2:10", "mode: race"),
            ("mode: race\npar: many", "2:6", "mode: race"),
        ] {
            let error = read(keys, ReadPurpose::CommandLine).unwrap_err();
            assert!(error.starts_with(&format!("a.maze:{place}: ")), "{error}");
            let mut level = read(keys, ReadPurpose::Editor).unwrap();
            assert_eq!(to_text(&level), format!("{keys}\n---\nS~H\n"));

            let code = share::encode(&share::SharedContent::Level(level.clone())).unwrap();
            let opened = |target| {
                share::inspect("link".as_ref(), &code, &options_for(target)).unwrap().into_result()
            };
            assert!(opened(ReadPurpose::Window).is_err());
            assert_eq!(opened(ReadPurpose::Editor).unwrap().level, level);

            let mistake = HeaderMistake::all_in(&level.header).next().unwrap();
            mistake.fix_in(&mut level.header);
            mistake.remove_from(&mut level.header);
            assert_eq!(to_text(&level), format!("{mended}\n---\nS~H\n"));
        }
    }

    /// The first release knew none of these keys, and so took any value for them.
    #[test]
    fn an_old_levels_own_use_of_a_key_is_kept_for_the_editor() {
        let keys = "mode: escort\nrescuer: Robbie\nwalls: brick\nmud: lots";
        assert!(read(keys, ReadPurpose::Window).unwrap_err().contains("expected robot or dog"));
        assert_eq!(
            to_text(&read(keys, ReadPurpose::Editor).unwrap()),
            format!("{keys}\n---\nS~H\n")
        );
    }

    #[test]
    fn words_that_are_given_twice_are_both_kept_and_the_last_counts() {
        let text = "hint: one\nhint: two\nmode: race\n---\nS~H\n";
        assert_eq!(level(text).header.hint.as_deref(), Some("two"));
        assert_eq!(to_text(&level(text)), text);
        assert_eq!(read("mode: race\nmode: RACE", ReadPurpose::Window).unwrap().header.unknown, []);
    }
}
