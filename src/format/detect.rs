//! Detects a file's format before any tile is read, since one letter means different things in
//! different formats. The checks go from the surest sign to the weakest, so their order matters.

use std::path::Path;

use super::lines::{filled_lines, is_separator, size_line, square_line, tokens};
use super::{
    Alphabet, BaseAlphabet, CellKind, CodeArray, Legend, MazeFormat, SheetLabels, SymbolRole, hex,
    json, micromouse, numbers, pyamaze, text,
};
use crate::files::extension;

/// How much of a text is looked at.
const SAMPLE_BYTES: usize = 1 << 16;
pub(crate) const PICTURE_EXTENSIONS: [&str; 10] =
    ["png", "jpg", "jpeg", "bmp", "gif", "webp", "pgm", "pbm", "ppm", "pnm"];

pub(crate) fn is_picture(name: &Path, bytes: &[u8]) -> bool {
    use image::ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, WebP};
    let has_signature = match image::guess_format(bytes) {
        Ok(Png | Jpeg) => true,
        // These signatures are letters, with which a text may begin too.
        Ok(Bmp | Gif | WebP) => bytes.iter().take(SAMPLE_BYTES).any(|&byte| byte == 0),
        // `P2` is a row of a text maze too, but no width and height follow that.
        Ok(Pnm) => {
            let head = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
            let lines = head.lines().filter_map(|line| line.split('#').next());
            let words: Vec<_> = lines.flat_map(str::split_whitespace).take(4).collect();
            let is_side = |word: &&str| word.parse::<u32>().is_ok_and(|side| side > 0);
            words.len() == 4
                && words[0].len() == 2
                && words[1..3].iter().all(is_side)
                && (words[0] == "P4" || words[3].bytes().all(|byte| byte.is_ascii_digit()))
        }
        _ => false,
    };
    has_signature || PICTURE_EXTENSIONS.contains(&&*extension(name))
}

pub(crate) fn text_format(name: &Path, text: &str, legend: &Legend) -> MazeFormat {
    let alphabet = Alphabet::new(legend, BaseAlphabet::Numbers);
    let lines: Vec<&str> = filled_lines(sample(text)).map(str::trim).collect();
    let first = lines.first().copied().unwrap_or_default();
    let near_top = |test: fn(&str) -> bool| lines.iter().take(4).any(|line| test(line));
    let extension = extension(name);
    let looks_tiled =
        ["<?xml", "<!DOCTYPE map", "<map", "<tileset"].iter().any(|tag| first.starts_with(tag))
            || (first.starts_with('{') && text.contains("\"tilewidth\""));
    if looks_tiled && !text::opens_with_keys(text) || matches!(&*extension, "tmx" | "tsx" | "tmj") {
        MazeFormat::Tiled
    } else if json::has_objects(sample(text)) && !text::opens_with_keys(text) {
        MazeFormat::Json
    } else if near_top(pyamaze::is_heading) {
        MazeFormat::Pyamaze
    } else if !alphabet.has_legend() && hex::is_hex(text) {
        MazeFormat::Hex
    } else if micromouse::is_drawn(&lines, &alphabet) {
        MazeFormat::Micromouse
    } else if extension == "lay" {
        MazeFormat::Pacman
    } else if text::has_header(sample(text), &alphabet) {
        MazeFormat::Text
    } else if extension == "map" || near_top(|line| line.eq_ignore_ascii_case("type octile")) {
        MazeFormat::MovingAi
    } else if first.starts_with('%') && first.ends_with('%') && is_pacman(sample(text), legend) {
        MazeFormat::Pacman
    } else if is_numbers(sample(text), lines.clone(), &alphabet) {
        MazeFormat::Numbers
    } else {
        MazeFormat::Text
    }
}

/// Whether a grid that is walled with `%` has Pacman's dots, and not those of another alphabet.
fn is_pacman(text: &str, legend: &Legend) -> bool {
    let adds_nothing = |role| matches!(role, SymbolRole::Wall | SymbolRole::Mud);
    !text.contains('0')
        && (legend.role_of("%").is_none()
            || legend.entries().iter().all(|meaning| adds_nothing(meaning.role))
                && text.contains('P')
                && !text.contains(['H', 'B', 'E']))
}

/// A text maze has digits too, for plates. Only a grid of numbers has `0` for floor, or only
/// digits.
fn is_numbers<'a>(text: &'a str, mut lines: Vec<&'a str>, alphabet: &Alphabet) -> bool {
    let titles = if let Some(array) = CodeArray::find(text, alphabet) {
        lines = array.rows;
        0
    } else {
        lines.iter().take_while(|line| numbers::is_title(line, alphabet)).count()
    };
    let (titles, body) = lines.split_at(titles);
    let body: Vec<_> =
        SheetLabels::detect(body.iter().copied(), alphabet).strip(body.iter().copied()).collect();
    let mut body = &body[..];
    if let [first, next, ..] = body
        && (size_line(first).is_some()
            || square_line(first).is_some() && first.len() < next.chars().count())
    {
        body = &body[1..];
    }
    if alphabet.has_legend() {
        let has_odd_cells = text.contains(|c| is_separator(c) && c != ' ' && alphabet.in_legend(c));
        return !has_odd_cells && is_numbers_by_legend(body, alphabet);
    }
    let titles_are_rows = !titles.is_empty() && titles.iter().all(|line| text::is_row(line));
    let unsigned = |token: &'a str| {
        token.strip_prefix('-').filter(|it| it.parse::<u8>().is_ok()).unwrap_or(token)
    };
    let tokens = || {
        body.iter().flat_map(|line| tokens(line)).map(|token| unsigned(token.trim_matches('\'')))
    };
    let marks = || tokens().flat_map(str::chars);
    let digits = marks().filter(char::is_ascii_digit).count();
    let others = marks().count() - digits;
    if marks().any(|c| c == '0') {
        digits >= others
    } else {
        digits > 0 && others == 0 && !titles_are_rows
    }
}

/// A grid with a legend counts as numbers unless its floor is a letter or a space.
fn is_numbers_by_legend(rows: &[&str], alphabet: &Alphabet) -> bool {
    let is_number = |symbol: &str| symbol.parse().is_ok_and(f64::is_finite);
    let symbols = || rows.iter().flat_map(|row| numbers::symbols(row, alphabet));
    let floors = || symbols().filter(|symbol| alphabet.kind(symbol) == Some(CellKind::FLOOR));
    let has_floor = floors().next().is_some();
    let is_run = |token: &str| {
        token.chars().count() > 1 && alphabet.role(token).is_none() && alphabet.is_row(token)
    };
    let is_drawn = |row: &&str| {
        let is_stretch = |token| is_run(token) && !(has_floor && is_number(token));
        row.contains(' ')
            && (alphabet.in_legend(' ')
                || tokens(row).any(is_stretch) && (!has_floor || tokens(row).nth(1).is_some()))
    };
    !rows.iter().any(is_drawn)
        && if has_floor {
            floors().all(is_number)
        } else {
            !rows.is_empty() && symbols().all(is_number)
        }
}

pub(super) fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}
