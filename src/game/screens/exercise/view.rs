//! An exercise's page.

use super::{Command, ExerciseScreen};
use crate::game::kit::{comparison, node_picker::NodePicker, prelude::*, search_exercise};

pub(super) fn show(
    screen: TopScreen<(&ExerciseScreen, Option<&SearchExercise>, Option<&SearchComparison>)>,
    mut view: ResMut<ScreenView>,
) {
    let ((current, practice, comparison), tall) = (*screen, view.tall);
    let (title, is_done) = (current.exercise.title(), current.score.is_some());
    let status = match practice {
        _ if is_done => "done".into(),
        Some(practice) => format!("{} taken", practice.search.referee.taken().len()),
        None => "drawing".into(),
    };
    view.set_window_title(&title, &status);
    view.more.extend(view_controls());

    let label = match (current.rest.is_empty(), is_done) {
        (true, _) => t!("close"),
        (false, true) => t!("exercise-next"),
        (false, false) => t!("exercise-skip"),
    };
    let keys = is_done.then_some(KeyCode::Enter).into_iter().chain([KeyCode::PageDown]).map(key);
    let next =
        keys.fold(control(Icon::Arrow, label, Command::Next).highlighted(is_done), Control::key);
    let restart = control(Icon::Restart, t!("restart"), Command::Restart).key(RESTART);
    let room = view.size - Vec2::new(32.0, if tall { 270.0 } else { 200.0 });
    let (mut bar, mut body) = (Vec::new(), column().grow().stretch().gap(6.0));
    if let Some(practice) = practice {
        let [undo, hint] = search_exercise::controls(practice);
        bar.extend([undo, hint.key(HINT)]);
        let keys = [letter(' ')].into_iter().chain((!is_done).then(|| key(KeyCode::Enter)));
        body = body
            .with(search_exercise::exercise_view(practice, room, 17.0))
            .with(NodePicker::tips(practice.search.space()))
            .bind(keys, search_exercise::ExerciseCommand::Pick);
    }
    if let Some(comparison) = comparison {
        let [undo, redo] =
            undo_redo(comparison.document.can_undo(), comparison.document.can_redo());
        view.more.push(redo);
        let mut tools = comparison.selection_controls();
        let mut how = comparison.editing_tip();
        if comparison.document.level().is_some() {
            tools.push(paint_control(comparison.paint, comparison::CompareCommand::ChangePaint));
            how = t!("exercise-how-to-draw");
        }
        bar.extend([undo].into_iter().chain(tools));
        comparison.bind_weight_keys(&mut view);
        body = body
            .with(comparison::panes_view(comparison, room, if tall { 13.0 } else { 16.0 }, None))
            .with(text(how, 13.0).muted().centered());
    }
    bar.extend([restart, next]);
    let brief = shorten(current.exercise.subject.hint().unwrap_or_default(), 240);
    let won = current.score.map(|score| stars(score.stars, 26.0));
    view.page = page()
        .gap(7.0)
        .with(header(Action::Back, shorten(&title, if tall { 22 } else { 60 }), "").with_all(won))
        .with(text(brief, if tall { 15.0 } else { 18.0 }))
        .with(with_move_keys(body))
        .with(toolbar(&view, bar));
}
