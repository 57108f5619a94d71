//! Wins, and what each is worth on a level as it now is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::PackId;
use crate::format::LevelIds;
use crate::maze::{GameMode, Level};
use crate::rules::SolverVerdict;

/// What is known of a level's par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KnownPar {
    /// What the file says, which an edit may have outdated.
    Stated(Option<u32>),
    Proven(u32),
    Unwinnable,
}

impl KnownPar {
    pub(crate) fn from_verdict(level: &Level, verdict: Option<&SolverVerdict>) -> Self {
        match verdict {
            Some(SolverVerdict::Unwinnable) => Self::Unwinnable,
            _ => verdict
                .and_then(SolverVerdict::par)
                .map_or(Self::Stated(level.header.par), Self::Proven),
        }
    }

    pub(crate) fn turns(self) -> Option<u32> {
        if let Self::Stated(par) = self { par } else { self.proven() }
    }

    fn proven(self) -> Option<u32> {
        if let Self::Proven(par) = self { Some(par) } else { None }
    }
}

/// A win of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelScore {
    /// In a Detour, the steps by which it falls short of par, and in an exercise its slips, so
    /// that less is always better.
    pub turns: u32,
    pub stars: u8,
}

impl LevelScore {
    /// Three stars for par, two within half as much again, and one for any win.
    pub(crate) fn from_turns(turns: u32, par: Option<u32>) -> Self {
        let stars = match par {
            Some(par) if turns <= par => 3,
            Some(par) if turns <= par.saturating_add(par.div_ceil(2)) => 2,
            _ => 1,
        };
        Self { turns, stars }
    }

    /// Three stars for a Detour's par, two within an eighth of it, and one for any result.
    pub(crate) fn from_detour_shortfall(steps: u32, par: Option<u32>) -> Self {
        let stars = match par {
            Some(_) if steps == 0 => 3,
            Some(par) if steps <= (par / 8).max(2) => 2,
            _ => 1,
        };
        Self { turns: steps, stars }
    }

    /// Three stars for an exercise with no slip, two for up to two, and one for finishing.
    pub(crate) fn from_exercise_slips(slips: u32) -> Self {
        Self { turns: slips, stars: 3 - u8::from(slips > 0) - u8::from(slips > 2) }
    }

    fn best_of(self, other: Self) -> Self {
        Self { turns: self.turns.min(other.turns), stars: self.stars.max(other.stars) }
    }

    /// Whether it can have been won on a level with this par.
    fn fits(self, par: KnownPar) -> bool {
        match par {
            KnownPar::Stated(_) => true,
            KnownPar::Proven(par) => {
                self.turns >= par && self == Self::from_turns(self.turns, Some(par))
            }
            KnownPar::Unwinnable => false,
        }
    }
}

/// A level as it now is, and where its wins are kept.
pub(crate) struct ProgressKey<'a> {
    pub pack: &'a PackId,
    pub ids: &'a LevelIds,
    pub level_hash: &'a str,
    pub par: KnownPar,
    pub mode: GameMode,
}

impl ProgressKey<'_> {
    fn score(&self, turns: u32, par: Option<u32>) -> LevelScore {
        if self.mode.places_walls() {
            LevelScore::from_detour_shortfall(turns, par)
        } else {
            LevelScore::from_turns(turns, par)
        }
    }

    /// A score as the player knows it: turns, or in a Detour steps.
    pub(crate) fn shown_score(&self, score: LevelScore) -> u32 {
        let par = self.par.turns().filter(|_| self.mode.places_walls());
        par.map_or(score.turns, |par| par.saturating_sub(score.turns))
    }
}

/// Whether a level, as it now is, has been won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WinStatus {
    Unwon,
    /// It was won, but has been edited since.
    Changed,
    Won(LevelScore),
}

impl WinStatus {
    pub(crate) fn score(self) -> Option<LevelScore> {
        if let Self::Won(score) = self { Some(score) } else { None }
    }
}

/// All that was won on one level id. The fields' names are those of `save.json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct LevelRecord {
    /// The best on any version of the level.
    #[serde(flatten)]
    best: LevelScore,
    /// What `best` was before the record held any level hash.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier: Option<LevelScore>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    /// By level hash.
    editions: BTreeMap<String, BestWin>,
}

impl LevelRecord {
    /// The best result that was saved with no level hash.
    fn unhashed(&self) -> Option<LevelScore> {
        if self.editions.is_empty() { Some(self.best) } else { self.earlier }
    }

    fn merge(&mut self, new: &Self) {
        let unhashed =
            self.unhashed().into_iter().chain(new.unhashed()).reduce(LevelScore::best_of);
        self.best = self.best.best_of(new.best);
        for (edition, new) in &new.editions {
            let win = self.editions.entry(edition.clone()).or_insert(*new);
            *win = BestWin { turns: win.turns.min(new.turns), par: win.par.or(new.par) };
        }
        self.earlier = unhashed.filter(|_| !self.editions.is_empty());
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct BestWin {
    turns: u32,
    /// Once it is proven.
    par: Option<u32>,
}

/// Every win, by pack id and then by level id. Wins are only ever added, so two copies merge with no
/// conflict.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress(BTreeMap<String, BTreeMap<String, LevelRecord>>);

impl Progress {
    /// For a level that never changes, such as a daily race.
    pub(crate) fn best(&self, pack: &str, id: &str) -> Option<LevelScore> {
        Some(self.0.get(pack)?.get(id)?.best)
    }

    /// Counts only files, which leaves out the dailies and the exercises.
    pub(crate) fn levels_won(&self) -> usize {
        self.0
            .iter()
            .filter(|(pack, _)| !pack.starts_with(':'))
            .map(|(_, levels)| levels.len())
            .sum()
    }

    /// Whether any version has been won, which can be told without reading the level.
    pub(super) fn has_any_win(&self, pack: &PackId, ids: &LevelIds) -> bool {
        self.records(pack, ids).next().is_some()
    }

    pub(crate) fn win_status(&self, key: &ProgressKey) -> WinStatus {
        let scores = |(record, is_ours): (&LevelRecord, bool)| {
            let par = |win: &BestWin| key.par.proven().or(win.par).or(key.par.turns());
            let win = record.editions.get(key.level_hash).filter(|_| is_ours);
            [
                win.map(|win| key.score(win.turns, par(win))),
                record.unhashed().filter(|it| it.fits(key.par)),
            ]
        };
        match self.records(key.pack, key.ids).flat_map(scores).flatten().min_by_key(|it| it.turns) {
            Some(best) => WinStatus::Won(best),
            None if self.best(key.pack.as_str(), key.ids.current()).is_some() => WinStatus::Changed,
            None => WinStatus::Unwon,
        }
    }

    pub(super) fn record(&mut self, pack: &str, id: &str, best: LevelScore) {
        self.add(pack, id, &LevelRecord { best, earlier: None, editions: BTreeMap::new() });
    }

    pub(super) fn record_win(&mut self, key: &ProgressKey, turns: u32) {
        let editions = [(key.level_hash.into(), BestWin { turns, par: key.par.proven() })].into();
        let record =
            LevelRecord { best: key.score(turns, key.par.turns()), earlier: None, editions };
        self.add(key.pack.as_str(), key.ids.current(), &record);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (pack, levels) in &other.0 {
            for (id, record) in levels {
                self.add(pack, id, record);
            }
        }
    }

    fn add(&mut self, pack: &str, id: &str, new: &LevelRecord) {
        let levels = self.0.entry(pack.into()).or_default();
        levels.entry(id.into()).or_insert_with(|| new.clone()).merge(new);
    }

    /// The records under each name that a level and its pack have had. Each comes with whether that
    /// name is this pack's alone: under a shared name, the wins by level hash belong to another pack.
    fn records(&self, pack: &PackId, ids: &LevelIds) -> impl Iterator<Item = (&LevelRecord, bool)> {
        let by_name = pack.name_only_id();
        self.0.iter().flat_map(move |(name, levels)| {
            let is_ours = name == pack.as_str() || pack.was_known_as(name);
            let ids = if is_ours || by_name.as_ref() == Some(name) { ids.all() } else { &[] };
            ids.iter().filter_map(|id| levels.get(id)).map(move |record| (record, is_ours))
        })
    }
}
