//! Reads the cells of a lattice from a picture, and counts where a drawing of them would differ.

use super::{
    area::{Area, WAYS, place, places},
    axis::{Axis, Band},
    palette::Ink,
};
use crate::maze::{Cell, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    Pixels,
    Blocks,
    /// Thin walls, with rooms between them.
    Lines,
}

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub style: Style,
    pub axes: [Axis; 2],
}

/// What a lattice makes of a picture.
pub(super) struct Sample {
    /// Each as the ink that covers it. A post that is not drawn is floor.
    pub cells: Grid<Ink>,
    /// The share of the cells that the picture does not show as they are read.
    pub mismatch: f32,
}

/// How many pixels have each ink.
#[derive(Default)]
struct Tally([usize; Ink::ALL.len()]);

impl Tally {
    fn of(inks: impl Iterator<Item = Ink>) -> Self {
        let mut tally = Self::default();
        inks.for_each(|ink| tally.0[ink as usize] += 1);
        tally
    }

    fn count(&self, ink: Ink) -> usize {
        self.0[ink as usize]
    }

    fn all(&self) -> usize {
        self.0.iter().sum()
    }

    fn bare(&self) -> usize {
        self.count(Ink::Floor) + self.count(Ink::Faint)
    }

    fn top_paint(&self) -> Ink {
        let paints = Ink::ALL.into_iter().filter(|it| it.is_paint());
        paints.max_by_key(|&it| self.count(it)).unwrap_or_default()
    }

    /// A mark may have a dark outline or a letter.
    fn has_mark(&self) -> bool {
        10 * (self.count(Ink::Start) + self.count(Ink::Hostage)) > self.all()
    }
}

impl Lattice {
    /// Blocks of a whole number of pixels.
    pub(super) fn squares(area: &Area, side: u16) -> Self {
        let style = if side == 1 { Style::Pixels } else { Style::Blocks };
        Self { style, axes: area.clone().map(|span| Axis::exact(span, side)) }
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.axes[0].bands.len() as u16, self.axes[1].bands.len() as u16)
    }

    pub(super) fn bands(&self, cell: Cell) -> [&Band; 2] {
        [&self.axes[0].bands[usize::from(cell.row)], &self.axes[1].bands[usize::from(cell.col)]]
    }

    /// The pixels by which a cell is judged.
    pub(super) fn core(&self, cell: Cell) -> Area {
        self.bands(cell).map(|it| it.pixels.clone())
    }

    pub(super) fn middle(&self, cell: Cell) -> Cell {
        let [row, col] = self.bands(cell);
        Cell::new(row.middle(), col.middle())
    }

    pub(super) fn cell_at(&self, [down, across]: [f32; 2]) -> Cell {
        Cell::new(self.axes[0].index_of(down), self.axes[1].index_of(across))
    }

    pub(super) fn is_square(&self) -> bool {
        (self.axes[0].pitch / self.axes[1].pitch).ln().abs() < 0.08
    }

    pub(super) fn is_whole(&self) -> bool {
        self.axes.iter().all(|it| it.is_whole)
    }

    /// Whether it has square rooms that are each a whole number of these blocks.
    pub(super) fn is_made_of(&self, blocks: &Self) -> bool {
        let times = self.axes.each_ref().map(|it| it.pitch / blocks.axes[0].pitch);
        self.style == Style::Lines
            && times.iter().all(|it| it.round() > 2.0 && (it - times[0].round()).abs() < 0.05)
    }

    /// Whether a cell lies between two rooms.
    pub(super) fn is_door(&self, cell: Cell) -> bool {
        let [row, col] = self.bands(cell);
        row.is_line != col.is_line && self.size().is_inner(cell)
    }

    /// Whether lines cross at a cell.
    pub(super) fn is_post(&self, cell: Cell) -> bool {
        self.bands(cell).iter().all(|it| it.is_line)
    }

    /// Gives up after `most_faults`, with the mismatch so far. A smooth picture may have noise.
    pub(super) fn sample(
        &self,
        inks: &Grid<Ink>,
        is_smooth: bool,
        most_faults: usize,
    ) -> Result<Sample, f32> {
        let (mut cells, mut faults) = (Vec::new(), 0);
        for cell in self.size().cells() {
            let bands = self.bands(cell);
            let tally = || Tally::of(places(&self.core(cell)).map(|it| inks[it]));
            let (ink, matches) = match (self.style, bands.map(|it| it.is_line)) {
                (Style::Pixels, _) => (inks[self.middle(cell)], true),
                (Style::Blocks, _) => block(&tally(), is_smooth),
                (_, [false, false]) => room(&tally(), bands),
                (_, [true, true]) => (post(inks, bands), true),
                (_, [is_row, _]) => {
                    side(inks, usize::from(!is_row), bands, !self.size().is_inner(cell), is_smooth)
                }
            };
            cells.push(ink);
            faults += usize::from(!matches);
            if faults > most_faults {
                return Err(faults as f32 / cells.len() as f32);
            }
        }
        let cells = Grid::from_values(self.size(), cells).unwrap_or_default();
        faults += match self.style {
            Style::Pixels => 0,
            Style::Blocks => WAYS.iter().map(|&way| self.odd_seams(inks, &cells, way)).sum(),
            Style::Lines => self.faded_walls(&cells),
        };
        Ok(Sample { mismatch: faults as f32 / self.size().area() as f32, cells })
    }

    /// A grid line parts all like blocks along it. One that parts only some of them is a wall.
    fn odd_seams(&self, inks: &Grid<Ink>, cells: &Grid<Ink>, way: usize) -> usize {
        let odd_ones = |(along, pair): (u16, &[Band])| {
            let mut seams = [[0; 2]; 2];
            for (across, band) in (0..).zip(&self.axes[1 - way].bands) {
                let [one, next] = [along, along + 1].map(|at| cells[place(way, at, across)]);
                let pixels = pair[0].pixels.end..pair[1].pixels.start;
                let seam = Tally::of(pixels.map(|at| inks[place(way, at, band.middle())]));
                let other = if one == Ink::Wall { Ink::Floor } else { Ink::Wall };
                let is_parted = seam.count(other) > 0;
                if one == next && !one.is_paint() && (is_parted || seam.count(one) == seam.all()) {
                    seams[usize::from(one == Ink::Wall)][usize::from(is_parted)] += 1;
                }
            }
            seams.iter().map(|it| it[0].min(it[1])).sum::<usize>()
        };
        (0..).zip(self.axes[way].bands.windows(2)).map(odd_ones).sum()
    }

    /// Faint lines are a grid if they cross every door. Otherwise they may be walls.
    fn faded_walls(&self, cells: &Grid<Ink>) -> usize {
        let doors = Tally::of(cells.iter().filter(|it| self.is_door(it.0)).map(|it| *it.1));
        let faint = Tally::of(cells.values().iter().copied()).count(Ink::Faint);
        if doors.count(Ink::Floor) == 0 { 0 } else { faint }
    }
}

/// The ink of a block, and whether it is plain.
fn block(tally: &Tally, is_smooth: bool) -> (Ink, bool) {
    let (walls, bare) = (tally.count(Ink::Wall), tally.bare());
    let ink = if 4 * (walls + bare) <= tally.all() && walls >= bare || bare + walls == 0 {
        tally.top_paint()
    } else if walls > bare && !tally.has_mark() {
        Ink::Wall
    } else if 10 * bare <= tally.all() {
        tally.top_paint()
    } else {
        Ink::Floor
    };
    let specks = tally.all() / if is_smooth { 4 } else { 32 };
    (ink, walls.min(bare) <= specks || tally.has_mark())
}

/// Wall if any of it is drawn, since lines may end in the middle of a post.
fn post(inks: &Grid<Ink>, bands: [&Band; 2]) -> Ink {
    let area = bands.map(|it| it.span.start.round() as u16..it.span.end.round() as u16);
    let tally = Tally::of(places(&area).map(|it| inks[it]));
    let is_thin = area.iter().any(|it| it.len() < 3);
    let near = || places(&bands.map(|it| it.pixels.clone())).any(|it| inks[it] == Ink::Wall);
    if 6 * tally.count(Ink::Wall) > tally.all() || is_thin && near() {
        Ink::Wall
    } else {
        Ink::Floor
    }
}

/// The ink of a room, and whether it is empty. A wall through it would have more pixels than specks.
fn room(tally: &Tally, bands: [&Band; 2]) -> (Ink, bool) {
    let specks = bands[0].pixels.len().min(bands[1].pixels.len()) / 2;
    let is_covered = 2 * (tally.bare() + tally.count(Ink::Wall)) < tally.all();
    let ink = if is_covered { tally.top_paint() } else { Ink::Floor };
    (ink, tally.count(Ink::Wall) <= specks || tally.has_mark())
}

/// The ink between two rooms, and whether it is wall all along or nowhere. `way` crosses the line.
fn side(
    inks: &Grid<Ink>,
    way: usize,
    bands: [&Band; 2],
    is_frame: bool,
    is_smooth: bool,
) -> (Ink, bool) {
    let (line, room) = (bands[way], bands[1 - way]);
    let slack = 1.3 + 0.04 * (room.span.end - room.span.start);
    let (mut misshapen, mut painted_walls) = (0, 0);
    let tally = Tally::of(room.pixels.clone().map(|across| {
        let ink_at = |along| inks[place(way, along, across)];
        let mut walls = line.pixels.clone().filter(|&at| ink_at(at) == Ink::Wall);
        let (first, middle) = (walls.next(), ink_at(line.middle()));
        if middle.is_paint() {
            painted_walls += usize::from(first.is_some());
            return middle;
        }
        let Some(first) = first else {
            let is_faint = line.pixels.clone().all(|at| !ink_at(at).is_paint())
                && line.pixels.clone().any(|at| ink_at(at) == Ink::Faint);
            return if is_faint { Ink::Faint } else { Ink::Floor };
        };
        let last = walls.next_back().unwrap_or(first);
        let is_split = (first..last).any(|at| ink_at(at) == Ink::Floor);
        let slips = [f32::from(first) - line.span.start, f32::from(last + 1) - line.span.end];
        misshapen += usize::from(is_split || !is_frame && slips.iter().any(|it| it.abs() > slack));
        Ink::Wall
    }));
    let (walls, bare) = (tally.count(Ink::Wall), tally.bare());
    let ink = if walls > bare || bare == 0 && 3 * painted_walls > tally.all() {
        Ink::Wall
    } else if bare == 0 {
        tally.top_paint()
    } else if 3 * tally.count(Ink::Faint) > 2 * tally.all() {
        Ink::Faint
    } else {
        Ink::Floor
    };
    let specks = if is_smooth { (tally.all() + 6) / 10 } else { 0 };
    (ink, walls.min(bare).max(misshapen) <= specks)
}
