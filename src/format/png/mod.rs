//! Mazes as pictures: the darker main colour is wall, green the start and red a hostage.
//!
//! A `palette` gives each pixel an ink. The edges of the walls suggest pitches on each `axis`, and
//! `fit` takes the coarsest `lattice` whose cells all match the picture. `plan` finds its ends.

mod area;
mod axis;
mod bitmap;
mod colour;
mod decode;
mod fit;
mod grain;
mod lattice;
mod marks;
mod palette;
mod patch;
mod picture;
mod plan;
mod polarity;
mod search;
#[cfg(test)]
mod tests;

use std::path::Path;

use bitmap::{Bitmap, Swatch, gathered};
use colour::Colour;
use fit::Fit;
use image::{
    ExtendedColorType, ImageEncoder, ImageResult,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use lattice::Style;
use palette::{Ink, NEAR};
use picture::Picture;
use plan::{Flaw, MOST_COLOURS, Plan};
use polarity::best_plan;

use super::{
    Diagnostic, Flags, Meaning, ReadAs, ReadOptions, Reading, Role, Symbol,
    diagnostic::quoted,
    doubt::Choice,
    reading::{Figure, Tiles},
};
use crate::maze::{Grid, Maze, Tile};

pub(crate) fn read(reading: &mut Reading, bytes: &[u8]) -> Tiles {
    let options = reading.options;
    let legend = legend_of(reading)?;
    let bitmap = Bitmap::of(&decode::decode(reading, bytes)?);
    let (picture, mut plan, may_be_swapped) = best_plan(&bitmap, legend, options);
    let is_chosen = options.reads_as(ReadAs::BestFit) || options.reads_as(ReadAs::Pixels);
    let flaw = plan.flaw.filter(|_| !is_chosen);
    if let Some(flaw) = flaw {
        plan = ask_about(flaw, reading, &picture, plan)?;
    }
    // The best fit of a poor match is offered as it is.
    if plan.flaw.is_none() || options.reads_as(ReadAs::Pixels) || plan.style == Style::Pixels {
        let may_be_swapped = may_be_swapped && plan.flaw.is_none() && flaw.is_none();
        doubt_colours(reading, &picture, &plan, may_be_swapped);
    }
    if flaw.is_some() || may_be_swapped || !plan.unclear.is_empty() || !plan.has_ends(options) {
        reading.symbols = symbols(&picture, &plan);
    }
    reading.size(plan.tiles.size().rows.into(), plan.tiles.size().cols.into())?;
    // One start too many shows the mistake.
    for start in plan.starts.into_iter().take(2) {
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
    let (picture, plan, _) = best_plan(&bitmap, Vec::new(), options);
    let has = |tile| plan.tiles.values().contains(&tile);
    let is_marked =
        [Ink::Start, Ink::Hostage].map(|ink| picture.patches.iter().any(|it| it.ink == ink));
    let (is_marked, size) = (is_marked == [true; 2], plan.tiles.size());
    // Lines of text have narrow gaps too.
    let has_cells =
        plan.openings() <= 8 || plan.style != Style::Pixels || size.rows.max(size.cols) <= 64;
    plan.flaw.is_none_or(|it| it == Flaw::NoFrame && plan.style != Style::Pixels)
        && plan.starts.len() <= 1
        && (has(Tile::Wall) && has(Tile::Floor) && has_cells || is_marked)
}

fn legend_of(reading: &Reading) -> Result<Vec<(Colour, Role)>, Diagnostic> {
    let entry = |Meaning { symbol, role }: &Meaning| {
        let message = || format!("the legend's {} is no colour; expected #rrggbb", quoted(symbol));
        Colour::named(symbol).map(|colour| (colour, *role)).ok_or_else(|| reading.error(message()))
    };
    reading.options.legend.meanings().iter().map(entry).collect()
}

/// Asks whether the best fit will do, and gives the plan to go on with.
fn ask_about(
    flaw: Flaw,
    reading: &mut Reading,
    picture: &Picture,
    best: Plan,
) -> Result<Plan, Diagnostic> {
    let cause = reading.error(match flaw {
        Flaw::NoMatch => "no even grid of blocks or of thin walls matches the picture",
        Flaw::NoFrame => "the maze has no frame with openings, and its ends are not marked",
        Flaw::StrayMarks => "green or red runs through many cells, but not from end to end",
    });
    let by_fit = Choice::new("the grid that fits best", ReadAs::BestFit);
    let by_pixels = Choice::new("a cell for each pixel", ReadAs::Pixels);
    if best.has_ends(reading.options) {
        reading.unsure(cause, by_fit, vec![by_pixels]);
        return Ok(best);
    }
    // A reading with no ends is dropped, and its question with it. So the other one has to ask.
    let pixels = Plan::new(picture, Fit::pixels(picture), reading.options);
    if pixels.has_ends(reading.options) {
        reading.unsure(cause, by_pixels, vec![by_fit]);
        return Ok(pixels);
    }
    reading.unsure(cause.clone(), by_fit, Vec::new());
    reading.report_mendable(cause).map(|()| best)
}

fn doubt_colours(reading: &mut Reading, picture: &Picture, plan: &Plan, may_be_swapped: bool) {
    let palette = &picture.palette;
    if may_be_swapped {
        let walls = |label, wall, floor| {
            Choice::new(label, Flags::legend([(wall, Role::Wall), (floor, Role::Floor)]))
        };
        let cause = reading.error("the lighter colour frames the picture as walls do");
        let light = walls("the lighter colour is wall", palette.floor, palette.wall);
        let dark = walls("the darker colour is wall", palette.wall, palette.floor);
        reading.doubt(cause, dark, vec![light]);
    }
    if let [first, rest @ ..] = &plan.unclear[..] {
        let all = |role| Flags::legend(plan.unclear.iter().map(|it| (it.colour, role)));
        let subject = if rest.is_empty() {
            format!("{} is", first.colour)
        } else {
            "the other colours are".into()
        };
        let cause = reading.error("some cells have neither the colour of walls nor that of floor");
        let floor = format!("{subject} floor");
        // A legend cannot name every colour of a blurred picture, and to name a grey moves the edges.
        let is_hue = |it: &Swatch| palette.ink(it.colour) == Ink::Other;
        let own = if !picture.bitmap.is_smooth()
            && plan.unclear.len() < MOST_COLOURS
            && plan.unclear.iter().all(is_hue)
        {
            Choice::new(floor, all(Role::Floor))
        } else {
            Choice::literal(floor)
        };
        reading.doubt(cause, own, vec![Choice::new(format!("{subject} wall"), all(Role::Wall))]);
    }
}

/// The colours that a person would name, each with the role that it is read as.
fn symbols(Picture { bitmap, palette, .. }: &Picture, plan: &Plan) -> Vec<Symbol> {
    let is_blur = |it: &Swatch| {
        let is_main =
            [palette.wall, palette.floor].iter().any(|main| main.distance(it.colour) <= NEAR);
        let is_asked = plan.unclear.iter().any(|known| known.colour.distance(it.colour) <= NEAR);
        bitmap.is_smooth() && !is_main && !is_asked && !palette.ink(it.colour).is_paint()
    };
    let symbol = |Swatch { colour, count }| {
        let guess = match palette.ink(colour) {
            Ink::Wall if !palette.is_unclear(colour) => Role::Wall,
            Ink::Start if plan.starts.len() == 1 && plan.flaw != Some(Flaw::StrayMarks) => {
                Role::Start
            }
            Ink::Hostage if plan.flaw != Some(Flaw::StrayMarks) => Role::Hostage,
            Ink::Mud => Role::Mud,
            _ => Role::Floor,
        };
        Symbol { name: colour.to_string(), colour: Some(colour.0), count, guess: Some(guess) }
    };
    gathered(bitmap.swatches().filter(|it| !is_blur(it)), NEAR, MOST_COLOURS)
        .into_iter()
        .map(symbol)
        .collect()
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
