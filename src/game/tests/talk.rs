//! `talk`: its slides, what a speaker does on stage, and how a deck is shared.

use bevy::input::mouse::MouseButtonInput;

use super::*;
use crate::game::app::visit::SavedScreenStack;
use crate::game::kit::ui::{SecondWindow, SecondWindowTargets};
use crate::game::kit::{
    action::Action,
    search_exercise::SearchExercise,
    stack::{ExitRequest, ScreenStack},
};

const STAGED: &str = r#"
[[scene]]
title = "Words"
text = "- first\n- second"
notes = "Smile."
[[scene]]
title = "Rings"
maze = "S....\n.....\n....H"
algorithms = ["bfs"]
speed = 0.5
pauses = [
    { at = "start" },
    { at = "ring 3", caption = "Three away.", otherwise = "It ran dry.", notes = "Wait." },
    { at = "route", caption = "{bfs.route}.", otherwise = "No way." },
]
[[scene]]
title = "Play"
play = true
[[scene]]
title = "Last"
cover = true
"#;

impl TestGame {
    #[track_caller]
    fn expect_place(&self, place: &str) {
        assert!(self.title().contains(&format!("· {place}/")), "{}", self.title());
    }

    fn swipe(&mut self, path: &[Vec2]) {
        for (index, &position) in path.iter().enumerate() {
            let moves = if index + 1 == path.len() { TouchPhase::Ended } else { TouchPhase::Moved };
            let phase = if index == 0 { TouchPhase::Started } else { moves };
            self.touch(1, phase, position);
        }
        self.run_frames(3);
    }
}

#[test]
fn every_pause_of_the_talk_looks_the_same_from_either_side() {
    let mut game = TestGame::after_keys("t");
    let mut seen = Vec::new();
    while seen.last() != Some(&(game.title().to_owned(), game.words())) {
        seen.push((game.title().to_owned(), game.words()));
        game.press("PageDown");
        if game.find::<SearchComparison>().is_some_and(SearchComparison::is_playing) {
            game.press("PageDown");
            game.run_frames(2);
        }
    }
    assert!(seen.len() > 50);
    for (title, words) in seen.into_iter().rev() {
        assert_eq!((game.title(), game.words()), (title.as_str(), words));
        game.press("PageUp");
    }
}

#[test]
fn a_talk_survives_escape_blanks_resets_and_follows_its_file() {
    let mut game = TestGame::presenting(DECK);
    let slide = game.words();
    game.press("Escape");
    assert_eq!(game.words(), slide);
    game.press("Escape b");
    assert_eq!(game.words(), "");
    game.press("PageDown");
    game.click(0, 1);
    game.expect("It takes 5.");
    game.press("r");
    game.expect("It takes 3.");
    game.write("deck.toml", &DECK.replace("'bfs'", "'bfz'"));
    game.wait_for_text("deck.toml:9");
    game.expect("It takes 3.");
    game.write("deck.toml", &DECK.replace("One", "Uno"));
    game.wait_for_text("Uno");
    game.press("Ctrl+x");
    assert_eq!(game.title(), "Maze Rescue");
}

#[test]
fn the_clicker_works_under_the_list_of_controls() {
    let mut game = TestGame::presenting(STAGED);
    game.press("Tab PageDown");
    game.expect_place("1.2");
    assert!(!game.shows("Full screen"));
}

#[test]
fn a_wall_drawn_during_an_animation_does_not_cut_the_search_short() {
    let deck = format!("{DECK}speed = 2\npauses = [{{ at = 'start' }}, {{ at = 'end' }}]\n");
    let mut game = TestGame::presenting(&deck.replace("S..H\n....", "S....H\n......\n......"));
    game.press("PageDown");
    game.drag((0, 4), (1, 4));
    game.wait_until(|game| !game.top::<SearchComparison>().is_playing());
    assert!(game.top::<SearchComparison>().has_ended());
}

#[test]
fn a_pause_keeps_its_ring_and_a_caption_says_the_other_case() {
    let mut game = TestGame::presenting(STAGED);
    game.press("Shift+PageDown PageDown PageDown");
    let distances = |game: &TestGame| {
        let playhead = game.top::<SearchComparison>().runs[0].playhead();
        let frontier = playhead.frontier(9);
        frontier.iter().map(|&it| playhead.mark(it).unwrap().distance).collect::<Vec<_>>()
    };
    assert_eq!(distances(&game), [3; 3]);
    game.click(0, 1);
    assert_eq!(distances(&game), [3; 2]);
    game.expect("Three away.");
    game.click(1, 0);
    game.expect("It ran dry.");
    game.press("z z o");
    assert_eq!(distances(&game), [3; 3]);
    game.press("PageDown PageDown");
    game.expect("6 steps.");
    game.drag((0, 2), (2, 2));
    game.expect("No way.");
}

#[test]
fn a_search_is_frozen_stepped_and_rewound_and_the_pointer_draws_nothing() {
    let mut game = TestGame::presenting(STAGED);
    game.press("Shift+PageDown PageDown f");
    let step = |game: &TestGame| game.top::<SearchComparison>().step();
    let frozen = step(&game);
    game.run_frames(100);
    game.press("] ] [");
    assert_eq!(step(&game), frozen + 1);
    game.press("w i");
    game.drag((1, 1), (1, 3));
    assert!(step(&game) == 0 && !game.top::<SearchComparison>().document.can_undo());
    game.press("PageDown PageDown");
    game.expect_place("2.2");
    game.expect("Three away.");
}

#[test]
fn next_always_goes_on_and_a_scene_is_played_only_by_choice() {
    let mut game = TestGame::presenting(STAGED);
    game.press("j");
    game.click_text("3. Play");
    game.press("Right");
    game.expect_place("4.1");
    game.press("Left p");
    game.expect("WALKED");
    game.press("PageUp");
    game.expect_place("3.1");
    game.press("p .");
    game.run_frames(2);
    assert_eq!(game.words(), "");
    game.press(".");
    game.expect_place("3.1");
    game.click_text("Play");
    game.press("PageDown");
    game.run_frames(2);
    game.expect_place("4.1");
}

#[test]
fn going_back_keeps_the_place_and_going_forward_returns_to_it() {
    let mut game = TestGame::after_keys("t PageDown PageDown");
    let ahead = SavedScreenStack::capture(game.app.world_mut()).to_text();
    game.app.world_mut().trigger(ExitRequest::Back);
    game.run_frames(2);
    game.press("t");
    game.expect_place("2.2");
    game.app.world_mut().trigger(ExitRequest::Back);
    game.run_frames(2);
    for _ in 0..2 {
        SavedScreenStack::resume(&ahead, game.app.world_mut());
        game.run_frames(2);
    }
    game.expect_place("2.2");
    assert_eq!(game.resource::<ScreenStack>().len(), 2);
}

#[test]
fn a_reload_keeps_the_picks_and_the_clock() {
    let mut game =
        TestGame::presenting("[[scene]]\ntext = 'Go'\n[[scene]]\nmaze = 'S...H'\nexercise = 'bfs'");
    game.press("PageDown");
    game.click(0, 1);
    game.run_frames(100);
    let mut game = game.reload();
    game.press("F2");
    assert_eq!(game.top::<SearchExercise>().search.referee.taken().len(), 2);
    assert!(*game.presenter_content().clock >= *"0:05");
}

#[test]
fn a_deck_that_is_dropped_again_takes_the_place_of_its_old_version() {
    let mut game = TestGame::at_title();
    let drop = |game: &mut TestGame, text: &str| {
        game.drop_file(Location::Memory("mine.toml".into(), text.as_bytes().into()));
    };
    drop(&mut game, STAGED);
    game.press("PageDown");
    drop(&mut game, &STAGED.replace("bfs", "bfz"));
    drop(&mut game, &STAGED.replace("first", "mended"));
    game.expect_place("1.2");
    game.expect("mended");
    game.press("Ctrl+x");
    assert_eq!(game.title(), "Maze Rescue");
}

#[test]
fn a_deck_of_exercises_opens_as_a_course_and_any_deck_can_be_sent_as_one() {
    let exercise = "[[scene]]\ntitle = 'Mine'\nmaze = 'S...H'\nexercise = 'bfs'\n";
    let mut game = TestGame::at_title();
    game.paste(exercise);
    let mut game = game.reload();
    game.expect_title("0 of 1 done");
    game.click_text("As a talk");
    game.expect_place("1.1");

    let mut game = TestGame::at_title();
    game.paste(&format!("{STAGED}{exercise}"));
    game.expect_place("1.1");
    game.click_in_more("As a course");
    game.follow_own_link().expect_title("0 of 1 done");
}

#[test]
fn a_link_on_a_slide_is_a_button() {
    let game = TestGame::presenting("[[scene]]\ntext = 'See [this](https://example.org/a).'");
    let link = Action::OpenLink("https://example.org/a".into());
    assert!(game.targets().iter().any(|target| target.role.action() == Some(&link)));
}

#[test]
fn a_restart_returns_to_the_pause_unless_the_talk_was_ended() {
    let again = |mut game: TestGame| {
        game.run_frames(20);
        game.reopen("deck.toml", OpenIntent::Talk)
    };
    let mut game = TestGame::presenting(STAGED);
    game.press("PageDown PageDown PageDown PageDown");
    game.write("deck.toml", &format!("[[scene]]\ntext = 'New'{STAGED}"));
    game.wait_until(|game| game.title().contains("3.2/5"));
    let mut game = again(game);
    game.expect_place("3.2");
    game.press("Ctrl+x");
    again(game).expect_place("1.1");
}

#[test]
fn the_presenter_sees_notes_and_messages_and_the_room_sees_neither() {
    let mut game = TestGame::presenting(STAGED);
    game.press("F2 PageDown Escape");
    assert_eq!(game.presenter_content().notes, "Smile.");
    assert!(game.presenter_content().message.contains("Ctrl+X"));
    assert!(game.shows("first") && !game.shows("Smile") && !game.shows("Ctrl+X"));
    game.run_frames(25);
    assert_eq!(game.presenter_content().clock, "0:01");
    game.wait_until(|game| game.presenter_content().slides.iter().all(|slide| slide.1.is_some()));
    game.write("deck.toml", "[[scene]]\nmaze = 'S?H'");
    game.wait_until(|game| game.presenter_content().message.contains("deck.toml:2"));
    assert!(!game.shows("deck.toml"));

    let (second, buttons) =
        (game.resource::<SecondWindow>(), game.resource::<SecondWindowTargets>());
    let (window, position) = (second.window.unwrap().0, buttons.last().unwrap().rect.center());
    game.send(CursorMoved { window, position, delta: None });
    game.send(MouseButtonInput { button: MouseButton::Left, state: ButtonState::Pressed, window });
    game.run_frames(3);
    game.expect_place("4.1");
    game.send(WindowCloseRequested { window });
    game.run_frames(3);
    assert!(game.app.world().get_entity(window).is_err() && game.app.should_exit().is_none());
    game.expect_place("4.1");
}

#[test]
fn a_swipe_turns_the_page_and_paints_nothing() {
    let mut game = TestGame::presenting(STAGED);
    game.resize(390, 844);
    game.press("Shift+PageDown");
    let [left, middle, right] = [1, 2, 3].map(|col| game.pixel_of(Cell::new(1, col)));
    game.swipe(&[middle, right, middle, middle]);
    game.swipe(&[right, middle, left]);
    game.expect_place("2.2");
    assert!(!game.top::<SearchComparison>().document.can_undo());
    game.swipe(&[left, middle, right]);
    game.expect_place("2.1");
}

#[test]
fn a_deck_travels_by_link_with_its_maze_and_as_pasted_text_without_reading_the_disk() {
    let deck =
        "[[scene]]\nfile = 'far.maze'\nalgorithms = ['bfs']\ncaption = 'It takes {bfs.steps}.'";
    let mut game = TestGame::presenting(deck);
    game.write("far.maze", "S....H");
    game.wait_for_text("It takes 5.");
    game.click_in_more("Link to the deck");
    let link = game.clipboard();
    TestGame::at_title().relaunch_with_code(&link, OpenIntent::default()).expect("It takes 5.");

    game.paste(&deck.replace("far.maze", &game.path("far.maze").display().to_string()));
    game.wait_for_text("it is not in the deck");
    game.paste(DECK);
    game.wait_for_text("It takes 3.");
}

#[test]
fn a_link_has_the_notes_only_when_they_are_asked_for() {
    let mut game = TestGame::presenting(STAGED);
    for (button, has_notes) in [("Link to the deck", false), ("Link with my notes", true)] {
        game.click_in_more(button);
        let Ok(SharedContent::Deck(text)) = share::decode(&game.clipboard()) else {
            panic!("it is no deck")
        };
        assert_eq!((text.contains("Smile."), text.contains("Rings")), (has_notes, true));
    }
}
