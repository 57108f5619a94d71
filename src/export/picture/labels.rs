//! The words of a picture: its title, each pane's heading and counts, the key and the verdict.

use super::{
    Options,
    layout::{Bands, Layout},
    svg::{Anchor, LETTER, Svg, Type},
};
use crate::{
    maze::Size,
    search::Playhead,
    theme::{Palette, Rgb},
    words::{count, grouped},
};

// Sizes of type, in the layout's units.
const TITLE: f32 = 2.1;
const HEADING: f32 = 1.8;
const SMALL: f32 = 1.15;
const VERDICT: f32 = 1.35;
/// The distance between lines of the verdict, and the height of the key above it.
const LINE: f32 = 1.9;
const KEY: f32 = 2.6;
/// The room for the numbers of the rows and columns.
const RULER: f32 = 2.5;

pub(super) struct Labels {
    palette: &'static Palette,
    title: Option<String>,
    /// The lines of the verdict; `None` for a picture with no labels but its title.
    verdict: Option<Vec<String>>,
    /// [`RULER`], or nothing.
    ruler: f32,
}

impl Labels {
    /// `verdict` is empty for a picture that stops before the end.
    pub(crate) fn new(options: &Options, verdict: &str) -> Self {
        let room =
            options.canvas.width as f32 / Layout::unit(options.canvas) - 2.0 * Layout::MARGIN;
        let letters = |size: f32| (room / (size * LETTER)) as usize;
        let title = options.title.as_deref().map(|title| shortened(title, letters(TITLE * 0.6)));
        Self {
            palette: options.theme.palette(),
            ruler: if options.rulers { RULER } else { 0.0 },
            title: title.filter(|title| !title.is_empty()),
            verdict: options.labels.then(|| wrapped(verdict, letters(VERDICT * 0.95))),
        }
    }

    pub(crate) fn bands(&self) -> Bands {
        let title = if self.title.is_some() { TITLE + 1.3 } else { 0.0 };
        match &self.verdict {
            Some(lines) => {
                let (heading, footer) =
                    (HEADING + 0.9 + self.ruler, KEY + LINE * lines.len() as f32);
                Bands { title, heading, footer, side: self.ruler, ..Bands::default() }
            }
            None => Bands { title, heading: self.ruler, side: self.ruler, ..Bands::default() },
        }
    }

    /// The title and the key, which shows `expanded` and the other colours as the boards do.
    pub(crate) fn fixed(&self, svg: &mut Svg, layout: &Layout, expanded: Rgb, boards: &Palette) {
        let (unit, middle, palette) = (layout.unit, layout.width as f32 / 2.0, self.palette);
        if let Some(title) = &self.title {
            let room = layout.width as f32 - 2.0 * Layout::MARGIN * unit;
            let size = (TITLE * unit).min(room / width_of(title));
            let style = Type { size, colour: palette.text, bold: true, anchor: Anchor::Middle };
            svg.text((middle, layout.top + TITLE * unit / 2.0), style, title);
        }
        if self.verdict.is_none() {
            return;
        }
        let key = [
            ("expanded", expanded, 1.1),
            ("frontier", boards.frontier, 1.1),
            ("route", boards.route, 0.4),
        ];
        for ((word, colour, height), left) in key.into_iter().zip([-11.2, -2.4, 5.3]) {
            let (x, y) = (middle + left * unit, layout.footer + (KEY - 0.8) * unit);
            let mut swatch = Svg::default();
            swatch.rectangle(
                [x, y - height * unit / 2.0, 1.1 * unit, height * unit],
                [0.2 * unit; 4],
            );
            svg.fill(&swatch, colour);
            svg.text((x + 1.6 * unit, y), plain(SMALL * unit, palette.muted, Anchor::Start), word);
        }
    }

    /// The numbers of the rows and columns.
    pub(crate) fn rulers(&self, svg: &mut Svg, layout: &Layout, maze: Size) {
        for pane in layout.panes.iter().filter(|_| self.ruler > 0.0) {
            let size = (0.34 * pane.cell)
                .clamp(0.9 * layout.unit, if maze.rows > 10 { 1.5 } else { 2.1 } * layout.unit);
            pane.rulers(svg, maze, size, self.palette.muted);
        }
    }

    /// The headings with their counts and, once every search is over, the verdict.
    pub(crate) fn changing(&self, svg: &mut Svg, layout: &Layout, playheads: &[&Playhead]) {
        let Some(verdict) = &self.verdict else { return };
        let unit = layout.unit;
        let names = playheads.iter().map(|playhead| playhead.trace().title());
        let widest = names.map(|name| width_of(&name)).fold(0.0, f32::max);
        for ((pane, playhead), colour) in
            layout.panes.iter().zip(playheads).zip(self.palette.series)
        {
            let (name, counts) = (playhead.trace().title(), counts(playhead));
            let (left, y) = (
                pane.x + (pane.width - pane.room) / 2.0,
                pane.y - (HEADING / 2.0 + 0.6 + self.ruler) * unit,
            );
            let size = (HEADING * unit).min(0.45 * pane.room / widest);
            svg.text((left, y), Type { size, colour, bold: true, anchor: Anchor::Start }, &name);
            let room = pane.room - size * (width_of(&name) + 0.8);
            let size = (SMALL * unit).min(room / width_of(&counts));
            svg.text((left + pane.room, y), plain(size, self.palette.text, Anchor::End), &counts);
        }
        if playheads.iter().all(|playhead| playhead.is_finished()) {
            for (index, line) in verdict.iter().enumerate() {
                let y = layout.footer + (KEY + LINE * (index as f32 + 0.7)) * unit;
                let style = plain(VERDICT * unit, self.palette.text, Anchor::Middle);
                svg.text((layout.width as f32 / 2.0, y), style, line);
            }
        }
    }
}

fn plain(size: f32, colour: Rgb, anchor: Anchor) -> Type {
    Type { size, colour, bold: false, anchor }
}

/// How wide text may be, in sizes of its font.
fn width_of(text: &str) -> f32 {
    let width = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' | '\u{2e80}'.. => 1.0,
        _ if letter.is_uppercase() => 0.74,
        _ => LETTER,
    };
    text.chars().map(width).sum()
}

fn counts(playhead: &Playhead) -> String {
    let counters = playhead.counters();
    let work = match counters.paths {
        Some(paths) => count(paths, "path"),
        None => format!("{} visited", grouped(counters.visited)),
    };
    match counters.route_steps.zip(counters.route_cost) {
        Some((_, cost)) if playhead.trace().has_mud() => format!("{work} · cost {}", grouped(cost)),
        Some((steps, _)) => format!("{work} · {}", count(steps, "step")),
        None if playhead.is_finished() && playhead.trace().is_complete() => {
            format!("{work} · no route")
        }
        None => work,
    }
}

/// On one line, and cut to so many letters.
fn shortened(text: &str, letters: usize) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match text.char_indices().nth(letters) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

/// Each sentence on lines of its own, which are about equally long and have at most so many letters.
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
