//! "Be the search": the list of a course's exercises, and how each has gone.

use super::open::{OpenFileRequest, OpenIntent, OpenScreen};
use crate::game::kit::bookmark::KeptDeck;
use crate::{drawing::GraphBoard, game::kit::prelude::*, lesson::ExerciseTask, library::EXERCISES};

const SCREEN: &str = "course";
const CARDS_PER_PAGE: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(save_bookmark)
        .add_observer(restore_bookmark)
        .add_systems(Update, (apply.in_set(FramePhase::Apply), show.in_set(FramePhase::Show)))
        .add_systems(PostUpdate, (paint, paint_graphs).in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Begin(usize),
    Page(usize),
    GiveAsTalk,
    CopyLink,
}

impl ScreenCommand for Command {}

#[derive(Component)]
struct CourseScreen {
    deck: Deck,
    exercises: Vec<Exercise>,
    /// The id under which the save file keeps the score of each exercise.
    ids: Vec<String>,
    /// For each exercise that is on a graph.
    graphs: Vec<Option<ShownGraph>>,
    page: usize,
    dirty: DirtyCells,
}

impl CourseScreen {
    fn new(deck: &Deck) -> Self {
        let exercises: Vec<_> = deck.exercises().cloned().collect();
        let ids = exercises.iter().map(Exercise::id).collect();
        let graphs =
            exercises.iter().map(|it| it.subject.graph().cloned().map(ShownGraph::new)).collect();
        Self { deck: deck.clone(), exercises, ids, graphs, page: 0, dirty: default() }
    }

    fn shown(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        (self.page * CARDS_PER_PAGE..self.exercises.len()).take(CARDS_PER_PAGE)
    }
}

fn open(
    open: On<OpenScreen>,
    courses: Query<(Entity, &WatchedFile), With<CourseScreen>>,
    mut kit: KitServices,
) {
    if let OpenScreen::Course(deck, file) = &*open {
        let old = courses.iter().filter(|(_, it)| it.location.path() == file.location.path());
        old.for_each(|(screen, _)| kit.close(screen));
        kit.push(CourseScreen::new(deck), Some(file.clone()));
    }
}

fn save_bookmark(mut asked: On<BookmarkRequest>, screens: Query<&WatchedFile, With<CourseScreen>>) {
    if let Some(deck) = screens.get(asked.entity).ok().and_then(KeptDeck::new) {
        asked.answer = ScreenBookmark::new(SCREEN, &deck);
    }
}

fn restore_bookmark(bookmark: On<ScreenBookmark>, mut commands: Commands) {
    if let Some(deck) = bookmark.state::<KeptDeck>(SCREEN) {
        let request = OpenFileRequest::new(deck.location(&bookmark), OpenIntent::Learn);
        commands.trigger(OpenScreen::File(request));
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
            Command::GiveAsTalk => kit
                .commands
                .trigger(OpenScreen::Talk(course.deck.clone(), file.copy_with_own_watch())),
            Command::CopyLink => kit.share_deck(course.deck.to_course_text()),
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
    let (done, all) = (won.iter().filter(|&&stars| stars > 0).count(), won.len());
    view.set_window_title(&course.deck.title, &format!("{done} of {all} done"));
    let line = if won.is_empty() {
        t!("course-empty")
    } else {
        t!("course-about", done = done, all = all)
    };
    let shown = course.shown();
    let next_up = shown.clone().min_by_key(|&index| (won[index] > 0, won[index]));
    let cards = shown
        .map(|index| card(index, &course.exercises[index], won[index], next_up == Some(index)));
    let columns = if view.tall { 2 } else { 4 };
    let grid = card_grid(columns, CARDS_PER_PAGE / columns, cards);
    let (at, last) = (course.page, won.len().saturating_sub(1) / CARDS_PER_PAGE);
    let turners = [
        control(Icon::Left, t!("course-previous"), Command::Page(at.saturating_sub(1)))
            .key(key(KeyCode::PageUp))
            .enabled(at > 0),
        control(Icon::Right, t!("course-next"), Command::Page(last.min(at + 1)))
            .key(key(KeyCode::PageDown))
            .enabled(at < last),
    ];
    let foot = row()
        .gap(12.0)
        .with(tip("← ↑ ↓ →", t!("course-tip-choose")))
        .with(tip("Enter", t!("course-tip-begin")))
        .with(spacer());
    let sharing = [
        control(Icon::Screen, t!("course-as-talk"), Command::GiveAsTalk),
        control(Icon::Link, t!("course-copy-link"), Command::CopyLink).key(ctrl('l')),
    ];
    let foot =
        foot.with_all(sharing.map(|it| if view.tall { it.compact_button() } else { it.into() }));
    let foot = foot.when(last > 0, |foot| foot.with_all(turners));
    view.page = page().with(header(Action::Back, &course.deck.title, line)).with(grid).with(foot);
}

fn card(index: usize, exercise: &Exercise, won: u8, is_next: bool) -> Element {
    let (id, is_graph) = (BoardId::Thumbnail(index), exercise.subject.graph().is_some());
    let what = match exercise.task {
        ExerciseTask::RunSearch(part) => part.algorithm.title,
        ExerciseTask::DrawMaze(_) if is_graph => message!("course-change-graph"),
        ExerciseTask::DrawMaze(_) => message!("course-draw-maze"),
    };
    let name =
        text(shorten(&format!("{}. {}", index + 1, exercise.title()), 23), 14.0).bold().one_line();
    let note = row().with(text(what, 12.0).muted().grow()).with(stars(won, 16.0));
    let card =
        panel().padding(10.0, 8.0).gap(4.0).grow().clip().when(is_next, Element::focus_first);
    card.button(exercise.title(), Command::Begin(index))
        .border(if is_next { UiColour::Accent } else { UiColour::Clear }, 1.5)
        .with(if is_graph { graph_board(id, true) } else { board(id) })
        .with(column().with(row().clip().with(name)).with(note))
}

fn paint(course: TopScreen<&CourseScreen>, mut canvas: BoardPainter) {
    for index in course.shown() {
        let Some(level) = course.exercises[index].subject.level() else { continue };
        let drawing = Drawing::before_search(level);
        canvas.draw(BoardId::Thumbnail(index), &drawing, &course.dirty);
    }
}

fn paint_graphs(mut course: TopScreen<&mut CourseScreen>, mut canvas: GraphPainter) {
    for index in course.shown() {
        let id = BoardId::Thumbnail(index);
        let Some((shown, area)) = course.graphs[index].as_mut().zip(canvas.area(|it| it == id))
        else {
            continue;
        };
        let (graph, marks) = (shown.document.graph().clone(), default());
        let board = GraphBoard::new(&graph, shown.fit(area, default()), &marks, canvas.palette());
        canvas.draw(
            id,
            area,
            GraphBoard { ground: canvas.ground(id), ..board }.picture(area.zoomed()),
        );
    }
}
