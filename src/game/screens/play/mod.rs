//! Escort and Race: levels that are played turn by turn, against a par.
//!
//! The rules decide each turn at once. The figures only glide after them, so no key has to wait.

mod autoplay;
mod bookmark;
mod controls;
mod keys;
mod message;
mod paint;
mod sending;
mod summary;
mod tied_route;
mod turns;
mod view;
mod win;

use std::sync::Arc;

use autoplay::{Walk, WatchedMoves, Watching};
use sending::SendAs;
use summary::TurnSummary;

use super::open::{LevelSource, LevelStart, OpenScreen};
use crate::drawing::SpokenBoard;
use crate::format::level_hash;
use crate::game::kit::prelude::*;
use crate::rules::{TurnHistory, parse_moves};

pub(crate) fn plugin(app: &mut App) {
    // A win is recorded after the proofs advance, since its stars may wait for the par.
    app.add_plugins(keys::plugin)
        .add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_systems(Update, controls::apply.in_set(FramePhase::Apply))
        .add_systems(
            Update,
            (controls::advance, win::record, sending::advance_gifs)
                .chain()
                .in_set(FramePhase::Advance),
        )
        .add_systems(Update, view::show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, paint::paint.in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Wait,
    /// Waits until the level is won.
    PlayOut,
    Breach(Direction),
    ArmBreach,
    Restart,
    Hint,
    ToggleFog,
    WatchSolution,
    StopWatching,
    ToggleSendDialog,
    Send(SendAs),
    /// Leaves a level for whatever follows it.
    Next,
    Edit,
}

impl ScreenCommand for Command {
    fn keeps_the_page(&self) -> bool {
        *self == Self::Wait
    }

    fn repeats(&self) -> bool {
        *self == Self::Wait
    }
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Replay { level, moves, origin } = &*open {
        let mut play = PlayScreen::new(level);
        play.watch(WatchedMoves::Given(moves.iter().copied().collect()), &kit);
        kit.push((play, origin.clone()), None);
    } else if let OpenScreen::Level { level, file, origin, start } = &*open
        && level.header.mode.has_turns()
    {
        let mut play = PlayScreen::opened_from(level, origin, &kit);
        if *start == LevelStart::ShowingSolution {
            play.watch(WatchedMoves::BestSolution, &kit);
        } else if play.is_resumable(origin) {
            play.restore_attempt(&kit.attempts.moves(&play.level_hash), &kit);
            if play.turns() > 0 {
                let restart = kit.keys.name(RESTART);
                kit.notices.say(t!("play-resumed", key = restart));
            }
        }
        let origin = origin.note_opened(file.as_ref(), &mut kit);
        kit.push((play, origin), file.clone());
    }
}

/// Which hint is showing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum PlayHint {
    None,
    /// The hint in the level's header.
    LevelText,
    Move,
}

/// Whether the level is won if the player does nothing more.
#[derive(Clone, Copy, PartialEq)]
enum WaitOutcome {
    /// The end is too far off to see.
    Unknown,
    Fails,
    Wins,
    PlayingOut,
}

#[derive(Component)]
#[expect(clippy::struct_excessive_bools, reason = "none depends on another")]
pub(crate) struct PlayScreen {
    puzzle: Arc<Puzzle>,
    level_hash: String,
    history: TurnHistory,
    summary: TurnSummary,
    /// The proof from the start, which gives the par and the best solution.
    proof: SolverJob,
    /// The proof from the current state, which gives hints. `None` before the first move.
    proof_from_here: Option<SolverJob>,
    waiting: WaitOutcome,
    hint: PlayHint,
    has_read_the_hint: bool,
    /// The next move into a wall breaches it.
    armed: bool,
    watching: Option<Watching>,
    walk: Walk,
    /// The player has just moved, so a finish may play itself. After an undo it may not.
    may_finish: bool,
    /// The turn from which a finish played itself.
    finish_began: Option<usize>,
    /// The cell that the pointer is on, or that was tapped last.
    pointed: Option<Cell>,
    /// The reading cursor. After each turn it begins again at the player.
    reading: Option<Cell>,
    live: LiveRegion,
    is_send_dialog_open: bool,
    /// The world whose skin it has, if it has no file.
    world: Option<Location>,
    /// The day on which it was opened.
    opened: u32,
    /// The score of the win that is showing, with the par that it was recorded against.
    score: Option<(LevelScore, KnownPar)>,
    last_turn: Timestamp,
    player: FigureMotion,
    rescuer: FigureMotion,
    guard: FigureMotion,
    pushed: Option<(Cell, FigureMotion)>,
    dirty: DirtyCells,
}

impl PlayScreen {
    fn new(level: &Level) -> Self {
        let puzzle = Arc::new(Puzzle::new(level));
        let start = puzzle.start();
        Self {
            summary: TurnSummary::new(&puzzle, &start),
            proof: SolverJob::start(puzzle.clone(), start.clone()),
            proof_from_here: None,
            waiting: WaitOutcome::check(&puzzle, &start),
            hint: PlayHint::None,
            has_read_the_hint: false,
            level_hash: level_hash(level),
            armed: false,
            watching: None,
            walk: Walk::Standing,
            may_finish: false,
            finish_began: None,
            pointed: None,
            reading: None,
            live: default(),
            is_send_dialog_open: false,
            world: None,
            opened: 0,
            score: None,
            last_turn: default(),
            player: FigureMotion::new(start.player()),
            rescuer: FigureMotion::new(start.rescuer()),
            guard: FigureMotion::new(start.guard().unwrap_or_default()),
            pushed: None,
            dirty: default(),
            history: TurnHistory::new(start),
            puzzle,
        }
    }

    fn opened_from(level: &Level, origin: &LevelSource, kit: &KitServices) -> Self {
        Self {
            world: origin.borrowed_world(&kit.folders),
            opened: kit.clock.today(),
            ..Self::new(level)
        }
    }

    /// Replaying stored moves takes a search each, which would freeze the window on a large maze.
    fn is_resumable(&self, origin: &LevelSource) -> bool {
        origin.is_resumable() && self.level().maze.size().area() <= SMALL_MAZE_CELLS
    }

    /// Plays the moves of an earlier visit, which can then be undone.
    fn restore_attempt(&mut self, moves: &str, kit: &KitServices) {
        self.history =
            TurnHistory::from_moves(&self.puzzle, &parse_moves(moves).unwrap_or_default());
        if self.turns() > 0 {
            self.recompute(kit);
        }
    }

    pub(crate) fn level(&self) -> &Level {
        self.puzzle.level()
    }

    pub(crate) fn state(&self) -> &GameState {
        self.history.current()
    }

    pub(crate) fn turns(&self) -> usize {
        self.history.turns()
    }

    /// The rescuer's steps so far.
    pub(crate) fn rescuer_steps(&self) -> usize {
        let states = self.history.states();
        states.windows(2).filter(|pair| pair[0].rescuer() != pair[1].rescuer()).count()
    }

    fn spoken(&self, is_fog_on: bool) -> SpokenBoard<'_> {
        let route = self.summary.route.as_ref().map_or(&[][..], Route::cells);
        SpokenBoard {
            deadly: &self.summary.deadly,
            seen: self.cells_seen_in_fog(is_fog_on),
            ..SpokenBoard::in_play(&self.puzzle, self.state(), route)
        }
    }

    fn is_over(&self) -> bool {
        self.state().outcome() != GameOutcome::Playing
    }

    fn mode(&self) -> GameMode {
        self.puzzle.mode()
    }

    fn par(&self) -> KnownPar {
        KnownPar::from_verdict(self.level(), self.proof.verdict())
    }

    fn proof_from_here(&self) -> &SolverJob {
        self.proof_from_here.as_ref().unwrap_or(&self.proof)
    }

    fn best_move(&self) -> Option<Move> {
        self.proof_from_here().solution()?.first().copied()
    }
}
