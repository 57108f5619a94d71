//! The words of a picture: its title, each pane's heading and counts, the colour key, and the
//! verdict, which is the sentence that compares the searches.

use super::PictureOptions;
use super::layout::{BoardPane, LabelSpace, PictureLayout};
use super::svg::{Svg, TextAnchor, TextStyle};
use crate::maze::{Cell, Size};
use crate::search::Playhead;
use crate::theme::{FontFace, Palette, Rgb, text};
use crate::words;

// Font sizes, in the layout's units.
const TITLE: f32 = 2.1;
const HEADING: f32 = 1.8;
const SMALL: f32 = 1.15;
const VERDICT: f32 = 1.35;
/// The distance between lines of the verdict, and the height of the key above it.
const LINE: f32 = 1.9;
const KEY: f32 = 2.6;
const KEY_GAP: f32 = 1.6;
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
        let title = options.title.as_deref().map(|title| shortened(title, room / (TITLE * 0.6)));
        Self {
            palette: options.theme.palette(),
            ruler: if options.rulers { RULER } else { 0.0 },
            title: title.filter(|title| !title.is_empty()),
            verdict: options.labels.then(|| wrapped(verdict, room / VERDICT)),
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
            (t!("labels-expanded"), expanded, 1.1),
            (t!("labels-frontier"), boards.frontier, 1.1),
            (t!("labels-route"), boards.route, 0.4),
        ];
        let room_for = |word: &str| (1.6 + SMALL * width_of(word) + KEY_GAP) * unit;
        let mut x =
            middle + (KEY_GAP * unit - key.iter().map(|it| room_for(&it.0)).sum::<f32>()) / 2.0;
        for (word, colour, height) in key.into_iter().filter(|_| self.verdict.is_some()) {
            let y = layout.footer + (KEY - 0.8) * unit;
            let swatch = [x, y - height * unit / 2.0, 1.1 * unit, height * unit];
            svg.fill_rectangle(swatch, 0.2 * unit, colour);
            svg.text((x + 1.6 * unit, y), style, &word);
            x += room_for(&word);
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

/// How wide text may be, in ems. The bold font is the wider.
fn width_of(text: &str) -> f32 {
    text::text_width(text, FontFace::Bold)
}

fn counts(playhead: &Playhead) -> String {
    let counters = playhead.counters();
    let work = match counters.paths {
        Some(paths) => t!("labels-paths", paths = paths),
        None => t!("labels-visited", visited = counters.visited),
    };
    let route = match counters.route_steps.zip(counters.route_cost) {
        Some((_, cost)) if playhead.space().is_weighted() => {
            t!("labels-cost", cost = words::decimal(cost.short()))
        }
        Some((steps, _)) => t!("count-steps", steps = steps),
        None if !playhead.space().seeks_a_goal() => return work,
        None if playhead.is_finished() && playhead.trace().is_complete() => t!("no-route"),
        None => return work,
    };
    format!("{work} · {route}")
}

/// Puts text on one line, and cuts it to so many ems.
fn shortened(text: &str, mut room: f32) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_beyond = |(_, width): &(_, f32)| {
        room -= width;
        room < 0.0
    };
    match text.char_indices().zip(text::letter_widths(&text, FontFace::Bold)).find(is_beyond) {
        Some(((cut, _), _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

/// Breaks each sentence into lines of about equal width, of at most so many ems.
fn wrapped(text: &str, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for sentence in text.split_inclusive(". ").flat_map(|it| it.split_inclusive('。')) {
        let even = width_of(sentence) / (width_of(sentence) / room).ceil();
        let spaces = sentence.match_indices(' ').map(|(at, _)| at + 1);
        let mut ends: Vec<_> = spaces.chain(text::breaks_without_spaces(sentence)).collect();
        ends.sort_unstable();
        let (mut start, mut end) = (0, 0);
        for next in ends.into_iter().chain([sentence.len()]).filter(|&it| it > 0) {
            let is_full =
                width_of(&sentence[start..end]) >= even || width_of(&sentence[start..next]) > room;
            if is_full && end > start && next > end {
                lines.push(sentence[start..end].trim_end().into());
                start = end;
            }
            end = next;
        }
        lines.push(sentence[start..].trim_end().into());
    }
    lines
}
