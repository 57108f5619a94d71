//! Exporting progress and levels, and importing them elsewhere.

use std::fs;

use bevy::prelude::*;

use super::{
    play::{RACE, win},
    rig::TestGame,
};
use crate::game::{Launch, kit::storage::SaveFile};

const BACKUP: &str = "downloads/maze-rescue-backup.json";
const LEVEL: &str = "data/packs/mine/é.maze";
const PICTURE: &str = "data/packs/mine/cover.png";

fn drop_backup(game: &mut TestGame, text: &str) {
    game.write("renamed.txt", text);
    game.send(FileDragAndDrop::DroppedFile {
        window: game.window,
        path_buf: game.path("renamed.txt"),
    });
    game.frames(3);
}

#[test]
fn a_backup_carries_wins_settings_and_files_and_replaces_nothing() {
    let mut here = TestGame::at_title();
    here.write(LEVEL, RACE);
    fs::write(here.path(PICTURE), b"\x89PNG\xff").unwrap();
    here.press("2 Enter t");
    win(&mut here);
    here.press("Escape Escape p");
    here.click_on("Export");
    here.expect("Exported to");

    let mut there = TestGame::at_title();
    there.write(LEVEL, "S.H");
    there.write(BACKUP, &here.read(BACKUP));
    there.press("p");
    there.click_on("Import");
    there.press("Enter");
    there.expect("2 new files");
    there.expect("3 stars won");
    assert_eq!([there.read(LEVEL), there.read("data/packs/mine/é (2).maze")], ["S.H", RACE]);
    assert_eq!(fs::read(there.path(PICTURE)).unwrap(), b"\x89PNG\xff");

    let mut there = there.relaunch(Launch::Title);
    let settings = |game: &TestGame| game.app.world().resource::<SaveFile>().settings();
    assert_eq!(settings(&there), settings(&here));
    drop_backup(&mut there, &format!("\u{feff}{}", here.read(BACKUP).replace('\n', "\r\n")));
    there.expect("0 new files");
}

#[test]
fn a_backup_that_is_cut_off_newer_or_reaches_outside_is_refused_whole() {
    let mut game = TestGame::at_title();
    let outside = game.path("outside.maze").display().to_string();
    let with = |name: &str| {
        let files = serde_json::json!({ "-first.maze": { "text": "SH" }, name: { "text": "SH" } });
        format!(r#"{{"maze-rescue-backup":1,"save":{{"version":1,"endless":9}},"files":{files}}}"#)
    };
    for (text, why) in [
        (with("a.maze")[..40].into(), "cut off"),
        (r#"{"maze-rescue-backup":2}"#.into(), "newer release"),
        (with("../../outside.maze"), "outside the packs, .."),
        (with(&outside), &format!("outside the packs, {outside}")),
    ] {
        drop_backup(&mut game, &text);
        game.expect(why);
    }
    assert!(!game.path("outside.maze").exists() && !game.path("data").exists());
}

#[test]
fn a_backup_has_the_wins_of_another_window() {
    let mut game = TestGame::at_title();
    SaveFile::open(&game.path("data")).record_endless(7);
    game.press("p");
    game.click_on("Export");
    assert!(game.read(BACKUP).contains("\"endless\": 7"));
}
