//! A scene's level is played on its own screen, over the talk, if the speaker chooses.
//! The clicker must still work there.

use super::{Command, TalkScreen};
use crate::game::{kit::prelude::*, screens::open::LevelSource};

/// The talk that a level lies directly over.
fn below(origin: &LevelSource, stack: &ScreenStack) -> Option<Entity> {
    stack.iter().nth_back(1).copied().filter(|_| matches!(origin, LevelSource::Talk))
}

/// Closes the level when one of the talk's commands arrives, and passes the command to the talk.
pub(super) fn leave(
    origin: TopScreen<&LevelSource>,
    stack: Res<ScreenStack>,
    mut talks: Query<&mut TalkScreen>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let Some(mut talk) = below(&origin, &stack).and_then(|it| talks.get_mut(it).ok()) else {
        return;
    };
    let Some(&command) = actions.iter().find_map(Action::command) else { return };
    talk.pending = match command {
        Command::Next => talk.next_place().map(|(scene, _)| Command::Scene(scene)),
        Command::Previous | Command::Play => None,
        command => Some(command),
    };
    kit.pop();
    kit.clock.stay_awake();
}

/// Gives the level's page the talk's theme and the clicker's keys.
pub(super) fn extend_view(
    origin: TopScreen<&LevelSource>,
    (stack, presenter): (Res<ScreenStack>, Res<PresenterView>),
    talks: Query<&TalkScreen>,
    mut view: ResMut<ScreenView>,
) {
    let Some(talk) = below(&origin, &stack).and_then(|it| talks.get(it).ok()) else { return };
    (view.theme, view.has_audience) = (talk.deck.theme, presenter.has_audience());
    view.keys.extend([
        (key(KeyCode::PageDown), Command::Next.into()),
        (key(KeyCode::PageUp), Command::Previous.into()),
        // As spare keys, so that a level's own shortcut comes first.
        (letter('.'), Command::Blank.into()),
        (letter('b'), Command::Blank.into()),
        (key(KeyCode::F2), Action::TogglePresenter),
        (key(KeyCode::F5), Action::EnterFullScreen),
    ]);
}
