//! Fits an even grid to edges. Widths need not be whole in a picture that was resized.

use super::edges::{Edges, widths};

/// How many pixels resizing and rounding may move an edge.
const MOST_SLACK: f32 = 1.5;
/// Under this many pixels to a tile, some grid fits any edges.
const LEAST_PITCH: f32 = 2.4;

/// Walls of one width between corridors of another, with a wall at each end or at none.
pub(super) fn lattice(edges: &Edges) -> Option<Edges> {
    framed_lattice(edges).or_else(|| {
        let wall = edges.narrowest();
        let with_frame = edges.0.each_ref().map(|edges| {
            let end = edges.last().map(|length| length + 2 * wall);
            [0].into_iter().chain(edges.iter().map(|edge| edge + wall)).chain(end).collect()
        });
        let [down, across] = framed_lattice(&Edges(with_frame))?.0;
        let without_frame = |cuts: &[u16], edges: &[u16]| {
            let inner = cuts[2..cuts.len() - 2].iter().map(|cut| cut.saturating_sub(wall));
            [0].into_iter().chain(inner).chain(edges.last().copied()).collect()
        };
        Some(Edges([without_frame(&down, &edges.0[0]), without_frame(&across, &edges.0[1])]))
    })
}

fn framed_lattice(edges: &Edges) -> Option<Edges> {
    let (down, across) = (Lattice::fit(&edges.0[0])?, Lattice::fit(&edges.0[1])?);
    let is_square = (down.pitch - across.pitch).abs() < down.pitch / 4.0;
    is_square.then(|| Edges([down.cuts(&edges.0[0]), across.cuts(&edges.0[1])]))
}

/// Tiles of one size, which lines of up to `seam` pixels may part.
pub(super) fn tiles(edges: &Edges, seam: u16) -> Option<Edges> {
    let wide = || edges.widths().filter(|&width| width > seam);
    let narrowest = wide().min().filter(|&narrowest| narrowest > 1)?;
    // In a maze of tiles, many runs are a single one; unlike thin walls, those come side by side.
    let is_single = |width: &u16| 2 * width <= 3 * narrowest + seam;
    let singles: Vec<bool> = wide().map(|width| is_single(&width)).collect();
    let pairs = singles.windows(2).filter(|pair| pair[0] && pair[1]).count();
    if 5 * pairs < singles.len() {
        return None;
    }
    let fit = |edges: &[u16]| {
        let length = f32::from(*edges.last()?);
        // The two edges of a line count as one, at its middle.
        let lines =
            edges.chunk_by(|one, next| next - one <= seam).map(|it| [it[0], it[it.len() - 1]]);
        let middle = |[first, last]: [u16; 2]| {
            (last - first <= seam + 2).then(|| f32::from(first + last) / 2.0)
        };
        let lines: Vec<f32> = lines.map(middle).collect::<Option<_>>()?;
        let (narrowest, seam) = (f32::from(narrowest), f32::from(seam));
        let least = (narrowest + seam / 2.0 - MOST_SLACK).max(LEAST_PITCH);
        let inner = lines.get(1..lines.len() - 1).unwrap_or_default();
        let counts = (1..u16::MAX).map(f32::from).take_while(|count| length / count >= least);
        // The outermost lines may be half in the picture, whole, or left out.
        let mut grids = counts.flat_map(|count| {
            [0.0, seam / 2.0, -seam / 2.0]
                .map(|origin| (count, origin, (length - 2.0 * origin) / count))
        });
        let (count, origin, pitch) = grids.find(|&(_, origin, pitch)| {
            let slack = (seam / 4.0 + MOST_SLACK).min(pitch * 0.3);
            let is_near = |at: f32| (at - (at / pitch).round() * pitch).abs() <= slack;
            pitch <= narrowest + 2.0 * seam + MOST_SLACK
                && inner.iter().all(|line| is_near(line - origin))
        })?;
        let cut = |tile: u16| (origin + f32::from(tile) * pitch).clamp(0.0, length).round() as u16;
        Some((0..=count as u16).map(cut).collect())
    };
    Some(Edges([fit(&edges.0[0])?, fit(&edges.0[1])?]))
}

/// The widths up to which runs are so much thinner than the rest that they may be lines.
pub(super) fn seams(edges: &Edges) -> Vec<u16> {
    let mut widths: Vec<u16> = edges.widths().collect();
    widths.sort_unstable();
    let gaps = widths.windows(2).filter(|pair| pair[1] - pair[0] >= (pair[0] / 2).max(2));
    gaps.map(|pair| pair[0]).take(2).collect()
}

/// Along one axis: a wall, then `rooms` times a corridor and a wall.
struct Lattice {
    rooms: u16,
    pitch: f32,
    wall: f32,
}

impl Lattice {
    /// The coarsest lattice that has a line at every edge, and an edge at most lines.
    fn fit(edges: &[u16]) -> Option<Self> {
        let length = f32::from(*edges.last()?);
        let evens = || widths(edges).step_by(2).map(f32::from);
        let mean = evens().sum::<f32>() / evens().count() as f32;
        let candidates = (2..edges.len() as u16 - 1).flat_map(|rooms| {
            let even = length / (2.0 * f32::from(rooms) + 1.0);
            [f32::from(edges[1]), even, mean].map(|wall| Self {
                rooms,
                pitch: (length - wall) / f32::from(rooms),
                wall,
            })
        });
        candidates
            .filter(|lattice| lattice.pitch - lattice.wall >= 2.0)
            .find(|lattice| lattice.fits(edges))
    }

    /// Whether each edge is near a line that no earlier edge has taken.
    fn fits(&self, edges: &[u16]) -> bool {
        let (slack, mut lines) = ((self.pitch / 8.0).clamp(0.5, MOST_SLACK), self.lines());
        edges.iter().map(|&edge| f32::from(edge)).all(|edge| {
            lines.find(|line| line + slack >= edge).is_some_and(|line| line - slack <= edge)
        })
    }

    fn lines(&self) -> impl Iterator<Item = f32> {
        let walls = (0..=self.rooms).map(|room| f32::from(room) * self.pitch);
        walls.flat_map(|at| [at, at + self.wall])
    }

    /// The edges themselves where there is one for each line, since rounding can miss a thin wall.
    fn cuts(&self, edges: &[u16]) -> Vec<u16> {
        if edges.len() == 2 * (usize::from(self.rooms) + 1) {
            return edges.into();
        }
        self.lines().map(|at| at.round() as u16).collect()
    }
}
