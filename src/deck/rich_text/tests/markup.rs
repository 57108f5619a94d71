//! Comments, prices, and markup that a slide cannot show.

use super::{ROOM, lines, parse, prose, run, shapes};
use crate::deck::rich_text::{without_comments, written_offset};

#[test]
fn comments_are_neither_shown_nor_shared() {
    for (text, without) in [
        ("a <!-- x --> b<!--x-->c", "a bc"),
        ("<!-- x --> **a**", "**a**"),
        ("- a\n<!-- x\n\n- x\n-->\n- b <!-- x\n\nx -->", "- a\n- b"),
        ("a <!-- `x\n\n``` -->\n<!-- x -->\n`b`", "a\n`b`"),
        ("| a |\n|---|\n<!-- | x | -->\n| b |", "| a |\n|---|\n| b |"),
    ] {
        assert_eq!(without_comments(text).as_deref(), Some(without));
        assert_eq!(prose(text), prose(without));
    }
    for kept in ["`<!-- x -->`", "```\n<!-- x -->\n```", "\\<!-- x -->"] {
        assert_eq!((without_comments(kept), lines(kept, 0).concat()), (None, "<!-- x -->".into()));
    }
}

#[test]
fn prices_and_ordinary_signs_stay_text() {
    for text in ["$5 and $10", "$5-$10", "5$ or 6$", "a < b > c", "C:\\Users", "[^a] ~5", "a | b"] {
        assert_eq!(lines(text, 0), [text]);
    }
    assert_eq!(lines("**$5**/**$6** \\$x\\$", 0), ["$5", "/", "$6", "$x$"]);
}

#[test]
fn three_html_tags_are_markup() {
    let shapes = shapes("a<sub>1</sub><sup>2</sup><br>b");
    let [a, lower, upper, b] = ["a", "1", "2", "b"].map(|text| run(&shapes, text));
    assert!(upper.baseline < a.baseline && a.baseline < lower.baseline && lower.size < a.size);
    assert!(b.baseline > lower.baseline && b.x < 0.1);
}

#[test]
fn what_cannot_be_shown_is_reported_at_its_place_and_read_as_plain_markdown() {
    for (text, place, message, shown) in [
        ("a <b>x</b>", "<b>", "no HTML", "a <b>x</b>"),
        ("<script>\ny()", "<script>", "no HTML", "<script>y()"),
        ("a <!-- x", "<!--", "no `-->`", "a <!-- x"),
        ("  <!-- é -->\n  $a \\foo *b*$", "\\foo", "`\\foo`", "$a \\foob$"),
        ("$ x^2 $", "$ x", "not read as maths", "$ x^2 $"),
        ("$\\frac{a}{b$", "$\\", "not read as maths", "$\\frac{a}{b$"),
        ("\\(x\\)", "(x", "not read as maths", "(x)"),
        ("$\u{c}rac{a}{b}$", "$", "'''", "$ rac{a}{b}$"),
        ("[a](javascript:b)", "[a]", "https://", "a"),
        ("[a](notes.pdf)", "[a]", "https://", "a"),
        ("a[^1]\n\n[^1]: b c", "[^1]:", "footnotes", "a[^1][^1]: b c"),
        ("- [ ] a", "[ ]", "check boxes", "•[ ] a"),
        ("~~a~~", "~~", "struck", "~~a~~"),
        ("a\n\n---", "---", "dividing line", "a"),
        ("|a|\n|-|\n|b|c|", "|b", "as many cells", "|a| |-| |b|c|"),
        ("|a|b|\n|--|", "|--", "as many cells", "|a|b| |--|"),
        ("::: columns\n::: column\na", "::: columns", "closed by", "::: columns ::: column a"),
        ("a\n::: note", "::: note", "::: columns", "a ::: note"),
    ] {
        let parsed = parse(text, true).unwrap();
        let found = parsed.markup_errors.first().expect(text);
        assert!(text[found.offset..].starts_with(place), "{text}: {found:?}");
        assert!(found.error.to_string().contains(message), "{text}: {found:?}");
        let shapes = parsed.prose.fit(ROOM, 9).shapes;
        assert_eq!(shapes.runs.iter().map(|run| &*run.text).collect::<String>(), shown);
        assert_eq!(shapes.links, []);
    }
}

#[test]
fn a_letter_is_found_behind_the_escapes_of_toml() {
    for (written, before) in [
        ("'a\\nX'", "a\\n"),
        ("'''\r\né\r\nX'''", "é\n"),
        ("\"\\u00e9\\n\\\\X\"", "é\n\\"),
        ("\"\"\"\na \\\n  X\"\"\"", "a "),
    ] {
        assert_eq!(Some(written_offset(written, before)), written.find('X'), "{written}");
    }
}
