//! The ids and hashes by which saved progress refers to a level.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::to_text;
use crate::maze::{Level, LevelHeader};

/// A level's id, and then the other ids that it may have had before files were added or removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelIds(Vec<String>);

impl LevelIds {
    /// Gives ids to all the levels of a pack. A level that states no `id` gets the shortest of its
    /// names that no other level would get.
    pub(crate) fn for_pack(levels: &[(&Path, Option<String>)]) -> Vec<Self> {
        let names = |(path, stated): &(&Path, Option<String>)| match stated {
            Some(id) => vec![id.clone()],
            None => names_of(path),
        };
        let mut all: Vec<(usize, Vec<String>)> = levels.iter().map(|it| (0, names(it))).collect();
        loop {
            let mut uses = FxHashMap::<String, usize>::default();
            for (at, names) in &all {
                *uses.entry(names[*at].clone()).or_default() += 1;
            }
            let clashing =
                all.iter_mut().filter(|(at, names)| uses[&names[*at]] > 1 && at + 1 < names.len());
            if clashing.map(|(at, _)| *at += 1).count() == 0 {
                break;
            }
        }
        let own_first = |(at, mut names): (usize, Vec<String>)| {
            names.swap(0, at);
            Self(names)
        };
        all.into_iter().map(own_first).collect()
    }

    pub(crate) fn current(&self) -> &str {
        &self.0[0]
    }

    pub(crate) fn all(&self) -> &[String] {
        &self.0
    }
}

/// The possible ids, shortest first: the file's name without its leading number, so that
/// renumbering loses nothing; then with the number, with the extension, and with the folder.
fn names_of(path: &Path) -> Vec<String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let unnumbered = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = unnumbered.trim_start_matches(['-', '_', '.', ' ']);
    let short = if name.is_empty() || unnumbered == stem { &stem } else { name };
    let file = path.file_name().unwrap_or_default().display();
    let world = path.parent().and_then(Path::file_name).unwrap_or_default().display();
    vec![short.into(), stem.to_string(), file.to_string(), format!("{world}/{file}")]
}

/// A checksum of all that decides how a level plays. A saved win counts only while it is the same.
pub(crate) fn level_hash(Level { header, maze }: &Level) -> String {
    let (title, author, hint, id, mud, par, unknown) = Default::default();
    let header = LevelHeader { title, author, hint, id, mud, par, unknown, ..header.clone() };
    let mut level = Level { header, maze: maze.clone() };
    // Neither a tile's name counts, nor where it is defined, nor one that is not used.
    let table = &mut level.header.tiles;
    let mut used = table.used_in(&maze.tiles);
    used.sort_by_key(|&tile| table.symbol(tile));
    table.keep_only(&used, &mut level.maze.tiles);
    table.change_each(|tile| tile.name = None);
    format!("{:08x}", checksum(to_text(&level).as_bytes()))
}

/// CRC-32, as saves and drafts hold it.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::tests::level;

    /// A file's stated id follows an equals sign.
    fn ids(files: &[&str]) -> Vec<String> {
        let files = files.iter().map(|file| match file.split_once('=') {
            Some((path, id)) => (Path::new(path), Some(id.to_owned())),
            None => (Path::new(file), None),
        });
        LevelIds::for_pack(&files.collect::<Vec<_>>())
            .iter()
            .map(|it| it.current().into())
            .collect()
    }

    #[test]
    fn an_id_survives_renumbering() {
        let files = ["1-doors/03-the-long-way.maze", "12 gate 2.maze", "07.maze", "01-a.maze=kept"];
        assert_eq!(ids(&files), ["the-long-way", "gate 2", "07", "kept"]);
    }

    #[test]
    fn levels_that_would_share_an_id_keep_more_of_their_names() {
        assert_eq!(ids(&["1-1.maze", "2-1.maze", "2-2.maze"]), ["1-1", "2-1", "2"]);
        assert_eq!(ids(&["a/01 intro.maze", "b/02 intro.maze"]), ["01 intro", "02 intro"]);
        assert_eq!(ids(&["a/1 go.maze", "b/1 go.maze"]), ["a/1 go.maze", "b/1 go.maze"]);
        assert_eq!(ids(&["a.maze", "a.txt"]), ["a.maze", "a.txt"]);
        assert_eq!(ids(&["1-a.maze", "2-b.maze=a"]), ["1-a", "a"]);
    }

    /// Saves hold this number, so it may never change.
    #[test]
    fn an_edition_follows_the_rules_and_not_the_words() {
        let edition =
            |keys: &str| level_hash(&level(&format!("mode: race\n{keys}---\nS#H\n...\n")));
        assert_eq!(edition(""), "a7ead630");
        assert_eq!(edition("title: A\nhint: B\npar: 9\nmood: calm\nmud: 7\n"), edition(""));
        assert_ne!(edition("breaches: 1\n"), edition(""));
    }
}
