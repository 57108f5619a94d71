//! Where the page's buttons and boards ended up, and which button has the focus.

use bevy::{prelude::*, ui::UiStack};

use super::El;
use crate::game::{
    action::Action,
    board::{Board, Placement},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Targets>().init_resource::<Focus>().add_systems(Last, gather);
}

/// What an element does under a pointer.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Role {
    Button(Action),
    Timeline,
    Board,
    /// Keeps the pointer from all that lies behind.
    Barrier,
}

impl Role {
    pub fn action(&self) -> Option<&Action> {
        if let Self::Button(action) = self { Some(action) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Target {
    /// In physical pixels.
    pub rect: Rect,
    pub role: Role,
    pub placement: Option<Placement>,
}

/// Back to front.
#[derive(Resource, Default, Deref)]
pub struct Targets(Vec<Target>);

impl Targets {
    pub fn at(&self, point: Vec2) -> Option<&Target> {
        self.0.iter().rev().find(|target| target.rect.contains(point))
    }

    /// The nearest button that lies `towards` a side of the button for `from`.
    pub fn beside(&self, from: &Action, towards: Vec2) -> Option<&Action> {
        let buttons = || self.0.iter().filter_map(|it| Some((it.rect, it.role.action()?)));
        let (start, _) = buttons().find(|(_, action)| *action == from)?;
        let cost = |rect: Rect| {
            let offset = rect.center() - start.center();
            let gap = (offset.abs() - rect.half_size() - start.half_size()).max(Vec2::ZERO);
            let ahead = offset.dot(towards) > start.half_size().dot(towards.abs());
            let aside = gap.dot(towards.perp().abs());
            ahead.then(|| (gap.length() + 3.0 * aside + 0.1 * offset.length()) as u32)
        };
        let costs = buttons().filter_map(|(rect, action)| Some((cost(rect)?, action)));
        costs.min_by_key(|(cost, _)| *cost).map(|(_, action)| action)
    }
}

fn gather(
    mut targets: ResMut<Targets>,
    stack: Res<UiStack>,
    nodes: Query<(&Role, &ComputedNode, &UiGlobalTransform, Option<&Board>)>,
) {
    targets.0.clear();
    for (role, node, transform, board) in nodes.iter_many(&stack.uinodes) {
        if *role == Role::Barrier {
            targets.0.clear();
        }
        let rect = Rect::from_center_size(transform.translation, node.size());
        let placement = board.and_then(Board::placement);
        targets.0.push(Target { rect, role: role.clone(), placement });
    }
}

/// Buttons are known by their actions, which outlast any change of the page around them.
#[derive(Resource, Clone, Default)]
pub struct Focus {
    pub hovered: Option<Action>,
    chosen: Option<Action>,
}

impl Focus {
    pub fn current(&self) -> Option<&Action> {
        self.chosen.as_ref()
    }

    pub fn choose(&mut self, action: &Action) {
        self.chosen = Some(action.clone());
    }

    /// Keeps the focus on one of a menu's buttons. Other pages have none.
    pub(super) fn settle(&mut self, front: &El, is_menu: bool) {
        let mut buttons = Vec::new();
        front.visit(&mut |element| {
            let action = element.style.role.as_ref().and_then(Role::action);
            buttons.extend(action.filter(|_| is_menu).map(|action| (action, element.first)));
        });
        let kept = buttons.iter().find(|(action, _)| Some(*action) == self.chosen.as_ref());
        let first = buttons.iter().find(|(_, first)| *first).or(buttons.first());
        self.chosen = kept.or(first).map(|(action, _)| (*action).clone());
    }
}
