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
pub(super) const fn hint(idea: Motif) -> &'static str {
    match idea {
        Motif::Fill => "A trap has to be filled.",
        Motif::Bridge => "You have to walk where a trap was.",
        Motif::Weigh => "A crate has to hold a plate for you.",
        Motif::Prop => "A crate has to go into a gate.",
        Motif::Press => "You have to stand on a plate. When is what matters.",
        Motif::Usher => "The rescuer has to hold a gate open for you.",
        Motif::Swap => "The rescuer has to change its mind about who comes first.",
        Motif::Vacate => "You have to walk where a hostage stood.",
        Motif::Rethink => "Something has to cut the dog's trail.",
        Motif::Fall => "The guard has to fall into a trap.",
        Motif::Tread => "The guard has to stand on a plate.",
        Motif::Block => "The guard has to get in the rescuer's way.",
        Motif::Commit => "You have to take an arrow.",
        Motif::Follow => "The rescuer has to take an arrow.",
        Motif::Crumble => "A tile has to change behind you.",
        Motif::Wear => "A tile has to change behind someone else.",
        Motif::Jump => "You have to go through the portal.",
        Motif::Leap => "The rescuer has to go through the portal.",
        Motif::Plug => "You have to stay on the portal, to keep it closed.",
        _ => "Make the safe way the shortest.",
    }
}
