//! The mouse in the presenter's window, which has only buttons.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use crate::game::kit::action::Action;
use crate::game::kit::ui::{SecondWindow, SecondWindowTargets};

#[derive(SystemParam)]
pub(super) struct SecondWindowPointer<'w, 's> {
    second: Res<'w, SecondWindow>,
    targets: Res<'w, SecondWindowTargets>,
    windows: Query<'w, 's, &'static Window>,
    /// In logical pixels.
    at: Local<'s, Vec2>,
}

impl SecondWindowPointer<'_, '_> {
    /// `None` for an event that is not the second window's own. Keys work alike in both.
    pub(super) fn handle(&mut self, event: &WindowEvent) -> Option<Vec<Action>> {
        let (own, _) = self.second.window?;
        let pressed = |at: Vec2| {
            let at = at * self.windows.get(own).ok()?.scale_factor();
            self.targets.at(at)?.role.action().cloned()
        };
        let (window, action) = match event {
            WindowEvent::CursorMoved(moved) => {
                *self.at = moved.position;
                (moved.window, None)
            }
            WindowEvent::MouseButtonInput(input) => {
                let clicks = input.button == MouseButton::Left && input.state.is_pressed();
                (input.window, pressed(*self.at).filter(|_| clicks))
            }
            WindowEvent::TouchInput(touch) => (
                touch.window,
                pressed(touch.position).filter(|_| touch.phase == TouchPhase::Started),
            ),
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
