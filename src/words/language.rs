//! The tag that names a language.

use std::{fmt, str::FromStr};

use unic_langid::LanguageIdentifier;

/// A tag such as `es` or `zh-CN`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Language(pub(super) LanguageIdentifier);

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("language-not-a-tag"))]
pub(crate) struct NotALanguage;

impl Language {
    pub(crate) fn english() -> Self {
        Self::known("en")
    }

    /// English with every vowel doubled. It shows where a long translation would not fit, and what
    /// is not translated at all.
    pub(crate) fn padded() -> Self {
        Self::known("en-XA")
    }

    /// Of any region, but not padded.
    pub(crate) fn is_english(&self) -> bool {
        self.0.language == "en" && *self != Self::padded()
    }

    fn known(tag: &str) -> Self {
        Self(tag.parse().unwrap_or_default())
    }

    /// Which of these serves a reader of this language: itself, or else that of another region.
    pub(crate) fn nearest<'a>(&self, offered: &'a [Self]) -> Option<&'a Self> {
        let is_related = |other: &&Self| other.0.language == self.0.language;
        offered.iter().find(|&other| other == self).or_else(|| offered.iter().find(is_related))
    }
}

impl FromStr for Language {
    type Err = NotALanguage;

    /// It also takes the form that `LANG` has, such as `zh_CN.UTF-8`.
    fn from_str(text: &str) -> Result<Self, NotALanguage> {
        let tag = text.trim().split(['.', '@']).next().unwrap_or_default();
        let tag: LanguageIdentifier = tag.parse().map_err(|_| NotALanguage)?;
        // Longer words are well formed too, but name no language.
        let is_language = !tag.language.is_empty() && tag.language.as_str().len() <= 3;
        is_language.then_some(Self(tag)).ok_or(NotALanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
