//! Why a command cannot do what was asked.

use std::{error::Error, io, path::PathBuf};

use crate::{maze::Cell, rules::ParseSolutionError, search::MAX_PANES};

/// An error of another module, which a variant here puts in its context.
pub(crate) type BoxedError = Box<dyn Error + Send + Sync>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommandError {
    #[error("{0}: {1}")]
    InFile(PathBuf, BoxedError),
    /// With the flag, such as `--walls`.
    #[error("{}", t!("cli-in-argument", flag = .0, why = .1))]
    InArgument(&'static str, BoxedError),
    #[error("{}", t!("cli-in-walls", why = .0))]
    InWalls(ParseSolutionError),
    #[error("{}", t!("cli-in-moves", why = .0))]
    InMoves(ParseSolutionError),
    #[error("{}", t!("cli-in-scenario", start = .0, goal = .1, why = .2))]
    InScenario(Cell, Cell, BoxedError),
    #[error("{}", t!("cli-output-failed", why = .0))]
    Output(io::Error),
    #[error("{}", t!("cli-search-stopped", search = search, marks = limit))]
    SearchStopped { search: &'static str, limit: u64 },
    #[error("{}", t!("cli-zip-needs-folder", file = .0.display()))]
    ZipNeedsFolder(PathBuf),
    #[error("{}", t!("cli-deck-needs-toml", file = .0.display()))]
    DeckNeedsToml(PathBuf),
    #[error("{}", t!("cli-new-deck-needs-toml", file = .0.display()))]
    NewDeckNeedsToml(PathBuf),
    #[error("{}", t!("cli-edits-need-bfs"))]
    EditsNeedBfs,
    #[error("{}", t!("cli-no-goal"))]
    NoGoal,
    #[error("{}", t!("cli-nothing-to-overlay"))]
    NothingToOverlay,
    #[error("{}", t!("cli-graph-needs-dot", file = .0.display()))]
    GraphNeedsDot(PathBuf),
    #[error("{}", t!("cli-no-mud"))]
    NoMud,
    #[error("{}", t!("cli-ends-without-file"))]
    EndsWithoutFile,
    #[error("{}", t!("cli-class-is-no-folder", file = .0.display()))]
    ClassIsNoFolder(PathBuf),
    #[error("{}", t!("cli-no-submissions", folder = .0.display()))]
    NoSubmissions(PathBuf),
    #[error("{}", t!("cli-marks-among-submissions"))]
    MarksAmongSubmissions,
    #[error("{}", t!("cli-no-placeholder"))]
    NoPlaceholder,
    #[error("{}", t!("cli-no-scratch-folder", why = .0))]
    NoScratchFolder(io::Error),
    #[error("{}", t!("cli-no-links", file = .0.display()))]
    NoLinks(PathBuf),
    #[error("{}", t!("cli-not-homework"))]
    NotHomework,
    #[error("{}", t!("cli-no-codes", codes = codes.display(), homework = homework.display()))]
    NoCodes { codes: PathBuf, homework: PathBuf },
    #[error("{}", t!("cli-not-a-web-address"))]
    NotAWebAddress,
    #[error("{}", t!("cli-race-in-design"))]
    RaceInDesign,
    #[error("{}", t!("cli-board-size", most = .0))]
    BoardSize(u16),
    #[error("{}", t!("cli-no-such-world", most = .0))]
    NoSuchWorld(usize),
    #[error("{}", t!("design-lint-walls-need-detour"))]
    WallsWithoutDetour,
    #[error("{}", t!("cli-moves-without-turns"))]
    MovesWithoutTurns,
    #[error("{}", t!("cli-own-tiles-for-program"))]
    OwnTilesForProgram,
    #[error("{}", t!("cli-needs-escort", tool = .0))]
    NeedsEscort(&'static str),
    #[error("{}", t!("cli-wall-refused", wall = .0.to_string(), why = .1))]
    WallRefused(usize, BoxedError),
    #[error("{}", t!("cli-too-many-in-picture", most = MAX_PANES))]
    TooManyInPicture,
    #[error("{}", t!("cli-too-many-in-window", most = MAX_PANES))]
    TooManyInWindow,
    #[error("{}", t!("cli-search-flags-for-deck"))]
    SearchFlagsForDeck,
    #[error("{}", t!("cli-deck-flags-for-maze"))]
    DeckFlagsForMaze,
    #[error("{}", t!("cli-handout-needs-pdf"))]
    HandoutNeedsPdf,
    #[error("{}", t!("cli-deck-needs-pdf", file = .0.display()))]
    DeckNeedsPdf(PathBuf),
    #[error("{}", t!("cli-slide-as-gif"))]
    SlideAsGif,
    #[error("{}", t!("cli-bad-slide-number"))]
    BadSlideNumber,
    #[error("{}", t!("cli-no-such-scene", scenes = scenes))]
    NoSuchScene { scenes: usize },
    #[error("{}", t!("cli-no-such-pause", scene = scene.to_string(), pauses = pauses))]
    NoSuchPause { scene: usize, pauses: usize },
    #[cfg(not(feature = "game"))]
    #[error("{}", t!("cli-no-window"))]
    NoWindow,
}
