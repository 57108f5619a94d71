use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{ImageFormat, Rgba, RgbaImage};

use super::*;
use crate::theme::vector::tests::svg;

fn skin(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Skin, SkinError> {
    Skin::read(|name: &str, _| {
        Ok(files.iter().find(|it| it.0 == name).map(|it| it.1.as_ref().into()))
    })
}

/// Red on the left, and blue on the right.
fn png(width: u32) -> Vec<u8> {
    let colour = |x, _| Rgba(if x < width / 2 { [255, 0, 0, 255] } else { [0, 0, 255, 255] });
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, 2, colour).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn what_a_skin_leaves_out_is_the_themes() {
    let dog = ("dog.svg", Sprite::Guard.svg());
    let skin = skin(&[(SETTINGS_FILE, "[palette]\nwall = '#10FF30'"), dog]).unwrap();
    let dark = Theme::Dark.palette();
    assert_eq!(skin.apply_to_palette(dark), Palette { wall: Rgb(0x0010_ff30), ..*dark });
    assert_eq!(skin.art().map(|it| it.0).collect::<Vec<_>>(), [Sprite::Dog.into()]);
    assert!(!skin.has_ground() && skin.sound(SoundEffect::Win).is_none());
}

#[test]
fn dark_ink_is_given_light_tints_to_read_on() {
    let palette = skin(&[(SETTINGS_FILE, "[palette]\nink = '#102030'")])
        .unwrap()
        .apply_to_palette(Theme::Dark.palette());
    assert!(palette.heat.iter().chain([&palette.expanded]).all(|tint| !tint.is_dark()));
}

#[test]
fn the_default_skin_reads_back_as_the_games_own() {
    let files = Skin::default_files();
    assert!(
        files.iter().all(|(name, _)| !Skin::is_unused_file(name))
            && Skin::is_unused_file("hostag.svg")
    );
    let skin =
        skin(&files.iter().map(|(name, bytes)| (&**name, bytes)).collect::<Vec<_>>()).unwrap();
    assert_eq!(&skin.apply_to_palette(Theme::Dark.palette()), Theme::Dark.palette());
    assert_eq!((skin.art().count(), skin.has_ground()), (Sprite::ALL.len(), false));
    for &cue in SoundEffect::VARIANTS {
        let (read, own) = (skin.sound(cue).unwrap(), cue.samples());
        assert_eq!(read.len(), own.len());
        assert!(read.iter().zip(own).all(|(read, own)| (read - own).abs() < 0.001), "{cue}");
    }
}

#[test]
fn pixel_art_stays_sharp_and_comes_before_an_svg() {
    let skin = skin(&[("hostage.svg", svg("").into_bytes()), ("hostage.png", png(2))]).unwrap();
    let row = [[255, 0, 0, 255].repeat(8), [0, 0, 255, 255].repeat(8)].concat();
    assert_eq!(skin.art().next().unwrap().1.render_rgba(16), row.repeat(16));
}

#[test]
fn art_keeps_its_proportions_but_a_walls_front_fills_its_cell() {
    let wide = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect y="-50" width="20" height="100" fill="red"/></svg>"#;
    let files = [("dog.svg", wide.into()), ("wall-face.svg", wide.into()), ("crate.png", png(4))];
    let skin = skin(&files).unwrap();
    let pixels = |art: Art| skin.art().find(|it| it.0 == art).unwrap().1.render_rgba(4);
    let (clear, red, blue) = ([0; 16], [255, 0, 0, 255], [0, 0, 255, 255]);
    assert_eq!(pixels(Sprite::Dog.into()), [&clear[..], &red.repeat(8), &clear].concat());
    let rows = [red, red, blue, blue].concat().repeat(2);
    assert_eq!(pixels(Sprite::Crate.into()), [&clear[..], &rows, &clear].concat());
    assert_eq!(pixels(SkinDecor::WallFace.into()), red.repeat(16));
}

#[test]
fn art_may_have_what_drawing_programs_write() {
    let art = svg(
        r##"<style>.a{clip-path:url(#c);fill:url(#g)}</style><defs><rect id="r" width="50" height="100"/>
        <linearGradient id="g"><stop stop-color="red"/></linearGradient></defs><clipPath id="c"><use href="#r"/></clipPath>
        <a href="https://example.org"><rect class="a" width="100" height="100"/></a>"##,
    );
    let pixels = skin(&[("dog.svg", art)]).unwrap().art().next().unwrap().1.render_rgba(2);
    assert_eq!(pixels[..8], [255, 0, 0, 255, 0, 0, 0, 0]);
}

#[test]
fn a_fault_names_its_file() {
    let image = |href: &str| svg(&format!(r#"<image width="9" height="9" href="{href}"/>"#));
    let huge = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png(1_025)));
    let doubled =
        |n: u32| format!(r##"<g id="a{}"><use href="#a{n}"/><use href="#a{n}"/></g>"##, n + 1);
    let doubling = r#"<rect id="a0" width="9" height="9"/>"#.to_owned()
        + &(0..12).map(doubled).collect::<String>();
    let noise = r#"<filter id="f"><feTurbulence numOctaves="999999999"/></filter><rect width="9" height="9" filter="url(#f)"/>"#;
    let deep = "<g>".repeat(30_000) + &"</g>".repeat(30_000);
    let clip = |from: u32| {
        format!(r#"<clipPath id="c{from}" class="k{from}"><rect width="9" height="9"/></clipPath>"#)
    };
    let ring = (0..3).map(clip).collect::<String>()
        + r#"<rect width="9" height="9" clip-path="url(#c0)"/>"#;
    let by_sheet = ring.clone()
        + "<style>.k0{clip-path:url(#c1)} #c1{clip-path:url(#c2)} svg>.k2{clip-path:url('#c0')}</style>";
    let by_attribute = (0..3).fold(ring, |ring, n| {
        ring.replace(&format!(r#"class="k{n}""#), &format!(r#"clip-path="url(#c{})""#, (n + 1) % 3))
    });
    let dashed = r#"<path d="M0 0H9000" stroke="red" stroke-dasharray=".01"/>"#;
    let marked = r#"<marker id="m"/><path d="M0 0H9" marker-end="url(#m)"/>"#;
    let deep_entity = format!(r#"<!DOCTYPE svg [<!ENTITY e "{deep}">]>{}"#, svg("&e;"));
    let cases: [(&str, Vec<u8>, &str); 24] = [
        (SETTINGS_FILE, b"place = 'Caf\xe9'".into(), "save the file as UTF-8"),
        (SETTINGS_FILE, "\n[palette]\nwall = 'red'".into(), "line 3: expected a colour"),
        (SETTINGS_FILE, "plaice = 'Sea'".into(), "line 1: unknown field `plaice`"),
        (MUSIC_FILE, "?".into(), ""),
        ("win.wav", "?".into(), "WAV"),
        ("wall-1.svg", "<svg".into(), ""),
        ("wall-1.svg", vec![b' '; 300_000], "at most 256 KiB"),
        ("dog.svg", image("../dog.png").into(), "names another file"),
        ("dog.svg", image("/etc/dog.png").into(), "names another file"),
        ("dog.svg", image(&huge).into(), "1,024 pixels a side"),
        ("dog.svg", svg(&doubling).into(), "too intricate"),
        ("dog.svg", svg(noise).into(), "no filters"),
        ("dog.svg", svg(&deep).into(), "nested over 100"),
        ("dog.svg", deep_entity.into(), "nested"),
        ("dog.svg", svg(&by_sheet).into(), "in a ring"),
        ("dog.svg", svg(&by_attribute).into(), "in a ring"),
        ("dog.svg", svg(dashed).into(), "too intricate"),
        ("dog.svg", svg(&format!("<text>{}</text>", "a".repeat(9_000))).into(), "too intricate"),
        ("dog.svg", svg(marked).into(), "markers"),
        ("dog.svg", svg(r#"<use href="../other.svg#a"/>"#).into(), "names another file"),
        ("dog.svg", svg(r#"<rect fill="url(other.svg#a)"/>"#).into(), "names another file"),
        (LANDMARK_FILE, "<svg".into(), ""),
        ("dog.png", png(1_025), "1,024 pixels a side"),
        ("dog.png", png(64)[..60].into(), ""),
    ];
    for (name, bytes, words) in cases {
        let error = skin(&[(name, bytes)]).unwrap_err().to_string();
        assert!(error.starts_with(name) && error.contains(words), "{error}");
    }
}

/// The game's own look, and each shipped skin's.
fn shipped_skins() -> Vec<(String, Skin)> {
    let worlds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes/campaign"));
    let folders = worlds.unwrap().map(|it| it.unwrap().path().join(Skin::FOLDER));
    let skins = folders.filter(|it| it.is_dir()).map(|folder| {
        let skin = Skin::read(|name: &str, _| Ok(std::fs::read(folder.join(name)).ok()));
        (folder.display().to_string(), skin.unwrap())
    });
    let skins: Vec<_> = skins.chain([("no skin".into(), Skin::default())]).collect();
    assert!(skins.len() > 14);
    skins
}

fn commonest_colour(image: &VectorImage) -> Rgb {
    let mut counts = std::collections::BTreeMap::<u32, usize>::new();
    for pixel in image.render_rgba(100).chunks(4).filter(|it| it[3] == 255) {
        let colour = u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]);
        // Outlines and stone are the same in every piece.
        let spread = pixel[..3].iter().max().unwrap() - pixel[..3].iter().min().unwrap();
        *counts.entry(colour).or_default() += usize::from(spread > 80);
    }
    Rgb(counts.into_iter().max_by_key(|it| it.1).unwrap().0)
}

#[test]
fn what_must_be_told_apart_is_so_with_any_colour_blindness_in_every_skin() {
    let mut alike = Vec::new();
    for (name, skin) in shipped_skins() {
        let mut compare = |what: &str, colours: &[Rgb]| {
            for (index, &a) in colours.iter().enumerate() {
                let others = colours[..index].iter().filter(|b| !b.is_distinct_from(a));
                alike.extend(others.map(|b| format!("{name}, {what}: {a} and {b}")));
            }
        };
        let colour = |sprite: Sprite| match skin.art().find(|it| it.0 == sprite.into()) {
            Some((_, own)) => commonest_colour(own),
            None => commonest_colour(&Art::from(sprite).default_image().unwrap()),
        };
        let plates = [Sprite::Plate1, Sprite::Plate2, Sprite::Plate3].map(colour);
        compare("plates", &plates);
        assert_eq!(plates, [Sprite::Gate1, Sprite::Gate2, Sprite::Gate3].map(colour), "{name}");
        for &theme in Theme::VARIANTS {
            let is_worn = Skin::is_allowed_in_theme(theme);
            let it =
                if is_worn { skin.apply_to_palette(theme.palette()) } else { *theme.palette() };
            compare("searches", &it.series);
            compare("distances", &it.heat);
            compare("routes", &[it.route, it.danger]);
            for floor in [it.floor, it.floor_alt] {
                compare("board", &[floor, it.route, it.expanded, it.frontier]);
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}

#[test]
fn a_skin_whose_tile_picture_is_renamed_is_another_skin() {
    let with = |file: &str| {
        let files = |name: &str, _| Ok((name == file).then(|| svg("").into_bytes()));
        Skin::read_listed(files, &[file.into()]).unwrap().fingerprint
    };
    assert_eq!(with("tile-ice.svg"), with("tile-ice.svg"));
    assert_ne!(with("tile-ice.svg"), with("tile-ise.svg"));
}
