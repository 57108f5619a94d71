//! Moves Bevy's input focus between a page's buttons or fields, and keeps it while pages change.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{El, Role, Target, Targets};
use crate::game::kit::{
    Phase,
    action::{Action, after},
    stack::{Screen, Top},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hovered>()
        .register_required_components::<Screen, LastFocus>()
        // Before any action can put another screen on top.
        .add_systems(Update, remember.after(Phase::Input).before(Phase::Apply));
}

/// The action of the button under the pointer.
#[derive(Resource, Default)]
pub(crate) struct Hovered(pub Option<Action>);

/// What had the focus on a screen. An entity shows now one button and now another, so this is a
/// role, which outlasts any change of the page around it and any screen that covers it.
#[derive(Component, Default)]
pub(super) struct LastFocus(Option<Role>);

impl LastFocus {
    /// What has the focus on a page: one of its fields, or else one of a menu's buttons.
    pub(crate) fn on(&self, front: &El, is_menu: bool) -> Option<Role> {
        let (mut fields, mut buttons) = (Vec::new(), Vec::new());
        front.visit(&mut |element| match &element.style.role {
            Some(role @ Role::Field(_)) => fields.push((role, element.first)),
            Some(role @ Role::Button(_)) if is_menu => buttons.push((role, element.first)),
            _ => {}
        });
        let choices = if fields.is_empty() { buttons } else { fields };
        let kept = choices.iter().find(|(role, _)| Some(*role) == self.0.as_ref());
        let first = choices.iter().find(|(_, first)| *first).or(choices.first());
        kept.or(first).map(|(role, _)| (*role).clone())
    }
}

fn remember(mut last: Top<&mut LastFocus>, focus: Res<InputFocus>, roles: Query<&Role>) {
    last.0 = focus.get().and_then(|entity| roles.get(entity).ok()).cloned();
}

#[derive(SystemParam)]
pub(crate) struct Focus<'w> {
    focus: ResMut<'w, InputFocus>,
    targets: Res<'w, Targets>,
}

impl Focus<'_> {
    pub(crate) fn current(&self) -> Option<&Target> {
        self.targets.of(self.focus.get()?)
    }

    pub(crate) fn field(&self) -> Option<Entity> {
        self.current().filter(|it| matches!(it.role, Role::Field(_))).map(|it| it.entity)
    }

    pub(crate) fn set(&mut self, entity: Entity) {
        self.focus.set(entity, FocusCause::Navigated);
    }

    /// To the nearest button on a side, if there is one.
    pub(crate) fn move_towards(&mut self, way: Vec2) {
        let next = self.current().and_then(|from| self.targets.beside(from.rect, way));
        if let Some(next) = next.map(|target| target.entity) {
            self.set(next);
        }
    }

    /// From one field to the next, going round.
    pub(crate) fn next_field(&mut self, backwards: bool) {
        let Some(current) = self.field() else { return };
        let fields = self.targets.iter().filter(|target| matches!(target.role, Role::Field(_)));
        let mut fields: Vec<Entity> = fields.map(|target| target.entity).collect();
        if backwards {
            fields.reverse();
        }
        self.set(after(&fields, &current));
    }
}
