//! Finds free places for weights and notes.

use super::{
    curve,
    ink::Ink,
    routes::DIRECTIONS,
    shapes::{EdgeShape, NodeShape},
};
use crate::graph::{
    Point,
    layout::{Bounds, cheapest},
};

/// Slides a line's label, of half that size, to the freest place near its middle.
pub(super) fn place_weight(line: &mut EdgeShape, half: Point, ink: &mut Ink) {
    ink.add_curve(&line.curve, -1.0);
    let room = ink.area.shrunk(half);
    let choices = (-7..=7_i8).map(|step| {
        let on_line = curve::at(&line.curve, 0.5 + f32::from(step) * 0.055);
        let centre = room.clamp(on_line);
        let (close, wide) = (Bounds::around(centre, half), Bounds::around(centre, half * 1.5));
        let strain = f32::from(step.abs()) * 0.7 + (centre - on_line).length() * 4.0;
        (ink.under(close) + 0.15 * ink.under(wide) + strain, centre)
    });
    line.weight_at = cheapest(choices).unwrap_or(line.weight_at);
    ink.add_curve(&line.curve, 1.0);
    ink.add_box(Bounds::around(line.weight_at, half));
}

/// Puts a node's note, of half that size, on its freest side.
pub(super) fn place_note(node: &mut NodeShape, radius: f32, half: Point, ink: &mut Ink) {
    let room = ink.area.shrunk(half);
    let choices = [1.15, 1.6].into_iter().flat_map(|radii| DIRECTIONS.map(|it| (it, radii)));
    let choices = choices.enumerate().map(|(rank, (direction, radii))| {
        // The note's nearest corner, or the middle of its nearest side, faces the node.
        let side =
            Point::new((direction.x * 1.15).clamp(-1.0, 1.0), (direction.y * 3.0).clamp(-1.0, 1.0));
        let beyond = side.scaled(half + Point::new(node.half_width - radius, 0.0));
        let centre = room.clamp(node.centre + direction * (radii * radius) + beyond);
        // Room around a note also shows which node it belongs to.
        let wide = Bounds::around(
            centre + direction * (0.4 * radius),
            half + Point::new(0.4, 0.4) * radius,
        );
        (
            ink.under(Bounds::around(centre, half))
                + 0.1 * ink.under(wide)
                + rank as f32 * 0.3
                + radii * 25.0,
            centre,
        )
    });
    node.note_at = cheapest(choices).unwrap_or(node.centre);
    ink.add_box(Bounds::around(node.note_at, half));
}
