//! Where tables, columns and links go, and when they appear.

use super::{FontFace, ROOM, TextRun, lines, parse, prose, run, shapes};
use crate::deck::rich_text::text_width;

const TABLE: &str = "| Name | Mid | Count |\n|---|:-:|--:|\n| a | b | 1 |\n| c | d | 200 |";

fn right(run: &TextRun) -> f32 {
    run.x + text_width(&run.text, run.face) * run.size
}

fn columns(left: &str, right: &str) -> String {
    format!("::: columns\n::: column\n{left}\n:::\n::: column\n{right}\n:::\n:::\n")
}

#[test]
fn a_table_has_a_bold_heading_three_rules_and_aligned_columns() {
    let shapes = shapes(TABLE);
    let at = |text| run(&shapes, text);
    assert_eq!(
        (at("Name").face, at("a").face, shapes.fills.len()),
        (FontFace::Bold, FontFace::Regular, 3)
    );
    assert!((at("Name").baseline..at("a").baseline).contains(&shapes.fills[1].area.y));
    assert!((at("Name").x - at("a").x).abs() < 0.1);
    assert!((at("Mid").x + right(at("Mid")) - at("b").x - right(at("b"))).abs() < 0.1);
    assert!((right(at("1")) - right(at("200"))).abs() < 0.1);
}

#[test]
fn rows_come_one_by_one() {
    assert_eq!(lines(TABLE, 0), ["Name", "Mid", "Count"]);
    assert_eq!(lines(TABLE, 1)[3..], ["a", "b", "1"]);
    assert_eq!(prose(TABLE).click_count(), 2);
    assert_eq!(parse(TABLE, false).unwrap().prose.click_count(), 0);
}

#[test]
fn a_cell_wraps_and_a_table_shrinks_before_a_word_is_broken() {
    let wrapped = shapes("| a | b |\n|-|-|\n| Dijkstra | one two three four five six |");
    assert!(run(&wrapped, "Dijkstra").size > 29.0 && wrapped.runs.len() > 4);
    let shrunk = shapes("| Backtracking | Backtracking | Backtracking |\n|-|-|-|");
    assert!(shrunk.runs.iter().all(|it| it.text == "Backtracking" && it.size < 20.0));
}

#[test]
fn a_bar_in_maths_does_not_end_a_cell() {
    assert_eq!(lines("| $|V|$ | $\\|x\\|$ | a\\|b |\n|-|-|-|", 0).concat(), "|V|‖x‖a|b");
}

#[test]
fn columns_stand_side_by_side_above_what_follows() {
    let shapes = shapes(&(columns("left", "right\n\nlower") + "after"));
    let at = |text| run(&shapes, text);
    assert!((at("left").baseline - at("right").baseline).abs() < 0.1);
    assert!(at("right").x > ROOM.width / 2.0 && at("after").x < 0.1);
    assert!(at("after").baseline > at("lower").baseline);
    let narrow = columns("a", "b").replacen("::: column\n", ":::: {.column width=\"25%\"}\n", 1);
    assert!((100.0..140.0).contains(&run(&super::shapes(&narrow), "b").x));
}

#[test]
fn the_second_column_waits_only_if_the_first_has_clicks() {
    let text = columns("- a", "Then\n- b");
    assert_eq!([1, 2, 3].map(|clicks| lines(&text, clicks).concat()), ["•a", "•aThen", "•aThen•b"]);
    assert_eq!(prose(&columns("- a", "- b")).click_count(), 2);
    assert_eq!(prose(&columns("a", "b")).click_count(), 0);
    assert_eq!(lines("```\n::: columns\n```", 0), ["::: columns"]);
}

#[test]
fn a_link_has_an_area_over_its_words_on_each_line() {
    let text = "- See [one two three four five six](<https://a.org/é b>), <me@a.org>";
    let shapes = shapes(text);
    let urls: Vec<_> = shapes.links.iter().map(|link| &*link.url).collect();
    assert_eq!(urls, ["https://a.org/%C3%A9%20b", "https://a.org/%C3%A9%20b", "mailto:me@a.org"]);
    let (area, words) = (shapes.links[2].area, run(&shapes, "me@a.org"));
    assert!((area.x - words.x).abs() < 0.1 && (area.x + area.width - right(words)).abs() < 5.0);
    assert!((area.y..area.y + area.height).contains(&words.baseline));
    assert_eq!(prose(text).fit(ROOM, 0).shapes.links, []);
}

#[test]
fn a_run_starts_where_the_kerned_one_before_it_ends() {
    let shapes = shapes("AVAVAV**x**");
    assert!(run(&shapes, "x").x < right(run(&shapes, "AVAVAV")) - 5.0);
}

#[test]
fn a_formula_breaks_after_a_relation_or_else_shrinks() {
    let broken = shapes("$a + b + c + d + e = f + g + h + i + j$");
    let at = |text| run(&broken, text);
    assert!(at("f").x < 0.1 && at("f").baseline > at("=").baseline && at("f").size > 29.0);
    let fitted = |terms| prose(&format!("$${}x$$", "x+".repeat(terms))).fit(ROOM, 0);
    assert!(fitted(10).shapes.runs[0].size < 30.0 && !fitted(10).is_cut && fitted(90).is_cut);
}
