//! Packs and skins on the command line.

use std::fs;

use crate::support::Folder;

const ESCORT: &str = "mode: escort\n---\n##P###\nR..^.H\n.####.\n......\n";
const PINK: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><script>alert(2)</script><rect width="9" height="9" fill="#ff00cc"/></svg>"##;

fn caves() -> Folder {
    Folder::with(&[
        ("caves/pack.toml", "title = 'Caves'\norder = ['b']"),
        ("caves/a.maze", ESCORT),
        ("caves/b.maze", "S..H"),
        ("caves/skin/hostage.svg", PINK),
        ("caves/.git/config", "private"),
    ])
}

fn has_colour(folder: &Folder, picture: &str, colour: [u8; 3]) -> bool {
    image::open(folder.path(picture)).unwrap().to_rgb8().pixels().any(|pixel| pixel.0 == colour)
}

#[test]
fn a_zip_is_checked_and_solved_as_its_folder_is() {
    let folder = caves();
    folder.run("convert caves caves/caves.zip").answer();
    let first = fs::read(folder.path("caves/caves.zip")).unwrap();
    folder.run("convert caves/ c.zip").answer();
    assert_eq!(fs::read(folder.path("c.zip")).unwrap(), first);
    assert!(!first.windows(4).any(|name| name == b".git"));

    let checked = folder.run("check caves");
    assert!(checked.answer().starts_with("caves/b.maze: sandbox, 3 steps\ncaves/a.maze: escort"));
    assert_eq!(folder.run("check c.zip").answer(), checked.stdout.replace("caves/", "c.zip/"));
    assert_eq!(folder.run("check caves/pack.toml").answer(), checked.stdout);
    assert_eq!(folder.run("solve c.zip/b.maze --print steps").answer(), "3\n");
    folder.run("solve c.zip").assert_refused("name one of its levels, such as c.zip/a.maze");
    folder.run("solve c.zip/z.maze").assert_refused("no such file");
}

#[test]
fn what_would_not_open_is_not_zipped() {
    let folder = caves();
    folder.run("convert caves/a.maze a.zip").assert_refused("a folder of levels");
    folder.run("convert caves a.maze").assert_refused("a folder of levels");
    fs::write(folder.path("caves/skin/wall-1.svg"), "<svg").unwrap();
    folder.run("check caves").assert_refused("wall-1.svg");
    folder.run("convert caves c.zip").assert_refused("wall-1.svg");
    assert!(!folder.path("c.zip").exists());
}

#[test]
fn a_picture_wears_the_skin_and_passes_on_none_of_its_markup() {
    let folder = caves();
    fs::write(folder.path("caves/skin/skin.toml"), "[palette]\nwall = '#123456'").unwrap();
    folder.run("convert caves c.zip").answer();
    for (args, is_worn) in
        [("caves/a.maze", true), ("c.zip/a.maze", true), ("caves/a.maze --no-skin", false)]
    {
        folder.run(&format!("render {args} --out a.png --size 400 --force")).answer();
        let found = [[255, 0, 204], [0x12, 0x34, 0x56]].map(|it| has_colour(&folder, "a.png", it));
        assert_eq!(found, [is_worn; 2], "{args}");
    }
    folder.run("render caves/a.maze --out a.svg").answer();
    let svg = fs::read_to_string(folder.path("a.svg")).unwrap();
    assert!(svg.contains("data:image/png") && !svg.contains("alert"));

    fs::write(folder.path("caves/skin/wall-1.svg"), PINK).unwrap();
    fs::remove_file(folder.path("caves/skin/hostage.svg")).unwrap();
    folder.run("render caves/a.maze --out a.png --size 400 --force").answer();
    assert!(has_colour(&folder, "a.png", [255, 0, 204]));

    fs::write(folder.path("caves/skin/dog.svg"), "<svg").unwrap();
    let broken = folder.run("render caves/a.maze --out a.png --size 400 --force");
    assert!(broken.answer().is_empty() && broken.stderr.contains("the skin is not used"));
    assert!(!has_colour(&folder, "a.png", [255, 0, 204]));
}

#[test]
fn skin_writes_a_sound_skin_around_what_is_there() {
    let folder = caves();
    assert!(folder.run("skin caves").answer().ends_with("caves/skin, and kept the 1 there.\n"));
    assert_eq!(fs::read_to_string(folder.path("caves/skin/hostage.svg")).unwrap(), PINK);
    folder.run("skin caves/skin --world 3").answer();
    assert!(
        ["win.wav", "dog.svg", "music.toml"]
            .iter()
            .all(|it| folder.path("caves/skin").join(it).exists())
    );
    assert!(!folder.run("check caves").stderr.contains("skin"));
    folder.run("skin caves/skin --world 0").assert_refused("a number from 1 to");

    fs::write(folder.path("caves/skin/hostag.png"), "").unwrap();
    assert!(
        folder.run("check caves").stderr.contains("hostag.png: a skin has no file of this name")
    );
}

#[test]
fn what_is_left_out_of_a_zip_is_named_and_so_is_a_level_that_cannot_be_won() {
    let folder = caves();
    fs::write(folder.path("caves/passwords.txt"), "bank: swordfish\n").unwrap();
    fs::write(folder.path("caves/lost.maze"), "mode: escort\n---\nR.^.H\nP####\n").unwrap();
    let run = folder.run("convert caves caves/c.zip");
    assert_eq!(run.answer(), "");
    let warnings: Vec<_> = run.stderr.lines().collect();
    assert_eq!(
        warnings,
        [
            "warning: left out, as no part of the pack: caves/passwords.txt",
            "warning: caves/lost.maze: the level is unwinnable"
        ]
    );
    folder.run("solve caves/c.zip/passwords.txt").assert_refused("no such file");
}

#[test]
fn check_finds_a_deck_however_its_scenes_are_spelt() {
    for deck in
        ["[[ scene ]]\nmaze = 'SH'", "[['scene']]\nmaze = 'SH'", "scene = [{ maze = 'SH' }]"]
    {
        let folder = Folder::with(&[("d.toml", deck), ("tool.toml", "[scenery]\n# [[scene]]")]);
        assert_eq!(
            folder.run("check .").answer(),
            "./d.toml: a deck of 1 scene\n1 file checked, 0 with errors\n"
        );
    }
}

#[test]
fn a_table_that_is_no_level_is_left_out_and_does_not_stop_the_pack() {
    let folder = caves();
    let class = "Name,Email,ID\nAnn Lee,ann@x.org,1\nBob Ray,bob@x.org,2\n";
    fs::write(folder.path("caves/class.csv"), class).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("class.csv", folder.path("caves/tax.pdf")).unwrap();
    let run = folder.run("convert caves c.zip");
    assert!(
        run.answer().is_empty()
            && run.stderr.contains("left out, as no part of the pack: caves/class.csv"),
        "{run:?}"
    );
    folder.run("solve c.zip/class.csv").assert_refused("no such file");

    fs::write(folder.path("caves/c.maze"), "S?H").unwrap();
    folder.run("convert caves d.zip").assert_refused("c.maze:1:2");
}

#[test]
fn a_packs_deck_has_its_notes_only_when_they_are_asked_for() {
    let folder = caves();
    fs::write(folder.path("caves/d.toml"), "[[scene]]\nfile = 'b.maze'\nnotes = 'Smile.'").unwrap();
    for (flag, has_notes) in [("", false), ("--notes", true)] {
        let run = folder.run(&format!("convert caves c.zip --force {flag}"));
        assert_eq!(run.stderr.contains("--notes keeps them"), !has_notes);
        folder.run("convert c.zip/d.toml d.toml --force").answer();
        let deck = fs::read_to_string(folder.path("d.toml")).unwrap();
        assert_eq!((deck.contains("Smile."), deck.contains("b.maze")), (has_notes, true));
    }
}
