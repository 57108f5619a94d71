//! Works out which pixels make a cell.
//!
//! A picture has one pixel to a cell unless it plainly has more: square blocks of one size, or a
//! framed lattice whose walls and corridors each have a width of their own.

use super::ink::{Area, Ink};
use crate::maze::{Cell, Grid, Size};

/// The pixel where each row and each column of cells begins, and then where the last ends.
pub(crate) struct Scale {
    cuts: [Vec<u16>; 2],
    /// What to tell the user if the picture could be read another way.
    pub doubt: Option<&'static str>,
}

impl Scale {
    pub(crate) fn of(pixels: &Grid<Ink>) -> Self {
        let whole = Area::whole(pixels.size());
        let green = Area::around(Ink::Green.find(pixels));
        let red = Area::around(Ink::Red.find(pixels));
        let is_pixel_sized = match green {
            Some(green) => green.size().area() == 1,
            None => red.is_some() && !has_block(pixels, Ink::Red),
        };
        if is_pixel_sized {
            return Self::blocks(whole, 1);
        }
        // A start that fills one block shows the size of a cell beyond doubt.
        let by_start = |area| {
            let side = Edges::of(pixels, area, |ink| ink).common_side();
            (green.map(Area::size) == Some(Size::new(side, side))).then(|| Self::blocks(area, side))
        };
        let walls = |area| Edges::of(pixels, area, |ink| ink == Ink::Dark);
        let by_walls = |area| {
            let walls = walls(area);
            let side = walls.common_side();
            let is_drawn = walls.0.iter().any(|edges| edges.len() > 2);
            (side > 1 && is_drawn).then(|| Self::blocks(area, side))
        };
        let frame = frame(pixels);
        let framed = frame.and_then(|frame| {
            let has_marks_outside =
                green.iter().chain(&red).any(|&marks| frame.joined(marks) != frame);
            by_start(if has_marks_outside { whole } else { frame })
                .or_else(|| Self::lattice(frame, &walls(frame)))
                .or_else(|| by_walls(frame))
        });
        framed.or_else(|| by_start(whole)).or_else(|| by_walls(whole)).unwrap_or_else(|| {
            let looks_scaled =
                green.is_some() || frame.is_some_and(|frame| is_thick(pixels, frame));
            let doubt = looks_scaled.then_some(
                "the picture follows no even grid, so each of its pixels is read as a cell",
            );
            Self { doubt, ..Self::blocks(whole, 1) }
        })
    }

    pub(crate) fn rows(&self) -> usize {
        self.cuts[0].len() - 1
    }

    pub(crate) fn cols(&self) -> usize {
        self.cuts[1].len() - 1
    }

    #[inline]
    pub(crate) fn middle_of(&self, cell: Cell) -> Cell {
        let middle = |cuts: &[u16], index: usize| cuts[index].midpoint(cuts[index + 1]);
        Cell::new(middle(&self.cuts[0], cell.row.into()), middle(&self.cuts[1], cell.col.into()))
    }

    /// The cell that holds a pixel, or is nearest to one in the margin.
    pub(crate) fn cell_at(&self, pixel: Cell) -> Cell {
        let index = |cuts: &[u16], at| cuts[1..cuts.len() - 1].partition_point(|&cut| cut <= at);
        Cell::new(index(&self.cuts[0], pixel.row) as u16, index(&self.cuts[1], pixel.col) as u16)
    }

    fn blocks(area: Area, side: u16) -> Self {
        let cuts = |first: u16, last: u16| (first..=last + 1).step_by(side.into()).collect();
        let Area { first, last } = area;
        Self { cuts: [cuts(first.row, last.row), cuts(first.col, last.col)], doubt: None }
    }

    fn lattice(frame: Area, walls: &Edges) -> Option<Self> {
        let (down, across) = (Lattice::fit(&walls.0[0])?, Lattice::fit(&walls.0[1])?);
        let is_square = (down.pitch - across.pitch).abs() < down.pitch / 4.0;
        // Corridors as wide as one or two walls are whole blocks, and thin ones are just pixels.
        let side = walls.common_side();
        let is_blocks = f32::from(side) >= down.wall && down.pitch <= 3.0 * down.wall;
        let is_hairline = down.wall < 1.5;
        let is_pixels = is_hairline && (down.pitch < 5.0 || down.rooms.max(across.rooms) < 3);
        (is_square && !is_blocks && !is_pixels).then(|| Self {
            cuts: [down.cuts(frame.first.row), across.cuts(frame.first.col)],
            doubt: is_hairline.then_some(
                "the picture is read as thin walls around wide cells; \
                 to read each pixel as a cell, mark the start with one green pixel",
            ),
        })
    }
}

/// Down and across an area: its two ends, and between them each offset where the picture changes.
struct Edges([Vec<u16>; 2]);

impl Edges {
    fn of<T: PartialEq>(pixels: &Grid<Ink>, area: Area, seen: impl Fn(Ink) -> T) -> Self {
        let size = area.size();
        let mut changes = [size.rows, size.cols].map(|length| vec![false; usize::from(length) + 1]);
        let rows = pixels.rows().skip(area.first.row.into()).take(size.rows.into());
        let mut above: &[Ink] = &[];
        for (index, row) in rows.enumerate() {
            let row = &row[area.first.col.into()..=area.last.col.into()];
            changes[0][index] =
                row.iter().zip(above).any(|(&one, &other)| seen(one) != seen(other));
            for (change, pair) in changes[1][1..].iter_mut().zip(row.windows(2)) {
                *change |= seen(pair[0]) != seen(pair[1]);
            }
            above = row;
        }
        Self(changes.map(|changes| {
            let end = changes.len() - 1;
            (0..=end)
                .filter(|&at| changes[at] || at == 0 || at == end)
                .map(|at| at as u16)
                .collect()
        }))
    }

    /// The side of the largest square block that no edge cuts.
    fn common_side(&self) -> u16 {
        fn gcd(a: u16, b: u16) -> u16 {
            if b == 0 { a } else { gcd(b, a % b) }
        }
        self.0.iter().flatten().copied().fold(0, gcd)
    }
}

/// Along one axis: a wall, then `rooms` times a corridor and a wall. Widths are in pixels, and need
/// not be whole in a picture that was resized.
struct Lattice {
    rooms: u16,
    pitch: f32,
    wall: f32,
}

impl Lattice {
    /// The coarsest lattice that has a line at every edge, and an edge at most lines.
    fn fit(edges: &[u16]) -> Option<Self> {
        let length = f32::from(*edges.last()?);
        let candidates = (2..edges.len() as u16 - 1).flat_map(|rooms| {
            let even = length / f32::from(2 * rooms + 1);
            [f32::from(edges[1]), even].map(|wall| Self {
                rooms,
                pitch: (length - wall) / f32::from(rooms),
                wall,
            })
        });
        candidates
            .filter(|lattice| lattice.pitch - lattice.wall >= 2.0)
            .find(|lattice| edges.iter().all(|&edge| lattice.has_line_near(edge.into())))
    }

    fn has_line_near(&self, edge: f32) -> bool {
        let slack = (self.pitch / 8.0).clamp(0.5, 1.5);
        let within = edge % self.pitch;
        [0.0, self.wall, self.pitch].iter().any(|line| (within - line).abs() <= slack)
    }

    fn cuts(&self, origin: u16) -> Vec<u16> {
        let walls = (0..=self.rooms).map(|room| f32::from(room) * self.pitch);
        walls.flat_map(|at| [at, at + self.wall]).map(|at| origin + at.round() as u16).collect()
    }
}

/// The rectangle around the walls, if they draw most of each of its sides.
pub(super) fn frame(pixels: &Grid<Ink>) -> Option<Area> {
    let area @ Area { first, last } = Area::around(Ink::Dark.find(pixels))?;
    let is_drawn = |one: Cell, other: Cell| {
        let side = Area { first: one, last: other }.size();
        let line = side.cells().map(|at| pixels[Cell::new(one.row + at.row, one.col + at.col)]);
        2 * line.filter(|&ink| ink == Ink::Dark).count() > side.area()
    };
    let corners = [Cell::new(first.row, last.col), Cell::new(last.row, first.col)];
    let has_inside = pixels
        .rows()
        .skip(first.row.into())
        .take(area.size().rows.into())
        .any(|row| row[first.col.into()..=last.col.into()].iter().any(|&ink| ink != Ink::Dark));
    let is_frame = corners.iter().all(|&corner| is_drawn(first, corner) && is_drawn(corner, last));
    (is_frame && has_inside).then_some(area)
}

/// Whether a frame is still drawn two pixels further in.
fn is_thick(pixels: &Grid<Ink>, Area { first, last }: Area) -> bool {
    let top = (first.col..=last.col).filter_map(|col| pixels.get(Cell::new(first.row + 2, col)));
    10 * top.filter(|&&ink| ink == Ink::Dark).count() > 8 * usize::from(last.col - first.col)
}

/// Whether some two by two pixels all have this ink.
fn has_block(pixels: &Grid<Ink>, ink: Ink) -> bool {
    ink.find(pixels).any(|Cell { row, col }| {
        let others =
            [Cell::new(row, col + 1), Cell::new(row + 1, col), Cell::new(row + 1, col + 1)];
        others.into_iter().all(|other| pixels.get(other) == Some(&ink))
    })
}
