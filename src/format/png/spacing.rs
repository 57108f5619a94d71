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
    // In a maze, many runs are a single tile.
    if 3 * wide().filter(|&width| 2 * width <= 3 * narrowest + seam).count() < wide().count() {
        return None;
    }
    let fit = |edges: &[u16]| {
        let length = f32::from(*edges.last()?);
        // The two edges of a line count as one, at its middle.
        let lines = edges.chunk_by(|one, next| next - one <= seam);
        let lines: Vec<f32> =
            lines.map(|it| f32::from(it[0]).midpoint(it[it.len() - 1].into())).collect();
        let (narrowest, seam) = (f32::from(narrowest), f32::from(seam));
        let least = (narrowest - MOST_SLACK).max(LEAST_PITCH);
        let counts = (1..).map(|count: u16| (count, length / f32::from(count)));
        let (count, pitch) = counts.take_while(|it| it.1 >= least).find(|&(_, pitch)| {
            let slack = (seam / 2.0 + MOST_SLACK).min(pitch * 0.3);
            let is_near = |line: &f32| (line - (line / pitch).round() * pitch).abs() <= slack;
            pitch <= narrowest + 2.0 * seam + MOST_SLACK && lines.iter().all(is_near)
        })?;
        Some((0..=count).map(|tile| (f32::from(tile) * pitch).round() as u16).collect())
    };
    Some(Edges([fit(&edges.0[0])?, fit(&edges.0[1])?]))
}

/// The width of the thin runs, if they are so much thinner than the rest that they may be lines.
pub(super) fn seam(edges: &Edges) -> Option<u16> {
    let mut widths: Vec<u16> = edges.widths().collect();
    widths.sort_unstable();
    widths.windows(2).find(|pair| pair[1] - pair[0] >= (pair[0] / 2).max(2)).map(|pair| pair[0])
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
        // Each edge needs a line of its own, or a thin wall could hide between two.
        let fewest = (edges.len() as u16).div_ceil(2).saturating_sub(1).max(2);
        let candidates = (fewest..=fewest * 3 / 2).flat_map(|rooms| {
            let even = length / f32::from(2 * rooms + 1);
            [f32::from(edges[1]), even, mean].map(|wall| Self {
                rooms,
                pitch: (length - wall) / f32::from(rooms),
                wall,
            })
        });
        candidates
            .filter(|lattice| lattice.pitch - lattice.wall >= 2.0)
            .find(|lattice| edges.iter().all(|&edge| lattice.has_line_near(edge.into())))
    }

    fn slack(&self) -> f32 {
        (self.pitch / 8.0).clamp(0.5, MOST_SLACK)
    }

    fn has_line_near(&self, edge: f32) -> bool {
        let within = edge % self.pitch;
        [0.0, self.wall, self.pitch].iter().any(|line| (within - line).abs() <= self.slack())
    }

    /// The edges themselves where there is one for each line, since rounding can miss a thin wall.
    fn cuts(&self, edges: &[u16]) -> Vec<u16> {
        if edges.len() == 2 * usize::from(self.rooms + 1) {
            return edges.into();
        }
        let walls = (0..=self.rooms).map(|room| f32::from(room) * self.pitch);
        walls.flat_map(|at| [at, at + self.wall]).map(|at| at.round() as u16).collect()
    }
}
