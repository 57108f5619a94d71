//! Tells formats apart before any tile is read, since their letters clash.

use std::path::Path;

use super::{
    Diagnostic, Format, Reading,
    disk::extension,
    lines::{filled_lines, is_separator, size_line},
    micromouse, numbers, text,
};

/// How much of a text is looked at.
const SAMPLE_BYTES: usize = 1 << 16;

pub(crate) fn binary(name: &Path, bytes: &[u8]) -> Option<Format> {
    use image::ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let is_picture = match image::guess_format(bytes) {
        Ok(Png | Jpeg) => true,
        // These signatures are letters, with which a text may begin too.
        Ok(Bmp | Gif | WebP) => bytes.iter().take(SAMPLE_BYTES).any(|&byte| byte == 0),
        _ => false,
    };
    let is_named = matches!(&*extension(name), "png" | "jpg" | "jpeg" | "bmp" | "gif" | "webp");
    (is_picture || is_named).then_some(Format::Png)
}

pub(crate) fn textual(name: &Path, text: &str) -> Format {
    let lines: Vec<&str> = filled_lines(sample(text)).map(str::trim).collect();
    let first = lines.first().copied().unwrap_or_default();
    let near_top = |test: fn(&str) -> bool| lines.iter().take(4).any(|line| test(line));
    let extension = extension(name);
    let looks_tiled = ["<?xml", "<map", "<tileset"].iter().any(|tag| first.starts_with(tag))
        || (first.starts_with('{') && text.contains("\"tilewidth\""));
    if looks_tiled && !text::opens_with_keys(text) || matches!(&*extension, "tmx" | "tsx" | "tmj") {
        Format::Tiled
    } else if near_top(micromouse::is_border) {
        Format::Micromouse
    } else if extension == "lay" {
        Format::Pacman
    } else if lines.iter().any(|line| text::closes_header(line)) {
        Format::Text
    } else if extension == "map" || near_top(|line| line.eq_ignore_ascii_case("type octile")) {
        Format::MovingAi
    } else if first.starts_with('%') && first.ends_with('%') && !sample(text).contains('0') {
        Format::Pacman
    } else if is_numbers(&lines) {
        Format::Numbers
    } else {
        Format::Text
    }
}

/// Plates are digits too, but only numbers have a `0`, or nothing else.
fn is_numbers(lines: &[&str]) -> bool {
    let titles = lines.iter().take_while(|line| numbers::is_title(line)).count();
    let (titles, mut body) = lines.split_at(titles);
    if body.len() > 1 && size_line(body[0]).is_some() {
        body = &body[1..];
    }
    let marks = || body.iter().flat_map(|line| line.chars()).filter(|&c| !is_separator(c));
    let digits = marks().filter(char::is_ascii_digit).count();
    let others = marks().count() - digits;
    if marks().any(|c| c == '0') {
        digits >= others
    } else {
        let titles_are_rows = !titles.is_empty() && titles.iter().all(|line| text::is_row(line));
        digits > 0 && others == 0 && !titles_are_rows
    }
}

/// Refuses what is no maze in any format, by name where it is a likely mix-up.
pub(crate) fn refuse_foreign(reading: &Reading, bytes: &[u8]) -> Result<(), Diagnostic> {
    const WORKBOOK: &str = "this is a workbook or an archive; save the maze as CSV or text";
    const SIGNATURES: [(&[u8], &str); 3] = [
        (b"PK\x03\x04", WORKBOOK),
        (b"\xd0\xcf\x11\xe0", WORKBOOK),
        (b"{\\rtf", "this is rich text; save the maze as plain text"),
    ];
    let signed = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
    let message = match signed.filter(|_| !text::opens_with_keys(sample(reading.text))) {
        Some((_, message)) => message,
        None if sample(reading.text).contains('\0') => {
            "this is not text or a PNG, JPEG, BMP, GIF or WebP picture; if it is text, save it as UTF-8"
        }
        None => return Ok(()),
    };
    Err(reading.error(message).finally())
}

pub(super) fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}
