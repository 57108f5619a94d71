//! Finds a level's par and whether waiting wins it, for any mode, in steps of about equal cost.
//!
//! A step takes at most about 0.1 ms in an optimised build. Counting steps limits a search without
//! a clock, so that it gives the same answer on every machine.

use std::sync::Arc;

use super::{LevelSolver, Move, Puzzle, SolverVerdict, TurnSolver, waiting::WaitingGame};
use crate::maze::{Level, RescuerKind};
use crate::search::{Terrain, plan_route};

const STATES_PER_STEP: usize = 32;
const CELLS_PER_STEP: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelAnalysis {
    /// In a mode with no par, the moves are the rescuer's shortest route.
    pub verdict: SolverVerdict,
    pub is_won_by_waiting: bool,
}

impl LevelAnalysis {
    /// Whether two levels play the same: they have the same par, and waiting wins both or neither.
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        (self.verdict.par(), self.is_won_by_waiting)
            == (other.verdict.par(), other.is_won_by_waiting)
    }
}

#[derive(Debug)]
pub(crate) struct LevelAnalyser {
    stage: AnalysisStage,
    most_turns: u32,
    steps: usize,
    is_won_by_waiting: bool,
}

#[derive(Debug)]
enum AnalysisStage {
    Routing(Box<Level>),
    Waiting(Arc<Puzzle>, Box<WaitingGame>),
    /// The solver, and how many positions it tries in one step.
    Proving(LevelSolver, usize),
}

impl LevelAnalyser {
    pub(crate) fn new(level: &Level) -> Self {
        let mode = level.header.mode;
        let stage = if mode.has_turns() {
            let puzzle = Arc::new(Puzzle::new(level));
            let waiting = Box::new(WaitingGame::new(puzzle.start()));
            AnalysisStage::Waiting(puzzle, waiting)
        } else if mode.has_par() {
            AnalysisStage::Proving(
                LevelSolver::new(level),
                CELLS_PER_STEP.div_ceil(level.maze.size().area()),
            )
        } else {
            AnalysisStage::Routing(Box::new(level.clone()))
        };
        Self { stage, most_turns: u32::MAX, steps: 0, is_won_by_waiting: false }
    }

    /// In a game of turns, the verdict is unknown if every win takes more than `turns` turns.
    pub(super) fn with_turn_limit(self, turns: u32) -> Self {
        Self { most_turns: turns, ..self }
    }

    /// The number of steps taken so far.
    pub(crate) fn steps(&self) -> usize {
        self.steps
    }

    pub(crate) fn step(&mut self) -> Option<LevelAnalysis> {
        self.steps += 1;
        let verdict = match &mut self.stage {
            AnalysisStage::Routing(level) => shortest_route(level),
            AnalysisStage::Waiting(puzzle, waiting) => {
                let most_work = self.steps as u64 * CELLS_PER_STEP as u64;
                self.is_won_by_waiting = waiting.play(puzzle, most_work)?;
                let solver = TurnSolver::new(puzzle.clone(), puzzle.start())
                    .with_turn_limit(self.most_turns);
                self.stage =
                    AnalysisStage::Proving(LevelSolver::Turns(solver.into()), STATES_PER_STEP);
                return None;
            }
            AnalysisStage::Proving(prover, positions) => prover.advance(*positions)?,
        };
        Some(LevelAnalysis { verdict, is_won_by_waiting: self.is_won_by_waiting })
    }
}

fn shortest_route(level: &Level) -> SolverVerdict {
    let found = plan_route(RescuerKind::Robot, &Terrain::from_level(level), level.maze.rescuer);
    found.route.map_or(SolverVerdict::Unwinnable, |route| {
        let steps = route.cells().windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
        SolverVerdict::Winnable(steps.map(Move::Step).collect())
    })
}
