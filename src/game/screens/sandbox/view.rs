//! The Sandbox's page.

use strum::VariantArray;

use super::{RescuerPlan, STEPS_PER_SECOND, Sandbox, controls::Command, keys, plan::PlanWork};
use crate::game::kit::{keys::KeySettings, prelude::*};
use crate::game::screens::open::LevelSource;

pub(super) fn show(
    screen: TopScreen<(&Sandbox, &RescuerPlan, &LevelSource, Option<&WatchedFile>)>,
    mut view: ResMut<ScreenView>,
    key_names: Res<KeySettings>,
) {
    let (sandbox, plan, origin, file) = *screen;
    let (level, tall) = (sandbox.document.level(), view.tall);
    let name = WatchedFile::shown_title(file, level.header.title.as_deref());
    let status =
        if plan.is_pending() { "searching".into() } else { route_status(plan.latest.total()) };
    view.set_window_title(&name, &status);
    view.skin = origin.skin(file);
    let name = title_with_author(&name, &level.header);

    let pause =
        pause_control(!sandbox.pace.paused, Command::TogglePause).highlighted(sandbox.pace.paused);
    let step =
        control(Icon::Forward, keys::STEP.label, Command::Step).key(keys::STEP).key(letter('.'));
    let restart = control(Icon::Restart, RESTART.label, Command::Restart).key(RESTART);
    let [undo, redo] = undo_redo(sandbox.document.can_undo(), sandbox.document.can_redo());
    let heat = control(Icon::Distances, keys::DISTANCES.label, Command::ToggleHeat)
        .key(keys::DISTANCES)
        .highlighted(sandbox.heat);
    let compare =
        control(Icon::SplitView, keys::COMPARE.label, Command::Compare).key(keys::COMPARE);
    let walks = control(Icon::Flag, t!("sandbox-walk"), Command::ToggleTouchWalks)
        .highlighted(sandbox.touch_walks);
    let [slower, faster] = speed_controls(Command::Slower, Command::Faster);
    let bar = if tall {
        let paint = paint_control(sandbox.paint, Command::ChangePaint);
        view.more = vec![paint, step, redo, slower, faster, compare, swap(sandbox)];
        vec![pause, restart, undo, heat, walks]
    } else {
        view.more = vec![walks];
        vec![pause, step, restart, undo, redo, heat, compare]
    };
    let repairs = control(Icon::Distances, keys::REPAIRS.label, Command::ToggleRepairs);
    view.more.push(repairs.key(keys::REPAIRS).highlighted(sandbox.shows_repairs));
    view.more
        .push(control(Icon::Dice, keys::GENERATE.label, Command::Generate).key(keys::GENERATE));
    view.more.push(origin.edit_control(Command::Edit));
    view.more.extend(view_controls());

    let hint = if sandbox.touch_walks {
        t!("sandbox-touch-to-walk")
    } else {
        let hint = level.header.hint.as_ref().map(|hint| WatchedFile::texts(file).get(hint));
        hint.unwrap_or_else(|| t!("sandbox-about"))
    };
    let has_rooms = file.is_some_and(|it| it.has_rooms) && !sandbox.is_generated;
    let total = total(plan, has_rooms, if tall { 32.0 } else { 48.0 });
    let side =
        if tall { top_panel(sandbox, plan, total) } else { side_panel(sandbox, plan, total) };
    let page = page().with(header(Action::Back, &name, hint)).with(board_with_side(tall, side));
    view.page = page.with(toolbar(&view, bar));
    sandbox.live.add_to(&mut view, &key_names);
}

fn swap(sandbox: &Sandbox) -> Control {
    let other = next_in_cycle(RescuerKind::VARIANTS, &sandbox.rescuer_kind);
    control(
        Character::from(other).sprite(),
        t!("sandbox-send", rescuer = other),
        Command::SwapRescuer,
    )
    .key(keys::SWAP)
}

/// The step count. A maze of rooms also shows its moves between rooms, as its author counts them,
/// until the rescuer searches again on its way.
fn total(plan: &RescuerPlan, has_rooms: bool, size: f32) -> Element {
    let whole = plan.latest.route.as_ref().filter(|_| has_rooms && plan.latest.walked == 0);
    match plan.latest.total() {
        Some(total) if let Some(route) = whole => {
            let moves = route.moves_between_rooms();
            step_count(total, &t!("sandbox-steps-and-moves", steps = total, moves = moves), size)
        }
        Some(total) => step_count(total, &t!("sandbox-steps-in-all", steps = total), size),
        None if plan.is_pending() => {
            step_count_words(&t!("sandbox-searching"), UiColour::Muted, size)
        }
        None => step_count_words(&t!("play-no-route"), UiColour::Danger, size),
    }
}

fn change(plan: &RescuerPlan) -> Option<Element> {
    plan.before.map(|before| step_change(before.total, plan.latest.total()))
}

fn counts(sandbox: &Sandbox, plan: &RescuerPlan) -> [Element; 3] {
    let left = plan.latest.total().map(|total| total.saturating_sub(sandbox.rescuer.steps));
    [
        stat(t!("sandbox-walked"), sandbox.rescuer.steps.to_string(), UiColour::Text),
        stat(
            t!("sandbox-left"),
            left.map_or_else(|| "–".into(), |left| left.to_string()),
            UiColour::Accent,
        ),
        stat(
            t!("sandbox-visited"),
            plan.latest.visited.map_or_else(|| "–".into(), number),
            UiColour::Text,
        ),
    ]
}

fn status_message(sandbox: &Sandbox, plan: &RescuerPlan) -> Element {
    let (maze, captives) = (sandbox.maze(), sandbox.captives());
    let has_robot = sandbox.rescuer_kind == RescuerKind::Robot;
    let trouble = |words: String| icon_message(Icon::Warning, words, UiColour::Danger);
    if captives == 0 {
        let words = if maze.hostages.len() == 1 {
            t!("sandbox-hostage-free")
        } else {
            t!("sandbox-all-free")
        };
        icon_message(Sprite::Freed, words, UiColour::Good)
    } else if plan.latest.keeps_trail && plan.before.is_some() {
        icon_message(Sprite::Dog, t!("sandbox-trail-not-cut"), UiColour::Muted)
    } else if sandbox.shows_repairs && has_robot && plan.latest.route.is_some() {
        let words = match &plan.latest.work {
            Some(PlanWork::Repair(cells)) => t!("sandbox-repaired", cells = cells.len()),
            Some(PlanWork::WholeSearch) => t!("sandbox-searched-again"),
            None => t!("sandbox-about-repairs"),
        };
        icon_message(Icon::Distances, words, UiColour::Good)
    } else if sandbox.paint == PaintKind::Mud && plan.latest.route.is_some() {
        icon_message(Sprite::Mud, t!("sandbox-about-mud"), UiColour::Muted)
    } else if plan.latest.route.is_some() || plan.is_pending() {
        icon_message(
            Sprite::Hostage,
            t!("sandbox-hostages-left", hostages = captives),
            UiColour::Muted,
        )
    } else if maze.blocks(sandbox.rescuer.cell) {
        trouble(t!("sandbox-start-is-wall"))
    } else if maze.hostages.iter().all(|&cell| maze.blocks(cell) || !sandbox.is_captive(cell)) {
        trouble(t!("sandbox-hostage-on-wall"))
    } else {
        trouble(t!("sandbox-stranded"))
    }
}

fn player_result(plan: &RescuerPlan) -> Option<Element> {
    plan.latest.player_result.map(|(steps, fewest)| {
        let words = if steps == fewest {
            t!("sandbox-walked-shortest", steps = steps)
        } else {
            t!("sandbox-walked-longer", steps = steps.to_string(), fewest = fewest.to_string())
        };
        text(words, 13.0).colour(UiColour::Good)
    })
}

fn side_panel(sandbox: &Sandbox, plan: &RescuerPlan, total: Element) -> Element {
    let speed = text(t!("sandbox-speed", speed = STEPS_PER_SECOND[sandbox.pace.speed]), 13.0);
    let buttons = speed_controls(Command::Slower, Command::Faster);
    let buttons = buttons.map(|it| it.compact_button().height(30.0).padding(6.0, 0.0));
    let speed = row().gap(6.0).with(speed.muted().grow()).with_all(buttons);
    let last_edit = change(plan)
        .map(|change| row().with(text(t!("sandbox-last-edit"), 13.0).muted().grow()).with(change));
    let search = Algorithm::for_rescuer(sandbox.rescuer_kind).title;
    let name = t!("sandbox-rescuer", rescuer = sandbox.rescuer_kind, search = search);
    let rescuer = panel()
        .with(character_heading(Character::from(sandbox.rescuer_kind).sprite(), name))
        .with(total)
        .with(row().wrap().gap(8.0).with_all(counts(sandbox, plan)))
        .with(status_message(sandbox, plan).min_height(36.0))
        .with(last_edit.unwrap_or_else(row).height(26.0))
        .with(speed)
        .with(swap(sandbox).list_row().height(34.0));
    let steps = text(t!("count-steps", steps = sandbox.player.steps), 18.0).bold().one_line();
    let player = panel()
        .with(character_heading(Sprite::Player, t!("sandbox-you")).with(steps))
        .with(
            player_result(plan)
                .unwrap_or_else(|| move_keys_tip(t!("sandbox-tip-walk", keys = KEY_NAMES))),
        )
        .with(paint_control(sandbox.paint, Command::ChangePaint).list_row().height(34.0))
        .with(tip(t!("sandbox-cap-drag"), t!("sandbox-tip-drag")));
    column().gap(8.0).centered().stretch().with(rescuer).with(player)
}

fn top_panel(sandbox: &Sandbox, plan: &RescuerPlan, total: Element) -> Element {
    let message = player_result(plan).unwrap_or_else(|| status_message(sandbox, plan).grow());
    let you = stat(t!("sandbox-you"), sandbox.player.steps.to_string(), UiColour::Text);
    panel()
        .with(row().with(total).with(spacer()).with_all(change(plan)))
        .with(row().gap(8.0).with_all(counts(sandbox, plan)).with(you))
        .with(row().min_height(36.0).with(message))
}
