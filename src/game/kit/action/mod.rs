//! What a user asks for, whichever key, button or gesture asked.
//!
//! Screens read only actions, never raw input, so every input device works on every screen.

mod command;
mod gesture;

use bevy::prelude::*;
use command::AnyCommand;
pub(crate) use command::ScreenCommand;
pub(crate) use gesture::{BoardGesture, CameraMove, PointerPhase, dominant_direction};

use crate::maze::Direction;

/// Something that the user asks for. These are the requests that all screens share; any other is a
/// screen's own [`ScreenCommand`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Back,
    Quit,
    /// Opens or closes the list of a screen's further controls.
    ToggleMoreList,
    ToggleFullScreen,
    EnterFullScreen,
    /// Opens or closes a talk's second window.
    TogglePresenter,
    NextTheme,
    Paste,
    Share,
    /// Asks for a file, which then comes to the inbox.
    OpenFile,
    /// Opens an address of the web, or of mail, in the program that the system has for it.
    OpenLink(String),
    Move(Direction),
    Undo,
    Redo,
    Camera(CameraMove),
    Pointer(BoardGesture),
    /// The page's slider is held at this share of its length.
    MoveSlider(f32),
    /// The text field with this number now holds this text.
    SetFieldText(usize, String),
    /// This character was typed on a page that listens for any.
    TypeCharacter(char),
    Command(AnyCommand),
}

impl<C: ScreenCommand + PartialEq> From<C> for Action {
    fn from(command: C) -> Self {
        Self::Command(AnyCommand::new(command))
    }
}

impl Action {
    /// The command, if it is one of this type.
    pub(crate) fn command<C: ScreenCommand>(&self) -> Option<&C> {
        if let Self::Command(command) = self { command.downcast() } else { None }
    }

    /// Whether the keys mean the same afterwards, so that more input can follow in this frame.
    pub(crate) fn keeps_the_page(&self) -> bool {
        match self {
            Self::Move(_)
            | Self::Camera(_)
            | Self::Pointer(_)
            | Self::MoveSlider(_)
            | Self::SetFieldText(..) => true,
            Self::Command(command) => command.keeps_the_page(),
            _ => false,
        }
    }

    /// Whether holding the key repeats the action.
    pub(crate) fn repeats(&self) -> bool {
        match self {
            Self::Move(_) | Self::Undo | Self::Redo | Self::Camera(_) => true,
            Self::Command(command) => command.repeats(),
            _ => false,
        }
    }
}

/// This frame's actions, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Actions(Vec<Action>);

/// The choice that follows `current`. The first follows the last.
pub(crate) fn next_in_cycle<T: Copy + PartialEq>(choices: &[T], current: &T) -> T {
    let index = choices.iter().position(|choice| choice == current);
    choices[index.map_or(0, |index| (index + 1) % choices.len())]
}
