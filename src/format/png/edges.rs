//! Where a picture changes from one row or column to the next.

use super::{area::Area, ink::Ink};
use crate::maze::Grid;

/// An edge this many times shorter than the longest may be a speck or a rounded corner.
const FAINTEST_EDGE: u32 = 16;

/// Down and across an area: its two ends, and between them each offset where the picture changes.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Edges(pub [Vec<u16>; 2]);

/// Down and across an area, for each offset: how many pixels enter an ink, and how many leave it.
pub(super) struct Changes([Vec<[u32; 2]>; 2]);

impl Changes {
    pub(super) fn of(ink: Ink, inks: &Grid<Ink>, area: Area) -> Self {
        let size = area.size();
        let [mut down, mut across] =
            [size.rows, size.cols].map(|length| vec![[0; 2]; length.into()]);
        let tally = |change: &mut [u32; 2], before: Ink, after: Ink| {
            change[0] += u32::from(before != ink && after == ink);
            change[1] += u32::from(before == ink && after != ink);
        };
        let mut above: &[Ink] = &[];
        for (change, row) in down.iter_mut().zip(area.rows(inks)) {
            above.iter().zip(row).for_each(|(&before, &after)| tally(change, before, after));
            for (change, pair) in across[1..].iter_mut().zip(row.windows(2)) {
                tally(change, pair[0], pair[1]);
            }
            above = row;
        }
        Self([down, across])
    }

    /// An edge at every change, however small.
    pub(super) fn exact(&self) -> Edges {
        self.edges(|changes, at, _| changes[at] != [0; 2])
    }

    /// An edge only where changes peak, which sees through smoothing and noise.
    pub(super) fn sharpened(&self) -> Edges {
        self.edges(|changes, at, most| {
            [0, 1].into_iter().any(|way| {
                let (here, next) = (changes[at][way], changes.get(at + 1).map_or(0, |it| it[way]));
                here > changes[at - 1][way] && here >= next && here * FAINTEST_EDGE >= most
            })
        })
    }

    fn edges(&self, is_edge: impl Fn(&[[u32; 2]], usize, u32) -> bool) -> Edges {
        Edges(self.0.each_ref().map(|changes| {
            let most = changes.iter().flatten().copied().max().unwrap_or_default();
            let inner = (1..changes.len()).filter(|&at| is_edge(changes, at, most));
            [0].into_iter().chain(inner).chain([changes.len()]).map(|at| at as u16).collect()
        }))
    }
}

impl Edges {
    /// The side of the largest square block that no edge cuts.
    pub(super) fn common_side(&self) -> u16 {
        self.0.iter().flatten().copied().fold(0, gcd)
    }

    /// The width of every run of like rows, and then of like columns.
    pub(super) fn widths(&self) -> impl Iterator<Item = u16> {
        self.0.iter().flat_map(|edges| widths(edges))
    }

    pub(super) fn narrowest(&self) -> u16 {
        self.widths().min().unwrap_or(1)
    }

    /// The number of runs along the axis that has fewer.
    pub(super) fn fewest_runs(&self) -> usize {
        self.0[0].len().min(self.0[1].len()) - 1
    }
}

pub(super) fn widths(edges: &[u16]) -> impl Iterator<Item = u16> {
    edges.windows(2).map(|pair| pair[1] - pair[0])
}

pub(super) fn gcd(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { gcd(b, a % b) }
}
