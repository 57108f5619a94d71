//! Progress and settings, in one versioned JSON file.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Folders, disk};
use crate::{
    format,
    game::{Phase, notice::Notices},
    theme::Theme,
};

const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Store>().add_systems(Update, report.in_set(Phase::Advance));
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    /// From 0 to 10.
    pub volume: u8,
    pub reduced_motion: bool,
    pub fog: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::Dark, volume: 6, reduced_motion: false, fog: false }
    }
}

/// The best win of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub turns: u32,
    pub stars: u8,
}

impl Best {
    /// Three stars for par, two within half as much again, and one for any win.
    pub fn of(turns: u32, par: Option<u32>) -> Self {
        let stars = match par {
            Some(par) if turns <= par => 3,
            Some(par) if turns <= par.saturating_add(par.div_ceil(2)) => 2,
            _ => 1,
        };
        Self { turns, stars }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Saved {
    version: u32,
    #[serde(default)]
    settings: Settings,
    /// By shelf, then by level id.
    #[serde(default)]
    levels: BTreeMap<String, BTreeMap<String, Best>>,
    /// The most rounds of an endless race that were won in a row.
    #[serde(default)]
    endless: u32,
}

impl Saved {
    fn record(&mut self, shelf: &str, id: &str, new: Best) {
        let best = self.levels.entry(shelf.into()).or_default().entry(id.into()).or_insert(new);
        *best = Best { turns: best.turns.min(new.turns), stars: best.stars.max(new.stars) };
    }
}

#[derive(Resource)]
pub struct Store {
    path: PathBuf,
    saved: Saved,
    /// What the user has yet to be told.
    trouble: Vec<String>,
}

impl FromWorld for Store {
    fn from_world(world: &mut World) -> Self {
        Self::open(&world.resource::<Folders>().data)
    }
}

impl Store {
    pub fn open(folder: &Path) -> Self {
        let mut store =
            Self { path: folder.join("save.json"), saved: default(), trouble: Vec::new() };
        match store.read() {
            Ok(saved) => store.saved = saved,
            Err(error) => store.trouble.push(format!("Progress cannot be read or saved: {error}.")),
        }
        store
    }

    pub fn settings(&self) -> Settings {
        self.saved.settings
    }

    pub fn best(&self, shelf: &str, id: &str) -> Option<Best> {
        self.saved.levels.get(shelf)?.get(id).copied()
    }

    pub fn stars_on(&self, shelf: &str) -> u32 {
        self.saved
            .levels
            .get(shelf)
            .into_iter()
            .flatten()
            .map(|(_, best)| u32::from(best.stars))
            .sum()
    }

    pub fn endless(&self) -> u32 {
        self.saved.endless
    }

    pub fn adjust(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.saved.settings);
        self.save();
    }

    pub fn record(&mut self, shelf: &str, id: &str, best: Best) {
        self.saved.record(shelf, id, best);
        self.save();
    }

    pub fn record_endless(&mut self, rounds: u32) {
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
            serde_json::from_str(&format::decode(&bytes)).unwrap_or_default();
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
        let theirs = self.read()?;
        for (shelf, levels) in &theirs.levels {
            for (id, best) in levels {
                self.saved.record(shelf, id, *best);
            }
        }
        self.saved.endless = self.saved.endless.max(theirs.endless);
        self.saved.version = VERSION;
        disk::write(&self.path, &serde_json::to_vec_pretty(&self.saved)?)
    }
}

fn report(mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    store.trouble.drain(..).for_each(|trouble| notices.warn(trouble));
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_version_1_save_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let save = r#"{"version":1,"endless":4,"levels":{"campaign":{"a":{"turns":9,"stars":2}}},
            "settings":{"theme":"light","volume":3,"reduced_motion":true,"fog":true}}"#;
        fs::write(folder.path().join("save.json"), save).unwrap();
        let store = Store::open(folder.path());
        assert_eq!(
            (store.best("campaign", "a"), store.endless()),
            (Some(Best { turns: 9, stars: 2 }), 4)
        );
        let settings = Settings { theme: Theme::Light, volume: 3, reduced_motion: true, fog: true };
        assert_eq!(store.settings(), settings);
    }

    #[test]
    fn damaged_and_newer_saves_are_kept_aside_and_reported() {
        let folder = tempfile::tempdir().unwrap();
        let cases = [("{\"vers", "damaged-1"), ("", "damaged-2"), ("{\"version\":2}", "newer-1")];
        for (text, name) in cases {
            fs::write(folder.path().join("save.json"), text).unwrap();
            let mut store = Store::open(folder.path());
            store.record_endless(1);
            assert!(store.trouble[0].contains(name));
            assert_eq!(
                fs::read_to_string(folder.path().join(format!("save.{name}.json"))).unwrap(),
                text
            );
        }
    }

    #[test]
    fn two_windows_keep_each_others_wins_and_the_better_score() {
        let folder = tempfile::tempdir().unwrap();
        let (mut one, mut two) = (Store::open(folder.path()), Store::open(folder.path()));
        one.record("campaign", "a", Best::of(10, Some(10)));
        two.record("campaign", "a", Best::of(16, Some(10)));
        two.record("campaign", "b", Best::of(15, Some(10)));
        assert_eq!(Store::open(folder.path()).stars_on("campaign"), 3 + 2);
    }

    #[test]
    fn an_unwritable_folder_is_reported_and_play_goes_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut store = Store::open(file.path());
        store.record("campaign", "a", Best::of(3, Some(3)));
        assert_eq!(store.stars_on("campaign"), 3);
        assert!(store.trouble.iter().any(|trouble| trouble.contains("not saved")));
    }
}
