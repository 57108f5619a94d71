//! Packs the cells in view for the shader, when they are large enough to show detail.
//!
//! A cell is four words. From the lowest bit up:
//! 0. walls to the right, below, left and above; wall; fog; ringed; ink (2 bits); the arrow's
//!    direction (3); outside; the other tile; and from bit 16, a byte each, the item's and the
//!    standing sprite's slots
//! 1. the tint, as RGBA
//! 2. how many digits the number has (3), then each digit (4)
//! 3. links (4 each) of the route, the stack and the ghost; the route's direction (3); doomed;
//!    whether the route runs behind a number; whether it is a trail; and the outside to each side (4)

use super::SpriteAtlas;
use crate::drawing::{CellBase, CellScenery};
use crate::game::prelude::*;

/// In the page's units: on a smaller cell an arrow is a smudge, and a smaller digit cannot be read.
const SMALLEST_ARROWED: f32 = 14.0;
const SMALLEST_DIGIT: f32 = 8.0;
/// As many as fit in a word, beside their count.
const MAX_DIGITS: u32 = 7;

/// A rectangle of texels, four words each.
#[derive(Default, PartialEq)]
pub(super) struct CellTexture {
    pub size: UVec2,
    pub words: Vec<u32>,
}

pub(super) fn opaque_rgba(rgb: Rgb) -> u32 {
    let [red, green, blue] = rgb.channels();
    u32::from_le_bytes([red, green, blue, 255])
}

/// `cell_side` is in the page's units; it decides which numbers can be read.
pub(super) fn pack(
    drawing: &Drawing,
    window: IRect,
    cell_side: f32,
    palette: &Palette,
    is_skinned: bool,
    atlas: &SpriteAtlas,
) -> CellTexture {
    let width = window.width() as usize;
    let bordered = window.inflate(1);
    let rows = bordered.min.y..bordered.max.y;
    let looks: Vec<(CellAppearance, CellScenery)> = rows
        .flat_map(|row| (bordered.min.x..bordered.max.x).map(move |col| (row, col)))
        .map(|(row, col)| {
            let scenery = if is_skinned { CellScenery::at(drawing, row, col) } else { default() };
            let cell = drawing.size.cell(row, col).filter(|_| !scenery.is_outside);
            (cell.map(|cell| drawing.appearance(cell)).unwrap_or_default(), scenery)
        })
        .collect();

    let mut words = vec![0; 4 * width * window.height() as usize];
    for &(line, cells) in &drawing.lines {
        link(&mut words, window, line, cells.len(), drawing.segments(cells));
    }
    for (index, texel) in words.chunks_exact_mut(4).enumerate() {
        let here = (index / width + 1) * (width + 2) + index % width + 1;
        let (look, scenery) = looks[here];
        let beside = [here + 1, here + width + 2, here - 1, here - width - 2];
        let sides = |test: fn(&(CellAppearance, CellScenery)) -> bool| {
            beside.iter().rev().fold(0, |bits, &other| bits << 1 | u32::from(test(&looks[other])))
        };
        let digits = look.number.map_or(0, |number| digits(number, cell_side));
        // A number on the route gets a disc behind it, in place of an arrowhead.
        let on_route = digits != 0 && texel[3] & 15 != 0;
        let ink = if on_route { 2 } else { u32::from(look.is_inverted()) };
        let slot = |art: Option<Art>| art.map_or(0, |it| atlas.slot(it) as u32);
        texel[0] = sides(|(look, _)| look.base == CellBase::Wall)
            | u32::from(look.base == CellBase::Wall) << 4
            | u32::from(look.base == CellBase::Fog) << 5
            | u32::from(look.has_ring) << 6
            | ink << 7
            | look.arrow.filter(|_| cell_side >= SMALLEST_ARROWED && !on_route).map_or(0, code)
                << 9
            | u32::from(scenery.is_outside) << 12
            | u32::from(scenery.is_alternate) << 13
            | slot(look.item.or(scenery.prop.map(Art::from))) << 16
            | slot(look.standing.map(Art::from)) << 24;
        texel[1] = look.tint.map_or(0, |tint| opaque_rgba(tint.colour(palette)));
        texel[2] = digits;
        if on_route {
            texel[3] = texel[3] & 15 | 1 << 16;
        }
        // An arrowhead or a paw print would hide a piece.
        if look.item.is_some() {
            texel[3] &= !(7 << 12);
        }
        texel[3] |= sides(|(_, scenery)| scenery.is_outside) << 18;
    }
    CellTexture { size: window.size().as_uvec2(), words }
}

fn code(direction: Direction) -> u32 {
    direction as u32 + 1
}

pub(super) fn digits(number: u32, cell_side: f32) -> u32 {
    let count = number.checked_ilog10().unwrap_or(0) + 1;
    let height = (1.2 / count as f32).min(0.5) * cell_side;
    if count > MAX_DIGITS || height < SMALLEST_DIGIT {
        return 0;
    }
    (0..count).fold(0, |digits, place| digits << 4 | (number / 10_u32.pow(place) % 10)) << 3 | count
}

fn link(
    words: &mut [u32],
    window: IRect,
    line: LineStyle,
    length: usize,
    segments: impl Iterator<Item = [Cell; 2]>,
) {
    let word = |cell: Cell| {
        let at = IVec2::new(cell.col.into(), cell.row.into()) - window.min;
        let is_in_view = at.min_element() >= 0 && at.cmplt(window.size()).all();
        is_in_view.then(|| 4 * (at.y * window.width() + at.x) as usize + 3)
    };
    let shift = match line {
        LineStyle::Route | LineStyle::DoomedRoute | LineStyle::PawPrints { .. } => 0,
        LineStyle::Stack => 4,
        LineStyle::Dotted => 8,
    };
    let is_trail = matches!(line, LineStyle::PawPrints { .. });
    let kind = u32::from(line.is_doomed()) << 15 | u32::from(is_trail) << 17;
    for (index, pair) in segments.enumerate() {
        let (from, to) = (word(pair[0]), word(pair[1]));
        let Some(way) = from.or(to).and_then(|_| pair[0].direction_to(pair[1])) else { continue };
        if let Some(from) = from {
            // Counted from the end, arrowheads stay put while a route shortens.
            let pointed = is_trail || line.is_broad() && (length - index).is_multiple_of(2);
            words[from] |=
                1 << (shift + way as u32) | kind | if pointed { code(way) << 12 } else { 0 };
        }
        if let Some(to) = to {
            words[to] |= 1 << (shift + way.opposite() as u32) | kind;
        }
    }
}
