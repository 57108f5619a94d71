//! One exercise of a course. The kit runs it; this screen scores it and leads on to the next.

mod bookmark;
mod view;

use super::open::OpenScreen;
use crate::deck;
use crate::game::kit::keys::{self, shortcuts::PAINT};
use crate::game::kit::prelude::*;
use crate::library::EXERCISES;

pub(crate) fn plugin(app: &mut App) {
    let name = message!("course-keys");
    keys::register_shortcuts(app, name, &[&MOVE_KEYS, &[HINT, PAINT, RESTART], &BOARD_KEYS]);
    app.add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_systems(Update, (apply.in_set(FramePhase::Apply), score.in_set(FramePhase::Advance)))
        .add_systems(Update, view::show.in_set(FramePhase::Show));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Restart,
    Next,
}

impl ScreenCommand for Command {}

/// Its entity also has a [`SearchExercise`], or a [`SearchComparison`] if the task is to draw a maze.
#[derive(Component)]
struct ExerciseScreen {
    exercise: Exercise,
    rest: Vec<Exercise>,
    /// `Some` while the exercise is solved.
    score: Option<LevelScore>,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Exercise(exercise, rest) = &*open {
        let rest = rest.clone().unwrap_or_else(|| rest_of_the_course(exercise, &kit.folders));
        let current = ExerciseScreen { exercise: exercise.clone(), rest, score: None };
        match SearchExercise::new(exercise) {
            Some(practice) => kit.push((current, practice), None),
            None => kit.push((current, drawing_board(exercise)), None),
        }
    }
}

/// A link to one of the built-in course's exercises leads on through the others.
fn rest_of_the_course(exercise: &Exercise, folders: &GameFolders) -> Vec<Exercise> {
    let (course, id) = (folders.deck(deck::BUILT_IN_COURSE).read_deck().ok(), exercise.id());
    let all = course.iter().flat_map(Deck::exercises);
    all.skip_while(|it| it.id() != id).skip(1).cloned().collect()
}

fn drawing_board(exercise: &Exercise) -> SearchComparison {
    let mut comparison =
        SearchComparison::new_paused(exercise.subject.clone(), ComparedSearches::default());
    comparison.set_exercise(exercise);
    comparison.setup.panels = vec![ComparisonPanel::Counters];
    comparison.setup.numbers = match (comparison.paint, &exercise.subject) {
        (PaintKind::Wall, _) => CellNumbers::Order,
        (PaintKind::Mud, MazeOrGraph::Graph(_)) => CellNumbers::Cost,
        // Numbers would hide the mud.
        (PaintKind::Mud, MazeOrGraph::Maze(_)) => CellNumbers::None,
    };
    comparison
}

fn apply(
    screen: TopScreen<(
        &ExerciseScreen,
        Option<&mut SearchExercise>,
        Option<&mut SearchComparison>,
    )>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let (current, mut practice, mut comparison) = screen.into_inner();
    for &command in actions.iter().filter_map(Action::command) {
        match (command, &mut practice, &mut comparison) {
            (Command::Restart, Some(practice), _) => practice.search.restart(),
            // As an edit, so that it can be undone.
            (Command::Restart, _, Some(comparison)) => {
                _ = comparison.reload(current.exercise.subject.clone());
            }
            (Command::Restart, None, None) => {}
            (Command::Next, ..) => {
                kit.pop();
                if let [next, rest @ ..] = &*current.rest {
                    kit.commands.trigger(OpenScreen::Exercise(next.clone(), Some(rest.to_vec())));
                }
            }
        }
    }
}

fn score(
    screen: TopScreen<(
        &mut ExerciseScreen,
        Option<&SearchExercise>,
        Option<&SearchComparison>,
        &mut BoardEffects,
    )>,
    mut kit: KitServices,
) {
    let (mut current, practice, comparison, mut effects) = screen.into_inner();
    // A stroke may pass through an answer by luck, so only where it ends counts.
    if comparison.is_some_and(SearchComparison::is_being_drawn_on) {
        return;
    }
    let drawn = comparison.filter(|it| it.exercise_status().is_some_and(|(holds, _)| holds));
    let slips = practice.filter(|it| it.search.referee.is_over()).map(|it| it.search.slips);
    let score = slips.or(drawn.map(|_| 0)).map(LevelScore::from_exercise_slips);
    if let (None, Some(score)) = (std::mem::replace(&mut current.score, score), score) {
        kit.save.record(EXERCISES, &current.exercise.id(), score);
        if let Some(&hostage) = drawn.and_then(|it| it.document.level()?.maze.hostages.first()) {
            effects.burst(Sprite::Star, hostage, &kit.clock);
        }
        if drawn.is_some() {
            kit.play(SoundEffect::Win);
        }
    }
}
