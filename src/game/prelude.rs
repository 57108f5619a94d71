//! Bevy's prelude, and the logic's types that most of the game uses. A name belongs here once about
//! four files import it. Screens get all this through `kit::prelude`.

pub(crate) use bevy::prelude::*;

pub(crate) use crate::deck::{ComparisonPanel, Deck, PausePoint, rich_text::FontFace};
pub(crate) use crate::drawing::{
    CellAppearance, Character, Drawing, LineStyle, PlacedSprite, Tint,
};
pub(crate) use crate::files::FileWatcher;
pub(crate) use crate::format::{
    Diagnostic, ReadOptions, ReadPurpose, UsedSymbol, share::SharedContent,
};
pub(crate) use crate::graph::MazeOrGraph;
pub(crate) use crate::lesson::Exercise;
pub(crate) use crate::library::pack::PackTexts;
pub(crate) use crate::library::{
    Bindings, DailyGame, DailyResults, GameFolders, KnownPar, LevelEntry, LevelScore, Location,
    Pack, SaveFile, level_name,
};
pub(crate) use crate::maze::{
    Cell, Direction, GameMode, Level, LevelHeader, RescuerKind, Size, Tile,
    edit::{CellRect, DragStroke, LevelDocument, PaintKind},
    generate::MazeKind,
};
pub(crate) use crate::rules::{
    GameOutcome, GameState, Move, Puzzle, SolverVerdict, detour::DetourBoard,
};
pub(crate) use crate::search::{Algorithm, Bfs, CellNumbers, Route, Terrain};
pub(crate) use crate::theme::{Art, Palette, Rgb, Sprite, Theme};
