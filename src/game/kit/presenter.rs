//! The presenter's view: the notes, clock and previews that only the speaker of a talk sees.
//!
//! The talk fills it in as plain data, because a desktop shows it in a second window and a browser
//! in a second tab.

use std::sync::Arc;

use bevy::prelude::*;

use super::FramePhase;
use super::action::{Action, Actions};
use crate::export::picture::SlidePage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PresenterView>().add_systems(Update, toggle.in_set(FramePhase::Apply));
}

#[derive(Resource, Default)]
pub(crate) struct PresenterView {
    pub is_open: bool,
    /// The window that the audience sees fills its screen.
    pub is_full_screen: bool,
    /// The talk sets this while the view is open.
    pub content: Option<PresenterContent>,
}

impl PresenterView {
    /// Whether an audience may be watching, so that slides must hide what is meant for the speaker.
    pub(crate) fn has_audience(&self) -> bool {
        self.is_open || self.is_full_screen
    }
}

/// All that the presenter's view shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PresenterContent {
    pub heading: String,
    /// Minutes and seconds since the talk left its first slide.
    pub clock: String,
    pub notes: String,
    /// What would have been a notice, or an error in the deck.
    pub message: String,
    /// This pause and the next. Each has a label, and a picture once that is drawn.
    pub slides: [(String, Option<SlidePreview>); 2],
    pub buttons: Vec<PresenterButton>,
    pub scenes: Vec<PresenterButton>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PresenterButton {
    pub label: String,
    pub action: Action,
    pub is_highlighted: bool,
}

/// A small picture of a slide. In a browser it is SVG text, which the browser draws itself.
#[cfg(target_family = "wasm")]
pub(crate) type SlidePreview = Arc<str>;
#[cfg(not(target_family = "wasm"))]
pub(crate) type SlidePreview = super::ui::SharedPixmap;

pub(crate) fn slide_preview(page: &SlidePage) -> SlidePreview {
    #[cfg(target_family = "wasm")]
    return page.to_svg().into();
    #[cfg(not(target_family = "wasm"))]
    super::ui::SharedPixmap(Arc::new(page.pixels(800)))
}

fn toggle(actions: Res<Actions>, mut presenter: ResMut<PresenterView>) {
    if actions.contains(&Action::TogglePresenter) {
        presenter.is_open ^= true;
    }
}
