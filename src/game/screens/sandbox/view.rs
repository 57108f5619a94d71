//! The Sandbox's page.

use strum::VariantArray;

use super::{RescuerPlan, STEPS_PER_SECOND, Sandbox, controls::Command, keys};
use crate::game::{kit::prelude::*, screens::open::LevelSource};

pub(super) fn show(
    screen: TopScreen<(&Sandbox, &RescuerPlan, &LevelSource, Option<&WatchedFile>)>,
    mut view: ResMut<ScreenView>,
) {
    let (sandbox, plan, origin, file) = *screen;
    let (level, tall) = (sandbox.document.level(), view.tall);
    let name = level_name(level, file.map(|file| &file.location));
    let status =
        if plan.is_pending() { "searching".into() } else { route_status(plan.latest.total()) };
    view.set_window_title(&name, &status);
    view.skin = origin.skin(file);
    let name = title_with_author(&name, &level.header);

    let pause =
        pause_control(!sandbox.pace.paused, Command::TogglePause).highlighted(sandbox.pace.paused);
    let step = control(Icon::Forward, "Step", Command::Step).key(keys::STEP).key(letter('.'));
    let restart = control(Icon::Restart, "Restart", Command::Restart).key(RESTART);
    let [undo, redo] = undo_redo(sandbox.document.can_undo(), sandbox.document.can_redo());
    let heat = control(Icon::Distances, "Distances", Command::ToggleHeat)
        .key(keys::DISTANCES)
        .highlighted(sandbox.heat);
    let compare = control(Icon::SplitView, "Compare", Command::Compare).key(keys::COMPARE);
    let walks =
        control(Icon::Flag, "Walk", Command::ToggleTouchWalks).highlighted(sandbox.touch_walks);
    let [slower, faster] = speed_controls(Command::Slower, Command::Faster);
    let bar = if tall {
        let paint = paint_control(sandbox.paint, Command::ChangePaint);
        view.more = vec![paint, step, redo, slower, faster, compare, swap(sandbox)];
        vec![pause, restart, undo, heat, walks]
    } else {
        view.more = vec![walks];
        vec![pause, step, restart, undo, redo, heat, compare]
    };
    view.more.push(control(Icon::Dice, "Generate a maze", Command::Generate).key(keys::GENERATE));
    view.more.push(origin.edit_control(Command::Edit));
    view.more.extend(view_controls());

    let hint =
        level.header.hint.as_deref().unwrap_or("Paint walls, and watch the rescuer think again.");
    let hint = if sandbox.touch_walks { "Swipe, or tap beside the fox, to walk." } else { hint };
    let has_rooms = file.is_some_and(|it| it.has_rooms) && !sandbox.is_generated;
    let total = total(plan, has_rooms, if tall { 32.0 } else { 48.0 });
    let side =
        if tall { top_panel(sandbox, plan, total) } else { side_panel(sandbox, plan, total) };
    let page = page().with(header(Action::Back, &name, hint)).with(board_with_side(tall, side));
    view.page = page.with(toolbar(&view, bar));
}

fn swap(sandbox: &Sandbox) -> Control {
    let other = next_in_cycle(RescuerKind::VARIANTS, &sandbox.rescuer_kind);
    control(Character::from(other).sprite(), format!("Send the {other}"), Command::SwapRescuer)
        .key(keys::SWAP)
}

/// The step count. A maze of rooms also shows its moves between rooms, as its author counts them,
/// until the rescuer searches again on its way.
fn total(plan: &RescuerPlan, has_rooms: bool, size: f32) -> Element {
    let whole = plan.latest.route.as_ref().filter(|_| has_rooms && plan.latest.walked == 0);
    match plan.latest.total() {
        Some(total) if let Some(route) = whole => {
            step_count(total, &format!("· {}", count(route.moves_between_rooms(), "move")), size)
        }
        Some(total) => step_count(total, "in all", size),
        None if plan.is_pending() => step_count_words("Searching", UiColour::Muted, size),
        None => step_count_words("No route", UiColour::Danger, size),
    }
}

fn change(plan: &RescuerPlan) -> Option<Element> {
    plan.before.map(|before| step_change(before.total, plan.latest.total()))
}

fn counts(sandbox: &Sandbox, plan: &RescuerPlan) -> [Element; 3] {
    let left = plan.latest.total().map(|total| total.saturating_sub(sandbox.rescuer.steps));
    [
        stat("walked", sandbox.rescuer.steps.to_string(), UiColour::Text),
        stat("left", left.map_or_else(|| "–".into(), |left| left.to_string()), UiColour::Accent),
        stat("visited", with_commas(plan.latest.visited), UiColour::Text),
    ]
}

fn status_message(sandbox: &Sandbox, plan: &RescuerPlan) -> Element {
    let (maze, captives) = (sandbox.maze(), sandbox.captives());
    let trouble = |words: &str| icon_message(Icon::Warning, words, UiColour::Danger);
    if captives == 0 {
        let words =
            if maze.hostages.len() == 1 { "The hostage is free!" } else { "Everyone is free!" };
        icon_message(Sprite::Freed, words, UiColour::Good)
    } else if plan.latest.keeps_trail && plan.before.is_some() {
        icon_message(Sprite::Dog, "Its trail is not cut, so it has not noticed.", UiColour::Muted)
    } else if sandbox.paint == PaintKind::Mud && plan.latest.route.is_some() {
        icon_message(
            Sprite::Mud,
            "It wades through mud. Compare it with Dijkstra.",
            UiColour::Muted,
        )
    } else if plan.latest.route.is_some() || plan.is_pending() {
        icon_message(
            Sprite::Hostage,
            format!("{} to free", count(captives, "hostage")),
            UiColour::Muted,
        )
    } else if maze.blocks(sandbox.rescuer.cell) {
        trouble("The start is a wall. Click it to erase it.")
    } else if maze.hostages.iter().all(|&cell| maze.blocks(cell) || !sandbox.is_captive(cell)) {
        trouble("The hostage is on a wall. Drag it off.")
    } else {
        trouble("It waits. It can reach only the shaded cells.")
    }
}

fn player_result(plan: &RescuerPlan) -> Option<Element> {
    plan.latest.player_result.map(|(steps, fewest)| {
        let words = if steps == fewest {
            format!("You got there in {}: no route is shorter!", count(steps, "step"))
        } else {
            format!("You got there in {steps} steps; the shortest route is {fewest}.")
        };
        text(words, 13.0).colour(UiColour::Good)
    })
}

fn side_panel(sandbox: &Sandbox, plan: &RescuerPlan, total: Element) -> Element {
    let speed = text(format!("Speed {}", STEPS_PER_SECOND[sandbox.pace.speed]), 13.0);
    let buttons = speed_controls(Command::Slower, Command::Faster);
    let buttons = buttons.map(|it| it.compact_button().height(30.0).padding(6.0, 0.0));
    let speed = row().gap(6.0).with(speed.muted().grow()).with_all(buttons);
    let last_edit =
        change(plan).map(|change| row().with(text("Last edit", 13.0).muted().grow()).with(change));
    let name = format!(
        "{} · {}",
        sandbox.rescuer_kind,
        Algorithm::for_rescuer(sandbox.rescuer_kind).title
    );
    let rescuer = panel()
        .with(character_heading(Character::from(sandbox.rescuer_kind).sprite(), &name))
        .with(total)
        .with(row().wrap().gap(8.0).with_all(counts(sandbox, plan)))
        .with(status_message(sandbox, plan).min_height(36.0))
        .with(last_edit.unwrap_or_else(row).height(26.0))
        .with(speed)
        .with(swap(sandbox).list_row().height(34.0));
    let steps = text(count(sandbox.player.steps, "step"), 18.0).bold().one_line();
    let player = panel()
        .with(character_heading(Sprite::Player, "you").with(steps))
        .with(player_result(plan).unwrap_or_else(|| move_keys_tip("walk")))
        .with(paint_control(sandbox.paint, Command::ChangePaint).list_row().height(34.0))
        .with(tip("Drag", "the hostage to move it"));
    column().gap(8.0).centered().stretch().with(rescuer).with(player)
}

fn top_panel(sandbox: &Sandbox, plan: &RescuerPlan, total: Element) -> Element {
    let message = player_result(plan).unwrap_or_else(|| status_message(sandbox, plan).grow());
    let you = stat("you", sandbox.player.steps.to_string(), UiColour::Text);
    panel()
        .with(row().with(total).with(spacer()).with_all(change(plan)))
        .with(row().gap(8.0).with_all(counts(sandbox, plan)).with(you))
        .with(row().min_height(36.0).with(message))
}
