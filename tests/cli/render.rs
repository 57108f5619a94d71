//! `render`.

use std::fs;

use crate::support::Folder;

fn folder() -> Folder {
    Folder::with(&[("a.maze", "title: Tom & Jerry\n---\nS..\n.#.\n..H\n")])
}

#[test]
fn the_ending_chooses_the_kind_of_file() {
    let folder = folder();
    for (name, magic) in [("a.PNG", &b"\x89PNG"[..]), ("a.svg", b"<svg"), ("a.gif", b"GIF89a")] {
        let run =
            folder.run(&format!("render a.maze --out {name} --algorithms bfs,dfs --size 200"));
        assert_eq!((run.answer(), &*run.stderr), ("", ""));
        assert!(fs::read(folder.path(name)).unwrap().starts_with(magic), "{name}");
    }
}

#[test]
fn each_option_changes_the_picture() {
    let folder = folder();
    let svg = |flags: &str| {
        folder.run(&format!("render a.maze --out a.svg --force {flags}")).answer();
        fs::read_to_string(folder.path("a.svg")).unwrap()
    };
    let plain = svg("");
    assert!(plain.contains(">Tom &amp; Jerry<"));
    assert!(svg("--size 1920x1080").contains(r#"width="1920" height="1080""#));
    assert!(svg("--title Mine --no-labels").contains(">Mine<"));
    assert!(!svg("--no-labels").contains("<text"));
    for flags in [
        "--theme Light",
        "--numbers order",
        "--step 1",
        "--order druL",
        "--no-arrows",
        "--goal 0,2",
    ] {
        assert_ne!(svg(flags), plain, "{flags}");
    }
}

#[test]
fn a_maze_with_no_route_on_standard_input_is_drawn_too() {
    let folder = folder();
    folder.pipe("render - --out a.svg", "0 0 1 2").answer();
    assert!(fs::read_to_string(folder.path("a.svg")).unwrap().contains("2 visited · no route"));
}

#[test]
fn what_a_picture_leaves_out_is_a_warning() {
    let room = format!("{}\n", "0".repeat(40)).repeat(40);
    let run = folder()
        .pipe("render - --out a.svg --algorithms dfs-all --numbers order --size 400", &room);
    run.answer();
    assert!(run.stderr.contains("300,000 marks") && run.stderr.contains("too small for numbers"));
}

#[test]
fn wrong_usage_is_refused_and_the_old_file_stays() {
    let folder = folder();
    fs::write(folder.path("old.gif"), "kept").unwrap();
    fs::write(folder.path("maze.svg"), "S.H").unwrap();
    let refusals = [
        ("a.maze --out a.jpg", ".png, .svg, .gif or .pdf"),
        ("a.maze --out old.gif --size 100000x100000", "8,192"),
        ("a.maze --out old.gif --size 0", "from 128"),
        ("a.maze --out old.gif --size big", "WIDTHxHEIGHT"),
        ("a.maze --out old.gif --size 3000", "2,048"),
        ("a.maze --out old.gif --algorithms bfs,dfs,astar,greedy,dfs-all", "at most 4"),
        ("a.maze --out old.gif --algorithms bsf", "bfs"),
        ("missing.maze --out old.gif", "missing.maze"),
        ("maze.svg --out ./maze.svg", "a file being read"),
        ("a.maze --out missing/a.svg", "cannot be written"),
    ];
    for (args, words) in refusals {
        folder.run(&format!("render {args}")).assert_refused(words);
    }
    assert_eq!(fs::read(folder.path("old.gif")).unwrap(), b"kept");
}

#[test]
fn too_many_cells_to_record_are_refused() {
    let room = format!("{}\n", "0".repeat(2100)).repeat(2100);
    let run = folder().pipe("render - --out a.png --algorithms bfs,dfs,astar,greedy", &room);
    run.assert_refused("16,777,216 cells");
}

#[test]
fn the_dog_is_drawn_with_its_own_search_and_a_detour_with_its_walls() {
    let grid = "---\nR..H\n....\n";
    let files = [
        ("dog.maze", format!("rescuer: dog\n{grid}")),
        ("a.maze", format!("mode: detour\nwalls: 1\n{grid}")),
    ];
    let folder = Folder::with(&files.each_ref().map(|(name, text)| (*name, text.as_str())));
    let svg = |args: &str| {
        folder.run(&format!("render {args} --out a.svg --force")).answer();
        fs::read_to_string(folder.path("a.svg")).unwrap()
    };
    let dog = svg("dog.maze");
    assert!(dog.contains(">DFS<") && dog.contains("#Dog\""));
    assert!(svg("a.maze --walls 0,1").contains("route of 5 steps"));
    folder.run("render a.maze --out a.svg --walls 0,0").assert_refused("wall 1 is refused");
    folder
        .run("render dog.maze --out a.svg --walls 0,1")
        .assert_refused("only with `mode: detour`");
}
