//! Controls: an action with its name and keys, its buttons, and those that several screens share.

use super::element::AccessibleAs;
use super::{Element, Icon, KEY_NAMES, PointerRole, UiColour, column, picture, row, spacer, text};
use crate::game::kit::{
    action::{Action, CameraMove},
    keys::{KeyChord, ctrl, key, letter, shortcuts::*},
};
use crate::game::prelude::*;

/// An action with its name, picture and keys. It can be shown as a button of any size.
#[derive(Clone, Debug)]
pub(crate) struct Control {
    art: Option<Art>,
    label: String,
    pub action: Action,
    /// The first key is the one that the button shows.
    pub keys: Vec<KeyChord>,
    enabled: bool,
    highlighted: bool,
    /// Pressing it leaves the "More" list open.
    pub stays_open: bool,
}

pub(crate) fn control(
    art: impl Into<Art>,
    label: impl Into<String>,
    action: impl Into<Action>,
) -> Control {
    Control { art: Some(art.into()), ..text_control(label, action) }
}

/// A control with no picture.
pub(crate) fn text_control(label: impl Into<String>, action: impl Into<Action>) -> Control {
    let (label, action, keys) = (label.into(), action.into(), Vec::new());
    Control { art: None, label, action, keys, enabled: true, highlighted: false, stays_open: false }
}

impl Control {
    pub(crate) fn key(mut self, chord: impl Into<KeyChord>) -> Self {
        self.keys.push(chord.into());
        self
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Shows it as switched on, or as the main thing to press.
    pub(crate) fn highlighted(self, highlighted: bool) -> Self {
        Self { highlighted, ..self }
    }

    pub(crate) fn keeps_list_open(self) -> Self {
        Self { stays_open: true, ..self }
    }

    /// Whether it does nothing on a page that has no board.
    pub(crate) fn needs_a_maze(&self) -> bool {
        matches!(self.action, Action::Camera(_) | Action::Share)
    }

    fn ink(&self) -> UiColour {
        match (self.enabled, self.highlighted) {
            (false, _) => UiColour::Faint,
            (true, true) => UiColour::OnAccent,
            (true, false) => UiColour::Text,
        }
    }

    /// The button with nothing on it.
    pub(crate) fn blank_button(&self) -> Element {
        let fill =
            if self.highlighted && self.enabled { UiColour::Accent } else { UiColour::Raised };
        let plate =
            row().centered().gap(6.0).padding(10.0, 0.0).height(38.0).round(10.0).fill(fill);
        // The keys stay bound, since an earlier key in the same frame may have enabled them.
        let plate = plate.bind(self.keys.iter().copied(), self.action.clone());
        let plate = plate.accessible_as(AccessibleAs::Button(self.label.clone()));
        plate.when(self.enabled, |plate| plate.role(PointerRole::Button(self.action.clone())))
    }

    pub(crate) fn picture(&self, side: f32) -> Option<Element> {
        self.art.map(|art| match art {
            Art::Sprite(_) | Art::Tile(_) => picture(art, side * 1.4),
            _ => picture(art, side).colour(self.ink()),
        })
    }

    pub(crate) fn label(&self, size: f32) -> Element {
        text(&self.label, size).colour(self.ink()).one_line().when(self.highlighted, Element::bold)
    }

    /// A line of text about the control, in a quieter colour than its name.
    pub(crate) fn subtitle(&self, words: impl Into<String>, size: f32) -> Element {
        text(words, size).colour(self.quiet_ink()).one_line()
    }

    fn quiet_ink(&self) -> UiColour {
        if self.highlighted || !self.enabled { self.ink() } else { UiColour::Muted }
    }

    pub(crate) fn keycap(&self) -> Option<Element> {
        self.keys.first().map(|&chord| chord_keycap(chord, self.quiet_ink()))
    }

    /// A button with the picture and the key, but no name.
    pub(crate) fn compact_button(self) -> Element {
        self.blank_button().with_all(self.picture(18.0)).with_all(self.keycap())
    }

    /// A button that is a row of a list.
    pub(crate) fn list_row(self) -> Element {
        let plate =
            self.blank_button().gap(10.0).with_all(self.picture(18.0)).with(self.label(15.0));
        plate.with(spacer()).with_all(self.keycap())
    }

    /// A button for a thumb, with the picture above a small name.
    pub(crate) fn touch_button(self) -> Element {
        let inside =
            column().centered().gap(2.0).with_all(self.picture(22.0)).with(self.label(11.0));
        self.blank_button().height(56.0).padding(0.0, 0.0).grow().with(inside)
    }
}

impl From<Control> for Element {
    fn from(control: Control) -> Self {
        control
            .blank_button()
            .with_all(control.picture(18.0))
            .with(control.label(14.0))
            .with_all(control.keycap())
    }
}

/// A key's name in a small frame. A phone does not show it.
pub(crate) fn keycap(name: impl Into<String>, ink: UiColour) -> Element {
    let edge = if ink == UiColour::Muted { UiColour::Faint } else { ink };
    let cap = row().centered().padding(5.0, 0.0).height(20.0).round(5.0).border(edge, 1.0);
    cap.with(text(name, 11.0).bold().colour(ink).one_line()).wide_only()
}

pub(crate) fn chord_keycap(chord: impl Into<KeyChord>, ink: UiColour) -> Element {
    let mut cap = keycap(KEY_NAMES, ink);
    cap.children[0].names.push(chord.into());
    cap
}

pub(crate) fn back_control(leave: impl Into<Action>) -> Control {
    control(Icon::Left, t!("back"), leave).key(key(KeyCode::Escape))
}

pub(crate) fn more_control() -> Control {
    control(Icon::Menu, t!("more"), Action::ToggleMoreList).key(key(KeyCode::Tab)).key(letter('?'))
}

pub(crate) fn undo_redo(can_undo: bool, can_redo: bool) -> [Control; 2] {
    let undo = control(Icon::Undo, UNDO.label, Action::Undo).key(UNDO).key(ctrl('z'));
    let redo = control(Icon::Redo, REDO.label, Action::Redo).key(REDO).key(ctrl('y'));
    [
        undo.key(key(KeyCode::Backspace)).enabled(can_undo),
        redo.key(ctrl('z').with_shift()).enabled(can_redo),
    ]
}

pub(crate) fn pause_control(running: bool, toggle: impl Into<Action>) -> Control {
    let (icon, label) =
        if running { (Icon::Pause, t!("ui-pause")) } else { (Icon::Play, t!("ui-play")) };
    control(icon, label, toggle).key(PAUSE).key(letter('p'))
}

/// Shows what a drag paints, and changes to the other paint.
pub(crate) fn paint_control(paint: PaintKind, change: impl Into<Action>) -> Control {
    match paint {
        PaintKind::Wall => control(Icon::Wall, t!("ui-paint-walls"), change),
        PaintKind::Mud => control(Sprite::Mud, t!("ui-paint-mud"), change),
    }
    .key(PAINT)
    .keeps_list_open()
}

pub(crate) fn speed_controls<C: Into<Action>>(slower: C, faster: C) -> [Control; 2] {
    [
        control(Icon::Minus, SLOWER.label, slower).key(SLOWER).keeps_list_open(),
        control(Icon::Plus, FASTER.label, faster).key(FASTER).keeps_list_open(),
    ]
}

/// The controls of every screen that shows a maze.
pub(crate) fn view_controls() -> [Control; 6] {
    let camera = |icon, label, how| control(icon, label, Action::Camera(how));
    [
        camera(Icon::Plus, ZOOM_IN.label, CameraMove::Zoom(1.4, None))
            .key(ZOOM_IN)
            .key(letter('=')),
        camera(Icon::Minus, ZOOM_OUT.label, CameraMove::Zoom(1.0 / 1.4, None)).key(ZOOM_OUT),
        camera(Icon::Select, FIT.label, CameraMove::Fit).key(FIT),
        control(Icon::FullScreen, t!("ui-full-screen"), Action::ToggleFullScreen)
            .key(key(KeyCode::F11)),
        control(Icon::Sun, THEME.label, Action::NextTheme).key(THEME).keeps_list_open(),
        control(Icon::Link, t!("ui-copy-link"), Action::Share).key(ctrl('l')),
    ]
}
