//! These need the fonts that `.ci/run` installs: Noto's core, CJK and colour emoji.

use proptest::prelude::*;

use super::*;
use crate::theme::VectorImage;

const SAMPLES: [&str; 8] = ["迷宫", "めいろ", "미로", "متاهة", "מבוך", "भूलभुलैया", "เขาวงกต", "🧱🌲"];

/// The columns of a line's picture that have ink, at 40 pixels to the em.
fn inked_columns(line: &str) -> Vec<u32> {
    let text = format!(r#"<text x="20" y="60" font-size="40" font-weight="500">{line}</text>"#);
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 90">{text}</svg>"#);
    let picture = VectorImage::parse(&svg).unwrap().render_fitted(800).unwrap();
    (0..800).filter(|&x| (0..90).any(|y| picture.pixel(x, y).unwrap().alpha() > 64)).collect()
}

#[test]
fn every_script_has_a_font() {
    let missing = MissingLetters::among(SAMPLES.concat().chars());
    assert!(missing.is_none(), "{}", missing.unwrap());
}

#[test]
fn a_letter_that_no_font_has_comes_with_advice() {
    assert!(MissingLetters::among("a\u{200d}\u{fe0f} é".chars()).is_none());
    assert!(MissingLetters::among("a\u{10fffd}".chars()).is_some());
    let advice = MissingLetters(['迷', 'ก', '🧱'].into()).to_string();
    for part in ["`迷` (U+8FF7)", "fonts-noto-cjk", "Noto Sans Thai", "fonts-noto-color-emoji"] {
        assert!(advice.contains(part), "{advice}");
    }
}

#[test]
fn a_line_is_drawn_as_wide_as_it_is_measured() {
    for line in SAMPLES.map(|it| format!("l {it} {it} l")).into_iter().chain(["किकिकिकि l".into()])
    {
        let drawn = inked_columns(&line).pop().unwrap() as f32 - 20.0;
        let measured = 40.0 * kerned_width(&line, FontFace::Regular);
        assert!((0.0..8.0).contains(&(measured - drawn)), "{line}: {drawn} for {measured}");
    }
}

#[test]
fn arabic_letters_join() {
    let alone: f32 = "سسسس".chars().map(|it| FontFace::Regular.for_letter(it).1).sum();
    assert!(text_width("سسسس", FontFace::Regular) < 0.9 * alone);
    assert!(inked_columns("سسسس").windows(2).all(|pair| pair[1] == pair[0] + 1));
}

#[test]
fn a_line_from_right_to_left_has_its_first_word_on_the_right() {
    let drawn = |line: &str| inked_columns(&with_embedding(line, is_right_to_left(line)));
    assert_eq!(drawn("BFS מצא מסלול!"), inked_columns("!מצא מסלול\u{200e} BFS"));
}

#[test]
fn most_words_decide_the_direction() {
    let cases = [("BFS هو بحث", true), ("The word מבוך is Hebrew", false), ("(1) מבוך", true)];
    for (text, expected) in cases.into_iter().chain([("12", false), ("\u{200f}BFS", true)]) {
        assert_eq!(is_right_to_left(text), expected, "{text}");
    }
    assert_eq!(with_direction_mark("BFS هو بحث".into()), "\u{200f}BFS هو بحث");
    assert_eq!(as_right_to_left_run("(מבוך"), "\u{200f}(מבוך");
}

#[test]
fn lines_break_between_han_letters_and_thai_words_but_not_before_a_full_stop() {
    assert_eq!(breaks_without_spaces("迷宫。走 well-known"), [3, 9]);
    assert_eq!(with_break_marks("ฉันรักแมว"), "ฉัน\u{200b}รัก\u{200b}แมว");
    assert_eq!(with_break_marks("迷宫 a-b"), "迷宫 a-b");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(29),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mixture_is_measured_and_drawn(line in "[a1 .(迷宫מבمتَिक्เข้🧱\u{200d}\u{200f}\u{202b}\u{2067}\u{2029}]{0,12}") {
        let widths = letter_widths(&line, FontFace::Bold);
        prop_assert_eq!(widths.len(), line.chars().count());
        prop_assert_eq!(levels(&line, true).len(), widths.len());
        let right = inked_columns(&line).pop().unwrap_or(0) as f32;
        prop_assert!(right <= 60.0 + 40.0 * text_width(&line, FontFace::Regular));
    }
}
