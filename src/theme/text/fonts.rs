//! Which font draws a letter: a built-in one if it can, and else a fallback.
//!
//! A desktop finds its fallbacks among the system's fonts, and a web page downloads them. Either
//! is loaded only when a text needs it, and then stays.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use resvg::usvg::FontResolver;
use resvg::usvg::fontdb::{self, Database, FaceInfo, ID, Source, Weight};
use rustc_hash::FxHashMap;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::font::{Font, FontFace};

/// A regular font, and a bold one with the same letters.
type Family = [&'static Font; 2];

/// In the order of [`FontFace`]. `build.rs` says where they are.
static FILES: [&[u8]; 3] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/Inter-Medium.otf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/Inter-Bold.otf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/JetBrainsMono-Medium.ttf")),
];

static BUILT_IN: LazyLock<(Database, Vec<Font>)> = LazyLock::new(|| {
    let mut database = Database::new();
    // `serif` stands in for any family that is not found.
    database.set_serif_family("Inter");
    database.set_monospace_family("JetBrains Mono");
    let load = |bytes: &'static [u8]| {
        Font::new(bytes, 0, *database.load_font_source(Source::Binary(Arc::new(bytes))).first()?)
    };
    let fonts = FILES.into_iter().filter_map(load).collect();
    (database, fonts)
});

static FALLBACKS: LazyLock<Mutex<Fallbacks>> = LazyLock::new(|| {
    let (database, by_rank, by_letter) = (Arc::new(BUILT_IN.0.clone()), [].into(), <_>::default());
    Mutex::new(Fallbacks { database, by_rank, by_letter })
});

struct Fallbacks {
    /// They and the built-in fonts, for the SVG library.
    database: Arc<Database>,
    /// Of those that have a letter, the first draws it.
    by_rank: BTreeMap<usize, Family>,
    by_letter: FxHashMap<char, Option<Family>>,
}

fn fallbacks() -> MutexGuard<'static, Fallbacks> {
    FALLBACKS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Fallbacks {
    fn for_letter(&mut self, letter: char) -> Option<Family> {
        if let Some(&known) = self.by_letter.get(&letter) {
            return known;
        }
        let found = self.find(letter);
        self.by_letter.insert(letter, found);
        found
    }

    #[cfg(target_family = "wasm")]
    fn find(&mut self, letter: char) -> Option<Family> {
        self.by_rank.values().copied().find(|[regular, _]| regular.has(letter))
    }

    #[cfg(not(target_family = "wasm"))]
    fn find(&mut self, letter: char) -> Option<Family> {
        super::system_fonts::families().find_map(|(rank, family)| match self.by_rank.get(&rank) {
            Some(&loaded) => loaded[0].has(letter).then_some(loaded),
            None if family.has(letter) => self.add(rank, family.read(false)?, family.read(true)),
            None => None,
        })
    }

    fn add(
        &mut self,
        rank: usize,
        regular: (Vec<u8>, u32),
        bold: Option<(Vec<u8>, u32)>,
    ) -> Option<Family> {
        let regular = self.load(regular)?;
        let family = [regular, bold.and_then(|bold| self.load(bold)).unwrap_or(regular)];
        self.by_rank.insert(rank, family);
        Some(family)
    }

    fn load(&mut self, (bytes, index): (Vec<u8>, u32)) -> Option<&'static Font> {
        let bytes: &'static [u8] = bytes.leak();
        // Under its own name, a fallback could be taken for the family that an SVG asks for.
        let id = Arc::make_mut(&mut self.database).push_face_info(FaceInfo {
            id: ID::dummy(),
            source: Source::Binary(Arc::new(bytes)),
            index,
            families: vec![(String::new(), fontdb::Language::English_UnitedStates)],
            post_script_name: String::new(),
            style: fontdb::Style::Normal,
            weight: Weight::NORMAL,
            stretch: fontdb::Stretch::Normal,
            monospaced: false,
        });
        Some(Box::leak(Box::new(Font::new(bytes, index, id)?)))
    }
}

impl FontFace {
    pub(super) fn font(self) -> &'static Font {
        &BUILT_IN.1[self as usize]
    }

    /// This face or, if it lacks the letter, another built-in one that has it.
    pub(crate) fn built_in_for(self, letter: char) -> Option<Self> {
        [self, Self::Mono, Self::Regular].into_iter().find(|face| face.font().has(letter))
    }

    pub(super) fn font_for(self, letter: char) -> Option<&'static Font> {
        if let Some(face) = self.built_in_for(letter) {
            return Some(face.font());
        }
        let [regular, bold] = fallbacks().for_letter(letter)?;
        Some(if self == Self::Bold && bold.has(letter) { bold } else { regular })
    }

    /// Splits a text where its font changes. A mark stays with the letter that it belongs to.
    pub(super) fn split_by_font(self, text: &str) -> Vec<(&str, Option<&'static Font>)> {
        let mut starts: Vec<(usize, Option<&Font>)> = Vec::new();
        for (at, letter) in text.char_indices() {
            let font = match starts.last() {
                Some(&(_, font)) if is_mark_in(font, letter) || is_invisible(letter) => continue,
                None if is_invisible(letter) => Some(self.font()),
                _ => self.font_for(letter),
            };
            if starts.last().is_none_or(|last| last.1.map(|it| it.id) != font.map(|it| it.id)) {
                starts.push((at, font));
            }
        }
        let ends = starts.iter().skip(1).map(|next| next.0).chain([text.len()]);
        starts.iter().zip(ends).map(|(&(start, font), end)| (&text[start..end], font)).collect()
    }
}

impl Font {
    pub(super) fn is_built_in(&self) -> bool {
        BUILT_IN.1.iter().any(|font| font.id == self.id)
    }
}

/// A shaper joins a Latin accent to its letter, so the font need not have that by itself.
fn is_mark_in(font: Option<&Font>, letter: char) -> bool {
    letter.general_category_group() == GeneralCategoryGroup::Mark
        && (matches!(letter, '\u{300}'..='\u{36f}') || font.is_none_or(|font| font.has(letter)))
}

/// Whether it needs no glyph: a joiner, a mark of direction, a variation selector and the like.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(letter.general_category(), GeneralCategory::Format | GeneralCategory::Control)
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

pub(crate) fn built_in_fonts() -> [&'static [u8]; 3] {
    FILES
}

/// The fallbacks that are loaded, in the order in which they are tried, each with its rank.
pub(crate) fn fallback_fonts() -> BTreeMap<usize, Family> {
    fallbacks().by_rank.clone()
}

/// What was drawn before this last grew may have lacked letters.
pub(crate) fn fallback_count() -> usize {
    fallbacks().by_rank.len()
}

#[cfg(target_family = "wasm")]
pub(crate) fn add_fallback(rank: usize, regular: Vec<u8>, bold: Option<Vec<u8>>) {
    let mut fallbacks = fallbacks();
    fallbacks.add(rank, (regular, 0), bold.map(|bold| (bold, 0)));
    fallbacks.by_letter.clear();
}

pub(in crate::theme) fn font_database() -> Arc<Database> {
    fallbacks().database.clone()
}

/// Makes the SVG library fall back as [`FontFace::font_for`] does.
pub(in crate::theme) fn font_resolver() -> FontResolver<'static> {
    let select_fallback = |letter, tried: &[ID], database: &mut Arc<Database>| {
        let is_bold = tried.first() == Some(&FontFace::Bold.font().id);
        let font = if is_bold { FontFace::Bold } else { FontFace::Regular }.font_for(letter)?;
        *database = font_database();
        (!tried.contains(&font.id)).then_some(font.id)
    };
    FontResolver { select_fallback: Box::new(select_fallback), ..FontResolver::default() }
}
