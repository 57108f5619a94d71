//! Chooses among the ways to read a picture's colours, and notes what stays in doubt.

use super::{
    area::Area, bitmap::Bitmap, colour::Colour, doubt::Doubt, ink::Ink, mains::Mains,
    palette::Palette, pattern::Pattern, plan::Plan, swap,
};
use crate::format::{Legend, Role};

/// A third colour is a fringe unless it fills a cell or has one pixel for so many of the walls.
const WALLS_A_STRAY: usize = 40;

pub(super) struct Verdict {
    /// The picture, or a pixel for each tile of one with grid lines.
    pub bitmap: Bitmap,
    pub plan: Plan,
    pub doubt: Option<Doubt>,
}

pub(super) fn judge(bitmap: Bitmap, legend: &Legend) -> Verdict {
    let plain = [Colour::WHITE, Colour::BLACK, Colour::GREEN, Colour::RED];
    if bitmap.has_lone_green() && bitmap.swatches().all(|swatch| plain.contains(&swatch.colour)) {
        // `convert` writes these, and they mean what they say in any proportions.
        let plan = Plan::new(&bitmap, Palette::new(&bitmap, Mains::PLAIN, legend), true);
        return Verdict { bitmap, plan, doubt: None };
    }
    let mut judge = Judge { is_pixels: bitmap.has_lone_green(), bitmap };
    let mut plan = judge.likeliest(legend);
    if plan.scale.pattern == Pattern::Ruled {
        // The lines took the place of the walls, so the tiles alone tell the main colours.
        let cuts = &plan.scale.cuts;
        let tile = |cell| judge.bitmap.colour_at(cuts.area_of(cell).middle());
        judge = Judge { bitmap: Bitmap::from_fn(cuts.size(), tile), is_pixels: true };
        plan = judge.likeliest(legend);
    }
    let mut doubt = None;
    for question in [Judge::swapped, Judge::marks, Judge::strays, Judge::greys] {
        let (better, raised) = question(&judge, plan);
        (plan, doubt) = (better, doubt.or(raised));
    }
    Verdict { bitmap: judge.bitmap, plan, doubt }
}

struct Judge {
    bitmap: Bitmap,
    is_pixels: bool,
}

type Answer = (Plan, Option<Doubt>);

impl Judge {
    fn plan(&self, palette: Palette) -> Plan {
        Plan::new(&self.bitmap, palette, self.is_pixels)
    }

    /// The plan with some colours in another role.
    fn recoloured(&self, plan: &Plan, colours: &[Colour], role: Role) -> Plan {
        self.plan(colours.iter().fold(plan.palette.clone(), |it, &colour| it.with(colour, role)))
    }

    /// The picture's colours that the legend leaves out and that pass a test.
    fn unnamed(&self, plan: &Plan, test: impl Fn(Colour) -> bool) -> Vec<Colour> {
        let colours = plan.palette.swatches(&self.bitmap).into_iter().map(|swatch| swatch.colour);
        colours.filter(|&colour| !plan.palette.is_named(colour) && test(colour)).collect()
    }

    /// A caption, a route or graph paper may outvote the walls, but makes no framed maze.
    fn likeliest(&self, legend: &Legend) -> Plan {
        let plan = |mains| self.plan(Palette::new(&self.bitmap, mains, legend));
        let is_maze = |plan: &Plan| {
            plan.scale.doubt.is_none() && plan.scale.pattern != Pattern::Ruled && plan.is_framed()
        };
        let (first, others) = Mains::candidates(&self.bitmap);
        let first = plan(first);
        if is_maze(&first) {
            return first;
        }
        others.into_iter().map(plan).find(|it| is_maze(it) && it.has_route()).unwrap_or(first)
    }

    /// Whether the light colour makes the better walls.
    fn swapped(&self, plan: Plan) -> Answer {
        let Mains { dark, light } = plan.palette.mains;
        if plan.palette.is_named(dark) || plan.palette.is_named(light) || swap::is_needless(&plan) {
            return (plan, None);
        }
        let other = self.plan(plan.palette.clone().with(dark, Role::Floor).with(light, Role::Wall));
        if !swap::is_better(&other, &plan) {
            (plan, None)
        } else if swap::is_classic(&other) {
            (other, Some(Doubt::Swapped))
        } else {
            (plan, Some(Doubt::Swappable))
        }
    }

    /// Green or red that runs on is a route, and no mark.
    fn marks(&self, mut plan: Plan) -> Answer {
        let mut doubt = None;
        for ink in [Ink::Start, Ink::Hostage] {
            // Where no cells are found, every mark spreads over many pixels.
            if !plan.marks(ink).is_spread || self.bitmap.is_smooth() && plan.scale.has_failed() {
                continue;
            }
            let colours = self.unnamed(&plan, |colour| plan.palette.ink(colour) == ink);
            // A mark at the route's end may have another tint, and is smaller.
            let mut tries = (1..=colours.len())
                .map(|count| (count, self.recoloured(&plan, &colours[..count], Role::Floor)));
            if let Some((count, other)) = tries.find(|it| !it.1.marks(ink).is_spread) {
                if !is_route(&other, &plan, ink) {
                    doubt = doubt.or(Some(Doubt::Spread(colours[..count].into(), ink.role())));
                }
                plan = other;
            } else if !colours.is_empty() {
                doubt = doubt.or(Some(Doubt::Third(colours)));
            }
        }
        (plan, doubt)
    }

    /// A third colour is a route if it joins the ends. One like the walls is wall if that leaves
    /// a way through.
    fn strays(&self, plan: Plan) -> Answer {
        let colours = self.unnamed(&plan, |colour| plan.palette.ink(colour) == Ink::Stray);
        if colours.is_empty() {
            return (plan, None);
        }
        let (cuts, inks) = (&plan.scale.cuts, &plan.inks);
        let fills = |cell| {
            let core = cuts.core_of(cell);
            2 * core.count(Ink::Stray, inks) > core.size().area()
        };
        // An unframed maze may only seem so, because its frame has the third colour.
        let area = if plan.is_framed() { cuts.area() } else { Area::whole(inks.size()) };
        let matters = area.count(Ink::Stray, inks) * WALLS_A_STRAY > area.count(Ink::Wall, inks)
            || cuts.size().cells().any(fills);
        if !matters || plan.is_framed() && is_route(&plan, &plan, Ink::Stray) {
            return (plan, None);
        }
        let dark: Vec<Colour> =
            colours.iter().copied().filter(|&it| plan.palette.is_like_wall(it)).collect();
        let other = self.recoloured(&plan, &dark, Role::Wall);
        let is_better = other.scale.doubt.is_none() && other.has_route();
        (if is_better { other } else { plan }, Some(Doubt::Third(colours)))
    }

    /// Whether some cells are midway between wall and floor.
    fn greys(&self, plan: Plan) -> Answer {
        let colours = self.unnamed(&plan, |colour| plan.palette.is_midway(colour));
        let cuts = &plan.scale.cuts;
        let is_grey = |cell| {
            let Area { first, last } = cuts.core_of(cell);
            // A thin wall that is blurred is grey too.
            let is_wide =
                !self.bitmap.is_smooth() || first.row + 2 < last.row && first.col + 2 < last.col;
            is_wide
                && [first, last].iter().all(|&it| plan.palette.is_midway(self.bitmap.colour_at(it)))
        };
        let is_unsure =
            !colours.is_empty() && plan.scale.doubt.is_none() && cuts.size().cells().any(is_grey);
        (plan, is_unsure.then_some(Doubt::Third(colours)))
    }
}

/// Whether an ink of the `painted` plan leads from the start of `plan` to a hostage.
fn is_route(plan: &Plan, painted: &Plan, ink: Ink) -> bool {
    let is_paint = |it| it == ink || matches!(it, Ink::Start | Ink::Hostage);
    plan.is_framed()
        && plan.has_route_through(|cell| {
            plan.scale.cuts.area_of(cell).inks(&painted.inks).any(is_paint)
        })
}
