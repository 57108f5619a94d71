//! Searches side by side, on one maze or graph and one clock.
//!
//! It is in the kit because the compare screen, a talk and some exercises all show it. Each search
//! is recorded whole, so stepping and rewinding only move an index.

mod controls;
mod document;
mod error;
mod graph_editing;
mod link;
mod melting;
mod options;
mod paint;
mod paint_graphs;
mod panels;
mod panes;
mod reveal;
mod timeline;

use std::sync::Arc;

pub(crate) use controls::CompareCommand;
use document::ComparedDocument;
use error::TooLargeToCompare;
pub(crate) use link::ComparisonLink;
use melting::Melting;
pub(crate) use options::{add_options, order_buttons, searches_control, shortcuts};
pub(crate) use panes::panes_view;
pub(crate) use reveal::RouteReveal;
use strum::VariantArray;
pub(crate) use timeline::timeline;

use super::FramePhase;
use super::board::{BoardEffects, DirtyCells};
use super::clock::Clock;
use super::stack::TopScreen;
use super::ui::route_status;
use crate::deck::ComparisonSetup;
use crate::drawing::{SearchPlayback, SearchViewOptions};
use crate::game::prelude::*;
use crate::graph::NodeId;
use crate::lesson::{ExerciseTask, grading::SubmittedSearch};
use crate::search::{CellNaming, SearchRules, SearchSpace, Trace};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, controls::apply.in_set(FramePhase::Apply))
        .add_systems(Update, retrace.in_set(FramePhase::Replan))
        .add_systems(Update, advance.in_set(FramePhase::Advance))
        .add_systems(PostUpdate, (paint::paint, paint_graphs::paint).in_set(FramePhase::Paint));
}

/// A larger maze takes over a frame to search, so that waits for the end of a stroke.
const MAX_LIVE_CELLS: usize = 600 * 600;

/// Which searches a comparison runs, and the rules that they share.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ComparedSearches {
    pub algorithms: Vec<&'static Algorithm>,
    pub rules: SearchRules,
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

/// A comparison in progress. Any screen that has this component gets its input and its drawing.
#[derive(Component)]
#[expect(clippy::struct_excessive_bools, reason = "they are switches, each on its own")]
pub(crate) struct SearchComparison {
    pub document: ComparedDocument,
    /// What the runs were recorded on.
    space: Arc<SearchSpace>,
    pub melting: Melting,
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
    hovered_node: Option<NodeId>,
    /// The cells are too small for their numbers, so the panels must not name them by those.
    hides_numbers: bool,
    dirty: DirtyCells,
}

impl SearchComparison {
    /// Makes a comparison that starts playing. If no searches are given, it runs the one that a
    /// submission claims to be, or else BFS with DFS (with Dijkstra if steps differ in cost).
    pub(crate) fn new(
        subject: MazeOrGraph,
        mut lineup: ComparedSearches,
    ) -> Result<Self, TooLargeToCompare> {
        ComparedDocument::check_size(&subject)?;
        let (is_graph, is_weighted) = (subject.graph().is_some(), subject.is_weighted());
        if lineup.algorithms.is_empty() {
            lineup.algorithms = match &lineup.submission {
                Some(submission) => vec![submission.algorithm],
                None if is_weighted => vec![Algorithm::BFS, Algorithm::DIJKSTRA],
                None => vec![Algorithm::BFS, Algorithm::DFS],
            };
        }
        let mut comparison = Self::new_paused(subject, lineup);
        let quickest = comparison.traces().iter().map(|trace| trace.last_step()).min().unwrap_or(0);
        // The quickest search takes about twenty seconds, at a speed that halves and doubles neatly.
        comparison.speed =
            (quickest as f64 / 20.0).max(if is_graph { 1.0 } else { 4.0 }).log2().round().exp2();
        (comparison.reveal, comparison.target) = (RouteReveal::WalkPending, Some(usize::MAX));
        let panels = ComparisonPanel::VARIANTS
            .iter()
            .copied()
            .filter(|&it| it != ComparisonPanel::Tree)
            // A graph needs the room.
            .filter(|&it| !is_graph || !matches!(it, ComparisonPanel::Code | ComparisonPanel::Plot))
            .collect();
        let numbers = if is_graph && is_weighted { CellNumbers::Cost } else { CellNumbers::Order };
        comparison.setup = ComparisonSetup { panels, numbers, arrows: true, ..default() };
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
            || matches!(&self.document, ComparedDocument::Graph(it) if it.editor.is_dragging())
    }

    /// Makes a comparison that is paused on its first step, with no panels.
    pub(crate) fn new_paused(subject: MazeOrGraph, mut lineup: ComparedSearches) -> Self {
        lineup.rules = lineup.rules.fitted_to(&subject);
        let document = ComparedDocument::new(subject);
        let mut comparison = Self {
            space: Arc::new(document.search_space(lineup.rules)),
            document,
            melting: default(),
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
            hovered_node: None,
            hides_numbers: false,
            dirty: default(),
        };
        comparison.record_runs();
        comparison
    }

    /// Takes a saved file's maze or graph, as an edit.
    pub(crate) fn reload(&mut self, subject: MazeOrGraph) -> Result<(), TooLargeToCompare> {
        ComparedDocument::check_size(&subject)?;
        self.searches.rules = self.searches.rules.fitted_to(&subject);
        self.edit(|document| document.replace(subject));
        self.stale = true;
        Ok(())
    }

    fn edit(&mut self, change: impl FnOnce(&mut ComparedDocument)) {
        (self.stroke, self.hovered_node) = (None, None);
        change(&mut self.document);
    }

    /// Whether its boards show a graph, which may be the maze's.
    fn shows_graph(&self) -> bool {
        self.document.graph().is_some() || self.melting.maze.is_some()
    }

    fn naming(&self) -> CellNaming {
        if self.hides_numbers && !self.shows_graph() {
            CellNaming::Position
        } else {
            self.setup.numbers.naming()
        }
    }

    fn view_options(&self) -> SearchViewOptions {
        self.setup.view_options(self.shortest, self.naming())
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
        if self.space.seeks_a_goal() { route_status(self.shortest) } else { "no goal".into() }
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
        // The old runs go first, or a large maze would need room for both.
        self.runs.clear();
        (self.space, self.melting.maze) =
            (Arc::new(self.document.search_space(self.searches.rules)), None);
        self.record_runs();
    }

    fn record_runs(&mut self) {
        let (space, ComparedSearches { algorithms, submission, .. }) =
            (&self.space, &self.searches);
        let theirs = submission.iter().map(|it| it.trace(space));
        let traces = theirs.chain(algorithms.iter().map(|it| Trace::record(it, space)));
        self.runs = traces.map(|trace| SearchPlayback::new(Arc::new(trace))).collect();
        self.shortest = Algorithm::BFS.search(space).route.map(|route| route.steps());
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

/// Records the searches again after the maze or the graph has changed, and keeps their moment.
fn retrace(screen: TopScreen<(&mut SearchComparison, &mut BoardEffects)>, clock: Res<Clock>) {
    let (comparison, mut effects) = screen.into_inner();
    let comparison = comparison.into_inner();
    let is_changed = match &mut comparison.document {
        ComparedDocument::Maze(document) => {
            let is_changed = !document.take_changed().is_empty();
            if is_changed {
                effects.ripple(document.maze().rescuer, &clock);
            }
            is_changed
        }
        ComparedDocument::Graph(edited) => comparison
            .space
            .graph()
            .is_none_or(|it| !Arc::ptr_eq(it, edited.shown.document.graph())),
    };
    if is_changed {
        comparison.dirty.mark_all();
        comparison.stale = true;
        if let RouteReveal::Walking(_) = comparison.reveal {
            comparison.reveal = RouteReveal::WalkPending;
        }
    }
    let waits = comparison.stroke.is_some() && comparison.space.node_count() > MAX_LIVE_CELLS;
    if comparison.stale && !waits {
        comparison.record();
    }
    comparison.melting.advance(&comparison.space, &clock);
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
