//! The presenter's view, as a second tab or window that the page's script keeps.

use bevy::prelude::*;
use serde_json::json;

use crate::game::kit::presenter::{PresenterButton, PresenterContent, PresenterView};
use crate::game::kit::web;

/// Sends what has changed, with the pictures only when they have.
pub(super) fn send_presenter_content(
    mut presenter: ResMut<PresenterView>,
    mut told: Local<Option<PresenterContent>>,
) {
    presenter.is_full_screen = web::is_full_screen();
    if presenter.content == *told {
        return;
    }
    let text = presenter.content.as_ref().map(|it| {
        let labels = |choices: &[PresenterButton]| {
            choices.iter().map(|it| json!([it.label, it.is_highlighted])).collect::<Vec<_>>()
        };
        let are_new = told.as_ref().is_none_or(|told| told.slides != it.slides);
        let slides = are_new
            .then(|| it.slides.each_ref().map(|(label, svg)| json!([label, svg.as_deref()])));
        let PresenterContent { heading, clock, notes, message, .. } = it;
        let (buttons, scenes) = (labels(&it.buttons), labels(&it.scenes));
        json!({ "heading": heading, "clock": clock, "notes": notes, "message": message,
                "slides": slides, "buttons": buttons, "scenes": scenes })
        .to_string()
    });
    web::brief(text.as_deref());
    told.clone_from(&presenter.content);
}
