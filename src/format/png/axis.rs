//! The ways to cut a picture into rows, or into columns, that leave no edge of a wall inside a cell.

use std::ops::Range;

use super::area::{PixelRect, WAYS, frame_widths, line, place, strokes};
use super::palette::KindGrid;

/// Only the coarsest few cuts are tried, since the finer ones are fractions of them.
const MAX_AXES: usize = 4;

/// A row or a column of cells.
#[derive(Clone, Debug)]
pub(super) struct PixelBand {
    /// For a room or a block, this leaves out the rim, where walls may blur. A wall's line includes
    /// it.
    pub pixels: Range<u16>,
    pub is_line: bool,
}

/// One way to cut a picture into rows, or into columns. `pitch` is the pixels from cell to cell.
#[derive(Clone, Debug)]
pub(super) struct GridAxis {
    pub bands: Vec<PixelBand>,
    pub pitch: f32,
}

impl GridAxis {
    /// Blocks of a whole number of pixels.
    pub(super) fn exact(span: Range<u16>, side: u16) -> Self {
        let bands =
            span.step_by(side.into()).map(|at| PixelBand { pixels: at..at + side, is_line: false });
        Self { bands: bands.collect(), pitch: side.into() }
    }

    /// The index of the band that is nearest to a pixel.
    pub(super) fn index_of(&self, at: u16) -> u16 {
        let next = self.bands.partition_point(|it| it.pixels.end <= at).min(self.bands.len() - 1);
        let is_past = next > 0
            && at + 1 - self.bands[next - 1].pixels.end
                < self.bands[next].pixels.start.saturating_sub(at);
        (next - usize::from(is_past)) as u16
    }
}

/// Where the edges of walls lie along one axis of an area.
pub(super) struct EdgeProfile {
    span: Range<u16>,
    /// For each line of the picture, how many pixels turn from wall to floor or back before it.
    edges: Vec<usize>,
    /// How thick the frame is. A line beside it may have many walls too, so the thinner end tells.
    frame: f32,
}

impl EdgeProfile {
    pub(super) fn new(kinds: &KindGrid, area: &PixelRect, way: usize) -> Self {
        let mut edges = vec![0; usize::from(area[way].end)];
        for along in area[way].clone().skip(1) {
            let turns = |&across: &u16| {
                let [one, next] = [along - 1, along].map(|at| kinds[place(way, at, across)]);
                one.is_wall() != next.is_wall() && !one.is_paint() && !next.is_paint()
            };
            edges[usize::from(along)] = area[1 - way].clone().filter(turns).count();
        }
        let frame = frame_widths(kinds, area, way, 0.5).into_iter().min().unwrap_or(0).into();
        Self { span: area[way].clone(), edges, frame }
    }

    /// Blocks of one size, the coarsest first. Blur rounds their corners, which makes stray edges.
    pub(super) fn blocks(&self) -> Vec<GridAxis> {
        let ends = [self.span.start, self.span.end].map(f32::from);
        let counts = 2..=self.span.len() / 2;
        counts.filter_map(|count| self.even(ends, count, None, 0.15)).take(MAX_AXES).collect()
    }

    /// Rooms of one size between lines that are `pen` thick, the coarsest first.
    pub(super) fn rooms(&self, pen: f32) -> Vec<GridAxis> {
        let [start, end] = [self.span.start, self.span.end].map(f32::from);
        // The frame may be thinner or thicker than the other lines, on its outside or on both.
        let ends = [self.frame - pen / 2.0, self.frame / 2.0].map(|it| [start + it, end - it]);
        let with = |most_strays| -> Vec<_> {
            let fit =
                |count| ends.iter().find_map(|&it| self.even(it, count, Some(pen), most_strays));
            (2..=self.span.len() / (pen as usize + 2)).filter_map(fit).take(MAX_AXES).collect()
        };
        // A picture with a scribble on it still has a best fit to show.
        Some(with(0.03)).filter(|it| !it.is_empty()).unwrap_or_else(|| with(0.25))
    }

    /// Rooms of any widths, in a drawing so exact that its edges are those of its lines in turn.
    pub(super) fn uneven_rooms(&self, pen: f32) -> Option<GridAxis> {
        let edges: Vec<_> =
            self.span.clone().filter(|&at| self.edges[usize::from(at)] > 0).collect();
        let (rooms, []) = edges.as_chunks() else { return None };
        let mut widths: Vec<_> = rooms.iter().map(|[start, end]| f32::from(end - start)).collect();
        widths.sort_by(f32::total_cmp);
        let usual = *widths.get(widths.len() / 2).filter(|_| rooms.len() > 2)?;
        // A room of twice the usual width is two, with no wall on the line between them.
        let is_plain = widths.iter().all(|&it| it >= 2.0 * pen && it < 1.8 * usual)
            && rooms.windows(2).all(|it| (f32::from(it[1][0] - it[0][1]) - pen).abs() < 0.5);
        is_plain.then(|| self.with_lines(rooms.iter().map(|&[start, end]| start..end), usual + pen))
    }

    /// `ends` are the middles of the first line and the last. Blocks have no `pen`. `most_strays` is
    /// the share of the edges that may lie inside the cells.
    fn even(
        &self,
        ends: [f32; 2],
        count: usize,
        pen: Option<f32>,
        most_strays: f32,
    ) -> Option<GridAxis> {
        let pitch = (ends[1] - ends[0]) / count as f32;
        let width = pitch - pen.unwrap_or(0.0);
        // Blocks may have grid lines between them.
        let slack = 1.6 + width * if pen.is_some() { 0.03 } else { 0.12 };
        let rim = pen.unwrap_or(0.0) / 2.0 + slack.min(0.25 * width);
        let core = |index: usize| {
            let line = ends[0] + index as f32 * pitch;
            let (start, end) = ((line + rim).floor() as u16, (line + pitch - rim).ceil() as u16);
            start.max(self.span.start)..end.min(self.span.end)
        };
        let cores: Vec<_> = (0..count).map(core).collect();
        let inside = cores.iter().flat_map(|core| core.clone().skip(1));
        let strays: usize = inside.map(|at| self.edges[usize::from(at)]).sum();
        let fits = strays as f32 <= most_strays * self.edges.iter().sum::<usize>() as f32
            && cores.iter().all(|core| !core.is_empty())
            && cores.windows(2).all(|it| it[0].end + u16::from(pen.is_some()) <= it[1].start);
        let block = |pixels| PixelBand { pixels, is_line: false };
        fits.then(|| match pen {
            Some(_) => self.with_lines(cores.into_iter(), pitch),
            None => GridAxis { bands: cores.into_iter().map(block).collect(), pitch },
        })
    }

    fn with_lines(&self, rooms: impl Iterator<Item = Range<u16>>, pitch: f32) -> GridAxis {
        let (mut bands, mut at) = (Vec::new(), self.span.start);
        for pixels in rooms {
            bands.push(PixelBand { pixels: at..pixels.start, is_line: true });
            at = pixels.end;
            bands.push(PixelBand { pixels, is_line: false });
        }
        bands.push(PixelBand { pixels: at..self.span.end, is_line: true });
        // Without a frame, the outer rooms reach the picture's edge.
        let missing = usize::from(self.frame == 0.0);
        GridAxis { bands: bands[missing..bands.len() - missing].into(), pitch }
    }
}

/// How thick most of the walls inside the frame are.
pub(super) fn wall_thickness(kinds: &KindGrid, area: &PixelRect) -> f32 {
    let mut counts = vec![0_usize; area[0].len().max(area[1].len())];
    for (way, along) in WAYS.into_iter().flat_map(|way| area[way].clone().map(move |at| (way, at)))
    {
        let line = line(kinds, area, way, along);
        if let Some((first, last)) =
            line.iter().position(|it| !it).zip(line.iter().rposition(|it| !it))
        {
            strokes(&line[first..last]).for_each(|width| counts[width] += 1);
        }
    }
    (0..counts.len()).rev().max_by_key(|&width| counts[width]).unwrap_or(0) as f32
}
