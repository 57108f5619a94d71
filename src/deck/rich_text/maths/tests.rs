//! Where the parts of a formula go, and what is refused.

use super::{Formula, display, inline, symbols};
use crate::deck::rich_text::{FontFace, TextRun};

fn in_line(tex: &str) -> Formula {
    let mut whole = Formula::default();
    inline(tex, FontFace::Regular).unwrap().iter().for_each(|part| whole.push(part));
    whole
}

fn runs<const N: usize>(formula: &Formula, texts: [&str; N]) -> [TextRun; N] {
    texts.map(|text| formula.shapes.runs.iter().find(|it| it.text == text).expect(text).clone())
}

#[test]
fn scripts_are_smaller_at_each_level() {
    let [b, d, k, i] = runs(&in_line("b^{d^k}_i"), ["b", "d", "k", "i"]);
    assert!(k.size < d.size && d.size < b.size && (d.x - i.x).abs() < 0.01);
    assert!(k.baseline < d.baseline && d.baseline < b.baseline && b.baseline < i.baseline);
    let [one, zero] = runs(&in_line("x^10"), ["1", "0"]);
    assert!(one.size < zero.size);
}

#[test]
fn a_fraction_has_its_bar_between_its_parts() {
    let fraction = display(r"\frac{a}{b+c}").unwrap();
    let ([a, b], bar) = (runs(&fraction, ["a", "b"]), fraction.shapes.fills[0].area);
    assert!(a.baseline < bar.y && bar.y < b.baseline - 0.7 && bar.x < b.x && b.x < a.x);
    assert!(in_line(r"\frac{a}{b+c}").width < fraction.width);
}

#[test]
fn limits_go_under_a_sum_only_in_a_display() {
    let is_under = |formula: Formula| {
        let [sum, i] = runs(&formula, ["∑", "i"]);
        i.x < sum.x + 0.6 * sum.size
    };
    assert!(is_under(display(r"\sum_i").unwrap()) && is_under(in_line(r"\sum\limits_i")));
    assert!(!is_under(in_line(r"\sum_i")));
}

#[test]
fn spaces_are_those_of_tex() {
    let eighteenths =
        |spaced, tight| ((in_line(spaced).width - in_line(tight).width) * 18.0).round() as i32;
    assert_eq!(eighteenths("a=b", "a{=}b"), 10);
    assert_eq!(eighteenths("a - b", "a{-}b"), 8);
    assert_eq!(eighteenths("(-b)", "({-}b)"), 0);
    assert_eq!(eighteenths(r"n\log n", r"n{\log}n"), 6);
    assert_eq!(eighteenths(r"a\,b\quad c", "abc"), 21);
}

#[test]
fn brackets_cover_what_is_between_them() {
    let inside = display(r"\frac{a^2}{b}").unwrap();
    let fenced = display(r"\left( \frac{a^2}{b} \right.").unwrap();
    assert!(fenced.above > inside.above && fenced.below > inside.below);
}

#[test]
fn rows_line_up_at_their_ampersands() {
    let rows = display(r"\begin{aligned} abc &= x \\ d &= y \\ \end{aligned}").unwrap();
    let [x, y] = runs(&rows, ["x", "y"]);
    assert!((x.x - y.x).abs() < 0.01 && y.baseline > x.baseline + 1.0);
}

#[test]
fn every_sign_has_a_glyph() {
    for (name, sign) in
        symbols::SIGNS.iter().flat_map(|it| it.1.split(' ')).map(symbols::split_entry)
    {
        let is_drawn =
            |it: char| it.is_whitespace() || FontFace::Regular.built_in_for(it).is_some();
        assert!(!sign.is_empty() && sign.chars().all(is_drawn), "{name}");
        assert_eq!(in_line(&format!("\\{name}")).shapes.runs[0].text, sign);
    }
}

#[test]
fn a_mistake_is_named() {
    for (tex, message) in [
        (r"a \foo", r"`\foo` is not a command"),
        (r"\begin{tikz}", "`tikz` is not an environment"),
        (r"\begin{cases} a \end{matrix}", r"`\end{matrix}`"),
        (r"\frac{a}", "lacks an argument"),
        (r"\left( a", r"lacks a `\right`"),
        ("a^b^c", "`^` is out of place"),
        ("a & b", "`&` is out of place"),
        ("a \times b", r"TOML reads `\t`"),
        ("a \neq b", r"TOML reads `\n`"),
        ("\u{8}eta", "'''"),
        (&"{".repeat(9_000), "too deeply"),
        (&r"\sqrt".repeat(4_000), "too deeply"),
    ] {
        let error = inline(tex, FontFace::Regular).unwrap_err().error.to_string();
        assert!(error.contains(message), "{error}");
    }
    assert!(display("\n\tx +\nu\n").is_ok());
}
