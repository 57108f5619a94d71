//! Text that is not UTF-8 is an error, and is never written again with its letters lost.

use std::fs;

use crate::support::Folder;

const TILED: &[u8] = br#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="t.tsx"/></map>"#;

#[test]
fn windows_1252_is_refused_with_its_place_in_every_kind_of_file() {
    let folder = Folder::with(&[
        ("pack/a.maze", "SH"),
        ("skinned/a.maze", "SH"),
        ("skinned/skin/.keep", ""),
    ]);
    fs::write(folder.path("m.tmx"), TILED).unwrap();
    for (file, bytes, command, place) in [
        ("a.maze", &b"title: Caf\xe9\n---\nS.H\n"[..], "convert a.maze out.maze", "a.maze:1:11"),
        ("a.txt", b"Caf\xe9\n0 0 2\n", "convert a.txt out.maze", "a.txt:1:4"),
        ("b.txt", b"S\xdbH\n.\xb0.\n", "solve b.txt", "b.txt:1:2"),
        ("t.tsx", b"<tileset name='\xe9'/>", "solve m.tmx", "t.tsx:1:16"),
        ("d.toml", b"[[scene]]\ntitle = 'Caf\xe9'", "convert d.toml out.toml", "d.toml:2:13"),
        ("pack/pack.toml", b"title = 'Caf\xe9'", "convert pack out.zip", "pack.toml:1:13"),
        ("skinned/skin/skin.toml", b"place = 'Caf\xe9'", "check skinned", "skin.toml"),
        ("class.csv", b"Ren\xe9e\n", "generate --students class.csv --out out", "class.csv"),
    ] {
        fs::write(folder.path(file), bytes).unwrap();
        let run = folder.run(command);
        run.assert_refused("not UTF-8");
        run.assert_refused(place);
        assert!(!run.stderr.contains("--legend"), "{run:?}");
    }
    assert!(["out.maze", "out.toml", "out.zip", "out"].iter().all(|it| !folder.path(it).exists()));
}

#[test]
fn a_folder_does_not_pass_over_a_level_in_the_wrong_encoding() {
    let folder = Folder::with(&[("a.maze", "SH")]);
    fs::write(folder.path("b.txt"), b"Caf\xe9\n0 0 2\n").unwrap();
    folder.run("check .").assert_refused("b.txt:1:4");
}

#[test]
fn utf_16_keeps_its_letters() {
    let folder = Folder::with(&[]);
    let text = "\u{feff}title: Café\n---\nS.H\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(folder.path("a.maze"), text.collect::<Vec<_>>()).unwrap();
    folder.run("convert a.maze b.maze").answer();
    assert_eq!(fs::read_to_string(folder.path("b.maze")).unwrap(), "title: Café\n---\nS.H\n");
}
