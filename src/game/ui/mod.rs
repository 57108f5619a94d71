//! The interface. Each frame the screen on top describes its page as a tree of plain values, and
//! only the differences reach Bevy's UI. A page also holds its keys, so the keys that it shows
//! are the keys that work.

mod compose;
mod control;
mod element;
mod ink;
mod mount;
mod plot;
mod targets;

mod widgets;

use bevy::{prelude::*, window::PrimaryWindow};
pub use compose::Page;
pub use control::*;
pub use element::{Content, El, column, picture, row, spacer, text};
pub use ink::{Ink, color};
pub use plot::Series;
pub use targets::{Focus, Role, Target, Targets};
pub use widgets::*;

use super::Phase;
use crate::theme::Theme;
pub use crate::{
    theme::Icon,
    words::{count, grouped},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_plugins((compose::plugin, mount::plugin, targets::plugin, plot::plugin))
        .add_systems(Update, begin.in_set(Phase::Input));
}

/// What the screen on top wants shown in this frame.
#[derive(Resource, Default)]
pub struct View {
    /// The window is higher than it is wide, as on a phone.
    pub tall: bool,
    pub page: El,
    /// Covers the page and takes its input.
    pub dialog: Option<El>,
    /// Controls whose keys always work, and whose buttons are behind "More".
    pub more: Vec<Control>,
    pub notices: Vec<El>,
    /// In place of the settings' theme.
    pub theme: Option<Theme>,
    /// Letters go to a text field.
    pub typing: bool,
    /// Nothing but the page may show: no notice, and no file's error.
    pub blank: bool,
    title: String,
}

impl View {
    pub fn name_window(&mut self, name: &str, status: &str) {
        self.title = format!("{} · Maze Rescue · {status}", shorten(name, 60));
    }
}

/// Starts an empty view. Every page is laid out for at least 1000 by 640 units, or 430 by 760 when
/// tall, and scaled to the window.
fn begin(
    mut view: ResMut<View>,
    mut scale: ResMut<UiScale>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let tall = window.height() > window.width();
    let least = if tall { Vec2::new(430.0, 760.0) } else { Vec2::new(1000.0, 640.0) };
    // Each scale has glyphs of its own, so scales come in steps.
    let fitted = (((window.size() / least).min_element() * 20.0).floor() / 20.0).max(0.2);
    if (scale.0 - fitted).abs() > 0.01 {
        scale.0 = fitted;
    }
    *view = View { tall, title: "Maze Rescue".into(), ..default() };
}
