//! A slide's text after it is read, and before it is broken into lines.

use std::ops::RangeInclusive;

use super::{Alignment, FontFace, TextColourRole, maths::Formula};

/// Styled text that is not yet broken into lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RichText {
    pub(super) blocks: Vec<TextBlock>,
}

/// A paragraph, a heading, an item of a list, one line of code, a table, or a set of columns.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TextBlock {
    pub kind: BlockKind,
    /// How many lists it is in.
    pub depth: usize,
    /// An item's bullet or number.
    pub marker: Option<String>,
    pub content: Vec<Inline>,
    /// The click with which it appears.
    pub click: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum BlockKind {
    #[default]
    Paragraph,
    Heading,
    /// A formula on a line of its own.
    Display,
    Table(Table),
    Columns(Vec<Column>),
    Code {
        is_first: bool,
        /// One for the block's click, and one for each click after it. The last one stays.
        light: Vec<LineHighlight>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Table {
    /// One for each column.
    pub alignments: Vec<Alignment>,
    /// The first is the heading.
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TableRow {
    pub cells: Vec<Vec<Inline>>,
    pub click: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Column {
    /// Its part of the width, from 0 to 1. Columns with none share what is left.
    pub share: Option<f32>,
    pub text: RichText,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Inline {
    Words(StyledSpan),
    Formula(Formula),
    LineBreak,
    /// Where what follows leads to, up to the next of these.
    Link(Option<String>),
}

impl Inline {
    pub(super) fn words(text: &str, face: FontFace, tone: TextColourRole) -> Self {
        Self::Words(StyledSpan { text: text.into(), face, tone })
    }
}

/// Whether a line of code stands out. When one line is highlighted, the others are dimmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineHighlight {
    Normal,
    Highlighted,
    Dimmed,
}

/// A piece of text in one font and one colour.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct StyledSpan {
    pub text: String,
    pub face: FontFace,
    pub tone: TextColourRole,
}

impl RichText {
    /// Text that has no markup, with a paragraph for each of its lines.
    pub(crate) fn plain(text: &str, face: FontFace) -> Self {
        let block = |line: &str| TextBlock {
            content: vec![Inline::words(line, face, TextColourRole::Plain)],
            ..TextBlock::default()
        };
        Self { blocks: text.lines().filter(|line| !line.trim().is_empty()).map(block).collect() }
    }

    /// Pseudocode, with the lines that are being run highlighted.
    pub(crate) fn pseudocode(lines: &[String], lit: &RangeInclusive<usize>) -> Self {
        let block = |(index, line): (usize, &String)| {
            let (light, tone) = if lit.contains(&index) {
                (LineHighlight::Highlighted, TextColourRole::Emphasis)
            } else {
                (LineHighlight::Dimmed, TextColourRole::Muted)
            };
            let content = vec![Inline::words(line, FontFace::Mono, tone)];
            let kind = BlockKind::Code { is_first: index == 0, light: vec![light] };
            TextBlock { kind, content, ..TextBlock::default() }
        };
        Self { blocks: lines.iter().enumerate().map(block).collect() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// How many clicks it takes to show all of it.
    pub(crate) fn click_count(&self) -> usize {
        let last = |block: &TextBlock| match &block.kind {
            BlockKind::Code { light, .. } => block.click + light.len() - 1,
            BlockKind::Table(table) => table.rows.last().map_or(0, |row| row.click),
            BlockKind::Columns(columns) => {
                columns.iter().map(|it| it.text.click_count()).max().unwrap_or(0)
            }
            _ => block.click,
        };
        self.blocks.iter().map(last).max().unwrap_or(0)
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        self.inlines().into_iter().flat_map(|inline| match inline {
            Inline::Words(span) => span.text.chars().collect(),
            Inline::Formula(it) => it.shapes.runs.iter().flat_map(|run| run.text.chars()).collect(),
            Inline::LineBreak | Inline::Link(_) => Vec::new(),
        })
    }

    /// Its words, without code or formulas.
    pub(super) fn prose(&self) -> String {
        let words = self.inlines().into_iter().filter_map(|inline| match inline {
            Inline::Words(span) if span.face != FontFace::Mono => Some(span.text.as_str()),
            _ => None,
        });
        words.collect::<Vec<_>>().join(" ")
    }

    fn inlines(&self) -> Vec<&Inline> {
        let mut inlines = Vec::new();
        for block in &self.blocks {
            match &block.kind {
                BlockKind::Table(it) => {
                    inlines.extend(it.rows.iter().flat_map(|row| &row.cells).flatten());
                }
                BlockKind::Columns(it) => {
                    inlines.extend(it.iter().flat_map(|it| it.text.inlines()));
                }
                _ => inlines.extend(&block.content),
            }
        }
        inlines
    }
}
