//! What a screen reader is told, and what it can do.

use accesskit::{Action, NodeId, Role, TreeId};
use bevy::a11y::ActionRequest;

use super::*;

const KEYS: &str = "Press O to hear the whole board, and I, J, K and L to read it cell by cell.";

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

/// Presses keys, and checks that a live region then says just this.
#[track_caller]
fn hear(game: &mut TestGame, keys: &str, words: &str) {
    game.press(keys);
    let said = names(game, Role::Status);
    assert!(said.iter().any(|it| it.trim_end() == words), "no {words:?} in {said:?}");
}

#[test]
fn the_step_count_is_announced_and_no_picture_is() {
    let mut game = TestGame::playing("S...H\n.....\n");
    assert_eq!(names(&mut game, Role::Status), ["4 steps in all", KEYS]);
    game.click(0, 2);
    assert_eq!(names(&mut game, Role::Status), ["6 steps in all", KEYS]);
    game.click(1, 2);
    assert_eq!(names(&mut game, Role::Status), ["No route", KEYS]);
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

#[test]
fn a_level_is_read_cell_by_cell_without_a_move() {
    let mut game = TestGame::playing(ESCORT);
    hear(&mut game, "", KEYS);
    hear(&mut game, "k", "Row 1, column 2: floor. The route goes right from here.");
    hear(&mut game, "l", "Row 1, column 3: trap. The route goes right from here.");
    hear(&mut game, "i", "Row 0, column 3: wall.");
    hear(&mut game, "i", "That is the edge of the board.");
    hear(&mut game, "j", "Row 0, column 2: you, floor.");
    hear(
        &mut game,
        "l l o",
        "The board has 4 rows and 6 columns, counted from 0. You are at row 0, column 2. \
         The rescuer is at row 1, column 0. A hostage is at row 1, column 5. \
         The rescuer has 5 steps to go. Its route crosses the trap at row 1, column 3.",
    );
    hear(&mut game, "j", "Row 0, column 1: wall.");
    game.expect("TURN 0");
    game.press("Tab");
    game.expect("Describe the board");
}

#[test]
fn each_turn_undo_and_restart_is_told_up_to_the_win() {
    let mut game = TestGame::playing(ESCORT);
    hear(&mut game, "Left", "You cannot move left. Row 0, column 1: wall.");
    hear(
        &mut game,
        "Space Space Space",
        "You waited. The rescuer moved to row 1, column 3. You lost.",
    );
    hear(
        &mut game,
        "z",
        "Back to turn 2. You are at row 0, column 2. The rescuer is at row 1, column 2. \
         The rescuer has 3 steps to go. Its route crosses the trap at row 1, column 3.",
    );
    hear(
        &mut game,
        "r",
        "Back at the start. You are at row 0, column 2. The rescuer is at row 1, column 0. \
         The rescuer has 5 steps to go. Its route crosses the trap at row 1, column 3.",
    );
    hear(
        &mut game,
        "Down",
        "You moved down to row 1, column 2. The rescuer moved to row 2, column 0. \
         The rescuer has 8 steps to go.",
    );
    game.press("Enter");
    game.wait_for_text("Rescued!");
    hear(
        &mut game,
        "",
        "You waited. The rescuer moved to row 1, column 5. \
         The hostage at row 1, column 5 is free. You won.",
    );
}

#[test]
fn the_same_news_twice_is_a_change_that_is_spoken_again() {
    let mut game = TestGame::playing(ESCORT);
    game.press("Left");
    let first = names(&mut game, Role::Status);
    hear(&mut game, "Left", "You cannot move left. Row 0, column 1: wall.");
    assert_ne!(names(&mut game, Role::Status), first);
}

#[test]
fn fog_hides_from_the_ear_what_it_hides_from_the_eye() {
    let mut game = TestGame::playing("mode: race\n---\nS....#.H\n........\n");
    hear(&mut game, "f l l l l l", "Row 0, column 5: fog.");
    hear(&mut game, "l l", "Row 0, column 7: hostage, fog.");
    hear(&mut game, "f j j", "Row 0, column 5: wall.");
}

#[test]
fn a_detours_cursor_reads_and_its_walls_are_told() {
    let mut game = TestGame::playing(DETOUR);
    hear(&mut game, "Right", "Row 0, column 1: floor. The route goes right from here.");
    hear(
        &mut game,
        "Space",
        "A wall is placed at row 0, column 1. The rescuer has 5 steps to go. Walls left: 1.",
    );
    hear(&mut game, "k i", "Row 0, column 1: your wall.");
    hear(
        &mut game,
        "z",
        "The wall at row 0, column 1 is lifted. The rescuer has 3 steps to go. Walls left: 2.",
    );
}

#[test]
fn the_sandbox_is_read_and_walked() {
    let mut game = TestGame::playing("S...H\n.....\n");
    hear(&mut game, "l", "Row 0, column 1: floor. The route goes right from here.");
    hear(&mut game, "Up", "You cannot move up. That is the edge of the board.");
    hear(&mut game, "n", "The rescuer moved to row 0, column 1. The rescuer has 3 steps to go.");
    hear(
        &mut game,
        "Right Right Right Right",
        "You moved right to row 0, column 4. The hostage at row 0, column 4 is free. \
         Everyone is free.",
    );
    hear(
        &mut game,
        "r",
        "Back at the start. You are at row 0, column 0. The rescuer is at row 0, column 0.",
    );
}
