//! "Make this harder": a short climb that stays close to the level that it starts from.
//!
//! It is a state machine, so that it can pause after any step, even in the middle of a proof.

use std::mem;

use super::DesignError;
use super::harder_score::{OriginalLevel, SPARE_PENALTY, unused_walls};
use super::hill_climb::{ClimbCandidate, ClimbOptions, HillClimb};
use super::limits::{MAX_STEPS, STEPS_PER_SLICE, check_limits};
use super::mutation::{WallMutation, inner_cells};
use crate::maze::{Level, Tile};
use crate::rules::{LevelAnalyser, LevelAnalysis, RandomPlay, SolverVerdict, SpareFinder, review};

const ROUNDS: usize = 4000;
/// A candidate's proof may take this many steps, and three times what the original's took.
const BASE_PROOF_STEPS: usize = 100;

#[derive(Debug)]
pub(crate) struct HarderLevelSearch {
    original: OriginalLevel,
    climb: HillClimb,
    stage: HarderStage,
    best: Option<BestCandidate>,
    steps: usize,
    max_steps: usize,
    max_proof_steps: usize,
}

#[derive(Debug)]
enum HarderStage {
    Mutating,
    Solving(TestedLevel, LevelAnalyser),
    CountingSpares(TestedLevel, LevelAnalysis, Box<SpareFinder>),
    /// Playing the original with random keys.
    MeasuringLuck(Box<RandomPlay>),
    /// Playing a candidate likewise. It becomes the best unless random keys win it more often.
    ComparingLuck(Box<ClimbCandidate>, Box<BestCandidate>, Box<RandomPlay>),
    Finished,
    /// The original is beyond the solver, so nothing can be shown to be harder.
    OriginalTooHard,
}

/// Which level is being solved.
#[derive(Debug)]
enum TestedLevel {
    Original,
    Candidate(Box<ClimbCandidate>),
}

#[derive(Debug)]
struct BestCandidate {
    /// Whether it has no more spares than the original, and then its points.
    rank: (bool, i32),
    par: u32,
    level: Level,
}

impl HarderLevelSearch {
    pub(crate) fn new(level: &Level, seed: u64) -> Result<Self, DesignError> {
        Self::limited_to(level, seed, MAX_STEPS)
    }

    pub(super) fn limited_to(level: &Level, seed: u64, steps: usize) -> Result<Self, DesignError> {
        check_limits(level)?;
        let (maze, size) = (&level.maze, level.maze.size());
        let is_walled =
            size.cells().all(|cell| size.is_inner(cell) || maze.tiles[cell] == Tile::Wall);
        let editable = if is_walled { inner_cells(maze) } else { size.cells().collect() };
        let options = ClimbOptions { seed, rounds: ROUNDS, walls: WallMutation::Free };
        Ok(Self {
            original: OriginalLevel::new(level.clone()),
            climb: HillClimb::new(level.clone(), editable, options),
            stage: HarderStage::Solving(TestedLevel::Original, LevelAnalyser::new(level)),
            best: None,
            steps: 0,
            max_steps: steps,
            max_proof_steps: steps / 2,
        })
    }

    /// Does a slice of the work, and says whether it is finished.
    pub(crate) fn advance(&mut self) -> bool {
        (0..STEPS_PER_SLICE).any(|_| self.step())
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        let spent = self.steps as f32 / self.max_steps as f32;
        if self.is_finished() { 1.0 } else { self.climb.progress().max(spent) }
    }

    /// The best level so far. It has the same header and pieces, and can be won, but not by waiting.
    /// If the original can be won, this has a higher par (in Sandbox, a longer shortest route), and
    /// random keys win it no more often.
    pub(crate) fn best(&self) -> Option<&Level> {
        self.best.as_ref().map(|best| &best.level)
    }

    /// The result, in one short sentence.
    pub(crate) fn summary(&self) -> String {
        let has_par = self.original.level.header.mode.has_par();
        let gave_up = matches!(self.stage, HarderStage::OriginalTooHard);
        match (self.best.as_ref().map(|best| best.par), self.original.par) {
            (Some(new), Some(old)) if has_par => {
                t!("design-harder-par", old = old.to_string(), new = new.to_string())
            }
            (Some(new), Some(old)) => t!("design-harder-route", old = old.to_string(), steps = new),
            (Some(new), None) if has_par => t!("design-harder-now-winnable", par = new.to_string()),
            (Some(new), None) => t!("design-harder-now-a-route", steps = new),
            _ if gave_up => t!("design-harder-gave-up"),
            _ if !self.is_finished() => t!("design-harder-looking"),
            (None, Some(_)) => t!("design-harder-not-found"),
            (None, None) => t!("design-winnable-not-found"),
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, HarderStage::Finished | HarderStage::OriginalTooHard)
    }

    /// Does one step, and says whether the search is finished.
    pub(super) fn step(&mut self) -> bool {
        self.stage = match mem::replace(&mut self.stage, HarderStage::Finished) {
            end @ (HarderStage::Finished | HarderStage::OriginalTooHard) => end,
            _ if self.steps >= self.max_steps => HarderStage::Finished,
            HarderStage::Mutating => self.mutate(),
            HarderStage::Solving(tested, trial) => self.solve(tested, trial),
            HarderStage::CountingSpares(tested, challenge, mut finder) => match finder.step() {
                None => HarderStage::CountingSpares(tested, challenge, finder),
                // A piece that there is no time to judge may be spare.
                Some(_) => self.rate(
                    tested,
                    &challenge,
                    finder.spare_swaps().len() + finder.untried_count(),
                ),
            },
            HarderStage::MeasuringLuck(mut luck) => {
                let is_done = luck.step();
                self.original.luck = Some(luck.wins());
                if is_done { HarderStage::Mutating } else { HarderStage::MeasuringLuck(luck) }
            }
            HarderStage::ComparingLuck(candidate, best, mut luck) => match luck.step() {
                _ if Some(luck.wins()) > self.original.luck => HarderStage::Mutating,
                true => self.accept(*candidate, *best),
                false => HarderStage::ComparingLuck(candidate, best, luck),
            },
        };
        self.steps += 1;
        self.is_finished()
    }

    fn mutate(&mut self) -> HarderStage {
        if self.climb.is_over() {
            return HarderStage::Finished;
        }
        let Some(candidate) = self.climb.next_candidate() else { return HarderStage::Mutating };
        if self.original.resembles(&candidate.level.maze) {
            let trial = LevelAnalyser::new(&candidate.level);
            return HarderStage::Solving(TestedLevel::Candidate(Box::new(candidate)), trial);
        } else if candidate.min_points.is_none() {
            // With no score to follow, the climb only wanders off.
            self.climb.move_to(self.original.level.clone(), None);
        }
        HarderStage::Mutating
    }

    fn solve(&mut self, tested: TestedLevel, mut trial: LevelAnalyser) -> HarderStage {
        let challenge = match (trial.step(), &tested) {
            (Some(challenge), _) if challenge.verdict != SolverVerdict::Unknown => challenge,
            (None, _) if trial.steps() < self.max_proof_steps => {
                return HarderStage::Solving(tested, trial);
            }
            (_, TestedLevel::Original) => return HarderStage::OriginalTooHard,
            (_, TestedLevel::Candidate(_)) => return HarderStage::Mutating,
        };
        let (level, needs_spare_count) = match &tested {
            TestedLevel::Original => {
                self.original.par = challenge.verdict.par();
                self.max_proof_steps = BASE_PROOF_STEPS + 3 * trial.steps();
                (&self.original.level, self.original.par.is_some())
            }
            TestedLevel::Candidate(candidate) => {
                let ClimbCandidate { level, min_points } = &**candidate;
                let points = self.original.score_variant(level, &challenge);
                let may_lead = challenge.verdict.par() > self.original.par
                    && points.map(|points| (true, points))
                        > self.best.as_ref().map(|best| best.rank);
                if points < *min_points && !may_lead {
                    return HarderStage::Mutating;
                }
                (level, points.is_some())
            }
        };
        if needs_spare_count && level.header.mode.has_pieces() {
            let swaps = review::piece_swaps(&level.maze);
            let steps = swaps.len() * self.max_proof_steps;
            let finder =
                Box::new(SpareFinder::new(level, swaps, steps).with_original(challenge.clone()));
            return HarderStage::CountingSpares(tested, challenge, finder);
        }
        let spares = unused_walls(level, &challenge);
        self.rate(tested, &challenge, spares)
    }

    /// Scores a solved level, once its spare pieces are counted.
    fn rate(
        &mut self,
        tested: TestedLevel,
        challenge: &LevelAnalysis,
        spares: usize,
    ) -> HarderStage {
        let points = |level| {
            Some(self.original.score_variant(level, challenge)? - SPARE_PENALTY * spares as i32)
        };
        let TestedLevel::Candidate(candidate) = tested else {
            self.climb.move_to(self.original.level.clone(), points(&self.original.level));
            self.original.spares = spares;
            let OriginalLevel { level, par, .. } = &self.original;
            return if level.header.mode.has_turns() && par.is_some() {
                HarderStage::MeasuringLuck(Box::new(RandomPlay::new(level)))
            } else {
                HarderStage::Mutating
            };
        };
        let points = points(&candidate.level);
        if let Some((points, par)) = points.zip(challenge.verdict.par())
            && Some(par) > self.original.par
            && let rank = (spares <= self.original.spares, points)
            && self.best.as_ref().is_none_or(|best| rank > best.rank)
        {
            let mut level = candidate.level.clone();
            if level.header.mode.has_par() {
                level.header.par = Some(par);
            }
            let best = BestCandidate { rank, par, level };
            if self.original.luck.is_none() {
                return self.accept(*candidate, best);
            }
            let luck = Box::new(RandomPlay::new(&best.level));
            return HarderStage::ComparingLuck(candidate, Box::new(best), luck);
        }
        self.climb.keep_if_good(*candidate, points);
        HarderStage::Mutating
    }

    fn accept(&mut self, candidate: ClimbCandidate, best: BestCandidate) -> HarderStage {
        self.climb.keep_if_good(candidate, Some(best.rank.1));
        self.best = Some(best);
        HarderStage::Mutating
    }
}
