//! Screens are entities on a stack. Only the one on top runs; those below keep their state.

use bevy::{ecs::system::SystemParam, prelude::*};
use strum::VariantArray;

use super::{
    Phase,
    action::{Action, Actions},
    board::{BoardCamera, Effects},
    clock::Clock,
    editor,
    exchange::Exchange,
    notice::Notices,
    sound::Cue,
    storage::{Folders, Store},
    ui::Focus,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stack>().add_systems(Update, apply.in_set(Phase::Apply));
}

/// Marks the screen on top.
#[derive(Component)]
pub struct Active;

/// The parts `D` of the screen on top. A system that asks for it runs only on such a screen.
pub type Top<'w, 's, D> = Single<'w, 's, D, With<Active>>;

/// Each screen, with the button that had the focus when it was covered.
#[derive(Resource, Default)]
struct Stack(Vec<(Entity, Focus)>);

/// What any screen may use while it applies actions.
#[derive(SystemParam)]
pub struct Shell<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub notices: ResMut<'w, Notices>,
    pub store: ResMut<'w, Store>,
    pub exchange: ResMut<'w, Exchange>,
    pub folders: Res<'w, Folders>,
    pub clock: Res<'w, Clock>,
    cues: MessageWriter<'w, Cue>,
}

impl Shell<'_, '_> {
    pub fn play(&mut self, cue: Cue) {
        self.cues.write(cue);
    }

    pub fn push(&mut self, screen: impl Bundle) {
        self.commands.queue(|world: &mut World| _ = push(world, screen));
    }

    pub fn pop(&mut self) {
        self.commands.queue(pop);
    }
}

pub fn push(world: &mut World, screen: impl Bundle) -> EntityWorldMut<'_> {
    let focus = std::mem::take(&mut *world.resource_mut::<Focus>());
    if let Some((covered, kept)) = world.resource_mut::<Stack>().into_inner().0.last_mut() {
        *kept = focus;
        let covered = *covered;
        world.entity_mut(covered).remove::<Active>();
    }
    let entity = world.spawn((screen, Active, BoardCamera::default(), Effects::default())).id();
    world.resource_mut::<Stack>().0.push((entity, Focus::default()));
    world.entity_mut(entity)
}

/// Closes the screen on top, unless it is the title screen at the bottom.
pub fn pop(world: &mut World) {
    let stack = &mut world.resource_mut::<Stack>().into_inner().0;
    if let [.., (below, focus), (top, _)] = stack.as_slice() {
        let (below, focus, top) = (*below, focus.clone(), *top);
        stack.pop();
        world.despawn(top);
        world.entity_mut(below).insert(Active);
        world.insert_resource(focus);
    }
}

/// Exits, unless an editor has unsaved work: that one comes to the top and asks first.
pub fn quit(world: &mut World) {
    let screens: Vec<Entity> = world.resource::<Stack>().0.iter().map(|entry| entry.0).collect();
    match screens.iter().rev().position(|&screen| editor::asks_before_quitting(world, screen)) {
        Some(depth) => (0..depth).for_each(|_| pop(world)),
        None => _ = world.write_message(AppExit::Success),
    }
}

fn apply(actions: Res<Actions>, mut shell: Shell) {
    for action in actions.iter() {
        match action {
            Action::Back => shell.pop(),
            Action::Quit if cfg!(not(target_family = "wasm")) => shell.commands.queue(quit),
            Action::NextTheme => shell.store.adjust(|settings| {
                settings.theme = after(crate::theme::Theme::VARIANTS, &settings.theme);
            }),
            _ => {}
        }
    }
}

/// The choice that follows `current`, going round.
pub fn after<T: Copy + PartialEq>(choices: &[T], current: &T) -> T {
    let index = choices.iter().position(|choice| choice == current);
    choices[index.map_or(0, |index| (index + 1) % choices.len())]
}
