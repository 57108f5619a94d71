//! What goes into a pack's ZIP or link, and what stays behind.

use super::*;

fn names_in(bundled: &PackBundle) -> Vec<String> {
    bundled.archive.files().map(|(path, _)| crate::files::with_slashes(path)).collect()
}

#[test]
fn a_pack_holds_its_parts_and_what_they_name_and_nothing_else() {
    let (map, picture) = (
        map_naming("../tiles/t.tsx"),
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>",
    );
    let tileset = TILESET.replace("<tile ", "<image source='sheet.png'/><tile ");
    let parts = [
        ("LICENSE-MIT", "Yours."),
        ("README.md", "![A cover](art/cover%201.jpg)"),
        ("a.maze", LEVEL),
        ("art/cover 1.jpg", ""),
        ("art/slide.svg", picture),
        ("d.toml", "[[scene]]\ntext = '![A](art/slide.svg)'\n[[scene]]\nfile = 'grid.dat'"),
        ("grid.dat", LEVEL),
        ("pack.toml", ""),
        ("skin/hostage.svg", picture),
        ("skin/licence.txt", "Mine."),
        ("tiles/sheet.png", ""),
        ("tiles/t.tsx", &tileset),
        ("w/m.tmx", &map),
    ];
    let others = [
        ("art/unused.svg", picture),
        ("homework/key.csv", "name,file,steps\nAnn,ann.maze,12\n"),
        ("homework/key.html", "<p>12"),
        ("licence.pdf", "%PDF"),
        ("license-keys.txt", "Editor: ABCD"),
        ("other/README.md", "Another project."),
        ("passwords.txt", "bank: swordfish"),
        ("settings.toml", "token = 'x'"),
        ("skin/hostage.psd", ""),
        ("tax.pdf", "%PDF"),
    ];
    in_every_storage(&[&parts[..], &others].concat(), |pack| {
        let bundled = bundled(&pack).unwrap();
        assert_eq!(names_in(&bundled), parts.map(|it| it.0));
        let mut left_out = bundled.left_out;
        left_out.sort();
        assert_eq!(left_out, others.map(|it| pack.path().join(it.0)));
    });
}

#[test]
fn a_flat_folder_is_sealed_without_the_packs_in_it() {
    let (_home, packs) = on_disk(&[("a.maze", LEVEL), ("private/b.maze", LEVEL)]);
    let bundled =
        bundle(&PackFolder::open(packs).without_subfolders(), SpeakerNotes::Removed).unwrap();
    assert_eq!((names_in(&bundled), bundled.left_out), (vec!["a.maze".into()], vec![]));
}

#[test]
fn a_file_is_not_packed_for_being_spelt_like_a_level() {
    let files = [("Key.txt", LEVEL), ("key.txt", "The answers are in the drawer.")];
    assert_eq!(names_in(&bundled(&opened(zip_of(&files)).unwrap()).unwrap()), ["Key.txt"]);
}
