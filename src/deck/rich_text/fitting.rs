//! Lays text out in the largest font size that fits its area.

use super::blocks::{BlockKind, Column, Inline, LineHighlight, RichText, TextBlock};
use super::flow::{Flow, SMALL_SIZE};
use super::line_breaking::{self, ItemKind, LineItem};
use super::line_setting::{self, LINE_HEIGHT};
use super::{Alignment, DisplayList, FontFace, TextColourRole, table};
use crate::theme::text;

// In ems.
const CODE_LINE_HEIGHT: f32 = 1.4;
const INDENT: f32 = 1.3;
const MARKER_GAP: f32 = 0.4;
const GAP: f32 = 0.55;
const COLUMN_GAP: f32 = 1.2;
const HEADING_SIZE: f32 = 1.2;
/// The margin beside a line of code, inside its background.
const CODE_MARGIN: f32 = 0.6;
/// The least part of the width that a column gets when the others ask for all of it.
const LEAST_SHARE: f32 = 0.1;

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

/// Text that is laid out. Places count from the top left of its area.
#[derive(Clone, Debug, Default)]
pub(crate) struct FittedText {
    pub shapes: DisplayList,
    pub height: f32,
    /// Even the smallest font does not fit, and an ellipsis stands for what is left out.
    pub is_cut: bool,
}

impl RichText {
    /// The text after so many clicks. Space is kept for what appears later, so that nothing moves.
    pub(crate) fn fit(&self, room: TextBounds, clicks: usize) -> FittedText {
        let mut size = room.largest;
        let is_right_to_left = text::is_right_to_left(&self.prose());
        let mut flow = loop {
            let mut flow = Flow::new(room.width, size, room.smallest);
            flow.is_right_to_left = is_right_to_left;
            self.add_to(&mut flow, room.is_centred, clicks);
            if flow.height <= room.height && !flow.is_cramped || size <= room.smallest {
                break flow;
            }
            size = (size * 0.93).floor().max(room.smallest);
        };
        flow.cut_at(room.height);
        FittedText { shapes: flow.shapes_after(clicks), height: flow.height, is_cut: flow.is_cut }
    }

    fn add_to(&self, flow: &mut Flow, is_centred: bool, clicks: usize) {
        let code = self.blocks.iter().filter(|block| matches!(block.kind, BlockKind::Code { .. }));
        let widths =
            code.map(|block| line_breaking::width(&line_breaking::code_items(&block.content)));
        // Code is never wrapped, so it shrinks until its widest line fits.
        let fitting = flow.width / (widths.fold(0.0, f32::max) + 2.0 * CODE_MARGIN);
        let size = flow.size;
        let code_size = fitting.min(size * SMALL_SIZE).max(flow.smallest * SMALL_SIZE).floor();
        for (index, block) in self.blocks.iter().enumerate() {
            let gap = match block.kind {
                _ if index == 0 => 0.0,
                BlockKind::Code { is_first: false, .. } => 0.0,
                BlockKind::Display => 1.3 * GAP,
                _ if block.depth > 1 => GAP / 3.0,
                _ => GAP,
            };
            flow.height += gap * size;
            let is_centred = is_centred && block.depth == 0;
            let alignment = if is_centred { Alignment::Centre } else { Alignment::Left };
            match &block.kind {
                BlockKind::Paragraph => add_words(flow, block, size, alignment),
                BlockKind::Heading => {
                    add_words(flow, block, (size * HEADING_SIZE).floor(), alignment);
                }
                BlockKind::Display => add_words(flow, block, size, Alignment::Centre),
                BlockKind::Table(it) => table::add(flow, it),
                BlockKind::Columns(columns) => add_columns(flow, columns, is_centred, clicks),
                BlockKind::Code { light, .. } => {
                    let light = light[clicks.saturating_sub(block.click).min(light.len() - 1)];
                    add_code(flow, block, light, code_size);
                }
            }
        }
    }
}

fn add_words(flow: &mut Flow, block: &TextBlock, size: f32, alignment: Alignment) {
    let indent = (block.depth as f32 * INDENT * size).min(flow.width / 2.0);
    let items = line_breaking::items(&block.content);
    let mut words = Flow::new(flow.width - indent, size, flow.smallest);
    // All of a list's items start on one side, but a paragraph goes its own way.
    words.is_right_to_left = if block.depth > 0 {
        flow.is_right_to_left
    } else {
        line_breaking::is_right_to_left(&items)
    };
    words.add_wrapped(&items, alignment, block.click);
    if let Some(marker) = &block.marker {
        let marker =
            if flow.is_right_to_left { &text::as_right_to_left_run(marker) } else { marker };
        let marker = [Inline::words(marker, FontFace::Bold, TextColourRole::Emphasis)];
        let mut marker = line_breaking::items(&marker);
        marker.truncate(line_breaking::count_within(&marker, flow.width / size));
        let width = line_breaking::width(&marker) * size;
        let left = flow.left_of((indent - width - MARKER_GAP * size).max(0.0), width);
        let drop = words.first_line_drop;
        let mut shapes = DisplayList::default();
        shapes.append(&line_setting::set_line(&marker).0, (left, drop), size);
        let top = flow.height;
        flow.add_line(shapes, drop + LINE_HEIGHT * size, block.click);
        flow.height = top;
    }
    flow.add_beside(vec![(indent, words)]);
}

fn add_code(flow: &mut Flow, block: &TextBlock, light: LineHighlight, size: f32) {
    let mut items = line_breaking::code_items(&block.content);
    for item in &mut items {
        if let (ItemKind::Letter(.., tone), LineHighlight::Dimmed) = (&mut item.kind, light) {
            *tone = TextColourRole::Muted;
        }
    }
    let room = flow.width / size - CODE_MARGIN;
    if line_breaking::width(&items) > room {
        items.truncate(line_breaking::count_within(&items, room - 1.0));
        items.extend((room >= 1.0).then(LineItem::ellipsis));
        flow.is_cut = true;
    }
    let height = (size * CODE_LINE_HEIGHT).round();
    let background = match light {
        LineHighlight::Highlighted => TextColourRole::HighlightBackground,
        LineHighlight::Normal | LineHighlight::Dimmed => TextColourRole::CodeBackground,
    };
    let mut shapes = DisplayList::default();
    // Each background overlaps the next, or a hairline shows between them.
    shapes.fill([0.0, 0.0, flow.width, height + 1.0], background);
    let corner = (CODE_MARGIN * size, (height - LINE_HEIGHT * size) / 2.0);
    shapes.append(&line_setting::set_line(&items).0, corner, size);
    flow.add_line(shapes, height, block.click);
}

fn add_columns(flow: &mut Flow, columns: &[Column], is_centred: bool, clicks: usize) {
    let asked: f32 = columns.iter().filter_map(|it| it.share).sum();
    let others = columns.iter().filter(|it| it.share.is_none()).count().max(1);
    let share = |it: &Column| it.share.unwrap_or(((1.0 - asked) / others as f32).max(LEAST_SHARE));
    let gap = (COLUMN_GAP * flow.size).min(flow.width / 10.0);
    let room = flow.width - gap * (columns.len() as f32 - 1.0);
    let unit = room / columns.iter().map(share).sum::<f32>().max(1.0);
    let (mut parts, mut left) = (Vec::new(), 0.0);
    for column in columns {
        let mut part = flow.part(unit * share(column));
        column.text.add_to(&mut part, is_centred, clicks);
        let next = left + part.width + gap;
        parts.push((std::mem::replace(&mut left, next), part));
    }
    flow.add_beside(parts);
}
