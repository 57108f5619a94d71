//! Shows a deck as a talk. A deck is a list of scenes, and each click goes to a scene's next pause.

mod bookmark;
mod controls;
mod keys;
mod next_scene;
mod played_level;
mod presenter_view;
mod view;

use std::sync::Arc;

use next_scene::NextScene;

use super::open::OpenScreen;
use crate::deck::{QrModules, Scene};
use crate::game::kit::{
    comparison::RouteReveal, prelude::*, search_exercise::ExerciseProgress, share, ui::shorten,
};

/// How long the way to a pause takes in a scene that sets no speed.
const SECONDS_TO_A_PAUSE: f64 = 5.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keys::plugin)
        .add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_systems(
            Update,
            (
                (controls::apply, played_level::leave).in_set(FramePhase::Apply),
                (presenter_view::update, played_level::extend_view).in_set(FramePhase::Advance),
                view::show.in_set(FramePhase::Show),
            ),
        );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Next,
    Previous,
    /// To the start of a scene, or of the last if there are fewer.
    Scene(usize),
    /// Opens or closes the list of scenes.
    ToggleSceneList,
    ResetScene,
    Blank,
    /// Stops a search where it is, or lets it go on.
    Freeze,
    RestartClock,
    /// Starts the scene's level, over the talk.
    Play,
    OpenCourse,
    /// Leaves, so that the talk starts from its beginning the next time.
    End,
    CopyLink,
    CopyLinkWithNotes,
    /// For Escape, which a clicker may send by mistake.
    SayHowToLeave,
}

impl ScreenCommand for Command {}

/// Its entity also has the scene's [`SearchComparison`] or [`SearchExercise`], unless the scene has no maze.
#[derive(Component)]
#[require(presenter_view::SlidePreviews)]
struct TalkScreen {
    deck: Arc<Deck>,
    /// The address for links, if the deck names none.
    default_site: Option<String>,
    scene: usize,
    pause: usize,
    next_scene: NextScene,
    /// The search has yet to get to the pause that the last click asked for.
    arriving: bool,
    blank: bool,
    is_listing: bool,
    qr: Option<Arc<QrModules>>,
    /// When the talk left its first slide. The presenter's clock runs from here.
    began: Option<Timestamp>,
    last_pointed: Timestamp,
    /// A command that was given while the scene's level was being played.
    pending: Option<Command>,
}

/// A deck that is opened again takes the place of its old version, at the same pause.
fn open(
    open: On<OpenScreen>,
    talks: Query<(Entity, &TalkScreen, &WatchedFile)>,
    mut kit: KitServices,
) {
    let OpenScreen::Talk(deck, file) = &*open else { return };
    let mut start =
        TalkStart { place: bookmark::saved_place(deck, file, &kit.attempts), ..default() };
    for (screen, old, old_file) in &talks {
        let is_namesake = old.deck.title == deck.title;
        if is_namesake {
            (start.place, start.began) =
                ((deck.find_scene(&old.scene().title, old.scene), old.pause), old.began);
        }
        if is_namesake || old_file.location.path() == file.location.path() {
            kit.close(screen);
        }
    }
    TalkScreen::push(deck.clone(), file.clone(), start, &mut kit);
}

/// Where a talk opens, and what had been done there.
#[derive(Default)]
struct TalkStart {
    /// The scene and the pause.
    place: (usize, usize),
    began: Option<Timestamp>,
    /// It takes the place of the scene's maze or graph.
    drawn: Option<MazeOrGraph>,
    picks: Option<ExerciseProgress>,
}

impl TalkScreen {
    fn push(deck: Deck, file: WatchedFile, start: TalkStart, kit: &mut KitServices) {
        let TalkStart { place: (scene, pause), began, drawn, picks } = start;
        let mut talk = Self {
            deck: Arc::new(deck),
            next_scene: default(),
            default_site: share::web_address(&kit.save),
            scene: 0,
            pause: 0,
            arriving: false,
            blank: false,
            is_listing: false,
            qr: None,
            began,
            last_pointed: default(),
            pending: None,
        };
        let (mut comparison, mut practice) = talk.go_to(scene, pause);
        if let Some((comparison, drawn)) = comparison.as_mut().zip(drawn) {
            _ = comparison.reload(drawn);
        }
        if let Some((practice, picks)) = practice.as_mut().zip(picks) {
            practice.resume(picks);
        }
        kit.push(talk, Some(file));
        kit.commands.queue(move |world: &mut World| insert_scene(world, (comparison, practice)));
    }

    fn scene(&self) -> &Scene {
        &self.deck.scenes[self.scene]
    }

    /// A scene's name in a list of scenes.
    fn label(&self, scene: usize) -> String {
        shorten(&format!("{}. {}", scene + 1, self.deck.scenes[scene].title), 36)
    }

    fn moment(&self) -> PausePoint {
        self.scene().pauses[self.pause].at
    }

    /// The scene and pause that come next, unless it is the end.
    fn next_place(&self) -> Option<(usize, usize)> {
        if self.pause + 1 < self.scene().pauses.len() {
            return Some((self.scene, self.pause + 1));
        }
        (self.scene + 1 < self.deck.scenes.len()).then_some((self.scene + 1, 0))
    }

    /// The address that QR codes lead to.
    fn site(&self) -> Option<String> {
        self.deck.site.clone().or_else(|| self.default_site.clone())
    }

    /// Shows a scene as the deck has it, at rest on a pause.
    fn enter(&mut self, scene: usize, pause: usize, commands: &mut Commands) {
        let parts = self.go_to(scene, pause);
        commands.queue(|world: &mut World| insert_scene(world, parts));
    }

    fn go_to(&mut self, scene: usize, pause: usize) -> SceneComponents {
        self.scene = scene.min(self.deck.scenes.len() - 1);
        self.pause = pause.min(self.scene().pauses.len() - 1);
        (self.arriving, self.is_listing) = (false, false);
        let link = self.scene().link.as_ref();
        self.qr = link.and_then(|link| link.to_modules(self.site().as_deref())).map(Arc::new);
        let practice = self.scene().exercise.as_ref().and_then(SearchExercise::new);
        let record = || self.next_scene.take_or_record(&self.deck, self.scene);
        let mut comparison = practice.is_none().then(record).flatten();
        if let Some(comparison) = &mut comparison {
            self.rest(comparison);
        }
        self.next_scene = NextScene::prepare(&self.deck, self.scene + 1);
        (comparison, practice)
    }

    fn rest(&self, comparison: &mut SearchComparison) {
        comparison.pause_at_moment(self.moment());
        comparison.melting.jump_to(self.scene().is_melted_at(self.pause));
        comparison.reveal = match self.reveal() {
            RouteReveal::WalkPending => RouteReveal::Walking(default()),
            reveal => reveal,
        };
    }

    fn reveal(&self) -> RouteReveal {
        match self.moment() {
            PausePoint::Route => RouteReveal::WalkPending,
            _ if self.scene().hides_route_at(self.pause) => RouteReveal::Hidden,
            _ => RouteReveal::Shown,
        }
    }

    fn is_behind(&self, comparison: &SearchComparison) -> bool {
        comparison.step() < self.moment().step(&comparison.traces())
    }

    /// Sets the search going towards the pause.
    fn approach(&self, comparison: &mut SearchComparison) {
        let distance =
            self.moment().step(&comparison.traces()).saturating_sub(comparison.step()) as f64;
        comparison.speed = self.scene().setup.speed.unwrap_or(
            (distance / SECONDS_TO_A_PAUSE).max(if comparison.document.graph().is_some() {
                1.5
            } else {
                4.0
            }),
        );
        if distance > 1.0 {
            comparison.play_to(self.moment());
        } else {
            comparison.pause_at_moment(self.moment());
        }
        // A route waits for all panes to end, so that it can be traced back.
        comparison.traces_back = !comparison.is_playing() || comparison.runs.len() == 1;
    }
}

/// The components that show a scene's maze. At most one of them is `Some`.
type SceneComponents = (Option<SearchComparison>, Option<SearchExercise>);

/// Replaces the scene's components on the talk's entity, if the talk is on top.
fn insert_scene(world: &mut World, (comparison, practice): SceneComponents) {
    let mut talks = world.query_filtered::<Entity, (With<IsTopScreen>, With<TalkScreen>)>();
    let Ok(top) = talks.single(world) else { return };
    let mut screen = world.entity_mut(top);
    screen.remove::<(SearchComparison, SearchExercise)>().insert(BoardCamera::default());
    comparison.map(|it| screen.insert(it).id());
    practice.map(|it| screen.insert(it).id());
}
