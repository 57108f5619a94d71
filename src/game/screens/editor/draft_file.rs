//! A draft's file, which a worker writes so that a slow disk holds up no frame.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU32, Ordering},
};

use crate::files;
use crate::game::kit::{clock::unix_time, jobs::BackgroundJob};

/// Makes the file's bytes, which takes a while for a large maze.
type MakeBytes = Box<dyn FnOnce() -> io::Result<Vec<u8>> + Send>;

enum FileOperation {
    Write(MakeBytes),
    Remove,
}

/// The part of a [`DraftFile`] that the main thread shares with the worker.
struct DraftWriter {
    path: PathBuf,
    /// The operation that is waiting. A newer one replaces it.
    pending: Mutex<Option<FileOperation>>,
    /// The lock that keeps other windows away. Its mutex lets one thread use the disk at a time.
    file_lock: Mutex<Option<files::FileLock>>,
    failure: Mutex<Option<io::Error>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl DraftWriter {
    fn run_pending(&self) {
        let mut lock = locked(&self.file_lock);
        let operation = locked(&self.pending).take();
        match operation {
            Some(FileOperation::Write(contents)) => {
                *lock = lock.take().or_else(|| files::FileLock::try_take(&self.path));
                let written = contents().and_then(|bytes| files::write(&self.path, &bytes));
                *locked(&self.failure) = written.err();
            }
            Some(FileOperation::Remove) => {
                _ = files::remove(&self.path);
                *lock = None;
            }
            None => {}
        }
    }
}

pub(super) struct DraftFile {
    writer: Arc<DraftWriter>,
    job: Option<BackgroundJob<()>>,
    may_exist: bool,
}

impl DraftFile {
    /// Named by the time, so that the newest sorts last. Nothing is written yet.
    pub(super) fn new_in(folder: &Path) -> Self {
        // A browser's clock is coarse, so a counter keeps two names apart.
        static MADE: AtomicU32 = AtomicU32::new(0);
        let number = unix_time().as_micros() + u128::from(MADE.fetch_add(1, Ordering::Relaxed));
        Self::at(folder.join(format!("{number}.json")), None)
    }

    /// Takes over an existing file, unless another window has locked it.
    pub(super) fn adopt(path: PathBuf) -> Option<Self> {
        files::FileLock::try_take(&path).map(|lock| Self::at(path, Some(lock)))
    }

    fn at(path: PathBuf, lock: Option<files::FileLock>) -> Self {
        let (may_exist, file_lock) = (lock.is_some(), lock.into());
        let writer = DraftWriter { path, file_lock, pending: None.into(), failure: None.into() };
        Self { writer: Arc::new(writer), job: None, may_exist }
    }

    pub(super) fn path(&self) -> &Path {
        &self.writer.path
    }

    pub(super) fn write(
        &mut self,
        contents: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        self.may_exist = true;
        self.request(FileOperation::Write(Box::new(contents)));
    }

    pub(super) fn remove(&mut self) {
        if std::mem::take(&mut self.may_exist) {
            self.request(FileOperation::Remove);
        }
    }

    fn request(&mut self, operation: FileOperation) {
        *locked(&self.writer.pending) = Some(operation);
        let writer = self.writer.clone();
        self.job = Some(BackgroundJob::spawn(move || writer.run_pending()));
    }

    /// Waits until the last write or removal is done.
    pub(super) fn flush(&self) {
        self.writer.run_pending();
    }

    pub(super) fn take_failure(&self) -> Option<io::Error> {
        locked(&self.writer.failure).take()
    }
}

/// The last write or removal is done however the editor ends, even by a logout.
impl Drop for DraftFile {
    fn drop(&mut self) {
        self.flush();
        *locked(&self.writer.file_lock) = None;
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, sync::mpsc, thread};

    use bevy::tasks::{AsyncComputeTaskPool, TaskPool};

    use super::*;

    #[test]
    fn a_slow_write_holds_nobody_up_and_the_last_request_wins() {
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
