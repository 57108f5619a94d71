//! The interface. Each frame the screen on top describes its page as a tree of plain values, and
//! only the differences reach Bevy's UI. A page also holds its keys, so the keys that it shows
//! are the keys that work.

mod board_page;
mod board_reader;
mod compose;
mod control;
mod element;
mod field;
mod focus;
mod fonts;
mod mount;
mod notices;
mod plot;
mod raster;
mod rich_text;
mod screen_reader;
mod targets;
mod text_growth;
mod text_size;
mod toolbar;
mod tree;
mod view;
mod widgets;

use bevy::prelude::*;
pub(crate) use board_page::*;
pub(crate) use board_reader::{LiveRegion, ReadBoard};
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use compose::ComposedPage;
pub(crate) use control::*;
pub(crate) use element::{
    Element, ElementContent, KEY_NAMES, PointerRole, column, picture, row, spacer, text,
};
pub(crate) use field::{TextField, TextFieldEditor};
pub(crate) use focus::{HoveredAction, KeyboardFocus};
pub(crate) use plot::PlotCurve;
pub(crate) use raster::{RasterFigure, SharedPixmap};
pub(crate) use rich_text::{laid_out_text, plain_text_block};
pub(crate) use targets::{HitTarget, HitTargets, SecondWindowTargets};
#[cfg(test)]
pub(crate) use text_size::TextSizes;
pub(crate) use toolbar::toolbar;
pub(crate) use view::{ScreenView, SecondWindow};
pub(crate) use widgets::*;

pub(crate) use super::{skin::SkinChoice, ui_colour::UiColour};
pub(crate) use crate::theme::Icon;
pub(crate) use crate::words::{in_english, number};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, compose::plugin, mount::plugin, field::plugin));
    app.add_plugins((
        targets::plugin,
        focus::plugin,
        raster::plugin,
        fonts::plugin,
        text_size::plugin,
    ));
}
