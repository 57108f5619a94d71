//! Progress and settings, in one versioned JSON file.

use std::io;
use std::mem;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::preferences::{Preferences, Settings};
use super::{Bindings, LevelScore, Progress, ProgressKey, SaveProblem, ScreenShortcuts};
use crate::words::Language;
use crate::{files, format};

const VERSION: u32 = 1;

/// Stands for a pack's id for the daily races, each of which has its day as its id.
pub(crate) const DAILY_RACES: &str = ":daily";

/// The same for exercises, wherever they are met.
pub(crate) const EXERCISES: &str = ":exercises";

/// What `save.json` holds. Its version is 0 if there is no such file.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct SaveData {
    version: u32,
    #[serde(flatten)]
    chosen: Preferences,
    #[serde(default)]
    levels: Progress,
    /// The most rounds of an endless race that were won in a row.
    #[serde(default)]
    endless: u32,
}

impl SaveData {
    fn take_wins(&mut self, other: &Self) {
        self.levels.merge(&other.levels);
        self.endless = self.endless.max(other.endless);
    }
}

/// The player's progress and settings. Every change is written at once.
pub(crate) struct SaveFile {
    path: PathBuf,
    pub(super) saved: SaveData,
    /// This window's choices when it last read or wrote the file. Only what has changed since goes
    /// there, so another window's choices stay.
    written: Preferences,
    /// What the user has yet to be told.
    problems: Vec<SaveProblem>,
}

impl SaveFile {
    pub(crate) fn open(folder: &Path) -> Self {
        let mut save = Self {
            path: folder.join("save.json"),
            saved: SaveData { version: VERSION, ..SaveData::default() },
            written: Preferences::default(),
            problems: Vec::new(),
        };
        match save.read() {
            Ok(saved) => save.saved = SaveData { version: VERSION, ..saved },
            Err(error) => save.problems.push(SaveProblem::Unreadable(error)),
        }
        save.written = save.saved.chosen.clone();
        save
    }

    pub(crate) fn settings(&self) -> Settings {
        self.saved.chosen.settings
    }

    pub(crate) fn bindings(&self) -> &Bindings {
        &self.saved.chosen.keys
    }

    pub(crate) fn take_problems(&mut self) -> Vec<SaveProblem> {
        mem::take(&mut self.problems)
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.saved.levels
    }

    pub(crate) fn endless_record(&self) -> u32 {
        self.saved.endless
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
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

    pub(crate) fn language(&self) -> Option<Language> {
        self.saved.chosen.language.as_ref()?.parse().ok()
    }

    pub(crate) fn set_language(&mut self, language: Option<&Language>) {
        self.saved.chosen.language = language.map(Language::to_string);
        self.save();
    }

    /// One key's change may move others, so it starts from the keys that any window has last saved.
    pub(crate) fn rebind<T>(&mut self, change: impl FnOnce(&mut Bindings) -> T) -> T {
        self.merge_from_disk();
        let result = change(&mut self.saved.chosen.keys);
        self.save();
        result
    }

    /// For a level that never changes, such as a daily board.
    pub(crate) fn record(&mut self, pack: &str, id: &str, best: LevelScore) {
        self.saved.levels.record(pack, id, best);
        self.save();
    }

    pub(crate) fn record_win(&mut self, level: &ProgressKey, turns: u32) {
        self.saved.levels.record_win(level, turns);
        self.save();
    }

    /// For a change that must not go on unless the win is safe.
    pub(super) fn try_record_win(&mut self, level: &ProgressKey, turns: u32) -> io::Result<()> {
        self.saved.levels.record_win(level, turns);
        self.merge_and_write()
    }

    /// Takes in what other windows have won and chosen, if that can be read.
    pub(super) fn merge_from_disk(&mut self) {
        if let Some(file) = self.read().ok().filter(|file| file.version > 0) {
            self.saved.take_wins(&file);
            let mut latest = file.chosen.clone();
            latest.apply_changes(&self.written, &self.saved.chosen);
            (self.saved.chosen, self.written) = (latest, file.chosen);
        }
    }

    /// Adds a backup's wins, and its choices as [`Preferences::merge_from`] does.
    pub(super) fn import(&mut self, backup: &SaveData, screens: &[ScreenShortcuts]) -> Vec<String> {
        self.merge_from_disk();
        self.saved.take_wins(backup);
        let kept = self.saved.chosen.merge_from(&backup.chosen, screens);
        self.save();
        kept
    }

    pub(crate) fn record_endless(&mut self, rounds: u32) {
        self.saved.endless = self.saved.endless.max(rounds);
        self.save();
    }

    /// What is on disk. A file that this release cannot understand is moved aside first; if that
    /// fails, so does this, and nothing is written over it.
    fn read(&mut self) -> io::Result<SaveData> {
        let bytes = match files::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(SaveData::default()),
            read => read?,
        };
        let json: serde_json::Value =
            serde_json::from_str(&format::decode_lossy(&bytes)).unwrap_or_default();
        let newer = json["version"].as_u64().is_some_and(|version| version > VERSION.into());
        let (word, problem): (_, fn(_) -> _) = match SaveData::deserialize(json) {
            _ if newer => ("newer", SaveProblem::Newer),
            Ok(saved) => return Ok(saved),
            Err(_) => ("damaged", SaveProblem::Damaged),
        };
        let names =
            (1..u32::MAX).map(|n| self.path.with_file_name(format!("save.{word}-{n}.json")));
        let aside = names.into_iter().find(|name| !files::exists(name)).unwrap_or_default();
        files::rename(&self.path, &aside)?;
        self.problems.push(problem(aside));
        Ok(SaveData::default())
    }

    fn save(&mut self) {
        if let Err(error) = self.merge_and_write() {
            self.problems.push(SaveProblem::NotSaved(error));
        }
    }

    /// Another window may have won levels meanwhile, so its wins are taken in.
    fn merge_and_write(&mut self) -> io::Result<()> {
        let mut file = self.read()?;
        self.saved.take_wins(&file);
        file.take_wins(&self.saved);
        if file.version == 0 {
            self.written = Preferences::default();
        }
        file.chosen.apply_changes(&self.written, &self.saved.chosen);
        file.version = VERSION;
        files::write(&self.path, &serde_json::to_vec_pretty(&file)?)?;
        self.written = self.saved.chosen.clone();
        Ok(())
    }
}
