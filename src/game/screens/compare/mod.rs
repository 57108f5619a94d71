//! `compare`: searches side by side, which the user steps through freely.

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
    app.add_observer(open).add_observer(mark).add_observer(resume).add_systems(
        Update,
        ((follow_files, embed).in_set(Phase::Apply), show.in_set(Phase::Show)),
    );
}

/// Enough for every cell of the largest maze that is compared.
const MOST_TRACE_BYTES: u64 = 1 << 26;

/// Tells this screen's comparison from a talk's.
#[derive(Component)]
struct Compare;

/// Copies the comparison as a frame for a web page.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Embed;

impl ScreenCommand for Embed {}

fn embed(screen: Top<(&Comparison, &Compare)>, actions: Res<Actions>, mut kit: Kit) {
    if actions.contains(&Embed.into()) {
        kit.to_copy.embed(&screen.0.embedded(), &kit.save, &mut kit.notices);
    }
}

fn open(open: On<Open>, mut kit: Kit) {
    let Open::Comparison { level, file, lineup, linked } = &*open else { return };
    match Comparison::new(level.clone(), lineup.clone()) {
        Ok(mut comparison) => {
            linked.as_ref().inspect(|it| comparison.follow(it));
            kit.push((Compare, comparison), file.clone());
        }
        Err(why) => kit.notices.warn(why),
    }
}

const SCREEN: &str = "compare";

fn mark(mut asked: On<Mark>, screens: Query<&Comparison, With<Compare>>) {
    let Ok(comparison) = screens.get(asked.entity) else { return };
    asked.answer = Bookmark::new(SCREEN, &())
        .and_then(|it| it.showing(comparison.document.level(), |level| comparison.shared(level)));
}

fn resume(bookmark: On<Bookmark>, mut commands: Commands) {
    if let Some(shared) = bookmark.state::<()>(SCREEN).and_then(|()| bookmark.shared())
        && let Ok(open) = Open::shared(shared, bookmark.live_file())
    {
        commands.trigger(open);
    }
}

/// The same searches run on the file when it is saved, and on any that is dropped. A dropped trace
/// stands beside them.
fn follow_files(screen: Top<(&mut Comparison, Option<&mut LiveFile>, &Compare)>, mut kit: Kit) {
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

/// A trace is judged as the first search on the screen that can be.
fn with_trace(file: &Location, shown: &Lineup) -> Result<Lineup, TraceFileError> {
    let cells = CellList::scan(&file.read(MOST_TRACE_BYTES)?).filled(&file.file_name())?.cells;
    let mut known = shown.algorithms.iter().copied().filter(|it| Algorithm::REFEREED.contains(it));
    let submission = Some(Submission { algorithm: known.next().unwrap_or(Algorithm::BFS), cells });
    Ok(Lineup { submission, algorithms: Vec::new(), ..*shown })
}

fn show(screen: Top<(&Comparison, Option<&LiveFile>, &Compare)>, mut view: ResMut<View>) {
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
        control(Icon::Frame, "Copy to embed", Embed),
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
