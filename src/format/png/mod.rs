//! Mazes as pictures: the darker main colour is wall, green the start and red a hostage.
//!
//! A `palette` gives each pixel a kind, such as wall. Two `axis` cuts that leave no edge of a wall
//! inside a cell make a `lattice`, and `fit` takes the coarsest one whose cells all match the
//! picture. `maze` then finds the tiles and the ends.

mod area;
mod axis;
mod bitmap;
mod colour;

mod fit;
mod lattice;
mod maze;
mod palette;
mod patch;
#[cfg(test)]
mod tests;

use std::path::Path;

use bitmap::ShadeMap;
use colour::{ColourCount, Rgb24, group_similar};
use image::{
    ExtendedColorType, ImageEncoder, ImageResult,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use maze::{PictureMaze, best_maze};
use palette::{MazePalette, NEAR, PixelKind};

use super::{
    LegendEntry, MazeReader, ReadAs, ReadChoice, ReadFlags, ReadOptions, ReadResult, StartOwner,
    SymbolRole, UsedSymbol,
};
use crate::maze::{Grid, Maze, Tile};
use crate::words::{one_of, quoted};

/// How many colours a user is asked about.
const MAX_COLOURS: usize = 8;

pub(crate) fn read(reader: &mut MazeReader, bytes: &[u8]) -> ReadResult<Grid<Tile>> {
    let (options, legend) = (reader.options, legend_of(reader)?);
    let bitmap = ShadeMap::read(reader, bytes)?;
    let (palette, maze, may_be_swapped) =
        best_maze(&bitmap, MazePalette::new(&bitmap, legend), options);
    let is_chosen = options.reads_as(ReadAs::BestFit) || options.reads_as(ReadAs::Pixels);
    match maze.flaw {
        Some(flaw) if !is_chosen => {
            let pixels = message!("png-cell-for-each-pixel");
            let found_none = maze.tiles.size() == bitmap.shades.size();
            let label = if found_none { pixels } else { message!("png-best-fit") };
            let other = (!found_none).then(|| ReadChoice::new(pixels, ReadAs::Pixels));
            let own = ReadChoice::new(label, ReadAs::BestFit);
            reader.always_ask(reader.error(flaw), own, other.as_slice());
        }
        Some(_) => {}
        None => ask_about_colours(reader, &palette, &maze, may_be_swapped),
    }
    if reader.is_ambiguous() || !maze.has_ends(options) {
        reader.symbols = symbols(&bitmap, &palette, &maze);
    }
    reader.size(maze.tiles.size().rows.into(), maze.tiles.size().cols.into())?;
    // A second start is reported as an error, unless the whole picture is already in question.
    for start in maze.starts.into_iter().take(if maze.flaw.is_some() { 1 } else { 2 }) {
        reader.start(StartOwner::Both, start)?;
    }
    (reader.hostages, reader.has_rooms) = (maze.hostages, maze.has_rooms);
    Ok(maze.tiles)
}

/// Whether a picture is meant as a maze, and not as a cover. One that is too large to look at may be.
pub(super) fn shows_a_maze(path: &Path, bytes: &[u8], options: &ReadOptions) -> bool {
    match ShadeMap::read(&MazeReader::new(path, "", options), bytes) {
        Ok(it) => best_maze(&it, MazePalette::new(&it, Vec::new()), options).1.is_a_maze,
        Err(error) => error.is_fatal,
    }
}

fn legend_of(reader: &MazeReader) -> ReadResult<Vec<(Rgb24, SymbolRole)>> {
    let entry = |LegendEntry { symbol, role }: &LegendEntry| {
        let message = || t!("png-no-colour", symbol = quoted(symbol));
        Rgb24::from_hex(symbol).map(|colour| (colour, *role)).ok_or_else(|| reader.error(message()))
    };
    reader.options.legend.entries().iter().map(entry).collect()
}

fn ask_about_colours(
    reader: &mut MazeReader,
    palette: &MazePalette,
    maze: &PictureMaze,
    may_be_swapped: bool,
) {
    if may_be_swapped {
        let walls = |label, wall, floor| {
            ReadChoice::new(
                label,
                ReadFlags::legend([(wall, SymbolRole::Wall), (floor, SymbolRole::Floor)]),
            )
        };
        let cause = reader.error(t!("png-light-frame"));
        let light = walls(t!("png-light-walls"), palette.floor, palette.wall);
        let dark = walls(t!("png-dark-walls"), palette.wall, palette.floor);
        reader.ambiguous(cause, dark, &[light]);
    }
    if !maze.unclear.is_empty() {
        let colours = || maze.unclear.iter().take(MAX_COLOURS).map(|it| it.colour);
        let cause = t!("png-unclear-colours", colours = one_of(colours()));
        let walls = ReadChoice::new(
            t!("png-they-are-walls"),
            ReadFlags::legend(colours().map(|it| (it, SymbolRole::Wall))),
        );
        reader.ambiguous(
            reader.error(cause),
            ReadChoice::literal(t!("png-they-are-floor")),
            &[walls],
        );
    }
}

/// The colours that a person would name, each with the role that it is read as.
fn symbols(bitmap: &ShadeMap, palette: &MazePalette, maze: &PictureMaze) -> Vec<UsedSymbol> {
    let symbol = |ColourCount { colour, count }| {
        let guess = match palette.kind(colour) {
            PixelKind::Wall if !palette.is_unclear(colour) => SymbolRole::Wall,
            PixelKind::Start if maze.starts.len() == 1 => SymbolRole::Start,
            PixelKind::Hostage => SymbolRole::Hostage,
            PixelKind::Mud => SymbolRole::Mud,
            _ => SymbolRole::Floor,
        };
        UsedSymbol { name: colour.to_string(), colour: Some(colour.0), count, guess: Some(guess) }
    };
    // The greys of a smooth picture are the edges of its walls.
    let is_blur =
        |it: Rgb24| bitmap.is_smooth && palette.is_unclear(it) && !palette.kind(it).is_paint();
    let swatches =
        group_similar(bitmap.swatches.iter().copied().filter(|it| !is_blur(it.colour)), NEAR);
    swatches.into_iter().take(MAX_COLOURS).map(symbol).collect()
}

/// One pixel for each cell. The lone green pixel tells a reader so.
pub(super) fn write(maze: &Maze) -> ImageResult<Vec<u8>> {
    let size = maze.size();
    let mut colours =
        Grid::from_fn(size, |cell| if maze.blocks(cell) { Rgb24::BLACK } else { Rgb24::WHITE });
    for &hostage in &maze.hostages {
        colours[hostage] = Rgb24::RED;
    }
    colours[maze.rescuer] = Rgb24::GREEN;
    let channels: Vec<u8> = colours.values().iter().flat_map(|colour| colour.0).collect();
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::NoFilter)
        .write_image(&channels, size.cols.into(), size.rows.into(), ExtendedColorType::Rgb8)?;
    Ok(bytes)
}
