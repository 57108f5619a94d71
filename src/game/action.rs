//! What a user asks for, whichever key, button or gesture asked.

use bevy::prelude::*;

use super::{board::CameraMove, editor, input::Gesture, menus, stage};
use crate::maze::Direction;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Back,
    Quit,
    /// Opens or closes the list of a screen's further controls.
    More,
    ToggleFullScreen,
    EnterFullScreen,
    NextTheme,
    Paste,
    Share,
    OpenFile,
    Camera(CameraMove),
    Pointer(Gesture),

    Move(Direction),
    Breach(Direction),
    Wait,
    Undo,
    Redo,
    Restart,
    Next,
    Previous,
    TogglePause,
    Step,
    Faster,
    Slower,
    ToggleHeat,
    ToggleFog,
    ToggleBrush,
    ArmBreach,
    Hint,
    WatchSolution,
    Generate,
    Compare,
    OpenEditor,
    Blank,
    Scene(usize),
    /// Escape in a talk, which only says how to leave.
    Linger,

    Menu(menus::Choice),
    Stage(stage::Command),
    Editor(editor::Command),
}

impl Action {
    /// Whether the keys mean the same afterwards, so that more input can follow in this frame.
    pub fn keeps_the_page(&self) -> bool {
        matches!(
            self,
            Self::Move(_)
                | Self::Wait
                | Self::Step
                | Self::Camera(_)
                | Self::Pointer(_)
                | Self::Stage(stage::Command::Scrub(_))
                | Self::Editor(editor::Command::Type(_))
        )
    }

    /// Whether a held key asks again and again.
    pub fn repeats(&self) -> bool {
        use stage::Command::{Ring, Step};
        matches!(
            self,
            Self::Move(_)
                | Self::Wait
                | Self::Undo
                | Self::Redo
                | Self::Step
                | Self::Camera(_)
                | Self::Stage(Step(_) | Ring(_))
                | Self::Editor(editor::Command::Erase)
        )
    }
}

/// This frame's actions, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Actions(Vec<Action>);
