//! What released builds wrote opens whole. `tests/released/` has a folder for each.

use super::rig::{TestGame, copy_from_checkout};
use crate::{
    format::to_text,
    game::{
        Launch,
        kit::{comparison::Comparison, storage::SaveFile},
        screens::{editor::Editor, play::Play},
    },
    theme::Theme,
};

fn with_data_of(release: &str) -> TestGame {
    let game = TestGame::at_title();
    copy_from_checkout(format!("tests/released/{release}"), &game.path("data"));
    game.relaunch(Launch::Title)
}

#[test]
fn the_save_of_f1d5d06_has_its_stars_settings_and_endless_round() {
    let mut game = with_data_of("f1d5d06");
    let save = game.app.world().resource::<SaveFile>();
    let settings = save.settings();
    assert_eq!((settings.theme, settings.volume), (Theme::Light, 3));
    assert!(settings.reduced_motion && settings.fog);
    game.expect(&format!("{} stars won", 3 * 36));
    game.press("m");
    game.click_on("Extras");
    assert!(
        game.says("★")
            && game.words().matches("Par ").count() == game.words().matches(", best ").count()
    );
    game.press("Escape 3");
    game.expect("Your best: 4 rounds");
}

#[test]
fn the_draft_of_f1d5d06_is_recovered_with_its_unknown_key() {
    let mut game = with_data_of("f1d5d06");
    game.press("e");
    assert!(game.top::<Editor>().is_dirty());
    assert_eq!(
        to_text(game.top::<Editor>().document.level()),
        "title: Fixture é\nauthor: Anon\nhint: Hold it\nmode: escort\npar: 2\nmood: calm\n---\nRXH#\n###o\nP1#^\n"
    );
}

#[test]
fn the_codes_of_f1d5d06_open_their_level_and_comparison() {
    let mut game = with_data_of("f1d5d06");
    game.paste(&game.read("data/level.code"));
    game.frames(2);
    assert_eq!(
        to_text(game.top::<Play>().level()),
        "title: Fixture é\nauthor: Anon\nhint: Hold it\nmode: escort\npar: 2\nmood: calm\n---\nRXH.\n###o\nP1#^\n"
    );
    game.paste(&game.read("data/compare.code"));
    game.frames(10);
    let names: Vec<_> =
        game.top::<Comparison>().lineup.algorithms.iter().map(|it| it.name).collect();
    assert_eq!(names, ["bfs", "dfs"]);
    assert_eq!(game.title(), "Courtyards · Maze Rescue · step 8 · 30 steps");
}
