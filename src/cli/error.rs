//! Why a command cannot do what was asked, in the words that the user sees.

use std::{error::Error, io, path::PathBuf};

use crate::{maze::Cell, search::MAX_PANES, words::count};

/// An error of another module, which a variant here puts in its context.
pub(crate) type BoxedError = Box<dyn Error + Send + Sync>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CommandError {
    #[error("{0}: {1}")]
    InFile(PathBuf, BoxedError),
    /// With what to call the argument, such as `--walls`.
    #[error("in {0}, {1}")]
    InArgument(&'static str, BoxedError),
    #[error("from {0} to {1}, {2}")]
    InScenario(Cell, Cell, BoxedError),
    #[error("cannot write to standard output: {0}")]
    Output(io::Error),
    #[error("{search} stopped after {}, so it has no answer; raise --limit, or use bfs", count(.limit, "mark"))]
    SearchStopped { search: &'static str, limit: u64 },
    #[error("{0}: a folder of levels, and nothing else, is written as a .zip")]
    ZipNeedsFolder(PathBuf),
    #[error("{0}: a deck is written as a .toml; `render` makes a PDF of it")]
    DeckNeedsToml(PathBuf),
    #[error("{0}: expected a name that ends in .toml")]
    NewDeckNeedsToml(PathBuf),
    #[error("this graph has no goal, so it has no route to print; name one with --goal")]
    NoGoal,
    #[error("--overlay is for a graph; `edges` and `order` need --algorithms dfs too")]
    NothingToOverlay,
    #[error("{0}: a graph is written as a .dot")]
    GraphNeedsDot(PathBuf),
    #[error("mud cannot matter with --mud 0")]
    NoMud,
    #[error("--start and --goal need a FILE; the built-in mazes have their own")]
    EndsWithoutFile,
    #[error(
        "{0}: --class needs a folder, with a file or a folder for each student; unpack a ZIP first"
    )]
    ClassIsNoFolder(PathBuf),
    #[error("{0} has no submissions")]
    NoSubmissions(PathBuf),
    #[error("--out is the folder of submissions; write the marks to another")]
    MarksAmongSubmissions,
    #[error("COMMAND needs a {{}} for each student's file, as in `python3 {{}}`")]
    NoPlaceholder,
    #[error("no temporary folder can be made: {0}")]
    NoScratchFolder(io::Error),
    #[error(
        "{0} is missing, or has no links; give --homework the folder that `generate --students` wrote"
    )]
    NoLinks(PathBuf),
    #[error("it has a link that is not to homework")]
    NotHomework,
    #[error(
        "{codes} has no hand-in code for the homework in {homework}; a code begins with `mrh1-`"
    )]
    NoCodes { codes: PathBuf, homework: PathBuf },
    #[error("expected an address that begins with https://")]
    NotAWebAddress,
    #[error("This is a Race, and the tool is for Escort and Detour. `check` solves a Race.")]
    RaceInDesign,
    #[error("a board is from 3x4 to {0}x{0}")]
    BoardSize(u16),
    #[error("--world is a number from 1 to {0}")]
    NoSuchWorld(usize),
    #[error("walls are placed only with `mode: detour`")]
    WallsWithoutDetour,
    #[error("--moves needs a level with `mode: escort` or `mode: race`; for a Detour, use --walls")]
    MovesWithoutTurns,
    #[error(
        "a program's input cannot hold a level's own tiles; use a maze without them, or grade a --trace"
    )]
    OwnTilesForProgram,
    #[error("{0} needs one Escort level")]
    NeedsEscort(&'static str),
    #[error("wall {0} is refused: {1}")]
    WallRefused(usize, BoxedError),
    #[error("a picture shows at most {MAX_PANES} searches")]
    TooManyInPicture,
    #[error("at most {MAX_PANES} searches fit side by side")]
    TooManyInWindow,
    #[error("a deck has its own searches and pauses; of one, --pause picks a slide")]
    SearchFlagsForDeck,
    #[error("--handout, --notes and --pause are for a deck")]
    DeckFlagsForMaze,
    #[error("a handout is a .pdf")]
    HandoutNeedsPdf,
    #[error("{0}: a whole deck makes a .pdf; for a picture of one slide, add --pause")]
    DeckNeedsPdf(PathBuf),
    #[error("a slide makes a .pdf, an .svg or a .png")]
    SlideAsGif,
    #[error("expected a scene such as 3, or a pause such as 3.2")]
    BadSlideNumber,
    #[error("the deck has {}", count(.scenes, "scene"))]
    NoSuchScene { scenes: usize },
    #[error("scene {scene} has {}", count(.pauses, "pause"))]
    NoSuchPause { scene: usize, pauses: usize },
    #[cfg(not(feature = "game"))]
    #[error(
        "this build has no window; `maze-rescue --help` lists what it can do, and a build \
         without --no-default-features has the game"
    )]
    NoWindow,
}
