//! What each colour of a picture means, by the legend or else as usual.

use super::bitmap::ShadeMap;
use super::colour::{ColourCount, Rgb24, group_similar};
use crate::{format::SymbolRole, maze::Grid};

/// A colour of the legend also stands for those within this distance of it.
pub(super) const NEAR: f32 = 48.0;
/// How far a colour is on the way from floor to wall. Blur makes a thin wall pale.
const WALL_DEPTH: f32 = 0.4;
const FAINT_DEPTH: f32 = 0.22;
/// Nearer than this to a mix of the main colours, a hue is noise.
const LEAST_HUE: f32 = 24.0;
/// For each mark: its kind, how strong a colour is in its hue, and how pale it may be.
const MARK_HUES: [(PixelKind, fn(Rgb24) -> u8, u8); 2] =
    [(PixelKind::Start, Rgb24::greenness, 30), (PixelKind::Hostage, Rgb24::redness, 40)];

/// What a pixel or a cell stands for. Across a line, the last of these that is there counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PixelKind {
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

/// A kind for each pixel of a picture, or for each cell.
pub(super) type KindGrid = Grid<PixelKind>;

impl PixelKind {
    pub(super) fn is_wall(self) -> bool {
        self == Self::Wall
    }

    pub(super) fn is_mark(self) -> bool {
        matches!(self, Self::Start | Self::Hostage)
    }

    /// Whether it is a colour that may be painted over floor or wall.
    pub(super) const fn is_paint(self) -> bool {
        !matches!(self, Self::Floor | Self::Faint | Self::Wall)
    }
}

/// Sorts colours into kinds, from the picture's two main colours and the legend.
#[derive(Clone)]
pub(super) struct MazePalette {
    pub wall: Rgb24,
    pub floor: Rgb24,
    legend: Vec<(Rgb24, SymbolRole)>,
    /// The palest colour that counts as each of [`MARK_HUES`]. Beside a strong mark, a paler one is
    /// blur.
    least_strengths: [u8; 2],
    /// Lossy files keep lightness far better than hue, so coloured walls vary widely.
    least_hue: f32,
}

impl MazePalette {
    pub(super) fn new(bitmap: &ShadeMap, legend: Vec<(Rgb24, SymbolRole)>) -> Self {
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
    pub(super) fn named(&self, colour: Rgb24) -> Option<SymbolRole> {
        let (entry, role) = nearest(&self.legend, colour)?;
        let is_rival = |main: &Rgb24| {
            main.distance(colour) < entry.distance(colour) && main.distance(entry) > NEAR
        };
        (![self.wall, self.floor].iter().any(is_rival)).then_some(role)
    }

    pub(super) fn kind(&self, colour: Rgb24) -> PixelKind {
        let named = |colour, usual| match self.named(colour) {
            Some(SymbolRole::Wall) => PixelKind::Wall,
            Some(SymbolRole::Floor) => PixelKind::Floor,
            Some(SymbolRole::Start) => PixelKind::Start,
            Some(SymbolRole::Hostage) => PixelKind::Hostage,
            Some(SymbolRole::Mud) => PixelKind::Mud,
            None => usual,
        };
        let hue = colour.distance_from_mixes(self.wall, self.floor);
        let mut marks = MARK_HUES.iter().zip(self.least_strengths);
        let mark = marks.find(|(it, least)| hue > self.least_hue && it.1(colour) >= *least);
        let usual = match self.depth(colour) {
            _ if let Some((mark, _)) = mark => mark.0,
            // The limit grows with the distance from the floor, so a route's fringe is like the route.
            _ if hue > self.least_hue.max(0.11 * colour.distance(self.floor)) => PixelKind::Other,
            WALL_DEPTH.. => named(self.wall, PixelKind::Wall),
            FAINT_DEPTH.. => PixelKind::Faint,
            _ => named(self.floor, PixelKind::Floor),
        };
        named(colour, usual)
    }

    /// Whether a whole cell of this colour may as well be wall as floor.
    pub(super) fn is_unclear(&self, colour: Rgb24) -> bool {
        let is_odd_grey = !(0.7..1.6).contains(&self.depth(colour)) && self.named(colour).is_none();
        let kind = self.kind(colour);
        kind == PixelKind::Other
            || matches!(kind, PixelKind::Faint | PixelKind::Wall) && is_odd_grey
    }

    /// 0 for the floor's lightness and 1 for the wall's.
    fn depth(&self, colour: Rgb24) -> f32 {
        let from_floor = |it: Rgb24| (it.lightness() - self.floor.lightness()) as f32;
        from_floor(colour) / from_floor(self.wall)
    }
}

fn nearest(legend: &[(Rgb24, SymbolRole)], colour: Rgb24) -> Option<(Rgb24, SymbolRole)> {
    let near = legend.iter().copied().filter(|it| it.0.distance(colour) <= NEAR);
    near.min_by(|one, other| one.0.distance(colour).total_cmp(&other.0.distance(colour)))
}

/// The colours of wall and floor. One covers the most pixels, and the other stands out most from
/// it.
fn main_colours(bitmap: &ShadeMap, legend: &[(Rgb24, SymbolRole)]) -> [Rgb24; 2] {
    let role = |colour| nearest(legend, colour).map(|it| it.1);
    let areas = MARK_HUES.map(|(_, strength, least)| bitmap.count(|it| strength(it) >= least));
    // Walls may be green or red, but then there is far more of them than of the other mark.
    let is_mark = |colour| {
        let is_hued = |at: usize| MARK_HUES[at].1(colour) >= MARK_HUES[at].2;
        [Rgb24::GREEN, Rgb24::RED].contains(&colour) && areas[0] == 1
            || (0..2).any(|at| is_hued(at) && areas[at] <= 4 * areas[1 - at])
    };
    let may_be_main = |it: &ColourCount| {
        role(it.colour)
            .map_or(!is_mark(it.colour), |it| matches!(it, SymbolRole::Wall | SymbolRole::Floor))
    };
    let groups = group_similar(bitmap.swatches.iter().copied().filter(may_be_main), NEAR / 2.0);
    let ground = groups.first().map_or(Rgb24::WHITE, |it| it.colour);
    let contrast = |it: &ColourCount| u64::from(it.colour.lightness().abs_diff(ground.lightness()));
    // A route is drawn in a vivid colour, and may be wider than the walls.
    let weight = |it: &&ColourCount| {
        it.count as u64 * contrast(it).pow(2) * if it.colour.vividness() > 100 { 1 } else { 16 }
    };
    let pen = groups.iter().filter(|it| contrast(it) >= 24).max_by_key(weight).map(|it| it.colour);
    let opposite = if ground.lightness() < 128 { Rgb24::WHITE } else { Rgb24::BLACK };
    let mut mains = [ground, pen.unwrap_or(opposite)];
    mains.sort_by_key(|&it| (role(it) != Some(SymbolRole::Wall), it.lightness()));
    mains
}
