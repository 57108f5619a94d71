//! Lays a table out in the middle of its area, with rules above it, under its heading and below it.

use super::blocks::Table;
use super::flow::Flow;
use super::line_breaking::{self, LineItem};
use super::{DisplayList, TextColourRole};

// In ems.
const CELL_MARGIN: f32 = 0.55;
const ROW_MARGIN: f32 = 0.16;
const OUTER_RULE: f32 = 0.07;
const INNER_RULE: f32 = 0.04;
/// Keeps rounding from wrapping a cell that is exactly as wide as its column.
const TOLERANCE: f32 = 0.01;

pub(super) fn add(flow: &mut Flow, table: &Table) {
    let rows =
        table.rows.iter().map(|row| row.cells.iter().map(|it| line_breaking::items(it)).collect());
    let rows: Vec<Vec<_>> = rows.collect();
    let (size, count) = (flow.size, table.alignments.len() as f32);
    let margin = (CELL_MARGIN * size).min(flow.width / count / 6.0);
    let (widths, is_cramped) = column_widths(&rows, (flow.width - 2.0 * margin * count) / size);
    flow.is_cramped |= is_cramped;
    let whole = widths.iter().sum::<f32>() * size + 2.0 * margin * count;
    let left = ((flow.width - whole) / 2.0).max(0.0);
    let add_rule = |flow: &mut Flow, thickness: f32, click| {
        let (mut shapes, height) = (DisplayList::default(), (thickness * size).max(1.0));
        shapes.fill([left, 0.0, whole, height], TextColourRole::Muted);
        flow.add_line(shapes, height, click);
    };
    for (index, (row, cells)) in table.rows.iter().zip(&rows).enumerate() {
        if index == 0 {
            add_rule(flow, OUTER_RULE, row.click);
        }
        let (mut parts, mut x) = (Vec::new(), left + margin);
        for ((cell, width), &alignment) in cells.iter().zip(&widths).zip(&table.alignments) {
            let mut part = flow.part(width * size);
            part.add_wrapped(cell, alignment, row.click);
            parts.push((x, part));
            x += width * size + 2.0 * margin;
        }
        let drop = parts.iter().map(|it| it.1.first_line_drop).fold(0.0, f32::max);
        for (_, part) in &mut parts {
            part.move_down(ROW_MARGIN * size + drop - part.first_line_drop);
        }
        flow.add_beside(parts);
        flow.height += ROW_MARGIN * size;
        if index + 1 == rows.len() {
            add_rule(flow, OUTER_RULE, row.click);
        } else if index == 0 {
            add_rule(flow, INNER_RULE, row.click);
        }
    }
}

/// In ems, and whether they break a word. Each column gets its widest word, and what is left goes
/// to the columns that would wrap.
fn column_widths(rows: &[Vec<Vec<LineItem>>], room: f32) -> (Vec<f32>, bool) {
    let measure = |width: fn(&[LineItem]) -> f32| -> Vec<f32> {
        let widest = |column| {
            let cells = rows.iter().filter_map(|row| row.get::<usize>(column));
            cells.map(|cell| width(cell)).fold(0.0, f32::max) + TOLERANCE
        };
        (0..rows.first().map_or(0, Vec::len)).map(widest).collect()
    };
    let (least, most) =
        (measure(line_breaking::widest_word), measure(line_breaking::unwrapped_width));
    let (needed, wanted) = (least.iter().sum::<f32>(), most.iter().sum::<f32>());
    if wanted <= room {
        (most, false)
    } else if needed <= room {
        let part = (room - needed) / (wanted - needed);
        (least.iter().zip(most).map(|(least, most)| least + (most - least) * part).collect(), false)
    } else {
        (least.iter().map(|least| least * room / needed).collect(), true)
    }
}
