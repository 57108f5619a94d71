//! Finds the level to play next among a row of packs, such as the campaign's worlds.

use super::{LevelEntry, Pack};
use crate::library::{Attempts, Location, Progress};

impl Pack {
    pub(crate) fn first_unwon(&self, from: usize, progress: &Progress) -> Option<usize> {
        (from..self.entries.len())
            .find(|&it| self.win_status(&self.entries[it], progress).score().is_none())
    }

    /// The files of the levels that can be won, and have not been.
    pub(crate) fn unwon_levels<'a>(
        packs: &'a [Self],
        progress: &'a Progress,
    ) -> impl Iterator<Item = &'a Location> {
        packs.iter().flat_map(move |pack| {
            let is_unwon = move |entry: &&LevelEntry| {
                pack.win_status(entry, progress).score().is_none() && entry.key(&pack.id).is_some()
            };
            pack.entries.iter().filter(is_unwon).map(|entry| &entry.location)
        })
    }

    /// The world and the level whose file has this name.
    pub(crate) fn find_level(worlds: &[Self], file_name: Option<&str>) -> Option<(usize, usize)> {
        let is_it = |entry: &LevelEntry| Some(&*entry.location.file_name()) == file_name;
        worlds
            .iter()
            .zip(0..)
            .find_map(|(pack, world)| Some((world, pack.entries.iter().position(is_it)?)))
    }

    /// The world and the level to go on with: the last that was opened if it was left unfinished,
    /// else the first from there that is not won, else the first of all that is not.
    pub(crate) fn next_to_play(
        worlds: &[Self],
        attempts: &Attempts,
        progress: &Progress,
    ) -> (usize, usize) {
        let last = Self::find_level(worlds, attempts.last_level().as_deref());
        let is_unfinished = |&(world, level): &(usize, usize)| {
            let key = worlds[world].entries[level].key(&worlds[world].id);
            key.is_some_and(|key| !attempts.moves(key.level_hash).is_empty())
        };
        let unwon_from = |(first, level): (usize, usize)| {
            let from = |world| if world == first { level } else { 0 };
            (first..worlds.len())
                .find_map(|world| Some((world, worlds[world].first_unwon(from(world), progress)?)))
        };
        let onward = last.filter(is_unfinished).or_else(|| unwon_from(last?));
        onward.or_else(|| unwon_from((0, 0))).or(last).unwrap_or_default()
    }

    /// The files of a level and of all that follow it in these packs.
    pub(crate) fn files_from(
        packs: &[Self],
        (pack, level): (usize, usize),
    ) -> impl Iterator<Item = Location> {
        packs
            .iter()
            .skip(pack)
            .flat_map(|pack| &pack.entries)
            .skip(level)
            .map(|entry| entry.location.clone())
    }
}
