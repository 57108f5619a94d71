//! The `key: value` lines above a grid.

use super::title::is_title;
use crate::format::{
    Alphabet, CellKind, CodeArray, HeaderMistake, MazeReader, OfferWhen, ReadAs, ReadChoice,
    ReadResult,
    header::{KEYS, define_tile, is_free_text, known_pairs, set_key, unknown_key},
    lines::{after, filled_lines, is_separator, offset, tokens},
};
use crate::maze::{TileDefinition, TileLineError};

/// Far more than any level has; it bounds the work on a file that is no level.
const MAX_LINES: usize = 1_000;

/// Word processors turn `---` into a dash.
pub(crate) fn closes_header(line: &str) -> bool {
    let line = line.trim_matches(is_separator);
    line == "—" || line.len() >= 3 && line.bytes().all(|byte| byte == b'-')
}

/// Whether a text begins with `key: value` lines and the dashes that close them. An unknown key may
/// be anything, even what another format begins with.
pub(crate) fn opens_with_keys(text: &str) -> bool {
    let mut rest = filled_lines(text).take(MAX_LINES).skip_while(|line| line.contains(':'));
    rest.next().is_some_and(closes_header)
}

/// Whether a text has a line of dashes that is no row of its grid.
pub(crate) fn has_header(text: &str, alphabet: &Alphabet) -> bool {
    let lines = filled_lines(text).take(MAX_LINES).map(str::trim);
    let Some(dashes) = lines.clone().find(|line| closes_header(line)) else { return false };
    let mut others = lines.clone().filter(|line| !closes_header(line));
    if others.clone().next().is_some_and(|line| line.contains(':') && !alphabet.is_row(line)) {
        return true;
    }
    let is_as_long = |line: &str| line.chars().count() == dashes.chars().count();
    let mut above = lines.take_while(|line| !closes_header(line));
    !alphabet.in_legend('-')
        && !above.any(|line| is_as_long(line) && !line.contains(':'))
        && !others.any(|line| is_as_long(line) && line.contains('-'))
}

/// Fills in the reading's header, and returns the text after it.
pub(crate) fn read<'a>(reader: &mut MazeReader<'a>, alphabet: &Alphabet) -> ReadResult<&'a str> {
    let text = reader.text;
    if !has_header(text, alphabet) {
        return without_closing(reader, text, alphabet);
    }
    let mut lines = filled_lines(text).take(MAX_LINES).peekable();
    // Front matter, as blogs have it, also opens with dashes.
    let opening = lines.next_if(|line| closes_header(line));
    let Some(closing) = lines.clone().find(|line| closes_header(line)) else {
        return without_closing(reader, opening.map_or(text, |line| after(text, line)), alphabet);
    };
    // A spreadsheet pads every line alike, and the dashes show with what.
    let is_padded = closing.contains([',', ';', '"']);
    for line in lines.take_while(|line| !closes_header(line)) {
        let line = if is_padded { line.trim_matches(is_separator) } else { line };
        entry(reader, line, is_padded)?;
    }
    Ok(after(text, closing))
}

fn without_closing<'a>(
    reader: &mut MazeReader,
    text: &'a str,
    alphabet: &Alphabet,
) -> ReadResult<&'a str> {
    if CodeArray::find(text, alphabet).is_some() {
        return Ok(text);
    }
    let mut lines = filled_lines(text).take(MAX_LINES).peekable();
    let mut body = text;
    let below = lines.clone().skip(1);
    if let Some(line) = lines.peek().filter(|line| is_key_without_colon(line)) {
        let message = t!("format-key-without-colon");
        return Err(reader.error_at(line, message));
    }
    let may_have_title = !reader.options.reads_as(ReadAs::NoTitle);
    if let Some(title) = lines.next_if(|line| may_have_title && is_title(line, below, alphabet)) {
        if title.chars().all(|letter| CellKind::from_char(letter).is_some()) {
            let cause = reader.error_at(title, t!("format-ask-word-of-tiles"));
            let other = ReadChoice::new(t!("format-read-first-row"), ReadAs::NoTitle)
                .offered_when(OfferWhen::ItIsAMaze);
            reader.ambiguous(cause, ReadChoice::literal(t!("format-read-title")), &[other]);
        }
        reader.header.title =
            Some(title.trim_start_matches("# ").trim_matches(is_separator).into());
        return Ok(after(text, title));
    }
    let is_entry = |line: &&str| {
        let is_key = |key: &str| {
            tokens(key).any(|word| word.matches(char::is_alphabetic).nth(1).is_some())
                && !key.contains(['#', '.'])
        };
        line.split_once(':').is_some_and(|(key, _)| is_key(key)) && !alphabet.is_row(line)
    };
    while let Some(line) = lines.next_if(is_entry) {
        entry(reader, line, false)?;
        body = after(text, line);
    }
    if offset(text, body) > 0 {
        let message = t!("format-keys-not-closed");
        reader.report(reader.error_at(lines.next().unwrap_or(body), message))?;
    }
    Ok(body)
}

/// Such as `mud=3` or `mode escort`, which as a title would leave the level with other rules.
fn is_key_without_colon(line: &str) -> bool {
    let is_rule = |key: &str| KEYS.contains(&&*key.to_lowercase());
    match (line.split_once('='), line.trim().split_once(' ')) {
        (Some((key, value)), _) => HeaderMistake::from_line(key.trim(), value.trim()).is_some(),
        (_, Some((key, value))) if is_rule(key) => {
            HeaderMistake::from_line(key, value.trim()).is_some_and(|it| it.correction.is_some())
        }
        _ => false,
    }
}

fn entry(reader: &mut MazeReader, line: &str, is_padded: bool) -> ReadResult {
    // A key may be written first, where a byte-order mark is no part of it.
    let line = line.trim_start_matches(|c: char| c == '\u{feff}' || c.is_whitespace());
    let Some((key, value)) = split_entry(line).filter(|(key, _)| !key.trim().is_empty()) else {
        return reader.report(reader.error_at(line, t!("format-not-a-key")));
    };
    let key = key.trim();
    let value = if is_padded { value.trim_matches(is_separator) } else { value.trim() };
    if let Some(symbol) = TileDefinition::symbol_in_key(key) {
        return tile_entry(reader, symbol, (key, value));
    }
    let name = key.to_lowercase();
    let (is_known, is_repeated) = (KEYS.contains(&&*name), reader.has_key(&name));
    let header = &mut reader.header;
    let is_taken = match (is_known, is_repeated) {
        (false, _) => false,
        (true, true) if !is_free_text(&name) => {
            let mut other = header.clone();
            set_key(&mut other, key, value).is_ok() && other == *header
        }
        (true, _) => {
            // The earlier words no longer count, but saving keeps them.
            let earlier = known_pairs(header).find(|(known, _)| is_repeated && *known == name);
            let earlier = earlier.map(|(_, words)| (name.clone(), words));
            header.unknown.extend(earlier);
            set_key(header, key, value).is_ok()
        }
    };
    if !is_taken {
        header.unknown.push((key.into(), value.into()));
    }
    if let Some(mistake) = HeaderMistake::from_line(key, value).filter(|_| !is_taken) {
        let part = if mistake.is_in_the_value { value } else { key };
        reader.report_fixable(reader.error_at(part, mistake.message))?;
    } else if !is_known {
        reader.warn(|reader| reader.error_at(key, unknown_key(&name)));
    } else if is_repeated {
        let message = t!("format-later-key-counts", key = name);
        reader.warn(|reader| reader.error_at(key, message));
    }
    reader.place_key(name, value);
    Ok(())
}

/// The key and the value. In `tile :: portal` the first colon is the tile's symbol.
fn split_entry(line: &str) -> Option<(&str, &str)> {
    let mut splits = line.match_indices(':').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let (first, second) = (splits.next(), splits.next());
    second.filter(|(key, _)| TileDefinition::symbol_in_key(key) == Some(':')).or(first)
}

fn tile_entry(reader: &mut MazeReader, symbol: char, (key, traits): (&str, &str)) -> ReadResult {
    reader.place_key(TileDefinition::plain(symbol).key().to_lowercase(), traits);
    let Err(why) = define_tile(&mut reader.header, symbol, traits) else { return Ok(()) };
    let part = match &why {
        TileLineError::UnknownTrait(word, _)
        | TileLineError::MissingComma(word)
        | TileLineError::NotAMover(word)
        | TileLineError::NotADirection(word)
        | TileLineError::NotASymbol(word) => traits.find(word).map_or(traits, |at| &traits[at..]),
        TileLineError::MissingValue(_)
        | TileLineError::RepeatedTrait(_)
        | TileLineError::LongName(_)
        | TileLineError::PortalBecomes => traits,
        _ => key,
    };
    reader.report_fixable(reader.error_at(part, why))
}
