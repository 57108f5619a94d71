//! What a user does to a [`TestGame`]: keys, mouse, touch, gamepad, drops and pastes.

use bevy::input::{
    gamepad::*,
    keyboard::{Key, KeyboardInput},
    mouse::MouseButtonInput,
};
use bevy::window::WindowEvent;

use super::*;
use crate::game::kit::{board::cell_centre, inbox::FileAndTextInbox};

/// The place of a key on a US keyboard, from the name of its `KeyCode` or the character it types.
pub(crate) fn key_code(name: &str) -> KeyCode {
    use bevy::reflect::{
        Typed,
        enums::{DynamicEnum, DynamicVariant},
    };
    let is_character = name.chars().count() == 1;
    let variant = match name {
        "Right" | "Down" | "Left" | "Up" => format!("Arrow{name}"),
        "Ctrl" => "ControlLeft".into(),
        "Shift" => "ShiftLeft".into(),
        _ if is_character && name.parse::<u8>().is_ok() => format!("Digit{name}"),
        _ if is_character => format!("Key{}", name.to_uppercase()),
        _ => name.into(),
    };
    if !KeyCode::type_info().as_enum().unwrap().contains_variant(&variant) {
        assert!(is_character, "no key is named {name}");
        // Other characters get a key that the game gives no meaning.
        return KeyCode::IntlRo;
    }
    KeyCode::from_reflect(&DynamicEnum::new(variant, DynamicVariant::Unit)).unwrap()
}

impl TestGame {
    pub(crate) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Presses or releases a key, which is named as for [`key_code`].
    pub(crate) fn set_key(&mut self, name: &str, down: bool) {
        let character = Some(name).filter(|name| name.chars().count() == 1);
        let logical_key = character.map_or(Key::Dead(None), |it| Key::Character(it.into()));
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let event = self.keyboard_input(key_code(name), logical_key, state);
        self.send(KeyboardInput { text: character.map(Into::into), ..event });
    }

    /// An event for a key of any layout, from its place and what the layout makes of it.
    pub(crate) fn keyboard_input(
        &self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
    ) -> KeyboardInput {
        let window = self.window;
        KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }
    }

    pub(crate) fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(self.keyboard_input(key_code, logical_key, state));
    }

    /// Presses the key in a place, which types `typed`.
    pub(crate) fn press_layout_key(&mut self, place: KeyCode, typed: char) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_event(place, Key::Character(typed.to_string().into()), state);
        }
        self.run_frames(2);
    }

    /// Presses keys in turn: `"Right Right Ctrl+z"`.
    pub(crate) fn press(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            self.press_within_a_frame(chord);
            self.run_frames(2);
        }
    }

    /// Presses keys with no frame between or after them, as a fast hand does on a slow machine.
    pub(crate) fn press_within_a_frame(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            chord.split('+').for_each(|name| self.set_key(name, true));
            chord.rsplit('+').for_each(|name| self.set_key(name, false));
        }
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.set_key(&letter.to_string(), true);
            self.set_key(&letter.to_string(), false);
        }
        self.run_frames(2);
    }

    pub(crate) fn move_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub(crate) fn set_mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub(crate) fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Presses and releases a gamepad's buttons in turn, all between two frames.
    pub(crate) fn tap(&mut self, buttons: &[GamepadButton]) {
        let pad = self.app.world_mut().spawn(Gamepad::default()).id();
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(event));
        }
        self.run_frames(4);
    }

    /// In pixels.
    pub(crate) fn cell_side(&self) -> f32 {
        (self.pixel_of(Cell::new(0, 1)) - self.pixel_of(Cell::new(0, 0))).x
    }

    pub(crate) fn pixel_of(&self, cell: Cell) -> Vec2 {
        let placement = self.targets().iter().find_map(|target| target.placement);
        placement.expect("a board is showing").to_pixels(cell_centre(cell))
    }

    /// Drags from one row and column to another in a single move, as a fast hand does.
    pub(crate) fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        let [from, to] = [from, to].map(|(row, col)| self.pixel_of(Cell::new(row, col)));
        self.drag_pixels(from, to, MouseButton::Left);
    }

    pub(crate) fn drag_pixels(&mut self, from: Vec2, to: Vec2, button: MouseButton) {
        self.move_mouse(from);
        self.set_mouse_button(button, ButtonState::Pressed);
        self.move_mouse(to);
        self.set_mouse_button(button, ButtonState::Released);
        self.run_frames(2);
    }

    pub(crate) fn click(&mut self, row: u16, col: u16) {
        self.drag((row, col), (row, col));
    }

    pub(crate) fn click_in_graph(&mut self, text: &str) {
        let at = self.pixel_in_graph(text);
        self.drag_pixels(at, at, MouseButton::Left);
    }

    /// Clicks the topmost text that reads `label`.
    pub(crate) fn click_text(&mut self, label: &str) {
        let world = self.app.world();
        let mut nodes = world.resource::<bevy::ui::UiStack>().uinodes.iter().rev();
        let node = nodes.find(|&&node| world.get::<Text>(node).is_some_and(|text| text.0 == label));
        let at = world.get::<UiGlobalTransform>(*node.expect(label)).unwrap().translation;
        self.drag_pixels(at, at, MouseButton::Left);
    }

    /// Opens the "More" list, and clicks one of its controls.
    pub(crate) fn click_in_more(&mut self, label: &str) {
        self.press("Tab");
        self.click_text(label);
    }

    /// Clicks the first button that a screen reader calls `name`, and that can be pressed.
    pub(crate) fn click_button(&mut self, name: &str) {
        let world = self.app.world();
        let label = |entity| world.get::<AccessibilityNode>(entity)?.label();
        let button = self.targets().iter().find(|target| label(target.entity) == Some(name));
        let at = button.expect(name).rect.center();
        self.drag_pixels(at, at, MouseButton::Left);
    }

    pub(crate) fn drop_file(&mut self, file: Location) {
        self.app.world_mut().resource_mut::<FileAndTextInbox>().file = Some(file);
        self.run_frames(3);
    }

    /// Writes a file, and drops it on the window. No frame runs.
    pub(crate) fn write_and_drop(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: self.path(name) });
    }

    pub(crate) fn resize(&mut self, width: u32, height: u32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_physical_resolution(width, height);
        let (window, width, height) = (self.window, width as f32, height as f32);
        self.app.world_mut().write_message(bevy::window::WindowResized { window, width, height });
        self.run_frames(3);
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.app.world_mut().resource_mut::<FileAndTextInbox>().text = Some(text.into());
        self.run_frames(3);
    }
}
