//! Turns the digits of a line into tiles.

use crate::{
    format::{
        Diagnostic, Reading,
        diagnostic::quoted,
        lines::{characters, end_of, offset, tokens},
    },
    maze::Tile,
};

pub(crate) struct Cells {
    pub tiles: Vec<Tile>,
    /// For each `2`, its index in `tiles` and its offset in the text. A grid may be all `2`s.
    pub hostages: Vec<(u32, u32)>,
}

impl Cells {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self { tiles: Vec::with_capacity(capacity), hostages: Vec::new() }
    }

    /// Adds a line's cells until there are `most` in all, and returns the part that did not fit.
    pub(crate) fn scan<'a>(
        &mut self,
        reading: &Reading,
        line: &'a str,
        most: usize,
    ) -> Result<&'a str, Diagnostic> {
        let bytes = line.trim_ascii_end().as_bytes();
        if self.tiles.len() + bytes.len().div_ceil(2) <= most && is_plain(line) {
            let tile = |digit: u8| if digit == b'1' { Tile::Wall } else { Tile::Floor };
            let (pairs, last) = bytes.as_chunks();
            self.tiles.extend(pairs.iter().map(|&[digit, _]| tile(digit)));
            self.tiles.extend(last.iter().map(|&digit| tile(digit)));
            return Ok(end_of(line));
        }
        for token in tokens(line) {
            let is_run = is_run(token);
            if self.tiles.len() + if is_run { token.len() } else { 1 } > most {
                return Ok(&line[offset(line, token)..]);
            }
            if is_run {
                for digit in characters(token) {
                    self.push(reading, digit)?;
                }
            } else {
                self.push(reading, token)?;
            }
        }
        Ok(end_of(line))
    }

    #[inline]
    fn push(&mut self, reading: &Reading, number: &str) -> Result<(), Diagnostic> {
        let value = match number.as_bytes() {
            [digit] => digit.wrapping_sub(b'0'),
            // Numerical tools and formatted spreadsheets write 1 as 1.0 or 1.000e+00.
            _ => (0..=2).find(|&value| number.parse() == Ok(f64::from(value))).unwrap_or(u8::MAX),
        };
        match value {
            0 | 1 => {}
            2 => self.hostages.push((self.tiles.len() as u32, offset(reading.text, number) as u32)),
            _ => return Err(unknown(reading, number)),
        }
        self.tiles.push(if value == 1 { Tile::Wall } else { Tile::Floor });
        Ok(())
    }
}

/// Whether a line is just zeros and ones with one separator between them, as nearly every line of a
/// large file is. The test has no branch, so the compiler does it many bytes at a time.
pub(crate) fn is_plain(line: &str) -> bool {
    let (pairs, last) = line.trim_ascii_end().as_bytes().as_chunks();
    let separator = pairs.first().map_or(b' ', |&[_, separator]| separator);
    let wanted = u16::from_le_bytes([b'1', separator]);
    b" \t,;".contains(&separator)
        && matches!(last, [] | [b'0' | b'1'])
        && pairs.iter().fold(0, |odd, &pair| odd | (u16::from_le_bytes(pair) | 1) ^ wanted) == 0
}

/// Whether a token is several cells with nothing between them.
pub(crate) fn is_run(token: &str) -> bool {
    token.len() > 1 && token.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn unknown(reading: &Reading, number: &str) -> Diagnostic {
    let found = quoted(number);
    reading.error_at(number, format!("found {found}; expected 0 (floor), 1 (wall) or 2 (hostage)"))
}
