//! Letters that no font has, and what to install for them.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::sync::{Mutex, PoisonError};

use unicode_script::{Script, UnicodeScript};

use super::{FontFace, fonts::is_invisible};
use crate::words::{first_few, sentences};

/// Those that were to be drawn, since anyone last asked.
static UNDRAWN: Mutex<BTreeSet<char>> = Mutex::new(BTreeSet::new());

fn is_missing_from_fonts(letter: char) -> bool {
    !letter.is_whitespace() && !is_invisible(letter) && FontFace::Regular.font_for(letter).is_none()
}

/// Loads the fonts for a text that is about to be drawn, and notes the letters that have none.
pub(crate) fn prepare_fonts(text: &str) {
    if let Some(missing) = MissingLetters::among(text.chars()) {
        UNDRAWN.lock().unwrap_or_else(PoisonError::into_inner).extend(missing.0);
    }
}

/// There is at least one.
#[derive(Debug)]
pub(crate) struct MissingLetters(pub BTreeSet<char>);

impl MissingLetters {
    pub(crate) fn among(letters: impl Iterator<Item = char>) -> Option<Self> {
        Self::new(letters.filter(|&it| !it.is_ascii() && is_missing_from_fonts(it)).collect())
    }

    /// Those that were drawn as boxes, since this was last called.
    pub(crate) fn take_undrawn() -> Option<Self> {
        Self::new(std::mem::take(&mut UNDRAWN.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    fn new(letters: BTreeSet<char>) -> Option<Self> {
        (!letters.is_empty()).then_some(Self(letters))
    }
}

/// The font for a letter and its Debian package, if the letter is a standard one.
fn font_to_install(letter: char) -> Option<(String, &'static str)> {
    Some(match (letter.script(), letter) {
        (Script::Unknown, _) => return None,
        (Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul, _)
        | (Script::Common, '\u{3000}'..='\u{33ff}' | '\u{ff00}'..='\u{ffef}') => {
            ("Noto Sans CJK".into(), "fonts-noto-cjk")
        }
        (Script::Common, '\u{2600}'..='\u{2bff}' | '\u{1f000}'..) => {
            ("Noto Color Emoji".into(), "fonts-noto-color-emoji")
        }
        (
            Script::Common | Script::Inherited | Script::Latin | Script::Greek | Script::Cyrillic,
            _,
        ) => ("Noto Sans".into(), "fonts-noto-core"),
        (script, _) => {
            (format!("Noto Sans {}", script.full_name().replace('_', " ")), "fonts-noto-core")
        }
    })
}

impl Display for MissingLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.iter().map(|&it| format!("`{it}` (U+{:04X})", u32::from(it)));
        let fonts: BTreeSet<_> = self.0.iter().map(|&it| font_to_install(it)).collect();
        let advice = fonts.into_iter().map(|font| match font {
            Some((font, package)) => t!("font-install", font = font, package = package),
            None => t!("font-not-standard"),
        });
        let missing = t!("font-missing", letters = first_few(names, 8));
        f.write_str(&sentences([missing].into_iter().chain(advice)))
    }
}

impl std::error::Error for MissingLetters {}
