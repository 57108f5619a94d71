//! "Be the search": the list of a course's exercises, and how each has gone.

use super::open::{OpenFileRequest, OpenIntent, OpenScreen};
use crate::{game::kit::prelude::*, lesson::ExerciseTask, library::EXERCISES};

const SCREEN: &str = "course";
const CARDS_PER_PAGE: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(save_bookmark)
        .add_observer(restore_bookmark)
        .add_systems(Update, (apply.in_set(FramePhase::Apply), show.in_set(FramePhase::Show)))
        .add_systems(PostUpdate, paint.in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Begin(usize),
    Page(usize),
}

impl ScreenCommand for Command {}

#[derive(Component)]
struct CourseScreen {
    title: String,
    exercises: Vec<Exercise>,
    /// The id under which the save file keeps the score of each exercise.
    ids: Vec<String>,
    page: usize,
    dirty: DirtyCells,
}

impl CourseScreen {
    fn new(deck: &Deck) -> Self {
        let exercises: Vec<_> = deck.exercises().cloned().collect();
        let ids = exercises.iter().map(Exercise::id).collect();
        Self { title: deck.title.clone(), exercises, ids, page: 0, dirty: default() }
    }

    fn shown(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        (self.page * CARDS_PER_PAGE..self.exercises.len()).take(CARDS_PER_PAGE)
    }
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Course(deck, file) = &*open {
        kit.push(CourseScreen::new(deck), Some(file.clone()));
    }
}

fn save_bookmark(mut asked: On<BookmarkRequest>, screens: Query<(), With<CourseScreen>>) {
    if screens.contains(asked.entity) {
        asked.answer = ScreenBookmark::new(SCREEN, &());
    }
}

fn restore_bookmark(bookmark: On<ScreenBookmark>, mut commands: Commands) {
    if bookmark.state::<()>(SCREEN).is_some() {
        commands.trigger(OpenScreen::File(OpenFileRequest::new(
            bookmark.file.clone(),
            OpenIntent::Learn,
        )));
    }
}

fn apply(
    screen: TopScreen<(&mut CourseScreen, &mut WatchedFile)>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let (mut course, mut file) = screen.into_inner();
    if let Some(deck) = file.changed().then(|| file.read_deck()).flatten() {
        *course = CourseScreen::new(&deck);
    }
    for &command in actions.iter().filter_map(Action::command) {
        match command {
            Command::Page(page) => course.page = page,
            Command::Begin(index) => {
                let Some([first, rest @ ..]) = course.exercises.get(index..) else { continue };
                kit.commands.trigger(OpenScreen::Exercise(first.clone(), Some(rest.to_vec())));
            }
        }
    }
}

fn show(
    course: TopScreen<&CourseScreen>,
    mut view: ResMut<ScreenView>,
    save: Res<AsResource<SaveFile>>,
) {
    let best = course.ids.iter().map(|id| save.progress().best(EXERCISES, id));
    let won: Vec<u8> = best.map(|score| score.map_or(0, |it| it.stars)).collect();
    let done = format!("{} of {} done", won.iter().filter(|&&stars| stars > 0).count(), won.len());
    view.set_window_title(&course.title, &done);
    let line = if won.is_empty() {
        "No scene of this deck has an `exercise`.".into()
    } else {
        format!("Pick the cells that a search takes, then draw mazes that fool it. {done}.")
    };
    let shown = course.shown();
    let next_up = shown.clone().min_by_key(|&index| (won[index] > 0, won[index]));
    let cards = shown
        .map(|index| card(index, &course.exercises[index], won[index], next_up == Some(index)));
    let columns = if view.tall { 2 } else { 4 };
    let grid = card_grid(columns, CARDS_PER_PAGE / columns, cards);
    let (at, last) = (course.page, won.len().saturating_sub(1) / CARDS_PER_PAGE);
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
    let foot = foot.when(last > 0, |foot| foot.with_all(turners));
    view.page = page().with(header(Action::Back, &course.title, &line)).with(grid).with(foot);
}

fn card(index: usize, exercise: &Exercise, won: u8, is_next: bool) -> Element {
    let what = match exercise.task {
        ExerciseTask::RunSearch(part) => part.algorithm.title,
        ExerciseTask::DrawMaze(_) => "Draw a maze",
    };
    let name =
        text(shorten(&format!("{}. {}", index + 1, exercise.title()), 23), 14.0).bold().one_line();
    let note = row().with(text(what, 12.0).muted().grow()).with(stars(won, 16.0));
    let card =
        panel().padding(10.0, 8.0).gap(4.0).grow().clip().when(is_next, Element::focus_first);
    card.button(exercise.title(), Command::Begin(index))
        .border(if is_next { UiColour::Accent } else { UiColour::Clear }, 1.5)
        .with(board(BoardId::Thumbnail(index)))
        .with(column().with(row().clip().with(name)).with(note))
}

fn paint(course: TopScreen<&CourseScreen>, mut canvas: BoardPainter) {
    for index in course.shown() {
        let drawing = Drawing::before_search(&course.exercises[index].level);
        canvas.draw(BoardId::Thumbnail(index), &drawing, &course.dirty);
    }
}
