//! Breaks text into lines, in the largest font size that fits its area.

use super::{
    BlockKind, FontFace, LineHighlight, RichText, StyledSpan, TextBlock, TextColourRole, text_width,
};

// In ems.
const LINE_HEIGHT: f32 = 1.25;
const CODE_LINE_HEIGHT: f32 = 1.4;
const INDENT: f32 = 1.3;
const GAP: f32 = 0.55;
const HEADING_SIZE: f32 = 1.2;
const CODE_SIZE: f32 = 0.85;
/// The margin beside a line of code, inside its background.
const CODE_MARGIN: f32 = 0.6;

/// The space that text must fit in, and how it may be fitted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextBounds {
    pub width: f32,
    pub height: f32,
    /// The range of font sizes to try.
    pub largest: f32,
    pub smallest: f32,
    pub is_centred: bool,
}

/// Text that is broken into lines, each with its place.
#[derive(Clone, Debug, Default)]
pub(crate) struct FittedText {
    pub lines: Vec<TextLine>,
    pub height: f32,
    /// Even the smallest font does not fit, and an ellipsis stands for what is left out.
    pub is_cut: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct TextLine {
    pub left: f32,
    pub top: f32,
    pub height: f32,
    pub size: f32,
    pub spans: Vec<StyledSpan>,
    /// Only a line of code has this. Its background is as wide as the area.
    pub highlight: Option<LineHighlight>,
    click: usize,
}

impl RichText {
    /// The text after so many clicks. Space is kept for what appears later, so that nothing moves.
    pub(crate) fn fit(&self, room: TextBounds, clicks: usize) -> FittedText {
        let mut size = room.largest;
        let mut fitted = loop {
            let fitted = self.fit_at_size(size, room, clicks);
            if fitted.height <= room.height || size <= room.smallest {
                break fitted;
            }
            size = (size * 0.93).floor().max(room.smallest);
        };
        if fitted.height > room.height {
            fitted.lines.retain(|line| line.top + line.height <= room.height);
            if let Some(last) = fitted.lines.last_mut() {
                last.end_in_ellipsis(room.width);
            }
            (fitted.height, fitted.is_cut) = (room.height, true);
        }
        fitted.lines.retain(|line| line.click <= clicks);
        fitted
    }

    fn fit_at_size(&self, size: f32, room: TextBounds, clicks: usize) -> FittedText {
        let code = self.blocks.iter().filter(|block| matches!(block.kind, BlockKind::Code { .. }));
        let widest = code.map(|block| spans_width(&block.spans)).fold(0.0, f32::max);
        // Code is never wrapped, so it shrinks until its widest line fits.
        let fitting = room.width / (widest + 2.0 * CODE_MARGIN);
        let code_size = fitting.min(size * CODE_SIZE).max(room.smallest * CODE_SIZE).floor();
        let mut fitted = FittedText::default();
        for block in &self.blocks {
            let gap = match block.kind {
                _ if fitted.lines.is_empty() => 0.0,
                BlockKind::Code { is_first: false, .. } => 0.0,
                _ if block.depth > 1 => GAP / 3.0,
                _ => GAP,
            };
            fitted.height += gap * size;
            match &block.kind {
                BlockKind::Code { light, .. } => {
                    let light = light[clicks.saturating_sub(block.click).min(light.len() - 1)];
                    fitted.add_code(block, light, code_size, room);
                }
                BlockKind::Heading => fitted.add_words(block, (size * HEADING_SIZE).floor(), room),
                BlockKind::Paragraph => fitted.add_words(block, size, room),
            }
        }
        fitted
    }
}

impl FittedText {
    fn add_code(&mut self, block: &TextBlock, light: LineHighlight, size: f32, room: TextBounds) {
        let dim = |tone| if light == LineHighlight::Dimmed { TextColourRole::Muted } else { tone };
        let letters = letters(&block.spans).map(|(letter, face, tone)| (letter, face, dim(tone)));
        let mut line = TextLine {
            left: CODE_MARGIN * size,
            top: self.height,
            height: (size * CODE_LINE_HEIGHT).round(),
            size,
            spans: joined(letters),
            highlight: Some(light),
            click: block.click,
        };
        if line.left + spans_width(&line.spans) * size > room.width {
            line.end_in_ellipsis(room.width);
            self.is_cut = true;
        }
        self.height += line.height;
        self.lines.push(line);
    }

    fn add_words(&mut self, block: &TextBlock, size: f32, room: TextBounds) {
        let indent = (block.depth as f32 * INDENT * size).min(room.width / 2.0);
        let (height, click) = (size * LINE_HEIGHT, block.click);
        let line =
            |left, top, spans| TextLine { left, top, height, size, spans, highlight: None, click };
        if let Some(text) = block.marker.clone() {
            let left = (indent - (text_width(&text, FontFace::Bold) + 0.4) * size).max(0.0);
            let marker = StyledSpan { text, face: FontFace::Bold, tone: TextColourRole::Emphasis };
            self.lines.push(line(left, self.height, vec![marker]));
        }
        let mut rest = &*letters(&block.spans).collect::<Vec<_>>();
        while let Some(start) = rest.iter().position(|it| it.0 != ' ') {
            let end = start + letters_on_line(&rest[start..], (room.width - indent) / size);
            let spans = joined(rest[start..end].iter().copied());
            rest = &rest[end..];
            let slack = room.width - indent - spans_width(&spans) * size;
            let shift = if room.is_centred && block.depth == 0 { slack / 2.0 } else { 0.0 };
            self.lines.push(line(indent + shift, self.height, spans));
            self.height += height;
        }
    }
}

impl TextLine {
    fn end_in_ellipsis(&mut self, room: f32) {
        let mut kept: Vec<_> = letters(&self.spans).collect();
        kept.truncate(letters_within(&kept, (room - self.left) / self.size - 1.0));
        self.spans =
            joined(kept.into_iter().chain([('…', FontFace::Regular, TextColourRole::Muted)]));
    }
}

type StyledLetter = (char, FontFace, TextColourRole);

/// Gives each letter a font that has it. Control characters become spaces.
fn letters(spans: &[StyledSpan]) -> impl Iterator<Item = StyledLetter> {
    spans.iter().flat_map(|span| {
        let letters =
            span.text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        letters.map(move |letter| (letter, span.face.for_letter(letter).0, span.tone))
    })
}

fn joined(letters: impl Iterator<Item = StyledLetter>) -> Vec<StyledSpan> {
    let mut spans: Vec<StyledSpan> = Vec::new();
    for (letter, face, tone) in letters {
        match spans.last_mut().filter(|last| (last.face, last.tone) == (face, tone)) {
            Some(last) => last.text.push(letter),
            None => spans.push(StyledSpan { text: letter.into(), face, tone }),
        }
    }
    spans
}

fn spans_width(spans: &[StyledSpan]) -> f32 {
    spans.iter().map(|span| text_width(&span.text, span.face)).sum()
}

fn letters_within(letters: &[StyledLetter], mut room: f32) -> usize {
    let fits = |&&(letter, face, _): &&StyledLetter| {
        room -= face.for_letter(letter).1;
        room >= 0.0
    };
    letters.iter().take_while(fits).count()
}

/// How many letters go on a line: whole words, or else as much of one as fits.
fn letters_on_line(letters: &[StyledLetter], room: f32) -> usize {
    let most = letters_within(letters, room).max(1);
    let space = letters.get(..=most).and_then(|line| line.iter().rposition(|it| it.0 == ' '));
    space.unwrap_or(most)
}
