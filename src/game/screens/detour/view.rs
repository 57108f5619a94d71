//! The page of a Detour.

use super::calendar::{DAYS_PER_PAGE, calendar};
use super::{COPY, Command, DetourHint, DetourScreen, PAST_DAYS, PLACE, WallHint};
use crate::game::kit::{keys::KeySettings, prelude::*};
use crate::game::screens::open::LevelSource;

pub(super) fn show(
    screen: TopScreen<(&DetourScreen, &LevelSource, Option<&WatchedFile>)>,
    mut view: ResMut<ScreenView>,
    (clock, save, keys): (Res<Clock>, Res<AsResource<SaveFile>>, Res<KeySettings>),
) {
    let ((builder, origin, file), tall) = (*screen, view.tall);
    let title = WatchedFile::shown_title(file, builder.detour.level().header.title.as_deref());
    let steps = route_status(builder.detour.steps().map(|steps| steps as usize));
    view.set_window_title(
        &title,
        &if builder.is_best() { format!("won · {steps}") } else { steps },
    );
    view.skin = builder.world.clone().map_or_else(|| origin.skin(file), SkinChoice::Folder);
    let title = title_with_author(&title, &builder.detour.level().header);

    let [undo, redo] = undo_redo(!builder.done.is_empty(), !builder.undone.is_empty());
    let restart = control(Icon::Restart, RESTART.label, Command::Restart).key(RESTART);
    let hint = control(Icon::Hint, HINT.label, Command::Hint).key(HINT).enabled(!builder.is_best());
    let hint = hint.highlighted(!matches!(builder.hint, DetourHint::None));
    let mut controls = vec![undo.key(key(KeyCode::PageUp)), restart, hint];
    let mut more = vec![redo.key(key(KeyCode::PageDown))];
    let mut counts = counts(builder);
    let won = builder.is_best().then(|| builder.changed_at());
    let mut main = builder.score.map(|_| origin.next_control(Command::Next, won, &clock));
    if let LevelSource::DailyDetour(day) = *origin {
        let (dailies, today) = (DailyResults(save.progress(), DailyGame::Detour), clock.today());
        let copy = control(Icon::Copy, t!("detour-copy-result"), Command::CopyResult).key(COPY);
        let has_result = dailies.best(day).is_some();
        more.extend((!has_result).then(|| copy.clone()));
        main = has_result.then(|| copy.key(key(KeyCode::Enter)).highlighted(builder.is_best()));
        let last = today - today.saturating_sub(day) / DAYS_PER_PAGE * DAYS_PER_PAGE;
        let past_days = control(Icon::Calendar, PAST_DAYS.label, Command::Calendar(Some(last)));
        controls.push(past_days.key(PAST_DAYS));
        let streak = dailies.streak(today);
        if streak > 0 {
            counts.push(
                pill()
                    .with(labelled_count(t!("detour-streak"), streak.to_string(), UiColour::Good))
                    .wide_only(),
            );
        }
        view.dialog = builder.calendar.map(|last| calendar(last, day, today, dailies, tall));
    }
    more.push(origin.edit_control(Command::Edit));
    view.more = more.into_iter().chain(view_controls()).collect();
    let message = message(builder, &WatchedFile::texts(file), view.is_phone());
    let page =
        BoardPage { leave: Action::Back, title, counts, message, controls, main }.page(&mut view);
    view.fits_low &= view.dialog.is_none();
    let goes_on = builder.is_best() && !matches!(origin, LevelSource::DailyDetour(_));
    view.page = page.when(!goes_on, |page| page.bind([PLACE], Command::Place));
    builder.live.add_to(&mut view, &keys);
}

fn counts(builder: &DetourScreen) -> Vec<Element> {
    let steps = builder.detour.steps().map(|steps| steps as usize);
    let no_route = || step_count_words(&t!("play-no-route"), UiColour::Danger, 24.0);
    let count = steps
        .map_or_else(no_route, |steps| step_count(steps, &t!("detour-steps", steps = steps), 22.0));
    let before =
        builder.last_change.map(|it| it.0.map(|steps| steps as usize)).filter(|&it| it != steps);
    let change = before.map(|before| step_change(before, steps).wide_only());
    let best = builder.par().turns().map_or_else(|| "?".into(), |par| par.to_string());
    let left = builder.detour.walls_left().to_string();
    vec![
        pill().with(picture(Sprite::Rescuer, 28.0)).with(count.unannounced()).with_all(change),
        pill().with(labelled_count(t!("detour-best"), best, UiColour::Accent)),
        pill().with(picture(Sprite::Boulder, 24.0)).with(labelled_count(
            t!("detour-walls-left"),
            left,
            UiColour::Text,
        )),
    ]
}

fn message(builder: &DetourScreen, texts: &PackTexts, is_phone: bool) -> Option<Element> {
    let hint =
        |words: String| Some(icon_message(Icon::Hint, &words, UiColour::Accent).announce(words));
    match (&builder.hint, builder.wall_hint(), builder.score) {
        (DetourHint::LevelText, ..) => {
            hint(shorten(&texts.get(builder.detour.level().header.hint.as_ref()?), 160))
        }
        (_, Some(WallHint::Place(cell)), _) => hint(t!("detour-hint-place", cell = cell)),
        (_, Some(WallHint::Lift(cell)), _) => hint(t!("detour-hint-lift", cell = cell)),
        (DetourHint::Wall(proof), ..) if proof.verdict().and(builder.proof.verdict()).is_none() => {
            hint(t!("play-thinking"))
        }
        (DetourHint::Wall(_), ..) if builder.proof.best_walls().is_some() => {
            hint(t!("detour-hint-no-wall"))
        }
        (DetourHint::Wall(_), ..) => hint(t!("detour-no-hint")),
        (DetourHint::None, ..) if let Some(about) = pointed_tile(builder, texts) => Some(about),
        (DetourHint::None, _, Some(score)) => {
            Some(stars_message(score.stars, verdict(builder, score)))
        }
        (DetourHint::None, ..) if builder.detour.walls().is_empty() => Some(instructions(is_phone)),
        (DetourHint::None, ..) => None,
    }
}

/// Built-in pieces do nothing here, so only an own tile is explained.
fn pointed_tile(builder: &DetourScreen, texts: &PackTexts) -> Option<Element> {
    let Level { header, maze } = builder.detour.level();
    let tile = maze
        .tiles
        .get(builder.cursor?)
        .filter(|it| matches!(it, Tile::Own(_)) && !builder.is_best())?;
    tile_message(header, *tile, texts)
}

fn verdict(builder: &DetourScreen, score: LevelScore) -> String {
    match builder.par().turns() {
        Some(_) if builder.is_best() => t!("detour-is-best"),
        Some(_) => t!("detour-short-of-best", steps = score.turns),
        None => t!("detour-best-unknown"),
    }
}

fn instructions(is_phone: bool) -> Element {
    let goal = icon_message(Sprite::Boulder, t!("detour-goal"), UiColour::Text);
    let keys = row()
        .gap(6.0)
        .with(tip(t!("detour-cap-click"), t!("detour-tip-click")))
        .with(chord_keycap(PLACE, UiColour::Muted));
    let how = if is_phone { text(t!("detour-touch-to-place"), 13.0).muted() } else { keys };
    column().gap(3.0).with(goal).with(how)
}
