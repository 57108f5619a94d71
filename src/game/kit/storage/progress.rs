//! Wins, and what each is worth on a level as it now is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::PackId;
use crate::{format::LevelIds, maze::Level, rules::Verdict};

/// What is known of a level's par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Par {
    /// The file's word, which an edit may have outdated.
    Stated(Option<u32>),
    Proven(u32),
    Unwinnable,
}

impl Par {
    pub(crate) fn of(level: &Level, verdict: Option<&Verdict>) -> Self {
        match verdict {
            Some(Verdict::Winnable(moves)) => Self::Proven(moves.len() as u32),
            Some(Verdict::Unwinnable) => Self::Unwinnable,
            Some(Verdict::Unknown) | None => Self::Stated(level.header.par),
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
pub(crate) struct Score {
    pub turns: u32,
    pub stars: u8,
}

impl Score {
    /// Three stars for par, two within half as much again, and one for any win.
    pub(crate) fn of(turns: u32, par: Option<u32>) -> Self {
        let stars = match par {
            Some(par) if turns <= par => 3,
            Some(par) if turns <= par.saturating_add(par.div_ceil(2)) => 2,
            _ => 1,
        };
        Self { turns, stars }
    }

    /// Whether it can have been won on a level with this par.
    fn fits(self, par: Par) -> bool {
        match par {
            Par::Stated(_) => true,
            Par::Proven(par) => self.turns >= par && self == Self::of(self.turns, Some(par)),
            Par::Unwinnable => false,
        }
    }
}

/// A level as it now is, and where its wins are kept.
pub(crate) struct LevelKey<'a> {
    pub pack: &'a PackId,
    pub ids: &'a LevelIds,
    pub edition: &'a str,
    pub par: Par,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Unwon,
    /// Won only as it once was.
    Changed,
    Won(Score),
}

impl Standing {
    pub(crate) fn score(self) -> Option<Score> {
        if let Self::Won(score) = self { Some(score) } else { None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Record {
    /// The best on any edition. It counts only where none is named.
    #[serde(flatten)]
    best: Score,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    editions: BTreeMap<String, Win>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Win {
    turns: u32,
    /// Once it is proven.
    par: Option<u32>,
}

/// By pack id, then by level id.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress(BTreeMap<String, BTreeMap<String, Record>>);

impl Progress {
    /// For a level that never changes, such as a daily race.
    pub(crate) fn best(&self, pack: &str, id: &str) -> Option<Score> {
        Some(self.0.get(pack)?.get(id)?.best)
    }

    /// Whether any edition has been won, which can be told without reading the level.
    pub(super) fn knows(&self, pack: &PackId, ids: &LevelIds) -> bool {
        self.records(pack, ids).next().is_some()
    }

    pub(crate) fn standing(&self, key: &LevelKey) -> Standing {
        let score = |record: &Record| match record.editions.get(key.edition) {
            Some(win) => {
                Some(Score::of(win.turns, key.par.proven().or(win.par).or(key.par.turns())))
            }
            None => {
                Some(record.best).filter(|best| record.editions.is_empty() && best.fits(key.par))
            }
        };
        match self.records(key.pack, key.ids).filter_map(score).min_by_key(|it| it.turns) {
            Some(best) => Standing::Won(best),
            None if self.best(key.pack.as_str(), key.ids.own()).is_some() => Standing::Changed,
            None => Standing::Unwon,
        }
    }

    pub(super) fn record(&mut self, pack: &str, id: &str, best: Score) {
        self.add(pack, id, &Record { best, editions: BTreeMap::new() });
    }

    /// Any better win that it has under another name comes along.
    pub(super) fn record_win(&mut self, key: &LevelKey, turns: u32) {
        let turns = self.standing(key).score().map_or(turns, |best| best.turns.min(turns));
        let editions = [(key.edition.into(), Win { turns, par: key.par.proven() })].into();
        let record = Record { best: Score::of(turns, key.par.turns()), editions };
        self.add(key.pack.as_str(), key.ids.own(), &record);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (pack, levels) in &other.0 {
            for (id, record) in levels {
                self.add(pack, id, record);
            }
        }
    }

    fn add(&mut self, pack: &str, id: &str, new: &Record) {
        let Record { best, editions } =
            self.0.entry(pack.into()).or_default().entry(id.into()).or_insert_with(|| new.clone());
        (best.turns, best.stars) = (best.turns.min(new.best.turns), best.stars.max(new.best.stars));
        for (edition, new) in &new.editions {
            let win = editions.entry(edition.clone()).or_insert(*new);
            *win = Win { turns: win.turns.min(new.turns), par: win.par.or(new.par) };
        }
    }

    /// Under each of the names that a level and its pack have had.
    fn records(&self, pack: &PackId, ids: &LevelIds) -> impl Iterator<Item = &Record> {
        let by_name = pack.by_name();
        self.0.iter().flat_map(move |(name, levels)| {
            let is_ours = name == pack.as_str() || pack.was(name);
            let was_shared = by_name.as_ref() == Some(name);
            let named = ids.all().iter().filter_map(|id| levels.get(id));
            named.filter(move |record| is_ours || was_shared && record.editions.is_empty())
        })
    }
}
