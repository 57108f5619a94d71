//! Searches side by side. The kit's `Comparison` does the work, so that a talk can use it too.

mod error;

use bevy::prelude::*;
use error::TraceFileError;

use super::open::{Open, Purpose, Request};
use crate::{
    format::CellList,
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, ScreenCommand},
        bookmark::{Bookmark, Mark},
        comparison::{
            Command, Comparison, Lineup, offer, order, searches, shortcuts, stage, timeline,
        },
        inbox,
        keys::{
            self, key,
            shortcuts::{BOARD, PACE, RESTART},
        },
        stack::Top,
        storage::LiveFile,
        ui::*,
    },
    library::{Location, level_name},
    search::{Algorithm, Submission},
};

pub(crate) fn plugin(app: &mut App) {
    keys::offer(app, "Compare", &[&PACE, &[RESTART], &shortcuts(), &BOARD]);
    app.add_observer(open).add_observer(save_bookmark).add_observer(restore_bookmark).add_systems(
        Update,
        ((follow_files, embed).in_set(Phase::Apply), show.in_set(Phase::Show)),
    );
}

/// Enough for every cell of the largest maze that is compared.
const MAX_TRACE_BYTES: u64 = 1 << 26;

/// Tells this screen's comparison from a talk's.
#[derive(Component)]
struct CompareScreen;

/// Copies the comparison as a frame for a web page.
#[derive(Clone, Copy, Debug, PartialEq)]
struct CopyEmbedCode;

impl ScreenCommand for CopyEmbedCode {}

fn embed(screen: Top<(&Comparison, &CompareScreen)>, actions: Res<Actions>, mut kit: Kit) {
    if actions.contains(&CopyEmbedCode.into()) {
        kit.to_copy.embed(&screen.0.embedded(), &kit.save, &mut kit.notices);
    }
}

fn open(open: On<Open>, mut kit: Kit) {
    let Open::Comparison { level, file, lineup, linked } = &*open else { return };
    match Comparison::new(level.clone(), lineup.clone()) {
        Ok(mut comparison) => {
            linked.as_ref().inspect(|it| comparison.follow(it));
            kit.push((CompareScreen, comparison), file.clone());
        }
        Err(why) => kit.notices.warn(why),
    }
}

const SCREEN: &str = "compare";

fn save_bookmark(mut asked: On<Mark>, screens: Query<&Comparison, With<CompareScreen>>) {
    let Ok(comparison) = screens.get(asked.entity) else { return };
    asked.answer = Bookmark::new(SCREEN, &())
        .and_then(|it| it.showing(comparison.document.level(), |level| comparison.shared(level)));
}

fn restore_bookmark(bookmark: On<Bookmark>, mut commands: Commands) {
    if let Some(shared) = bookmark.state::<()>(SCREEN).and_then(|()| bookmark.shared())
        && let Ok(open) = Open::shared(shared, bookmark.live_file())
    {
        commands.trigger(open);
    }
}

/// Runs the same searches on a saved or dropped maze. A dropped trace is shown beside them.
fn follow_files(
    screen: Top<(&mut Comparison, Option<&mut LiveFile>, &CompareScreen)>,
    mut kit: Kit,
) {
    let (mut comparison, file, _) = screen.into_inner();
    if let Some(level) = file.and_then(|mut file| file.reloaded(&mut kit.notices))
        && let Err(why) = comparison.reload(level)
    {
        kit.notices.warn(why);
    }
    let Some(dropped) = kit.inbox.file.take() else { return };
    let lineup = Lineup { submission: None, ..comparison.lineup.clone() };
    if !dropped.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("trace")) {
        let request = Request::new(Some(dropped), Purpose::Compare(lineup));
        return kit.commands.trigger(Open::File(request));
    }
    match with_trace(&dropped, &lineup) {
        Ok(lineup) => {
            let level = comparison.document.level().clone();
            kit.commands.trigger(Open::Comparison { level, file: None, lineup, linked: None });
        }
        Err(why) => inbox::refuse(&why.to_string(), &mut kit.notices),
    }
}

/// Reads a trace. It is judged by the rules of the first shown search that the referee knows.
fn with_trace(file: &Location, shown: &Lineup) -> Result<Lineup, TraceFileError> {
    let cells = CellList::scan(&file.read(MAX_TRACE_BYTES)?).filled(&file.file_name())?.cells;
    let mut known = shown.algorithms.iter().copied().filter(|it| Algorithm::REFEREED.contains(it));
    let submission = Some(Submission { algorithm: known.next().unwrap_or(Algorithm::BFS), cells });
    Ok(Lineup { submission, algorithms: Vec::new(), ..*shown })
}

fn show(screen: Top<(&Comparison, Option<&LiveFile>, &CompareScreen)>, mut view: ResMut<View>) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, PageDown, PageUp};
    let ((comparison, file, _), tall) = (*screen, view.tall);
    let name = level_name(comparison.document.level(), file.map(|file| &file.location));
    view.name_window(&name, &format!("step {} · {}", comparison.step(), comparison.status()));

    let bar = [
        control(Icon::Rewind, "Ring", Command::Ring(false)).key(key(ArrowUp)).key(key(PageUp)),
        control(Icon::Backward, "Back", Command::Step(false)).key(key(ArrowLeft)),
        pause_control(comparison.is_playing(), Command::TogglePause).lit(true),
        control(Icon::Forward, "Step", Command::Step(true)).key(key(ArrowRight)),
        control(Icon::Skip, "Ring", Command::Ring(true)).key(key(ArrowDown)).key(key(PageDown)),
    ];
    if comparison.is_embedded {
        view.is_public = true;
        view.bind(&bar);
        let [_, _, play, ..] = bar;
        let play = play.plate().all(play.picture(18.0));
        let foot = row().gap(8.0).with(play).with(timeline(comparison).grow());
        let room = view.size - Vec2::new(32.0, 44.0);
        view.page = page().with(stage(comparison, room, 16.0, Some(foot)));
        return;
    }
    view.more.extend([
        control(Icon::Restart, "To the start", Action::Slide(0.0)).key(RESTART).key(key(Home)),
        control(Icon::Flag, "To the end", Action::Slide(1.0)).key(key(End)),
        control(Icon::Frame, "Copy to embed", CopyEmbedCode),
    ]);
    let mut bar = Vec::from(bar);
    if tall { &mut view.more } else { &mut bar }
        .extend(speed_controls(Command::Slower, Command::Faster));

    let (step, last) = (grouped(comparison.step()), grouped(comparison.last_step()));
    let progress = format!("Step {step} of {last}, at {} a second", comparison.speed);
    let line = if tall { progress } else { format!("{progress}. Drag to paint.") };
    let tools = [
        El::from(searches()).height(32.0),
        paint_control(comparison.paint, Command::ChangePaint).brief().height(32.0),
        order(comparison),
    ];
    let room = view.size - Vec2::new(32.0, if tall { 145.0 } else { 125.0 });
    view.page = page()
        .gap(7.0)
        .with(header(Action::Back, &name, &line).with(row().gap(8.0).all(tools).wide_only()))
        .with(stage(comparison, room, 14.0, Some(timeline(comparison))))
        .with(toolbar(tall, bar));
    offer(comparison, &mut view);
}
