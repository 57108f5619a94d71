//! The homework's page, and the dialog with its hand-in code.

use super::{Command, HomeworkScreen};
use crate::game::kit::{node_picker::NodePicker, prelude::*};
use crate::lesson::homework::{HomeworkAttempt, PickedSearch};
use crate::words::one_of;

/// A code is shown in lines of so many letters, and at most so many lines.
const CODE_LINE: usize = 32;
const CODE_LINES: usize = 10;

pub(super) fn show(screen: TopScreen<&HomeworkScreen>, mut view: ResMut<ScreenView>) {
    let (attempt, search, tall) = (&screen.attempt, screen.search(), view.tall);
    let student = attempt.homework.subject.title();
    let student = student.map_or_else(|| t!("homework-untitled"), String::from);
    let picked =
        in_english(|| format!("{} · {} picked", search.algorithm.title, search.picks().len()));
    view.set_window_title(&student, if screen.shows_code { "a code to hand in" } else { &picked });
    let hand_in = control(Icon::Check, t!("homework-hand-in"), Command::ShowCode(true));
    // Restart cannot be undone, so it is kept away from a thumb. And a link is nothing to hand in.
    let restart = control(Icon::Restart, t!("homework-restart"), Command::Restart);
    view.more.extend([hand_in.clone(), restart.enabled(search.can_undo())]);
    view.more.extend(view_controls().into_iter().filter(|it| it.action != Action::Share));

    let [undo, _] = undo_redo(search.can_undo(), false);
    let next = attempt.searches.iter().position(|it| !it.is_finished());
    let onward = match next {
        Some(place) if search.is_finished() => Some(place),
        _ => (screen.shown + 1 < attempt.searches.len() && next.is_some())
            .then_some(screen.shown + 1),
    };
    let go_on = match onward {
        Some(place) => control(Icon::Arrow, t!("homework-next-search"), Command::Search(place)),
        None => hand_in,
    };
    let enter = search.is_finished().then_some(KeyCode::Enter);
    let go_on = enter
        .into_iter()
        .chain([KeyCode::PageDown])
        .map(key)
        .fold(go_on.highlighted(search.is_finished()), Control::key);

    let (board, side) = (screen.picker.board(), side_panel(&screen, tall));
    let body = if tall {
        column().with(side).with(board)
    } else {
        row().with(board).with(column().centered().with(side.width(340.0)))
    };
    let pick_keys = [letter(' ')].into_iter().chain(enter.is_none().then(|| key(KeyCode::Enter)));
    let body = with_move_keys(body.grow().stretch().gap(12.0)).bind(pick_keys, Command::Pick);
    let name = shorten(&student, if tall { 22 } else { 60 });
    view.page = page()
        .gap(7.0)
        .with(header(Action::Back, &name, t!("homework-about")))
        .with(body)
        .with(NodePicker::tips(&search.space))
        .with(toolbar(&view, [undo, go_on]));
    view.dialog = screen.shows_code.then(|| code_dialog(attempt));
}

fn side_panel(screen: &HomeworkScreen, tall: bool) -> Element {
    let (attempt, search) = (&screen.attempt, screen.search());
    let tab = |(place, it): (usize, &PickedSearch)| {
        let tab = text_control(it.algorithm.title, Command::Search(place)).key(digit(place + 1));
        Element::from(tab.highlighted(place == screen.shown))
    };
    let tabs = row().wrap().gap(6.0).with_all(attempt.searches.iter().enumerate().map(tab));
    let [task, rules] = attempt.homework.instructions(search.algorithm, &search.space);
    let size = if tall { 14.0 } else { 16.0 };
    let last = search.space.name_in_sentence(search.last());
    let progress = match search.picks().len() {
        1 => t!("homework-first-pick", node = last),
        picks if search.is_finished() => t!("homework-finished", picks = picks),
        picks => t!("homework-last-pick", pick = picks.to_string(), node = last),
    };
    panel()
        .gap(8.0)
        .with(tabs)
        .with(text(task, size).bold())
        .with(text(rules, size - 1.0).muted())
        .with(
            row()
                .announce(&progress)
                .with(text(progress, size).colour(UiColour::Accent).one_line()),
        )
}

fn code_dialog(attempt: &HomeworkAttempt) -> Element {
    let code = attempt.code().to_string();
    let lines = code.as_bytes().chunks(CODE_LINE).map(String::from_utf8_lossy);
    let is_cut = lines.len() > CODE_LINES;
    let lines = lines.take(CODE_LINES).chain(is_cut.then(|| "…".into()));
    let lines = column()
        .padding(12.0, 10.0)
        .round(8.0)
        .fill(UiColour::Background)
        .with_all(lines.map(|it| text(it, 15.0).mono().one_line()));
    let unfinished: Vec<_> = attempt
        .searches
        .iter()
        .filter(|it| !it.is_finished())
        .map(|it| it.algorithm.title)
        .collect();
    let warning = (!unfinished.is_empty()).then(|| {
        icon_message(
            Icon::Warning,
            t!("homework-unfinished", searches = one_of(unfinished)),
            UiColour::Danger,
        )
    });
    let close = text_control(t!("close"), Command::ShowCode(false)).key(key(KeyCode::Escape));
    let copy = control(Icon::Copy, t!("homework-copy-code"), Command::CopyCode)
        .key(key(KeyCode::Enter))
        .highlighted(true);
    dialog(t!("homework-code-title"))
        .width(420.0)
        .with(text(t!("homework-code-about"), 15.0))
        .with(lines)
        .with_all(warning)
        .with(dialog_buttons([close]).with(Element::from(copy).focus_first()))
}
