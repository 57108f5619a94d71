//! Moves Bevy's input focus between a page's buttons or fields, and keeps it while pages change.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::{Element, HitTarget, HitTargets, PointerRole};
use crate::game::kit::FramePhase;
use crate::game::kit::action::{Action, next_in_cycle};
use crate::game::kit::stack::{Screen, TopScreen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HoveredAction>()
        .register_required_components::<Screen, LastFocus>()
        // Before any action can put another screen on top.
        .add_systems(Update, remember.after(FramePhase::Input).before(FramePhase::Apply));
}

/// The action of the button under the pointer.
#[derive(Resource, Default)]
pub(crate) struct HoveredAction(pub Option<Action>);

/// What had the focus on a screen. Entities are reused for other buttons, so this keeps the role,
/// which survives changes to the page and other screens that cover it.
#[derive(Component, Default)]
pub(super) struct LastFocus(Option<PointerRole>);

impl LastFocus {
    /// What has the focus on a page: one of its fields, or else one of a menu's buttons.
    pub(crate) fn role_to_focus(&self, front: &Element, is_menu: bool) -> Option<PointerRole> {
        let (mut fields, mut buttons) = (Vec::new(), Vec::new());
        front.visit(&mut |it| match &it.style.role {
            Some(role @ PointerRole::Field(_)) => fields.push((role, it.has_first_focus)),
            Some(role @ PointerRole::Button(_)) if is_menu => {
                buttons.push((role, it.has_first_focus));
            }
            _ => {}
        });
        let choices = if fields.is_empty() { buttons } else { fields };
        let kept = choices.iter().find(|(role, _)| Some(*role) == self.0.as_ref());
        let first = choices.iter().find(|(_, first)| *first).or(choices.first());
        kept.or(first).map(|(role, _)| (*role).clone())
    }
}

fn remember(
    mut last: TopScreen<&mut LastFocus>,
    focus: Res<InputFocus>,
    roles: Query<&PointerRole>,
) {
    last.0 = focus.get().and_then(|entity| roles.get(entity).ok()).cloned();
}

/// Reads and moves the keyboard focus.
#[derive(SystemParam)]
pub(crate) struct KeyboardFocus<'w> {
    focus: ResMut<'w, InputFocus>,
    targets: Res<'w, HitTargets>,
}

impl KeyboardFocus<'_> {
    pub(crate) fn current(&self) -> Option<&HitTarget> {
        self.targets.for_entity(self.focus.get()?)
    }

    pub(crate) fn field(&self) -> Option<Entity> {
        self.current().filter(|it| matches!(it.role, PointerRole::Field(_))).map(|it| it.entity)
    }

    pub(crate) fn set(&mut self, entity: Entity) {
        self.focus.set(entity, FocusCause::Navigated);
    }

    /// Moves the focus to the nearest button in a direction, if there is one.
    pub(crate) fn move_towards(&mut self, way: Vec2) {
        let next = self.current().and_then(|from| self.targets.nearest_button(from.rect, way));
        if let Some(next) = next.map(|target| target.entity) {
            self.set(next);
        }
    }

    /// Moves the focus to the next text field. The first follows the last.
    pub(crate) fn next_field(&mut self, backwards: bool) {
        let Some(current) = self.field() else { return };
        let fields =
            self.targets.iter().filter(|target| matches!(target.role, PointerRole::Field(_)));
        let mut fields: Vec<Entity> = fields.map(|target| target.entity).collect();
        if backwards {
            fields.reverse();
        }
        self.set(next_in_cycle(&fields, &current));
    }
}
