//! Guesses what symbols stand for, from their looks and how often they occur.

use super::entry::Entry;
use crate::format::{legend::Role, letter::Letter, lines::EMOJI_STYLE};

/// The likeliest first.
const STARTS: &str = "SsAaPpRr@MmIi";
const GOALS: &str = "GgEeHhBbFfTtDdXx$*!?932";
const FLOORS: &str = "-_,0OoFfCcEePp.·░□⬜";
/// Walls even beside another symbol for wall. Anything else there is more likely a drawn route.
const BARRIERS: &str = "XxWw|█▓■⬛";

/// A role for each entry; none for one that keeps a meaning which no role has.
pub(super) fn guesses(entries: &[Entry]) -> Vec<Option<Role>> {
    let settled = |entry: &Entry| entry.letter.filter(|_| entry.is_settled)?.role();
    let mut guesses = Guesses { entries, roles: entries.iter().map(settled).collect() };
    guesses.marks();
    guesses.ground();
    guesses.roles
}

fn look<'a>(entry: &Entry<'a>) -> &'a str {
    entry.symbol.trim_end_matches(EMOJI_STYLE)
}

struct Guesses<'e, 'a> {
    entries: &'e [Entry<'a>],
    roles: Vec<Option<Role>>,
}

impl Guesses<'_, '_> {
    /// The entries that still need a role.
    fn open(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.entries.len())
            .filter(|&at| !self.entries[at].is_settled && self.roles[at].is_none())
    }

    fn singles(&self) -> impl DoubleEndedIterator<Item = usize> {
        // A `-1` or a `255` is ground however rare.
        let is_mark = |entry: &Entry| entry.count == 1 && look(entry).chars().count() == 1;
        self.open().filter(move |&at| is_mark(&self.entries[at]))
    }

    fn single_among(&self, likely: &str) -> Option<usize> {
        let rank = |at: usize| Some((likely.find(self.entries[at].symbol)?, at));
        self.singles().filter_map(rank).min().map(|(_, at)| at)
    }

    fn has(&self, role: Role) -> bool {
        let is_start = |it: &Entry| it.is_settled && matches!(it.letter, Some(Letter::Start(_)));
        self.roles.contains(&Some(role)) || role == Role::Start && self.entries.iter().any(is_start)
    }

    /// Gives a role to an entry, unless another has it.
    fn offer(&mut self, role: Role, at: Option<usize>) {
        if let Some(at) = at.filter(|_| !self.has(role)) {
            self.roles[at] = Some(role);
        }
    }

    fn marks(&mut self) {
        let cells: usize = self.entries.iter().map(|entry| entry.count).sum();
        self.offer(Role::Start, self.single_among(STARTS));
        self.offer(Role::Hostage, self.single_among(GOALS));
        let usual = self.open().filter(|&at| {
            let Entry { letter, count, symbol, .. } = self.entries[at];
            // Pacman's dots are everywhere.
            letter == Some(Letter::Hostage) && (4 * count <= cells || symbol == ".")
        });
        let rarest = usual.min_by_key(|&at| self.entries[at].count);
        self.offer(Role::Hostage, rarest);
        let last = self.singles().next_back();
        self.offer(Role::Hostage, last);
        let first = self.singles().next();
        self.offer(Role::Start, first);
    }

    fn ground(&mut self) {
        let mut open: Vec<_> = self.open().collect();
        open.sort_by_key(|&at| self.entries[at].count);
        let has_wall = self.has(Role::Wall);
        let is_ruled = self.entries.iter().any(|entry| entry.symbol == "|");
        for &at in &open {
            let symbol = look(&self.entries[at]);
            let is_floor = if has_wall {
                !BARRIERS.contains(symbol)
            } else {
                FLOORS.contains(symbol) && !(is_ruled && symbol == "-")
            };
            self.roles[at] = Some(if is_floor { Role::Floor } else { Role::Wall });
        }
        if has_wall || open.len() > 1 {
            self.offer(Role::Floor, open.last().copied());
        }
        if open.len() > 1 {
            self.offer(Role::Wall, open.first().copied());
        }
    }
}
