//! Finds where a letter of a scene's text is written in the deck's file.

/// `written` is a TOML string with its quotes, and `before` is the start of its value. Gives the
/// offset in `written` of the letter that follows `before`.
pub(crate) fn written_offset(written: &str, before: &str) -> usize {
    let has_escapes = written.starts_with('"');
    let mut rest = match written.strip_prefix("\"\"\"").or(written.strip_prefix("'''")) {
        Some(rest) => rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest),
        None => written.get(1..).unwrap_or_default(),
    };
    for letter in before.chars() {
        let length = match rest.as_bytes() {
            [b'\\', b'x', ..] if has_escapes => 4,
            [b'\\', b'u', ..] if has_escapes => 6,
            [b'\\', b'U', ..] if has_escapes => 10,
            [b'\\', ..] if has_escapes => 2,
            [b'\r', b'\n', ..] if letter == '\n' => 2,
            _ => letter.len_utf8(),
        };
        rest = rest.get(length..).unwrap_or_default();
        // A backslash at the end of a line stands for nothing.
        while let Some(joined) =
            rest.strip_prefix('\\').filter(|it| has_escapes && it.starts_with(char::is_whitespace))
        {
            rest = joined.trim_start();
        }
    }
    written.len() - rest.len()
}
