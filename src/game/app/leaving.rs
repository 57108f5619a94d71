//! Going back and quitting. Every screen that would be left is asked first, in the same way.

use crate::game::kit::{prelude::*, stack::pop};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(FramePhase::Apply)).add_observer(on_exit);
}

fn apply(actions: Res<Actions>, mut commands: Commands) {
    for action in actions.iter() {
        match action {
            Action::Back => commands.trigger(ExitRequest::Back),
            // A page that quit would leave a dead canvas.
            Action::Quit if cfg!(not(target_family = "wasm")) => {
                commands.trigger(ExitRequest::Quit);
            }
            _ => {}
        }
    }
}

fn on_exit(exit: On<ExitRequest>, mut commands: Commands) {
    let exit = *exit;
    commands.queue(move |world: &mut World| leave(world, exit));
}

fn leave(world: &mut World, exit: ExitRequest) {
    let from_the_top: Vec<Entity> = world.resource::<ScreenStack>().iter().rev().copied().collect();
    let asked = if exit == ExitRequest::Quit { from_the_top.len() } else { 1 };
    let refuses = |entity| {
        let mut question = LeaveCheck { entity, exit, answer: true };
        world.trigger_ref(&mut question);
        !question.answer
    };
    match (from_the_top.into_iter().take(asked).position(refuses), exit) {
        // The screen that refuses comes to the top, to say why.
        (Some(depth), _) => (0..depth).for_each(|_| pop(world)),
        (None, ExitRequest::Back) => pop(world),
        (None, ExitRequest::Quit) => _ = world.write_message(AppExit::Success),
    }
}
