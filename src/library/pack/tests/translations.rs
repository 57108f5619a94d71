//! Packs in other languages.

use super::*;
use crate::files::MANIFEST;
use crate::words::Translation;

const SPANISH: &str =
    "[[text]]\nfrom = 'Caves'\nto = 'Cuevas'\n[[text]]\nfrom = 'Hall'\nto = 'Sala'\n";

fn speak(tag: &str) {
    Translation::new(tag.parse().unwrap()).make_current();
}

#[test]
fn a_pack_is_shown_in_the_nearest_language_and_is_sent_with_its_translations() {
    let files = [
        ("d.es.toml", "[[text]]\nfrom = 'Talk'\nto = 'Charla'"),
        ("d.old.toml", "[[scene]]"),
        ("d.toml", "title = 'Talk'\n[[scene]]"),
        ("pack.es.toml", SPANISH),
        ("pack.toml", "title = 'Caves'"),
        ("w/a.maze", "title: Hall\n---\nS.H"),
    ];
    in_every_storage(&files, |pack| {
        let texts = PackTexts::for_level(&pack.join("w/a.maze"));
        for (tag, shown) in [("es-MX", ["Sala", "Charla"]), ("en", ["Hall", "Talk"])] {
            speak(tag);
            let deck = pack.join("d.toml").read_deck().unwrap();
            assert_eq!([texts.get("Hall"), deck.title], shown);
            assert_eq!(deck.depends_on, [pack.path().join("d.es.toml")]);
        }
        assert_eq!(levels(&pack), ["d.old.toml", "d.toml", "a.maze"]);
        let bundled = bundled(&pack).unwrap();
        assert!(bundled.archive.files().map(|it| it.0).eq(files.map(|it| Path::new(it.0))));
        assert!(bundled.warnings.is_empty() && !bundled.lacks_notes);
    });
}

#[test]
fn a_scan_reports_stale_texts_and_mistakes_at_their_lines() {
    let files = [
        ("a.maze", "title: Hall\n---\nS.H"),
        ("pack.es.toml", SPANISH),
        ("pack.ru.toml", "[[text]]\nfrom = 'Hall'\nto = 3"),
    ];
    in_every_storage(&files, |pack| {
        let faults = FolderScan::new(&pack).unwrap().faults;
        let faults: Vec<_> =
            faults.iter().map(|it| (it.severity, it.position.unwrap().line)).collect();
        assert_eq!(faults, [(Severity::Error, 3), (Severity::Warning, 2)]);
    });
}

#[test]
fn every_text_of_the_built_in_packs_has_a_short_translation_and_none_is_stale() {
    let root = Location::Disk(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/mazes"));
    let FolderScan { folders, files, faults, .. } = FolderScan::new(&root).unwrap();
    assert!(faults.is_empty(), "{faults:#?}");
    // A Han letter takes two columns.
    let width = |text: &str| text.chars().count() + text.matches(|it| it >= '\u{2e80}').count();
    for folder in folders.iter().filter(|it| it.children.iter().any(Location::is_level)) {
        let originals = texts::originals_under(&folder.location, &folders, &files);
        let set = folder.location.join(MANIFEST).read_translations();
        for tag in ["zh-CN", "es", "ru"] {
            let file = set.files.iter().find(|it| it.language.to_string() == tag).expect(tag);
            for text in &originals {
                assert!(file.find(text).is_some_and(|it| width(it) <= 80), "{tag}: {text}");
            }
        }
    }
}
