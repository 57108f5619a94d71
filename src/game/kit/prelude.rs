//! What nearly every screen is built from: the game's prelude, and the common parts of the kit.

pub(crate) use super::action::{
    Action, Actions, BoardGesture, PointerPhase, ScreenCommand, next_in_cycle,
};
pub(crate) use super::board::{
    BoardCamera, BoardEffects, BoardId, BoardPainter, CharacterMood, DirtyCells, FigureMotion,
    GraphPainter, ShownGraph,
};
pub(crate) use super::bookmark::{BookmarkRequest, ScreenBookmark};
pub(crate) use super::clock::{Clock, Timestamp};
pub(crate) use super::comparison::{ComparedSearches, SearchComparison};
pub(crate) use super::jobs::{BackgroundJob, SMALL_MAZE_CELLS, SolverJob};
pub(crate) use super::keys::{
    Shortcut, ctrl, digit, key, letter, register_shortcuts, shortcut,
    shortcuts::{BOARD_KEYS, EDIT, HINT, MOVE_KEYS, READING_KEYS, RESTART},
};
pub(crate) use super::notice::Notices;
pub(crate) use super::presenter::PresenterView;
pub(crate) use super::search_exercise::SearchExercise;
pub(crate) use super::sound::SoundEffect;
pub(crate) use super::stack::{ExitRequest, IsTopScreen, LeaveCheck, ScreenStack, TopScreen};
pub(crate) use super::storage::{AsResource, WatchedFile};
pub(crate) use super::ui::*;
pub(crate) use super::{FramePhase, KitServices};
pub(crate) use crate::game::prelude::*;
