//! The interface. Each frame the screen on top describes its page as a tree of plain values, and
//! only the differences reach Bevy's UI. A page also holds its keys, so the keys that it shows
//! are the keys that work.

mod aside;
mod bubbles;
mod compose;
mod control;
mod element;
mod field;
mod focus;
mod mount;
mod plot;
mod prose;
mod role;
mod sketch;
mod speech;
mod stage;
mod targets;
mod tree;
mod view;
mod widgets;

pub(crate) use aside::Aside;
use bevy::prelude::*;
#[cfg(test)]
pub(crate) use compose::Page;
pub(crate) use control::*;
pub(crate) use element::{Content, El, column, picture, row, spacer, text};
pub(crate) use field::{Field, Fields};
pub(crate) use focus::{Focus, Hovered};
pub(crate) use plot::Series;
pub(crate) use prose::{plain_words, set_words};
pub(crate) use role::Role;
pub(crate) use sketch::{Pixels, Sketch};
pub(crate) use stage::*;
pub(crate) use targets::{AsideTargets, Target, Targets};
pub(crate) use view::View;
pub(crate) use widgets::*;

pub(crate) use super::{ink::Ink, skin::Wear};
pub(crate) use crate::{
    theme::Icon,
    words::{count, grouped},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aside>();
    app.add_plugins((view::plugin, compose::plugin, mount::plugin, field::plugin)).add_plugins((
        targets::plugin,
        focus::plugin,
        sketch::plugin,
    ));
}
