//! Screens are entities on a stack. Only the one on top runs; those below keep their state.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stack>();
}

/// Marks every screen. The kit hangs what it keeps for each one on this, as required components.
#[derive(Component)]
pub(crate) struct Screen;

/// Marks the screen on top.
#[derive(Component)]
pub(crate) struct Active;

/// The parts `D` of the screen on top. A system that asks for it runs only on such a screen.
pub(crate) type Top<'w, 's, D> = Single<'w, 's, D, With<Active>>;

/// Bottom first.
#[derive(Resource, Default, Deref)]
pub(crate) struct Stack(Vec<Entity>);

/// The user's wish to leave, which the app grants once it has asked the screens with [`MayLeave`].
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Back,
    Quit,
}

/// Asked of a screen before it is left. One that may have a reason to stay observes this.
#[derive(EntityEvent)]
pub(crate) struct MayLeave {
    pub entity: Entity,
    pub exit: Exit,
    /// True until an observer says otherwise.
    pub answer: bool,
}

pub(crate) fn push(mut screen: EntityWorldMut) {
    let entity = screen.insert((Screen, Active)).id();
    let world = screen.into_world_mut();
    if let Some(&covered) = world.resource::<Stack>().last() {
        world.entity_mut(covered).remove::<Active>();
    }
    world.resource_mut::<Stack>().0.push(entity);
}

/// Closes the screen on top, unless it is the only one.
pub(crate) fn pop(world: &mut World) {
    let stack = &mut world.resource_mut::<Stack>().into_inner().0;
    if let [.., below, top] = *stack.as_slice() {
        stack.pop();
        world.despawn(top);
        world.entity_mut(below).insert(Active);
    }
}
