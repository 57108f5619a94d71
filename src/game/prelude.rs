//! Bevy's prelude, and the logic's types that most of the game uses. A name belongs here once about
//! four files import it. Screens get all this through `kit::prelude`.

pub(crate) use bevy::prelude::*;

pub(crate) use crate::{
    deck::{ComparisonPanel, Deck, PausePoint, rich_text::FontFace},
    drawing::{CellAppearance, Character, Drawing, LineStyle, PlacedSprite, Tint},
    files::FileWatcher,
    format::{Diagnostic, ReadOptions, ReadPurpose, UsedSymbol, share::SharedContent},
    lesson::Exercise,
    library::{
        Bindings, DailyResults, GameFolders, KnownPar, LevelEntry, LevelScore, Location, Pack,
        SaveFile, level_name,
    },
    maze::{
        Cell, Direction, GameMode, Level, LevelHeader, RescuerKind, Size, Tile,
        edit::{CellRect, DragStroke, LevelDocument, PaintKind},
        generate::MazeKind,
    },
    rules::{GameOutcome, GameState, Move, Puzzle, SolverVerdict, detour::DetourBoard},
    search::{Algorithm, Bfs, CellNumbers, Route, Terrain},
    theme::{Art, Palette, Rgb, Sprite, Theme},
};
