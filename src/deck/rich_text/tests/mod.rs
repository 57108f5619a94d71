//! Markdown as a slide shows it.

mod layout;
mod markup;
mod random;
mod scripts;

use super::{DisplayList, FontFace, RichText, TextBounds, TextColourRole, TextRun, parse};

const ROOM: TextBounds =
    TextBounds { width: 400.0, height: 300.0, largest: 30.0, smallest: 16.0, is_centred: false };

fn prose(text: &str) -> RichText {
    let parsed = parse(text, true).unwrap();
    assert_eq!(parsed.markup_errors, [], "{text}");
    parsed.prose
}

fn error(text: &str) -> String {
    parse(text, true).unwrap_err().to_string()
}

fn shapes(text: &str) -> DisplayList {
    prose(text).fit(ROOM, 99).shapes
}

fn run<'a>(shapes: &'a DisplayList, text: &str) -> &'a TextRun {
    shapes.runs.iter().find(|run| run.text == text).expect(text)
}

fn lines(text: &str, clicks: usize) -> Vec<String> {
    prose(text).fit(ROOM, clicks).shapes.runs.into_iter().map(|run| run.text).collect()
}

#[test]
fn outer_items_come_one_by_one_with_what_is_inside_and_after_them() {
    let text = "    Before\n    - one\n      1. inner\n    - two\n\n    After";
    assert_eq!(prose(text).click_count(), 2);
    assert_eq!(lines(text, 0), ["Before"]);
    assert_eq!(lines(text, 1), ["Before", "•", "one", "1.", "inner"]);
    assert_eq!(lines(text, 2).last().unwrap(), "After");
    assert_eq!(parse(text, false).unwrap().prose.click_count(), 0);
}

#[test]
fn code_is_coloured_and_its_lines_are_lit_in_turn() {
    let code = prose("```python {all|1|2-3}\nif a: # b\n\tc('#\\'', 12)\nd\n```");
    let lit = |clicks| {
        let fills = code.fit(ROOM, clicks).shapes.fills;
        fills.iter().map(|it| it.tone == TextColourRole::HighlightBackground).collect::<Vec<_>>()
    };
    assert_eq!((code.click_count(), lit(0)), (2, vec![false; 3]));
    assert_eq!(lit(9), [false, true, true]);
    assert_eq!(code.fit(ROOM, 9).shapes.runs[0].tone, TextColourRole::Muted);
    let runs = code.fit(ROOM, 0).shapes.runs.into_iter();
    let coloured: Vec<_> =
        runs.filter(|it| it.tone != TextColourRole::Plain).map(|it| it.text).collect();
    assert_eq!(coloured, ["if", "# b", "'#\\''", "12"]);
    assert_eq!(prose("```c [1|2]\nx\ny\n```"), prose("```c {1|2}\nx\ny\n```"));
    assert!(error("```c {2}\nx\n```").contains("from 1 to 1"));
}

#[test]
fn a_picture_is_named_as_editors_write_it_or_else_the_slip_is() {
    for text in ["![a](<my b.png>)", "![a](my%20b.png)"] {
        assert_eq!(parse(text, true).unwrap().picture.unwrap().0, "my b.png");
    }
    assert!(error("![a](my b.png)").contains("angle brackets"));
    assert!(error("![a](https://example.org/b.png)").contains("fetched"));
    assert_eq!(lines("`![a](b c)`", 0), ["![a](b c)"]);
}

#[test]
fn the_font_shrinks_before_anything_is_cut() {
    let fitted = |words| prose(&"word ".repeat(words)).fit(ROOM, 0);
    let sizes =
        [5, 70, 400].map(|words| (fitted(words).shapes.runs[0].size as u32, fitted(words).is_cut));
    assert!(
        sizes[0] == (30, false) && sizes[1].0 < 30 && !sizes[1].1 && sizes[2] == (16, true),
        "{sizes:?}"
    );
    assert_eq!(fitted(400).shapes.runs.last().unwrap().text, "…");
}

#[test]
fn the_signs_of_mathematics_have_glyphs() {
    assert!("∈∉≤≥≠∞∀∃∪∩⊆∑√²₁ℕ→".chars().all(|it| FontFace::Regular.built_in_for(it).is_some()));
    let runs = &prose("v ∈ V").fit(ROOM, 0).shapes.runs;
    assert!(runs.iter().map(|run| run.face).eq([
        FontFace::Regular,
        FontFace::Mono,
        FontFace::Regular
    ]));
}
