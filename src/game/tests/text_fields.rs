//! Typing into the editor's text fields.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::{text::EditableText, window::Ime};

use super::*;
use crate::{game::kit::ui::PointerRole, maze::LevelHeader};

fn editing(title: &str) -> TestGame {
    TestGame::editing(&format!("title: {title}\n---\nS.H\n"))
}

fn header(game: &TestGame) -> &LevelHeader {
    &game.edited_level().header
}

fn title(game: &TestGame) -> &str {
    header(game).title.as_deref().unwrap_or_default()
}

#[test]
fn a_title_is_corrected_in_its_middle_with_arrows_home_and_end() {
    let mut game = editing("old the dxor");
    game.press("d Left Left Backspace o");
    assert_eq!(title(&game), "old the door");
    game.press("Home H Right Right Right Right Delete T End");
    game.type_text(" open");
    assert_eq!(title(&game), "Hold The door open");
    game.press("Enter z");
    assert_eq!(title(&game), "old the dxor");
}

#[test]
fn a_selection_is_cut_pasted_and_typed_over() {
    let mut game = editing("One two");
    game.press("d Ctrl+Shift+Left Ctrl+x");
    assert_eq!((game.clipboard().as_str(), title(&game)), ("two", "One"));
    game.paste("more\r\n");
    assert_eq!(title(&game), "One more");
    game.press("Ctrl+a x");
    assert_eq!(title(&game), "x");
}

#[test]
fn what_is_typed_in_one_frame_lands_in_the_right_fields() {
    let mut game = editing("A");
    game.press_within_a_frame("d b Tab m e Ctrl+a u s Up Up Up Up 1 x 2 Enter m");
    game.run_frames(6);
    let LevelHeader { author, breaches, mode, .. } = header(&game);
    assert_eq!((title(&game), author.as_deref(), *breaches), ("Ab", Some("us"), 12));
    assert_eq!(mode.to_string(), "race");
}

#[test]
fn a_number_is_corrected_at_its_front() {
    let mut game = TestGame::editing("breaches: 105\n---\nS.H\n");
    game.press("d Up Up Up Home Delete 2");
    assert_eq!(header(&game).breaches, 205);
}

#[test]
fn a_click_puts_the_caret_in_another_field() {
    let mut game = TestGame::editing("hint: door\n---\nS.H\n");
    game.press("d");
    let hint =
        game.targets().iter().find(|target| target.role == PointerRole::Field(2)).unwrap().rect;
    let start = hint.center().with_x(hint.min.x + 5.0);
    game.move_mouse(start);
    game.run_frames(2);
    game.drag_pixels(start, start, MouseButton::Left);
    game.type_text("Back ");
    assert_eq!((game.focused(), header(&game).hint.as_deref()), (Some("Hint"), Some("Back door")));
}

#[test]
fn an_input_method_keeps_the_keys_until_it_commits() {
    let mut game = editing("Caf");
    game.press("d");
    assert!(game.window().ime_enabled);
    let window = game.window;
    game.send(Ime::Preedit { window, value: "´".into(), cursor: None });
    game.run_frames(2);
    game.press("Enter");
    assert_eq!((game.focused(), title(&game)), (Some("Title"), "Caf"));
    game.send(Ime::Commit { window, value: "é".into() });
    game.run_frames(2);
    game.press("Enter");
    assert_eq!((game.window().ime_enabled, title(&game)), (false, "Café"));
}

#[test]
fn keys_and_an_input_method_keep_their_order_within_a_frame() {
    let mut game = editing("a");
    game.press("d");
    let window = game.window;
    let key = |text: &str| KeyboardInput {
        key_code: KeyCode::KeyB,
        logical_key: Key::Character(text.into()),
        state: ButtonState::Pressed,
        text: Some(text.into()),
        repeat: false,
        window,
    };
    game.send(key("b"));
    game.send(Ime::Preedit { window, value: "mi".into(), cursor: None });
    game.send(Ime::Commit { window, value: "迷".into() });
    game.send(key("c"));
    game.run_frames(6);
    assert_eq!(title(&game), "ab迷c");
}

#[test]
fn a_field_follows_a_file_that_changes_under_it() {
    let mut game = editing("Before");
    game.press("d");
    game.write(FILE, "title: After\n---\nS.H\n");
    game.wait_until(|game| title(game) == "After");
    let world = game.app.world_mut();
    assert!(world.query::<&EditableText>().iter(world).any(|field| field.value() == "After"));
    game.press("s");
    assert_eq!(title(&game), "Afters");
}
