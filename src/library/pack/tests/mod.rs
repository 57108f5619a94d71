//! Packs as people make them, and as a stranger might.

mod bundles;
mod translations;
mod zips;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::files::{PackArchive, memory::Memory};
use crate::format::{Diagnostic, ReadOptions, Severity};
use crate::library::Location;

const LEVEL: &str = "S.H\n";
const TILESET: &str = r#"<tileset name="t"><tile id="0"><properties><property name="collides" value="true"/></properties></tile></tileset>"#;

pub(crate) fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn opened(zip: Vec<u8>) -> Result<Location, String> {
    Location::Memory("p.zip".into(), zip.into()).enter_zip().map_err(|why| why.to_string())
}

/// The files in `p/` of a fresh folder, which has a level, a tileset and a picture beside that.
fn on_disk(files: &[(&str, &str)]) -> (TempDir, Location) {
    let home = TempDir::new().unwrap();
    let outside =
        [("../secret.maze", LEVEL), ("../secret.tsx", TILESET), ("../secret.svg", "<svg/>")];
    for (name, text) in files.iter().chain(&outside) {
        let path = home.path().join("p").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let folder = Location::Disk(home.path().join("p"));
    (home, folder)
}

/// As a folder, as a ZIP beside it, and as a browser stores it.
fn in_every_storage(files: &[(&str, &str)], check: impl Fn(Location)) {
    let (home, folder) = on_disk(files);
    check(folder);
    fs::write(home.path().join("p.zip"), zip_of(files)).unwrap();
    check(Location::Disk(home.path().join("p.zip")).enter_zip().unwrap());
    let stored = |(name, text): &(&str, &str)| (Path::new("/p").join(name), text.as_bytes().into());
    Memory::start(files.iter().map(stored).collect(), None);
    check(Location::Disk("/p".into()));
    Memory::stop();
}

fn levels(pack: &Location) -> Vec<String> {
    FolderScan::new(pack).unwrap().files.iter().map(Location::file_name).collect()
}

fn bundled(pack: &Location) -> Result<PackBundle, Diagnostic> {
    bundle(&PackFolder::open(pack.clone()), SpeakerNotes::Removed)
}

fn map_naming(tileset: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="{tileset}"/><layer name="a" width="3" height="1"><data encoding="csv">0,0,1</data></layer><objectgroup><object name="start" x="1" y="1"/><object name="goal" x="9" y="1"/></objectgroup></map>"#
    )
}

#[test]
fn a_manifest_names_a_pack_and_orders_its_levels() {
    let manifest = "\u{feff}Title = 'Caves'\r\nauthor = \"Zoë\"\r\norder = ['C', './b.maze', 'gone']\r\nmood = 1";
    let files = [("pack.toml", manifest), ("a.maze", LEVEL), ("b.maze", LEVEL), ("c.maze", LEVEL)];
    in_every_storage(&files, |pack| {
        assert_eq!(levels(&pack), ["c.maze", "b.maze", "a.maze"]);
        let folder = PackFolder::open(pack);
        assert_eq!((&*folder.title(), folder.manifest.author.as_deref()), ("Caves", Some("Zoë")));
        let faults: Vec<_> = folder
            .all_problems()
            .iter()
            .map(|it| (it.severity, it.position.unwrap().line))
            .collect();
        assert_eq!(faults, [(Severity::Warning, 3), (Severity::Warning, 4)]);
    });
}

#[test]
fn editing_a_manifest_keeps_what_else_its_author_wrote() {
    let old = "# Mine\nTitle = 'Old' # so far\nauthor = 'A'\nmood = 1\norder = [\n    # easy\n    'a',\n]\n";
    let order = ["b".into(), "a".into()];
    let changes = [
        ("title", ManifestValue::Text("New \"one\"")),
        ("author", ManifestValue::Text("")),
        ("order", ManifestValue::Names(&order)),
    ];
    let new = Manifest::edited(old, &changes).unwrap();
    assert!(
        ["# Mine", "# so far", "# easy", "mood = 1"].iter().all(|kept| new.contains(kept)),
        "{new}"
    );
    let (read, _) = Manifest::read("", &new, |_| true);
    assert_eq!(
        read,
        Manifest {
            title: Some("New \"one\"".into()),
            order: order.to_vec(),
            ..Manifest::default()
        }
    );
    assert!(Manifest::edited("title = ", &changes).is_err());
}

#[test]
fn a_manifest_names_nothing_outside_its_pack() {
    for line in ["skin = '..'", "skin = 'w/../../x'", "skin = '/tmp'", "order = ['../secret.maze']"]
    {
        in_every_storage(&[("pack.toml", line), ("a.maze", LEVEL)], |pack| {
            let folder = PackFolder::open(pack.clone());
            assert!(folder.first_error().unwrap().message.contains("leads outside"), "{line}");
            assert!(folder.skin().unwrap().is_none() && bundled(&pack).is_err(), "{line}");
            assert_eq!(levels(&pack), ["a.maze"]);
        });
    }
}

#[test]
fn a_deck_or_a_map_in_a_pack_names_only_its_files() {
    let (elsewhere, _) = on_disk(&[]);
    let absolute = |name: &str| elsewhere.path().join(name).display().to_string();
    let scene = |line: &str| format!("[[scene]]\ntitle = 'A'\n{line}\n");
    let reads = |name: &str, text: &str| {
        let files = [("pack.toml", ""), ("own.maze", LEVEL), ("own.tsx", TILESET), (name, text)];
        let results = std::cell::RefCell::new(Vec::new());
        in_every_storage(&files, |pack| {
            let file = pack.join(name);
            let error = if file.is_deck() {
                file.read_deck().err()
            } else {
                file.read_maze(&ReadOptions::default()).err()
            };
            results.borrow_mut().push(error.map(|error| error.to_string()));
        });
        results.into_inner()
    };
    for (name, text) in [
        ("w/d.toml", scene("file = '../../secret.maze'")),
        ("w/d.toml", scene("file = '../../missing/../secret.maze'")),
        ("w/d.toml", scene(&format!("file = '{}'", absolute("secret.maze")))),
        ("w/d.toml", scene("text = '![A](../../secret.svg)'")),
        ("w/d.toml", scene(&format!("maze = '{}'", map_naming(&absolute("secret.tsx"))))),
        ("w/m.tmx", map_naming("../../secret.tsx")),
        ("w/m.tmx", map_naming(&absolute("secret.tsx"))),
    ] {
        for error in reads(name, &text) {
            assert!(
                error.as_ref().is_some_and(|it| it.contains("outside the pack")),
                "{text}: {error:?}"
            );
        }
    }
    assert_eq!(reads("w/d.toml", &scene("file = '../own.maze'")), [None, None, None]);
    assert_eq!(reads("w/m.tmx", &map_naming("../own.tsx")), [None, None, None]);
}

#[test]
fn a_folder_with_no_manifest_still_names_what_it_likes() {
    let (_home, folder) = on_disk(&[("m.tmx", &map_naming("../secret.tsx"))]);
    assert!(folder.join("m.tmx").read_maze(&ReadOptions::default()).is_ok());
    assert!(bundled(&folder).unwrap_err().to_string().contains("outside the pack"));
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_in_a_pack_is_never_followed() {
    let linked = |target: &str, name: &str| {
        let deck = "[[scene]]\ntitle = 'A'\nfile = 'b.maze'";
        let (home, pack) = on_disk(&[
            ("pack.toml", "skin = 'art/look'"),
            ("a.maze", LEVEL),
            ("d.toml", deck),
            ("art/.keep", ""),
        ]);
        let link = pack.path().join(name);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(home.path().join(target), link).unwrap();
        assert!(bundled(&pack).unwrap_err().message.contains("symbolic link"), "{name}");
        (home, pack)
    };
    let (_home, pack) = linked("secret.maze", "b.maze");
    assert_eq!(levels(&pack), ["a.maze", "d.toml"]);
    assert!(pack.join("d.toml").read_deck().unwrap_err().message.contains("outside the pack"));
    for (target, name) in [("", "art/look"), ("secret.svg", "art/look/hostage.svg")] {
        let (_home, pack) = linked(target, name);
        assert!(
            PackFolder::open(pack).skin().unwrap_err().message.contains("symbolic link"),
            "{name}"
        );
    }
}

#[test]
fn a_world_wears_its_packs_skin_and_is_zipped_without_what_is_around_it() {
    let files = [("pack.toml", ""), ("skin/skin.toml", "place = 'Moon'"), ("w/a.maze", LEVEL)];
    in_every_storage(&files, |pack| {
        let skin = PackFolder::open(pack.join("w")).skin().unwrap().unwrap();
        assert_eq!(skin.place_name(), Some("Moon"));
        let PackBundle { archive, warnings, .. } = bundled(&pack.join("w")).unwrap();
        assert!(archive.files().count() == 1 && warnings[0].message.contains("left behind"));
    });
    let (_home, loose) = on_disk(&files[1..]);
    assert!(PackFolder::open(loose.join(Path::new("w"))).skin().unwrap().is_none());
}

#[test]
fn a_manifest_further_up_has_no_say_in_a_pack() {
    let deck = "[[scene]]\ntitle = 'A'\nfile = '../own.maze'";
    let (_home, outer) = on_disk(&[
        ("pack.toml", ""),
        ("own.maze", LEVEL),
        ("skin/skin.toml", ""),
        ("in/pack.toml", ""),
        ("in/d.toml", deck),
    ]);
    let inner = outer.join("in");
    assert!(inner.join("d.toml").read_deck().unwrap_err().message.contains("outside the pack"));
    assert!(inner.whole_pack() == inner && PackFolder::open(inner).skin().unwrap().is_none());
}

#[test]
fn a_skins_pictures_are_no_levels_but_a_folder_of_levels_may_be_called_skin() {
    let (_home, pack) = on_disk(&[("a.maze", LEVEL), ("skin/skin.toml", "")]);
    let level = pack.join("a.maze").read_maze(&ReadOptions::default()).unwrap().level;
    let picture = pack.path().join("skin/hostage.png");
    fs::write(&picture, crate::format::write(&level, &picture).unwrap().bytes).unwrap();
    assert_eq!(levels(&pack), ["a.maze"]);
    fs::write(pack.path().join("skin/b.txt"), LEVEL).unwrap();
    assert!(levels(&pack).contains(&"b.txt".into()));
}

#[test]
fn a_folder_of_any_name_makes_a_zip_that_opens() {
    for name in [".hidden", "a:b", "..", "a\\b"] {
        let mut archive = PackArchive::with_name(name.into());
        archive.add("a.maze".into(), LEVEL.into()).unwrap();
        assert!(opened(archive.to_zip().unwrap()).unwrap().join("a.maze").is_level(), "{name}");
    }
}

#[test]
fn a_name_is_found_in_another_case_or_with_its_accents_stored_another_way() {
    let manifest = "order = ['Été']\nskin = 'Décor'";
    let (map, deck) = (map_naming("Tiles/forêt.tsx"), "[[scene]]\nfile = 'ÉTÉ.maze'");
    let files = [
        ("pack.toml", manifest),
        ("a.tmx", &map),
        ("d.toml", deck),
        ("e\u{301}te\u{301}.maze", LEVEL),
        ("tiles/fore\u{302}t.tsx", TILESET),
        ("de\u{301}cor/skin.toml", "place = 'Moon'"),
    ];
    in_every_storage(&files, |pack| {
        assert_eq!(levels(&pack), ["e\u{301}te\u{301}.maze", "a.tmx", "d.toml"]);
        let folder = PackFolder::open(pack.clone());
        assert_eq!(
            (folder.all_problems(), folder.skin().unwrap().unwrap().place_name()),
            (vec![], Some("Moon"))
        );
        let level = pack.join("a.tmx").read_maze(&ReadOptions::default()).unwrap().level;
        assert_eq!(crate::format::to_text(&level), "SH#\n");
        assert_eq!(bundled(&pack).unwrap().archive.files().count(), files.len());
    });
}

#[test]
fn a_full_stop_in_a_name_stays_in_its_title() {
    let (_home, pack) = on_disk(&[("Mr. Fox/Dr. No.maze", LEVEL), ("v1.2/a.maze", LEVEL)]);
    let titles = ["Mr. Fox", "Mr. Fox/Dr. No.maze", "v1.2"].map(|it| pack.join(it).title());
    assert_eq!(titles, ["Mr. Fox", "Dr. No", "V1.2"]);
    assert_eq!(opened(zip_of(&[("Mr. Fox/a.maze", LEVEL)])).unwrap().title(), "Mr. Fox");
}

#[test]
fn an_id_may_be_any_value() {
    let id = |text| {
        let (manifest, problems) = Manifest::read("", text, |_| true);
        (manifest.id.unwrap(), problems)
    };
    assert_eq!([id("id = 7 # mine"), id("id = '7'")], [("7".into(), vec![]), ("7".into(), vec![])]);
}

#[test]
fn a_mistake_in_a_skin_is_shown_with_its_line() {
    in_every_storage(&[("a.maze", LEVEL), ("skin/Skin.toml", "\u{feff}\r\nplace = 3")], |pack| {
        let error = PackFolder::open(pack).skin().unwrap_err().to_string();
        assert!(error.contains("Skin.toml:2:9: ") && error.contains("place = 3"), "{error}");
    });
}
