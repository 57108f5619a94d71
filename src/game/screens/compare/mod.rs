//! Searches side by side. The kit's `SearchComparison` does the work, so that a talk can use it too.

mod error;

use error::TraceFileError;

use super::open::{OpenFileRequest, OpenIntent, OpenScreen};
use crate::format::TraceText;
use crate::game::kit::comparison::{
    CompareCommand, add_options, order_buttons, panes_view, searches_control, shortcuts, timeline,
};
use crate::game::kit::inbox;
use crate::game::kit::keys::{self, shortcuts::PLAYBACK_KEYS};
use crate::game::kit::prelude::*;
use crate::lesson::grading::SubmittedSearch;
use crate::search::SearchSpace;

pub(crate) fn plugin(app: &mut App) {
    keys::register_shortcuts(
        app,
        message!("compare-name"),
        &[&PLAYBACK_KEYS, &[RESTART], &shortcuts(), &BOARD_KEYS],
    );
    app.add_observer(open).add_observer(save_bookmark).add_observer(restore_bookmark).add_systems(
        Update,
        ((follow_files, embed).in_set(FramePhase::Apply), show.in_set(FramePhase::Show)),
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

fn embed(
    screen: TopScreen<(&SearchComparison, &CompareScreen)>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    if actions.contains(&CopyEmbedCode.into()) {
        kit.clipboard.copy_iframe(&screen.0.to_embedded(), &kit.save, &mut kit.notices);
    }
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    let OpenScreen::Comparison { subject, file, lineup, linked } = &*open else { return };
    match SearchComparison::new(subject.clone(), lineup.clone()) {
        Ok(mut comparison) => {
            linked.as_ref().inspect(|it| comparison.apply_link(it));
            kit.push((CompareScreen, comparison), file.clone());
        }
        Err(why) => kit.notices.warn(why),
    }
}

const SCREEN: &str = "compare";

fn save_bookmark(
    mut asked: On<BookmarkRequest>,
    screens: Query<&SearchComparison, With<CompareScreen>>,
) {
    let Ok(comparison) = screens.get(asked.entity) else { return };
    asked.answer =
        ScreenBookmark::new(SCREEN, &()).and_then(|it| it.try_with_shared(&comparison.to_shared()));
}

fn restore_bookmark(bookmark: On<ScreenBookmark>, mut commands: Commands) {
    if let Some(shared) = bookmark.state::<()>(SCREEN).and_then(|()| bookmark.shared())
        && let Ok(open) = OpenScreen::from_shared(shared, bookmark.watched_file())
    {
        commands.trigger(open);
    }
}

/// Runs the same searches on a saved or dropped maze or graph. A dropped trace is shown beside them.
fn follow_files(
    screen: TopScreen<(&mut SearchComparison, Option<&mut WatchedFile>, &CompareScreen)>,
    mut kit: KitServices,
) {
    let (mut comparison, file, _) = screen.into_inner();
    if let Some((subject, warning)) = file.filter(|it| it.changed()).map(|mut it| it.read_subject())
    {
        warning.inspect(|it| kit.notices.warn(it.headline()));
        if let Some(Err(why)) = subject.map(|it| comparison.reload(it)) {
            kit.notices.warn(why);
        }
    }
    let Some(dropped) = kit.inbox.file.take() else { return };
    let lineup = ComparedSearches { submission: None, ..comparison.searches.clone() };
    if !dropped.path().extension().is_some_and(|it| it.eq_ignore_ascii_case("trace")) {
        let request = OpenFileRequest::new(Some(dropped), OpenIntent::Compare(lineup));
        return kit.commands.trigger(OpenScreen::File(request));
    }
    match with_trace(&dropped, &comparison) {
        Ok(lineup) => {
            kit.commands.trigger(OpenScreen::Comparison {
                subject: comparison.document.to_subject(),
                file: None,
                lineup,
                linked: None,
            });
        }
        Err(why) => inbox::warn_not_opened(&why.to_string(), &mut kit.notices),
    }
}

/// Reads a trace. It is judged by the rules of the first shown search that the referee knows.
fn with_trace(
    file: &Location,
    comparison: &SearchComparison,
) -> Result<ComparedSearches, TraceFileError> {
    let (text, shown) =
        (TraceText::new(file.file_name(), &file.read(MAX_TRACE_BYTES)?), &comparison.searches);
    text.require_nodes(&SearchSpace::new(&comparison.document.to_subject(), default()))?;
    let mut known = shown.algorithms.iter().copied().filter(|it| Algorithm::REFEREED.contains(it));
    let submission =
        Some(SubmittedSearch { algorithm: known.next().unwrap_or(Algorithm::BFS), text });
    Ok(ComparedSearches { submission, algorithms: Vec::new(), ..*shown })
}

fn show(
    screen: TopScreen<(&SearchComparison, Option<&WatchedFile>, &CompareScreen)>,
    mut view: ResMut<ScreenView>,
) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, PageDown, PageUp};
    let ((comparison, file, _), tall) = (*screen, view.tall);
    let name = WatchedFile::shown_title(file, comparison.document.title());
    view.set_window_title(&name, &format!("step {} · {}", comparison.step(), comparison.status()));

    let bar = [
        control(Icon::Rewind, t!("compare-ring"), CompareCommand::StepRing(false))
            .key(key(ArrowUp))
            .key(key(PageUp)),
        control(Icon::Backward, t!("compare-step-back"), CompareCommand::Step(false))
            .key(key(ArrowLeft)),
        pause_control(comparison.is_playing(), CompareCommand::TogglePause).highlighted(true),
        control(Icon::Forward, t!("compare-step"), CompareCommand::Step(true)).key(key(ArrowRight)),
        control(Icon::Skip, t!("compare-ring"), CompareCommand::StepRing(true))
            .key(key(ArrowDown))
            .key(key(PageDown)),
    ];
    if comparison.is_embedded {
        view.has_audience = true;
        view.bind(&bar);
        let [_, _, play, ..] = bar;
        let play = play.blank_button().with_all(play.picture(18.0));
        let foot = row().gap(8.0).with(play).with(timeline(comparison).grow());
        let room = view.size - Vec2::new(32.0, 44.0);
        view.page = page().with(panes_view(comparison, room, 16.0, Some(foot)));
        return;
    }
    view.more.extend([
        control(Icon::Restart, t!("compare-to-start"), Action::MoveSlider(0.0))
            .key(RESTART)
            .key(key(Home)),
        control(Icon::Flag, t!("compare-to-end"), Action::MoveSlider(1.0)).key(key(End)),
        control(Icon::FullScreen, t!("compare-embed"), CopyEmbedCode),
    ]);
    let mut bar = Vec::from(bar);
    if tall { &mut view.more } else { &mut bar }
        .extend(speed_controls(CompareCommand::Slower, CompareCommand::Faster));

    let (step, last) = (comparison.step(), comparison.last_step());
    let progress = t!("compare-progress", step = step, last = last, speed = comparison.speed);
    let line = if tall {
        progress
    } else {
        t!("compare-progress-and-tip", progress = progress, tip = comparison.editing_tip())
    };
    let selected = comparison.selection_controls();
    let labelled = |control| Element::from(control).height(32.0);
    let mut tools = vec![labelled(searches_control())];
    if comparison.document.level().is_some() {
        let paint = paint_control(comparison.paint, CompareCommand::ChangePaint);
        tools.extend([paint.compact_button().height(32.0), order_buttons(comparison)]);
    } else if tall && !selected.is_empty() {
        view.bind(&bar);
        bar = selected;
    } else if !selected.is_empty() {
        tools = selected.into_iter().map(labelled).collect();
    }
    let room = view.size - Vec2::new(32.0, if tall { 145.0 } else { 125.0 });
    view.page = page()
        .gap(7.0)
        .with(header(Action::Back, name, line).with(row().gap(8.0).with_all(tools).wide_only()))
        .with(panes_view(comparison, room, 14.0, Some(timeline(comparison))))
        .with(toolbar(&view, bar));
    add_options(comparison, &mut view);
}
