//! Mazes as pictures: the darker main colour is wall, green the start and red a hostage.
//!
//! A `palette` gives each pixel a kind, such as wall. Two `axis` cuts that leave no edge of a wall
//! inside a cell make a `lattice`, and `fit` takes the coarsest one whose cells all match the
//! picture. `maze` then finds the tiles and the ends.

mod area;
mod axis;
mod bitmap;
mod colour;
mod decode;
mod fit;
mod lattice;
mod palette;
mod patch;
mod plan;
#[cfg(test)]
mod tests;

use std::path::Path;

use bitmap::Bitmap;
use colour::{Colour, Swatch, gathered};
use image::{
    ExtendedColorType, ImageEncoder, ImageResult,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use palette::{Ink, NEAR, Palette};
use plan::{Plan, best_plan};

use super::{
    Choice, Figure, Flags, Meaning, ReadAs, ReadOptions, ReadResult, Reading, Role, Symbol,
};
use crate::{
    maze::{Grid, Maze, Tile},
    words::{list, quoted},
};

/// How many colours a user is asked about.
const MOST_COLOURS: usize = 8;

pub(crate) fn read(reading: &mut Reading, bytes: &[u8]) -> ReadResult<Grid<Tile>> {
    let (options, legend) = (reading.options, legend_of(reading)?);
    let bitmap = Bitmap::of(&decode::decode(reading, bytes)?);
    let (palette, plan, may_be_swapped) =
        best_plan(&bitmap, Palette::new(&bitmap, legend), options);
    let is_chosen = options.reads_as(ReadAs::BestFit) || options.reads_as(ReadAs::Pixels);
    match plan.flaw {
        Some(flaw) if !is_chosen => {
            let pixels = "a cell for each pixel";
            let found_none = plan.tiles.size() == bitmap.shades.size();
            let label = if found_none { pixels } else { "the grid that fits best" };
            let others = Vec::from_iter((!found_none).then(|| Choice::new(pixels, ReadAs::Pixels)));
            reading.unsure(reading.error(flaw), Choice::new(label, ReadAs::BestFit), others);
        }
        Some(_) => {}
        None => doubt_colours(reading, &palette, &plan, may_be_swapped),
    }
    if reading.has_doubts() || !plan.has_ends(options) {
        reading.symbols = symbols(&bitmap, &palette, &plan);
    }
    reading.size(plan.tiles.size().rows.into(), plan.tiles.size().cols.into())?;
    // A second start is reported as an error, unless the whole picture is already in question.
    for start in plan.starts.into_iter().take(if plan.flaw.is_some() { 1 } else { 2 }) {
        reading.start(Figure::Both, start)?;
    }
    (reading.hostages, reading.has_rooms) = (plan.hostages, plan.has_rooms);
    Ok(plan.tiles)
}

/// Whether a picture is meant as a maze, and not as a cover. One that is too large to look at may be.
pub(super) fn shows_a_maze(path: &Path, bytes: &[u8], options: &ReadOptions) -> bool {
    let bitmap = match decode::decode(&Reading::new(path, "", options), bytes) {
        Ok(image) => Bitmap::of(&image),
        Err(error) => return error.is_final,
    };
    best_plan(&bitmap, Palette::new(&bitmap, Vec::new()), options).1.is_meant
}

fn legend_of(reading: &Reading) -> ReadResult<Vec<(Colour, Role)>> {
    let entry = |Meaning { symbol, role }: &Meaning| {
        let message = || format!("the legend's {} is no colour; expected #rrggbb", quoted(symbol));
        Colour::named(symbol).map(|colour| (colour, *role)).ok_or_else(|| reading.error(message()))
    };
    reading.options.legend.meanings().iter().map(entry).collect()
}

fn doubt_colours(reading: &mut Reading, palette: &Palette, plan: &Plan, may_be_swapped: bool) {
    if may_be_swapped {
        let walls = |label, wall, floor| {
            Choice::new(label, Flags::legend([(wall, Role::Wall), (floor, Role::Floor)]))
        };
        let cause = reading.error("the lighter colour frames the picture as walls do");
        let light = walls("the lighter colour is wall", palette.floor, palette.wall);
        let dark = walls("the darker colour is wall", palette.wall, palette.floor);
        reading.doubt(cause, dark, [light]);
    }
    if !plan.unclear.is_empty() {
        let colours = || plan.unclear.iter().take(MOST_COLOURS).map(|it| it.colour);
        let cause =
            format!("some cells are {}, which is neither wall nor floor", list(colours(), "or"));
        let walls =
            Choice::new("they are walls", Flags::legend(colours().map(|it| (it, Role::Wall))));
        reading.doubt(reading.error(cause), Choice::literal("they are floor"), [walls]);
    }
}

/// The colours that a person would name, each with the role that it is read as.
fn symbols(bitmap: &Bitmap, palette: &Palette, plan: &Plan) -> Vec<Symbol> {
    let symbol = |Swatch { colour, count }| {
        let guess = match palette.ink(colour) {
            Ink::Wall if !palette.is_unclear(colour) => Role::Wall,
            Ink::Start if plan.starts.len() == 1 => Role::Start,
            Ink::Hostage => Role::Hostage,
            Ink::Mud => Role::Mud,
            _ => Role::Floor,
        };
        Symbol { name: colour.to_string(), colour: Some(colour.0), count, guess: Some(guess) }
    };
    // The greys of a smooth picture are the edges of its walls.
    let is_blur =
        |it: Colour| bitmap.is_smooth && palette.is_unclear(it) && !palette.ink(it).is_paint();
    let swatches = gathered(bitmap.swatches.iter().copied().filter(|it| !is_blur(it.colour)), NEAR);
    swatches.into_iter().take(MOST_COLOURS).map(symbol).collect()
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
