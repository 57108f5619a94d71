//! Opening screens, and coming back from them.

use bevy::window::OnMonitor;
use strum::VariantArray;

use super::*;
use crate::{game::kit::stack::ScreenStack, search::Algorithm};

#[test]
fn exactly_one_screen_plays_each_mode() {
    for &mode in GameMode::VARIANTS {
        let game =
            TestGame::opening(FILE, "S.H", OpenIntent::Play { mode: Some(mode), paused: true });
        assert_eq!(game.resource::<ScreenStack>().len(), 2, "{mode}");
    }
}

#[test]
fn the_focus_moves_by_arrows_and_is_where_it_was_after_going_back() {
    let mut game = TestGame::at_title();
    assert_eq!(game.focused(), Some("Play"));
    game.press("Down Down Down Down Down Down Left Left");
    assert_eq!(game.focused(), Some("Talk"));
    game.press("Enter");
    assert_eq!(game.focused(), None);
    game.press("Ctrl+x");
    assert_eq!(game.focused(), Some("Talk"));
}

#[test]
fn a_button_behind_a_dialog_does_not_share_its_twins_ring() {
    let mut game = TestGame::comparing("S.H");
    game.press("Tab Down");
    assert_eq!(game.focused(), Some("Searches"));
    let world = game.app.world_mut();
    let rings = world.query::<&Outline>().iter(world).filter(|it| it.width != px(0)).count();
    assert_eq!(rings, 1);
}

#[test]
fn quitting_asks_every_editor_with_unsaved_work() {
    let mut game = TestGame::editing("S..H\n....\n");
    game.click(1, 1);
    game.write_and_drop("other.maze", "S...H\n.....\n");
    game.wait_for_title("editor · 4 steps");
    game.click(1, 1);
    game.send(WindowCloseRequested { window: game.window });
    game.run_frames(2);
    game.click_text("Discard");
    game.expect_title("editor · 3 steps");
    // A double click discards only the work that the user was asked about.
    game.click_text("Discard");
    assert_eq!(game.app.should_exit(), None);
    game.run_frames(15);
    game.click_text("Discard");
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn with_no_assets_folder_the_built_in_levels_and_talk_open() {
    let game = TestGame::at_title();
    fs::remove_dir_all(game.path("assets")).unwrap();
    let mut game = game.restart();
    game.press("2 Enter");
    game.expect("TURN 0");
    game.press("Escape Escape t");
    assert!(game.title().contains(" 1.1/"));
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = TestGame::after_keys("t");
    let world = game.app.world_mut();
    let monitor = world.spawn_empty().id();
    world.entity_mut(game.window).insert(OnMonitor(monitor));
    world.despawn(monitor);
    game.press("PageDown");
    assert!(game.title().contains(" 2.1/") && game.app.should_exit().is_none());
}

#[test]
fn each_command_does_its_own_work_on_a_share_code() {
    let mut game = TestGame::comparing("S..H\n....\n");
    game.press("Home Right 4 Ctrl+l");
    let code = game.clipboard();
    let greedy = vec![Algorithm::from_name("greedy").unwrap()];
    for (purpose, words) in [
        (OpenIntent::default(), "A*"),
        (OpenIntent::Talk, "A*"),
        (OpenIntent::Compare(ComparedSearches::default()), "Step 1 of"),
        (OpenIntent::Compare(ComparedSearches::new(greedy)), "Greedy"),
        (OpenIntent::Play { mode: Some(GameMode::Race), paused: false }, "BREACHES"),
        (OpenIntent::Edit, "Title and details"),
    ] {
        game = game.relaunch_with_code(&code, purpose);
        game.expect(words);
    }
}
