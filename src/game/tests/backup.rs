//! Exporting progress and levels, and importing them elsewhere.

use super::*;

const BACKUP: &str = "downloads/maze-rescue-backup.json";
const LEVEL: &str = "data/packs/mine/é.maze";
const PICTURE: &str = "data/packs/mine/cover.png";

fn drop_backup(game: &mut TestGame, text: &str) {
    game.write_and_drop("renamed.txt", text);
    game.run_frames(3);
}

#[test]
fn a_backup_carries_wins_settings_and_files_and_replaces_nothing() {
    let mut here = TestGame::at_title();
    here.write(LEVEL, RACE);
    fs::write(here.path(PICTURE), b"\x89PNG\xff").unwrap();
    here.press("2 Enter t");
    here.win();
    here.press("Escape Escape p");
    here.click_text("Export");
    here.expect("Exported to");

    let mut there = TestGame::with_files(&[(LEVEL, "S.H"), (BACKUP, &here.read(BACKUP))]);
    there.press("p");
    there.click_text("Import");
    there.press("Enter");
    there.expect("2 new files");
    there.expect("3 stars won");
    assert_eq!([there.read(LEVEL), there.read("data/packs/mine/é (2).maze")], ["S.H", RACE]);
    assert_eq!(fs::read(there.path(PICTURE)).unwrap(), b"\x89PNG\xff");

    let mut there = there.restart();
    let settings = |game: &TestGame| game.resource::<AsResource<SaveFile>>().settings();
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
        (r#"{"maze-rescue-backup":3}"#.into(), "newer release"),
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
    assert!(exported(&mut game).contains("\"endless\": 7"));
}

fn exported(game: &mut TestGame) -> String {
    game.press("p");
    game.click_text("Export");
    game.read(BACKUP)
}

#[test]
fn a_backup_carries_drafts_attempts_the_bin_and_every_folder() {
    let deep = format!("data/packs/{}a.maze", "deep/".repeat(30));
    let files = [&*deep, "data/packs/mine/.hidden.maze", "data/packs/mine/kept.maze"];
    let mut here = TestGame::at_title();
    for file in files.into_iter().chain(["data/packs/mine/gone.maze"]) {
        here.write(file, RACE);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", here.path("data/packs/mine/.up")).unwrap();
    here.press("Enter Down Escape Escape m");
    here.click_text("Mine");
    here.click_button("Delete");
    here.click_text("Edit");
    here.click(2, 1);
    here.run_frames(15);
    let backup = exported(&mut here.restart());

    let mut there = TestGame::at_title();
    drop_backup(&mut there, &backup);
    there.expect("Imported its progress, 3 new files and 1 draft.");
    drop_backup(&mut there, &backup);
    there.expect("Imported its progress and 0 new files.");
    assert_eq!(files.map(|file| there.read(file)), [RACE; 3]);
    assert_eq!(fs::read_dir(there.path("data/bin")).unwrap().count(), 1);
    there.press("Enter");
    there.expect("TURN 1");
    there.press("Escape Escape m Ctrl+z Escape e Ctrl+s");
    assert_eq!(there.read("data/packs/mine/gone.maze"), RACE);
    assert!(there.read(files[2]).ends_with("\n.#..\n"), "the draft is saved to its own file");
}

#[test]
fn an_import_takes_each_setting_that_was_not_chosen_here_and_names_the_others() {
    let save = |settings: &str, keys: &str| {
        format!(r#"{{"version":1,"settings":{{{settings}}},"keys":{{{keys}}}}}"#)
    };
    let game = TestGame::at_title();
    game.write("data/save.json", &save(r#""volume":2,"music":1"#, r#""hint":",""#));
    let mut game = game.restart();
    let theirs = save(r#""theme":"light","volume":9"#, r#""undo":";""#);
    drop_backup(&mut game, &format!(r#"{{"maze-rescue-backup":1,"save":{theirs},"files":{{}}}}"#));
    game.expect("Kept as you set them here: volume.");
    let saved: serde_json::Value = serde_json::from_str(&game.read("data/save.json")).unwrap();
    let settings = ["theme", "volume", "music"].map(|name| saved["settings"][name].to_string());
    assert_eq!(settings, ["\"light\"", "2", "1"]);
    assert_eq!(saved["keys"], serde_json::json!({ "hint": ",", "undo": ";" }));

    let theirs = save("", r#""restart":",""#);
    drop_backup(&mut game, &format!(r#"{{"maze-rescue-backup":1,"save":{theirs},"files":{{}}}}"#));
    game.expect("Kept as you set them here: keys.");
}
