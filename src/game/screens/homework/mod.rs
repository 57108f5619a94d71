//! A student's homework: they pick the nodes of each search, with no help, and copy a code to hand in.

mod bookmark;
mod paint;
mod view;

use super::open::OpenScreen;
use crate::game::kit::node_picker::NodePicker;
use crate::game::kit::prelude::*;
use crate::lesson::homework::{HandInCode, Homework, HomeworkAttempt, PickedSearch};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_systems(Update, apply.in_set(FramePhase::Apply))
        .add_systems(Update, view::show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, (paint::maze, paint::graph).in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    /// At the cursor.
    Pick,
    Restart,
    /// Shows the search at this place in the task.
    Search(usize),
    /// Opens the dialog with the code, or closes it.
    ShowCode(bool),
    CopyCode,
}

impl ScreenCommand for Command {}

#[derive(Component)]
struct HomeworkScreen {
    attempt: HomeworkAttempt,
    /// The place of the search that is shown.
    shown: usize,
    picker: NodePicker,
    shows_code: bool,
}

impl HomeworkScreen {
    /// Goes on from the picks that this device has kept, at the first search that is unfinished.
    fn resume(homework: Homework, kit: &KitServices) -> Self {
        let kept = HandInCode::parse(&kit.attempts.moves(&attempt_key(&homework)));
        let attempt = kept.and_then(|code| HomeworkAttempt::from_code(homework.clone(), &code));
        let attempt = attempt.unwrap_or_else(|| HomeworkAttempt::new(homework));
        let shown = attempt.searches.iter().position(|it| !it.is_finished()).unwrap_or_default();
        Self {
            picker: NodePicker::new(&attempt.homework.subject),
            attempt,
            shown,
            shows_code: false,
        }
    }

    fn search(&self) -> &PickedSearch {
        &self.attempt.searches[self.shown]
    }
}

fn attempt_key(homework: &Homework) -> String {
    format!("homework {:08x}", homework.id())
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Homework(homework) = &*open {
        let screen = HomeworkScreen::resume(homework.clone(), &kit);
        kit.push(screen, None);
    }
}

fn apply(
    screen: TopScreen<(&mut HomeworkScreen, &mut BoardCamera)>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let (screen, mut camera) = screen.into_inner();
    let HomeworkScreen { attempt, shown, picker, shows_code } = screen.into_inner();
    for action in actions.iter() {
        let search = &mut attempt.searches[*shown];
        let (before, last) = (search.picks().len(), Some(search.last()));
        let node = match action.command() {
            Some(Command::Pick) => picker.at_cursor(last),
            _ => picker.apply(action, &search.space, last, &mut camera),
        };
        // The sound is the same for a right pick and a wrong one.
        if let Some(node) = node {
            kit.play(if search.pick(node) { SoundEffect::Step } else { SoundEffect::Bump });
        }
        match (action, action.command()) {
            (Action::Undo, _) => search.undo(),
            (_, Some(Command::Restart)) => search.restart(),
            _ => {}
        }
        if search.picks().len() != before {
            kit.attempts.set_moves(&attempt_key(&attempt.homework), attempt.code().to_string());
            // At once, since a phone may close the page at any time.
            _ = kit.attempts.write().inspect_err(|why| warn!("the picks were not saved: {why}"));
        }
        match action.command() {
            Some(&Command::Search(place)) => *shown = place,
            Some(&Command::ShowCode(shows)) => *shows_code = shows,
            Some(Command::CopyCode) => {
                kit.clipboard.put(attempt.code().to_string(), t!("homework-code-copied"));
            }
            _ => {}
        }
    }
}
