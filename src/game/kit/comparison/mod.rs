//! Searches side by side, on one maze and one clock. `compare` and every scene of a talk show them.

mod controls;
mod lineup;
mod link;
mod options;
mod paint;
mod panels;
mod panes;
mod timeline;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use controls::Command;
pub(crate) use lineup::Lineup;
pub(crate) use link::Linked;
pub(crate) use options::{offer, order, searches, shortcuts};
pub(crate) use panes::stage;
use strum::VariantArray;
pub(crate) use timeline::timeline;

use super::{
    Phase,
    board::{DirtyCells, Effects},
    clock::{Clock, Timestamp},
    stack::Top,
    ui::route_status,
};
use crate::{
    deck::{Moment, Panel, Setup},
    drawing::Run,
    lesson::{Exercise, Task},
    maze::{
        Cell, Level,
        edit::{Document, Paint, Stroke},
    },
    search::{Algorithm, Bfs, Numbers, Problem, Terrain, Trace},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, controls::apply.in_set(Phase::Apply))
        .add_systems(Update, retrace.in_set(Phase::Replan))
        .add_systems(Update, advance.in_set(Phase::Advance))
        .add_systems(PostUpdate, paint::paint.in_set(Phase::Paint));
}

/// Every step of every search is recorded, which bounds the maze.
const MOST_CELLS: usize = 2048 * 2048;

/// A larger maze takes over a frame to search, so that waits for the end of a stroke.
const MOST_CELLS_LIVE: usize = 600 * 600;

/// What happens to a route once its search has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reveal {
    /// It stays hidden, to be revealed later.
    Withheld,
    Shown,
    /// When all searches have ended, a rescuer walks it.
    Awaited,
    Walking(Timestamp),
}

#[derive(Component)]
#[expect(clippy::struct_excessive_bools, reason = "they are switches, each on its own")]
pub(crate) struct Comparison {
    pub document: Document,
    pub lineup: Lineup,
    /// The maze is being drawn to make this one's claim true.
    pub exercise: Option<Exercise>,
    pub paint: Paint,
    pub setup: Setup,
    /// The mouse lights a cell, and draws nothing.
    pub is_pointing: bool,
    /// It is part of someone else's page, and has no chrome.
    pub is_embedded: bool,
    pub reveal: Reveal,
    /// Before it is walked, a route grows from the hostage back to the start.
    pub traces_back: bool,
    /// Steps a second.
    pub speed: f64,
    /// One for each pane.
    pub runs: Vec<Run>,
    /// The dialog that picks the searches is open.
    is_choosing: bool,
    /// The pane whose panels show, where there is room for only one's.
    chosen: usize,
    /// What its step means, so that an edit may move the step and keep the meaning.
    aim: Option<Moment>,
    /// In steps. It is infinite at the end, so that it stays there when an edit makes a run longer.
    time: f64,
    /// The step that it is playing towards.
    target: Option<usize>,
    stale: bool,
    shortest: Option<usize>,
    stroke: Option<Stroke>,
    hover: Option<Cell>,
    dirty: DirtyCells,
}

impl Comparison {
    /// With no algorithms, BFS and DFS; in mud, BFS and Dijkstra; or the search that a submission
    /// should be. It starts playing.
    pub(crate) fn new(level: Level, mut lineup: Lineup) -> Result<Self, String> {
        Self::admits(&level)?;
        if lineup.algorithms.is_empty() {
            lineup.algorithms = match &lineup.submission {
                Some(submission) => vec![submission.algorithm],
                None if level.maze.has_mud() => vec![Algorithm::BFS, Algorithm::DIJKSTRA],
                None => vec![Algorithm::BFS, Algorithm::DFS],
            };
        }
        let mut comparison = Self::bare(level, lineup);
        let quickest = comparison.traces().iter().map(|trace| trace.last_step()).min().unwrap_or(0);
        // The quickest search takes about twenty seconds, at a speed that halves and doubles neatly.
        comparison.speed = (quickest as f64 / 20.0).max(4.0).log2().round().exp2();
        (comparison.reveal, comparison.target) = (Reveal::Awaited, Some(usize::MAX));
        let panels = Panel::VARIANTS.iter().copied().filter(|&it| it != Panel::Tree).collect();
        comparison.setup = Setup { panels, numbers: Numbers::Order, arrows: true, ..default() };
        Ok(comparison)
    }

    /// Sets it up for an exercise. One that is drawn keeps its searches at their end, so that every
    /// stroke is judged at once.
    pub(crate) fn set(&mut self, exercise: &Exercise) {
        self.exercise = Some(exercise.clone());
        if let Task::Make(claim) = exercise.task {
            (self.lineup, self.stale) = (Lineup::of(claim.algorithms()), true);
            self.paint = if claim.is_about_cost() { Paint::Mud } else { Paint::Wall };
            self.hold_at(usize::MAX);
        }
    }

    /// If it is an exercise's: whether the claim holds, and how it stands.
    pub(crate) fn judgement(&self) -> Option<(bool, String)> {
        let Task::Make(claim) = self.exercise.as_ref()?.task else { return None };
        Some((claim.holds(&self.traces()), claim.standing(&self.traces())))
    }

    pub(crate) fn is_being_drawn_on(&self) -> bool {
        self.stroke.is_some()
    }

    /// At rest on its first step, with no panels.
    pub(crate) fn bare(level: Level, lineup: Lineup) -> Self {
        let mut comparison = Self {
            document: Document::scratch(level),
            lineup,
            exercise: None,
            paint: Paint::Wall,
            setup: Setup::default(),
            is_pointing: false,
            is_embedded: false,
            reveal: Reveal::Shown,
            traces_back: false,
            speed: 4.0,
            runs: Vec::new(),
            is_choosing: false,
            chosen: 0,
            aim: None,
            time: 0.0,
            target: None,
            stale: false,
            shortest: None,
            stroke: None,
            hover: None,
            dirty: default(),
        };
        comparison.record();
        comparison
    }

    /// Takes a saved file's level, as an edit.
    pub(crate) fn reload(&mut self, level: Level) -> Result<(), String> {
        Self::admits(&level).map(|()| self.edit(|document| document.replace(level)))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Document)) {
        self.stroke = None;
        change(&mut self.document);
    }

    fn admits(level: &Level) -> Result<(), String> {
        let size = level.maze.size();
        let refusal =
            || format!("This maze is {size}; searches are compared on up to 2048x2048 cells.");
        (size.area() <= MOST_CELLS).then_some(()).ok_or_else(refusal)
    }

    pub(crate) fn traces(&self) -> Vec<&Trace> {
        self.runs.iter().map(|run| &**run.playhead().trace()).collect()
    }

    pub(crate) fn last_step(&self) -> usize {
        self.traces().iter().map(|trace| trace.last_step()).max().unwrap_or(0)
    }

    pub(crate) fn step(&self) -> usize {
        (self.time as usize).min(self.last_step())
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.target.is_some()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.step() == self.last_step()
    }

    /// The shortest route's steps, as a window's title ends.
    pub(crate) fn status(&self) -> String {
        route_status(self.shortest)
    }

    pub(crate) fn hold_at(&mut self, step: usize) {
        self.aim = None;
        if self.stale {
            self.record();
        }
        self.stop_at(step);
    }

    fn stop_at(&mut self, step: usize) {
        self.time = if step >= self.last_step().max(1) { f64::INFINITY } else { step as f64 };
        self.target = None;
    }

    /// It stays at that moment through any edit, whichever step that comes to be.
    pub(crate) fn rest_at(&mut self, moment: Moment) {
        self.hold_at(0);
        self.stop_at(moment.step(&self.traces()));
        self.aim = Some(moment);
    }

    /// Plays on to a moment, and rests there.
    pub(crate) fn head_for(&mut self, moment: Moment) {
        // The first step shows at once.
        self.time = self.step() as f64 + 0.9;
        (self.target, self.aim) = (Some(moment.step(&self.traces())), Some(moment));
    }

    fn record(&mut self) {
        let terrain = Arc::new(Terrain::first_seen(self.document.level()));
        let (start, Lineup { algorithms, order, stop, submission }) =
            (self.document.maze().rescuer, &self.lineup);
        let problem = Problem { stop: *stop, ..Problem::new(&terrain, start, *order) };
        // The old runs go first, or a large maze would need room for both.
        self.runs.clear();
        let theirs = submission.iter().map(|it| it.trace(&terrain, start));
        let traces = theirs.chain(algorithms.iter().map(|it| Trace::record(it, &problem)));
        self.runs.extend(traces.map(|trace| Run::new(Arc::new(trace))));
        self.shortest = Bfs::default().route(&terrain, start, *order).map(|route| route.steps());
        self.stale = false;
        match self.aim.map(|moment| moment.step(&self.traces())) {
            Some(step) if self.is_playing() => self.target = Some(step),
            Some(step) => self.stop_at(step),
            None => {}
        }
        self.dirty.mark_all();
        self.seek();
    }

    fn seek(&mut self) {
        let step = self.step();
        for run in &mut self.runs {
            if run.seek(step) {
                self.dirty.mark_all();
            }
        }
    }
}

/// Makes every pane true to a changed maze, at the same moment of its run.
fn retrace(screen: Top<(&mut Comparison, &mut Effects)>, clock: Res<Clock>) {
    let (mut comparison, mut effects) = screen.into_inner();
    let changed = comparison.document.take_changed();
    if !changed.is_empty() {
        comparison.dirty.mark_all();
        effects.ripple(comparison.document.maze().rescuer, &clock);
        if let Reveal::Walking(_) = comparison.reveal {
            comparison.reveal = Reveal::Awaited;
        }
    }
    comparison.stale |= !changed.is_empty();
    let waits =
        comparison.stroke.is_some() && comparison.document.maze().size().area() > MOST_CELLS_LIVE;
    if comparison.stale && !waits {
        comparison.record();
    }
}

fn advance(mut comparison: Top<&mut Comparison>, clock: Res<Clock>) {
    // Time stands still under a stroke, or a hostage dragged past the start would end the run.
    if let Some(target) = comparison.target.filter(|_| comparison.stroke.is_none()) {
        comparison.time += f64::from(clock.delta) * comparison.speed;
        clock.stay_awake();
        if comparison.step() >= target.min(comparison.last_step()) {
            comparison.stop_at(target);
        }
    }
    comparison.seek();
    comparison.reveal = match (comparison.reveal, comparison.has_ended()) {
        (Reveal::Awaited, true) => Reveal::Walking(clock.now()),
        (Reveal::Walking(_), false) => Reveal::Awaited,
        (reveal, _) => reveal,
    };
}
