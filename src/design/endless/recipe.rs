//! What an invented puzzle is made of, and the idea that it is to turn on.

use crate::design::SolutionMotif as Motif;
use crate::maze::RescuerKind::{self, Dog, Robot};

#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    /// The puzzle must be unwinnable without it.
    pub idea: Motif,
    pub rescuer: RescuerKind,
    /// Besides the two starts and one hostage. `>` stands for an arrow that points any way.
    pub pieces: &'static str,
}

const fn recipe(idea: Motif, rescuer: RescuerKind, pieces: &'static str) -> Recipe {
    Recipe { idea, rescuer, pieces }
}

pub(super) const RECIPES: [Recipe; 24] = [
    recipe(Motif::Fill, Robot, "o^^"),
    recipe(Motif::Fill, Dog, "o^^"),
    recipe(Motif::Bridge, Robot, "oo^^"),
    recipe(Motif::Weigh, Robot, "o1X^"),
    recipe(Motif::Weigh, Dog, "o1X^"),
    recipe(Motif::Prop, Robot, "o1X^"),
    recipe(Motif::Press, Robot, "1X^^"),
    recipe(Motif::Press, Dog, "1X^^"),
    recipe(Motif::Usher, Robot, "1X2Y^"),
    recipe(Motif::Swap, Robot, "H^^"),
    recipe(Motif::Vacate, Robot, "Ho^"),
    recipe(Motif::Rethink, Dog, "o^^"),
    recipe(Motif::Fall, Robot, "!^^"),
    recipe(Motif::Fall, Dog, "!^^"),
    recipe(Motif::Tread, Robot, "!1X^"),
    recipe(Motif::Block, Robot, "!^"),
    recipe(Motif::Commit, Robot, ">>^"),
    recipe(Motif::Follow, Robot, ">>o^"),
    recipe(Motif::Crumble, Robot, "&&^"),
    recipe(Motif::Crumble, Robot, "%%!"),
    recipe(Motif::Wear, Robot, "%%H^"),
    recipe(Motif::Jump, Robot, "@@^^"),
    recipe(Motif::Leap, Dog, "@@^^"),
    recipe(Motif::Plug, Robot, "@@o^"),
];

/// What a harder puzzle may get as well.
pub(super) const EXTRA_PIECES: [&str; 7] = ["o", "o^", "^", "H", "3Z", "o3Z", "!"];

/// A nudge towards an idea, for the puzzle's hint.
pub(super) fn hint(idea: Motif) -> String {
    match idea {
        Motif::Fill => t!("design-hint-fill"),
        Motif::Bridge => t!("design-hint-bridge"),
        Motif::Weigh => t!("design-hint-weigh"),
        Motif::Prop => t!("design-hint-prop"),
        Motif::Press => t!("design-hint-press"),
        Motif::Usher => t!("design-hint-usher"),
        Motif::Swap => t!("design-hint-swap"),
        Motif::Vacate => t!("design-hint-vacate"),
        Motif::Rethink => t!("design-hint-rethink"),
        Motif::Fall => t!("design-hint-fall"),
        Motif::Tread => t!("design-hint-tread"),
        Motif::Block => t!("design-hint-block"),
        Motif::Commit => t!("design-hint-commit"),
        Motif::Follow => t!("design-hint-follow"),
        Motif::Crumble => t!("design-hint-crumble"),
        Motif::Wear => t!("design-hint-wear"),
        Motif::Jump => t!("design-hint-jump"),
        Motif::Leap => t!("design-hint-leap"),
        Motif::Plug => t!("design-hint-plug"),
        _ => t!("design-hint-other"),
    }
}
