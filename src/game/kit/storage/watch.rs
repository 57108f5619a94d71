//! Notices changes to files and folders by looking at them several times a second. Unlike the
//! system's notifications, this sees every way of saving, on any file system, and folders that do
//! not exist yet.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

/// Two looks this far apart show a save well within a second.
const PAUSE: Duration = Duration::from_millis(100);
/// The folders in which packs are looked for, and the files in the deepest.
const FOLDER_DEPTH: u32 = 5;

/// Watches until it is dropped.
#[derive(Clone, Default)]
pub(crate) struct Watch(pub(super) Arc<AtomicBool>);

impl Watch {
    /// Make it before reading the files, so that no change falls between the two.
    pub(crate) fn new(paths: Vec<PathBuf>) -> Self {
        let watch = Self::default();
        if !paths.is_empty() && cfg!(not(target_family = "wasm")) {
            let paths = paths.clone();
            let (changed, reported) = (Arc::downgrade(&watch.0), stamp(&paths));
            let thread = thread::Builder::new().name("watch".into());
            if let Err(error) = thread.spawn(move || keep_looking(&paths, reported, &changed)) {
                bevy::log::warn!("cannot watch for changes: {error}");
            }
        }
        #[cfg(target_family = "wasm")]
        WATCHES.with_borrow_mut(|all| all.push((paths, Arc::downgrade(&watch.0))));
        watch
    }

    /// Whether anything has changed since this last said so.
    pub(crate) fn changed(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

#[cfg(target_family = "wasm")]
thread_local! {
    static WATCHES: std::cell::RefCell<Vec<(Vec<PathBuf>, Weak<AtomicBool>)>> = std::cell::RefCell::default();
}

/// A browser's storage cannot be looked at from a thread, so each change to it is announced here.
#[cfg(target_family = "wasm")]
pub(crate) fn announce(changed: &Path) {
    WATCHES.with_borrow_mut(|all| {
        all.retain(|(paths, flag)| {
            let is_theirs = paths.iter().any(|path| changed.starts_with(path));
            flag.upgrade().map(|flag| flag.fetch_or(is_theirs, Ordering::Relaxed)).is_some()
        });
    });
    crate::game::kit::clock::wake();
}

fn keep_looking(paths: &[PathBuf], mut reported: u64, changed: &Weak<AtomicBool>) {
    let (mut last, mut restless, mut pause) = (reported, 0, PAUSE);
    loop {
        thread::sleep(pause);
        let Some(changed) = changed.upgrade() else { return };
        let start = Instant::now();
        let now = stamp(paths);
        // A large folder is looked at less often, to stay near a fortieth of a core.
        pause = (start.elapsed() * 40).clamp(PAUSE, PAUSE * 4);
        // A file is reported once it holds still, so that it is not read half written, or when it
        // has kept changing for a while.
        restless = if now == reported { 0 } else { restless + 1 };
        if now != reported && (now == last || restless > 4) {
            (reported, restless) = (now, 0);
            changed.store(true, Ordering::Relaxed);
            crate::game::kit::clock::wake();
        }
        last = now;
    }
}

fn stamp(paths: &[PathBuf]) -> u64 {
    paths.iter().fold(0, |sum, path| sum.wrapping_add(stamp_of(path, FOLDER_DEPTH)))
}

fn stamp_of(path: &Path, depth: u32) -> u64 {
    let Ok(metadata) = fs::metadata(path) else { return 0 };
    let mut hasher = DefaultHasher::new();
    (path, metadata.len(), metadata.modified().ok(), metadata.created().ok()).hash(&mut hasher);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    let entries = (metadata.is_dir() && depth > 0).then(|| fs::read_dir(path).ok()).flatten();
    let visible = entries
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.fold(hasher.finish(), |sum, entry| sum.wrapping_add(stamp_of(&entry.path(), depth - 1)))
}
