//! The language, the size of text, and text in other scripts.

use bevy::text::ComputedTextBlock;

use super::*;
use crate::game::kit::{language::Languages, ui::TextSizes};
use crate::library::GameFolders;

/// Whether every letter that shows has a glyph.
fn has_no_boxes(game: &mut TestGame) -> bool {
    let world = game.app.world_mut();
    world.query::<&ComputedTextBlock>().iter(world).all(|block| {
        let has_glyphs =
            |run: parley::Run<_>| run.clusters().all(|it| it.glyphs().all(|it| it.id != 0));
        block.buffer().lines().all(|line| line.runs().all(has_glyphs))
    })
}

#[test]
fn a_title_in_any_script_is_drawn_with_its_own_glyphs() {
    let level = |title| format!("title: {title}\nmode: escort\n---\nR.H\n.P.");
    let mut game = TestGame::playing(&level("迷宫、めいろ 미로 متاهة מבוך भूल เขา 🧱 ∈"));
    assert!(game.shows("迷宫") && has_no_boxes(&mut game));
    assert!(!has_no_boxes(&mut TestGame::playing(&level("\u{10fffd}"))));
}

#[test]
fn no_run_of_an_arabic_title_reaches_into_the_one_on_its_left() {
    let mut game = TestGame::presenting("[[scene]]\ntitle = 'البحث أولا (BFS)'\ntext = 'a'");
    game.expect("البحث");
    let world = game.app.world_mut();
    for block in world.query::<&ComputedTextBlock>().iter(world) {
        assert!(block.buffer().lines().all(|line| line.metrics().offset >= 0.0));
    }
}

#[test]
fn a_language_is_chosen_in_the_settings_and_kept() {
    let mut game = TestGame::after_keys("p");
    game.click_button("Language");
    game.click_button("Русский");
    game.expect("Как в системе");
    let mut game = game.restart();
    game.expect("Песочница");
    game.press("Enter");
    assert!(game.title().ends_with(" · Maze Rescue · 4 steps"), "{}", game.title());
    assert!(!game.shows("One Step") && !game.title().contains("One Step"));
}

#[test]
fn the_flag_overrules_the_setting_and_the_setting_the_system() {
    let mut game = TestGame::at_title();
    let folders = game.resource::<AsResource<GameFolders>>().0.clone();
    let mut start = |given: Option<&str>| {
        let system = ["C".into(), "es_AR.UTF-8".into()].into_iter();
        let languages = Languages::new(given.map(|it| it.parse().unwrap()), system, &folders);
        game.app.insert_resource(languages);
        game.run_frames(2);
        let words = game.words();
        let mut save = game.app.world_mut().resource_mut::<AsResource<SaveFile>>();
        save.set_language(Some(&"ru".parse().unwrap()));
        words
    };
    assert!(start(None).contains("Modo libre"));
    assert!(start(None).contains("Песочница"));
    assert!(start(Some("zh-CN")).contains("沙盒"));
}

#[test]
fn a_translators_edit_shows_at_once() {
    let mut game = TestGame::with_files(&[("fr/title.ftl", "title-sandbox = Bac à sable")]);
    game.speak(game.path("fr").to_str().unwrap());
    game.expect("Bac à sable");
    game.expect("World map");
    game.write("fr/title.ftl", "title-sandbox = Atelier\ntitle-quit Quitter");
    game.wait_for_text("Atelier");
    game.expect("title.ftl:2");
}

#[test]
fn a_level_has_room_for_text_of_twice_the_size() {
    let hint_size = |game: &mut TestGame| {
        let world = game.app.world_mut();
        let mut texts = world.query::<(&Text, &TextFont)>();
        texts.iter(world).max_by_key(|(text, _)| text.len()).unwrap().1.font_size
    };
    let mut game = TestGame::after_keys("p");
    for percent in [100, 125, 150, 175] {
        game.click_button(&format!("Text: {percent}%"));
    }
    game.press("Escape Enter");
    game.run_frames(12);
    assert_eq!(game.resource::<TextSizes>().percent(), Some(200));
    assert_eq!(hint_size(&mut TestGame::after_keys("Enter")), FontSize::Px(14.0));
    assert_eq!(hint_size(&mut game), FontSize::Px(28.0));
}
