//! The lattices that may explain a picture one way: down, or across.
//!
//! In thin walls and in blocks alike, walls begin at one phase of the pitch and end at another.

use std::{f32::consts::TAU, ops::Range};

use super::{
    area::{Area, place},
    palette::Ink,
};
use crate::maze::Grid;

/// How well the edges must agree on a pitch, from 0 to 1.
const LEAST_AGREEMENT: f32 = 0.65;
/// The finer pitches are only fractions of these.
const MOST_PITCHES: usize = 8;
/// How many pitches are tried between two that differ by one room in all.
const STEPS_A_ROOM: usize = 8;
/// Each pitch is tried on each edge, so only the longest ones are kept.
const MOST_EDGES: usize = 256;

/// Where walls begin, and where they end, in an area. Each edge is a position and a weight.
pub(super) struct Edges {
    span: Range<u16>,
    edges: [Vec<(f32, f32)>; 2],
}

/// Evenly spaced lines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Comb {
    pitch: f32,
    /// Where one of the lines begins.
    offset: f32,
    thickness: f32,
}

/// A row or a column of cells.
#[derive(Clone, Debug)]
pub(super) struct Band {
    /// For a room or a block, without the rim where walls may blur or stray. A line has the rims.
    pub pixels: Range<u16>,
    /// Where it is drawn.
    pub span: Range<f32>,
    pub is_line: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub bands: Vec<Band>,
    pub pitch: f32,
    /// Of its walls or grid lines.
    pub thickness: f32,
    /// Whether the outer blocks are as wide as the rest.
    pub is_whole: bool,
}

impl Edges {
    pub(super) fn new(inks: &Grid<Ink>, area: &Area, way: usize) -> Self {
        let mut edges = [Vec::new(), Vec::new()];
        for along in area[way].clone().skip(1) {
            let sides = area[1 - way]
                .clone()
                .map(|at| [along - 1, along].map(|it| inks[place(way, it, at)] == Ink::Wall));
            let mut weights = [0.0; 2];
            for edge in
                sides.collect::<Vec<_>>().chunk_by(|a, b| a == b).filter(|it| it[0][0] != it[0][1])
            {
                // The ends of lines are short, and may lie anywhere in a post.
                weights[usize::from(edge[0][0])] +=
                    edge.len() as f32 * (edge.len() as f32).min(30.0);
            }
            for (list, weight) in edges.iter_mut().zip(weights).filter(|it| it.1 > 0.0) {
                list.push((f32::from(along), weight));
            }
        }
        // A frame is long, but may be thicker or thinner than the other walls.
        let side = area[1 - way].len() as f32;
        let is_long = |edge: &&mut (f32, f32)| edge.1 > 0.2 * side * side.min(30.0);
        let [begins, ends] = &mut edges;
        let frame =
            [begins.iter_mut().rev().take(3).find(is_long), ends.iter_mut().take(3).find(is_long)];
        frame.into_iter().flatten().for_each(|edge| edge.1 *= 0.1);
        for list in edges.iter_mut().filter(|it| it.len() > MOST_EDGES) {
            list.sort_by(|a, b| b.1.total_cmp(&a.1));
            list.truncate(MOST_EDGES);
        }
        Self { span: area[way].clone(), edges }
    }

    /// Combs like those of the other way, for a small maze with few walls on the lines of this one.
    pub(super) fn borrowed(&self, other: &Self, combs: &[Comb]) -> Vec<Comb> {
        let mut borrowed = Vec::new();
        for comb in combs.iter().take(2).filter(|_| self.edges.iter().all(|it| it.len() <= 16)) {
            // The frame's lines lie as far from the edges as they do the other way.
            let inset = comb.offset + comb.thickness / 2.0 - f32::from(other.span.start);
            let inset = inset - (inset / comb.pitch).round() * comb.pitch;
            let (offset, length) = (
                f32::from(self.span.start) + inset - comb.thickness / 2.0,
                self.span.len() as f32 - 2.0 * inset,
            );
            let square = (length / comb.pitch).round().max(1.0);
            let counts = [2.0, 3.0, 4.0].into_iter().filter(|it| (it - square).abs() > 0.5);
            let pitches = counts
                .chain([square])
                .map(|rooms| length / rooms)
                .filter(|&it| it >= comb.thickness + 3.0);
            borrowed.extend(pitches.map(|pitch| Comb { pitch, offset, ..*comb }));
        }
        borrowed
    }

    /// The comb of this pitch that suits the edges best.
    fn comb(&self, pitch: f32) -> Comb {
        let [begins, ends] = self.edges.each_ref().map(|edges| median_phase(edges, pitch));
        let offset = begins.or(ends).unwrap_or(self.span.start.into());
        let thickness = ends.map_or(0.0, |it| (it - offset).rem_euclid(pitch));
        Comb { pitch, offset, thickness }
    }

    /// How well the edges agree on a pitch, from 0 to 1.
    fn agreement(&self, pitch: f32) -> f32 {
        let all: f32 = self.edges.iter().flatten().map(|it| it.1).sum();
        self.edges.iter().map(|edges| mean_phase(edges, pitch).1).sum::<f32>() / all.max(1.0)
    }

    /// The combs on which the edges agree, the coarsest first.
    pub(super) fn combs(&self) -> Vec<Comb> {
        let steps = self.span.len() * STEPS_A_ROOM;
        let at = |step: usize| self.agreement(steps as f32 / step as f32);
        let (mut combs, first) = (Vec::new(), STEPS_A_ROOM * 3 / 2);
        let (mut before, mut here) = (at(first - 1), at(first));
        for step in first..=steps / 2 {
            let after = at(step + 1);
            if here >= LEAST_AGREEMENT && here > before && here >= after {
                // The top of the parabola through the three.
                let shift = (after - before) / (4.0 * here - 2.0 * (before + after));
                let pitch = steps as f32 / (step as f32 + shift);
                // A few edges agree on some pitch of a few pixels by chance.
                if pitch >= 3.9 || self.agreement(pitch) > 0.97 || step >= 8 * STEPS_A_ROOM {
                    combs.push(self.comb(pitch));
                }
            }
            if combs.len() == MOST_PITCHES {
                break;
            }
            (before, here) = (here, after);
        }
        combs
    }

    /// Blocks between the lines of a comb, which are grid lines or have no width.
    pub(super) fn blocks(&self, comb: Comb) -> Option<Axis> {
        let Comb { pitch, mut offset, mut thickness } = comb;
        if thickness > pitch / 2.0 {
            (offset, thickness) = (offset + thickness, pitch - thickness);
        }
        let width = pitch - thickness;
        let mut blocks = self.gaps(Comb { pitch, offset, thickness });
        blocks.retain(|it| it.end - it.start > (0.2 * width).max(0.9));
        let is_whole = blocks.iter().all(|it| it.end - it.start > 0.9 * width - 0.7);
        let bands: Vec<_> = blocks.iter().map(|it| core(it, 0.5 + 0.14 * width)).collect();
        let is_even = pitch < 4.0 || self.agreement(pitch) > 0.72;
        (is_even && thickness < pitch * if pitch < 6.0 { 0.22 } else { 0.34 } && !bands.is_empty())
            .then_some(Axis { bands, pitch, thickness, is_whole })
    }

    /// The lines of a comb as walls, with rooms between them.
    pub(super) fn rooms(&self, comb: Comb) -> Option<Axis> {
        let (mut rooms, width) = (self.gaps(comb), comb.pitch - comb.thickness);
        // Anything less is the outer part of a thick frame.
        rooms.retain(|it| it.end - it.start > (0.5 * width).max(0.6));
        let is_whole = rooms.iter().all(|it| it.end - it.start > 0.9 * width - 1.5);
        self.with_lines(&rooms, comb.pitch, comb.thickness).filter(|_| is_whole)
    }

    /// Rooms of uneven widths, in a drawing so exact that each of its edges is that of a line.
    pub(super) fn uneven_rooms(&self) -> Option<Axis> {
        let [begins, ends] = &self.edges;
        let rooms: Vec<_> = ends.iter().zip(begins).map(|(end, begin)| end.0..begin.0).collect();
        let mut widths: Vec<_> = rooms.iter().map(|it| it.end - it.start).collect();
        widths.sort_by(f32::total_cmp);
        let (usual, thickness) =
            (*widths.get(widths.len().saturating_sub(1) / 2)?, rooms.get(2)?.start - rooms[1].end);
        // A room of twice the usual width is two, with no wall on the line between them.
        let is_plain = begins.len() == ends.len()
            && begins.len() < MOST_EDGES
            && widths.iter().all(|&it| it >= 2.0 * thickness && it < 1.8 * usual)
            && rooms.windows(2).all(|it| (it[1].start - it[0].end - thickness).abs() <= 1.0);
        is_plain.then(|| self.with_lines(&rooms, usual + thickness, thickness)).flatten()
    }

    /// What lies between the lines of a comb, cut to the area.
    fn gaps(&self, Comb { pitch, offset, thickness }: Comb) -> Vec<Range<f32>> {
        let [start, end] = [self.span.start, self.span.end].map(f32::from);
        let first = ((start - offset) / pitch).floor();
        let lines = (0_u16..).map(|index| offset + (first + f32::from(index)) * pitch);
        let gap = |line: f32| (line + thickness).max(start)..(line + pitch).min(end);
        lines.take_while(|&line| line < end).map(gap).collect()
    }

    fn with_lines(&self, rooms: &[Range<f32>], pitch: f32, thickness: f32) -> Option<Axis> {
        let mut bands = Vec::new();
        let (mut edge, mut pixel) = (f32::from(self.span.start), self.span.start);
        let line =
            |from: f32, to: f32, pixels: Range<u16>| {
                (to - from > (0.35 * thickness - 0.6).max(0.3) && !pixels.is_empty())
                    .then_some(Band { pixels, span: from..to, is_line: true })
            };
        for room in rooms {
            let width = room.end - room.start;
            let band = core(room, (0.3 * width).min(1.7 + 0.08 * width));
            let before = line(edge, room.start, pixel..band.pixels.start);
            // Only the frame may be missing.
            if before.is_none() && !bands.is_empty() {
                return None;
            }
            (edge, pixel) = (room.end, band.pixels.end);
            bands.extend(before.into_iter().chain([band]));
        }
        bands.extend(line(edge, self.span.end.into(), pixel..self.span.end));
        (rooms.len() >= 2).then_some(Axis { bands, pitch, thickness, is_whole: true })
    }
}

/// Where in a pitch the edges lie on average, and how much of their weight agrees on that.
fn mean_phase(edges: &[(f32, f32)], pitch: f32) -> (f32, f32) {
    let (sin, cos) = edges.iter().fold((0.0, 0.0), |sum, &(at, weight)| {
        let (sin, cos) = (TAU * (at / pitch).fract()).sin_cos();
        (sum.0 + weight * sin, sum.1 + weight * cos)
    });
    (f32::atan2(sin, cos) / TAU * pitch, f32::hypot(sin, cos))
}

/// Where most of the edges lie, which stray ones do not move. Rounding to pixels is averaged out.
fn median_phase(edges: &[(f32, f32)], pitch: f32) -> Option<f32> {
    let mean = mean_phase(edges, pitch).0;
    let slip = |at: f32| (at - mean + pitch / 2.0).rem_euclid(pitch) - pitch / 2.0;
    let mut slips: Vec<_> = edges.iter().map(|&(at, weight)| (slip(at), weight)).collect();
    slips.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut rest = slips.iter().map(|it| it.1).sum::<f32>() / 2.0;
    let median = slips.iter().find(|it| {
        rest -= it.1;
        rest <= 0.0
    })?;
    let near = slips.iter().filter(|it| (it.0 - median.0).abs() < 0.9);
    let (sum, weight) = near.fold((0.0, 0.0), |sum, it| (sum.0 + it.0 * it.1, sum.1 + it.1));
    Some(mean + sum / weight)
}

/// The pixels that are well inside, and at least the middle one.
fn core(span: &Range<f32>, rim: f32) -> Band {
    let middle = f32::midpoint(span.start, span.end) as u16;
    let [start, end] = [span.start + rim, span.end - rim].map(|it| it.round() as u16);
    Band { pixels: start.min(middle)..end.max(middle + 1), span: span.clone(), is_line: false }
}

impl Band {
    pub(super) fn middle(&self) -> u16 {
        f32::midpoint(self.span.start, self.span.end) as u16
    }
}

impl Axis {
    pub(super) fn exact(span: Range<u16>, side: u16) -> Self {
        let band = |at| core(&(f32::from(at)..f32::from(at + side)), 0.0);
        let bands = span.step_by(side.into()).map(band).collect();
        Self { bands, pitch: side.into(), thickness: 0.0, is_whole: true }
    }

    /// The band whose middle is nearest.
    pub(super) fn index_of(&self, at: f32) -> u16 {
        let middle = |band: &Band| f32::midpoint(band.span.start, band.span.end);
        let next = self.bands.partition_point(|it| middle(it) < at).min(self.bands.len() - 1);
        let is_past =
            next > 0 && at - middle(&self.bands[next - 1]) < middle(&self.bands[next]) - at;
        (next - usize::from(is_past)) as u16
    }
}
