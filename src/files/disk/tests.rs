//! Saving, on this system and on ones whose calls fail.

use super::{replace::*, *};

const SHARING_VIOLATION: i32 = 32;

/// A system whose calls give these errors. Each rename takes the next, until there are none.
#[derive(Default)]
struct Faulty {
    full_sync: Option<i32>,
    plain_sync: Option<i32>,
    renames: Vec<i32>,
    pauses: usize,
}

fn failing(code: Option<i32>) -> io::Result<()> {
    code.map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(code)))
}

impl SystemCalls for Faulty {
    const HELD: &[i32] = &[SHARING_VIOLATION];

    fn sync_fully(&mut self, _: &File) -> io::Result<()> {
        failing(self.full_sync)
    }

    fn sync_plainly(&mut self, _: &File) -> io::Result<()> {
        failing(self.plain_sync)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        failing(self.renames.pop()).and_then(|()| fs::rename(from, to))
    }

    fn pause(&mut self, _: u64) {
        self.pauses += 1;
    }
}

/// The error of a save over an old file, which is then either replaced or whole, and alone.
fn error_on(system: &mut Faulty) -> Option<i32> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.maze");
    fs::write(&path, "old").unwrap();
    let saved = replace_on(system, &path, b"new");
    assert_eq!(fs::read_to_string(&path).unwrap(), if saved.is_ok() { "new" } else { "old" });
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    saved.err().map(|error| error.raw_os_error().unwrap())
}

#[cfg(unix)]
#[test]
fn a_share_that_cannot_sync_is_saved_to_unless_the_write_failed() {
    use rustix::io::Errno;
    let code = |errno: Errno| Some(errno.raw_os_error());
    let synced = |full_sync, plain_sync| {
        error_on(&mut Faulty { full_sync, plain_sync, ..Faulty::default() })
    };
    for unsupported in [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS].map(code) {
        assert_eq!(synced(unsupported, None), None);
        assert_eq!(synced(unsupported, unsupported), None);
        for real in [Errno::IO, Errno::NOSPC, Errno::DQUOT].map(code) {
            assert_eq!(synced(real, None), real);
            assert_eq!(synced(unsupported, real), real);
        }
    }
}

#[test]
fn a_file_that_a_scanner_holds_is_waited_for_but_not_for_ever() {
    let held = |tries| Faulty { renames: vec![SHARING_VIOLATION; tries], ..Faulty::default() };
    let mut briefly = held(3);
    assert_eq!((error_on(&mut briefly), briefly.pauses), (None, 3));
    assert_eq!(error_on(&mut held(1_000)), Some(SHARING_VIOLATION));

    let mut broken = Faulty { renames: vec![2], ..Faulty::default() };
    assert_eq!((error_on(&mut broken), broken.pauses), (Some(2), 0));
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.maze"), folder.path().join("link.maze"));
    symlink("real.maze", &link).unwrap();
    replace(&link, b"old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    replace(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), b"new");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(replace(&link, b"newer").is_err());
    assert_eq!(fs::read(&real).unwrap(), b"new");
}
