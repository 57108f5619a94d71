//! ZIPs, however they were made or damaged.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::files;
use crate::format::share::{self, SharedContent};

#[test]
fn a_zip_opens_the_same_however_it_was_made() {
    let made_by = [
        &["a.maze", "w/b.maze"][..],
        &["caves/a.maze", "caves/w/b.maze", "caves/.DS_Store", "__MACOSX/caves/._a.maze"],
        &["caves\\a.maze", "caves\\w\\b.maze"],
        &["./a.maze", "./w/b.maze"],
    ];
    for names in made_by {
        let pack =
            opened(zip_of(&names.iter().map(|&name| (name, LEVEL)).collect::<Vec<_>>())).unwrap();
        assert_eq!(levels(&pack), ["a.maze", "b.maze"], "{names:?}");
        assert!(pack.join("w/b.maze").read_maze(&ReadOptions::default()).is_ok());
    }
}

#[test]
fn any_files_come_back_from_a_zip_and_from_a_link() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..50 {
        let mut archive = PackArchive::with_name("p".into());
        for file in 0..rng.random_range(1..6) {
            let folder = ["", "w/", "w/é ü/"].choose(&mut rng).unwrap();
            let most = *[127, 255].choose(&mut rng).unwrap();
            let bytes = (0..rng.random_range(0..200)).map(|_| rng.random_range(0..=most));
            archive.add(format!("{folder}{file}.bin").into(), bytes.collect()).unwrap();
        }
        assert_eq!(PackArchive::from_zip(&archive.to_zip().unwrap()).unwrap(), archive);
        let shared = SharedContent::Pack(archive.into());
        assert_eq!(share::decode(&share::encode(&shared).unwrap()), Ok(shared));
    }
}

#[test]
fn a_zip_that_is_cut_or_scrambled_is_refused_or_read_and_never_a_panic() {
    let (zip, mut rng) =
        (zip_of(&[("a.maze", LEVEL), ("b.maze", LEVEL)]), ChaCha8Rng::seed_from_u64(2));
    for length in 0..zip.len() - 2 {
        assert!(opened(zip[..length].into()).unwrap_err().contains("no whole ZIP"), "{length}");
    }
    // Its directory now claims bzip2.
    let mut unusual = zip.clone();
    unusual[zip.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap() + 10] = 12;
    assert!(opened(unusual).unwrap_err().contains("unusual compression"));
    for _ in 0..500 {
        let mut scrambled = zip.clone();
        scrambled[rng.random_range(0..zip.len())] = rng.random();
        if let Ok(archive) = PackArchive::from_zip(&scrambled) {
            assert!(archive.files().all(|(_, bytes)| bytes == LEVEL.as_bytes()));
        }
    }
}

#[test]
fn a_zip_whose_names_lead_outside_it_is_refused() {
    for name in [
        "../a.maze",
        "w/../../a.maze",
        "..\\a.maze",
        "/tmp/a.maze",
        "\\a.maze",
        "C:/a.maze",
        "c:a.maze",
    ] {
        let refusal = opened(zip_of(&[("b.maze", LEVEL), (name, LEVEL)])).unwrap_err();
        assert!(refusal.contains("leads outside the pack"), "{name}: {refusal}");
        let text = format!("pack\n{{{}:{{\"text\":\"SH\"}}}}", serde_json::Value::from(name));
        assert_eq!(share::from_plain_text(&text), None, "{name}");
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("a.maze", "../secret.maze", SimpleFileOptions::DEFAULT).unwrap();
    assert!(opened(zip.finish().unwrap().into_inner()).unwrap_err().contains("symbolic link"));
}

#[test]
fn a_zip_past_a_limit_is_refused() {
    let names: Vec<_> = (0..2_001).map(|number| format!("{number}.maze")).collect();
    let many: Vec<_> = names.iter().map(|name| (&**name, "")).collect();
    assert!(opened(zip_of(&many)).unwrap_err().contains("at most 2,000 files"));
    assert!(opened(zip_of(&many[1..])).is_ok());

    let deep = "a/".repeat(30_000) + "a.maze";
    assert!(opened(zip_of(&[(&deep, LEVEL)])).unwrap_err().contains("at most 16 deep"));

    let mut bomb = zip_of(&[("a.maze", vec![0; files::MAX_PACK_BYTES as usize + 1])]);
    assert!(opened(bomb.clone()).unwrap_err().contains("at most 64 MiB"));
    // Its directory now claims ten bytes.
    let entry = bomb.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    bomb[entry + 24..][..4].copy_from_slice(&10_u32.to_le_bytes());
    assert!(opened(bomb).is_err());

    let gif = |side: u16| {
        [
            &b"GIF89a"[..],
            &side.to_le_bytes(),
            &side.to_le_bytes(),
            b"\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\0;",
        ]
        .concat()
    };
    assert!(opened(zip_of(&[("a.gif", gif(4_097))])).unwrap_err().contains("4,096 pixels a side"));
    let pictures = |count| {
        zip_of(&names[..count].iter().map(|name| (&**name, gif(4_096))).collect::<Vec<_>>())
    };
    assert!(opened(pictures(4)).is_ok() && opened(pictures(5)).unwrap_err().contains("in all"));
}

#[test]
fn a_macs_zip_has_its_names_in_utf_8_without_saying_so() {
    let mut zip = zip_of(&[("e\u{301}.maze", LEVEL)]);
    for (signature, flags) in [(b"PK\x03\x04", 7), (b"PK\x01\x02", 9)] {
        let entry = zip.windows(4).position(|it| it == signature).unwrap();
        zip[entry + flags] &= !0x08;
    }
    assert_eq!(levels(&opened(zip).unwrap()), ["e\u{301}.maze"]);
}
