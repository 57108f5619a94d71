//! The mouse and fingers: presses on buttons, gestures on boards, zooming and panning.

use bevy::input::{mouse::MouseScrollUnit, touch::TouchPhase};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::PageInput;
use crate::game::kit::action::{
    Action, BoardGesture, CameraMove, PointerPhase, dominant_direction,
};
use crate::game::kit::clock::{Clock, Timestamp};
use crate::game::kit::ui::{HitTarget, PointerRole};
use crate::maze::Direction;

/// How far a finger moves, in logical pixels, before a tap becomes a drag.
const DRAG_THRESHOLD: f32 = 14.0;

/// Two clicks in one place within this many seconds are a double click.
const DOUBLE_CLICK: f32 = 0.6;

/// A button or finger that is down, and where it went down.
#[derive(Clone)]
struct PointerPress {
    target: HitTarget,
    button: MouseButton,
    from: Vec2,
}

/// The state of the mouse and the fingers. Positions are in physical pixels.
#[derive(Default)]
pub(super) struct PointerState {
    at: Vec2,
    scale: f32,
    press: Option<PointerPress>,
    fingers: Vec<(u64, Vec2)>,
    /// Where a lone finger landed. It presses only once it moves or lifts, since a second finger
    /// may yet make it a pinch.
    landed: Option<Vec2>,
    /// That finger has moved on a page that takes swipes, and so will not press at all.
    is_sweeping: bool,
    /// Where a button was last clicked, and when the page had answered. What it does may take
    /// longer than a double click, so the time counts from the next frame.
    last_click: Option<(Vec2, Option<Timestamp>)>,
}

impl PointerState {
    pub(super) fn begin_frame(&mut self, clock: &Clock) {
        if let Some((_, answered)) = &mut self.last_click {
            answered.get_or_insert(clock.now());
        }
    }

    /// Notes a click on a button, and says whether it is the second of a double click.
    fn is_second_click(&mut self, clock: &Clock) -> bool {
        self.last_click.replace((self.at, None)).is_some_and(|(at, answered)| {
            at.distance(self.at) <= DRAG_THRESHOLD * self.scale
                && answered.is_none_or(|answered| clock.since(answered) < DOUBLE_CLICK)
        })
    }

    pub(super) fn handle(&mut self, event: &WindowEvent, scale: f32, page: &mut PageInput) {
        self.scale = scale;
        match event {
            WindowEvent::CursorMoved(moved) => self.move_to(moved.position * scale, page),
            WindowEvent::CursorLeft(_) if self.press.is_none() => self.move_to(-Vec2::ONE, page),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.press(input.button, page);
            }
            WindowEvent::MouseButtonInput(_) => self.release(page),
            WindowEvent::MouseWheel(wheel) => {
                let lines =
                    if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 80.0 };
                // A flung wheel reports dozens of lines at once.
                pinch(self.at, self.at, 1.25_f32.powf(lines.clamp(-4.0, 4.0)), page);
            }
            WindowEvent::TouchInput(touch) => self.touch(touch, page),
            _ => {}
        }
    }

    fn press(&mut self, button: MouseButton, page: &mut PageInput) {
        self.release(page);
        let target = page.targets.at(self.at).cloned();
        self.press = target.map(|target| PointerPress { target, button, from: self.at });
        self.report(PointerPhase::Down, page);
    }

    fn move_to(&mut self, to: Vec2, page: &mut PageInput) {
        let from = std::mem::replace(&mut self.at, to);
        match &self.press {
            Some(press) if press.button == MouseButton::Middle => pinch(from, to, 1.0, page),
            Some(_) => self.report(PointerPhase::Drag, page),
            None => {
                let target = page.targets.at(to);
                page.hovered.0 = target.and_then(|target| target.role.action().cloned());
                let placement = target.and_then(|target| target.placement);
                let at = placement.map_or(-Vec2::ONE, |placement| placement.to_cells(to));
                let hover =
                    BoardGesture { phase: PointerPhase::Hover, at, secondary: false, swipe: None };
                page.actions.push(Action::Pointer(hover));
            }
        }
    }

    fn release(&mut self, page: &mut PageInput) {
        self.report(PointerPhase::Up, page);
        self.press = None;
    }

    fn report(&mut self, phase: PointerPhase, page: &mut PageInput) {
        let Some(PointerPress { target, button, from }) = &self.press.clone() else { return };
        let (primary, secondary) = (*button == MouseButton::Left, *button == MouseButton::Right);
        let clicks = primary && phase == PointerPhase::Up && target.rect.contains(self.at);
        match (&target.role, target.placement) {
            (PointerRole::Button(action), _) if clicks => {
                let deletes = matches!(action, Action::Command(command) if command.deletes());
                if self.is_second_click(&page.clock) && deletes {
                    return page.clock.stay_awake();
                }
                // A field keeps the focus, so that typing goes on.
                if page.focus.field().is_none() {
                    page.focus.set(target.entity);
                }
                page.actions.push(action.clone());
            }
            (PointerRole::Barrier, _) if clicks => {
                // The second half of a double click must not close what the first half opened.
                let is_outside =
                    page.targets.at(self.at).is_some_and(|it| it.role == PointerRole::Barrier);
                if !self.is_second_click(&page.clock) && is_outside {
                    page.actions.extend(page.keymap.dismiss.clone());
                }
            }
            (PointerRole::Slider, _) if primary => {
                let share = ((self.at.x - target.rect.min.x) / target.rect.width()).clamp(0.0, 1.0);
                page.actions.push(Action::MoveSlider(share));
            }
            (PointerRole::Board, Some(placement)) if primary || secondary => {
                // The camera may have moved since the press.
                let now = page.targets.at(target.rect.center()).and_then(|it| it.placement);
                let at = now.unwrap_or(placement).to_cells(self.at);
                let swipe = dominant_direction(self.at - *from, DRAG_THRESHOLD * self.scale);
                page.actions.push(Action::Pointer(BoardGesture { phase, at, secondary, swipe }));
            }
            _ => {}
        }
    }

    fn touch(&mut self, touch: &TouchInput, page: &mut PageInput) {
        let at = touch.position * self.scale;
        let before = self.fingers.clone();
        self.fingers.retain(|(id, _)| *id != touch.id);
        if matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved) {
            self.fingers.push((touch.id, at));
        }
        match (touch.phase, before.as_slice(), self.fingers.as_slice()) {
            (TouchPhase::Started, [], _) => (self.landed, self.is_sweeping) = (Some(at), false),
            (TouchPhase::Moved, &[(_, a), (_, b)], &[(_, c), (_, d)]) => {
                let zoom = c.distance(d) / a.distance(b).max(1.0);
                pinch(a.midpoint(b), c.midpoint(d), zoom, page);
            }
            (TouchPhase::Moved | TouchPhase::Ended, [_], _) => {
                let lifts = touch.phase == TouchPhase::Ended;
                let slop = DRAG_THRESHOLD * self.scale;
                if let Some(([back, on], from)) = page.keymap.swipes.as_ref().zip(self.landed)
                    && (self.is_sweeping || from.distance(at) > slop)
                {
                    self.is_sweeping = !lifts;
                    let swipe = dominant_direction(at - from, 3.0 * slop).filter(|_| lifts);
                    return page.actions.extend(match swipe {
                        Some(Direction::Right) => Some(back.clone()),
                        Some(Direction::Left) => Some(on.clone()),
                        _ => None,
                    });
                }
                if let Some(landed) = self.landed.take_if(|from| lifts || from.distance(at) > slop)
                {
                    self.at = landed;
                    self.press(MouseButton::Left, page);
                }
                if self.press.is_some() {
                    self.move_to(at, page);
                }
                if lifts {
                    #[cfg(target_family = "wasm")]
                    if let Some(press) = &self.press {
                        page.fields.ask(press.target.entity);
                    }
                    self.release(page);
                }
            }
            _ => {
                self.landed = None;
                self.release(page);
            }
        }
    }
}

/// Drags the board under `from` to `to`, and zooms about that point.
fn pinch(from: Vec2, to: Vec2, zoom: f32, page: &mut PageInput) {
    if let Some(placement) = page.targets.at(from).and_then(|target| target.placement) {
        let (from, to) = (placement.to_cells(from), placement.to_cells(to));
        let moves = [CameraMove::Pan(from - to), CameraMove::Zoom(zoom, Some(from))];
        page.actions.extend(moves.map(Action::Camera));
    }
}
