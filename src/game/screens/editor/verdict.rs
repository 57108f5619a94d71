//! Says whether the edited level can be won. Any edit discards the answer, so it is never stale.

use std::sync::Arc;

use bevy::prelude::default;

use super::{Editor, own_tiles::without_leftovers};
use crate::design::{self, lint};
use crate::game::kit::prelude::*;
use crate::maze::TileMistake;
use crate::rules::{Attempt, GameEnding, detour::greedy_steps, won_by_waiting};
use crate::search::first_route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorVerdict {
    Checking,
    /// The header has a mistake, so the solver might judge the wrong level.
    HeaderMistake,
    /// See [`LevelChecker::tile_mistake`].
    TileMistake,
    NoHostage,
    /// The steps of the rescuer's route. This is for a mode with no par, or a Detour with no route.
    Route(Option<usize>),
    Winnable {
        par: u32,
        by_waiting: bool,
    },
    Longest {
        par: u32,
        /// Whether placing each wall greedily also reaches the par. `None` if that was not tried.
        greedy_is_best: Option<bool>,
    },
    Unwinnable,
    Unknown,
}

/// The searches and the proof behind a verdict.
#[derive(Default)]
pub(crate) struct LevelChecker {
    /// The revision of the document that is checked. `None` until the checks have begun.
    revision: Option<u64>,
    search: Option<BackgroundJob<(Option<Route>, Option<String>)>>,
    /// The rescuer's first route.
    pub route: Option<Route>,
    /// The first thing that `check` would warn of.
    pub warning: Option<String>,
    naive_job: Option<BackgroundJob<NaivePlay>>,
    naive: Option<NaivePlay>,
    proof: Option<SolverJob>,
    /// What is wrong with how the own tiles are used.
    pub tile_mistake: Option<TileMistake>,
    miss_job: Option<BackgroundJob<NearestMiss>>,
    /// Only for a level that is proven unwinnable.
    pub nearest_miss: Option<NearestMiss>,
}

pub(crate) struct NearestMiss {
    pub moves: Vec<Move>,
    pub ending: GameEnding,
}

impl NearestMiss {
    fn find(level: &Level) -> Self {
        let moves = design::nearest_miss(level);
        Self { ending: Attempt::new(&Puzzle::new(level), &moves).ending(), moves }
    }
}

/// The result of playing a level with no thought. A level that is won so is too easy.
#[derive(Clone, Copy, PartialEq)]
struct NaivePlay {
    waiting_wins: bool,
    /// The steps that a Detour reaches if each wall is placed where it helps most.
    greedy_steps: Option<u32>,
}

/// Greedy play tries each cell of the route for each wall, so cells times walls has this limit.
const MAX_GREEDY_WORK: usize = 20_000;

impl NaivePlay {
    fn try_on(level: &Level) -> Self {
        let is_detour = level.header.mode.places_walls();
        let work = level.maze.size().area().saturating_mul(level.header.walls as usize);
        let detour = (is_detour && work <= MAX_GREEDY_WORK).then(|| DetourBoard::new(level));
        let waiting_wins = !is_detour && won_by_waiting(&Puzzle::new(level));
        Self { waiting_wins, greedy_steps: detour.as_ref().and_then(greedy_steps) }
    }
}

impl LevelChecker {
    fn start(level: &Level, revision: u64) -> Self {
        let level = Arc::new(without_leftovers(level));
        let tile_mistake = TileMistake::all_in(&level).into_iter().next();
        let searched = level.clone();
        let search = BackgroundJob::spawn_if_large(level.maze.size().area(), move || {
            let warning = lint::check_layout(&searched).into_iter().next().map(|lint| lint.message);
            (first_route(&searched), warning)
        });
        let has_par = level.header.mode.has_par();
        let proof = has_par.then(|| SolverJob::from_level(&level));
        let naive_job = has_par.then(|| BackgroundJob::spawn(move || NaivePlay::try_on(&level)));
        Self {
            revision: Some(revision),
            search: Some(search),
            naive_job,
            proof,
            tile_mistake,
            ..default()
        }
    }

    pub(crate) fn has_searched(&self) -> bool {
        self.revision.is_some() && self.search.is_none()
    }
}

impl Editor {
    pub(crate) fn verdict(&self) -> EditorVerdict {
        let (checker, level) = (&self.checker, self.document.level());
        let proven = checker.proof.as_ref().and_then(SolverJob::verdict).zip(checker.naive);
        match proven {
            _ if self.mistake().is_some() => EditorVerdict::HeaderMistake,
            _ if level.maze.hostages.is_empty() => EditorVerdict::NoHostage,
            _ if checker.revision != Some(self.document.revision()) || !checker.has_searched() => {
                EditorVerdict::Checking
            }
            _ if checker.tile_mistake.is_some() => EditorVerdict::TileMistake,
            _ if !level.header.mode.has_par() => {
                EditorVerdict::Route(checker.route.as_ref().map(Route::steps))
            }
            None => EditorVerdict::Checking,
            Some((SolverVerdict::Winnable(moves), naive)) => {
                EditorVerdict::Winnable { par: moves.len() as u32, by_waiting: naive.waiting_wins }
            }
            Some((SolverVerdict::Longest(best), naive)) => EditorVerdict::Longest {
                par: best.steps,
                greedy_is_best: naive.greedy_steps.map(|steps| steps == best.steps),
            },
            Some((SolverVerdict::Unwinnable, _)) if !level.header.mode.has_turns() => {
                EditorVerdict::Route(None)
            }
            Some((SolverVerdict::Unwinnable, _)) => EditorVerdict::Unwinnable,
            Some((SolverVerdict::Unknown, _)) => EditorVerdict::Unknown,
        }
    }

    pub(super) fn par(&self) -> KnownPar {
        let level = self.document.level();
        match self.verdict() {
            EditorVerdict::HeaderMistake | EditorVerdict::TileMistake => {
                KnownPar::Stated(level.header.par)
            }
            _ if !level.header.mode.has_par() => KnownPar::Stated(None),
            EditorVerdict::Winnable { par, .. } | EditorVerdict::Longest { par, .. } => {
                KnownPar::Proven(par)
            }
            EditorVerdict::Unwinnable | EditorVerdict::NoHostage | EditorVerdict::Route(_) => {
                KnownPar::Unwinnable
            }
            EditorVerdict::Checking | EditorVerdict::Unknown => KnownPar::Stated(level.header.par),
        }
    }
}

pub(super) fn update(editor: TopScreen<&mut Editor>) {
    let Editor { document, checker, drag, dirty, .. } = editor.into_inner().into_inner();
    dirty.mark(&document.take_changed());
    let revision = document.revision();
    if checker.revision != Some(revision) {
        // Even copying a large maze would delay a stroke, so that waits for the stroke's end.
        let waits = drag.is_some() && document.maze().size().area() > SMALL_MAZE_CELLS;
        *checker = if waits { default() } else { LevelChecker::start(document.level(), revision) };
    }
    if let Some((route, warning)) = checker.search.as_ref().and_then(BackgroundJob::poll) {
        (checker.route, checker.warning, checker.search) = (route, warning, None);
    }
    checker.naive = checker.naive.or_else(|| checker.naive_job.as_ref()?.poll());
    if let Some(proof) = &mut checker.proof {
        proof.advance();
    }
    let level = document.level();
    if checker.miss_job.is_none()
        && checker.proof.as_ref().and_then(SolverJob::verdict) == Some(&SolverVerdict::Unwinnable)
        && level.header.mode.has_turns()
        && design::check_limits(level).is_ok()
    {
        let level = level.clone();
        checker.miss_job = Some(BackgroundJob::spawn(move || NearestMiss::find(&level)));
    }
    if let Some(miss) = checker.miss_job.as_ref().and_then(BackgroundJob::poll) {
        checker.nearest_miss = Some(miss);
    }
}
