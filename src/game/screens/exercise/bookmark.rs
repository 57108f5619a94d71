//! After a reload, an exercise comes back with what was picked or drawn, and with those after it.

use super::{ExerciseScreen, drawing_board};
use crate::{format::share, game::kit::prelude::*};

const SCREEN: &str = "exercise";

pub(super) fn save(
    mut asked: On<BookmarkRequest>,
    screens: Query<(&ExerciseScreen, Option<&SearchExercise>, Option<&SearchComparison>)>,
) {
    let Ok((current, practice, comparison)) = screens.get(asked.entity) else { return };
    let text = |shared: SharedContent| share::to_plain_text(&shared).ok();
    let rest: Vec<_> = current.rest.iter().filter_map(|it| text(it.to_shared())).collect();
    let drawn = comparison.and_then(|it| text(it.document.to_subject().into()));
    asked.answer =
        ScreenBookmark::new(SCREEN, &(rest, practice.map(SearchExercise::progress), drawn))
            .and_then(|it| it.try_with_shared(&current.exercise.to_shared()));
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some((rest, progress, drawn)) =
        bookmark.state::<(Vec<String>, Option<_>, Option<String>)>(SCREEN)
    else {
        return;
    };
    let exercise_of = |shared| match shared {
        SharedContent::Exercise { subject, task } => Exercise::from_task_text(subject, &task).ok(),
        _ => None,
    };
    let Some(exercise) = bookmark.shared().and_then(exercise_of) else { return };
    let rest = rest.iter().filter_map(|text| exercise_of(share::from_plain_text(text)?)).collect();
    let current = ExerciseScreen { exercise, rest, score: None };
    if let Some(mut practice) = SearchExercise::new(&current.exercise) {
        practice.resume(progress.unwrap_or_default());
        return kit.push((current, practice), None);
    }
    let mut comparison = drawing_board(&current.exercise);
    if let Some(drawn) = drawn.and_then(|text| share::from_plain_text(&text)?.into_subject()) {
        _ = comparison.reload(drawn);
    }
    kit.push((current, comparison), None);
}
