//! A draft's file, which a worker writes so that a slow disk holds up no frame.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
};

use crate::{
    files,
    game::kit::{clock::unix_time, jobs::Job},
};

/// Makes the file's bytes, which takes a while for a large maze.
type Contents = Box<dyn FnOnce() -> io::Result<Vec<u8>> + Send>;

enum Wish {
    Write(Contents),
    Remove,
}

struct Shared {
    path: PathBuf,
    /// Only the newest counts.
    wish: Mutex<Option<Wish>>,
    /// Held by whoever is at the disk. It has the hold that keeps other windows from the file.
    turn: Mutex<Option<files::FileLock>>,
    failure: Mutex<Option<io::Error>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn grant(&self) {
        let mut hold = locked(&self.turn);
        let wish = locked(&self.wish).take();
        match wish {
            Some(Wish::Write(contents)) => {
                *hold = hold.take().or_else(|| files::FileLock::try_take(&self.path));
                let written = contents().and_then(|bytes| files::write(&self.path, &bytes));
                *locked(&self.failure) = written.err();
            }
            Some(Wish::Remove) => {
                _ = files::remove(&self.path);
                *hold = None;
            }
            None => {}
        }
    }
}

pub(super) struct DraftFile {
    shared: Arc<Shared>,
    job: Option<Job<()>>,
    may_exist: bool,
}

impl DraftFile {
    /// Named by the time, so that the newest sorts last. Nothing is written yet.
    pub(super) fn new_in(folder: &Path) -> Self {
        // A browser's clock is coarse.
        static MADE: AtomicU32 = AtomicU32::new(0);
        let number = unix_time().as_micros() + u128::from(MADE.fetch_add(1, Ordering::Relaxed));
        Self::at(folder.join(format!("{number}.json")), None)
    }

    /// One that exists, unless another window holds it.
    pub(super) fn adopt(path: PathBuf) -> Option<Self> {
        files::FileLock::try_take(&path).map(|hold| Self::at(path, Some(hold)))
    }

    fn at(path: PathBuf, hold: Option<files::FileLock>) -> Self {
        let may_exist = hold.is_some();
        let shared = Shared { path, wish: None.into(), turn: hold.into(), failure: None.into() };
        Self { shared: Arc::new(shared), job: None, may_exist }
    }

    pub(super) fn path(&self) -> &Path {
        &self.shared.path
    }

    pub(super) fn write(
        &mut self,
        contents: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        self.may_exist = true;
        self.wish(Wish::Write(Box::new(contents)));
    }

    pub(super) fn remove(&mut self) {
        if std::mem::take(&mut self.may_exist) {
            self.wish(Wish::Remove);
        }
    }

    fn wish(&mut self, wish: Wish) {
        *locked(&self.shared.wish) = Some(wish);
        let shared = self.shared.clone();
        self.job = Some(Job::spawn(move || shared.grant()));
    }

    /// Waits until the file is as last wished.
    pub(super) fn flush(&self) {
        self.shared.grant();
    }

    pub(super) fn take_failure(&self) -> Option<io::Error> {
        locked(&self.shared.failure).take()
    }
}

/// However the editor ends, even by a logout that asks nothing, its last wish is carried out.
impl Drop for DraftFile {
    fn drop(&mut self) {
        self.flush();
        *locked(&self.shared.turn) = None;
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, sync::mpsc, thread};

    use bevy::tasks::{AsyncComputeTaskPool, TaskPool};

    use super::*;

    #[test]
    fn a_slow_write_holds_nobody_up_and_the_last_wish_wins() {
        AsyncComputeTaskPool::get_or_init(TaskPool::default);
        let folder = tempfile::tempdir().unwrap();
        let mut file = DraftFile::new_in(folder.path());
        let ((tell, writer), (finish, may_finish)) = (mpsc::channel(), mpsc::channel());
        file.write(move || {
            tell.send(thread::current().id()).unwrap();
            may_finish.recv().map_err(io::Error::other)
        });
        assert_ne!(writer.recv().unwrap(), thread::current().id());
        file.remove();
        file.write(|| Ok(b"new".into()));
        finish.send(b"old".into()).unwrap();
        let path = file.path().to_owned();
        drop(file);
        assert_eq!(fs::read(path).unwrap(), b"new");
    }
}
