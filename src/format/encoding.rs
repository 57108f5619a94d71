//! Turns a file's bytes into text: UTF-8, or the UTF-16 that a byte-order mark names.

use std::{borrow::Cow, path::Path};

use super::{Diagnostic, ReadResult};

/// Decodes text that is shown, kept or written again. Another encoding is an error, because its
/// letters would be lost.
pub(crate) fn decode<'a>(name: &Path, bytes: &'a [u8]) -> ReadResult<Cow<'a, str>> {
    let (text, error) = decode_with_error(name, bytes);
    error.map_or(Ok(text), Err)
}

/// Puts `U+FFFD` for what cannot be read. This is enough to detect a format, or to find numbers.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub(super) fn decode_with_error<'a>(
    name: &Path,
    bytes: &'a [u8],
) -> (Cow<'a, str>, Option<Diagnostic>) {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let error = is_garbled.then(|| {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        Diagnostic::in_file(name, t!("format-not-utf8")).at_offset(&text, at)
    });
    (text, error)
}
