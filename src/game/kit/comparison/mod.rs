//! Searches side by side, on one maze and one clock.
//!
//! It is in the kit because the compare screen, a talk and some exercises all show it. Each search
//! is recorded whole, so stepping and rewinding only move an index.

mod controls;
mod error;
mod link;
mod options;
mod paint;
mod panels;
mod panes;
mod timeline;

use std::sync::Arc;

pub(crate) use controls::CompareCommand;
use error::TooLargeToCompare;
pub(crate) use link::ComparisonLink;
pub(crate) use options::{add_options, order_buttons, searches_control, shortcuts};
pub(crate) use panes::panes_view;
use strum::VariantArray;
pub(crate) use timeline::timeline;

use super::FramePhase;
use super::board::{BoardEffects, DirtyCells};
use super::clock::{Clock, Timestamp};
use super::stack::TopScreen;
use super::ui::route_status;
use crate::deck::ComparisonSetup;
use crate::drawing::SearchPlayback;
use crate::game::prelude::*;
use crate::lesson::ExerciseTask;
use crate::maze::NeighbourOrder;
use crate::search::{SearchProblem, StopRule, SubmittedSearch, Trace};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, controls::apply.in_set(FramePhase::Apply))
        .add_systems(Update, retrace.in_set(FramePhase::Replan))
        .add_systems(Update, advance.in_set(FramePhase::Advance))
        .add_systems(PostUpdate, paint::paint.in_set(FramePhase::Paint));
}

/// Every step of every search is recorded, which bounds the maze.
const MAX_CELLS: usize = 2048 * 2048;

/// A larger maze takes over a frame to search, so that waits for the end of a stroke.
const MAX_LIVE_CELLS: usize = 600 * 600;

/// Which searches a comparison runs, and the rules that they share.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ComparedSearches {
    pub algorithms: Vec<&'static Algorithm>,
    pub order: NeighbourOrder,
    pub stop: StopRule,
    /// Someone else's search, in the first pane.
    pub submission: Option<SubmittedSearch>,
}

impl ComparedSearches {
    pub(crate) fn new(algorithms: Vec<&'static Algorithm>) -> Self {
        Self { algorithms, ..Self::default() }
    }

    pub(crate) fn pane_count(&self) -> usize {
        self.algorithms.len() + usize::from(self.submission.is_some())
    }
}

/// What happens to a route once its search has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RouteReveal {
    /// It stays hidden, to be revealed later.
    Hidden,
    Shown,
    /// When all searches have ended, a rescuer walks it.
    WalkPending,
    Walking(Timestamp),
}

/// A comparison in progress. Any screen that has this component gets its input and its drawing.
#[derive(Component)]
#[expect(clippy::struct_excessive_bools, reason = "they are switches, each on its own")]
pub(crate) struct SearchComparison {
    pub document: LevelDocument,
    pub searches: ComparedSearches,
    /// The exercise for which the user is drawing the maze, if there is one.
    pub exercise: Option<Exercise>,
    pub paint: PaintKind,
    pub setup: ComparisonSetup,
    /// The mouse lights a cell, and draws nothing.
    pub is_pointing: bool,
    /// It is shown inside another web page, and so has no header or toolbar.
    pub is_embedded: bool,
    pub reveal: RouteReveal,
    /// Before it is walked, a route grows from the hostage back to the start.
    pub traces_back: bool,
    /// Steps a second.
    pub speed: f64,
    /// One for each pane.
    pub runs: Vec<SearchPlayback>,
    /// The dialog that picks the searches is open.
    is_choosing: bool,
    /// The pane whose panels show, where there is room for only one's.
    chosen: usize,
    /// The moment that it is at or plays to. An edit may change which step that moment is.
    target_moment: Option<PausePoint>,
    /// The time, in steps. It is infinite at the end, so that it stays there if an edit adds steps.
    time: f64,
    /// The step that it is playing towards, or `None` while it is paused.
    target: Option<usize>,
    /// The maze or the searches have changed since the runs were recorded.
    stale: bool,
    shortest: Option<usize>,
    stroke: Option<DragStroke>,
    hover: Option<Cell>,
    dirty: DirtyCells,
}

impl SearchComparison {
    /// Makes a comparison that starts playing. If no searches are given, it runs the one that a
    /// submission claims to be, or else BFS with DFS (with Dijkstra if the maze has mud).
    pub(crate) fn new(
        level: Level,
        mut lineup: ComparedSearches,
    ) -> Result<Self, TooLargeToCompare> {
        Self::check_size(&level)?;
        if lineup.algorithms.is_empty() {
            lineup.algorithms = match &lineup.submission {
                Some(submission) => vec![submission.algorithm],
                None if level.maze.has_mud() => vec![Algorithm::BFS, Algorithm::DIJKSTRA],
                None => vec![Algorithm::BFS, Algorithm::DFS],
            };
        }
        let mut comparison = Self::new_paused(level, lineup);
        let quickest = comparison.traces().iter().map(|trace| trace.last_step()).min().unwrap_or(0);
        // The quickest search takes about twenty seconds, at a speed that halves and doubles neatly.
        comparison.speed = (quickest as f64 / 20.0).max(4.0).log2().round().exp2();
        (comparison.reveal, comparison.target) = (RouteReveal::WalkPending, Some(usize::MAX));
        let panels = ComparisonPanel::VARIANTS
            .iter()
            .copied()
            .filter(|&it| it != ComparisonPanel::Tree)
            .collect();
        comparison.setup =
            ComparisonSetup { panels, numbers: CellNumbers::Order, arrows: true, ..default() };
        Ok(comparison)
    }

    /// Sets it up for an exercise. If the task is to draw a maze, the searches stay at their end,
    /// so that every stroke is judged at once.
    pub(crate) fn set_exercise(&mut self, exercise: &Exercise) {
        self.exercise = Some(exercise.clone());
        if let ExerciseTask::DrawMaze(claim) = exercise.task {
            (self.searches, self.stale) = (ComparedSearches::new(claim.algorithms()), true);
            self.paint = if claim.is_about_cost() { PaintKind::Mud } else { PaintKind::Wall };
            self.pause_at_step(usize::MAX);
        }
    }

    /// In an exercise: whether the claim holds, and a sentence on how it stands.
    pub(crate) fn exercise_status(&self) -> Option<(bool, String)> {
        let ExerciseTask::DrawMaze(claim) = self.exercise.as_ref()?.task else { return None };
        Some((claim.holds(&self.traces()), claim.status_text(&self.traces())))
    }

    pub(crate) fn is_being_drawn_on(&self) -> bool {
        self.stroke.is_some()
    }

    /// Makes a comparison that is paused on its first step, with no panels.
    pub(crate) fn new_paused(level: Level, lineup: ComparedSearches) -> Self {
        let mut comparison = Self {
            document: LevelDocument::with_limited_undo(level),
            searches: lineup,
            exercise: None,
            paint: PaintKind::Wall,
            setup: ComparisonSetup::default(),
            is_pointing: false,
            is_embedded: false,
            reveal: RouteReveal::Shown,
            traces_back: false,
            speed: 4.0,
            runs: Vec::new(),
            is_choosing: false,
            chosen: 0,
            target_moment: None,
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
    pub(crate) fn reload(&mut self, level: Level) -> Result<(), TooLargeToCompare> {
        Self::check_size(&level).map(|()| self.edit(|document| document.replace(level)))
    }

    fn edit(&mut self, change: impl FnOnce(&mut LevelDocument)) {
        self.stroke = None;
        change(&mut self.document);
    }

    fn check_size(level: &Level) -> Result<(), TooLargeToCompare> {
        let size = level.maze.size();
        if size.area() <= MAX_CELLS { Ok(()) } else { Err(TooLargeToCompare(size)) }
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

    pub(crate) fn pause_at_step(&mut self, step: usize) {
        self.target_moment = None;
        if self.stale {
            self.record();
        }
        self.stop_at(step);
    }

    fn stop_at(&mut self, step: usize) {
        self.time = if step >= self.last_step().max(1) { f64::INFINITY } else { step as f64 };
        self.target = None;
    }

    /// Pauses at a moment, and stays there through any edit, even if that changes the step.
    pub(crate) fn pause_at_moment(&mut self, moment: PausePoint) {
        self.pause_at_step(0);
        self.stop_at(moment.step(&self.traces()));
        self.target_moment = Some(moment);
    }

    /// Plays on to a moment, and rests there.
    pub(crate) fn play_to(&mut self, moment: PausePoint) {
        // The first step shows at once.
        self.time = self.step() as f64 + 0.9;
        (self.target, self.target_moment) = (Some(moment.step(&self.traces())), Some(moment));
    }

    fn record(&mut self) {
        let terrain = Arc::new(Terrain::from_level(self.document.level()));
        let (start, ComparedSearches { algorithms, order, stop, submission }) =
            (self.document.maze().rescuer, &self.searches);
        let problem = SearchProblem { stop: *stop, ..SearchProblem::new(&terrain, start, *order) };
        // The old runs go first, or a large maze would need room for both.
        self.runs.clear();
        let theirs = submission.iter().map(|it| it.trace(&terrain, start));
        let traces = theirs.chain(algorithms.iter().map(|it| Trace::record(it, &problem)));
        self.runs.extend(traces.map(|trace| SearchPlayback::new(Arc::new(trace))));
        self.shortest = Bfs::default().route(&terrain, start, *order).map(|route| route.steps());
        self.stale = false;
        match self.target_moment.map(|moment| moment.step(&self.traces())) {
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

/// Records the searches again after the maze has changed, and keeps their moment.
fn retrace(screen: TopScreen<(&mut SearchComparison, &mut BoardEffects)>, clock: Res<Clock>) {
    let (mut comparison, mut effects) = screen.into_inner();
    let changed = comparison.document.take_changed();
    if !changed.is_empty() {
        comparison.dirty.mark_all();
        effects.ripple(comparison.document.maze().rescuer, &clock);
        if let RouteReveal::Walking(_) = comparison.reveal {
            comparison.reveal = RouteReveal::WalkPending;
        }
    }
    comparison.stale |= !changed.is_empty();
    let waits =
        comparison.stroke.is_some() && comparison.document.maze().size().area() > MAX_LIVE_CELLS;
    if comparison.stale && !waits {
        comparison.record();
    }
}

fn advance(mut comparison: TopScreen<&mut SearchComparison>, clock: Res<Clock>) {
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
        (RouteReveal::WalkPending, true) => RouteReveal::Walking(clock.now()),
        (RouteReveal::Walking(_), false) => RouteReveal::WalkPending,
        (reveal, _) => reveal,
    };
}
