//! Notices changes to files and folders by looking at them several times a second. Unlike the
//! system's notifications, this sees every way of saving, on any file system, and folders that do
//! not exist yet.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{
    Arc, OnceLock, Weak,
    atomic::{AtomicBool, Ordering},
};
use std::thread;
use std::time::{Duration, Instant};

/// Two looks this far apart show a save well within a second.
const PAUSE: Duration = Duration::from_millis(100);
/// The folders in which packs are looked for, and the files in the deepest.
const FOLDER_DEPTH: u32 = 5;

static WAKER: OnceLock<fn()> = OnceLock::new();

/// Watches until it is dropped. Clones share their news, so only one of them hears of a change.
#[derive(Clone, Default)]
pub(crate) struct FileWatcher(Arc<AtomicBool>);

impl FileWatcher {
    /// Has `waker` called after each change, from any thread, so that a sleeping window looks.
    pub(crate) fn wake_with(waker: fn()) {
        _ = WAKER.set(waker);
    }

    /// Make it before reading the files, so that no change falls between the two.
    pub(crate) fn new(paths: Vec<PathBuf>) -> Self {
        let watch = Self::default();
        if !paths.is_empty() && cfg!(not(target_family = "wasm")) {
            let paths = paths.clone();
            let (changed, reported) = (Arc::downgrade(&watch.0), stamp(&paths));
            let thread = thread::Builder::new().name("watch".into());
            if let Err(error) = thread.spawn(move || poll(&paths, reported, &changed)) {
                _ = writeln!(io::stderr(), "{}", t!("files-cannot-watch", why = error));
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

    /// Whether [`Self::changed`] has news to give.
    pub(crate) fn has_news(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn mark_changed(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// A browser's storage cannot be polled from a thread, so each change to it is announced here.
    #[cfg(target_family = "wasm")]
    pub(crate) fn announce(changed: &Path) {
        WATCHES.with_borrow_mut(|all| {
            all.retain(|(paths, flag)| {
                let is_theirs = paths.iter().any(|path| changed.starts_with(path));
                flag.upgrade().map(|flag| flag.fetch_or(is_theirs, Ordering::Relaxed)).is_some()
            });
        });
        WAKER.get().inspect(|wake| wake());
    }
}

#[cfg(target_family = "wasm")]
thread_local! {
    static WATCHES: std::cell::RefCell<Vec<(Vec<PathBuf>, Weak<AtomicBool>)>> = std::cell::RefCell::default();
}

fn poll(paths: &[PathBuf], mut reported: u64, changed: &Weak<AtomicBool>) {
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
            WAKER.get().inspect(|wake| wake());
        }
        last = now;
    }
}

/// A hash of the sizes and times of all that is watched. Any save changes it.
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
        .filter(|entry| !super::is_hidden(entry.file_name().as_ref()));
    visible.fold(hasher.finish(), |sum, entry| sum.wrapping_add(stamp_of(&entry.path(), depth - 1)))
}
