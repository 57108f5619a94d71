//! What only a speaker sees. A talk writes it, and the app shows it in a second window or tab.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Phase,
    action::{Action, Actions},
};
use crate::export::picture::Page;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presenter>().add_systems(Update, toggle.in_set(Phase::Apply));
}

#[derive(Resource, Default)]
pub(crate) struct Presenter {
    pub is_open: bool,
    /// The room's window fills its screen.
    pub is_full_screen: bool,
    /// While it is open.
    pub briefing: Option<Briefing>,
}

impl Presenter {
    /// Whether a room may be watching, so that nothing meant for the speaker may show on a slide.
    pub(crate) fn is_on_stage(&self) -> bool {
        self.is_open || self.is_full_screen
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Briefing {
    pub heading: String,
    /// Minutes and seconds since the talk left its first slide.
    pub clock: String,
    pub notes: String,
    /// What would have been a notice, or an error in the deck.
    pub message: String,
    /// This pause and the next, each with a word on it, and a picture once that is drawn.
    pub slides: [(String, Option<Preview>); 2],
    pub buttons: Vec<Choice>,
    pub scenes: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub label: String,
    pub action: Action,
    pub is_lit: bool,
}

/// A browser draws SVG itself.
#[cfg(target_family = "wasm")]
pub(crate) type Preview = Arc<str>;
#[cfg(not(target_family = "wasm"))]
pub(crate) type Preview = super::ui::Pixels;

pub(crate) fn preview(page: &Page) -> Preview {
    #[cfg(target_family = "wasm")]
    return page.document().into();
    #[cfg(not(target_family = "wasm"))]
    super::ui::Pixels(Arc::new(page.pixels(800)))
}

fn toggle(actions: Res<Actions>, mut presenter: ResMut<Presenter>) {
    if actions.contains(&Action::TogglePresenter) {
        presenter.is_open ^= true;
    }
}
