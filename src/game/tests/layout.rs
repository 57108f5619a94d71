//! No text is cut off or lies over another, on any screen, from a phone to a 4K monitor.

use bevy::{
    prelude::*,
    ui::{CalculatedClip, UiStack},
};

use super::rig::TestGame;
use crate::game::kit::ui::Role;

const SIZES: [(u32, u32); 6] =
    [(800, 600), (1024, 768), (1280, 720), (3840, 2160), (390, 844), (844, 390)];

fn faults(game: &TestGame) -> Vec<String> {
    let world = game.app.world();
    let window = Rect::from_corners(Vec2::ZERO, game.window().size());
    let nodes = &world.resource::<UiStack>().uinodes;
    let front =
        nodes.iter().rposition(|&node| world.get(node) == Some(&Role::Barrier)).unwrap_or(0);
    let (mut faults, mut seen) = (Vec::new(), Vec::<(Rect, &str)>::new());
    for node in nodes[front..].iter().map(|&node| world.entity(node)) {
        let rect_of = |node: EntityRef| {
            let centre = node.get::<UiGlobalTransform>().unwrap().translation;
            Rect::from_center_size(centre, node.get::<ComputedNode>().unwrap().size())
        };
        if node.get() == Some(&Role::Board)
            && rect_of(node).size().min_element() < window.size().min_element() / 5.0
        {
            faults.push("a board has hardly any room".into());
        }
        let Some(text) = node.get::<Text>().filter(|text| !text.is_empty()) else { continue };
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

/// Looks at the page after each group of keys.
fn tour(stops: &[&str]) {
    let mut found = std::collections::BTreeSet::new();
    for (width, height) in SIZES {
        let mut game = TestGame::at_title();
        game.resize(width, height);
        for keys in stops {
            game.press(keys);
            found.extend(
                faults(&game)
                    .into_iter()
                    .map(|fault| format!("{width}x{height}, {}: {fault}", game.title())),
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn menus_and_play_fit() {
    tour(&[
        "",
        "p",
        "Escape 3",
        "Enter",
        "Tab",
        "Escape Escape Escape m",
        "Escape 1",
        "h Tab",
        "Escape Escape 2",
        "PageDown PageDown PageDown PageDown PageDown",
        "Enter",
    ]);
}

#[test]
fn the_editor_fits() {
    tour(&[
        "e",
        "Tab",
        "Escape d",
        "Escape x",
        "Escape g",
        "Escape Ctrl+s",
        "Escape m m",
        "Escape",
    ]);
}

#[test]
fn comparisons_fit() {
    tour(&[
        "c Home Right",
        "Down Down Down Down",
        "End",
        "Tab",
        "Escape 4",
        "5 Left",
        "5 4 3 End",
        "1 2",
    ]);
}

#[test]
fn the_talk_fits() {
    tour(&[["t"].as_slice(), &["PageDown"; 70]].concat());
}
