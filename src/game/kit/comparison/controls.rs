//! What keys and the pointer do to a comparison, on whichever screen.

use strum::VariantArray;

use super::document::ComparedDocument;
use super::{ComparedSearches, SearchComparison};
use crate::drawing::{GraphOverlay, MeltedMaze};
use crate::game::kit::KitServices;
use crate::game::kit::action::{Action, Actions, BoardGesture, ScreenCommand, next_in_cycle};
use crate::game::kit::stack::TopScreen;
use crate::game::prelude::*;
use crate::graph::{Cost, GraphEdit};
use crate::search::{ALGORITHMS, EstimateKind, MAX_PANES, SearchOrder, StopRule, Trace};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CompareCommand {
    /// One step forwards (true) or back.
    Step(bool),
    /// To the next (true) or the previous ring, which is all cells at one distance from the start.
    StepRing(bool),
    TogglePause,
    Faster,
    Slower,
    TryFirst(Direction),
    NextOrder,
    NextNumbers,
    ToggleArrows,
    ToggleHeat,
    TogglePanel(ComparisonPanel),
    NextStop,
    NextEstimate,
    NextFactor,
    NextOverlay,
    /// Shows the maze as its graph, or as a maze again.
    ToggleMelting,
    EditGraph(GraphEdit),
    ToggleDirected,
    ChangePaint,
    TogglePointer,
    ChoosePane(usize),
    /// Opens or closes the dialog of searches.
    ToggleSearchDialog,
    ToggleSearch(&'static Algorithm),
}

impl ScreenCommand for CompareCommand {
    fn repeats(&self) -> bool {
        matches!(self, Self::Step(_) | Self::StepRing(_))
    }
}

/// In steps a second. At the fastest, the largest maze takes half a minute.
const SPEEDS: (f64, f64) = (0.5, 131_072.0);
/// What the estimate can be multiplied by.
const FACTORS: [&str; 5] = ["1", "1.5", "2", "5", "0.5"];

pub(super) fn apply(
    mut comparison: TopScreen<&mut SearchComparison>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    for action in actions.iter() {
        match *action {
            Action::Pointer(gesture) => comparison.point(gesture),
            Action::Undo => comparison.edit(ComparedDocument::undo),
            Action::Redo => comparison.edit(ComparedDocument::redo),
            Action::MoveSlider(share) => {
                let step = (share * comparison.last_step() as f32).round();
                comparison.pause_at_step(step as usize);
            }
            Action::Share => kit.share(&match &comparison.exercise {
                Some(exercise) => exercise.to_shared(),
                None => comparison.to_shared(),
            }),
            _ => {}
        }
        if let Some(&command) = action.command() {
            if command == CompareCommand::ToggleMelting
                && MeltedMaze::new(&comparison.space).is_none()
            {
                kit.notices.warn(t!("compare-too-large-for-graph"));
            }
            comparison.run_command(command);
        }
    }
}

impl SearchComparison {
    fn run_command(&mut self, command: CompareCommand) {
        let step = self.step();
        match command {
            CompareCommand::Step(true) => self.pause_at_step(step + 1),
            CompareCommand::Step(false) => self.pause_at_step(step.saturating_sub(1)),
            CompareCommand::StepRing(forwards) => {
                self.pause_at_step(self.ring_from(step, forwards));
            }
            CompareCommand::TogglePause if self.is_playing() => self.pause_at_step(step),
            CompareCommand::TogglePause => {
                if self.has_ended() {
                    self.pause_at_step(0);
                }
                self.play_to(PausePoint::End);
            }
            CompareCommand::Faster => self.speed = (self.speed * 2.0).min(SPEEDS.1),
            CompareCommand::Slower => self.speed = (self.speed / 2.0).max(SPEEDS.0),
            CompareCommand::ToggleHeat => {
                self.setup.heat ^= true;
                self.dirty.mark_all();
            }
            CompareCommand::TryFirst(way) => {
                self.change(|it| {
                    it.rules.order = it.rules.order.in_maze().starting_with(way).into();
                });
            }
            CompareCommand::NextOrder => {
                let order = self.searches.rules.order;
                let next = match self.document.graph() {
                    Some(_) => next_in_cycle(&[SearchOrder::default(), SearchOrder::Name], &order),
                    None => order.in_maze().starting_with(order.in_maze().directions()[3]).into(),
                };
                self.change(|it| it.rules.order = next);
            }
            CompareCommand::NextStop => {
                self.change(|it| it.rules.stop = next_in_cycle(StopRule::VARIANTS, &it.rules.stop));
            }
            CompareCommand::NextEstimate => {
                let in_graph = [EstimateKind::Manhattan, EstimateKind::None];
                let kinds = if self.document.graph().is_some() {
                    &in_graph
                } else {
                    EstimateKind::VARIANTS
                };
                self.change(|it| {
                    it.rules.estimate.kind = next_in_cycle(kinds, &it.rules.estimate.kind);
                });
            }
            CompareCommand::NextFactor => {
                let factors = FACTORS.map(|it| it.parse::<Cost>().unwrap_or_default());
                self.change(|it| {
                    it.rules.estimate.factor = next_in_cycle(&factors, &it.rules.estimate.factor);
                });
            }
            CompareCommand::NextOverlay => {
                let applies = |it: &&GraphOverlay| it.applies_to_any(&self.searches.algorithms);
                let overlays: Vec<_> =
                    GraphOverlay::VARIANTS.iter().filter(applies).copied().collect();
                if !overlays.is_empty() {
                    self.setup.overlay = next_in_cycle(&overlays, &self.setup.overlay);
                }
            }
            CompareCommand::ToggleMelting => self.melting.is_wanted ^= true,
            CompareCommand::EditGraph(_) | CompareCommand::ToggleDirected => {
                let ComparedDocument::Graph(graph) = &mut self.document else { return };
                match command {
                    CompareCommand::EditGraph(edit) => {
                        graph.editor.apply(&mut graph.shown.document, edit);
                    }
                    _ => graph.shown.document.toggle_directed(),
                }
            }
            CompareCommand::ChangePaint => self.paint = self.paint.other(),
            CompareCommand::TogglePointer => self.is_pointing ^= true,
            CompareCommand::ChoosePane(index) => self.chosen = index,
            CompareCommand::ToggleSearchDialog => self.is_choosing ^= true,
            CompareCommand::NextNumbers => {
                let has_times =
                    self.shows_graph() && self.searches.algorithms.contains(&Algorithm::DFS);
                let choices = CellNumbers::VARIANTS
                    .iter()
                    .filter(|&&it| has_times || it != CellNumbers::Times);
                self.setup.numbers =
                    next_in_cycle(&choices.copied().collect::<Vec<_>>(), &self.setup.numbers);
            }
            CompareCommand::ToggleArrows => self.setup.arrows ^= true,
            CompareCommand::TogglePanel(panel) => toggle(&mut self.setup.panels, panel),
            CompareCommand::ToggleSearch(algorithm) if self.can_toggle(algorithm) => {
                self.change(|lineup| {
                    toggle(&mut lineup.algorithms, algorithm);
                    lineup
                        .algorithms
                        .sort_by_key(|it| ALGORITHMS.iter().position(|known| known == it));
                });
            }
            CompareCommand::ToggleSearch(_) => {}
        }
    }

    fn change(&mut self, how: impl FnOnce(&mut ComparedSearches)) {
        how(&mut self.searches);
        self.stale = true;
    }

    pub(super) fn can_toggle(&self, algorithm: &'static Algorithm) -> bool {
        if self.searches.algorithms.contains(&algorithm) {
            self.searches.algorithms.iter().any(|&other| other != algorithm)
        } else {
            self.searches.pane_count() < MAX_PANES
        }
    }

    /// The rings are BFS's if it is one of the searches. Past its end, the other searches' end
    /// comes next.
    fn ring_from(&self, step: usize, forwards: bool) -> usize {
        let traces = self.traces();
        match Trace::pace_setter(&traces) {
            Some(trace) if forwards && step < trace.last_step() => trace.next_ring(step),
            Some(trace) if !forwards && step > trace.last_step() => trace.last_step(),
            Some(trace) if !forwards => trace.previous_ring(step),
            _ => PausePoint::End.step(&traces),
        }
    }

    fn point(&mut self, gesture: BoardGesture) {
        let coords = gesture.coords();
        let document = match &mut self.document {
            ComparedDocument::Graph(graph) => {
                return self.hovered_node = graph.point(gesture, !self.is_pointing);
            }
            ComparedDocument::Maze(_) if self.melting.maze.is_some() => return,
            ComparedDocument::Maze(document) => document,
        };
        self.hover = coords.to_cell(document.maze().size());
        if self.is_pointing && self.stroke.is_none() {
            return;
        }
        let begin = |document: &LevelDocument| {
            let on_start = coords == document.maze().rescuer.into() && !gesture.secondary;
            if on_start {
                DragStroke::MoveStart
            } else {
                DragStroke::begin(document, coords, self.paint, gesture.secondary)
            }
        };
        gesture.update_stroke(&mut self.stroke, document, begin, &[]);
    }
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.contains(&item) {
        list.retain(|other| *other != item);
    } else {
        list.push(item);
    }
}
