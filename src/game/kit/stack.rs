//! Screens are entities on a stack. Only the one on top runs; those below keep their state.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenStack>();
}

/// Marks every screen. What the kit keeps for each screen is a required component of this.
#[derive(Component)]
pub(crate) struct Screen;

/// Marks the screen on top.
#[derive(Component)]
pub(crate) struct IsTopScreen;

/// The components `D` of the screen on top. A system that takes this parameter is skipped unless
/// that screen has them, and so runs only on its own screen.
pub(crate) type TopScreen<'w, 's, D> = Single<'w, 's, D, With<IsTopScreen>>;

/// The open screens, bottom first.
#[derive(Resource, Default, Deref)]
pub(crate) struct ScreenStack(Vec<Entity>);

/// The user asks to leave. The app first asks the screens, with `LeaveCheck`.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExitRequest {
    Back,
    Quit,
}

/// Asks a screen whether it may be closed. A screen that can have unsaved work observes this.
#[derive(EntityEvent)]
pub(crate) struct LeaveCheck {
    pub entity: Entity,
    pub exit: ExitRequest,
    /// True until an observer says otherwise.
    pub answer: bool,
}

pub(crate) fn push(mut screen: EntityWorldMut) {
    let entity = screen.insert((Screen, IsTopScreen)).id();
    let world = screen.into_world_mut();
    if let Some(&covered) = world.resource::<ScreenStack>().last() {
        world.entity_mut(covered).remove::<IsTopScreen>();
    }
    world.resource_mut::<ScreenStack>().0.push(entity);
}

/// Closes the screen on top, unless it is the only one.
pub(crate) fn pop(world: &mut World) {
    let stack = &mut world.resource_mut::<ScreenStack>().into_inner().0;
    if let [.., below, top] = *stack.as_slice() {
        stack.pop();
        world.despawn(top);
        world.entity_mut(below).insert(IsTopScreen);
    }
}

/// Closes a screen wherever it lies, without asking it. The bottom one stays.
pub(crate) fn remove(world: &mut World, screen: Entity) {
    let stack = &mut world.resource_mut::<ScreenStack>().into_inner().0;
    match stack.iter().position(|&it| it == screen) {
        Some(place) if place + 1 == stack.len() => pop(world),
        Some(place @ 1..) => {
            stack.remove(place);
            world.despawn(screen);
        }
        _ => {}
    }
}
