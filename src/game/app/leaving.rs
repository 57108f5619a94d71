//! Going back and quitting. Every screen that would be left is asked first, in the same way.

use bevy::prelude::*;

use crate::game::kit::{
    Phase,
    action::{Action, Actions},
    stack::{Exit, MayLeave, Stack, pop},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(Phase::Apply)).add_observer(on_exit);
}

fn apply(actions: Res<Actions>, mut commands: Commands) {
    for action in actions.iter() {
        match action {
            Action::Back => commands.trigger(Exit::Back),
            // A page that quit would leave a dead canvas.
            Action::Quit if cfg!(not(target_family = "wasm")) => commands.trigger(Exit::Quit),
            _ => {}
        }
    }
}

fn on_exit(exit: On<Exit>, mut commands: Commands) {
    let exit = *exit;
    commands.queue(move |world: &mut World| leave(world, exit));
}

fn leave(world: &mut World, exit: Exit) {
    let from_the_top: Vec<Entity> = world.resource::<Stack>().iter().rev().copied().collect();
    let asked = if exit == Exit::Quit { from_the_top.len() } else { 1 };
    let refuses = |entity| {
        let mut question = MayLeave { entity, exit, answer: true };
        world.trigger_ref(&mut question);
        !question.answer
    };
    match (from_the_top.into_iter().take(asked).position(refuses), exit) {
        // The screen that refuses comes to the top, to say why.
        (Some(depth), _) => (0..depth).for_each(|_| pop(world)),
        (None, Exit::Back) => pop(world),
        (None, Exit::Quit) => _ = world.write_message(AppExit::Success),
    }
}
