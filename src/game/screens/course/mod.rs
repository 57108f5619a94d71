//! "Be the search": the list of a course's exercises, and how each has gone.

use bevy::prelude::*;

use super::open::{Open, Purpose, Request};
use crate::{
    deck::Deck,
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, ScreenCommand},
        bookmark::{Bookmark, Mark},
        keys::key,
        stack::Top,
        storage::{EXERCISES, LiveFile, SaveFile},
        ui::*,
    },
    lesson::{Exercise, Task},
};

const SCREEN: &str = "course";
const PAGE: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(mark)
        .add_observer(resume)
        .add_systems(Update, (apply.in_set(Phase::Apply), show.in_set(Phase::Show)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Begin(usize),
    Page(usize),
}

impl ScreenCommand for Command {}

#[derive(Component)]
struct Course {
    title: String,
    exercises: Vec<Exercise>,
    /// What progress knows each by.
    ids: Vec<String>,
    page: usize,
}

impl Course {
    fn new(deck: &Deck) -> Self {
        let exercises: Vec<_> = deck.exercises().cloned().collect();
        let ids = exercises.iter().map(Exercise::id).collect();
        Self { title: deck.title.clone(), exercises, ids, page: 0 }
    }
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Course(deck, file) = &*open {
        kit.push(Course::new(deck), Some(file.clone()));
    }
}

fn mark(mut asked: On<Mark>, screens: Query<(), With<Course>>) {
    if screens.contains(asked.entity) {
        asked.answer = Bookmark::new(SCREEN, &());
    }
}

fn resume(bookmark: On<Bookmark>, mut commands: Commands) {
    if bookmark.state::<()>(SCREEN).is_some() {
        commands.trigger(Open::File(Request::new(bookmark.file.clone(), Purpose::Learn)));
    }
}

fn apply(screen: Top<(&mut Course, &mut LiveFile)>, actions: Res<Actions>, mut kit: Kit) {
    let (mut course, mut file) = screen.into_inner();
    if let Some(deck) = file.changed().then(|| file.read_deck()).flatten() {
        *course = Course::new(&deck);
    }
    for &command in actions.iter().filter_map(Action::command) {
        match command {
            Command::Page(page) => course.page = page,
            Command::Begin(index) => {
                if let Some([first, rest @ ..]) = course.exercises.get(index..) {
                    kit.commands.trigger(Open::Exercise(first.clone(), rest.to_vec()));
                }
            }
        }
    }
}

fn show(course: Top<&Course>, mut view: ResMut<View>, save: Res<SaveFile>) {
    let won: Vec<u8> = course
        .ids
        .iter()
        .map(|id| save.progress().best(EXERCISES, id).map_or(0, |it| it.stars))
        .collect();
    let done = format!("{} of {} done", won.iter().filter(|&&stars| stars > 0).count(), won.len());
    view.name_window(&course.title, &done);
    let line = if won.is_empty() {
        "No scene of this deck has an `exercise`.".into()
    } else {
        format!("Pick the cells that a search takes, then draw mazes that fool it. {done}.")
    };
    let shown = (course.page * PAGE..won.len()).take(PAGE);
    let next_up = shown.clone().find(|&index| won[index] == 0);
    let mut cards = shown
        .map(|index| card(index, &course.exercises[index], won[index], next_up == Some(index)));
    let columns = if view.tall { 2 } else { 4 };
    let mut line_of_cards = |_| {
        row()
            .grow()
            .stretch()
            .gap(10.0)
            .all((0..columns).map(|_| row().grow().stretch().all(cards.next())))
    };
    let grid = column().grow().gap(10.0).all((0..PAGE / columns).map(&mut line_of_cards));
    let (at, last) = (course.page, won.len().saturating_sub(1) / PAGE);
    let turners = [
        control(Icon::Left, "Previous", Command::Page(at.saturating_sub(1)))
            .key(key(KeyCode::PageUp))
            .enabled(at > 0),
        control(Icon::Right, "Next", Command::Page(last.min(at + 1)))
            .key(key(KeyCode::PageDown))
            .enabled(at < last),
    ];
    let foot =
        row().gap(12.0).with(tip("← ↑ ↓ →", "choose")).with(tip("Enter", "begin")).with(spacer());
    let foot = foot.when(last > 0, |foot| foot.all(turners));
    view.page = page().with(header(Action::Back, &course.title, &line)).with(grid).with(foot);
}

fn card(index: usize, exercise: &Exercise, won: u8, is_next: bool) -> El {
    let (icon, what) = match exercise.task {
        Task::Be(part) => (Icon::Cap, format!("Be {}", part.algorithm.title)),
        Task::Make(_) => (Icon::Pencil, "Draw a maze".into()),
    };
    let control = control(icon, shorten(exercise.title(), 20), Command::Begin(index)).lit(is_next);
    let top = row()
        .gap(8.0)
        .with(control.remark(&(index + 1).to_string(), 15.0).bold())
        .all(control.picture(20.0));
    let top = top.with(spacer()).all((won > 0).then(|| stars(won, 18.0)));
    let face = column()
        .grow()
        .gap(4.0)
        .with(top)
        .with(control.label(17.0).bold())
        .with(control.remark(&what, 13.0));
    let plate = control
        .plate()
        .grow()
        .clip()
        .padding(12.0, 0.0)
        .round(14.0)
        .node(|node| node.height = Val::Auto);
    plate.with(face).when(is_next, El::first)
}
