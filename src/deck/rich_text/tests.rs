//! Markdown as a slide shows it.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{
    FontFace, LineHighlight, RichText, TextBounds, TextColourRole, TextLine, is_missing_from_fonts,
    parse, text_width,
};

const ROOM: TextBounds =
    TextBounds { width: 400.0, height: 300.0, largest: 30.0, smallest: 16.0, is_centred: false };

fn prose(text: &str) -> RichText {
    parse(text, true).unwrap().prose
}

fn error(text: &str) -> String {
    parse(text, true).unwrap_err().to_string()
}

fn words(line: &TextLine) -> String {
    line.spans.iter().map(|span| &*span.text).collect()
}

fn lines(text: &str, clicks: usize) -> Vec<String> {
    prose(text).fit(ROOM, clicks).lines.iter().map(words).collect()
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
fn html_is_shown_as_it_is_written() {
    assert_eq!(
        lines("a <b>x</b> &amp;\n\n<script>\ny()\n</script>", 0),
        ["a <b>x</b> &", "<script>", "y()", "</script>"]
    );
}

#[test]
fn code_is_coloured_and_its_lines_are_lit_in_turn() {
    let code = prose("```python {all|1|2-3}\nif a: # b\n\tc('#\\'', 12)\nd\n```");
    let light = |clicks| {
        code.fit(ROOM, clicks).lines.iter().filter_map(|it| it.highlight).collect::<Vec<_>>()
    };
    assert_eq!((code.click_count(), light(0)), (2, vec![LineHighlight::Normal; 3]));
    assert_eq!(
        light(9),
        [LineHighlight::Dimmed, LineHighlight::Highlighted, LineHighlight::Highlighted]
    );
    let spans = code.fit(ROOM, 0).lines.into_iter().flat_map(|line| line.spans);
    let coloured: Vec<_> =
        spans.filter(|it| it.tone != TextColourRole::Plain).map(|it| it.text).collect();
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
        [5, 70, 400].map(|words| (fitted(words).lines[0].size as u32, fitted(words).is_cut));
    assert!(
        sizes[0] == (30, false) && sizes[1].0 < 30 && !sizes[1].1 && sizes[2] == (16, true),
        "{sizes:?}"
    );
    assert!(words(fitted(400).lines.last().unwrap()).ends_with('…'));
}

#[test]
fn the_signs_of_mathematics_have_glyphs() {
    assert!(!"∈∉≤≥≠∞∀∃∪∩⊆∑√²₁ℕ→".chars().any(is_missing_from_fonts) && is_missing_from_fonts('迷'));
    let spans = &prose("v ∈ V").fit(ROOM, 0).lines[0].spans;
    assert!(spans.iter().map(|span| span.face).eq([
        FontFace::Regular,
        FontFace::Mono,
        FontFace::Regular
    ]));
}

#[test]
fn whatever_is_written_stays_inside_its_room() {
    let blocks = ["- ", "\n", "\n\n", "  ", "```", "rust", " {1}"];
    let markup = ["**", "*", "`", "# ", "> ", "1. ", "![a](b)", "[a](b)", "<i>"];
    let words = ["word ", "Averyveryveryveryverylongword", "\"", "\\", "/*", "é∈迷", "\t"];
    let pieces = [&blocks[..], &markup, &words].concat();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2_000 {
        let text: String =
            (0..rng.random_range(0..40)).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let Ok(parsed) = parse(&text, true) else { continue };
        for line in parsed.prose.fit(ROOM, 99).lines {
            let across: f32 = line.spans.iter().map(|span| text_width(&span.text, span.face)).sum();
            assert!(line.left + across * line.size <= ROOM.width + 0.1, "{text:?}");
            assert!(line.top + line.height <= ROOM.height + 0.1, "{text:?}");
        }
    }
}
