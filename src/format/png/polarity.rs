//! Decides which of the two main colours is wall.

use super::{
    bitmap::{Bitmap, Swatch},
    colour::Colour,
    fit::Fit,
    lattice::Style,
    palette::Palette,
    picture::Picture,
    plan::Plan,
};
use crate::format::{ReadAs, ReadOptions, Role};

/// The plan with dark walls, or with light ones if only they draw a maze, and whether both do.
pub(super) fn best_plan<'a>(
    bitmap: &'a Bitmap,
    legend: Vec<(Colour, Role)>,
    options: &ReadOptions,
) -> (Picture<'a>, Plan, bool) {
    let read = |palette| {
        let picture = Picture::new(bitmap, palette);
        let fit = if options.reads_as(ReadAs::Pixels) {
            Fit::pixels(&picture)
        } else {
            Fit::best(&picture, options.start.or(options.goal).is_none())
        };
        let plan = Plan::new(&picture, fit, options);
        (picture, plan)
    };
    let (picture, dark) = read(Palette::new(bitmap, legend));
    let Palette { wall, floor, .. } = picture.palette;
    let is_written = |it: Swatch| {
        [Colour::BLACK, Colour::WHITE, Colour::GREEN, Colour::RED].contains(&it.colour)
    };
    let is_sound = |plan: &Plan| plan.flaw.is_none() && plan.is_framed && plan.has_ends(options);
    // Inside a dark margin, a light frame looks like a corridor that goes all the way round.
    let is_usual = is_sound(&dark)
        && dark.openings() <= 4
        && !dark.has_thin_corridors
        && (dark.has_posts() || !dark.has_outer_corridor());
    let is_settled = is_usual
        || [wall, floor].iter().any(|&it| picture.palette.named(it).is_some())
        || bitmap.has_lone_green() && bitmap.swatches().all(is_written)
        || options.reads_as(ReadAs::Pixels);
    if is_settled {
        return (picture, dark, false);
    }
    let (swapped, light) = read(picture.palette.swapped());
    let is_maze = is_sound(&light) && light.route(options, |_| true).is_some();
    if is_maze && light.has_posts() && light.openings() <= 2 {
        return (swapped, light, false);
    }
    (picture, dark, is_maze)
}
