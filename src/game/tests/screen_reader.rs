//! What a screen reader is told, and what it can do.

use accesskit::{Action, NodeId, Role, TreeId};
use bevy::a11y::ActionRequest;

use super::*;

/// The nodes of a role that are not hidden, with their names.
fn spoken(game: &mut TestGame, role: Role) -> Vec<(Entity, String)> {
    let world = game.app.world_mut();
    let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
    let is_hidden = |entity| {
        let line = std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.0));
        line.filter_map(|it| world.get::<AccessibilityNode>(it)).any(|node| node.is_hidden())
    };
    let shown =
        nodes.iter(world).filter(|(entity, node)| node.role() == role && !is_hidden(*entity));
    shown.map(|(entity, node)| (entity, node.label().unwrap_or_default().into())).collect()
}

fn names(game: &mut TestGame, role: Role) -> Vec<String> {
    let mut names: Vec<_> = spoken(game, role).into_iter().map(|(_, name)| name).collect();
    names.sort();
    names
}

#[test]
fn the_step_count_is_announced_and_no_picture_is() {
    let mut game = TestGame::playing("S...H\n.....\n");
    assert_eq!(names(&mut game, Role::Status), ["4 steps in all"]);
    game.click(0, 2);
    assert_eq!(names(&mut game, Role::Status), ["6 steps in all"]);
    game.click(1, 2);
    assert_eq!(names(&mut game, Role::Status), ["No route"]);
    assert_eq!(names(&mut game, Role::Image), [""; 0]);
}

#[test]
fn a_button_is_pressed_by_name_and_a_dialog_hides_the_rest() {
    let mut game = TestGame::at_title();
    let buttons = spoken(&mut game, Role::Button);
    let (race, _) = buttons.iter().find(|(_, name)| name == "Race").unwrap();
    game.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(race.to_bits()),
        data: None,
    }));
    game.run_frames(2);
    assert_eq!(names(&mut game, Role::Button), ["Close", "Daily", "Endless", "Fog"]);
}
