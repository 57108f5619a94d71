//! The world map, and the skins that make its worlds places.

use strum::VariantArray;

use super::{
    play::{ESCORT, win},
    rig::{FILE, TestGame},
};
use crate::{
    game::kit::{
        ink::ShownSkin,
        storage::{Folders, LiveFile},
    },
    theme::{Art, Decor, Rgb, Theme},
};

fn place(game: &TestGame) -> Option<&str> {
    game.app.world().resource::<ShownSkin>().0.as_ref()?.place()
}

#[test]
fn the_map_walks_from_world_to_world_and_counts_who_is_rescued() {
    let mut game = TestGame::at_title();
    game.press("2 Enter");
    assert_eq!(place(&game), Some("The Meadow"));
    win(&mut game);
    game.press("Escape");
    game.expect("RESCUED 1 of");
    game.expect("1-2");
    game.press("PageDown");
    assert!(game.says("2-1") && place(&game) == Some("The Desert Temple"));
    game.press("Left");
    game.expect("1-8");
    game.click(1, 2);
    assert!(game.title().starts_with("One Step"));
}

#[test]
fn a_folders_skin_is_worn_and_a_broken_one_is_named_and_left_off() {
    let mut game = TestGame::playing(ESCORT);
    let reopen = |game: &mut TestGame, title: &str| {
        game.write(FILE, &format!("title: {title}\n{ESCORT}"));
        game.top::<LiveFile>().touch();
        game.frames(2);
    };
    game.write("skin/Skin.toml", "\u{feff}place = 'The Moon'\r\n");
    reopen(&mut game, "One");
    assert_eq!(place(&game), Some("The Moon"));
    game.write("skin/wall-1.svg", &" ".repeat(300_000));
    reopen(&mut game, "Two");
    game.expect("The skin is not used: wall-1.svg: a skin's file holds at most 256 KiB");
    assert_eq!(place(&game), None);
}

#[test]
fn every_world_has_a_whole_skin_of_its_own_whose_walls_show_in_greyscale() {
    let grey = |colour: Rgb| {
        let [red, green, blue] = colour.channels().map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    };
    let mut places = std::collections::HashSet::new();
    for world in Folders::default().campaign() {
        let (name, skin) = (world.folder.file_name(), world.folder.read_skin().unwrap().unwrap());
        let has = |&decor: &Decor| skin.art().any(|(art, _)| art == Art::from(decor));
        assert!(Decor::VARIANTS.iter().all(has) && skin.music.is_some(), "{name}");
        assert!(world.folder.read_landmark().is_some(), "{name}");
        assert!(places.insert(skin.place().unwrap().to_owned()), "{name}");
        let palette = skin.dress(Theme::Dark.palette());
        assert!((grey(palette.wall) - grey(palette.floor)).abs() > 40.0, "{name}");
    }
}
