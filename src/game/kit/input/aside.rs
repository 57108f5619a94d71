//! The mouse in a second window, which has only buttons.

use bevy::{prelude::*, window::WindowEvent};

use crate::game::kit::{action::Action, ui::Aside};

/// Where the mouse is in it, in logical pixels.
#[derive(Default)]
pub(super) struct AsidePointer(Vec2);

impl AsidePointer {
    /// `None` for an event that is not the second window's own. Keys work alike in both.
    pub(super) fn handle(
        &mut self,
        event: &WindowEvent,
        aside: &Aside,
        windows: &Query<&Window>,
    ) -> Option<Vec<Action>> {
        let (own, _) = aside.window?;
        let pressed = |at: Vec2| {
            let at = at * windows.get(own).ok()?.scale_factor();
            aside.buttons.iter().find(|it| it.rect.contains(at))?.role.action().cloned()
        };
        let (window, action) = match event {
            WindowEvent::CursorMoved(moved) => {
                self.0 = moved.position;
                (moved.window, None)
            }
            WindowEvent::MouseButtonInput(input) => {
                let clicks = input.button == MouseButton::Left && input.state.is_pressed();
                (input.window, clicks.then(|| pressed(self.0)).flatten())
            }
            WindowEvent::TouchInput(touch) => {
                let taps = touch.phase == bevy::input::touch::TouchPhase::Started;
                (touch.window, taps.then(|| pressed(touch.position)).flatten())
            }
            WindowEvent::WindowCloseRequested(asked) => {
                (asked.window, Some(Action::TogglePresenter))
            }
            WindowEvent::CursorLeft(left) => (left.window, None),
            WindowEvent::MouseWheel(wheel) => (wheel.window, None),
            _ => return None,
        };
        (window == own).then(|| action.into_iter().collect())
    }
}
