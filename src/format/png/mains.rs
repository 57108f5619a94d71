//! Finds a picture's two main colours.
//!
//! Area misleads, since a margin or a wide route can outweigh thin walls. So each row and column
//! votes for the colours at which it turns from darkening to lightening and back.

use std::cmp::Reverse;

use super::{
    bitmap::{Bitmap, SHADES, Shade, Swatch, gathered, shade_of},
    colour::Colour,
};

/// A smaller change of lightness is noise.
const LEAST_SWING: i32 = 16;
/// Colours this near share their votes.
const SAME_COLOUR: f32 = 24.0;
const MOST_CANDIDATES: usize = 64;
/// About as many rows vote, and as many columns, however large the picture.
const VOTING_LINES: usize = 512;
/// Green or red is a main colour only with more outline than this many separate squares have.
const MOST_MARKS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mains {
    pub dark: Colour,
    pub light: Colour,
}

/// The turns at each shade: how many, and the sum of their swings.
type Votes = Vec<(usize, usize)>;

impl Mains {
    pub(super) const PLAIN: Self = Self { dark: Colour::BLACK, light: Colour::WHITE };

    /// The likeliest pair, and then the same light colour with each other dark one.
    pub(super) fn candidates(bitmap: &Bitmap) -> (Self, Vec<Self>) {
        let lightness = bitmap.table(Colour::lightness);
        let (size, shades) = (bitmap.shades.size(), bitmap.shades.values());
        let mut votes = [vec![(0, 0); SHADES], vec![(0, 0); SHADES]];
        // An odd step meets both the walls and the corridors of a maze at a pixel to a cell.
        let step = (usize::from(size.rows.min(size.cols)) / VOTING_LINES) | 1;
        for row in bitmap.shades.rows().step_by(step) {
            vote(row.iter(), &lightness, &mut votes);
        }
        for col in (0..size.cols.into()).step_by(step) {
            vote(shades[col..].iter().step_by(size.cols.into()), &lightness, &mut votes);
        }
        let [darks, lights] = votes.map(|votes| ranked(bitmap, &votes, step));
        let light = lights.first().copied().unwrap_or(Colour::WHITE);
        let darks =
            darks.into_iter().filter(|dark| light.lightness() - dark.lightness() >= LEAST_SWING);
        let mut pairs = darks.map(|dark| Self { dark, light });
        (pairs.next().unwrap_or(Self::PLAIN), pairs.collect())
    }
}

/// Adds a line's darkest points to the first votes, and its lightest to the second.
fn vote<'a>(mut line: impl Iterator<Item = &'a Shade>, lightness: &[i32], votes: &mut [Votes; 2]) {
    let Some(&first) = line.next() else { return };
    let level = |shade: Shade| lightness[usize::from(shade)];
    let mut cast = |shade: Shade, swing: i32| {
        let (turns, swings) = &mut votes[usize::from(swing > 0)][usize::from(shade)];
        *turns += 1;
        *swings += swing.unsigned_abs() as usize;
    };
    // The last turn, and the furthest that the line has gone since.
    let (mut turn, mut furthest) = (first, None);
    for &shade in line {
        let Some(end) = furthest else {
            furthest = ((level(shade) - level(turn)).abs() >= LEAST_SWING).then_some(shade);
            furthest.inspect(|&shade| cast(turn, level(turn) - level(shade)));
            continue;
        };
        let swing = level(end) - level(turn);
        let onward = (level(shade) - level(end)) * swing.signum();
        if onward <= -LEAST_SWING {
            cast(end, swing);
            (turn, furthest) = (end, Some(shade));
        } else if onward > 0 {
            furthest = Some(shade);
        }
    }
    furthest.inspect(|&end| cast(end, level(end) - level(turn)));
}

fn ranked(bitmap: &Bitmap, votes: &Votes, step: usize) -> Vec<Colour> {
    let votes_for = |colour| votes[usize::from(shade_of(colour))];
    let mut voted: Vec<Swatch> = (bitmap.swatches())
        .map(|Swatch { colour, .. }| Swatch { colour, count: votes_for(colour).1 })
        .filter(|swatch| swatch.count > 0)
        .collect();
    voted.sort_by_key(|swatch| Reverse(swatch.count));
    let is_mark = |colour: Colour| {
        let alike =
            || bitmap.swatches().filter(|it| it.colour.distance(colour) <= 2.0 * SAME_COLOUR);
        let turns = step * alike().map(|it| votes_for(it.colour).0).sum::<usize>();
        let pixels = alike().map(|it| it.count).sum::<usize>();
        // A square of side s has s² pixels, and 2s lines turn in it.
        (colour.is_vivid_green() || colour.is_vivid_red())
            && (turns as u64).pow(2) <= 4 * MOST_MARKS as u64 * pixels as u64
    };
    let groups = gathered(voted.into_iter(), SAME_COLOUR, MOST_CANDIDATES);
    groups
        .into_iter()
        .map(|group| group.colour)
        .filter(|&colour| !is_mark(colour))
        .take(4)
        .collect()
}
