//! The words of a picture: its title, each pane's heading and counts, the colour key, and the
//! verdict, which is the sentence that compares the searches.

use super::PictureOptions;
use super::layout::{BoardPane, LabelSpace, PictureLayout};
use super::svg::{LETTER_WIDTH, Svg, TextAnchor, TextStyle};
use crate::maze::{Cell, Size};
use crate::search::Playhead;
use crate::theme::{Palette, Rgb};
use crate::words::{count, with_commas};

// Font sizes, in the layout's units.
const TITLE: f32 = 2.1;
const HEADING: f32 = 1.8;
const SMALL: f32 = 1.15;
const VERDICT: f32 = 1.35;
/// The distance between lines of the verdict, and the height of the key above it.
const LINE: f32 = 1.9;
const KEY: f32 = 2.6;
/// The room for the numbers of the rows and columns.
const RULER: f32 = 2.5;

pub(super) struct PictureLabels {
    palette: &'static Palette,
    title: Option<String>,
    /// The lines of the verdict; `None` for a picture with no labels but its title.
    verdict: Option<Vec<String>>,
    /// [`RULER`], or 0 if rows and columns are not numbered.
    ruler: f32,
}

impl PictureLabels {
    /// `verdict` is empty for a picture that stops before the end.
    pub(crate) fn new(options: &PictureOptions, verdict: &str) -> Self {
        let room = options.size.width as f32 / options.size.unit() - 2.0 * PictureLayout::MARGIN;
        let letters = |size: f32| (room / (size * LETTER_WIDTH)) as usize;
        let title = options.title.as_deref().map(|title| shortened(title, letters(TITLE * 0.6)));
        Self {
            palette: options.theme.palette(),
            ruler: if options.rulers { RULER } else { 0.0 },
            title: title.filter(|title| !title.is_empty()),
            verdict: options.labels.then(|| wrapped(verdict, letters(VERDICT * 0.95))),
        }
    }

    /// The space that the labels need, together with step tables of this height.
    pub(crate) fn space_needed(&self, tables: f32) -> LabelSpace {
        let title = if self.title.is_some() { TITLE + 1.3 } else { 0.0 };
        let heading = if self.verdict.is_some() { HEADING + 0.9 } else { 0.0 } + self.ruler;
        let footer = self.verdict.as_ref().map_or(0.0, |lines| KEY + LINE * lines.len() as f32);
        LabelSpace { title, heading, footer, side: self.ruler, tables }
    }

    pub(crate) fn title(&self, svg: &mut Svg, layout: &PictureLayout) {
        let Some(title) = &self.title else { return };
        let (unit, width) = (layout.unit, layout.width as f32);
        let size =
            (TITLE * unit).min((width - 2.0 * PictureLayout::MARGIN * unit) / width_of(title));
        let style = TextStyle::bold(size, self.palette.text, TextAnchor::Middle);
        svg.text((width / 2.0, layout.top + TITLE * unit / 2.0), style, title);
    }

    /// The colour key. Its colours are those of the boards, which a skin or a bitmap may change.
    pub(crate) fn key(
        &self,
        svg: &mut Svg,
        layout: &PictureLayout,
        expanded: Rgb,
        boards: &Palette,
    ) {
        let (unit, middle) = (layout.unit, layout.width as f32 / 2.0);
        let style = TextStyle::regular(SMALL * unit, self.palette.muted, TextAnchor::Start);
        let key = [
            ("expanded", expanded, -11.2, 1.1),
            ("frontier", boards.frontier, -2.4, 1.1),
            ("route", boards.route, 5.3, 0.4),
        ];
        for (word, colour, left, height) in key.into_iter().filter(|_| self.verdict.is_some()) {
            let (x, y) = (middle + left * unit, layout.footer + (KEY - 0.8) * unit);
            let swatch = [x, y - height * unit / 2.0, 1.1 * unit, height * unit];
            svg.fill_rectangle(swatch, 0.2 * unit, colour);
            svg.text((x + 1.6 * unit, y), style, word);
        }
    }

    /// The numbers of the rows and columns.
    pub(crate) fn rulers(&self, svg: &mut Svg, layout: &PictureLayout, maze: Size) {
        for pane in layout.panes.iter().filter(|_| self.ruler > 0.0) {
            let largest = if maze.rows > 10 { 1.5 } else { 2.1 } * layout.unit;
            let size = (0.34 * pane.cell).clamp(0.9 * layout.unit, largest);
            draw_rulers(svg, pane, maze, size, self.palette.muted);
        }
    }

    /// The headings with their counts and, once every search is over, the verdict.
    pub(crate) fn results(&self, svg: &mut Svg, layout: &PictureLayout, playheads: &[&Playhead]) {
        let Some(verdict) = &self.verdict else { return };
        let (unit, Palette { text, series, .. }) = (layout.unit, *self.palette);
        let widest = playheads.iter().map(|it| width_of(&it.trace().title())).fold(0.0, f32::max);
        for ((pane, playhead), colour) in layout.panes.iter().zip(playheads).zip(series) {
            let (name, counts) = (playhead.trace().title(), counts(playhead));
            let width = pane.heading_width;
            let left = pane.x + (pane.width - width) / 2.0;
            let y = pane.y - (HEADING / 2.0 + 0.6 + self.ruler) * unit;
            let size = (HEADING * unit).min(0.45 * width / widest);
            svg.text((left, y), TextStyle::bold(size, colour, TextAnchor::Start), &name);
            let room = width - size * (width_of(&name) + 0.8);
            let size = (SMALL * unit).min(room / width_of(&counts));
            svg.text((left + width, y), TextStyle::regular(size, text, TextAnchor::End), &counts);
        }
        if playheads.iter().all(|playhead| playhead.is_finished()) {
            let style = TextStyle::regular(VERDICT * unit, text, TextAnchor::Middle);
            for (index, line) in verdict.iter().enumerate() {
                let y = layout.footer + (KEY + LINE * (index as f32 + 0.7)) * unit;
                svg.text((layout.width as f32 / 2.0, y), style, line);
            }
        }
    }
}

/// Numbers a board's rows and columns. If the cells are small, some numbers are skipped.
pub(super) fn draw_rulers(svg: &mut Svg, pane: &BoardPane, maze: Size, size: f32, colour: Rgb) {
    let style = |anchor| TextStyle::regular(size, colour, anchor);
    let every = (1.4 * size / pane.cell).ceil() as usize;
    for row in (0..maze.rows).step_by(every) {
        let (_, y) = pane.place(Cell::new(row, 0).into());
        svg.text((pane.x - 0.3 * size, y), style(TextAnchor::End), &row.to_string());
    }
    for col in (0..maze.cols).step_by(every) {
        let (x, _) = pane.place(Cell::new(0, col).into());
        svg.text((x, pane.y - 0.7 * size), style(TextAnchor::Middle), &col.to_string());
    }
}

/// How wide text may be, in ems.
fn width_of(text: &str) -> f32 {
    let width = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' | '\u{2e80}'.. => 1.0,
        _ if letter.is_uppercase() => 0.74,
        _ => LETTER_WIDTH,
    };
    text.chars().map(width).sum()
}

fn counts(playhead: &Playhead) -> String {
    let counters = playhead.counters();
    let work = match counters.paths {
        Some(paths) => count(paths, "path"),
        None => format!("{} visited", with_commas(counters.visited)),
    };
    match counters.route_steps.zip(counters.route_cost) {
        Some((_, cost)) if playhead.space().is_weighted() => {
            format!("{work} · cost {}", with_commas(cost.short()))
        }
        Some((steps, _)) => format!("{work} · {}", count(steps, "step")),
        None if !playhead.space().seeks_a_goal() => work,
        None if playhead.is_finished() && playhead.trace().is_complete() => {
            format!("{work} · no route")
        }
        None => work,
    }
}

/// Puts text on one line, and cuts it to so many letters.
fn shortened(text: &str, letters: usize) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.char_indices().nth(letters) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

/// Breaks each sentence into lines of about equal length, with at most so many letters.
fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for sentence in text.split_inclusive(". ") {
        let even = sentence.len() / sentence.len().div_ceil(letters);
        let mut line = String::new();
        for word in sentence.split_inclusive(' ') {
            if line.len() >= even || line.len() + word.len() > letters {
                lines.push(std::mem::take(&mut line).trim_end().into());
            }
            line += word;
        }
        lines.push(line.trim_end().into());
    }
    lines
}
