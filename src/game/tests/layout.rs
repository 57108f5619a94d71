//! No text is cut off or lies over another, and every button has a name, on any screen, from a
//! phone to a 4K monitor, in every language and at the largest size of text.

use bevy::ui::{CalculatedClip, UiStack};

use super::*;
use crate::deck;
use crate::game::kit::{keys::UNNAMED_KEY, ui::PointerRole, ui::TextSizes};

const SIZES: [(u32, u32); 7] =
    [(800, 600), (1024, 768), (1280, 720), (3840, 2160), (390, 844), (844, 390), (1000, 640)];

/// The smallest window and a phone, where a long translation or large text has least room.
const TIGHT_SIZES: [(u32, u32); 2] = [(800, 600), (390, 844)];
/// Each language, with a size of text in percent. `en-XA` is English, padded.
const READERS: [(&str, u8); 5] =
    [("zh-CN", 100), ("es", 100), ("ru", 100), ("en-XA", 100), ("en", 200)];

fn faults(game: &TestGame) -> Vec<String> {
    let world = game.app.world();
    let window = Rect::from_corners(Vec2::ZERO, game.window().size());
    let nodes = &world.resource::<UiStack>().uinodes;
    let front =
        nodes.iter().rposition(|&node| world.get(node) == Some(&PointerRole::Barrier)).unwrap_or(0);
    let (mut faults, mut seen) = (Vec::new(), Vec::<(Rect, &str)>::new());
    for node in nodes[front..].iter().map(|&node| world.entity(node)) {
        let rect_of = |node: EntityRef| {
            let centre = node.get::<UiGlobalTransform>().unwrap().translation;
            Rect::from_center_size(centre, node.get::<ComputedNode>().unwrap().size())
        };
        if node.get() == Some(&PointerRole::Board)
            && rect_of(node).size().min_element() < window.size().min_element() / 5.0
        {
            faults.push("a board has hardly any room".into());
        }
        let name = node.get::<AccessibilityNode>().and_then(|node| node.label());
        if matches!(node.get(), Some(PointerRole::Button(_))) && name.is_none_or(str::is_empty) {
            faults.push(format!("{:?} has no name for a screen reader", node.get::<PointerRole>()));
        }
        let Some(text) = node.get::<Text>().filter(|text| !text.is_empty()) else { continue };
        if text.contains(UNNAMED_KEY) {
            faults.push("a key has no name".into());
        }
        let rect = rect_of(node).inflate(-0.15 * rect_of(node).height().min(20.0));
        let parent = rect_of(world.entity(node.get::<ChildOf>().unwrap().parent()));
        let room = node
            .get::<CalculatedClip>()
            .map_or(window, |clip| clip.clip.intersect(window))
            .intersect(parent);
        if room.union(rect) != room {
            faults.push(format!("{:?} is cut off", text.0));
        }
        let over = seen.iter().filter(|(other, _)| !other.intersect(rect).is_empty());
        faults.extend(over.map(|(_, other)| format!("{:?} lies over {other:?}", text.0)));
        seen.push((rect, text));
    }
    faults
}

/// The controls that a warning of two lines or so would hide.
fn hidden_by_a_message(game: &mut TestGame) -> Vec<String> {
    const WARNING: &str =
        "Nothing was opened: this link is cut off or damaged; copy all of it again";
    game.app.world_mut().resource_mut::<Notices>().warn(WARNING);
    game.run_frames(2);
    let world = game.app.world_mut();
    let mut nodes = world.query::<(&AccessibilityNode, &ComputedNode, &UiGlobalTransform)>();
    let bubble = nodes.iter(world).find(|(node, ..)| node.label() == Some(WARNING));
    let bubble = bubble.map(|(_, node, at)| Rect::from_center_size(at.translation, node.size()));
    // A warning that does not show would hide nothing, and the check would always pass.
    let bubble = bubble.filter(|it| !it.is_empty()).expect("the warning shows");
    let controls = game.targets().iter().filter(|it| {
        !matches!(it.role, PointerRole::Board | PointerRole::Barrier | PointerRole::Dialog)
    });
    // On a phone the lists of levels and exercises are all cards, and a third of one may go.
    let hides = |control: Rect| {
        let area = |rect: Rect| rect.size().element_product();
        let allowed = if control.height() > 110.0 { area(control) / 3.0 } else { 0.0 };
        area(bubble.intersect(control)) > allowed
    };
    let hidden = controls.filter(|it| hides(it.rect));
    let hidden = hidden.map(|it| format!("a message hides {:?}", it.role)).collect();
    game.app.insert_resource(Notices::default());
    game.run_frames(1);
    hidden
}

/// Looks at the page after each group of keys, once it is sure to be the page with those words.
fn tour(stops: &[(&str, &str)]) {
    tour_after(|_| (), stops);
}

fn tour_after(prepare: impl Fn(&mut TestGame), stops: &[(&str, &str)]) {
    let (mut found, mut endings) = (std::collections::BTreeSet::new(), Vec::new());
    let ending = |game: &TestGame| game.title().split_once("Maze Rescue").unwrap().1.to_owned();
    for size in SIZES {
        let mut game = game_with_packs(size, ("en", 100));
        prepare(&mut game);
        for (keys, words) in stops {
            game.press(keys);
            let shown = format!("{} {}", game.title(), game.words());
            assert!(shown.contains(words), "{keys:?} leads to no {words:?} in: {shown}");
            endings.push(ending(&game));
            for fault in [hidden_by_a_message(&mut game), faults(&game)].concat() {
                found.insert(format!("{size:?}, {}: {fault}", game.title()));
            }
        }
    }
    for (reader, size) in READERS.into_iter().flat_map(|it| TIGHT_SIZES.map(|size| (it, size))) {
        let mut game = game_with_packs(size, reader);
        prepare(&mut game);
        for ((keys, words), english) in stops.iter().zip(&endings) {
            game.press(keys);
            // The title's ending is the same in every language, but for numbers that time changes.
            let fixed = |ending: &str| ending.replace(|it: char| it.is_ascii_digit(), "");
            assert_eq!(fixed(&ending(&game)), fixed(english), "{reader:?} after {keys:?}");
            // A message is opaque, and may lie over text for its few seconds.
            game.app.insert_resource(Notices::default());
            game.run_frames(3);
            wait_for_text_size(&mut game);
            found.extend(
                faults(&game).iter().map(|it| format!("{reader:?}, {size:?}, {words}: {it}")),
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

fn game_with_packs((width, height): (u32, u32), (language, percent): (&str, u8)) -> TestGame {
    let mut game = TestGame::at_title();
    game.write("data/packs/mine/01-first.maze", RACE);
    game.write("data/packs/mine/02-broken.maze", "S?H");
    game.write("data/packs/slips/a.maze", "mdoe: escort\n---\nS.H");
    game.write(
        "data/packs/mine/pack.toml",
        &format!("author = '{0}'\ndescription = '{0} {0} {0}'", "Long words ".repeat(6)),
    );
    game.write("downloads/a.txt", "@@@@@@@@@@\n@-=+*&$?/@\n@@@@@@@@@@\n");
    let mut save = game.app.world_mut().resource_mut::<AsResource<SaveFile>>();
    save.change_settings(|it| it.text_size = percent);
    game.speak(language);
    game.resize(width, height);
    game
}

/// Text that does not fit becomes smaller by a step in each frame.
fn wait_for_text_size(game: &mut TestGame) {
    let mut last = None;
    while std::mem::replace(&mut last, game.resource::<TextSizes>().percent()) != last {
        game.run_frames(1);
    }
}

#[test]
fn menus_and_play_fit() {
    tour(&[
        ("", "It always takes the shortest way"),
        ("p", "Reduced motion"),
        ("Escape n", "Fiendish"),
        ("Escape 3", "Endless"),
        ("Enter", "BREACHES"),
        ("Tab", "Fit the maze"),
        ("Escape Escape Escape m", "Examples"),
        ("Escape 1", "WALKED"),
        ("b", "to see a repair"),
        ("h Tab", "Generate a maze"),
        ("Escape Escape 2", "1-1"),
    ]);
}

#[test]
fn a_translated_toolbar_stays_inside_the_window() {
    for language in ["es", "ru"] {
        let mut game = game_with_packs((800, 600), (language, 100));
        game.press("1 Space");
        game.run_frames(3);
        wait_for_text_size(&mut game);
        let window = Rect::from_corners(Vec2::ZERO, game.window().size());
        let world = game.app.world_mut();
        let mut nodes = world.query::<(&PointerRole, &ComputedNode, &UiGlobalTransform)>();
        for (role, node, at) in nodes.iter(world) {
            let rect = Rect::from_center_size(at.translation, node.size());
            assert_eq!(window.union(rect), window, "{language}: {role:?}");
        }
    }
}

#[test]
fn the_map_and_its_levels_fit() {
    tour(&[
        ("Enter", "TURN 0"),
        ("h", "TURN 0"),
        ("h h Space Space Space Space Space Space Space Space", "Trapped"),
        ("Escape PageDown PageDown PageDown Enter", "keeps its trail"),
        ("Escape PageDown PageDown", "6-1"),
        ("Enter", "LEFT 1"),
        ("Escape PageDown Enter", "Two steps at you"),
        ("Escape Escape d", "LEFT 6"),
        ("p", "Your streak"),
    ]);
}

#[test]
fn a_win_fits() {
    tour(&[
        ("m PageDown PageDown PageDown Enter Right Shift+Right Right", "won ·"),
        ("c", "Send this win"),
    ]);
}

#[test]
fn the_settings_and_the_users_levels_fit() {
    tour(&[
        ("p Down Down Down Enter", "Reset all keys"),
        ("Right Enter", "Past days"),
        ("Right Enter", "Distances"),
        ("Right Enter", "Rectangle"),
        ("Right Enter", "Pseudocode"),
        ("Down Enter", "Press a letter"),
        ("Escape Escape Escape m PageDown PageDown PageDown", "02-broken"),
        ("Right Enter", "This is all that could be read"),
        ("Escape PageDown Enter", "In the line “mdoe: escort”"),
    ]);
}

#[test]
fn packs_and_their_questions_fit() {
    tour(&[
        ("m PageDown PageDown PageDown", "by Long words"),
        ("Tab", "Delete the pack"),
        ("Escape F2", "About this pack"),
        ("Escape i", "Choose a file"),
        ("Escape p a Enter", "No levels yet"),
        ("Ctrl+o", "a.txt"),
        ("/", "Cancel"),
        ("Escape Enter", "What is each symbol?"),
    ]);
}

#[test]
fn the_editor_fits() {
    tour(&[
        ("e", "editor · 8 steps"),
        ("Tab", "Copy as text"),
        ("Escape d", "Author"),
        ("Escape x", "Top edge"),
        ("Escape g", "Start from a generator"),
        ("Escape a", "Make a tile"),
        ("n", "A tile of your own"),
        ("Escape z Ctrl+s", "It is saved as a .maze file"),
        ("Escape m m", "● Untitled"),
        ("Escape", "Save your changes?"),
    ]);
}

#[test]
fn comparisons_fit() {
    tour(&[
        ("c Home Right", "step 1 ·"),
        ("Down Down Down Down", "Queue, front first"),
        ("End", "as long"),
        ("Tab", "Parent arrows"),
        ("Escape 4", "A*"),
        ("5 Left", "Greedy"),
        ("5 4 3 End", "paths"),
        ("1 2", "paths"),
        ("l", "Two-way BFS"),
        ("6 3 Escape Home Down Down Down Down Down Down Down Down", "Heap, with each cost"),
        ("e 9", "Two-way BFS"),
        ("8 7 End", "Deepening DFS made"),
    ]);
}

#[test]
fn the_course_fits() {
    let mut stops = vec![("b", "0 of 16 done"), ("Enter", "The queue")];
    let picks = [("Right Space h", "slip"), ("Down Space Right Space", "slip")];
    stops.extend([&picks[..], &[("PageDown", "Restart")]].concat().repeat(9));
    for next in [
        "Lost DFS",
        "Where BFS is wrong",
        "BFS on a graph",
        "One-way",
        "A cheaper way",
        "Fool A*",
        "0 of 16 done",
    ] {
        stops.extend([("Tab", "Copy a share link"), ("Escape PageDown", next)]);
    }
    tour(&stops);
}

#[test]
fn homework_fits() {
    for (subject, order) in [(homework::muddy_maze(), "rdlu"), (homework::roads(), "name")] {
        let task = format!("{order} marked bfs dfs stack dijkstra astar greedy");
        tour_after(
            |game| game.paste(&homework::link(subject.clone(), &task)),
            &[
                ("Right Space", "2 picked"),
                ("2", "as it is pushed"),
                ("5", "A* ·"),
                ("6 PageDown", "You have not finished"),
            ],
        );
    }
}

#[test]
fn the_talk_fits() {
    let deck = deck::read_file(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(deck::BUILT_IN_TALK),
    )
    .unwrap();
    let pauses: Vec<usize> = deck.scenes.iter().map(|scene| scene.pauses.len()).collect();
    let end = format!("{0}.{1}/{0}", pauses.len(), pauses.last().unwrap());
    // A pause takes a second click if the first sets a search running.
    let clicks = vec![("PageDown", " · Maze Rescue · "); 2 * pauses.iter().sum::<usize>()];
    let lists = [
        ("j", "Scenes"),
        ("Escape Home Shift+PageDown Shift+PageDown Shift+PageDown Tab", "Rewind"),
    ];
    tour(&[&[("t", " 1.1/")], clicks.as_slice(), &[("", &end)], &lists].concat());
}
