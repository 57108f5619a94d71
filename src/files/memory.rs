//! Storage for tests. It needs no folder, and its writes fail on request.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::key_value::KeyValueStore;

/// Every file, by its path.
pub(crate) type Snapshot = BTreeMap<PathBuf, Vec<u8>>;

/// What goes wrong. Changes, which are writes and removals, are counted from 0.
#[derive(Clone, Copy, Debug)]
pub(crate) enum WriteFault {
    /// This one change fails, and the program goes on.
    FailAt(usize),
    /// The power goes: neither this change nor any later one happens.
    StopAt(usize),
    /// The files may take only so many bytes, with their paths.
    Quota(usize),
}

#[derive(Default)]
struct MemoryState {
    files: Snapshot,
    fault: Option<WriteFault>,
    changes: usize,
}

thread_local! {
    /// Each test has a thread, and so a storage, of its own.
    static STATE: RefCell<Option<MemoryState>> = const { RefCell::new(None) };
}

pub(crate) struct Memory;

pub(super) fn is_in_use() -> bool {
    STATE.with_borrow(Option::is_some)
}

fn with_state<T>(visit: impl FnOnce(&mut MemoryState) -> T) -> T {
    STATE.with_borrow_mut(|state| visit(state.get_or_insert_default()))
}

impl Memory {
    /// From now on, this thread's device has just these files, and this fault.
    pub(crate) fn start(files: Snapshot, fault: Option<WriteFault>) {
        STATE.set(Some(MemoryState { files, fault, changes: 0 }));
    }

    /// Gives the thread its disk back.
    pub(crate) fn stop() {
        STATE.set(None);
    }

    pub(crate) fn with_files(files: &[(&str, &str)]) {
        let file = |&(path, text): &(&str, &str)| (path.into(), text.into());
        Self::start(files.iter().map(file).collect(), None);
    }

    pub(crate) fn snapshot() -> Snapshot {
        with_state(|state| state.files.clone())
    }

    /// How many changes have been tried since [`Self::start`].
    pub(crate) fn changes() -> usize {
        with_state(|state| state.changes)
    }

    /// As [`WriteFault::Quota`] counts them.
    pub(crate) fn bytes_in(files: &Snapshot) -> usize {
        files.iter().map(|(path, bytes)| path.as_os_str().len() + bytes.len()).sum()
    }

    fn change(edit: impl FnOnce(&mut Snapshot)) -> io::Result<()> {
        with_state(|state| {
            let (mut files, number) = (state.files.clone(), state.changes);
            state.changes += 1;
            edit(&mut files);
            match state.fault {
                Some(WriteFault::FailAt(at)) if number == at => Err(ErrorKind::Other),
                Some(WriteFault::StopAt(at)) if number >= at => Err(ErrorKind::Other),
                Some(WriteFault::Quota(room)) if Self::bytes_in(&files) > room => {
                    Err(ErrorKind::StorageFull)
                }
                _ => Ok(()),
            }?;
            state.files = files;
            Ok(())
        })
    }
}

impl KeyValueStore for Memory {
    fn keys(&self) -> Vec<PathBuf> {
        with_state(|state| state.files.keys().cloned().collect())
    }

    fn get(&self, key: &Path) -> io::Result<Vec<u8>> {
        with_state(|state| state.files.get(key).cloned().ok_or(ErrorKind::NotFound.into()))
    }

    fn set(&self, key: &Path, value: &[u8]) -> io::Result<()> {
        Self::change(|files| _ = files.insert(key.into(), value.into()))
    }

    fn delete(&self, key: &Path) -> io::Result<()> {
        Self::change(|files| _ = files.remove(key))
    }
}
