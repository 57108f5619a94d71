//! One exercise of a course. The kit runs it; this screen scores it and leads on to the next.

mod bookmark;
mod view;

use bevy::prelude::*;

use super::open::Open;
use crate::{
    deck::{self, Deck, Panel},
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, ScreenCommand},
        board::Effects,
        comparison::{Comparison, Lineup},
        drill::Practice,
        keys::{
            self,
            shortcuts::{BOARD, HINT, MOVES, PAINT, RESTART},
        },
        sound::Cue,
        stack::Top,
    },
    lesson::Exercise,
    library::{EXERCISES, GameFolders, Score},
    maze::edit::Paint,
    search::Numbers,
    theme::Sprite,
};

pub(crate) fn plugin(app: &mut App) {
    keys::offer(app, "Course", &[&MOVES, &[HINT, PAINT, RESTART], &BOARD]);
    app.add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_systems(Update, (apply.in_set(Phase::Apply), score.in_set(Phase::Advance)))
        .add_systems(Update, view::show.in_set(Phase::Show));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Restart,
    Next,
}

impl ScreenCommand for Command {}

/// Its entity also has a [`Practice`], or a [`Comparison`] if the task is to draw a maze.
#[derive(Component)]
struct ExerciseScreen {
    exercise: Exercise,
    rest: Vec<Exercise>,
    /// `Some` while the exercise is solved.
    score: Option<Score>,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Exercise(exercise, rest) = &*open {
        let rest = rest.clone().unwrap_or_else(|| rest_of_the_course(exercise, &kit.folders));
        let current = ExerciseScreen { exercise: exercise.clone(), rest, score: None };
        match Practice::new(exercise) {
            Some(practice) => kit.push((current, practice), None),
            None => kit.push((current, drawing_board(exercise)), None),
        }
    }
}

/// A link to one of the built-in course's exercises leads on through the others.
fn rest_of_the_course(exercise: &Exercise, folders: &GameFolders) -> Vec<Exercise> {
    let (course, id) = (folders.deck(deck::COURSE).read_deck().ok(), exercise.id());
    let all = course.iter().flat_map(Deck::exercises);
    all.skip_while(|it| it.id() != id).skip(1).cloned().collect()
}

fn drawing_board(exercise: &Exercise) -> Comparison {
    let mut comparison = Comparison::bare(exercise.level.clone(), Lineup::default());
    comparison.set(exercise);
    comparison.setup.panels = vec![Panel::Counters];
    comparison.setup.numbers =
        if comparison.paint == Paint::Mud { Numbers::Cost } else { Numbers::Order };
    comparison
}

fn apply(
    screen: Top<(&ExerciseScreen, Option<&mut Practice>, Option<&mut Comparison>)>,
    actions: Res<Actions>,
    mut kit: Kit,
) {
    let (current, mut practice, mut comparison) = screen.into_inner();
    for &command in actions.iter().filter_map(Action::command) {
        match (command, &mut practice, &mut comparison) {
            (Command::Restart, Some(practice), _) => practice.drill.restart(),
            // As an edit, so that it can be undone.
            (Command::Restart, _, Some(comparison)) => {
                _ = comparison.reload(current.exercise.level.clone());
            }
            (Command::Restart, None, None) => {}
            (Command::Next, ..) => {
                kit.pop();
                if let [next, rest @ ..] = &*current.rest {
                    kit.commands.trigger(Open::Exercise(next.clone(), Some(rest.to_vec())));
                }
            }
        }
    }
}

fn score(
    screen: Top<(&mut ExerciseScreen, Option<&Practice>, Option<&Comparison>, &mut Effects)>,
    mut kit: Kit,
) {
    let (mut current, practice, comparison, mut effects) = screen.into_inner();
    // A stroke may pass through an answer by luck, so only where it ends counts.
    if comparison.is_some_and(Comparison::is_being_drawn_on) {
        return;
    }
    let drawn = comparison.filter(|it| it.judgement().is_some_and(|(holds, _)| holds));
    let slips = practice.filter(|it| it.drill.referee.is_over()).map(|it| it.drill.slips);
    let score = slips.or(drawn.map(|_| 0)).map(Score::of_slips);
    if let (None, Some(score)) = (std::mem::replace(&mut current.score, score), score) {
        kit.save.record(EXERCISES, &current.exercise.id(), score);
        if let Some(&hostage) = drawn.and_then(|it| it.document.maze().hostages.first()) {
            effects.burst(Sprite::Star, hostage, &kit.clock);
            kit.play(Cue::Win);
        }
    }
}
