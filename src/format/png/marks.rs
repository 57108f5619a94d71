//! Turns patches of green and red into the cells that they mark.

use super::{axis::Axis, fit::Fit, lattice::Style, palette::Ink, patch::Patch, picture::Picture};
use crate::maze::Cell;

/// This many hostages or starts in a chain are a route.
const LEAST_CHAIN: usize = 5;

/// The cells that an ink marks, in reading order. `None` if it runs on like a route.
pub(super) fn marks(picture: &Picture, fit: &Fit, ink: Ink) -> Option<Vec<Cell>> {
    let Fit { lattice, cells, .. } = fit;
    let pitch = lattice.axes[0].pitch.max(lattice.axes[1].pitch);
    let covered = || cells.iter().filter(|it| *it.1 == ink).map(|it| it.0);
    let is_inside = |patch: &&Patch| {
        lattice.axes.iter().zip(patch.middle()).all(|(Axis { bands, .. }, at)| {
            (bands[0].span.start..bands[bands.len() - 1].span.end).contains(&at)
        })
    };
    // In a lossy picture, specks of any hue lie beside other colours.
    let least = if picture.bitmap.is_smooth() && pitch > 1.0 {
        (pitch * pitch / 20.0).clamp(5.0, 14.0)
    } else {
        0.0
    };
    let patches = picture.patches.iter().filter(|it| it.ink == ink);
    let (mut patches, outside): (Vec<_>, Vec<_>) = patches.partition(is_inside);
    patches.retain(|it| it.pixels as f32 >= least);
    let length = |patch: &Patch| patch.area[0].len().max(patch.area[1].len()) as f32 / pitch;
    // A lone patch beside an opening points at it, while the letters of a caption are many.
    if let ([], [patch]) = (&patches[..], &outside[..])
        && length(patch) <= 1.0
        && patch.pixels as f32 >= least
    {
        patches.extend((cells[lattice.cell_at(patch.middle())] != Ink::Wall).then_some(patch));
    }
    let is_pixels = lattice.style == Style::Pixels;
    let is_dot = |it: &&Patch| {
        length(it) <= if lattice.style == Style::Lines { 1.0 + 1.5 / pitch } else { 1.6 }
            || is_pixels && ink == Ink::Start && it.dot_width().is_some()
    };
    let (dots, long): (Vec<_>, Vec<_>) = patches.into_iter().partition(is_dot);
    let mut marked: Vec<_> = dots.iter().map(|it| lattice.cell_at(it.middle())).collect();
    let fills_cells = ink == Ink::Hostage && lattice.style != Style::Lines;
    if fills_cells {
        marked.extend(covered());
    }
    marked.sort_unstable();
    marked.dedup();
    if picture.bitmap.has_lone_green() && is_pixels
        || picture.palette.names(ink) && fills_cells && !marked.is_empty()
    {
        return Some(marked);
    }
    let is_row_of_cells =
        |it: &&Patch| fills_cells && it.pixels as f32 >= 0.7 * length(it) * pitch * pitch;
    let step = if lattice.style == Style::Lines { 2 } else { 1 };
    let has_next = |&&Cell { row, col }: &&Cell| {
        [Cell::new(row + step, col), Cell::new(row, col + step)]
            .iter()
            .any(|it| marked.binary_search(it).is_ok())
    };
    let is_chain = marked.iter().filter(has_next).count() + 1 >= LEAST_CHAIN;
    (long.iter().all(is_row_of_cells) && !is_chain).then_some(marked)
}
