//! One font that is loaded, and what its shaper makes of a text. An em is the font size.

use std::sync::{Arc, Mutex, PoisonError};

use resvg::usvg::fontdb::ID;
use rustc_hash::FxHashMap;
use rustybuzz::{Face, UnicodeBuffer};

/// A page is laid out anew in each frame, so what was shaped is kept, up to so many texts.
const MOST_SHAPED: usize = 4096;

/// The built-in fonts: for running text, for headings and numbers, and for code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FontFace {
    Regular,
    Bold,
    Mono,
}

pub(crate) struct Font {
    /// The whole file, which may hold several fonts, and this one's place among them.
    pub file: (&'static [u8], u32),
    /// Its place in the SVG library's database.
    pub(super) id: ID,
    pub(super) face: Face<'static>,
    shaped: Mutex<FxHashMap<String, Arc<[Cluster]>>>,
}

/// Letters that are drawn as one: a ligature, a syllable, or a letter with its marks.
pub(super) struct Cluster {
    /// The byte of its first letter.
    pub start: usize,
    /// In ems: its own width, and that of its widest glyph.
    pub width: f32,
    pub widest_glyph: f32,
}

impl Font {
    pub(super) fn new(bytes: &'static [u8], index: u32, id: ID) -> Option<Self> {
        let face = Face::from_slice(bytes, index)?;
        Some(Self { file: (bytes, index), id, face, shaped: Mutex::default() })
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.face.glyph_index(letter).is_some()
    }

    pub(super) fn in_ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    /// The width of a letter that stands alone.
    pub(super) fn advance(&self, letter: char) -> Option<f32> {
        Some(self.in_ems(self.face.glyph_hor_advance(self.face.glyph_index(letter)?)?))
    }

    /// From left to right.
    pub(super) fn clusters(&self, text: &str) -> Arc<[Cluster]> {
        let mut shaped = self.shaped.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = shaped.get(text) {
            return known.clone();
        }
        if shaped.len() >= MOST_SHAPED {
            shaped.clear();
        }
        shaped.entry(text.into()).or_insert(self.shape(text)).clone()
    }

    fn shape(&self, text: &str) -> Arc<[Cluster]> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let glyphs = rustybuzz::shape(&self.face, &[], buffer);
        let glyphs: Vec<_> = glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()).collect();
        let clusters = glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster).map(|glyphs| {
            let widths = || glyphs.iter().map(|(_, place)| self.in_ems(place.x_advance));
            Cluster {
                start: glyphs[0].0.cluster as usize,
                width: widths().sum(),
                widest_glyph: widths().fold(0.0, f32::max),
            }
        });
        clusters.collect()
    }
}
