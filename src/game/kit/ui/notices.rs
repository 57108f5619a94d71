//! Lays notices over the page where they hide no control.

use bevy::prelude::*;

use super::text_growth::TextGrowth;
use super::{Element, HitTargets, PointerRole, UiColour, column, row, shorten, text};
use crate::game::kit::notice::Notice;
use crate::theme::{FontFace, text_width};

const SIZE: f32 = 15.0;
const PADDING: Vec2 = Vec2::new(16.0, 8.0);
const GAP: f32 = 6.0;
const WIDEST: f32 = 640.0;
/// Over a narrower board, a message would be a tower of words.
const NARROWEST: f32 = 380.0;

/// `window` is the window's size in UI units, each of which is `unit` pixels.
pub(super) fn bubbles(
    notices: &[&Notice],
    targets: &HitTargets,
    window: Vec2,
    unit: f32,
    growth: TextGrowth,
) -> Element {
    if notices.is_empty() {
        return column().fill_parent();
    }
    let rects = |wanted: fn(&PointerRole) -> bool| {
        let targets = targets.iter().filter(move |target| wanted(&target.role));
        targets.map(|it| Rect::from_corners(it.rect.min / unit, it.rect.max / unit))
    };
    let page = Rect::from_corners(Vec2::ZERO, window).inflate(-GAP);
    let board = rects(|role| *role == PointerRole::Board).reduce(|a, b| a.union(b)).unwrap_or(page);
    let widest = board.width().clamp(NARROWEST, WIDEST).min(page.width());
    let messages: Vec<_> = notices.iter().map(|notice| shorten(&notice.message, 320)).collect();
    let type_size = growth.applied_to(SIZE);
    let size = messages
        .iter()
        .map(|it| size_of(it, type_size, widest))
        .fold(Vec2::ZERO, |all, one| Vec2::new(all.x.max(one.x), all.y + one.y + GAP));
    let controls: Vec<_> =
        rects(|role| !matches!(role, PointerRole::Board | PointerRole::Barrier)).collect();
    let place = best_place(size, page, board, &controls);
    let bubble = |(notice, message): (&Notice, String)| {
        let edge = if notice.warning { UiColour::Danger } else { UiColour::Muted };
        let bubble = row()
            .padding(PADDING.x, PADDING.y)
            .round(12.0)
            .fill(UiColour::Raised)
            .border(edge, 1.5);
        row()
            .centered()
            .with(bubble.max_width(widest).announce(&message).with(text(message, type_size)))
    };
    let all = column()
        .fill_parent()
        .centered()
        .stretch()
        .gap(GAP)
        .width(place.width())
        .height(place.height());
    all.node(|node| (node.left, node.top) = (px(place.min.x), px(place.min.y)))
        .with_all(notices.iter().copied().zip(messages).map(bubble))
}

/// A generous guess, since a bubble is placed before it is laid out.
fn size_of(message: &str, size: f32, widest: f32) -> Vec2 {
    let (length, frame) =
        (text_width(message, FontFace::Regular) * size * 1.12, 2.0 * PADDING + 3.0);
    let lines = (length / (widest - frame.x).max(1.0)).ceil().max(1.0);
    Vec2::new((length + frame.x).min(widest), lines * size * 1.25 + frame.y)
}

/// The place that hides least of the controls. A tie goes to the nearest to the foot of the board.
fn best_place(size: Vec2, page: Rect, board: Rect, controls: &[Rect]) -> Rect {
    let best = Vec2::new(board.center().x, board.max.y - size.y / 2.0);
    let cost = |place: &Rect| {
        let area = |rect: Rect| rect.size().element_product().max(1.0);
        let covered =
            controls.iter().map(|it| (it.intersect(*place), it)).filter(|it| !it.0.is_empty());
        let hidden: f32 = covered.map(|(part, &whole)| area(part) / area(whole)).sum();
        1e6 * hidden + place.center().distance(best)
    };
    let (least, most) = (page.min + size / 2.0, page.max - size / 2.0);
    let across = [best.x, least.x, most.x].map(|x| x.min(most.x).max(least.x));
    let down = (least.y as i32..=most.y as i32).rev().step_by(3);
    let places =
        down.flat_map(|y| across.map(|x| Rect::from_center_size(Vec2::new(x, y as f32), size)));
    let costs = places.map(|place| (cost(&place), place));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(page, |(_, place)| place)
}
