//! The library, in memory. See `pack/tests` for what needs a real disk, such as links.

mod failing_writes;
mod save_file;

use super::*;
use crate::files::{self, memory::Memory};

fn folders() -> GameFolders {
    let assets = Location::BuiltIn("".into());
    GameFolders { assets, data: "data".into(), downloads: "downloads".into() }
}

fn open_save() -> SaveFile {
    SaveFile::open(&folders().data)
}

#[test]
fn a_level_added_from_another_pack_brings_that_packs_tiles() {
    Memory::with_files(&[
        ("data/packs/a/pack.toml", "title = 'A'\n[tiles]\n'>' = 'one-way right'"),
        ("data/packs/a/arrow.maze", "mode: escort\n---\nPR>H\n"),
        ("data/packs/b/pack.toml", "title = 'B'"),
        ("data/packs/b/plain.maze", "SH\n"),
    ]);
    let packs = Pack::find_under(&Location::Disk(folders().user_packs()), &folders());
    let added = pack_edit::add_level(&packs[1], &packs[0].entries[0].location).unwrap();
    let text = String::from_utf8(files::read(&added).unwrap()).unwrap();
    assert!(text.contains("tile >: one-way right\n") && text.ends_with("PR>H\n"), "{text}");
}
