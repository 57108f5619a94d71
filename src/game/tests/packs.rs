//! Which wins a level shows, and looking after the user's own levels.

use super::*;
use crate::game::screens::pack_list::PackListScreen;

fn won(game: TestGame, level: &str) -> TestGame {
    let mut game = game.open(level);
    game.win();
    game
}

#[test]
fn levels_whose_names_differ_only_by_number_keep_their_own_wins() {
    let level = format!("par: 3\n{RACE}");
    let game = TestGame::with_files(&[("pack/1-1.maze", &level), ("pack/2-1.maze", &level)]);
    let mut game = won(game, "pack/1-1.maze").open("pack");
    game.wait_for_text("best 3");
    assert_eq!(game.words().matches("best 3").count(), 1);

    let worlds =
        ["assets/mazes/campaign/18/01 intro.maze", "assets/mazes/campaign/19/02 intro.maze"];
    let game = won(TestGame::with_files(&worlds.map(|path| (path, RACE))), worlds[1]);
    assert!(game.read("data/save.json").contains("\"02 intro\""));
    game.restart().expect("3 stars won");
}

#[test]
fn folders_of_one_name_keep_their_own_wins_which_follow_a_move() {
    let levels = ["a/levels/go.maze", "b/levels/go.maze", "data/packs/levels/go.maze"];
    let game = won(TestGame::with_files(&levels.map(|path| (path, RACE))), levels[0]).open("b");
    game.expect_title("0 stars");
    assert_eq!(game.words().matches("Levels 1 maze").count(), 2);
    assert!(!game.shows("★"));
    fs::rename(game.path("a"), game.path("c")).unwrap();
    game.open("c").expect_title("3 stars");
}

#[test]
fn a_released_win_under_a_shared_name_is_kept_through_a_worse_one() {
    let save = r#"{"version":1,"levels":{"packs/mine":{"1":{"turns":3,"stars":3}}}}"#;
    let files = [("mine/1-1.maze", RACE), ("mine/2-1.maze", RACE), ("data/save.json", save)];
    let mut game = TestGame::with_files(&files).open("mine");
    game.expect_title("6 stars");
    game.press("Enter Space Right b Right Right Escape");
    game.open("mine").expect_title("6 stars");
}

#[test]
fn a_modded_level_shows_its_par_as_it_now_is_and_its_stars_return_with_it() {
    let (old, modded) =
        (format!("par: 3\n{RACE}"), format!("par: 3\n{}", RACE.replace("breaches: 1\n", "")));
    let mut game =
        won(TestGame::with_files(&[("pack/go.maze", &old)]), "pack/go.maze").open("pack");
    game.expect("Par 3, best 3");
    game.write("pack/go.maze", &modded);
    game.wait_for_text("Par 7, changed");
    game.expect_title("0 stars");
    game.write("pack/go.maze", &old.replace("S.#H", "P.#H").replace("....", "...R"));
    game.wait_for_text("Unwinnable");
    game.press("Enter");
    game.wait_for_text("PAR none");
    game.write("pack/go.maze", &old);
    game.open("pack").expect("Par 3, best 3");
}

#[test]
fn a_released_win_that_the_present_par_rules_out_is_not_shown() {
    let save = r#"{"version":1,"levels":{"packs/mine":{"go":{"turns":2,"stars":3}}}}"#;
    let level = format!("par: 2\n{RACE}");
    let mut game =
        TestGame::with_files(&[("data/packs/mine/go.maze", &level), ("data/save.json", save)])
            .open("data/packs");
    game.wait_for_text("Par 3, changed");
    game.expect_title("0 stars");
}

#[test]
fn the_map_lists_only_levels_by_number_and_scans_once() {
    let notes = "Thanks for playing.\nThe last level is the hardest.\n";
    let files = [("p/1-10 b.maze", RACE), ("p/1-2 a.maze", RACE), ("p/notes.txt", notes)];
    let game = TestGame::with_files(&files);
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/map.png"), game.path("p/cover.png"))
        .unwrap();
    let game = game.open("p");
    game.expect_title("2 levels · 0 stars");
    assert!(game.words().find("2 a") < game.words().find("10 b"));
    assert_eq!(game.top::<PackListScreen>().scans, 1);
}

#[test]
fn an_own_level_is_renamed_with_its_title_and_stars() {
    let (old, new) = ("data/packs/mine/01-old.maze", "data/packs/mine/01-old-way.maze");
    let game = won(TestGame::with_files(&[(old, &format!("Title:  Old\n{RACE}"))]), old);
    let mut game = game.open("data/packs");
    game.click_text("Rename");
    game.type_text(" way!");
    game.press("Enter");
    game.expect("Old way! Par 3, best 3");
    assert_eq!(game.read(new), format!("Title: Old way!\n{RACE}"));
    assert!(!game.path(old).exists());
}

#[test]
fn a_rename_never_replaces_another_level() {
    let mut game =
        TestGame::with_files(&[("data/packs/p/ab.maze", "S.H"), ("data/packs/p/abc.maze", "SH")])
            .open("data/packs");
    game.click_text("Rename");
    game.press("Backspace Enter");
    game.expect("another level has that name");
    assert_eq!(game.read("data/packs/p/ab.maze"), "S.H");
}

#[test]
fn an_unfinished_or_broken_level_opens_in_the_editor_and_a_new_one_is_blank() {
    let files = [("data/packs/p/a.maze", "S..\n"), ("data/packs/p/b.maze", "S.?\n..H\n")];
    let mut game = TestGame::with_files(&files).open("data/packs");
    game.click_text("a.maze");
    game.expect("No hostage");
    game.press("Escape");
    game.click_text("b.maze");
    game.expect("This is all that could be read");
    game.expect_title("editor · 3 steps");
    game.press("Ctrl+s");
    game.expect("Replace the file?");
    game.press("Escape");
    game.click(1, 0);
    game.press("n");
    assert!(game.shows("Not saved yet · 9x13") && !game.top::<Editor>().is_dirty());

    let mut game = game.open("data/packs/p/a.maze");
    game.press("e");
    game.expect("No hostage");
}

#[test]
fn a_released_win_outlasts_one_on_an_edited_level() {
    let save = r#"{"version":1,"levels":{"packs/mine":{"go":{"turns":3,"stars":3}}}}"#;
    let (path, edited) = ("data/packs/mine/go.maze", RACE.replace("breaches: 1\n", ""));
    let game = won(TestGame::with_files(&[(path, &edited), ("data/save.json", save)]), path);
    game.write(path, RACE);
    game.open("data/packs").wait_for_text("Par 3, best 3");
}

#[test]
fn a_utf_16_level_is_renamed_and_duplicated_like_any_other() {
    let game = TestGame::with_files(&[("data/packs/p/old.maze", "")]);
    let text = "\u{feff}title: Été\nid: one\n---\nS.H\n".encode_utf16().flat_map(u16::to_le_bytes);
    let bytes: Vec<u8> = text.collect();
    fs::write(game.path("data/packs/p/old.maze"), &bytes).unwrap();
    let mut game = game.open("data/packs");
    game.click_button("Duplicate");
    assert_eq!(
        game.read("data/packs/p/old (2).maze"),
        "\u{feff}title: Été (copy)\nid: \n---\nS.H\n"
    );
    fs::remove_file(game.path("data/packs/p/old (2).maze")).unwrap();
    game.wait_until(|game| !game.shows("(copy)"));
    game.click_text("Rename");
    game.type_text("s");
    game.press("Enter");
    assert_eq!(game.read("data/packs/p/étés.maze"), "\u{feff}title: Étés\nid: one\n---\nS.H\n");
}

#[test]
fn a_double_click_on_a_bin_deletes_one_level() {
    let levels = ["a", "b", "c"].map(|name| format!("data/packs/p/{name}.maze"));
    let mut game =
        TestGame::with_files(&levels.each_ref().map(|it| (&**it, RACE))).open("data/packs");
    game.click_button("Delete");
    game.click_button("Delete");
    game.expect_title("2 levels · 0 stars");
    game.run_frames(15);
    game.click_button("Delete");
    game.expect_title("1 level · 0 stars");
}

#[test]
fn the_extras_stay_listed_beside_a_world_that_shares_their_id() {
    TestGame::at_title().open("assets/mazes/campaign/1-stand-in-the-way").expect("Extras");
}
