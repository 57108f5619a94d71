//! What each colour of a picture means, by the legend or else as usual.

use super::{
    bitmap::{Bitmap, Swatch, gathered},
    colour::Colour,
};
use crate::format::Role;

/// How far a legend's colour reaches.
pub(super) const NEAR: f32 = 48.0;
/// How far a colour is on the way from floor to wall. Blur makes a thin wall pale.
const WALL_DEPTH: f32 = 0.42;
const FAINT_DEPTH: f32 = 0.22;
/// Nearer than this to a mix of the main colours, a hue is noise.
const LEAST_HUE: f32 = 24.0;
/// For each mark: its ink, how strong a colour is in its hue, and how pale it may be.
const MARK_HUES: [(Ink, fn(Colour) -> u8, u8); 2] =
    [(Ink::Start, Colour::greenness, 30), (Ink::Hostage, Colour::redness, 40)];

/// What a pixel or a cell stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ink {
    #[default]
    Floor,
    /// Between floor and wall: blur, a grid line, or a wall that has faded.
    Faint,
    Wall,
    Start,
    Hostage,
    Mud,
    /// A third colour with no meaning yet: a route, or more walls.
    Other,
}

impl Ink {
    pub(super) const ALL: [Self; 7] =
        [Self::Floor, Self::Faint, Self::Wall, Self::Start, Self::Hostage, Self::Mud, Self::Other];

    /// Whether it may hide floor or wall.
    pub(super) const fn is_paint(self) -> bool {
        !matches!(self, Self::Floor | Self::Faint | Self::Wall)
    }

    const fn of(role: Role) -> Self {
        match role {
            Role::Wall => Self::Wall,
            Role::Floor => Self::Floor,
            Role::Start => Self::Start,
            Role::Hostage => Self::Hostage,
            Role::Mud => Self::Mud,
        }
    }
}

#[derive(Clone)]
pub(super) struct Palette {
    pub wall: Colour,
    pub floor: Colour,
    legend: Vec<(Colour, Role)>,
    /// For each of [`MARK_HUES`]. Beside a strong mark, a paler one is its fringe.
    least_strengths: [u8; 2],
    /// Lossy files keep lightness far better than hue, so coloured walls vary widely.
    has_loose_hues: bool,
}

impl Palette {
    pub(super) fn new(bitmap: &Bitmap, legend: Vec<(Colour, Role)>) -> Self {
        let [wall, floor] = main_colours(bitmap, &legend);
        let has_loose_hues = bitmap.is_smooth() && wall.vividness().max(floor.vividness()) > 40;
        let mut palette = Self { wall, floor, legend, least_strengths: [0; 2], has_loose_hues };
        palette.least_strengths = MARK_HUES.map(|(_, strength, least)| {
            let colours = bitmap.swatches().map(|it| it.colour);
            let marks = colours.filter(|&it| palette.has_own_hue(it, strength));
            least.max(marks.map(strength).max().unwrap_or_default() / 2)
        });
        let is_swapped =
            palette.named(wall) == Some(Role::Floor) && palette.named(floor) == Some(Role::Wall);
        if is_swapped { palette.swapped() } else { palette }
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

    pub(super) fn names(&self, ink: Ink) -> bool {
        self.legend.iter().any(|it| Ink::of(it.1) == ink)
    }

    pub(super) fn ink(&self, colour: Colour) -> Ink {
        if let Some(role) = self.named(colour) {
            return Ink::of(role);
        }
        for ((ink, strength, _), least) in MARK_HUES.into_iter().zip(self.least_strengths) {
            if strength(colour) >= least && self.has_own_hue(colour, strength) {
                return ink;
            }
        }
        let main = |colour, usual| self.named(colour).map_or(usual, Ink::of);
        match self.depth(colour) {
            _ if self.is_third(colour) => Ink::Other,
            WALL_DEPTH.. => main(self.wall, Ink::Wall),
            FAINT_DEPTH.. => Ink::Faint,
            _ => main(self.floor, Ink::Floor),
        }
    }

    /// Whether a whole cell of this colour may as well be wall as floor.
    pub(super) fn is_unclear(&self, colour: Colour) -> bool {
        let is_far = colour.distance_from_mixes(self.wall, self.floor) > 1.5 * NEAR;
        let is_odd_grey = !(0.7..1.6).contains(&self.depth(colour));
        match self.ink(colour) {
            Ink::Other => is_far || self.depth(colour) >= FAINT_DEPTH,
            Ink::Faint | Ink::Wall => is_odd_grey && self.named(colour).is_none(),
            _ => false,
        }
    }

    /// 0 for the floor's lightness and 1 for the wall's.
    fn depth(&self, colour: Colour) -> f32 {
        let from_floor = |it: Colour| (it.lightness() - self.floor.lightness()) as f32;
        from_floor(colour) / from_floor(self.wall)
    }

    /// The limit grows with the distance from the floor, so that a route's fringe is like the route.
    fn is_third(&self, colour: Colour) -> bool {
        let (least, share) = if self.has_loose_hues { (2.0, 0.45) } else { (1.1, 0.11) };
        let limit = (least * LEAST_HUE).max(share * colour.distance(self.floor));
        colour.distance_from_mixes(self.wall, self.floor) > limit
    }

    fn has_own_hue(&self, colour: Colour, strength: fn(Colour) -> u8) -> bool {
        let is_main_hue = self.has_loose_hues
            && [self.wall, self.floor].iter().any(|it| strength(it.brightest()) > 40);
        let limit = if is_main_hue { 4.5 * LEAST_HUE } else { LEAST_HUE };
        colour.distance_from_mixes(self.wall, self.floor) > limit
    }
}

fn nearest(legend: &[(Colour, Role)], colour: Colour) -> Option<(Colour, Role)> {
    let near = legend.iter().copied().filter(|it| it.0.distance(colour) <= NEAR);
    near.min_by(|one, other| one.0.distance(colour).total_cmp(&other.0.distance(colour)))
}

/// The darker and the lighter. One covers the most, and the other draws the most lines on it.
fn main_colours(bitmap: &Bitmap, legend: &[(Colour, Role)]) -> [Colour; 2] {
    const MOST_GROUPS: usize = 64;
    let role = |colour| nearest(legend, colour).map(|it| it.1);
    let (outlines, has_lone_green) = (bitmap.outlines(), bitmap.has_lone_green());
    let lengths = MARK_HUES.map(|(_, strength, least)| {
        let hued = outlines.iter().filter(|it| strength(it.colour) >= least);
        hued.map(|it| it.count).sum::<usize>()
    });
    // Walls may be green or red, but then they are far longer than the other mark.
    let is_mark = |colour| {
        let is_hued = |at: usize| MARK_HUES[at].1(colour) >= MARK_HUES[at].2;
        has_lone_green && [Colour::GREEN, Colour::RED].contains(&colour)
            || (0..2).any(|at| is_hued(at) && lengths[at] <= 4 * lengths[1 - at])
    };
    let may_be_main = |it: &Swatch| {
        role(it.colour).map_or(!is_mark(it.colour), |it| matches!(it, Role::Wall | Role::Floor))
    };
    let areas = gathered(bitmap.swatches().filter(may_be_main), NEAR / 2.0, MOST_GROUPS);
    let ground = areas.first().map_or(Colour::WHITE, |it| it.colour);
    let contrast = |colour: Colour| (colour.lightness() - ground.lightness()).abs();
    let weight = |it: &Swatch| {
        let trust = match role(it.colour) {
            Some(Role::Wall) if role(ground) != Some(Role::Wall) => 16,
            Some(Role::Floor)
                if role(ground) != Some(Role::Wall)
                    && ground.lightness() > it.colour.lightness() =>
            {
                1
            }
            _ if it.colour.vividness() > 100 => 4,
            _ => 8,
        };
        it.count as u64 * trust * (contrast(it.colour) as u64).pow(2)
    };
    let lines = outlines.iter().copied().filter(|it| may_be_main(it) && contrast(it.colour) >= 24);
    let opposite = if ground.lightness() < 128 { Colour::WHITE } else { Colour::BLACK };
    let pen = gathered(lines, NEAR, MOST_GROUPS).into_iter().max_by_key(weight);
    let pen = pen.map_or(opposite, |it| it.colour);
    // The outline of a blurred wall is paler than its middle.
    let area_near = |colour: Colour| {
        areas
            .iter()
            .filter(|it| it.colour.distance(colour) <= NEAR)
            .map(|it| it.count)
            .sum::<usize>()
    };
    let is_middle = |it: &&Swatch| {
        contrast(it.colour) > contrast(pen)
            && it.colour.distance(pen) < it.colour.distance(ground).min(3.0 * NEAR)
            && it.colour.distance_from_mixes(pen, ground) < LEAST_HUE
            && 4 * it.count > area_near(pen)
    };
    let pen = areas
        .iter()
        .filter(is_middle)
        .max_by_key(|it| contrast(it.colour))
        .map_or(pen, |it| it.colour);
    // Grid lines are long too, but the blocks between them cover far more.
    let blocks = areas.get(1).filter(|it| {
        let is_large = 3 * it.count > areas[0].count && 4 * it.count > 5 * area_near(pen);
        is_large
            && contrast(it.colour) >= 80
            && it.colour.vividness() <= 100
            && role(it.colour).is_none()
    });
    let mut mains = [ground, blocks.map_or(pen, |it| it.colour)];
    mains.sort_by_key(|it| it.lightness());
    mains
}
