//! After a reload, an exercise comes back with what was picked or drawn, and with those after it.

use bevy::prelude::*;

use super::{ExerciseScreen, drawing_board};
use crate::{
    format::share::{self, Shared},
    game::kit::{
        Kit,
        bookmark::{Bookmark, Mark},
        comparison::Comparison,
        drill::Practice,
    },
    lesson::Exercise,
};

const SCREEN: &str = "exercise";

pub(super) fn save(
    mut asked: On<Mark>,
    screens: Query<(&ExerciseScreen, Option<&Practice>, Option<&Comparison>)>,
) {
    let Ok((current, practice, comparison)) = screens.get(asked.entity) else { return };
    let text = |shared: Shared| share::unpacked(&shared).ok();
    let rest: Vec<_> = current.rest.iter().filter_map(|it| text(it.shared())).collect();
    let drawn = comparison.and_then(|it| text(Shared::Level(it.document.level().clone())));
    asked.answer = Bookmark::new(SCREEN, &(rest, practice.map(Practice::progress), drawn))
        .and_then(|it| it.showing(&current.exercise.level, |_| current.exercise.shared()));
}

pub(super) fn restore(bookmark: On<Bookmark>, mut kit: Kit) {
    let Some((rest, progress, drawn)) =
        bookmark.state::<(Vec<String>, Option<_>, Option<String>)>(SCREEN)
    else {
        return;
    };
    let exercise_of = |shared| match shared {
        Shared::Exercise { level, task } => Exercise::read(level, &task).ok(),
        _ => None,
    };
    let Some(exercise) = bookmark.shared().and_then(exercise_of) else { return };
    let rest = rest.iter().filter_map(|text| exercise_of(share::parse(text)?)).collect();
    let current = ExerciseScreen { exercise, rest, score: None };
    if let Some(mut practice) = Practice::new(&current.exercise) {
        practice.resume(progress.unwrap_or_default());
        return kit.push((current, practice), None);
    }
    let mut comparison = drawing_board(&current.exercise);
    if let Some(Shared::Level(drawn)) = drawn.as_deref().and_then(share::parse) {
        _ = comparison.reload(drawn);
    }
    kit.push((current, comparison), None);
}
