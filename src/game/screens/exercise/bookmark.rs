//! An exercise comes back with what was picked or drawn, and with those after it.

use bevy::prelude::*;

use super::{Sitting, drawing_board};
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

pub(super) fn mark(
    mut asked: On<Mark>,
    screens: Query<(&Sitting, Option<&Practice>, Option<&Comparison>)>,
) {
    let Ok((sitting, practice, comparison)) = screens.get(asked.entity) else { return };
    let text = |shared: Shared| share::unpacked(&shared).ok();
    let rest: Vec<_> = sitting.rest.iter().filter_map(|it| text(it.shared())).collect();
    let drawn = comparison.and_then(|it| text(Shared::Level(it.document.level().clone())));
    asked.answer = Bookmark::new(SCREEN, &(rest, practice.map(Practice::progress), drawn))
        .and_then(|it| it.showing(&sitting.exercise.level, |_| sitting.exercise.shared()));
}

pub(super) fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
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
    let sitting = Sitting { exercise, rest, score: None };
    if let Some(mut practice) = Practice::new(&sitting.exercise) {
        practice.resume(progress.unwrap_or_default());
        return kit.push((sitting, practice), None);
    }
    let mut comparison = drawing_board(&sitting.exercise);
    if let Some(Shared::Level(drawn)) = drawn.as_deref().and_then(share::parse) {
        _ = comparison.reload(drawn);
    }
    kit.push((sitting, comparison), None);
}
