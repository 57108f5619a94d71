//! A slide.

use bevy::prelude::*;

use super::{Command, Talk};
use crate::{
    deck::Panel,
    game::kit::{
        action::Action,
        comparison::{self, Comparison},
        drill::{self, Practice},
        keys::{Shortcut, ctrl, key, letter, shortcut, shortcuts::RESTART},
        stack::Top,
        storage::SaveFile,
        ui::*,
    },
};

pub(super) const BLANK: Shortcut = shortcut("blank", "Blank the screen", 'b');

pub(super) fn show(
    screen: Top<(&Talk, &Comparison, Option<&Practice>)>,
    mut view: ResMut<View>,
    save: Res<SaveFile>,
) {
    use KeyCode::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Escape, F5, Home, PageDown, PageUp,
    };
    let ((talk, comparison, practice), tall) = (*screen, view.tall);
    let (scene, scenes) = (talk.scene(), talk.deck.scenes.len());
    let place = format!("{}.{}/{scenes}", talk.scene + 1, talk.pause + 1);
    view.name_window(&scene.title, &format!("{place} · {}", comparison.status()));
    view.theme = Some(talk.deck.theme.unwrap_or(save.settings().theme));

    let back = [PageUp, ArrowLeft, ArrowUp]
        .map(key)
        .into_iter()
        .fold(control(Icon::Left, "Back", Command::Previous), Control::key);
    let on = [PageDown, ArrowRight, ArrowDown, Enter]
        .map(key)
        .into_iter()
        .chain([letter(' ')])
        .fold(control(Icon::Right, "Next", Command::Next), Control::key);
    let blank = control(Icon::Screen, BLANK.label, Command::Blank).key(BLANK).key(letter('.'));
    // Clickers send F5 and Escape from one button, so neither may do any harm.
    let safe = |page: El| {
        page.bind([key(F5)], Action::EnterFullScreen).bind([key(Escape)], Command::SayHowToLeave)
    };
    if talk.blank {
        let keys =
            [back, on, blank].into_iter().fold(row(), |page, it| page.bind(it.keys, it.action));
        (view.page, view.blank) =
            (safe(keys.cover().fill(Ink::Black).button("Show the slide", Command::Blank)), true);
        return;
    }
    let reset = control(Icon::Restart, "Reset the scene", Command::Reset).key(RESTART);
    view.more = vec![
        blank,
        reset.clone(),
        control(Icon::Close, "End the talk", Action::Back).key(ctrl('x')),
    ];

    let told = if talk.arriving && comparison.is_playing() { talk.pause - 1 } else { talk.pause };
    let caption = shorten(&scene.caption_at(told, &comparison.traces()), 240);
    // A long caption gets smaller type, to stay within the two lines that are kept for it.
    let size = if tall {
        17.0
    } else if caption.len() > 140 {
        21.0
    } else {
        27.0
    };
    let title = text(shorten(&scene.title, 50), if tall { 22.0 } else { 38.0 }).bold().one_line();
    let dot = |index| {
        row().height(6.0).grow().most(26.0).round(3.0).fill(if index <= talk.scene {
            Ink::Route
        } else {
            Ink::Raised
        })
    };
    // Past thirty scenes the gaps go, and past sixty a dot stands for several.
    let dots = row()
        .grow()
        .gap(if scenes > 30 { 0.0 } else { 4.0 })
        .all((0..scenes).step_by(scenes.div_ceil(60)).map(dot));
    let is_worked_on =
        comparison.document.can_undo() || practice.is_some_and(|it| it.drill.can_undo());
    let tools = match practice {
        Some(practice) => drill::controls(practice).into(),
        None if scene.exercise.is_some() => {
            vec![paint_control(comparison.paint, comparison::Command::ChangePaint)]
        }
        None => Vec::new(),
    };
    let stage = practice.map_or_else(
        || comparison::panes(comparison, tall, 20.0),
        |it| drill::stage(it, tall, 21.0),
    );
    let buttons = tools.into_iter().chain(is_worked_on.then_some(reset)).chain([back, on, more()]);
    let buttons = buttons.map(|button| {
        if tall {
            button.brief().width(52.0).height(48.0)
        } else {
            button.brief().height(28.0).fill(Ink::Panel)
        }
    });
    let page = page()
        .padding(if tall { 14.0 } else { 28.0 }, 12.0)
        .gap(8.0)
        .with(row().clip().with(title))
        .with(column().least_height(size * if tall { 3.7 } else { 2.5 }).with(text(caption, size)))
        .with(stage)
        .all(comparison::verdict(comparison, size * 0.85))
        .all(comparison.panels.contains(&Panel::Plot).then(|| comparison::timeline(comparison)))
        .with(row().gap(6.0).with(dots).all(buttons));
    view.page = safe(page)
        .bind([key(Home)], Command::Scene(0))
        .bind([key(End)], Command::Scene(usize::MAX));
    match practice {
        Some(_) => view.more.extend(viewing()),
        None => comparison::offer(comparison, &mut view),
    }
}
