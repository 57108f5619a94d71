//! Every change to the player's data, with a write that fails or stops at each point in turn.
//! Afterwards the old data or the new is whole.

use std::{collections::BTreeSet, path::Path};

use super::*;
use crate::files::memory::WriteFault;
use crate::library::{PackOffer, pack::tests::zip_of, pack_edit};

fn packs() -> Vec<Pack> {
    Pack::find_under(&Location::Disk(folders().user_packs()), &folders())
}

fn zipped_pack(level: &str) -> Vec<u8> {
    zip_of(&[("pack.toml", "id = 'z'\ntitle = 'Zipped'"), ("z.maze", level)])
}

/// A player with some of everything. The first pack is `caves`, whose order is not that of its names.
fn furnish() {
    Memory::with_files(&[
        ("data/packs/caves/pack.toml", "title = 'Caves'\norder = ['c', 'b', 'a']"),
        ("data/packs/caves/a.maze", "mode: escort\n---\nPR..H\n"),
        ("data/packs/caves/b.maze", "title: Second\nmode: escort\n---\nPR...H\n"),
        ("data/packs/caves/c.maze", "mode: escort\n---\nPR....H\n"),
        ("data/packs/gone/pack.toml", "title = 'Gone'"),
        ("data/packs/gone/g.maze", "S.H\n"),
        ("data/drafts/1.json", r#"{"version":1,"file":null,"seen":null,"level":"SH"}"#),
        ("data/attempts.json", r#"{"version":1,"attempts":[["hash","rrd"]]}"#),
    ]);
    files::write("data/packs/z.zip".as_ref(), &zipped_pack("S.H\n")).unwrap();
    Bin(&folders()).delete("data/packs/gone".as_ref(), "Gone").unwrap();
    let (caves, mut save) = (&packs()[0], open_save());
    caves.entries.iter().for_each(|level| save.record_win(&level.key(&caves.id).unwrap(), 9));
    save.change_settings(|settings| settings.volume = 1);
}

/// All that a window which opens now would find, as a set of facts.
fn owned() -> BTreeSet<String> {
    let save = open_save();
    let mut facts = BTreeSet::from([
        format!("volume {}", save.settings().volume),
        format!("endless {}", save.endless_record()),
        format!("moves {}", Attempts::open(&folders().data).moves("hash")),
    ]);
    for pack in packs() {
        let level = |entry: &LevelEntry| {
            let text = String::from_utf8(entry.location.read(999).unwrap());
            let won = pack.win_status(entry, save.progress());
            format!("{}: {} {text:?} {won:?}", pack.title, entry.name())
        };
        for (place, entry) in pack.entries.iter().enumerate() {
            facts.extend(pack.entries[place..].iter().map(|later| level(entry) + &level(later)));
        }
    }
    let drafts = StoredDraft::files(&folders());
    facts.extend(drafts.iter().filter_map(|file| Some(StoredDraft::read(file.path())?.level)));
    // A slot of the bin counts by its files, wherever in the bin it is.
    for (_, slot) in Bin(&folders()).slots() {
        let inner = |(path, bytes): (std::path::PathBuf, _)| {
            Some(format!("{} {bytes:?}", path.strip_prefix(&slot).ok()?.display()))
        };
        facts.insert(Memory::snapshot().into_iter().filter_map(inner).collect());
    }
    facts
}

/// Runs `change`, which says whether it succeeded, under every fault that it can meet.
fn survives_every_fault(change: impl Fn() -> bool) {
    let (start, old) = (Memory::snapshot(), owned());
    Memory::start(start.clone(), None);
    assert!(change(), "it fails with no fault");
    let (changes, new) = (Memory::changes(), owned());
    assert!(!old.is_superset(&new), "it changes nothing");

    let failures = (0..changes).flat_map(|at| [WriteFault::FailAt(at), WriteFault::StopAt(at)]);
    let used = Memory::bytes_in(&start);
    let quotas = (used..used + 600).step_by(15).map(WriteFault::Quota);
    for fault in failures.chain(quotas) {
        Memory::start(start.clone(), Some(fault));
        let succeeded = change();
        Memory::start(Memory::snapshot(), None);
        let now = owned();
        assert!(
            now.is_superset(&new) || !succeeded && now.is_superset(&old),
            "{fault:?} loses {:?}",
            old.difference(&now)
        );
    }
}

fn caves_survive(change: impl Fn(&Pack) -> Result<std::path::PathBuf, PackError>) {
    furnish();
    survives_every_fault(|| change(&packs()[0]).is_ok());
}

#[test]
fn progress_and_settings() {
    furnish();
    survives_every_fault(|| {
        let mut save = open_save();
        save.record_endless(4);
        save.take_problems().is_empty()
    });
}

#[test]
fn a_damaged_save_is_never_written_over() {
    for fault in (0..3).flat_map(|at| [WriteFault::FailAt(at), WriteFault::StopAt(at)]) {
        Memory::start([("data/save.json".into(), b"{\"vers".into())].into(), Some(fault));
        open_save().record_endless(4);
        assert!(Memory::snapshot().values().any(|it| it == b"{\"vers"), "{fault:?}");
    }
}

#[test]
fn attempts() {
    furnish();
    survives_every_fault(|| {
        let mut attempts = Attempts::open(&folders().data);
        attempts.set_moves("hash", "rrdd".into());
        attempts.write().is_ok()
    });
}

#[test]
fn renaming_a_level_keeps_its_place_and_its_stars() {
    for level in 0..3 {
        caves_survive(|caves| {
            pack_edit::rename_level(
                caves,
                &caves.entries[level],
                "New",
                &folders(),
                &mut open_save(),
            )
        });
    }
}

#[test]
fn editing_a_pack() {
    let level = Location::Memory("new.maze".into(), b"SH\n".as_slice().into());
    caves_survive(|caves| pack_edit::add_level(caves, &level));
    caves_survive(|caves| pack_edit::duplicate_level(caves, &caves.entries[1]));
    caves_survive(|caves| pack_edit::move_level(caves, &caves.entries[1], -1));
    caves_survive(|caves| pack_edit::copy_pack(caves, &folders()));
    caves_survive(|caves| {
        pack_edit::set_details(caves.folder.path(), &["A", "B", "C"].map(Into::into))
    });
}

#[test]
fn deleting_and_restoring() {
    for path in ["data/packs/caves/b.maze", "data/packs/caves", "data/packs/z.zip"] {
        furnish();
        survives_every_fault(|| Bin(&folders()).delete(Path::new(path), "It").is_ok());
    }
    caves_survive(|_| Bin(&folders()).newest().unwrap().restore());
}

#[test]
fn a_full_storage_can_still_delete_a_pack() {
    furnish();
    let full = WriteFault::Quota(Memory::bytes_in(&Memory::snapshot()) + 40);
    Memory::start(Memory::snapshot(), Some(full));
    Bin(&folders()).delete("data/packs/caves".as_ref(), "Caves").unwrap();
    assert_eq!((packs().len(), &*Bin(&folders()).newest().unwrap().name), (1, "Caves"));
}

#[test]
fn updating_a_pack() {
    let zip = Location::Memory("new.zip".into(), zipped_pack("S..H\n").into());
    let offer = || PackOffer::new(&Pack::find_under(&zip, &folders())[0], &packs()).unwrap();
    caves_survive(|_| offer().replace_older(&folders()));
    caves_survive(|_| offer().keep(&folders()));
}

#[test]
fn importing_a_backup() {
    let attempts = || Attempts::open(&folders().data);
    furnish();
    let (text, exported) = (backup::export(&mut open_save(), &attempts(), &folders()), owned());
    let file = Location::Memory("backup.json".into(), text.unwrap().into_bytes().into());
    let import = || {
        let (mut save, mut attempts) = (open_save(), attempts());
        let report = backup::import(&file, &mut save, &mut attempts, &folders(), &[]).unwrap();
        attempts.write().is_ok() && report.failures.is_empty() && save.take_problems().is_empty()
    };
    // Importing again mends an import that stopped halfway.
    for at in 0..20 {
        Memory::start([].into(), Some(WriteFault::StopAt(at)));
        import();
        Memory::start(Memory::snapshot(), None);
        assert!(import(), "stopped at {at}");
        assert_eq!(exported.difference(&owned()).next(), None, "stopped at {at}");
    }
    Memory::with_files(&[
        ("data/packs/mine/a.maze", "S....H\n"),
        ("data/save.json", r#"{"version":1,"endless":2,"settings":{"volume":9}}"#),
        ("data/attempts.json", r#"{"version":1,"attempts":[["hash","l"]]}"#),
    ]);
    survives_every_fault(import);
}
