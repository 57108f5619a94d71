//! `save.json`, alone and shared by two windows.

use super::*;
use crate::{files::memory::WriteFault, library::preferences::Settings, theme::Theme};

#[test]
fn a_version_1_save_opens_whole() {
    Memory::with_files(&[]);
    let json = r#"{"version":1,"endless":4,"levels":{"campaign":{"a":{"turns":9,"stars":2}}},
            "settings":{"theme":"light","volume":3,"reduced_motion":true,"fog":true}}"#;
    files::write("data/save.json".as_ref(), json.as_bytes()).unwrap();
    let save = open_save();
    assert_eq!(
        (save.progress().best("campaign", "a"), save.endless_record()),
        (Some(LevelScore { turns: 9, stars: 2 }), 4)
    );
    let settings = Settings {
        theme: Theme::Light,
        volume: 3,
        music: 5,
        reduced_motion: true,
        fog: true,
        text_size: 100,
    };
    assert_eq!(save.settings(), settings);
}

#[test]
fn damaged_and_newer_saves_are_kept_aside_and_reported() {
    Memory::with_files(&[]);
    let cases = [("{\"vers", "damaged-1"), ("", "damaged-2"), ("{\"version\":2}", "newer-1")];
    for (text, name) in cases {
        files::write("data/save.json".as_ref(), text.as_bytes()).unwrap();
        let mut save = open_save();
        save.record_endless(1);
        assert!(save.take_problems()[0].to_string().contains(name));
        assert_eq!(
            files::read(format!("data/save.{name}.json").as_ref()).unwrap(),
            text.as_bytes()
        );
    }
}

#[test]
fn two_windows_keep_each_others_wins_and_the_better_score() {
    Memory::with_files(&[]);
    let (mut one, mut two) = (open_save(), open_save());
    one.record("campaign", "a", LevelScore::from_turns(10, Some(10)));
    two.record("campaign", "a", LevelScore::from_turns(16, Some(10)));
    two.record("campaign", "b", LevelScore::from_turns(15, Some(10)));
    let save = open_save();
    assert_eq!(["a", "b"].map(|id| save.progress().best("campaign", id).unwrap().stars), [3, 2]);
}

#[test]
fn two_windows_keep_each_others_settings_and_keys() {
    let [a, b] = [shortcut("a", message!("undo"), 'a'), shortcut("b", message!("redo"), 'b')];
    let screens = [ScreenShortcuts { name: message!("more"), shortcuts: vec![a, b] }];
    Memory::with_files(&[]);
    let (mut one, mut two) = (open_save(), open_save());
    one.rebind(|keys| keys.bind(a, 'x', &screens));
    two.change_settings(|settings| settings.volume = 1);
    two.rebind(|keys| keys.bind(b, 'y', &screens));
    one.change_settings(|settings| settings.fog = true);
    one.set_site(Some("https://example.org".into()));
    two.record_endless(1);
    let save = open_save();
    let (settings, keys, site) = (save.settings(), save.bindings(), save.site());
    assert_eq!(settings, Settings { volume: 1, fog: true, ..Settings::default() });
    assert_eq!(([keys.key_of(a), keys.key_of(b)], site.is_some()), (['x', 'y'], true));

    // This window has not seen that the other has taken the key.
    one.rebind(|keys| keys.bind(a, 'y', &screens));
    let keys = open_save().bindings().clone();
    assert_eq!([keys.key_of(a), keys.key_of(b)], ['y', 'x']);
}

#[test]
fn a_win_in_one_window_leaves_the_settings_of_another() {
    Memory::with_files(&[]);
    let (mut one, mut two) = (open_save(), open_save());
    one.change_settings(|settings| settings.volume = 1);
    two.record_endless(1);
    assert_eq!(open_save().settings().volume, 1);
}

#[test]
fn an_unwritable_folder_is_reported_and_play_goes_on() {
    Memory::start([].into(), Some(WriteFault::StopAt(0)));
    let mut save = open_save();
    save.record("campaign", "a", LevelScore::from_turns(3, Some(3)));
    assert!(save.progress().best("campaign", "a").is_some());
    assert!(save.take_problems().iter().any(|it| it.to_string().contains("not saved")));
}
