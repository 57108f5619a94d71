//! `compare` and `talk`.

use super::rig::{FILE, TestGame};
use crate::game::Lineup;
use crate::{
    game::{Purpose, kit::comparison::Comparison},
    maze::Cell,
};

const ROOM: &str = "S....\n.....\nH....\n";
const DECK: &str = "title = 'T'\n[[scene]]\ntitle = 'One'\ncaption = 'It takes {bfs.steps}.'\nmaze = '''\nS..H\n....\n'''\nalgorithms = ['bfs']\n";

fn comparing() -> TestGame {
    let mut game = TestGame::opening(FILE, ROOM, Purpose::Compare(Lineup::default()));
    game.press("Home");
    game
}

#[test]
fn a_comparison_steps_both_ways_and_ends_in_a_verdict() {
    let mut game = comparing();
    let start = game.words();
    game.press("Right");
    game.expect("1 leaves the queue; 2 and 3 join");
    game.press("Down Up Left");
    assert_eq!(game.words(), start);
    game.press("Space");
    game.until_it_says("DFS's route is 5× as long");
}

#[test]
fn an_edit_keeps_the_moment_and_every_pane_is_true_to_it() {
    let mut game = comparing();
    game.press("Right Right");
    game.click(0, 1);
    game.expect_title("step 2 · 2 steps");
    let marked = |game: &TestGame, cell| {
        game.top::<Comparison>().runs.iter().any(|run| run.playhead().mark(cell).is_some())
    };
    assert!(!marked(&game, Cell::new(0, 1)));
    game.drag((0, 0), (0, 4));
    game.expect_title("step 2 · 6 steps");
    game.write(FILE, "S......H");
    game.until_title_ends("step 2 · 7 steps");
    game.until(|game| game.top::<Comparison>().document.maze().size().rows == 1);
    assert!(marked(&game, Cell::new(0, 2)) && !marked(&game, Cell::new(0, 3)));
}

#[test]
fn the_player_of_an_escort_level_is_in_the_way_as_in_solve() {
    let escort = "mode: escort\n---\nRP.H\n....\n";
    let mut game = TestGame::opening(FILE, escort, Purpose::Compare(Lineup::default()));
    game.expect_title(" 5 steps");
    game.write(FILE, &escort.replace("escort", "race"));
    game.until_title_ends(" 3 steps");
    let deck = DECK.replace("S..H\n....\n", escort);
    TestGame::opening("deck.toml", &deck, Purpose::Talk).expect("It takes 5.");
}

#[test]
fn a_shared_comparison_opens_paused_at_its_step() {
    let mut game = comparing();
    game.press("4 o Right Right Ctrl+l");
    let code = game.copied();
    let sentences = |game: &TestGame| {
        game.top::<Comparison>()
            .runs
            .iter()
            .map(|run| run.playhead().sentence())
            .collect::<Vec<_>>()
    };
    let before = sentences(&game);
    let mut game = game.relaunch_with_code(&code, Purpose::default());
    game.frames(20);
    assert_eq!((before.len(), sentences(&game)), (3, before));
}

#[test]
fn every_pause_of_the_talk_looks_the_same_from_either_side() {
    let mut game = TestGame::at_title();
    game.press("t");
    let mut seen = Vec::new();
    while seen.last() != Some(&(game.title().to_owned(), game.words())) {
        seen.push((game.title().to_owned(), game.words()));
        game.press("PageDown");
        if game.top::<Comparison>().is_playing() {
            game.press("PageDown");
        }
    }
    assert!(seen.len() > 20);
    for (title, words) in seen.into_iter().rev() {
        assert_eq!((game.title(), game.words()), (title.as_str(), words));
        game.press("PageUp");
    }
}

#[test]
fn a_talk_survives_escape_blanks_resets_and_follows_its_file() {
    let mut game = TestGame::opening("deck.toml", DECK, Purpose::Talk);
    game.press("Escape Escape b");
    assert_eq!(game.words(), "");
    game.press("PageDown");
    game.click(0, 1);
    game.expect("It takes 5.");
    game.press("r");
    game.expect("It takes 3.");
    game.write("deck.toml", &DECK.replace("'bfs'", "'bfz'"));
    game.until_it_says("deck.toml:9");
    game.expect("It takes 3.");
    game.write("deck.toml", &DECK.replace("One", "Uno"));
    game.until_it_says("Uno");
    game.press("Ctrl+x");
    assert_eq!(game.title(), "Maze Rescue");
}

#[test]
fn the_clicker_works_under_the_list_of_controls() {
    let mut game = TestGame::at_title();
    game.press("t Tab PageDown");
    assert!(game.title().contains("1.2/") && !game.says("Full screen"));
}

#[test]
fn a_wall_drawn_during_an_animation_does_not_cut_the_search_short() {
    let deck = format!("{DECK}speed = 2\npauses = [{{ at = 'start' }}, {{ at = 'end' }}]\n");
    let mut game = TestGame::opening(
        "deck.toml",
        &deck.replace("S..H\n....", "S....H\n......\n......"),
        Purpose::Talk,
    );
    game.press("PageDown");
    game.drag((0, 4), (1, 4));
    game.until(|game| !game.top::<Comparison>().is_playing());
    assert!(game.top::<Comparison>().has_ended());
}
