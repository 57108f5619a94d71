//! A web page's reload, which starts the game afresh from the bookmarks of its screens.

use super::*;
use crate::game::{app::visit::SavedScreenStack, kit::stack::ScreenStack};

fn drafts(game: &TestGame) -> usize {
    Location::Disk(game.path("data/drafts")).children().len()
}

#[test]
fn every_screen_comes_back_as_it_was_over_those_below_it() {
    for (keys, leave) in [
        ("2 PageDown Right Enter Down Space", "Escape"),
        ("3 Enter Space", "Escape"),
        ("m", "Escape"),
        ("d Right Space", "Escape"),
        ("1 Space r c Home Right Right o", "Escape"),
        ("b Enter Right Space", "PageDown"),
        ("t End", "Ctrl+x"),
        ("e m m o p Space", "Escape"),
        ("p Down Down Down Enter Right Enter", "Escape"),
    ] {
        let (mut game, mut twin) = (TestGame::after_keys(keys), TestGame::after_keys(keys));
        let (title, depth) =
            (game.title().to_owned(), SavedScreenStack::capture(game.app.world_mut()).depth());
        let mut game = game.reload();
        let depth_now = SavedScreenStack::capture(game.app.world_mut()).depth();
        assert_eq!((depth_now, game.title()), (depth, &*title), "{keys}");
        for game in [&mut game, &mut twin] {
            game.press(leave);
        }
        assert!(depth > 0 && game.title() == twin.title(), "{keys}: {}", game.title());
    }
}

#[test]
fn a_level_of_the_campaign_keeps_its_moves_and_what_follows_it() {
    let game = TestGame::after_keys("2 Enter Down Space");
    let mut game = game.reload();
    game.expect("TURN 2");
    game.press("z z");
    game.win();
    game.expect("Next level");
}

#[test]
fn a_dropped_maze_comes_back_as_it_was_painted() {
    let mut game = TestGame::at_title();
    let dropped = Location::Memory("my grid.csv".into(), b"0,0,2\n0,0,0\n"[..].into());
    game.drop_file(dropped);
    game.click(0, 1);
    assert_eq!(game.reload().title(), "My grid · Maze Rescue · 4 steps");
}

#[test]
fn the_editor_comes_back_with_its_work_and_one_draft_and_still_knows_its_file() {
    let mut game = TestGame::editing("S.H\n...\n");
    game.click(0, 1);
    let mut game = game.reload().reload();
    game.expect_title("editor · 4 steps");
    assert!(game.top::<Editor>().is_dirty() && drafts(&game) == 1);
    game.press("Ctrl+s");
    assert_eq!(game.read(FILE), "S#H\n...\n");
    game.wait_until(|game| drafts(game) == 0);

    game.click(1, 0);
    let visit = SavedScreenStack::capture(game.app.world_mut()).to_text();
    let mut game = game.restart();
    fs::remove_dir_all(game.path("data/drafts")).unwrap();
    SavedScreenStack::resume(&visit, game.app.world_mut());
    game.wait_for_title("editor · no route");
}

#[test]
fn a_link_is_current_only_while_it_opens_what_is_on_the_screen() {
    let mut game = TestGame::playing("S.H\n...\n");
    game.press("Ctrl+l");
    let link = game.clipboard();
    let is_current = |game: &mut TestGame| {
        SavedScreenStack::capture(game.app.world_mut()).is_showing_link(&link)
    };
    assert!(is_current(&mut game));
    game.click(0, 1);
    assert!(!is_current(&mut game));
    game.press("z");
    assert!(is_current(&mut game));
    game.press("Escape");
    assert!(!is_current(&mut game));
}

#[test]
fn bookmarks_that_are_cut_off_or_out_of_range_do_no_harm() {
    let mut game = TestGame::at_title();
    let beyond = r#"[{"screen":"map","state":"[99,99]"},{"screen":"levels","state":"[null,99,99]"},{"screen":"keys","state":"99"},{"screen":"new","state":""}]"#;
    for text in ["", &beyond[..30], beyond] {
        SavedScreenStack::resume(text, game.app.world_mut());
        game.run_frames(2);
    }
    game.press("Escape Escape");
    game.expect("14-9");
}

#[test]
fn a_maze_that_was_saved_from_the_editor_above_it_comes_back_as_saved() {
    let mut game = TestGame::playing("S.H\n...\n");
    game.press("e");
    game.click(0, 1);
    game.press("Ctrl+s");
    let sandbox = game.resource::<ScreenStack>()[1];
    game.wait_until(|game| {
        game.app.world().get::<WatchedFile>(sandbox).unwrap().has_unread_change()
    });
    let mut game = game.reload();
    game.press("Escape");
    game.expect_title("Maze Rescue · 4 steps");
}

#[test]
fn a_draft_that_another_tab_took_further_is_left_alone() {
    let mut game = TestGame::editing("S..H\n....\n");
    game.click(0, 1);
    let visit = SavedScreenStack::capture(game.app.world_mut()).to_text();
    let mut game = game.restart();
    game.press("e");
    game.click(1, 1);
    let mut game = game.restart();
    SavedScreenStack::resume(&visit, game.app.world_mut());
    game.wait_until(|game| drafts(game) == 2);
    game.expect_title("editor · 5 steps");
}

#[test]
fn a_level_over_a_files_error_comes_back() {
    let mut game = TestGame::playing("S?H");
    game.paste("S..H");
    game.reload().expect_title(" 3 steps");
}
