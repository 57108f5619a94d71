//! Prepares the text of the game's own SVG for resvg, which draws it and puts it into a PDF.
//!
//! A browser draws any `<text>` rightly. resvg shapes each in one font, loses letters if that is
//! not enough, and makes a cluster only as wide as its widest glyph. So it is given each line as
//! pieces in one font and one direction, with their places.

use std::borrow::Cow;
use std::fmt::Write;

use quick_xml::escape::escape;
use resvg::usvg::roxmltree::{Document, Node};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::font::{Font, FontFace};
use super::{as_right_to_left_run, kerned_width, missing::prepare_fonts};

pub(in crate::theme) fn laid_out_for_resvg(svg: &str) -> Cow<'_, str> {
    let is_built_in = |letter: char| letter.is_ascii() || FontFace::Regular.font().has(letter);
    let is_plain = |text: &str| text.is_ascii() || text.chars().all(is_built_in);
    let Some(Ok(document)) = (!is_plain(svg)).then(|| Document::parse(svg)) else {
        return svg.into();
    };
    let (mut laid_out, mut done) = (String::new(), 0);
    for node in document.descendants().filter(Node::is_text) {
        let line = node.text().filter(|text| !is_plain(text));
        if let Some(pieces) = line.and_then(|line| lay_out(line, node)) {
            laid_out.extend([&svg[done..node.range().start], &pieces]);
            done = node.range().end;
        }
    }
    (laid_out + &svg[done..]).into()
}

/// `None` for a text that is not drawn, such as a `<title>`.
fn lay_out(line: &str, node: Node) -> Option<String> {
    node.ancestors().find(|it| it.has_tag_name("text"))?;
    let attribute = |name| node.ancestors().find_map(|it| it.attribute(name));
    let number = |name| attribute(name)?.parse::<f32>().ok();
    let (x, size) = (number("x")?, number("font-size")?);
    let face = match (attribute("font-family"), attribute("font-weight")) {
        (Some(family), _) if family.contains("Mono") => FontFace::Mono,
        (_, Some("700")) => FontFace::Bold,
        _ => FontFace::Regular,
    };
    prepare_fonts(line);
    let pieces = pieces(line, face);
    let width: f32 = pieces.iter().map(|(text, _)| kerned_width(text, face) * size).sum();
    let mut pen = match attribute("text-anchor") {
        Some("middle") => x - width / 2.0,
        Some("end") => x - width,
        _ => x,
    };
    let mut spans = String::new();
    for (text, font) in pieces {
        let shifts = font.map(|font| shifts(&text, font, size)).unwrap_or_default();
        let place = format_args!(r#"x="{pen}" dx="{shifts}" text-anchor="start""#);
        _ = write!(spans, r#"<tspan {place} xml:space="preserve">{}</tspan>"#, escape(&text));
        pen += kerned_width(&text, face) * size;
    }
    Some(spans)
}

/// From left to right.
fn pieces(line: &str, face: FontFace) -> Vec<(String, Option<&'static Font>)> {
    // The marks of direction have done their work once the levels are known.
    let is_shown = |letter: &char| !"\u{200f}\u{202b}\u{202c}".contains(*letter);
    let bidi = ParagraphBidiInfo::new(line, Some(Level::ltr()));
    let (levels, runs) = bidi.visual_runs(0..line.len());
    let mut pieces = Vec::new();
    for run in runs {
        let text: String = line[run.clone()].chars().filter(is_shown).collect();
        let parts = face.split_by_font(&text).into_iter();
        if levels[run.start].is_rtl() {
            pieces.extend(parts.rev().map(|(text, font)| (as_right_to_left_run(text), font)));
        } else {
            pieces.extend(parts.map(|(text, font)| (text.into(), font)));
        }
    }
    pieces
}

/// For each letter, the width that resvg takes from the cluster on its left.
fn shifts(text: &str, font: &Font, size: f32) -> String {
    let clusters = font.clusters(text);
    let shift = |(at, _)| {
        let pair = clusters.windows(2).find(|pair| pair[1].start == at);
        pair.map_or(0.0, |pair| (pair[0].width - pair[0].widest_glyph) * size).to_string()
    };
    text.char_indices().map(shift).collect::<Vec<_>>().join(" ")
}
