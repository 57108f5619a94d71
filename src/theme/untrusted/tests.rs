use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::theme::{Sprite, vector::tests::svg};

const RED: [u8; 4] = [255, 0, 0, 255];
const SQUARE: &str = r#"<rect width="100" height="100" fill="red"/>"#;
const GRADIENT: &str = r#"<linearGradient id="g"><stop stop-color="red"/></linearGradient>"#;
const HTML: &str = r#"<foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml" style="color:var(--ink)">Start</p></foreignObject>"#;

fn slide(content: &str) -> Result<VectorImage, ArtError> {
    VectorImage::from_slide_svg(svg(content).as_bytes(), 1_536)
}

fn skin_art(content: &str) -> Result<VectorImage, ArtError> {
    VectorImage::from_skin_svg(svg(content).as_bytes())
}

fn filter(primitive: &str) -> String {
    format!(r#"<filter id="a">{primitive}</filter><g filter="url(#a)">{SQUARE}</g>"#)
}

fn image(mime: &str, length: usize) -> String {
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_pixel(8, 8, Rgba(RED)).write_to(&mut png, ImageFormat::Png).unwrap();
    png.get_mut().truncate(length);
    let data = BASE64_STANDARD.encode(png.get_ref());
    format!(r#"<image width="100" height="100" href="data:{mime};base64,{data}"/>"#)
}

#[track_caller]
fn assert_refused(content: &str, words: &str) {
    let error = slide(content).map(drop).expect_err(content).to_string();
    assert!(error.contains(words), "{content}: {error}");
    assert!(skin_art(content).is_err(), "{content}");
}

#[test]
fn valid_art_is_drawn() {
    let plain = r#"<rect class="a" width="100" height="100"/>"#;
    for content in [
        format!("<style>rect.a{{fill:url(#g)}}</style>{GRADIENT}{plain}"),
        format!("<style>/* the sky */ .a{{fill:url('#g')}}</style>{GRADIENT}{plain}"),
        format!("<style>/* .a{{fill:url(a.png)}} */ *{{fill:url(#g)}}</style>{GRADIENT}{plain}"),
        format!(
            r#"<style>rect{{clip-path:url(#c)}}</style><clipPath id="c">{plain}</clipPath>{SQUARE}"#
        ),
        format!(r#"<g style="clip-path:inherit">{SQUARE}</g>"#),
        format!(r#"<marker id="m">{plain}</marker><pattern id="p"/><filter id="f"/>{SQUARE}"#),
        format!("<switch>{HTML}{SQUARE}</switch>"),
        format!(
            r#"<defs>{HTML}</defs><g display="none">{HTML}</g><foreignObject> </foreignObject>{SQUARE}"#
        ),
        format!("<style>.b{{fill:var(--b)}} svg{{font-family:var(--font)}}</style>{SQUARE}"),
        format!(r#"<g fill="var(--a)" color="var(--b)" stroke="null">{SQUARE}</g>"#),
        format!(
            r##"<mask id="m" maskUnits="userSpaceOnUse" x="-32767" y="-32767" width="65536" height="65536"><path d="M-9999-9999H9999V9999H-9999" fill="#fff"/></mask><g mask="url(#m)">{SQUARE}</g>"##
        ),
        image("image/png", usize::MAX),
    ] {
        for vector in [skin_art(&content), slide(&content)] {
            assert_eq!(vector.expect(&content).render_rgba(4), RED.repeat(16), "{content}");
        }
    }
}

#[test]
fn a_slide_may_have_markers_patterns_and_filters() {
    let marker = |id| format!(r#"<marker id="{id}"><path d="M0 0H1V1z"/></marker>"#);
    for content in [
        format!(
            r#"<g marker-start="url(#a)" marker-end="url(#b)">{}{}<path d="M0 0H9"/></g>{SQUARE}"#,
            marker('a'),
            marker('b')
        ),
        format!(
            r#"<g fill="url(#p)"><pattern id="p" width="1" height="1">{SQUARE}</pattern><rect width="100" height="100"/></g>"#
        ),
        filter(r#"<feComposite operator="arithmetic" k2="1"/>"#),
    ] {
        let vector = VectorImage::from_slide_svg(svg(&content).as_bytes(), 16).expect(&content);
        assert_eq!(vector.render_rgba(16), RED.repeat(256), "{content}");
        assert!(skin_art(&content).unwrap_err().to_string().contains("no filters"));
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for content in [
        HTML,
        &format!("<switch>{HTML}</switch>"),
        r#"<style>g .a{fill:var(--node)}</style><g><rect class="a" width="9" height="9"/></g>"#,
        r#"<g stroke="var(--line)"><path d="M0 0H9"/></g>"#,
        r#"<g color="var(--ink)"><path d="M0 0H9V9" fill="currentColor"/></g>"#,
        r#"<rect width="9" height="9" fill="red" style="fill:light-dark(red, blue)"/>"#,
        r#"<linearGradient id="g"><stop stop-color="var(--a)"/></linearGradient><rect width="9" height="9" fill="url(#g)"/>"#,
        r#"<text y="50">&#x10fffd;</text>"#,
    ] {
        assert_refused(content, "cannot be drawn; export it as a PNG");
    }
    for content in [image("image/png", 45), image("image/jpeg", 999), image("image/bmp", 999)] {
        assert_refused(&content, "expected a whole PNG");
    }
}

#[test]
fn another_encoding_is_refused_only_where_it_would_show() {
    let latin = |content: &str| {
        let bytes: Vec<_> =
            svg(content).bytes().map(|it| if it == b'?' { 0xe9 } else { it }).collect();
        VectorImage::from_skin_svg(&bytes)
    };
    assert_eq!(latin(&format!("<!-- Caf? -->{SQUARE}")).unwrap().render_rgba(1), RED);
    assert!(
        latin(r#"<text y="50">Caf?</text>"#).unwrap_err().to_string().contains("save it as UTF-8")
    );
}

#[test]
fn nothing_reaches_too_far() {
    let far = r#"<path d="M22 72l6-26 16-1e10 14 8 8 30q-22 6-44 0" stroke="red" stroke-width="6" stroke-linejoin="round"/>"#;
    for content in [
        far,
        &format!(r#"<g transform="scale(1e3)"><g transform="scale(1e3)">{SQUARE}</g></g>"#),
        &format!(r#"<clipPath id="a">{far}</clipPath><g clip-path="url(#a)">{SQUARE}</g>"#),
        &format!(
            r#"<clipPath id="a" transform="scale(1e9)">{SQUARE}</clipPath><g clip-path="url(#a)">{SQUARE}</g>"#
        ),
        &format!(r#"<mask id="a">{far}</mask><g mask="url(#a)">{SQUARE}</g>"#),
        &format!(r#"<mask id="a" width="1e9">{SQUARE}</mask><g mask="url(#a)">{SQUARE}</g>"#),
        &format!(
            r#"<mask id="a" x="0" width="1e-9">{SQUARE}</mask><rect x="9" width="9" height="9" mask="url(#a)"/>"#
        ),
        &format!(
            r#"<pattern id="a" width="1" height="1">{far}</pattern><rect width="9" height="9" fill="url(#a)"/>"#
        ),
        &filter(r#"<feOffset dx="1e12"/>"#),
        &image("image/png", 999).replace(r#""100""#, r#""1e9""#),
        &image("image/png", 999).replace("<image", r#"<image x="1e11""#),
        r#"<path d="M0 0H9" stroke="red" stroke-width="9e5"/>"#,
        r#"<path d="M20 70c5 5 9-20 1e8 3" stroke="red" stroke-width="1e8"/>"#,
        r#"<path d="M0 0A1e200 1e200 0 1 1 9 1e200"/>"#,
        r#"<text y="50" font-size="1e9">a</text>"#,
    ] {
        assert_refused(content, "too large or too small");
    }
    let lit = r#"<filter id="a" width="9"><feDiffuseLighting><feDistantLight/></feDiffuseLighting></filter>"#;
    assert_refused(&format!(r#"{lit}<g filter="url(#a)">{SQUARE}</g>"#), "filters cannot be drawn");
}

#[test]
fn nothing_takes_too_much_time_or_memory() {
    let nested = |open: &str, inner| open.repeat(60) + inner + &"</g>".repeat(60);
    let line = format!(r#"<path d="M0 0{}" marker-mid="url(#"#, " 1 1".repeat(999));
    for content in [
        nested(r#"<g opacity=".9">"#, r#"<path d="M-200-200H300V300"/>"#),
        format!(
            r#"<pattern id="a" width="99" height="99">{SQUARE}</pattern><rect width="99" height="99" fill="url(#a)"/>"#
        ),
        format!(
            r#"<marker id="a">{SQUARE}</marker><marker id="b">{line}a)"/></marker>{line}b)"/>"#
        ),
        r#"<path d="M0 0H90" stroke="red" stroke-width="99" stroke-dasharray="1e-4"/>"#.into(),
        filter(r#"<feTurbulence numOctaves="9999"/>"#),
        filter(r#"<feMorphology radius="50"/>"#),
    ] {
        let limits = ArtLimits { bytes: SKIN_LIMITS.bytes, ..SLIDE_LIMITS };
        let vector = VectorImage::from_untrusted(svg(&content).as_bytes(), &limits);
        let checked = vector.and_then(|it| cost::check(it.tree(), (1_536, 1_536), &limits));
        assert!(matches!(checked, Err(ArtError::TooComplex)), "{content}");
    }
    let selector = format!("<style>a{} {{fill:red}}</style>{}", " g".repeat(30), nested("<g>", ""));
    assert!(matches!(skin_art(&selector), Err(ArtError::TooComplex)));
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY e "{}">]>"#, "a".repeat(99_999));
    let expanding = entity + &svg(&"&e;".repeat(9_999));
    assert!(matches!(VectorImage::from_skin_svg(expanding.as_bytes()), Err(ArtError::TooComplex)));
}

#[test]
fn a_ring_that_the_converter_would_follow_is_refused() {
    for content in [
        r#"<g fill="url(#p)"><pattern id="p" width="1" height="1"><rect width="9" height="9"/></pattern><rect width="9" height="9"/></g>"#,
        r##"<linearGradient id="a" href="#b"/><linearGradient id="b" href="#c"/><linearGradient id="c" href="#b"/><rect width="9" height="9" fill="url(#a)"/>"##,
        r##"<filter id="f"><feImage href="#a"/></filter><g id="a"><rect width="9" height="9" filter="url(#f)"/></g>"##,
    ] {
        assert_refused(content, "in a ring");
    }
}

/// The SVG with one to three of its numbers replaced by numbers of any size.
fn mutated(svg: &str, random: &mut ChaCha8Rng) -> String {
    let mut svg = svg.to_owned();
    for _ in 0..random.random_range(1..=3) {
        let is_in_number = |c: char| c.is_ascii_digit() || c == '.';
        let starts: Vec<_> = svg.match_indices(is_in_number).map(|it| it.0).skip(8).collect();
        let at = *starts.choose(random).unwrap();
        let start = svg[..at].trim_end_matches(is_in_number).len();
        let end = svg.len() - svg[at..].trim_start_matches(is_in_number).len();
        let power = [-30, -6, -2, 2, 3, 4, 5, 5, 6, 8, 10, 30].choose(random).unwrap();
        svg.replace_range(start..end, &format!("{:.2}e{power}", random.random_range(1.0..10.0)));
    }
    svg
}

#[test]
fn art_with_wild_numbers_is_refused_or_drawn() {
    let mut random = ChaCha8Rng::seed_from_u64(23);
    let art = Sprite::ALL.iter().cycle().take(300).map(|it| mutated(it.svg(), &mut random));
    let accepted: Vec<_> =
        art.filter_map(|svg| VectorImage::from_skin_svg(svg.as_bytes()).ok()).collect();
    assert!((50..250).contains(&accepted.len()), "{}", accepted.len());
    assert!(accepted.iter().all(|vector| vector.render_rgba(56).len() == 4 * 56 * 56));
}
