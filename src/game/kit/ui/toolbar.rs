//! The buttons along the bottom of a page, in the form that suits the window.

use super::{Control, Element, ScreenView, more_control, row};

/// These controls, and then "More".
pub(crate) fn toolbar(view: &ScreenView, controls: impl IntoIterator<Item = Control>) -> Element {
    let button = |control: Control| match (view.tall, view.low) {
        (true, _) => control.touch_button(),
        // The page is shrunk to fit, and this makes up for it.
        (_, true) => control
            .blank_button()
            .height(74.0)
            .grow()
            .with_all(control.picture(30.0))
            .with(control.label(20.0)),
        _ => Element::from(control).padding(8.0, 0.0),
    };
    row().centered().gap(6.0).with_all(controls.into_iter().chain([more_control()]).map(button))
}
