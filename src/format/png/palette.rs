//! What each colour of a picture means, by the legend or else as usual.

use super::{
    bitmap::Bitmap,
    colour::{Colour, Swatch, gathered},
};
use crate::format::Role;

/// A colour of the legend also stands for those within this distance of it.
pub(super) const NEAR: f32 = 48.0;
/// How far a colour is on the way from floor to wall. Blur makes a thin wall pale.
const WALL_DEPTH: f32 = 0.4;
const FAINT_DEPTH: f32 = 0.22;
/// Nearer than this to a mix of the main colours, a hue is noise.
const LEAST_HUE: f32 = 24.0;
/// For each mark: its kind, how strong a colour is in its hue, and how pale it may be.
const MARK_HUES: [(Ink, fn(Colour) -> u8, u8); 2] =
    [(Ink::Start, Colour::greenness, 30), (Ink::Hostage, Colour::redness, 40)];

/// What a pixel or a cell stands for. Across a line, the last of these that is there counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ink {
    #[default]
    Floor,
    /// Between floor and wall: blur, a grid line, or a wall that has faded.
    Faint,
    /// A third colour with no meaning yet: a route, or more walls.
    Other,
    Mud,
    Start,
    Hostage,
    Wall,
}

impl Ink {
    /// Whether it is a colour that may be painted over floor or wall.
    pub(super) const fn is_paint(self) -> bool {
        !matches!(self, Self::Floor | Self::Faint | Self::Wall)
    }
}

/// Sorts colours into kinds, from the picture's two main colours and the legend.
#[derive(Clone)]
pub(super) struct Palette {
    pub wall: Colour,
    pub floor: Colour,
    legend: Vec<(Colour, Role)>,
    /// The palest colour that counts as each of [`MARK_HUES`]. Beside a strong mark, a paler one is
    /// blur.
    least_strengths: [u8; 2],
    /// Lossy files keep lightness far better than hue, so coloured walls vary widely.
    least_hue: f32,
}

impl Palette {
    pub(super) fn new(bitmap: &Bitmap, legend: Vec<(Colour, Role)>) -> Self {
        let [wall, floor] = main_colours(bitmap, &legend);
        let is_loose = bitmap.is_smooth && wall.vividness().max(floor.vividness()) > 40;
        let least_hue = if is_loose { 4.5 * LEAST_HUE } else { LEAST_HUE };
        let least_strengths = MARK_HUES.map(|(_, strength, least)| {
            let colours = bitmap.swatches.iter().map(|it| it.colour);
            let hues = colours.filter(|it| it.distance_from_mixes(wall, floor) > least_hue);
            hues.map(|it| strength(it) / 2).fold(least, u8::max)
        });
        Self { wall, floor, legend, least_strengths, least_hue }
    }

    pub(super) fn swapped(&self) -> Self {
        Self { wall: self.floor, floor: self.wall, ..self.clone() }
    }

    /// What the legend says of a colour, unless that is nearer to a main colour that it leaves out.
    pub(super) fn named(&self, colour: Colour) -> Option<Role> {
        let (entry, role) = nearest(&self.legend, colour)?;
        let is_rival = |main: &Colour| {
            main.distance(colour) < entry.distance(colour) && main.distance(entry) > NEAR
        };
        (![self.wall, self.floor].iter().any(is_rival)).then_some(role)
    }

    pub(super) fn ink(&self, colour: Colour) -> Ink {
        let named = |colour, usual| match self.named(colour) {
            Some(Role::Wall) => Ink::Wall,
            Some(Role::Floor) => Ink::Floor,
            Some(Role::Start) => Ink::Start,
            Some(Role::Hostage) => Ink::Hostage,
            Some(Role::Mud) => Ink::Mud,
            None => usual,
        };
        let hue = colour.distance_from_mixes(self.wall, self.floor);
        let mut marks = MARK_HUES.iter().zip(self.least_strengths);
        let mark = marks.find(|(it, least)| hue > self.least_hue && it.1(colour) >= *least);
        let usual = match self.depth(colour) {
            _ if let Some((mark, _)) = mark => mark.0,
            // The limit grows with the distance from the floor, so a route's fringe is like the route.
            _ if hue > self.least_hue.max(0.11 * colour.distance(self.floor)) => Ink::Other,
            WALL_DEPTH.. => named(self.wall, Ink::Wall),
            FAINT_DEPTH.. => Ink::Faint,
            _ => named(self.floor, Ink::Floor),
        };
        named(colour, usual)
    }

    /// Whether a whole cell of this colour may as well be wall as floor.
    pub(super) fn is_unclear(&self, colour: Colour) -> bool {
        let is_odd_grey = !(0.7..1.6).contains(&self.depth(colour)) && self.named(colour).is_none();
        let ink = self.ink(colour);
        ink == Ink::Other || matches!(ink, Ink::Faint | Ink::Wall) && is_odd_grey
    }

    /// 0 for the floor's lightness and 1 for the wall's.
    fn depth(&self, colour: Colour) -> f32 {
        let from_floor = |it: Colour| (it.lightness() - self.floor.lightness()) as f32;
        from_floor(colour) / from_floor(self.wall)
    }
}

fn nearest(legend: &[(Colour, Role)], colour: Colour) -> Option<(Colour, Role)> {
    let near = legend.iter().copied().filter(|it| it.0.distance(colour) <= NEAR);
    near.min_by(|one, other| one.0.distance(colour).total_cmp(&other.0.distance(colour)))
}

/// The colours of wall and floor. One covers the most pixels, and the other stands out most from
/// it.
fn main_colours(bitmap: &Bitmap, legend: &[(Colour, Role)]) -> [Colour; 2] {
    let role = |colour| nearest(legend, colour).map(|it| it.1);
    let areas = MARK_HUES.map(|(_, strength, least)| bitmap.count(|it| strength(it) >= least));
    // Walls may be green or red, but then there is far more of them than of the other mark.
    let is_mark = |colour| {
        let is_hued = |at: usize| MARK_HUES[at].1(colour) >= MARK_HUES[at].2;
        [Colour::GREEN, Colour::RED].contains(&colour) && areas[0] == 1
            || (0..2).any(|at| is_hued(at) && areas[at] <= 4 * areas[1 - at])
    };
    let may_be_main = |it: &Swatch| {
        role(it.colour).map_or(!is_mark(it.colour), |it| matches!(it, Role::Wall | Role::Floor))
    };
    let groups = gathered(bitmap.swatches.iter().copied().filter(may_be_main), NEAR / 2.0);
    let ground = groups.first().map_or(Colour::WHITE, |it| it.colour);
    let contrast = |it: &Swatch| u64::from(it.colour.lightness().abs_diff(ground.lightness()));
    // A route is drawn in a vivid colour, and may be wider than the walls.
    let ink = |it: &&Swatch| {
        it.count as u64 * contrast(it).pow(2) * if it.colour.vividness() > 100 { 1 } else { 16 }
    };
    let pen = groups.iter().filter(|it| contrast(it) >= 24).max_by_key(ink).map(|it| it.colour);
    let opposite = if ground.lightness() < 128 { Colour::WHITE } else { Colour::BLACK };
    let mut mains = [ground, pen.unwrap_or(opposite)];
    mains.sort_by_key(|&it| (role(it) != Some(Role::Wall), it.lightness()));
    mains
}
