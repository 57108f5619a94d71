//! Text that runs from right to left, or has no spaces.

use super::{ROOM, TextBounds, TextRun, lines, prose, run, shapes};
use crate::theme::kerned_width;

fn right(run: &TextRun) -> f32 {
    run.x + kerned_width(&run.text, run.face) * run.size
}

#[test]
fn chinese_fills_its_lines_and_none_begins_with_punctuation() {
    let lines = lines(&"广度优先搜索找到最短的路径，".repeat(3), 0);
    assert_eq!(lines[..2], ["广度优先搜索找到最短的路", "径，广度优先搜索找到最短的"]);
}

#[test]
fn thai_breaks_between_words() {
    let lines = lines(&"ฉันรักแมว".repeat(12), 0);
    let begins_a_word = |line: &String| ["ฉัน", "รัก", "แมว"].iter().any(|it| line.starts_with(it));
    assert!(lines.len() > 1 && lines.iter().all(begins_a_word), "{lines:?}");
}

#[test]
fn a_hebrew_line_starts_on_the_right_even_with_a_latin_word() {
    let shapes = shapes("BFS מוצא **מסלול** של 12");
    let in_order = ["BFS", "מוצא", "מסלול", "של", "12"].map(|text| run(&shapes, text));
    assert!(shapes.runs.iter().eq(in_order));
    assert!(in_order.windows(2).all(|pair| right(pair[1]) < pair[0].x));
    assert!((right(in_order[0]) - ROOM.width).abs() < 3.0);
}

#[test]
fn code_in_a_hebrew_line_keeps_its_brackets() {
    let shapes = shapes("קרא `pop()` עכשיו");
    assert!(right(run(&shapes, "pop()")) < run(&shapes, "קרא").x);
}

#[test]
fn lists_and_tables_are_mirrored_but_code_is_not() {
    let list = shapes("- מסלול קצר\n- BFS\n\n```\nx = מבוך\n```");
    let bullet = run(&list, "\u{200f}•\u{200f}");
    assert!(right(run(&list, "BFS")) < bullet.x && bullet.x > 0.9 * ROOM.width);
    assert!(list.runs.last().unwrap().x < ROOM.width / 2.0);
    let table = shapes("| אחד | שניים |\n| - | - |\n| א | ב |");
    assert!(run(&table, "ב").x < run(&table, "א").x);
}

#[test]
fn a_cut_arabic_text_ends_on_the_left() {
    let room = TextBounds { height: 30.0, ..ROOM };
    let runs = prose(&"متاهة كبيرة ".repeat(30)).fit(room, 0).shapes.runs;
    let [.., words, ellipsis] = &runs[..] else { panic!("{runs:?}") };
    assert!(ellipsis.text == "…" && (0.0..words.x).contains(&ellipsis.x));
}
