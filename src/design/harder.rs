//! "Make this harder": a short climb that stays close to the level that it starts from.

use std::mem;

use super::{
    change::{Walls, inner_cells},
    climb::{Climb, Course, Draft},
    limits::{MOST_STEPS, SLICE, check_limits},
    merit::{Original, SPARE, walls_over},
};
use crate::{
    maze::{Level, Tile},
    rules::{Challenge, Luck, Sieve, Trial, Verdict, review},
    words::count,
};

const ROUNDS: usize = 4000;
/// A draft's proof may take this many steps, and three times what the original's took.
const PATIENCE: usize = 100;

#[derive(Debug)]
pub(crate) struct Harder {
    original: Original,
    climb: Climb,
    stage: Stage,
    best: Option<Best>,
    steps: usize,
    most_steps: usize,
    /// The most steps of one proof.
    patience: usize,
}

#[derive(Debug)]
enum Stage {
    Drafting,
    Solving(Subject, Trial),
    /// Counting the spare pieces.
    Sifting(Subject, Challenge, Box<Sieve>),
    /// Playing the original with random keys.
    MeasuringLuck(Box<Luck>),
    /// Playing a draft likewise, which is the best unless chance wins it more often.
    ComparingLuck(Box<Draft>, Box<Best>, Box<Luck>),
    Finished,
    /// The original is beyond the solver, so nothing can be shown to be harder.
    Baffled,
}

#[derive(Debug)]
enum Subject {
    Original,
    Draft(Box<Draft>),
}

#[derive(Debug)]
struct Best {
    /// Whether it has no more spares than the original, and then its points.
    rank: (bool, i32),
    par: u32,
    level: Level,
}

impl Harder {
    /// The error is a sentence for a notice.
    pub(crate) fn new(level: &Level, seed: u64) -> Result<Self, String> {
        Self::limited_to(level, seed, MOST_STEPS)
    }

    pub(super) fn limited_to(level: &Level, seed: u64, steps: usize) -> Result<Self, String> {
        check_limits(level)?;
        let (maze, size) = (&level.maze, level.maze.size());
        let is_walled =
            size.cells().all(|cell| size.is_inner(cell) || maze.tiles[cell] == Tile::Wall);
        let room = if is_walled { inner_cells(maze) } else { size.cells().collect() };
        Ok(Self {
            original: Original::new(level),
            climb: Climb::new(
                level.clone(),
                room,
                Course { seed, rounds: ROUNDS, walls: Walls::Free },
            ),
            stage: Stage::Solving(Subject::Original, Trial::of(level)),
            best: None,
            steps: 0,
            most_steps: steps,
            patience: steps / 2,
        })
    }

    /// Does a slice of the work, and says whether it is finished.
    pub(crate) fn advance(&mut self) -> bool {
        (0..SLICE).any(|_| self.step())
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        let spent = self.steps as f32 / self.most_steps as f32;
        if self.is_finished() { 1.0 } else { self.climb.progress().max(spent) }
    }

    /// So far: a level with the same header and pieces that is winnable, but not by waiting, and
    /// has a higher par and no more luck, if the original can be won. In Sandbox, its shortest route
    /// is longer.
    pub(crate) fn best(&self) -> Option<&Level> {
        self.best.as_ref().map(|best| &best.level)
    }

    /// One short sentence.
    pub(crate) fn summary(&self) -> String {
        let has_par = self.original.level.header.mode.has_par();
        match (self.best.as_ref().map(|best| best.par), self.original.par) {
            (Some(new), Some(old)) if has_par => format!("Par goes from {old} to {new}."),
            (Some(new), Some(old)) => {
                format!("The route goes from {old} to {}.", count(new, "step"))
            }
            (Some(new), None) if has_par => format!("It can now be won, with a par of {new}."),
            (Some(new), None) => format!("There is now a route, of {}.", count(new, "step")),
            _ if matches!(self.stage, Stage::Baffled) => {
                "The level takes too long to prove.".into()
            }
            _ if !self.is_finished() => "Looking for a harder level.".into(),
            (None, Some(_)) => "Nothing harder was found.".into(),
            (None, None) => "Nothing winnable was found.".into(),
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished | Stage::Baffled)
    }

    /// Says whether it is finished.
    pub(super) fn step(&mut self) -> bool {
        self.stage = match mem::replace(&mut self.stage, Stage::Finished) {
            end @ (Stage::Finished | Stage::Baffled) => end,
            _ if self.steps >= self.most_steps => Stage::Finished,
            Stage::Drafting => self.draft(),
            Stage::Solving(subject, trial) => self.solve(subject, trial),
            Stage::Sifting(subject, challenge, mut sieve) => match sieve.step() {
                None => Stage::Sifting(subject, challenge, sieve),
                // A piece that there is no time to judge may be spare.
                Some(_) => self.settle(subject, &challenge, sieve.idle().len() + sieve.untried()),
            },
            Stage::MeasuringLuck(mut luck) => {
                let is_done = luck.step();
                self.original.luck = Some(luck.wins());
                if is_done { Stage::Drafting } else { Stage::MeasuringLuck(luck) }
            }
            Stage::ComparingLuck(draft, best, mut luck) => match luck.step() {
                _ if Some(luck.wins()) > self.original.luck => Stage::Drafting,
                true => self.accept(*draft, *best),
                false => Stage::ComparingLuck(draft, best, luck),
            },
        };
        self.steps += 1;
        self.is_finished()
    }

    fn draft(&mut self) -> Stage {
        if self.climb.is_over() {
            return Stage::Finished;
        }
        let Some(draft) = self.climb.draft() else { return Stage::Drafting };
        if self.original.resembles(&draft.level.maze) {
            let trial = Trial::of(&draft.level);
            return Stage::Solving(Subject::Draft(Box::new(draft)), trial);
        } else if draft.floor.is_none() {
            // With no score to follow, the climb only wanders off.
            self.climb.move_to(self.original.level.clone(), None);
        }
        Stage::Drafting
    }

    fn solve(&mut self, subject: Subject, mut trial: Trial) -> Stage {
        let challenge = match (trial.step(), &subject) {
            (Some(challenge), _) if challenge.verdict != Verdict::Unknown => challenge,
            (None, _) if trial.steps() < self.patience => return Stage::Solving(subject, trial),
            (_, Subject::Original) => return Stage::Baffled,
            (_, Subject::Draft(_)) => return Stage::Drafting,
        };
        let (level, is_worth_sifting) = match &subject {
            Subject::Original => {
                self.original.par = challenge.verdict.par();
                self.patience = PATIENCE + 3 * trial.steps();
                (&self.original.level, self.original.par.is_some())
            }
            Subject::Draft(draft) => {
                let Draft { level, floor } = &**draft;
                let points = self.original.points(level, &challenge);
                let may_lead = challenge.verdict.par() > self.original.par
                    && points.map(|points| (true, points))
                        > self.best.as_ref().map(|best| best.rank);
                if points < *floor && !may_lead {
                    return Stage::Drafting;
                }
                (level, points.is_some())
            }
        };
        if is_worth_sifting && level.header.mode.has_pieces() {
            let swaps = review::piece_swaps(&level.maze);
            let steps = swaps.len() * self.patience;
            let sieve = Box::new(Sieve::new(level, swaps, steps).knowing(challenge.clone()));
            return Stage::Sifting(subject, challenge, sieve);
        }
        let spares = walls_over(level, &challenge);
        self.settle(subject, &challenge, spares)
    }

    fn settle(&mut self, subject: Subject, challenge: &Challenge, spares: usize) -> Stage {
        let points = |level| Some(self.original.points(level, challenge)? - SPARE * spares as i32);
        let Subject::Draft(draft) = subject else {
            self.climb.move_to(self.original.level.clone(), points(&self.original.level));
            self.original.spares = spares;
            let Original { level, par, .. } = &self.original;
            return if level.header.mode.has_turns() && par.is_some() {
                Stage::MeasuringLuck(Box::new(Luck::of(level)))
            } else {
                Stage::Drafting
            };
        };
        let points = points(&draft.level);
        if let Some((points, par)) = points.zip(challenge.verdict.par())
            && Some(par) > self.original.par
            && let rank = (spares <= self.original.spares, points)
            && self.best.as_ref().is_none_or(|best| rank > best.rank)
        {
            let mut level = draft.level.clone();
            if level.header.mode.has_par() {
                level.header.par = Some(par);
            }
            let best = Best { rank, par, level };
            if self.original.luck.is_none() {
                return self.accept(*draft, best);
            }
            let luck = Box::new(Luck::of(&best.level));
            return Stage::ComparingLuck(draft, Box::new(best), luck);
        }
        self.climb.settle(*draft, points);
        Stage::Drafting
    }

    fn accept(&mut self, draft: Draft, best: Best) -> Stage {
        self.climb.settle(draft, Some(best.rank.1));
        self.best = Some(best);
        Stage::Drafting
    }
}
