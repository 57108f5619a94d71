//! Other keyboards, Macs, gamepads and the user's own keys, all by synthetic events.

use bevy::input::{
    ButtonState::{Pressed, Released},
    keyboard::Key as Logical,
};
use bevy::prelude::KeyCode::*;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{test_game::key_code, *};
use crate::game::kit::action::Action;
use crate::game::kit::keys::{ChordKey, KeyPress, KeySettings, PageKeymap};
use crate::library::Bindings;
use crate::maze::GateChannel;

/// The places on the keyboard that are tried, named as for `key_code`.
const PLACES: &str = "1 6 0 Minus Equal q w e r t y u i o p BracketLeft BracketRight \
    a s d f g h j k l Semicolon z x c v b n m Comma Period";

/// What each of those places types on US, French, German, Czech, Colemak and Dvorak keyboards.
const LAYOUTS: [&str; 6] = [
    "160-=qwertyuiop[]asdfghjkl;zxcvbnm,.",
    "&-à)=azertyuiop^$qsdfghjklmwxcvbn,;:",
    "160ß´qwertzuiopü+asdfghjklöyxcvbnm,.",
    "+žé=´qwertzuiopú)asdfghjklůyxcvbnm,.",
    "160-=qwfpgjluy;[]arstdhneiozxcvbkm,.",
    "160[]',.pyfgcrl/=aoeuidhtns;qjkxbmwv",
];

/// The keys that lead from the title to each screen with shortcuts, and to the title itself.
const SCREENS: [&str; 7] = ["1", "2 Enter", "3 Enter", "e", "c", "t", ""];

/// The characters of the page that is showing, with what each does.
fn characters(game: &TestGame) -> Vec<(char, Action)> {
    let keys = game.resource::<PageKeymap>().keys.iter();
    let plain = keys.filter(|(chord, _)| !chord.ctrl && !chord.shift);
    let characters = plain.filter_map(|(chord, action)| match chord.resolved(&default()).key {
        ChordKey::Character(character) => Some((character, action.clone())),
        _ => None,
    });
    characters.collect()
}

#[test]
fn on_every_layout_a_key_does_what_the_label_with_its_character_says() {
    for screen in SCREENS {
        let game = TestGame::after_keys(screen);
        let keymap = game.resource::<PageKeymap>();
        let keys = LAYOUTS.iter().flat_map(|layout| PLACES.split(' ').zip(layout.chars()));
        for (place, typed) in keys {
            let logical_key = Logical::Character(typed.to_string().into());
            let input = game.keyboard_input(key_code(place), logical_key, Pressed);
            let mut chords = KeyPress::new(&input, [false; 3]).chords();
            let done = chords.find_map(|chord| keymap.action(chord, &default()));
            let labelled = characters(&game).into_iter().filter(|(it, _)| *it == typed);
            let labelled: Vec<_> = labelled.map(|(_, action)| action).collect();
            assert!(labelled.iter().all(|it| Some(it) == done), "{screen:?}: {typed} {labelled:?}");
            assert!(
                !typed.is_ascii_alphabetic() || done == labelled.first(),
                "{screen:?}: {typed}"
            );
        }
    }
}

#[test]
fn a_french_z_undoes_and_its_q_does_not_quit() {
    let mut game = TestGame::playing(ESCORT);
    game.press("Down");
    game.press_layout_key(KeyW, 'z');
    game.expect("TURN 0");
    game.press("Escape");
    game.press_layout_key(KeyA, 'q');
    assert_eq!(game.app.should_exit(), None);
    game.press_layout_key(Digit2, 'é');
    game.expect("RESCUED 0 of");
}

#[test]
fn a_german_plus_zooms() {
    let mut game = TestGame::playing(&format!("S{}H", ".".repeat(60)));
    let before = game.cell_side();
    game.press_layout_key(BracketRight, '+');
    assert!(game.cell_side() > before);
    game.expect("Speed 3");
}

#[test]
fn other_scripts_go_by_the_latin_letters_and_caps_lock_is_what_the_layout_makes_it() {
    let mut game = TestGame::playing(RACE);
    game.press_layout_key(KeyS, 'ы');
    game.press_layout_key(KeyW, '\'');
    game.expect("TURN 2");
    game.key_event(CapsLock, Logical::Backspace, Pressed);
    game.run_frames(2);
    game.expect("TURN 1");
}

#[test]
fn a_clickers_full_stop_blanks_the_screen_in_french_and_russian() {
    let mut game = TestGame::after_keys("t");
    for typed in [':', 'ю'] {
        game.press_layout_key(Period, typed);
        assert_eq!(game.words(), "");
        game.press("PageDown");
    }
}

#[test]
fn nine_goes_round_the_plates_and_gates() {
    let mut game = TestGame::editing("S..H");
    game.press("9");
    game.click(0, 1);
    game.press("9 9 9");
    game.click(0, 2);
    let tiles = game.top::<Editor>().document.maze().tiles.values();
    assert_eq!(tiles[1..3], [Tile::Plate(GateChannel::One), Tile::Gate(GateChannel::Two)]);
}

#[test]
fn under_command_a_key_that_is_never_released_acts_once_and_the_labels_say_cmd() {
    let mut game = TestGame::playing(RACE);
    game.app.world_mut().resource_mut::<KeySettings>().is_mac = true;
    game.press("Down Up Down");
    game.key_event(SuperLeft, Logical::Super, Pressed);
    game.set_key("z", true);
    game.run_frames(20);
    game.key_event(SuperLeft, Logical::Super, Released);
    game.run_frames(20);
    game.expect("TURN 2");
    game.press("Tab");
    assert!(game.shows("Cmd+L") && !game.shows("Ctrl"));
}

#[test]
fn taps_on_a_gamepad_between_two_frames_all_count_in_their_order() {
    use GamepadButton::{DPadDown, DPadUp};
    let mut game = TestGame::playing(RACE);
    game.tap(&[DPadDown, DPadDown, DPadUp]);
    game.expect("TURN 3");
    assert_eq!(game.top::<PlayScreen>().state().player(), Cell::new(1, 0));
}

#[test]
fn a_rebound_key_works_shows_and_lasts_and_the_command_that_had_it_takes_the_old_one() {
    let mut game = TestGame::playing(RACE);
    game.press("Escape p");
    game.click_text("Keys");
    for (command, key) in [("Move up", "z"), ("Restart", "é")] {
        game.click_text(command);
        game.press(key);
    }
    assert_eq!(game.focused(), Some("Restart: É"));
    game.expect("“Undo” is now W, “Watch the solution” is now Z and “Rewind” is now Z");
    game.click_text("Hint");
    game.press("3 Escape");
    let mut game = game.open(FILE);
    // The last three are the caps of Undo, Restart and Hint.
    for words in ["or ZASD to move", "W É H"] {
        game.expect(words);
    }
    game.press("s z r");
    game.expect("TURN 2");
    game.tap(&[GamepadButton::LeftTrigger2]);
    game.expect("TURN 0");
}

#[test]
fn no_rebinding_gives_a_key_two_meanings_on_any_screen() {
    let mut game = TestGame::at_title();
    let mut pages = Vec::new();
    for screen in SCREENS {
        game = game.restart();
        game.press(screen);
        let keys = game.resource::<PageKeymap>().keys.iter();
        let shortcut = |key| if let ChordKey::Shortcut(it) = key { Some(it) } else { None };
        pages.push(keys.filter_map(|(chord, _)| shortcut(chord.key)).collect::<Vec<_>>());
    }
    let groups = &game.resource::<KeySettings>().groups;
    for page in &pages {
        assert!(
            groups.iter().any(|group| page.iter().all(|it| group.shortcuts.contains(it))),
            "{page:?}"
        );
    }
    let all: Vec<_> = groups.iter().flat_map(|group| group.shortcuts.clone()).collect();
    let (mut bindings, rng) = (Bindings::default(), &mut ChaCha8Rng::seed_from_u64(1));
    for _ in 0..500 {
        for group in groups {
            let mut keys: Vec<_> = group.shortcuts.iter().map(|&it| bindings.key_of(it)).collect();
            keys.sort_unstable();
            assert!(keys.is_sorted_by(|a, b| a < b), "{}: {keys:?}", group.name);
        }
        let (shortcut, key) = (*all.choose(rng).unwrap(), all.choose(rng).unwrap().default_key);
        bindings.bind(shortcut, key, groups);
        assert_eq!(bindings.key_of(shortcut), key);
    }
    assert!(all.iter().all(|a| all.iter().all(|b| a == b || a.id != b.id)));
}

#[test]
fn a_key_that_the_user_chose_wins_over_a_newer_shortcut() {
    let save = r#"{"version":1,"keys":{"distances":"m"}}"#;
    let mut game = TestGame::with_files(&[("data/save.json", save)]).restart();
    game.press("1 m");
    game.expect("Paint: walls");
    game.press_layout_key(KeyCode::Semicolon, ';');
    game.expect("Paint: mud");
}
