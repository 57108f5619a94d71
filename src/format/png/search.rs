//! The lattices that are worth comparing with a picture.

use super::{
    area::{Area, WAYS, drawn_parts, inside_border, place, places, wall_shares, whole},
    axis::{Axis, Edges},
    lattice::{Lattice, Style},
    palette::Ink,
    picture::Picture,
};
use crate::maze::Grid;

/// Where to look for the maze, the likeliest first. `parts` are those of the whole picture.
pub(super) fn areas(Picture { inks, patches, .. }: &Picture, mut parts: Vec<Area>) -> Vec<Area> {
    if let Some(inside) = parts.first().and_then(|it| inside_border(inks, it)) {
        let inner = drawn_parts(inks, &inside);
        let is_closed = |it: &Area| wall_shares(inks, it).iter().all(|&share| share > 0.95);
        // A border is the frame if it may hold a corridor that leads from mark to mark.
        let at = if patches.is_empty() || inner.iter().any(is_closed) { 0 } else { parts.len() };
        parts.splice(at..at, inner);
    }
    parts.extend(Some(whole(inks.size())).filter(|all| !parts.contains(all)));
    parts
}

/// The largest square blocks that give an area back pixel for pixel. Often they are its pixels.
pub(super) fn exact_blocks(inks: &Grid<Ink>, area: &Area) -> Lattice {
    fn divisor(a: u16, b: u16) -> u16 {
        if b == 0 { a } else { divisor(b, a % b) }
    }
    let mut side = divisor(area[0].len() as u16, area[1].len() as u16);
    for pixel in places(area) {
        for (way, along, across) in [(0, pixel.row, pixel.col), (1, pixel.col, pixel.row)] {
            let offset = along - area[way].start;
            if !offset.is_multiple_of(side) && inks[pixel] != inks[place(way, along - 1, across)] {
                side = divisor(side, offset);
            }
        }
    }
    Lattice::squares(area, side)
}

/// Every lattice that the edges in an area suggest, the coarsest first.
pub(super) fn lattices(inks: &Grid<Ink>, area: &Area) -> Vec<Lattice> {
    let edges = WAYS.map(|way| Edges::new(inks, area, way));
    let own = edges.each_ref().map(Edges::combs);
    let combs = WAYS.map(|way| {
        [own[way].clone(), edges[way].borrowed(&edges[1 - way], &own[1 - way])].concat()
    });
    let mut lattices = Vec::new();
    for (style, axis) in
        [(Style::Blocks, Edges::blocks as fn(_, _) -> _), (Style::Lines, Edges::rooms)]
    {
        let [down, across]: [Vec<Axis>; 2] =
            WAYS.map(|way| combs[way].iter().filter_map(|&it| axis(&edges[way], it)).collect());
        let pairs = down.iter().flat_map(|a| across.iter().map(move |b| [a.clone(), b.clone()]));
        lattices.extend(pairs.map(|axes| Lattice { style, axes }).filter(is_likely));
    }
    lattices.sort_by_key(|it| (it.size().area(), it.style));
    if let [Some(down), Some(across)] = edges.each_ref().map(Edges::uneven_rooms) {
        lattices.push(Lattice { style: Style::Lines, axes: [down, across] });
    }
    lattices
}

/// A few walls fit many odd lattices, so a small one must be much the same both ways.
fn is_likely(lattice: &Lattice) -> bool {
    let [down, across] = &lattice.axes;
    let are_alike = |a: f32, b: f32, times: f32| a.max(b) <= times * a.min(b) + 1.3;
    let is_small = down.bands.len().min(across.bands.len()) < 9;
    are_alike(down.pitch, across.pitch, 4.0)
        && match lattice.style {
            Style::Lines => {
                are_alike(down.thickness, across.thickness, if is_small { 1.3 } else { 2.5 })
            }
            _ => {
                lattice.is_square()
                    || lattice.is_whole() && !is_small && down.pitch.min(across.pitch) >= 4.0
            }
        }
}
