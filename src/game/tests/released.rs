//! All that a released build wrote still opens. `tests/released/` has a folder for each release.

use super::{test_game::copy_from_checkout, *};
use crate::game::kit::keys::{KeySettings, shortcuts::MOVE_KEYS};
use crate::game::screens::open::OpenScreen;
use crate::library::{DailyGame, DailyResults};
use crate::theme::{Sprite, Theme, music::SoundEffect};

fn with_data_of(release: &str) -> TestGame {
    let game = TestGame::at_title();
    copy_from_checkout(format!("tests/released/{release}"), &game.path("data"));
    game.restart()
}

#[test]
fn the_save_of_f1d5d06_has_its_stars_settings_and_endless_round() {
    let mut game = with_data_of("f1d5d06");
    let save = game.resource::<AsResource<SaveFile>>();
    let settings = save.settings();
    assert_eq!((settings.theme, settings.volume), (Theme::Light, 3));
    assert!(settings.reduced_motion && settings.fog);
    game.expect(&format!("{} stars won", 3 * 36));
    game.press("m");
    game.click_text("Extras");
    game.expect("★");
    assert_eq!(game.words().matches("Par ").count(), game.words().matches(", best ").count());
    game.press("Escape 3");
    game.expect("Your best: 4 rounds");
}

#[test]
fn the_draft_of_f1d5d06_is_recovered_with_its_unknown_key() {
    let mut game = with_data_of("f1d5d06");
    game.press("e");
    assert!(game.top::<Editor>().is_dirty());
    assert_eq!(
        game.edited_text(),
        "title: Fixture é\nauthor: Anon\nhint: Hold it\nmode: escort\npar: 2\nmood: calm\n---\nRXH#\n###o\nP1#^\n"
    );
}

#[test]
fn the_codes_of_f1d5d06_open_their_level_and_comparison() {
    let mut game = with_data_of("f1d5d06");
    game.paste(&game.read("data/level.code"));
    assert_eq!(
        format::to_text(game.top::<PlayScreen>().level()),
        "title: Fixture é\nauthor: Anon\nhint: Hold it\nmode: escort\npar: 2\nmood: calm\n---\nRXH.\n###o\nP1#^\n"
    );
    game.paste(&game.read("data/compare.code"));
    game.run_frames(10);
    let names: Vec<_> =
        game.top::<SearchComparison>().searches.algorithms.iter().map(|it| it.name).collect();
    assert_eq!(names, ["bfs", "dfs"]);
    assert_eq!(game.title(), "Courtyards · Maze Rescue · step 8 · 30 steps");
}

/// The same whether the data folder is f9d7270's own, or has been filled from its backup.
fn expect_the_save_and_the_packs_of_f9d7270(game: &mut TestGame) {
    let save = game.resource::<AsResource<SaveFile>>();
    let dailies = DailyResults(save.progress(), DailyGame::Detour);
    assert_eq!((dailies.streak(20_818), dailies.best(20_816).map(|it| it.stars)), (2, Some(3)));
    assert_eq!(save.settings().theme, Theme::Light);
    assert_eq!(game.resource::<KeySettings>().name(MOVE_KEYS[0]), "J");
    game.expect("3 stars won");

    game.press("m");
    game.click_text("The Moon");
    expect_the_moon(game);
    game.wait_for_text("Par 2, best 2");
    game.click_text("Mine");
    game.click_text("slip.maze");
    expect_the_slips(game);
}

fn expect_the_moon(game: &TestGame) {
    let words = game.words();
    assert!(words.contains("by Anon Two craters.") && words.contains("Été"), "{words}");
    assert!(words.find("Rim").is_some_and(|rim| Some(rim) < words.find("Été")), "{words}");
    let skin = game.resource::<ActiveSkin>().get().unwrap();
    let art: Vec<_> = skin.art().map(|it| it.0).collect();
    assert_eq!((skin.place_name(), art), (Some("Moon"), vec![Sprite::Hostage.into()]));
    assert!(skin.sound(SoundEffect::Step).is_some_and(|samples| samples.len() == 1_323));
}

/// f9d7270 played this level with warnings.
fn expect_the_slips(game: &TestGame) {
    assert_eq!(
        game.edited_text(),
        "title: Slip\nmode: escort\nrescuer: dgo\nmud: 3 # cheap\nmdoe: race\n---\nR~.H\nP...\n"
    );
    game.expect("In the line “rescuer: dgo”");
}

#[test]
fn the_save_of_f9d7270_has_its_stars_streak_and_keys_and_its_packs_open() {
    expect_the_save_and_the_packs_of_f9d7270(&mut with_data_of("f9d7270"));
}

#[test]
fn the_backup_of_f9d7270_has_the_same() {
    let mut game = TestGame::at_title();
    copy_from_checkout("tests/released/f9d7270", &game.path("old"));
    game.drop_file(Location::Disk(game.path("old/maze-rescue-backup.json")));
    game.expect("2 new files");
    expect_the_save_and_the_packs_of_f9d7270(&mut game.restart());
}

#[test]
fn the_attempts_draft_and_bin_of_f9d7270_are_where_they_were_left() {
    let mut game = with_data_of("f9d7270");
    game.press("Enter");
    assert!(game.title().starts_with("Back Door") && game.shows("TURN 1"));

    let mut game = game.restart();
    game.app.world_mut().trigger(OpenScreen::DailyDetour { day: 20_816, replaces_top: false });
    game.wait_for_title("won · 29 steps");

    game.press("Escape m Ctrl+z");
    assert_eq!(game.read("data/packs/mine/a-gone.maze"), "title: Gone\n---\nS..H\n");

    game.press("Escape e");
    let rows =
        ["#...........#", "#....^......#", "#.R.......H.#", "#...........#", "#.P.........#"];
    let text = game.edited_text();
    assert!(
        text.starts_with("title: Unsaved\nmode: escort\n---\n") && text.contains(&rows.join("\n"))
    );
}

#[test]
fn the_codes_of_f9d7270_open_their_pack_deck_exercise_and_level() {
    let opening = |name: &str| {
        let mut game = with_data_of("f9d7270");
        game.paste(&game.read(&format!("data/{name}")));
        game
    };
    expect_the_moon(&opening("pack.code"));
    assert_eq!(opening("exercise.code").title(), "The queue · Maze Rescue · 1 taken");
    let mut game = opening("slip.code");
    game.press("e");
    expect_the_slips(&game);

    for name in ["deck.code", "whole.toml"] {
        let mut game = opening(name);
        game.press("F2");
        assert!(game.presenter_content().notes == "Smile." && game.shows("It takes 4."), "{name}");
        game.press("End");
        assert!(game.title().starts_with("A picture"), "{name}");
    }
}
