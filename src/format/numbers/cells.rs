//! Turns the digits of a line into tiles.

use crate::format::{
    Alphabet, CellKind, Diagnostic, MazeReader,
    alphabet::decimal,
    lines::{self, characters, end_of, offset},
};
use crate::maze::{Cell, Size, Tile};

/// Why a grid cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) enum GridError {
    /// A symbol has no meaning, so that all of them are worth counting.
    Unknown(Diagnostic),
    Shape(#[from] Diagnostic),
}

pub(super) type ScanResult<T> = Result<T, GridError>;

/// The cells that have been read so far. Their marks are placed once the grid's size is known.
#[derive(Default)]
pub(crate) struct ScannedCells {
    pub tiles: Vec<Tile>,
    /// For each `2`, its index in `tiles` and its offset in the text. A grid may be all `2`s.
    pub hostages: Vec<(u32, u32)>,
    /// The same for each start or piece, which only a legend brings.
    pub figures: Vec<(u32, u32, CellKind)>,
}

impl ScannedCells {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self { tiles: Vec::with_capacity(capacity), ..Self::default() }
    }

    pub(crate) fn is_marked(&self, cell: Cell, size: Size) -> bool {
        let index = u32::from(cell.row) * u32::from(size.cols) + u32::from(cell.col);
        self.hostages.binary_search_by_key(&index, |it| it.0).is_ok()
            || self.figures.binary_search_by_key(&index, |it| it.0).is_ok()
    }

    /// Adds a line's cells until there are `most` in all, and returns the part that did not fit.
    pub(crate) fn scan<'a>(
        &mut self,
        reader: &MazeReader,
        alphabet: &Alphabet,
        line: &'a str,
        most: usize,
    ) -> ScanResult<&'a str> {
        let bytes = line.trim_ascii_end().as_bytes();
        let ground = match ["0", "1"].map(|digit| alphabet.kind(digit)) {
            [Some(CellKind::Tile(zero)), Some(CellKind::Tile(one))] => {
                Some(move |digit: u8| if digit == b'1' { one } else { zero })
            }
            _ => None,
        };
        if let Some(tile) = ground
            && self.tiles.len() + bytes.len() <= most
            && !alphabet.has_legend()
            && bytes.iter().all(|digit| digit | 1 == b'1')
        {
            self.tiles.extend(bytes.iter().map(|&digit| tile(digit)));
            return Ok(end_of(line));
        }
        if let Some(tile) = ground
            && self.tiles.len() + bytes.len().div_ceil(2) <= most
            && is_plain(line)
        {
            let (pairs, last) = bytes.as_chunks();
            self.tiles.extend(pairs.iter().map(|&[digit, _]| tile(digit)));
            self.tiles.extend(last.iter().map(|&digit| tile(digit)));
            return Ok(end_of(line));
        }
        let is_alone = alphabet.has_legend() && tokens(line).nth(1).is_none();
        for token in tokens(line) {
            let is_run = is_run(token, is_alone, alphabet);
            if self.tiles.len() + if is_run { token.chars().count() } else { 1 } > most {
                return Ok(&line[offset(line, token)..]);
            }
            if is_run {
                for digit in characters(token) {
                    self.push(reader, alphabet, digit)?;
                }
            } else {
                self.push(reader, alphabet, token)?;
            }
        }
        Ok(end_of(line))
    }

    #[inline]
    fn push(&mut self, reader: &MazeReader, alphabet: &Alphabet, symbol: &str) -> ScanResult<()> {
        let (index, at) = (self.tiles.len() as u32, offset(reader.text, symbol) as u32);
        let mut ground = Tile::Floor;
        let unknown =
            || GridError::Unknown(reader.unexpected(symbol, &t!("format-expected-digit")));
        match alphabet.kind(symbol).ok_or_else(unknown)? {
            CellKind::Tile(tile) if !tile.is_piece() => ground = tile,
            CellKind::Hostage => self.hostages.push((index, at)),
            kind => self.figures.push((index, at, kind)),
        }
        self.tiles.push(ground);
        Ok(())
    }
}

pub(crate) fn cell_at(index: u32, size: Size) -> Cell {
    let cols = u32::from(size.cols);
    Cell::new((index / cols) as u16, (index % cols) as u16)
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

/// A line's tokens, without the single quotes that a list in code may put around each.
fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    lines::tokens(line).map(|token| {
        let bare = token.strip_prefix('\'').and_then(|token| token.strip_suffix('\''));
        bare.filter(|bare| !bare.is_empty()).unwrap_or(token)
    })
}

/// Whether a token is several cells with nothing between them. If it `is_alone` on its line, `0E1`
/// is three cells and not a number.
pub(crate) fn is_run(token: &str, is_alone: bool, alphabet: &Alphabet) -> bool {
    if token.len() < 2 {
        return false;
    }
    let is_digits = token.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits || !alphabet.has_legend() {
        return is_digits && alphabet.role(token).is_none();
    }
    token.chars().nth(1).is_some()
        && characters(token).all(|symbol| alphabet.kind(symbol).is_some())
        && (is_alone || alphabet.role(token).is_none() && decimal(token).is_none())
}

/// The likeliest cells of a line that may have symbols with no meaning.
pub(crate) fn symbols<'a>(line: &'a str, alphabet: &Alphabet) -> impl Iterator<Item = &'a str> {
    let is_alone = tokens(line).nth(1).is_none();
    let is_spelled_out = tokens(line).any(|token| token.len() == 1);
    tokens(line).flat_map(move |token| {
        let is_one = if is_alone {
            let is_number = token.contains(['.', '-']) && decimal(token).is_some();
            !is_run(token, true, alphabet) && (is_number || alphabet.role(token).is_some())
        } else {
            is_spelled_out
                || !is_run(token, false, alphabet)
                || characters(token).any(|symbol| alphabet.kind(symbol).is_none())
        };
        token.split_inclusive(move |_| !is_one)
    })
}

pub(crate) fn are_known(line: &str, alphabet: &Alphabet) -> bool {
    symbols(line, alphabet).all(|symbol| alphabet.kind(symbol).is_some())
}
