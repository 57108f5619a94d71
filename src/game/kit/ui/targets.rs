//! Records where the layout put the page's buttons, fields and boards, so that input can find them.

use bevy::{prelude::*, ui::UiStack};

use super::{PointerRole, SecondWindow};
use crate::game::kit::board::{BoardNode, BoardPlacement, GraphNode};

pub(super) fn plugin(app: &mut App) {
    // After the boards are painted, which is when they learn where their mazes lie.
    app.init_resource::<HitTargets>()
        .init_resource::<SecondWindowTargets>()
        .add_systems(Last, gather);
}

/// Something that the pointer can press, and where it is.
#[derive(Clone, Debug)]
pub(crate) struct HitTarget {
    pub entity: Entity,
    /// In physical pixels.
    pub rect: Rect,
    pub role: PointerRole,
    pub placement: Option<BoardPlacement>,
}

/// The main window's targets, from back to front, without any that a dialog covers.
#[derive(Resource, Default, Deref)]
pub(crate) struct HitTargets(Vec<HitTarget>);

/// The targets of the presenter's window.
#[derive(Resource, Default, Deref)]
pub(crate) struct SecondWindowTargets(HitTargets);

impl HitTargets {
    pub(crate) fn at(&self, point: Vec2) -> Option<&HitTarget> {
        self.0.iter().rev().find(|target| target.rect.contains(point))
    }

    pub(crate) fn for_entity(&self, entity: Entity) -> Option<&HitTarget> {
        self.0.iter().find(|target| target.entity == entity)
    }

    /// The nearest button that lies `towards` a side of another. Unlike in Bevy's own navigation,
    /// it must lie past that side, so Right on a list's last column does not go up to a wide button.
    pub(super) fn nearest_button(&self, start: Rect, towards: Vec2) -> Option<&HitTarget> {
        let cost = |rect: Rect| {
            let offset = rect.center() - start.center();
            let gap = (offset.abs() - rect.half_size() - start.half_size()).max(Vec2::ZERO);
            let ahead = offset.dot(towards) > start.half_size().dot(towards.abs());
            let aside = gap.dot(towards.perp().abs());
            // One in line beats a nearer one off to the side, and the middles break a tie.
            ahead.then(|| (gap.length() + 3.0 * aside + 0.1 * offset.length()) as u32)
        };
        let buttons = self.0.iter().filter(|target| target.role.action().is_some());
        let costs = buttons.filter_map(|target| Some((cost(target.rect)?, target)));
        costs.min_by_key(|(cost, _)| *cost).map(|(_, target)| target)
    }
}

fn gather(
    mut targets: ResMut<HitTargets>,
    (second, mut second_targets): (Res<SecondWindow>, ResMut<SecondWindowTargets>),
    stack: Res<UiStack>,
    nodes: Query<(
        Entity,
        &PointerRole,
        &ComputedNode,
        &UiGlobalTransform,
        (Option<&BoardNode>, Option<&GraphNode>),
        &ComputedUiTargetCamera,
    )>,
) {
    targets.0.clear();
    second_targets.0.0.clear();
    for (entity, role, node, transform, (board, graph), camera) in nodes.iter_many(&stack.uinodes) {
        if *role == PointerRole::Barrier {
            targets.0.clear();
        }
        let rect = Rect::from_center_size(transform.translation, node.size());
        let placement =
            board.and_then(BoardNode::placement).or(graph.and_then(GraphNode::placement));
        let is_second = second.window.is_some_and(|(_, own)| camera.get() == Some(own));
        let list = if is_second { &mut second_targets.0.0 } else { &mut targets.0 };
        list.push(HitTarget { entity, rect, role: role.clone(), placement });
    }
}
