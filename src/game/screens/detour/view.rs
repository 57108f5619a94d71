//! The page of a Detour.

use super::calendar::{DAYS_PER_PAGE, calendar};
use super::{COPY, Command, DetourHint, DetourScreen, PAST_DAYS, PLACE, WallHint};
use crate::game::{kit::prelude::*, screens::open::LevelSource};

pub(super) fn show(
    screen: TopScreen<(&DetourScreen, &LevelSource, Option<&WatchedFile>)>,
    mut view: ResMut<ScreenView>,
    (clock, save): (Res<Clock>, Res<AsResource<SaveFile>>),
) {
    let ((builder, origin, file), tall) = (*screen, view.tall);
    let title = level_name(builder.detour.level(), file.map(|file| &file.location));
    let steps = route_status(builder.detour.steps().map(|steps| steps as usize));
    view.set_window_title(
        &title,
        &if builder.is_best() { format!("won · {steps}") } else { steps },
    );
    view.skin = builder.world.clone().map_or_else(|| origin.skin(file), SkinChoice::Folder);
    let title = title_with_author(&title, &builder.detour.level().header);

    let [undo, redo] = undo_redo(!builder.done.is_empty(), !builder.undone.is_empty());
    let restart = control(Icon::Restart, "Restart", Command::Restart).key(RESTART);
    let hint = control(Icon::Hint, "Hint", Command::Hint).key(HINT).enabled(!builder.is_best());
    let hint = hint.highlighted(!matches!(builder.hint, DetourHint::None));
    let mut controls = vec![undo.key(key(KeyCode::PageUp)), restart, hint];
    let mut more = vec![redo.key(key(KeyCode::PageDown))];
    let mut counts = counts(builder);
    let won = builder.is_best().then(|| builder.changed_at());
    let mut main = builder.score.map(|_| origin.next_control(Command::Next, won, &clock));
    if let LevelSource::DailyDetour(day) = *origin {
        let (dailies, today) = (DailyResults(save.progress(), DailyGame::Detour), clock.today());
        let copy = control(Icon::Copy, "Copy result", Command::CopyResult).key(COPY);
        let has_result = dailies.best(day).is_some();
        more.extend((!has_result).then(|| copy.clone()));
        main = has_result.then(|| copy.key(key(KeyCode::Enter)).highlighted(builder.is_best()));
        let last = today - today.saturating_sub(day) / DAYS_PER_PAGE * DAYS_PER_PAGE;
        let past_days = control(Icon::Calendar, "Past days", Command::Calendar(Some(last)));
        controls.push(past_days.key(PAST_DAYS));
        let streak = dailies.streak(today);
        if streak > 0 {
            counts.push(
                pill()
                    .with(labelled_count("streak", streak.to_string(), UiColour::Good))
                    .wide_only(),
            );
        }
        view.dialog = builder.calendar.map(|last| calendar(last, day, today, dailies, tall));
    }
    more.push(origin.edit_control(Command::Edit));
    view.more = more.into_iter().chain(view_controls()).collect();
    let message = message(builder, view.is_phone());
    let page =
        BoardPage { leave: Action::Back, title, counts, message, controls, main }.page(&mut view);
    view.fits_low &= view.dialog.is_none();
    let goes_on = builder.is_best() && !matches!(origin, LevelSource::DailyDetour(_));
    view.page = page.when(!goes_on, |page| page.bind([PLACE], Command::Place));
}

fn counts(builder: &DetourScreen) -> Vec<Element> {
    let steps = builder.detour.steps().map(|steps| steps as usize);
    let no_route = || step_count_words("No route", UiColour::Danger, 24.0);
    let count = steps.map_or_else(no_route, |steps| step_count(steps, "", 22.0));
    let before =
        builder.last_change.map(|it| it.0.map(|steps| steps as usize)).filter(|&it| it != steps);
    let change = before.map(|before| step_change(before, steps).wide_only());
    let best = builder.par().turns().map_or_else(|| "?".into(), |par| par.to_string());
    let left = builder.detour.walls_left().to_string();
    vec![
        pill().with(picture(Sprite::Rescuer, 28.0)).with(count).with_all(change),
        pill().with(labelled_count("best", best, UiColour::Accent)),
        pill().with(picture(Sprite::Boulder, 24.0)).with(labelled_count(
            "left",
            left,
            UiColour::Text,
        )),
    ]
}

fn message(builder: &DetourScreen, is_phone: bool) -> Option<Element> {
    let hint =
        |words: &str| Some(icon_message(Icon::Hint, words, UiColour::Accent).announce(words));
    match (&builder.hint, builder.wall_hint(), builder.score) {
        (DetourHint::LevelText, ..) => {
            hint(&shorten(builder.detour.level().header.hint.as_ref()?, 160))
        }
        (_, Some(WallHint::Place(cell)), _) => {
            hint(&format!("Put a wall on the marked cell, {cell}."))
        }
        (_, Some(WallHint::Lift(cell)), _) => hint(&format!("Lift the marked wall, at {cell}.")),
        (DetourHint::Wall(proof), ..) if proof.verdict().and(builder.proof.verdict()).is_none() => {
            hint("Thinking…")
        }
        (DetourHint::Wall(_), ..) if builder.proof.best_walls().is_some() => {
            hint("No wall would make it longer.")
        }
        (DetourHint::Wall(_), ..) => hint("There is no hint for this board."),
        (DetourHint::None, ..) if let Some(about) = pointed_tile(builder) => Some(about),
        (DetourHint::None, _, Some(score)) => {
            Some(stars_message(score.stars, verdict(builder, score)))
        }
        (DetourHint::None, ..) if builder.detour.walls().is_empty() => Some(instructions(is_phone)),
        (DetourHint::None, ..) => None,
    }
}

/// Built-in pieces do nothing here, so only an own tile is explained.
fn pointed_tile(builder: &DetourScreen) -> Option<Element> {
    let Level { header, maze } = builder.detour.level();
    let tile = maze
        .tiles
        .get(builder.cursor?)
        .filter(|it| matches!(it, Tile::Own(_)) && !builder.is_best())?;
    tile_message(header, *tile)
}

fn verdict(builder: &DetourScreen, score: LevelScore) -> String {
    match builder.par().turns() {
        Some(_) if builder.is_best() => "No route can be longer.".into(),
        Some(_) => format!("{} short of the best. Move a wall.", count(score.turns, "step")),
        None => "The best is not known.".into(),
    }
}

fn instructions(is_phone: bool) -> Element {
    let goal = icon_message(
        Sprite::Boulder,
        "Place the walls to make its route as long as you can.",
        UiColour::Text,
    );
    let keys = row()
        .gap(6.0)
        .with(tip("Click", "a cell, or use the arrows and"))
        .with(chord_keycap(PLACE, UiColour::Muted));
    let how = if is_phone {
        text("Tap a cell to place a wall, or to lift it.", 13.0).muted()
    } else {
        keys
    };
    column().gap(3.0).with(goal).with(how)
}
