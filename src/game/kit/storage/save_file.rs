//! Progress and settings, in one versioned JSON file.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Folders, LevelKey, Progress, Score, disk,
    preferences::{Preferences, Settings},
};
use crate::{
    format,
    game::kit::{
        Phase,
        action::{Action, Actions, after},
        clock::Clock,
        keys::{Bindings, Group, Keys},
        notice::Notices,
    },
    theme::Theme,
};

const VERSION: u32 = 1;

/// Stands for a pack's id for the daily races, each of which has its day as its id.
pub(crate) const DAILY: &str = ":daily";

/// The same for exercises, wherever they are met.
pub(crate) const EXERCISES: &str = ":exercises";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SaveFile>()
        .add_systems(Update, (report, pass_on_settings).in_set(Phase::Advance))
        .add_systems(Update, next_theme.in_set(Phase::Apply));
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    #[serde(flatten)]
    chosen: Preferences,
    #[serde(default)]
    levels: Progress,
    /// The most rounds of an endless race that were won in a row.
    #[serde(default)]
    endless: u32,
}

impl Saved {
    fn take_wins(&mut self, other: &Self) {
        self.levels.merge(&other.levels);
        self.endless = self.endless.max(other.endless);
    }
}

#[derive(Resource)]
pub(crate) struct SaveFile {
    path: PathBuf,
    pub(super) saved: Saved,
    /// This window's choices when it last read or wrote the file. Only what has changed since goes
    /// there, so another window's choices stay.
    written: Preferences,
    /// What the user has yet to be told.
    trouble: Vec<String>,
}

impl FromWorld for SaveFile {
    fn from_world(world: &mut World) -> Self {
        Self::open(&world.resource::<Folders>().data)
    }
}

impl SaveFile {
    pub(crate) fn open(folder: &Path) -> Self {
        let mut save = Self {
            path: folder.join("save.json"),
            saved: Saved { version: VERSION, ..default() },
            written: default(),
            trouble: Vec::new(),
        };
        match save.read() {
            Ok(saved) => save.saved = Saved { version: VERSION, ..saved },
            Err(error) => save.trouble.push(format!("Progress cannot be read or saved: {error}.")),
        }
        save.written = save.saved.chosen.clone();
        save
    }

    pub(crate) fn settings(&self) -> Settings {
        self.saved.chosen.settings
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.saved.levels
    }

    pub(crate) fn endless(&self) -> u32 {
        self.saved.endless
    }

    pub(crate) fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.saved.chosen.settings);
        self.save();
    }

    pub(crate) fn site(&self) -> Option<&str> {
        self.saved.chosen.site.as_deref()
    }

    pub(crate) fn set_site(&mut self, site: Option<String>) {
        self.saved.chosen.site = site;
        self.save();
    }

    /// One key's change may move others, so it starts from the keys that any window has last saved.
    pub(crate) fn rebind<T>(&mut self, change: impl FnOnce(&mut Bindings) -> T) -> T {
        self.catch_up();
        let result = change(&mut self.saved.chosen.keys);
        self.save();
        result
    }

    pub(crate) fn record(&mut self, pack: &str, id: &str, best: Score) {
        self.saved.levels.record(pack, id, best);
        self.save();
    }

    pub(crate) fn record_win(&mut self, level: &LevelKey, turns: u32) {
        self.saved.levels.record_win(level, turns);
        self.save();
    }

    /// Takes in what other windows have won and chosen, if that can be read.
    pub(super) fn catch_up(&mut self) {
        if let Some(file) = self.read().ok().filter(|file| file.version > 0) {
            self.saved.take_wins(&file);
            let mut latest = file.chosen.clone();
            latest.follow(&self.written, &self.saved.chosen);
            (self.saved.chosen, self.written) = (latest, file.chosen);
        }
    }

    /// Adds a backup's wins, and its choices as [`Preferences::adopt`] does.
    pub(super) fn take_in(&mut self, backup: &Saved, screens: &[Group]) -> Vec<String> {
        self.catch_up();
        self.saved.take_wins(backup);
        let kept = self.saved.chosen.adopt(&backup.chosen, screens);
        self.save();
        kept
    }

    pub(crate) fn record_endless(&mut self, rounds: u32) {
        self.saved.endless = self.saved.endless.max(rounds);
        self.save();
    }

    /// What is on disk. A file that this release cannot understand is moved aside first; if that
    /// fails, so does this, and nothing is written over it.
    fn read(&mut self) -> io::Result<Saved> {
        let bytes = match disk::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(default()),
            read => read?,
        };
        let json: serde_json::Value =
            serde_json::from_str(&format::decode_lossy(&bytes)).unwrap_or_default();
        let newer = json["version"].as_u64().is_some_and(|version| version > VERSION.into());
        let (word, why) = match Saved::deserialize(json) {
            _ if newer => ("newer", "comes from a newer release"),
            Ok(saved) => return Ok(saved),
            Err(_) => ("damaged", "is damaged"),
        };
        let names =
            (1..u32::MAX).map(|n| self.path.with_file_name(format!("save.{word}-{n}.json")));
        let aside = names.into_iter().find(|name| !disk::exists(name)).unwrap_or_default();
        disk::rename(&self.path, &aside)?;
        self.trouble.push(format!("Your saved progress {why}. It is kept as {}.", aside.display()));
        Ok(default())
    }

    fn save(&mut self) {
        if let Err(error) = self.merge_and_write() {
            self.trouble.push(format!("Progress and settings were not saved: {error}."));
        }
    }

    /// Another window may have won levels meanwhile, so its wins are taken in.
    fn merge_and_write(&mut self) -> io::Result<()> {
        let mut file = self.read()?;
        self.saved.take_wins(&file);
        file.take_wins(&self.saved);
        if file.version == 0 {
            self.written = default();
        }
        file.chosen.follow(&self.written, &self.saved.chosen);
        file.version = VERSION;
        disk::write(&self.path, &serde_json::to_vec_pretty(&file)?)?;
        self.written = self.saved.chosen.clone();
        Ok(())
    }
}

fn report(mut save: ResMut<SaveFile>, mut notices: ResMut<Notices>) {
    // Others act on a change to the save, which this is not.
    save.bypass_change_detection().trouble.drain(..).for_each(|trouble| notices.warn(trouble));
}

fn next_theme(actions: Res<Actions>, mut save: ResMut<SaveFile>) {
    if actions.contains(&Action::NextTheme) {
        save.adjust(|settings| settings.theme = after(Theme::VARIANTS, &settings.theme));
    }
}

fn pass_on_settings(save: Res<SaveFile>, mut clock: ResMut<Clock>, mut keys: ResMut<Keys>) {
    if save.is_changed() {
        let Keys { bindings, groups, .. } = &mut *keys;
        bindings.clone_from(&save.saved.chosen.keys);
        bindings.make_room(groups);
    }
    clock.reduced_motion = save.settings().reduced_motion;
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_version_1_save_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let json = r#"{"version":1,"endless":4,"levels":{"campaign":{"a":{"turns":9,"stars":2}}},
            "settings":{"theme":"light","volume":3,"reduced_motion":true,"fog":true}}"#;
        fs::write(folder.path().join("save.json"), json).unwrap();
        let save = SaveFile::open(folder.path());
        assert_eq!(
            (save.progress().best("campaign", "a"), save.endless()),
            (Some(Score { turns: 9, stars: 2 }), 4)
        );
        let settings =
            Settings { theme: Theme::Light, volume: 3, music: 5, reduced_motion: true, fog: true };
        assert_eq!(save.settings(), settings);
    }

    #[test]
    fn damaged_and_newer_saves_are_kept_aside_and_reported() {
        let folder = tempfile::tempdir().unwrap();
        let cases = [("{\"vers", "damaged-1"), ("", "damaged-2"), ("{\"version\":2}", "newer-1")];
        for (text, name) in cases {
            fs::write(folder.path().join("save.json"), text).unwrap();
            let mut save = SaveFile::open(folder.path());
            save.record_endless(1);
            assert!(save.trouble[0].contains(name));
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("save.{name}.json"))).unwrap(),
                text
            );
        }
    }

    #[test]
    fn two_windows_keep_each_others_wins_and_the_better_score() {
        let folder = tempfile::tempdir().unwrap();
        let (mut one, mut two) = (SaveFile::open(folder.path()), SaveFile::open(folder.path()));
        one.record("campaign", "a", Score::of(10, Some(10)));
        two.record("campaign", "a", Score::of(16, Some(10)));
        two.record("campaign", "b", Score::of(15, Some(10)));
        let save = SaveFile::open(folder.path());
        assert_eq!(
            ["a", "b"].map(|id| save.progress().best("campaign", id).unwrap().stars),
            [3, 2]
        );
    }

    #[test]
    fn two_windows_keep_each_others_settings_and_keys() {
        use crate::game::kit::keys::shortcut;
        let [a, b] = [shortcut("a", "A", 'a'), shortcut("b", "B", 'b')];
        let screens = [Group { name: "Screen", shortcuts: vec![a, b] }];
        let folder = tempfile::tempdir().unwrap();
        let (mut one, mut two) = (SaveFile::open(folder.path()), SaveFile::open(folder.path()));
        one.rebind(|keys| keys.bind(a, 'x', &screens));
        two.adjust(|settings| settings.volume = 1);
        two.rebind(|keys| keys.bind(b, 'y', &screens));
        one.adjust(|settings| settings.fog = true);
        one.set_site(Some("https://example.org".into()));
        two.record_endless(1);
        let Preferences { settings, keys, site } = SaveFile::open(folder.path()).saved.chosen;
        assert_eq!(settings, Settings { volume: 1, fog: true, ..default() });
        assert_eq!(([keys.of(a), keys.of(b)], site.is_some()), (['x', 'y'], true));

        // This window has not seen that the other has taken the key.
        one.rebind(|keys| keys.bind(a, 'y', &screens));
        let keys = SaveFile::open(folder.path()).saved.chosen.keys;
        assert_eq!([keys.of(a), keys.of(b)], ['y', 'x']);
    }

    #[test]
    fn a_win_in_one_window_leaves_the_settings_of_another() {
        let folder = tempfile::tempdir().unwrap();
        let (mut one, mut two) = (SaveFile::open(folder.path()), SaveFile::open(folder.path()));
        one.adjust(|settings| settings.volume = 1);
        two.record_endless(1);
        assert_eq!(SaveFile::open(folder.path()).settings().volume, 1);
    }

    #[test]
    fn an_unwritable_folder_is_reported_and_play_goes_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut save = SaveFile::open(file.path());
        save.record("campaign", "a", Score::of(3, Some(3)));
        assert!(save.progress().best("campaign", "a").is_some());
        assert!(save.trouble.iter().any(|trouble| trouble.contains("not saved")));
    }
}
