//! Skins and slides with art and sounds from other programs.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbaImage;

use crate::support::Folder;

const DECK: &str = "[[scene]]\ntitle = 'A'\ntext = '![a](skin/hostage.svg)'";

fn folder(view_box: &str, content: &str) -> Folder {
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{content}</svg>"#);
    Folder::with(&[
        ("a.maze", "#####\n#S.H#\n#####\n"),
        ("a.toml", DECK),
        ("skin/hostage.svg", &svg),
    ])
}

/// The width and height of all that is magenta.
fn magenta(picture: &RgbaImage) -> (u32, u32) {
    let found = || picture.enumerate_pixels().filter(|it| it.2.0 == [255, 0, 255, 255]);
    let span = |all: Vec<u32>| all.iter().max().unwrap() - all.iter().min().unwrap() + 1;
    (span(found().map(|it| it.0).collect()), span(found().map(|it| it.1).collect()))
}

#[test]
fn art_that_cannot_be_drawn_is_an_error() {
    let far = r#"<path d="M22 72l6-26 16-1e10 14 8 8 30q-22 6-44 0" stroke="red" stroke-width="6" stroke-linejoin="round"/>"#;
    let label = r#"<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">A</p></foreignObject>"#;
    for content in [far, label, r#"<rect width="9" height="9" fill="var(--node)"/>"#] {
        let folder = folder("0 0 100 100", content);
        for command in ["check .", "check a.toml", "render a.toml --out a.pdf"] {
            let run = folder.run(command);
            let said = [&*run.stdout, &run.stderr].concat();
            assert!(matches!(run.status, Some(1 | 2)), "{command}: {run:#?}");
            assert!(said.contains("export it as a PNG"), "{command}: {run:#?}");
        }
        let run = folder.run("render a.maze --size 400 --out a.png");
        assert!(run.status == Some(0) && run.stderr.contains("the skin is not used"), "{run:#?}");
    }
}

#[test]
fn wide_art_keeps_its_proportions() {
    let folder = folder("0 0 200 100", r#"<rect width="200" height="100" fill="magenta"/>"#);
    for name in ["a.png", "a.svg"] {
        folder.run(&format!("render a.maze --size 400 --out {name}")).answer();
    }
    let svg = fs::read_to_string(folder.path("a.svg")).unwrap();
    let data = svg.split_once("base64,").unwrap().1.split_once('"').unwrap().0;
    for png in [fs::read(folder.path("a.png")).unwrap(), BASE64_STANDARD.decode(data).unwrap()] {
        let (width, height) = magenta(&image::load_from_memory(&png).unwrap().into_rgba8());
        assert!(width > 20 && width.abs_diff(2 * height) <= 4, "{width} by {height}");
    }
}

#[test]
fn an_export_takes_pixels_of_an_svg_that_it_could_not_draw_again() {
    let exported = |content: &[u8]| {
        let folder = folder("", "");
        let start = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 1">"#;
        fs::write(folder.path("skin/hostage.svg"), [start, content, b"</svg>"].concat()).unwrap();
        folder.run("render a.toml --pause 1 --out a.svg").answer();
        fs::read_to_string(folder.path("a.svg")).unwrap()
    };
    assert!(exported(b"").contains("data:image/svg+xml"));
    assert!(exported(b"<!-- Caf\xe9 -->").contains("data:image/png"));
    assert!(
        exported(br#"<rect width="1" height="1" filter="blur(1)"/>"#).contains("data:image/png")
    );
}
