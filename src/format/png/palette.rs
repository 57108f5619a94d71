//! What each colour of a picture means, by the legend or else as usual.

use super::{
    bitmap::{Bitmap, Swatch, gathered},
    colour::{Blend, Colour},
    ink::Ink,
    mains::Mains,
};
use crate::{
    format::{Legend, Role},
    maze::Grid,
};

/// How far a legend's colour reaches.
pub(super) const NEAR: f32 = 56.0;
/// The same where there is no noise, so that red walls leave a brighter red its meaning.
const CRISPLY_NEAR: f32 = 40.0;
/// Further than this from every mix of the main colours, a colour is a third one.
const THIRD_COLOUR: f32 = 72.0;
/// The same for green and red, which may be pale.
const MARK_COLOUR: f32 = 24.0;
const LEAST_GREENNESS: u8 = 30;
const LEAST_REDNESS: u8 = 40;
const MIDDLE_GREY: i32 = 128;
const MOST_SWATCHES: usize = 8;

#[derive(Clone)]
pub(super) struct Palette {
    pub mains: Mains,
    /// The legend, with the picture's own colour in place of each that is near one.
    named: Vec<(Colour, Ink)>,
    least_greenness: u8,
    least_redness: u8,
    is_smooth: bool,
}

impl Palette {
    pub(super) fn new(bitmap: &Bitmap, mains: Mains, legend: &Legend) -> Self {
        // Beside a strong mark, a paler one is its fringe or shading.
        let half_of_most = |strength: fn(Colour) -> u8| {
            let thirds = bitmap.swatches().map(|swatch| swatch.colour);
            let thirds = thirds.filter(|it| it.between(mains.dark, mains.light).off > MARK_COLOUR);
            thirds.map(strength).max().unwrap_or_default() / 2
        };
        let mut palette = Self {
            mains,
            named: Vec::new(),
            least_greenness: half_of_most(Colour::greenness).max(LEAST_GREENNESS),
            least_redness: half_of_most(Colour::redness).max(LEAST_REDNESS),
            is_smooth: bitmap.is_smooth(),
        };
        for meaning in legend.meanings() {
            let Some(colour) = Colour::named(&meaning.symbol) else { continue };
            let own = palette.swatches(bitmap).into_iter().map(|swatch| (swatch.colour, ()));
            palette = palette.with(nearest(own, colour).map_or(colour, |it| it.0), meaning.role);
        }
        palette
    }

    #[must_use]
    pub(super) fn with(mut self, colour: Colour, role: Role) -> Self {
        // Of two that are as near, the first counts.
        self.named.insert(0, (colour, Ink::of(role)));
        self
    }

    pub(super) fn inks(&self, bitmap: &Bitmap) -> Grid<Ink> {
        let table = bitmap.table(|colour| self.ink(colour));
        let inks = bitmap.shades.values().iter().map(|&shade| table[usize::from(shade)]);
        Grid::from_values(bitmap.shades.size(), inks.collect()).unwrap_or_default()
    }

    pub(super) fn ink(&self, colour: Colour) -> Ink {
        self.named_ink(colour).unwrap_or_else(|| self.usual_ink(colour))
    }

    pub(super) fn is_named(&self, colour: Colour) -> bool {
        self.named_ink(colour).is_some()
    }

    pub(super) fn is_like_wall(&self, colour: Colour) -> bool {
        self.nearer_main(colour) == Ink::Wall
    }

    /// Whether a colour is a mix of the main ones that is much like neither.
    pub(super) fn is_midway(&self, colour: Colour) -> bool {
        let Blend { along, off } = self.blend(colour);
        off <= MARK_COLOUR && (0.35..0.65).contains(&along) && !self.is_named(colour)
    }

    /// The colours that a person would name, the most frequent first.
    pub(super) fn swatches(&self, bitmap: &Bitmap) -> Vec<Swatch> {
        let Mains { dark, light } = self.mains;
        let is_fringe = |swatch: &Swatch| {
            let is_main = [dark, light].iter().any(|it| it.distance(swatch.colour) <= NEAR / 2.0);
            let is_common = swatch.count > bitmap.shades.size().area() / 50;
            self.is_smooth && self.blend(swatch.colour).off <= MARK_COLOUR && !is_main && !is_common
        };
        let mains = [dark, light].map(|colour| Swatch { colour, count: 0 });
        let all = mains.into_iter().chain(bitmap.swatches().filter(|swatch| !is_fringe(swatch)));
        let reach = if self.is_smooth { NEAR } else { NEAR / 4.0 };
        let mut swatches = gathered(all, reach.min(dark.distance(light) / 2.0), MOST_SWATCHES);
        swatches.retain(|swatch| swatch.count > 0);
        swatches
    }

    fn blend(&self, colour: Colour) -> Blend {
        colour.between(self.mains.dark, self.mains.light)
    }

    fn named_ink(&self, colour: Colour) -> Option<Ink> {
        let Mains { dark, light } = self.mains;
        let named = self.named.iter().map(|&(colour, ink)| (colour, Some(ink)));
        let reach = if self.is_smooth { NEAR } else { CRISPLY_NEAR };
        let nearest = nearest(named.chain([(dark, None), (light, None)]), colour);
        if let Some((_, ink)) = nearest.filter(|it| it.0.distance(colour) <= reach) {
            return ink;
        }
        // Where edges are smoothed, a named colour fades into the main ones.
        let off_mains = self.blend(colour).off;
        let fades_to = |named: Colour, main| {
            let Blend { along, off } = colour.between(named, main);
            off + MARK_COLOUR < off_mains && off <= NEAR && (-0.25..=0.6).contains(&along)
        };
        let mut named = self.named.iter().filter(|_| self.is_smooth);
        named.find(|it| fades_to(it.0, dark) || fades_to(it.0, light)).map(|it| it.1)
    }

    fn usual_ink(&self, colour: Colour) -> Ink {
        let Mains { dark, light } = self.mains;
        let Blend { along, off } = self.blend(colour);
        // Lossy files keep lightness far better than hue, so coloured walls vary widely.
        let is_blurred_hue = self.is_smooth && dark.vividness().max(light.vividness()) > 64;
        let third = THIRD_COLOUR * if is_blurred_hue { 1.5 } else { 1.0 };
        let is_mark = |strength: fn(Colour) -> u8, least| {
            let is_main_hue = strength(dark).max(strength(light)) >= LEAST_GREENNESS / 2;
            strength(colour) >= least
                && off > if is_main_hue && self.is_smooth { third } else { MARK_COLOUR }
        };
        if is_mark(Colour::greenness, self.least_greenness) {
            return Ink::Start;
        }
        if is_mark(Colour::redness, self.least_redness) {
            return Ink::Hostage;
        }
        // Where a mark fades into the floor, it may be as dark as blurred walls are.
        let is_tint =
            is_mark(Colour::greenness, LEAST_GREENNESS) || is_mark(Colour::redness, LEAST_REDNESS);
        if self.is_smooth && is_tint && off <= third && colour.lightness() > MIDDLE_GREY {
            return self.nearer_main(light);
        }
        // Far past the dark colour, as black is past a pale grey, is a third colour too.
        if off > third || along < -1.0 && !self.is_smooth {
            Ink::Stray
        } else {
            self.nearer_main(colour)
        }
    }

    /// The ink of the main colour that is nearer in lightness.
    fn nearer_main(&self, colour: Colour) -> Ink {
        let Mains { dark, light } = self.mains;
        let is_dark = 2 * colour.lightness() < dark.lightness() + light.lightness();
        let (main, usual) = if is_dark { (dark, Ink::Wall) } else { (light, Ink::Floor) };
        self.named_ink(main).unwrap_or(usual)
    }
}

/// The first of the nearest, if it is near at all.
fn nearest<T>(known: impl Iterator<Item = (Colour, T)>, colour: Colour) -> Option<(Colour, T)> {
    let near = known.filter(|it| it.0.distance(colour) <= NEAR);
    near.min_by(|one, other| one.0.distance(colour).total_cmp(&other.0.distance(colour)))
}
