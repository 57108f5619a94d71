//! A pack as the game lists it. Any folder or ZIP that holds mazes is one, and so is each world of
//! the campaign.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::files::{self, canonical};
use crate::format::{Diagnostic, LevelIds, ReadOptions, ReadPurpose, level_hash};
use crate::library::{
    GameFolders, KnownPar, Location, Progress, ProgressKey, WinStatus, level_name,
    location::BuiltInCache,
    pack::{CAMPAIGN, EXTRAS, Manifest, PackFolder, PackId, PackTexts},
};
use crate::maze::{GameMode, Level};
use crate::words::capitalized;

pub(super) fn is_campaign_world(pack: &PackId, folder: &Location) -> bool {
    pack.as_str() == CAMPAIGN && folder.file_name() != EXTRAS
}

pub(super) fn level_ids(files: &[Location]) -> Vec<LevelIds> {
    LevelIds::for_pack(
        &files.iter().map(|file| (file.path(), file.stated_id())).collect::<Vec<_>>(),
    )
}

/// A level's file, read when it is first needed.
#[derive(Clone)]
pub(crate) struct LevelEntry {
    pub location: Location,
    /// What the solver has found, once it has been asked.
    pub proven: Option<KnownPar>,
    ids: LevelIds,
    level: OnceLock<Result<Level, Diagnostic>>,
    /// The level's hash, with the par and the mode that it states. These stay when the level is freed,
    /// and its copies share them.
    summary: Arc<OnceLock<Option<(String, KnownPar, GameMode)>>>,
}

impl LevelEntry {
    pub(crate) fn level(&self) -> Result<&Level, &Diagnostic> {
        let options = ReadOptions { purpose: ReadPurpose::Window, ..ReadOptions::default() };
        self.level.get_or_init(|| self.location.read_maze(&options).map(|it| it.level)).as_ref()
    }

    pub(crate) fn name(&self) -> String {
        self.level()
            .map_or_else(|_| self.location.title(), |it| level_name(it, Some(&self.location)))
    }

    /// Frees the level, which may be large.
    pub(crate) fn unload(&mut self) {
        self.level.take();
    }

    /// None for a file that is broken, or has no par to play for.
    pub(crate) fn key<'a>(&'a self, pack: &'a PackId) -> Option<ProgressKey<'a>> {
        let read = || {
            let level = self.level().ok().filter(|level| level.header.mode.has_par())?;
            Some((level_hash(level), KnownPar::from_verdict(level, None), level.header.mode))
        };
        let &(ref edition, stated, mode) = self.summary.get_or_init(read).as_ref()?;
        Some(ProgressKey {
            pack,
            ids: &self.ids,
            level_hash: edition,
            par: self.proven.unwrap_or(stated),
            mode,
        })
    }
}

#[derive(Clone)]
pub(crate) struct Pack {
    pub folder: Location,
    pub id: PackId,
    /// As its author wrote it. It is shown through `texts`, as its levels' names are.
    pub title: String,
    pub texts: PackTexts,
    /// If it names no author, it has the author of the pack around it.
    pub manifest: Manifest,
    pub has_manifest: bool,
    /// Why its ZIP or its manifest cannot be read.
    pub problem: Option<Diagnostic>,
    pub entries: Vec<LevelEntry>,
    /// The names of the files in its folder that are no levels, and have no other use.
    pub passed_over: Vec<String>,
}

impl Pack {
    /// Every folder at or below `root` that holds mazes, or has a manifest, in
    /// their order. Only among the user's own are ZIPs looked into.
    pub(crate) fn find_under(root: &Location, folders: &GameFolders) -> Vec<Self> {
        static LISTED: BuiltInCache<Vec<Pack>> = BuiltInCache::new();
        let mut packs = LISTED.get_or_read(root, || Self::list(root, folders));
        // A web page may have downloaded another language since.
        for pack in &mut packs {
            pack.texts = PackTexts::for_folder(&pack.folder);
        }
        packs
    }

    fn list(root: &Location, folders: &GameFolders) -> Vec<Self> {
        let (mut found, mut pending) = (Vec::new(), vec![(root.clone(), PackFolder::DEPTH, None)]);
        while let Some((location, depth, author)) = pending.pop() {
            let mut folder = location
                .enter_zip()
                .map_or_else(|why| PackFolder::unreadable(location, why), PackFolder::open);
            folder.manifest.author = folder.manifest.author.or(author);
            let is_a_zip = folder.location.in_zip().is_some_and(|(_, inner)| inner == "");
            let is_own =
                folder.location.parent().is_some_and(|it| it.path() == folders.user_packs());
            let depth = if is_own { PackFolder::DEPTH } else { depth };
            let depth = if is_a_zip { files::MAX_PACK_DEPTH + 1 } else { depth };
            let keeps_zips = folder
                .location
                .on_disk()
                .is_some_and(|it| canonical(it) == canonical(&folders.user_packs()));
            let is_pack = |child: &Location| {
                child.is_folder() || keeps_zips && files::is_zip_path(child.path())
            };
            let (below, files): (Vec<_>, Vec<_>) =
                std::mem::take(&mut folder.children).into_iter().partition(is_pack);
            let (files, others): (Vec<_>, _) = files.into_iter().partition(Location::is_level);
            folder.children = others;
            let is_begun = folder.has_manifest || folder.first_error().is_some();
            let inner = below.into_iter().rev().filter(|_| depth > 0);
            pending.extend(inner.map(|it| (it, depth - 1, folder.manifest.author.clone())));
            if is_begun || !files.is_empty() {
                found.push((folders.pack_id(&folder.location), folder, files));
            }
        }
        // The campaign's worlds share one pack id, so their levels' ids must differ across them all.
        let worlds = found.chunk_by(|a, b| a.0 == b.0 && a.1.location.in_zip().is_none());
        let files =
            worlds.map(|worlds| worlds.iter().flat_map(|it| it.2.clone()).collect::<Vec<_>>());
        let mut ids = files.flat_map(|files| level_ids(&files)).collect::<Vec<_>>().into_iter();
        let entry = |(location, ids)| LevelEntry {
            location,
            ids,
            proven: None,
            level: OnceLock::new(),
            summary: Arc::default(),
        };
        let pack = |(id, folder, files): (_, PackFolder, Vec<_>)| Self {
            id,
            title: folder.title(),
            texts: PackTexts::default(),
            problem: folder.first_error().cloned(),
            passed_over: (folder.children.iter())
                .filter(|it| it.is_unused_file())
                .map(Location::file_name)
                .collect(),
            manifest: folder.manifest,
            has_manifest: folder.has_manifest,
            folder: folder.location,
            entries: files.into_iter().zip(&mut ids).map(entry).collect(),
        };
        found.into_iter().map(pack).collect()
    }

    /// Whether [`Self::find_under`] looks into the folder of a file that has this path under `packs/`.
    pub(crate) fn would_list(file: &Path) -> bool {
        // One of the user's packs, and the folders in it.
        file.parent()
            .is_none_or(|it| it.iter().count() <= 1 + PackFolder::DEPTH && !files::is_hidden(it))
    }

    /// The folder that goes when it is sent or copied. The folders of `packs/` itself are other packs.
    pub(crate) fn root_folder(&self) -> PackFolder {
        let whole = PackFolder::open(self.folder.whole_pack());
        if self.id.is_packs_root() { whole.without_subfolders() } else { whole }
    }

    /// Whether both lie in ZIPs that hold the same files.
    pub(crate) fn is_in_the_same_zip_as(&self, other: &Self) -> bool {
        let zips = self.folder.in_zip().zip(other.folder.in_zip());
        zips.is_some_and(|((own, _), (other, _))| own.archive.files().eq(other.archive.files()))
    }

    pub(crate) fn is_campaign(&self) -> bool {
        is_campaign_world(&self.id, &self.folder)
    }

    pub(crate) fn win_status(&self, entry: &LevelEntry, progress: &Progress) -> WinStatus {
        let key = progress.has_any_win(&self.id, &entry.ids).then(|| entry.key(&self.id)).flatten();
        key.map_or(WinStatus::Unwon, |key| progress.win_status(&key))
    }

    /// A few words on a sound level: its par and the best result, or else what it is.
    pub(crate) fn caption(&self, entry: &LevelEntry, level: &Level, progress: &Progress) -> String {
        let mode = capitalized(&level.header.mode.label());
        let Some(key) = entry.key(&self.id) else {
            return t!("pack-level-size", what = mode, size = level.maze.size());
        };
        let par = key.par.turns().map_or(mode, |par| t!("pack-par", par = par.to_string()));
        match self.win_status(entry, progress) {
            _ if key.par == KnownPar::Unwinnable => t!("pack-unwinnable"),
            WinStatus::Unwon => par,
            WinStatus::Changed => t!("pack-level-changed", what = par),
            WinStatus::Won(best) => {
                t!("pack-level-best", what = par, best = key.shown_score(best).to_string())
            }
        }
    }

    /// The stars won on its levels as they now are.
    pub(crate) fn stars(&self, progress: &Progress) -> usize {
        let won = self.entries.iter().filter_map(|entry| self.win_status(entry, progress).score());
        won.map(|best| usize::from(best.stars)).sum()
    }

    /// How many of its levels are won.
    pub(crate) fn levels_won(&self, progress: &Progress) -> usize {
        self.entries
            .iter()
            .filter(|entry| self.win_status(entry, progress).score().is_some())
            .count()
    }

    pub(crate) fn max_stars(&self) -> usize {
        3 * self.entries.len()
    }
}
