//! Mazes as pictures: the darker main colour is wall, green the start and red a hostage.
//!
//! A `palette` gives each pixel an `ink`, the `scale` cuts the inks into cells, and together they
//! make a `plan`. Where a plan looks wrong, the `judge` tries other palettes.

mod area;
mod bitmap;
mod colour;
mod cuts;
mod decode;
mod doubt;
mod edges;
mod frame;
mod ink;
mod judge;
mod likeness;
mod mains;
mod marks;
mod measure;
mod page;
mod palette;
mod pattern;
mod plan;
mod scale;
mod spacing;
mod swap;
#[cfg(test)]
mod tests;

use bitmap::Bitmap;
use colour::Colour;
use doubt::Doubt;
use image::{
    ExtendedColorType, ImageEncoder, ImageResult,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use ink::Ink;
use judge::Verdict;
pub(super) use likeness::shows_a_maze;

use super::{
    Reading, Target,
    reading::{Figure, Tiles},
};
use crate::maze::{Grid, Maze, Tile};

const NO_OPENINGS: &str = "the maze has no frame with openings, so the first and last open cells \
                           of its border stand in; mark the ends green and red, or \
                           give --start and --goal";

pub(crate) fn read(reading: &mut Reading, bytes: &[u8]) -> Tiles {
    let bitmap = Bitmap::of(&decode::decode(reading, bytes)?);
    let colours: Vec<Colour> = bitmap.swatches().map(|swatch| swatch.colour).collect();
    doubt::check_legend(reading, &colours);
    let verdict = judge::judge(bitmap, &reading.options.legend);
    let (mut starts, hostages) = verdict.plan.ends(reading.options.start.is_some());
    // One start too many shows the mistake. It is no news where no cells were found, and in the
    // editor it would stand between a legend and the click that places the start.
    let is_edited =
        reading.options.target == Target::Editor && !reading.options.legend.meanings().is_empty();
    starts.truncate(if is_edited || verdict.plan.scale.has_failed() { 1 } else { 2 });
    let lacks_ends = reading.options.start.is_none() && starts.len() != 1
        || reading.options.goal.is_none() && hostages.is_empty();
    warn(reading, &verdict, lacks_ends);

    let ground = &verdict.plan.ground;
    let size = reading.size(ground.size().rows.into(), ground.size().cols.into())?;
    for start in starts {
        reading.start(Figure::Both, start)?;
    }
    reading.hostages = hostages;
    let tile = |ink: &Ink| match ink {
        Ink::Wall => Tile::Wall,
        Ink::Mud => Tile::Mud,
        _ => Tile::Floor,
    };
    reading.grid(size, ground.values().iter().map(tile).collect())
}

fn warn(reading: &mut Reading, verdict: &Verdict, lacks_ends: bool) {
    let (plan, options) = (&verdict.plan, reading.options);
    let uses_openings = options.start.is_none() && plan.green.cells.is_empty()
        || options.goal.is_none() && plan.red.cells.is_empty();
    let is_blank = uses_openings
        && plan.ground.values().windows(2).all(|pair| pair[0] == pair[1])
        && plan.green.cells.len() + plan.red.cells.len() == 0;

    let swatches = plan.palette.swatches(&verdict.bitmap);
    let has_unnamed = swatches.iter().any(|swatch| !plan.palette.is_named(swatch.colour));
    let is_odd = lacks_ends && swatches.len() > 2;
    let plain =
        is_blank.then_some(Doubt::Blank).or(is_odd.then_some(Doubt::Ends)).filter(|_| has_unnamed);
    if let Some(doubt) = verdict.doubt.as_ref().or(plain.as_ref()) {
        doubt.tell(reading, &verdict.bitmap, plan);
    }
    let is_guessed = uses_openings && !is_blank && plan.has_ragged_border();
    if let Some(doubt) = plan.scale.doubt.or(is_guessed.then_some(NO_OPENINGS)) {
        reading.warn(|reading| reading.error(doubt));
    }
}

/// One pixel for each cell. The lone green pixel tells a reader so.
pub(super) fn write(maze: &Maze) -> ImageResult<Vec<u8>> {
    let size = maze.size();
    let mut colours =
        Grid::from_fn(size, |cell| if maze.blocks(cell) { Colour::BLACK } else { Colour::WHITE });
    for &hostage in &maze.hostages {
        colours[hostage] = Colour::RED;
    }
    colours[maze.rescuer] = Colour::GREEN;
    let channels: Vec<u8> = colours.values().iter().flat_map(|colour| colour.0).collect();
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::NoFilter)
        .write_image(&channels, size.cols.into(), size.rows.into(), ExtendedColorType::Rgb8)?;
    Ok(bytes)
}
