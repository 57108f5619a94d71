//! Breaks prose into lines, in the largest type that fits.

use super::{Block, Face, Kind, Light, Prose, Span, Tone, width};

// In sizes of the type.
const LEADING: f32 = 1.25;
const CODE_LEADING: f32 = 1.4;
const INDENT: f32 = 1.3;
const GAP: f32 = 0.55;
const HEADING: f32 = 1.2;
const CODE: f32 = 0.85;
/// Beside a line of code, on its own ground.
const CODE_MARGIN: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub width: f32,
    pub height: f32,
    /// The sizes of type to try.
    pub largest: f32,
    pub smallest: f32,
    pub is_centred: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Setting {
    pub lines: Vec<Line>,
    pub height: f32,
    /// Even the smallest type does not fit, and an ellipsis stands for what is left out.
    pub is_cut: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub left: f32,
    pub top: f32,
    pub height: f32,
    pub size: f32,
    pub spans: Vec<Span>,
    /// A line of code has a ground as wide as the room.
    pub light: Option<Light>,
    is_shown: bool,
}

impl Prose {
    /// As it stands after so many clicks. What is yet to appear keeps its room, so nothing moves.
    pub(crate) fn set(&self, room: Room, clicks: usize) -> Setting {
        let mut size = room.largest;
        let mut setting = loop {
            let setting = self.set_in(size, room, clicks);
            if setting.height <= room.height || size <= room.smallest {
                break setting;
            }
            size = (size * 0.93).floor().max(room.smallest);
        };
        if setting.height > room.height {
            setting.lines.retain(|line| line.top + line.height <= room.height);
            if let Some(last) = setting.lines.last_mut() {
                last.end_in_ellipsis(room.width);
            }
            (setting.height, setting.is_cut) = (room.height, true);
        }
        setting.lines.retain(|line| line.is_shown);
        setting
    }

    fn set_in(&self, size: f32, room: Room, clicks: usize) -> Setting {
        let code = self.blocks.iter().filter(|block| matches!(block.kind, Kind::Code { .. }));
        let widest = code.map(|block| spans_width(&block.spans)).fold(0.0, f32::max);
        let code_size = (room.width / (widest + 2.0 * CODE_MARGIN))
            .min(size * CODE)
            .max(room.smallest * CODE)
            .floor();
        let mut setting = Setting::default();
        for block in &self.blocks {
            let gap = match block.kind {
                _ if setting.lines.is_empty() => 0.0,
                Kind::Code { is_first: false, .. } => 0.0,
                _ if block.depth > 1 => GAP / 3.0,
                _ => GAP,
            };
            setting.height += gap * size;
            match &block.kind {
                Kind::Code { light, .. } => setting.add_code(block, light, code_size, room, clicks),
                Kind::Heading => setting.add_words(block, (size * HEADING).floor(), room, clicks),
                Kind::Paragraph => setting.add_words(block, size, room, clicks),
            }
        }
        setting
    }
}

impl Setting {
    fn add_code(&mut self, block: &Block, light: &[Light], size: f32, room: Room, clicks: usize) {
        let light = light[clicks.saturating_sub(block.beat).min(light.len() - 1)];
        let tone = |span: &Span| if light == Light::Dimmed { Tone::Quiet } else { span.tone };
        let letters = letters(&block.spans).map(|(letter, face, span)| (letter, face, tone(span)));
        let mut line = Line {
            left: CODE_MARGIN * size,
            top: self.height,
            height: (size * CODE_LEADING).round(),
            size,
            spans: joined(letters),
            light: Some(light),
            is_shown: block.beat <= clicks,
        };
        if line.right() > room.width {
            line.end_in_ellipsis(room.width);
            self.is_cut = true;
        }
        self.height += line.height;
        self.lines.push(line);
    }

    fn add_words(&mut self, block: &Block, size: f32, room: Room, clicks: usize) {
        let indent = (block.depth as f32 * INDENT * size).min(room.width / 2.0);
        let line = |left, top, spans| Line {
            left,
            top,
            height: size * LEADING,
            size,
            spans,
            light: None,
            is_shown: block.beat <= clicks,
        };
        if let Some(text) = block.marker.clone() {
            let left = (indent - (width(&text, Face::Bold) + 0.4) * size).max(0.0);
            self.lines.push(line(
                left,
                self.height,
                vec![Span { text, face: Face::Bold, tone: Tone::Stressed }],
            ));
        }
        let all: Vec<_> =
            letters(&block.spans).map(|(letter, face, span)| (letter, face, span.tone)).collect();
        let mut rest = &*all;
        loop {
            rest = &rest[rest.iter().take_while(|it| it.0 == ' ').count()..];
            if rest.is_empty() {
                return;
            }
            let taken;
            (taken, rest) = rest.split_at(fitting(rest, (room.width - indent) / size));
            let spans = joined(taken.iter().copied());
            let slack = room.width - indent - spans_width(&spans) * size;
            let shift = if room.is_centred && block.depth == 0 { slack / 2.0 } else { 0.0 };
            self.lines.push(line(indent + shift, self.height, spans));
            self.height += size * LEADING;
        }
    }
}

impl Line {
    fn right(&self) -> f32 {
        self.left + spans_width(&self.spans) * self.size
    }

    fn end_in_ellipsis(&mut self, room: f32) {
        let mut kept: Vec<_> =
            letters(&self.spans).map(|(letter, face, span)| (letter, face, span.tone)).collect();
        kept.truncate(letters_within(&kept, (room - self.left) / self.size - 1.0));
        self.spans = joined(kept.into_iter().chain([('…', Face::Text, Tone::Quiet)]));
    }
}

type Letter = (char, Face, Tone);

/// Each with a face that has it. Control characters become spaces.
fn letters(spans: &[Span]) -> impl Iterator<Item = (char, Face, &Span)> {
    spans.iter().flat_map(|span| {
        let letters =
            span.text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        letters.map(move |letter| (letter, span.face.for_letter(letter).0, span))
    })
}

fn joined(letters: impl Iterator<Item = Letter>) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for (letter, face, tone) in letters {
        match spans.last_mut().filter(|last| (last.face, last.tone) == (face, tone)) {
            Some(last) => last.text.push(letter),
            None => spans.push(Span { text: letter.into(), face, tone }),
        }
    }
    spans
}

fn spans_width(spans: &[Span]) -> f32 {
    spans.iter().map(|span| width(&span.text, span.face)).sum()
}

fn letters_within(letters: &[Letter], mut room: f32) -> usize {
    let fits = |&&(letter, face, _): &&Letter| {
        room -= face.for_letter(letter).1;
        room >= 0.0
    };
    letters.iter().take_while(fits).count()
}

/// How many letters go on a line: whole words, or else as much of one as fits.
fn fitting(letters: &[Letter], room: f32) -> usize {
    let most = letters_within(letters, room).max(1);
    let space = letters.get(..=most).and_then(|line| line.iter().rposition(|it| it.0 == ' '));
    space.unwrap_or(most)
}
