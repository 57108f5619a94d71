//! Making a pack in the window, sending it, and keeping one that was sent.

use super::*;
use crate::library::pack::tests::zip_of;
use crate::theme::{Art, Sprite, music::SoundEffect};

const HOSTAGE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>"#;

fn own_art(game: &TestGame) -> Vec<Art> {
    let skin = game.resource::<ActiveSkin>().get();
    skin.iter().flat_map(|skin| skin.art().map(|it| it.0)).collect()
}

/// Shows a new pack that has two levels and its own picture of the hostage.
fn author() -> TestGame {
    let mut game = TestGame::at_title();
    game.press_within_a_frame("m p C a v e s Tab A d a Enter");
    game.run_frames(8);
    game.expect("by Ada");
    for level in [format!("title: One\nauthor: Bo\n{ESCORT}"), format!("title: Two\n{RACE}")] {
        game.press("i");
        game.paste(&level);
    }
    game.write("data/packs/caves/skin/hostage.svg", HOSTAGE);
    game.wait_until(|game| !own_art(game).is_empty());
    game
}

fn zip_from(author: &mut TestGame, name: &str) -> Location {
    author.press("Ctrl+s");
    let path = author.path("downloads/caves.zip");
    let bytes = fs::read(&path).unwrap();
    fs::remove_file(path).unwrap();
    Location::Memory(name.into(), bytes.into())
}

fn zipped(name: &str, files: &[(&str, &str)]) -> Location {
    Location::Memory(name.into(), zip_of(files).into())
}

fn are_in_order(game: &TestGame, titles: &[&str]) -> bool {
    titles.iter().map(|title| game.words().find(title).unwrap()).is_sorted()
}

#[test]
fn a_skinned_pack_is_zipped_won_from_an_empty_data_folder_kept_and_updated() {
    let (mut author, mut friend) = (author(), TestGame::at_title());
    assert!(!friend.path("data/packs").exists());
    friend.drop_file(zip_from(&mut author, "caves.zip"));
    assert!(friend.shows("by Ada") && friend.shows("by Bo") && friend.shows("Keep this pack"));
    friend.press("Enter");
    friend.expect("One, by Bo");
    assert_eq!(own_art(&friend), [Sprite::Hostage.into()]);
    friend.win();
    friend.press("Escape k");
    assert!(!friend.shows("Keep this pack") && friend.path("data/packs/caves.zip").exists());
    friend.expect_title("2 levels · 3 stars");

    author.click_button("Duplicate");
    author.click_button("Later");
    let mut friend = friend.restart();
    friend.drop_file(zip_from(&mut author, "caves-v2 (1).zip"));
    friend.expect_title("3 levels · 3 stars");
    friend.click_text("Update this pack");
    friend.expect_title("3 levels · 3 stars");
    assert_eq!(Location::Disk(friend.path("data/packs")).children().len(), 1);
    friend.expect("Bring back “Caves, before");
}

#[test]
fn a_small_pack_goes_by_a_link_to_the_site_in_the_settings_and_outlasts_a_reload() {
    let mut author = author();
    author.press("Escape p");
    author.click_text("Address for links");
    author.type_text("example.org/maze");
    author.press("Enter");
    let mut author = author.restart();
    author.press("m");
    author.click_text("Caves");
    author.press("Ctrl+l");
    let link = author.clipboard();
    assert!(link.starts_with("https://example.org/maze#mr1="), "{link}");

    let mut friend = TestGame::at_title();
    friend.paste(&link);
    friend.press("Enter");
    let mut friend = friend.reload();
    assert_eq!(own_art(&friend), [Sprite::Hostage.into()]);
    friend.win();
    friend.press("Enter");
    assert!(friend.title().starts_with("Two"));
    friend.press("Escape");
    friend.expect("Keep this pack");
}

#[test]
fn a_hostile_zip_is_refused_and_writes_nothing() {
    let mut game = TestGame::at_title();
    game.drop_file(zipped("evil.zip", &[("../../evil.maze", RACE)]));
    game.expect("leads outside the pack");
    assert!(!game.shows("Mend"));
    assert!(!game.path("evil.maze").exists() && !game.path("data/packs").exists());
}

#[test]
fn levels_are_reordered_duplicated_and_deleted_with_a_way_back() {
    let mut game = author();
    game.click_button("Later");
    assert!(are_in_order(&game, &["Two", "One"]));
    game.click_button("Duplicate");
    assert!(are_in_order(&game, &["Two", "Two (copy)", "One"]));
    game.click_button("Rename");
    game.type_text("nd");
    game.press("Enter");
    assert!(are_in_order(&game, &["Twond", "Two (copy)", "One"]));

    game.click_button("Delete");
    game.expect_title("2 levels · 0 stars");
    game.click_in_more("Delete the pack");
    assert!(!game.path("data/packs/caves").exists());
    let mut game = game.restart();
    game.press("m Ctrl+z Ctrl+z");
    assert!(are_in_order(&game, &["Twond", "Two (copy)", "One"]) && !game.shows("Bring back"));
    assert_eq!(game.read("data/packs/caves/skin/hostage.svg"), HOSTAGE);

    game.click_button("Delete");
    for (answer, is_left) in [("Cancel", true), ("Empty it", false)] {
        game.click_in_more("Empty the bin");
        game.click_text(answer);
        assert_eq!([game.shows("Bring back"), game.path("data/bin/1").exists()], [is_left; 2]);
    }
}

#[test]
fn a_new_level_is_saved_last_in_its_pack_and_tried_in_its_skin() {
    let mut game = author();
    game.press("n p");
    assert_eq!(own_art(&game), [Sprite::Hostage.into()]);
    game.press("Escape Ctrl+s Ctrl+a");
    game.type_text("aaa");
    game.press("Enter Escape");
    game.wait_for_text("Aaa");
    assert!(are_in_order(&game, &["One", "Two", "Aaa"]));
}

#[test]
fn a_file_is_chosen_to_add_or_to_edit() {
    let mut game = author();
    game.write("downloads/more/grid.csv", "0,0\n1,2\n");
    game.press("i Ctrl+o Enter Enter");
    game.wait_for_text("Sandbox, 2x2");
    assert_eq!(game.read("data/packs/caves/grid.maze"), "S.\n#H\n");
    game.press("i");
    game.paste("1 0 2");
    game.expect("Nothing was added: a .maze file cannot hold the `#` under the start");
    game.press("Escape n Ctrl+o /");
    game.type_text("grid.csv");
    game.press("Enter");
    game.wait_until(|game| game.find::<Editor>().is_some() && game.shows("grid.csv"));
}

#[test]
fn any_pack_is_copied_to_the_users_own_and_given_a_skin_with_sounds() {
    let mut game = TestGame::after_keys("m Tab");
    game.click_text("Duplicate the pack");
    assert!(game.shows("Examples (copy)") && game.shows("Add a level"));
    game.click_in_more("Start a skin");
    game.wait_until(|game| own_art(game).len() == Sprite::ALL.len());
    assert!(game.resource::<ActiveSkin>().get().unwrap().sound(SoundEffect::Win).is_some());
}

#[test]
fn a_pack_of_worlds_has_a_cover_and_is_kept_whole_under_any_name() {
    let mut game = TestGame::at_title();
    let files = [("pack.toml", "description = 'Deep down'"), ("a/b/c/d/e/f/last.maze", RACE)];
    let zip = zipped("My Levels.zip", &files);
    game.drop_file(zip.clone());
    game.press("k");
    game.expect("Deep down");
    game.click_text("To its levels");
    game.expect_title("1 level · 0 stars");
    game.drop_file(zip);
    assert!(game.shows("Deep down") && !game.shows("this pack"));
}

/// The ZIP of a fresh player's "My levels".
fn my_levels(level: &str) -> Location {
    let mut game = TestGame::with_files(&[("data/packs/my-levels/level.maze", level)]);
    game.press("m");
    game.click_text("My levels");
    game.press("Ctrl+s");
    let bytes = fs::read(game.path("downloads/my-levels.zip")).unwrap();
    Location::Memory("my-levels.zip".into(), bytes.into())
}

#[test]
fn two_friends_packs_of_one_name_are_both_kept() {
    let mut game = TestGame::at_title();
    game.drop_file(my_levels(RACE));
    game.press("Enter");
    game.win();
    game.press("Escape k");
    game.drop_file(my_levels(ESCORT));
    let words = game.words();
    assert!(!["Update", "Replace", "changed"].iter().any(|it| words.contains(it)), "{words}");
    game.press("k");
    assert_eq!(game.words().matches("My levels").count(), 3, "two tabs and the notice");
    assert!(game.path("data/packs/my-levels (2).zip").exists() && !game.path("data/bin").exists());
}

#[test]
fn a_namesake_with_no_id_is_kept_beside_the_other_unless_the_user_replaces_that() {
    let zip = |level| zipped("caves.zip", &[("caves/a.maze", level)]);
    let level = |game: &TestGame, zip: &str| {
        Location::Disk(game.path(zip).join("a.maze")).enter_zip().unwrap().read(99).unwrap()
    };
    let mut game = TestGame::at_title();
    for text in ["S.H", "S..H"] {
        game.drop_file(zip(text));
        game.press("k");
    }
    game.drop_file(zip("S..H"));
    assert!(!game.shows("Keep this pack"));
    fs::remove_file(game.path("data/packs/caves (2).zip")).unwrap();

    // With no room for the old one in the bin, it stays where it is.
    game.write("data/bin", "");
    game.drop_file(zip("S...H"));
    game.click_text("Replace the one I have");
    game.expect("That was not done");
    assert_eq!(level(&game, "data/packs/caves.zip"), b"S.H");
    assert_eq!(Location::Disk(game.path("data/packs")).children().len(), 1);
    fs::remove_file(game.path("data/bin")).unwrap();
    game.run_frames(15);
    game.click_text("Replace the one I have");
    assert_eq!(level(&game, "data/packs/caves.zip"), b"S...H");
    assert_eq!(level(&game, "data/bin/1/caves.zip"), b"S.H");
}

#[test]
fn a_packs_link_leaves_out_what_is_no_part_of_it_and_says_so() {
    let mut game = author();
    game.write("data/packs/caves/passwords.txt", "bank: swordfish");
    game.write("data/packs/caves/lost.maze", "mode: escort\n---\nR.^.H\nP####\n");
    game.press("Ctrl+l");
    game.expect("Left out, as no part of the pack: passwords.txt.");
    game.wait_for_text("“Lost” is in the pack, and cannot be won.");
    let Ok(SharedContent::Pack(pack)) = share::decode(&game.clipboard()) else {
        panic!("it is no pack")
    };
    assert!(pack.file("passwords.txt".as_ref()).is_none() && pack.files().count() == 5);
}
