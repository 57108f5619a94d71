//! The presenter's view: the notes, clock and previews that only the speaker of a talk sees.
//!
//! The talk fills it in as plain data, because a desktop shows it in a second window and a browser
//! in a second tab.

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
    /// The window that the audience sees fills its screen.
    pub is_full_screen: bool,
    /// The talk sets this while the view is open.
    pub briefing: Option<Briefing>,
}

impl Presenter {
    /// Whether an audience may be watching, so that slides must hide what is meant for the speaker.
    pub(crate) fn is_on_stage(&self) -> bool {
        self.is_open || self.is_full_screen
    }
}

/// All that the presenter's view shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Briefing {
    pub heading: String,
    /// Minutes and seconds since the talk left its first slide.
    pub clock: String,
    pub notes: String,
    /// What would have been a notice, or an error in the deck.
    pub message: String,
    /// This pause and the next. Each has a label, and a picture once that is drawn.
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

/// A small picture of a slide. In a browser it is SVG text, which the browser draws itself.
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
