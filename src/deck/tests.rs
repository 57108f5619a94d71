//! Reading decks: what a good one means, and where a bad one is wrong.

use std::{fs, path::Path};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{ComparisonPanel, Deck, PausePoint, read_bytes, read_file};
use crate::format::Diagnostic;
use crate::maze::{
    Cell, Size,
    generate::{MazeKind, generate},
};
use crate::search::CellNumbers;
use crate::theme::Theme;

/// Lines 1 and 2 of a deck.
const SCENE: &str = "[[scene]]\nmaze = 'S.H'\n";

fn read(text: &str) -> Result<Deck, Diagnostic> {
    read_bytes(Path::new("my-talk.toml"), text.as_bytes())
}

fn caption(maze: &str, text: &str) -> String {
    let deck = format!(
        "[[scene]]\nmaze = \"{maze}\"\nalgorithms = ['bfs', 'dfs-all']\ncaption = '{text}'"
    );
    let scene = &read(&deck).unwrap().scenes[0];
    scene.caption_at(0, &scene.record_traces().iter().collect::<Vec<_>>(), false)
}

#[test]
fn every_key_reaches_the_scene() {
    let deck = read(
        r#"title = "Mazes"
        theme = "Projector"
        [[scene]]
        title = "One"
        generate = { kind = "prim", size = "7x9", seed = 3 }
        start = "1,3"
        goal = "5,1"
        algorithms = ["DFS", "astar"]
        order = "urdl"
        panels = ["plot", "code"]
        numbers = "distance"
        arrows = true
        heat = true
        speed = 12
        pauses = [{ at = "step 2" }, { at = "Ring 3" }, { at = "end" }, { at = "route" }]"#,
    )
    .unwrap();
    let scene = &deck.scenes[0];
    assert_eq!((&*deck.title, deck.theme, &*scene.title), ("Mazes", Some(Theme::Projector), "One"));
    let (maze, setup) = (&scene.level().unwrap().maze, &scene.setup);
    assert_eq!(maze.tiles, generate(MazeKind::Prim, Size::new(7, 9), 3).unwrap().tiles);
    assert_eq!((maze.rescuer, &*maze.hostages), (Cell::new(1, 3), &[Cell::new(5, 1)][..]));
    assert!(scene.algorithms.iter().map(|algorithm| algorithm.name).eq(["dfs", "astar"]));
    assert_eq!(
        (scene.rules.order.to_string(), &*setup.panels),
        ("urdl".into(), &[ComparisonPanel::Plot, ComparisonPanel::Code][..])
    );
    assert_eq!(
        (setup.numbers, setup.arrows, setup.heat, setup.speed),
        (CellNumbers::Distance, true, true, Some(12.0))
    );
    let moments = [PausePoint::Step(2), PausePoint::Ring(3), PausePoint::End, PausePoint::Route];
    assert!(scene.pauses.iter().map(|pause| pause.at).eq(moments));
}

#[test]
fn a_scene_keeps_the_maze_before_it_and_has_pauses_of_its_own() {
    let deck = read(&format!("{SCENE}[[scene]]\nalgorithms = ['bfs']")).unwrap();
    let moments = |scene: usize| deck.scenes[scene].pauses.iter().map(|pause| pause.at);
    assert_eq!((&*deck.title, &deck.scenes[0].subject), ("my-talk", &deck.scenes[1].subject));
    assert!(
        moments(0).eq([PausePoint::START]) && moments(1).eq([PausePoint::START, PausePoint::Route])
    );
}

#[test]
fn a_deck_from_notepad_reads_as_a_clean_one() {
    let clean = "[[scene]]\nmaze = '''\n  S.#\n  ..H\n'''\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&windows).unwrap().scenes, read(clean).unwrap().scenes);
    assert_eq!(read_bytes(Path::new("my-talk.toml"), &utf16), read(&windows));
}

#[test]
fn each_mistake_in_a_scene_is_reported_at_its_place() {
    let mistakes = [
        ("captoin = 'x'", "3:1", "unknown field `captoin`"),
        ("title = 3", "3:9", "expected a string"),
        ("title = 'open", "3:14", "expected `'`"),
        ("algorithms = ['bfs', 'bsf']", "3:22", "expected bfs, dfs,"),
        ("algorithms = ['bfs', 'BFS']", "3:22", "already"),
        ("algorithms = ['bfs', 'dfs', 'astar', 'greedy', 'dfs-all']", "3:48", "at most 4"),
        ("caption = 'a'\nwhen = 'route'", "4:8", "needs an `otherwise`"),
        ("caption = 'a'\nwhen = 'soon'", "4:8", "\"no route\""),
        ("text = 'a ![b](none.png)'", "3:16", "in this picture"),
        ("qr = 3", "3:6", "an address in quotes"),
        ("order = 'rrdl'", "3:9", "once each"),
        ("numbers = 'all'", "3:11", "none, order, distance, cost or times"),
        ("panels = ['queue']", "3:11", "expected frontier,"),
        ("panels = ['code']", "3:11", "needs `algorithms`"),
        ("speed = 0", "3:9", "steps a second"),
        ("speed = nan", "3:9", "steps a second"),
        ("file = 'a.maze'", "1:1", "only one of"),
        ("[[scene]]\ngoal = '0,3'", "4:8", "1 row and 3 columns"),
        ("pauses = ['end']", "3:11", "a table such as"),
        ("pauses = [{ at = 'later' }]", "3:18", "\"ring N\""),
        ("pauses = [{ at = 'end' }]", "3:18", "only at \"start\""),
        ("algorithms = ['bfs']\npauses = [{ at = 'end' }, { at = 'ring 1' }]", "4:34", "earlier"),
        ("caption = 'It took {bfs.steps}'", "3:20", "needs \"bfs\""),
        ("caption = 'a {bfs.step}'", "3:14", "visited, expanded, cost, steps,"),
        ("caption = 'a {steps}'", "3:14", "such as {bfs.visited}"),
        ("caption = 'a { b'", "3:14", "no partner"),
        ("pauses = [{ at = 'start', caption = '{verdict}' }]", "3:38", "needs `algorithms`"),
        ("[[scene]]\ngenerate = { kind = 'prim', size = '1x1' }", "4:12", "too small"),
        ("[[scene]]\ngenerate = { kind = 'prim', size = '9x16000' }", "4:12", "1,024 cells a side"),
    ];
    for (lines, place, words) in mistakes {
        let headline = read(&format!("{SCENE}{lines}")).unwrap_err().headline();
        let at = format!("my-talk.toml:{place}: ");
        assert!(headline.starts_with(&at) && headline.contains(words), "{lines}: {headline}");
    }
}

#[test]
fn a_deck_needs_a_scene_and_a_search_needs_a_maze() {
    assert!(read("title = 'Empty'").unwrap_err().message.contains("[[scene]]"));
    assert!(
        read("\n[[scene]]\nalgorithms = ['bfs']")
            .unwrap_err()
            .headline()
            .contains(":2:1: no scene before")
    );
}

#[test]
fn a_mistake_in_an_inline_maze_has_the_decks_line_and_column() {
    let deck = "[[scene]]\nmaze = '''\nS..\n.?H\n'''";
    for text in [deck.into(), deck.replace('\n', "\r\n"), deck.replace('\'', "\"")] {
        assert!(read(&text).unwrap_err().headline().starts_with("my-talk.toml:4:2: "));
    }
}

#[test]
fn too_much_is_refused() {
    let big = "[[scene]]\ngenerate = { kind = 'scatter', size = '1024x1024' }\n";
    let error = read(&format!("{big}{}", "[[scene]]\n".repeat(9))).unwrap_err();
    assert!(error.headline().contains(":6:1: the deck is too large"));
    assert!(read(&"#".repeat(33 << 20)).unwrap_err().message.contains("32 MiB"));
}

#[test]
fn maze_files_are_found_beside_the_deck_and_their_mistakes_name_both() {
    let folder = tempfile::tempdir().unwrap();
    let (deck, maze) = (folder.path().join("talk.toml"), folder.path().join("a.maze"));
    fs::write(&deck, "[[scene]]\nfile = 'a.maze'\n".repeat(2)).unwrap();
    assert!(read_file(&deck).unwrap_err().headline().contains("talk.toml:2:8: "));

    fs::write(&maze, "S..\n.?H").unwrap();
    assert!(read_file(&deck).unwrap_err().others[0].headline().contains("a.maze:2:2: "));

    fs::write(&maze, "S..\n..H").unwrap();
    assert_eq!(read_file(&deck).unwrap().depends_on, [maze]);
}

#[test]
fn a_scene_may_give_its_maze_a_legend() {
    let scene = |legend| format!("[[scene]]\nmaze = 'S-H'\nlegend = ['{legend}']");
    assert!(read(&scene("-=floor")).unwrap().warnings.is_empty());
    assert!(read(&scene("-=lava")).unwrap_err().headline().contains(":3:11: found `lava`"));
}

#[test]
fn placeholders_are_filled_from_the_run() {
    let text = "{bfs.visited} {bfs.steps} {BFS.route} {bfs.peak} {dfs-all.paths} {dfs-all.marks}";
    assert_eq!(caption(r"S.\n.H", text), "4 2 2 steps 2 2 5");
    assert_eq!(caption("S.#H", text), "2 ∞ no route 1 0 2");
    assert_eq!(caption("SH", "{{é}} {bfs.route}"), "{é} 1 step");
    assert_eq!(caption("S#H.", "{verdict}"), "No route: the start is walled in.");
}

#[test]
fn a_pauses_caption_lasts_until_the_next() {
    let pauses = "pauses = [{ at = 'start' }, { at = 'start', caption = 'b' }, { at = 'start' }]";
    let scene = &read(&format!("{SCENE}caption = 'a'\n{pauses}")).unwrap().scenes[0];
    assert_eq!([0, 1, 2, 9].map(|pause| scene.caption_at(pause, &[], false)), ["a", "b", "b", "b"]);
}

#[test]
fn a_slide_of_words_has_no_maze_and_a_pause_for_each_item() {
    let deck = read(&format!("{SCENE}[[scene]]\ntext = \"- a\\n- b\\n- c\"\n[[scene]]")).unwrap();
    let shapes = deck.scenes.iter().map(|scene| (scene.subject.is_some(), scene.pauses.len()));
    assert!(shapes.eq([(true, 1), (false, 4), (true, 1)]));
}

#[test]
fn a_caption_that_is_false_of_the_decks_own_maze_gives_way() {
    let told = |keys: &str| {
        let deck =
            format!("[[scene]]\nalgorithms = ['bfs']\ncaption = 'Yes'\notherwise = 'No'\n{keys}");
        let scene = &read(&deck).unwrap().scenes[0];
        scene.caption_at(0, &scene.record_traces().iter().collect::<Vec<_>>(), false)
    };
    let keys = [
        "maze = 'S.H'",
        "maze = 'S#H'",
        "maze = 'S.H'\nwhen = 'no route'",
        "maze = 'S#H'\nwhen = 'unchanged'",
    ];
    assert_eq!(keys.map(told), ["Yes", "No", "No", "Yes"]);
}

#[test]
fn rings_are_those_of_bfs_and_the_end_is_the_slowest_searchs() {
    let deck =
        read("[[scene]]\nmaze = \"S...\\n....\\nH...\"\nalgorithms = ['dfs', 'bfs']").unwrap();
    let traces = deck.scenes[0].record_traces();
    let moments = [PausePoint::Step(4), PausePoint::Step(99), PausePoint::Ring(2), PausePoint::End];
    assert_eq!(moments.map(|moment| moment.step(&[&traces[0], &traces[1]])), [4, 8, 3, 8]);
    assert_eq!(moments.map(|moment| moment.step(&[])), [0; 4]);
}

#[test]
fn the_manuals_example_reads_and_any_slip_in_it_has_a_place() {
    let example = include_str!("../../docs/reference/decks.md").split("```").nth(1).unwrap();
    let example = example.strip_prefix("toml").unwrap();
    assert_eq!(read(example).unwrap().scenes.len(), 2);

    let slips = ["", "{", "}", "'", "\"", "\n", "\r\n", "é", "\\", "[", "9", " ", "?", "."];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..3_000 {
        let (mut text, at) = (example.to_owned(), rng.random_range(0..example.len() - 3));
        text.replace_range(at..at + rng.random_range(0..3), slips.choose(&mut rng).unwrap());
        if let Err(error) = read(&text) {
            assert!(error.position.is_some(), "{error}");
        }
    }
}

#[test]
fn a_scene_takes_a_graph_and_the_next_keeps_it_with_ends_of_its_own() {
    let text = "[[scene]]\ngraph = 'A B 2'\ndirected = true\ngoal = 'B'\nalgorithms = ['astar']\ncaption = '{astar.cost}'\n\
        [[scene]]\nstart = 'B'\ngoal = ''\nalgorithms = ['dfs']\ncaption = '{verdict}'";
    let deck = read_bytes("a.toml".as_ref(), text.as_bytes()).unwrap();
    let caption = |scene: &super::Scene| scene.caption_at(0, &[&scene.record_traces()[0]], false);
    assert_eq!(
        deck.scenes.iter().map(caption).collect::<Vec<_>>(),
        ["2", "DFS visited the 1 node within reach."]
    );
    for (keys, words) in [
        ("graph = 'A B'\ngoal = 'b'", "did you mean `B`"),
        ("graph = 'A B'\nplay = true", "is played has a maze"),
        ("graph = 'A B'\nalgorithms = ['bfs']\noverlay = 'edges'", "need \"dfs\""),
        ("graph = 'A B'\npauses = [{ at = 'start', melt = true }]", "only a maze"),
        ("graph = 'A B'\nexercise = 'bfs rdlu'", "`name` on a graph"),
        ("maze = 'S.H'\norder = 'name'", "is for a graph"),
    ] {
        let error =
            read_bytes("a.toml".as_ref(), format!("[[scene]]\n{keys}").as_bytes()).unwrap_err();
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn a_graph_file_travels_inside_its_deck() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("g.txt"), "0 4\n0 0\n").unwrap();
    let text = "[[scene]]\nfile = 'g.txt'\nformat = 'matrix'\ngoal = '1'";
    let deck = read_bytes(&folder.path().join("a.toml"), text.as_bytes()).unwrap();
    let sent = deck.with_files_embedded().unwrap();
    let sent =
        super::read_within("b.toml".as_ref(), sent.as_bytes(), crate::files::AllowedPaths::Nothing);
    assert_eq!(sent.unwrap().scenes, deck.scenes);
    assert_eq!(deck.scenes[0].subject.as_ref().unwrap().graph().unwrap().edges.len(), 1);
}
