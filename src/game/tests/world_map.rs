//! The world map, and the skins of its worlds.

use strum::VariantArray;

use super::*;
use crate::library::{GameFolders, pack::PackFolder};
use crate::theme::{Art, Rgb, SkinDecor, Theme};

fn place(game: &TestGame) -> Option<&str> {
    game.resource::<ActiveSkin>().get()?.place_name()
}

#[test]
fn the_map_walks_from_world_to_world_and_counts_who_is_rescued() {
    let mut game = TestGame::after_keys("2 Enter");
    assert_eq!(place(&game), Some("The Meadow"));
    game.win();
    game.press("Escape");
    game.expect("RESCUED 1 of");
    game.expect("1-2");
    game.press("PageDown");
    assert!(game.shows("2-1") && place(&game) == Some("The Desert Temple"));
    game.press("Left");
    game.expect("1-8");
    game.click(1, 2);
    assert!(game.title().starts_with("One Step"));
}

#[test]
fn a_skin_is_followed_as_it_is_saved_and_a_broken_one_is_named_and_left_off() {
    for level in [ESCORT, "S.H"] {
        let mut game = TestGame::playing(level);
        game.write("skin/Skin.toml", "\u{feff}place = 'The Moon'\r\n");
        game.wait_until(|game| place(game) == Some("The Moon"));
        game.write("skin/wall-1.svg", &" ".repeat(300_000));
        game.wait_for_text("The skin is not used: wall-1.svg: such a file holds at most 256 KiB");
        assert_eq!(place(&game), None);
        game.write("other/skin.toml", "place = 'Mars'");
        game.write("pack.toml", "skin = 'other'");
        game.wait_until(|game| place(game) == Some("Mars"));
    }
}

#[test]
fn every_world_has_a_whole_skin_of_its_own_whose_walls_show_in_greyscale() {
    let grey = |colour: Rgb| {
        let [red, green, blue] = colour.channels().map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    };
    let mut places = std::collections::HashSet::new();
    for world in GameFolders::default().campaign() {
        let (name, folder) = (world.title, PackFolder::open(world.folder));
        let skin = folder.skin().unwrap().unwrap();
        let has = |&decor: &SkinDecor| skin.art().any(|(art, _)| art == Art::from(decor));
        assert!(SkinDecor::VARIANTS.iter().all(has) && skin.music.is_some(), "{name}");
        assert!(folder.landmark().is_some(), "{name}");
        assert!(places.insert(skin.place_name().unwrap().to_owned()), "{name}");
        let palette = skin.apply_to_palette(Theme::Dark.palette());
        assert!((grey(palette.wall) - grey(palette.floor)).abs() > 40.0, "{name}");
    }
}
