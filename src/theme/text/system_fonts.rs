//! The fonts that are installed, in the order in which they are tried. They are listed only when
//! the built-in ones lack a letter.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use resvg::usvg::fontdb::{Database, Family, ID, Query, Weight};

use crate::words::current_language;

// Each list has the usual fonts of Linux, macOS and Windows.
const EMOJI: &[&str] = &["Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"];
const SIMPLIFIED: &[&str] =
    &["Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"];
const TRADITIONAL: &[&str] = &["Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei"];
const JAPANESE: &[&str] = &["Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"];
const KOREAN: &[&str] = &["Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"];
const OTHERS: &[&str] = &[
    "Noto Sans Arabic",
    "Noto Sans Hebrew",
    "Noto Sans Devanagari",
    "Noto Sans Thai",
    "Geeza Pro",
    "Arial Hebrew",
    "Kohinoor Devanagari",
    "Thonburi",
    "Segoe UI",
    "Nirmala UI",
    "Leelawadee UI",
];

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

static FAMILIES: LazyLock<Vec<SystemFamily>> = LazyLock::new(|| {
    let usual = [EMOJI, readers_han(), SIMPLIFIED, OTHERS, JAPANESE, KOREAN, TRADITIONAL].concat();
    let names = INSTALLED.faces().filter_map(|face| Some(face.families.first()?.0.as_str()));
    // macOS has a font with a box for every letter, and hides it with a dot.
    let names = names.filter(|name| !name.starts_with('.') && *name != "LastResort");
    let others: BTreeSet<_> = names.map(|name| (!name.contains("Sans"), name)).collect();
    let names = usual.into_iter().chain(others.into_iter().map(|(_, name)| name));
    names.filter_map(SystemFamily::named).collect()
});

/// These languages share Han letters, but draw many of them differently.
fn readers_han() -> &'static [&'static str] {
    match *current_language().to_string().split('-').collect::<Vec<_>>() {
        ["ja", ..] => JAPANESE,
        ["ko", ..] => KOREAN,
        ["zh", "Hant" | "TW" | "HK" | "MO", ..] => TRADITIONAL,
        _ => &[],
    }
}

pub(super) struct SystemFamily {
    regular: ID,
    bold: Option<ID>,
}

/// Each with its rank.
pub(super) fn families() -> impl Iterator<Item = (usize, &'static SystemFamily)> {
    FAMILIES.iter().enumerate()
}

impl SystemFamily {
    fn named(name: &str) -> Option<Self> {
        let families = &[Family::Name(name)];
        let nearest = |weight| INSTALLED.query(&Query { families, weight, ..Query::default() });
        let regular = nearest(Weight::NORMAL)?;
        Some(Self { regular, bold: nearest(Weight::BOLD).filter(|&bold| bold != regular) })
    }

    pub(super) fn has(&self, letter: char) -> bool {
        let glyph = |bytes: &[u8], at| ttf_parser::Face::parse(bytes, at).ok()?.glyph_index(letter);
        INSTALLED.with_face_data(self.regular, glyph).flatten().is_some()
    }

    /// A font's file, and its place in it.
    pub(super) fn read(&self, is_bold: bool) -> Option<(Vec<u8>, u32)> {
        let font = if is_bold { self.bold? } else { self.regular };
        INSTALLED.with_face_data(font, |bytes, index| (bytes.to_vec(), index))
    }
}
