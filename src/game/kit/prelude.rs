//! What nearly every screen is built from: the game's prelude, and the common parts of the kit.

pub(crate) use super::{
    FramePhase, KitServices,
    action::{Action, Actions, BoardGesture, PointerPhase, ScreenCommand, next_in_cycle},
    board::{
        BoardCamera, BoardEffects, BoardId, BoardPainter, CharacterMood, DirtyCells, FigureMotion,
    },
    bookmark::{BookmarkRequest, ScreenBookmark},
    clock::{Clock, Timestamp},
    comparison::{ComparedSearches, SearchComparison},
    jobs::{BackgroundJob, SMALL_MAZE_CELLS, SolverJob},
    keys::{
        Shortcut, ctrl, digit, key, letter, register_shortcuts, shortcut,
        shortcuts::{BOARD_KEYS, EDIT, HINT, MOVE_KEYS, RESTART},
    },
    notice::Notices,
    presenter::PresenterView,
    search_exercise::SearchExercise,
    sound::SoundEffect,
    stack::{ExitRequest, IsTopScreen, LeaveCheck, ScreenStack, TopScreen},
    storage::{AsResource, WatchedFile},
    ui::*,
};
pub(crate) use crate::game::prelude::*;
