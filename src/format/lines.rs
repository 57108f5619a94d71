//! Cuts text into lines and numbers. Every piece is a slice, so it knows its place in the file.

pub(crate) use crate::maze::EMOJI_SELECTOR;

/// What a spreadsheet puts between cells.
pub(crate) const SHEET_SEPARATORS: [char; 3] = ['\t', ';', ','];

/// What ends a line. Spreadsheets on the Mac still offer a lone carriage return.
pub(crate) fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_terminator(line_end(text)).map(|line| line.trim_end_matches('\r'))
}

/// The lines that hold more than separators.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).filter(|line| !is_blank(line))
}

/// What may stand between numbers, a spreadsheet's quotes included.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '"') || c.is_whitespace()
}

pub(crate) fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

pub(crate) fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|token| !token.is_empty())
}

/// A spreadsheet's line as its fields, without their quotes and the spaces around them.
pub(crate) fn csv_fields(line: &str, separator: char, is_quoted: bool) -> Vec<&str> {
    // Past this a line is too long to be a row, and its fields would only fill memory.
    const MAX_BYTES: usize = 1 << 20;
    let mut rest = &line[..line.floor_char_boundary(MAX_BYTES)];
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator as u8).quoting(is_quoted);
    let record = builder.from_reader(rest.as_bytes()).into_records().next();
    // The library gives copies, and a message needs the place in the file.
    let in_line = |field: &str| {
        let bare = field.trim_matches(|c| c == ' ' || is_quoted && c == '"');
        let (at, length) = rest.find(bare).map_or((0, 0), |at| (at, bare.len()));
        let found = if length < bare.len() { rest } else { &rest[at..at + length] };
        rest = rest[at + length..].split_once(separator).map_or(end_of(rest), |it| it.1);
        found
    };
    record.and_then(Result::ok).iter().flatten().map(in_line).collect()
}

/// A whole number. One too long to hold is past every limit, so it saturates.
pub(crate) fn whole_number(token: &str) -> Option<u64> {
    let digits = match token.split_once('.') {
        Some((digits, zeros)) if zeros.bytes().all(|byte| byte == b'0') => digits,
        _ => token,
    };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}

/// The two positive numbers that a line begins with, and the rest of it.
pub(crate) fn leading_size(line: &str) -> Option<(u64, u64, &str)> {
    let mut tokens = tokens(line);
    let (rows, cols) = (tokens.next()?, tokens.next()?);
    let positive = |token| whole_number(token).filter(|&number| number > 0);
    Some((positive(rows)?, positive(cols)?, after(line, cols)))
}

/// The rows and columns on a line that holds nothing else.
pub(crate) fn size_line(line: &str) -> Option<(u64, u64)> {
    leading_size(line).and_then(|(rows, cols, rest)| is_blank(rest).then_some((rows, cols)))
}

/// The rows and columns of a square, on a line that holds one number.
pub(crate) fn square_line(line: &str) -> Option<(u64, u64)> {
    let token = tokens(line).next().filter(|token| !token.starts_with('0'))?;
    whole_number(token).filter(|_| is_blank(after(line, token))).map(|side| (side, side))
}

/// The size on a line that gives it in either way.
pub(crate) fn stated_size(line: &str) -> Option<(u64, u64)> {
    size_line(line).or_else(|| square_line(line))
}

/// Where `part`, a slice of `text`, begins in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What follows `part`, a slice of `text`.
pub(crate) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

/// The empty slice where `part` ends.
pub(crate) fn end_of(part: &str) -> &str {
    &part[part.len()..]
}

/// Each character as a slice of its own.
pub(crate) fn characters(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split_inclusive(|_| true)
}
