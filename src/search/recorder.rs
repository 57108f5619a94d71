//! Builds a trace from the events of a running search.

use std::sync::Arc;

use super::event::SearchEvent;
use super::trace::{FoundRoute, NEVER, TraceEntry, TraceStep};
use super::{Algorithm, FrontierKind, MarkLifetime, SearchSpace, Step, StopRule, Trace};
use crate::graph::{Cost, NodeId};

impl Trace {
    /// Runs a search and records it. [`Self::MAX_MARKS`] replaces the space's own limit.
    pub(crate) fn record(algorithm: &'static Algorithm, space: &Arc<SearchSpace>) -> Self {
        let mut recorder = Recorder::new(algorithm, space, algorithm.stop_rule(space));
        let note = &mut |event| recorder.note_event(event);
        let answer = algorithm.search_with_events(space, Self::MAX_MARKS, note);
        Self { route: answer.route, complete: answer.complete, ..recorder.finish() }
    }
}

pub(super) struct Recorder {
    trace: Trace,
    /// Each node's latest entry.
    latest: Vec<u32>,
    /// The step that is under way.
    step: TraceStep,
    /// The entry last taken, or at the end of the path: the parent of whatever is marked next.
    current: u32,
    /// The search has not yet looked at the neighbours of the current entry.
    is_unexpanded: bool,
}

impl Recorder {
    /// A recorder with the start already marked, unless the start is a wall.
    pub(super) fn new(
        algorithm: &'static Algorithm,
        space: &Arc<SearchSpace>,
        stop: StopRule,
    ) -> Self {
        let trace = Trace {
            algorithm,
            space: space.clone(),
            stop,
            entries: Vec::new(),
            steps: Vec::new(),
            arrivals: Vec::new(),
            rings: Vec::new(),
            rounds: Vec::new(),
            route: None,
            complete: true,
            ruling: None,
        };
        let (latest, step) = (vec![NEVER; space.node_count()], TraceStep::default());
        let mut recorder = Self { trace, latest, step, current: NEVER, is_unexpanded: true };
        let start = space.start();
        if !space.is_wall(start) {
            recorder.current = recorder.add_root(start);
        }
        if space.is_goal(start) {
            recorder.note_event(SearchEvent::Arrive(start));
        }
        recorder
    }

    /// The node last taken, or at the end of the path.
    pub(super) fn current(&self) -> Option<NodeId> {
        self.trace.entries.get(self.current as usize).map(|entry| entry.node)
    }

    pub(super) fn note_event(&mut self, event: SearchEvent) {
        match event {
            SearchEvent::SeedGoal(goal) => _ = self.add_root(goal),
            SearchEvent::Take(node) => {
                (self.current, self.is_unexpanded) = (self.latest[node.index()], true);
                self.begin_step(self.current);
                self.expand();
                self.remove(self.current);
            }
            SearchEvent::Join(step) => _ = self.add(step, self.current),
            SearchEvent::Enter(step) => {
                self.begin_step(self.step.entries);
                self.expand();
                (self.current, self.is_unexpanded) = (self.add(step, self.current), true);
            }
            SearchEvent::Leave => {
                self.begin_step(self.current);
                self.expand();
                self.remove(self.current);
                self.current = self.trace.entry(self.current).parent;
            }
            SearchEvent::Deepen => {
                self.begin_step(self.current);
                self.trace.rounds.push(self.now());
                self.is_unexpanded = true;
            }
            SearchEvent::Arrive(goal) => self.arrive(self.latest[goal.index()], None),
            SearchEvent::Meet { near, step } => self.arrive(self.latest[near.index()], Some(step)),
        }
    }

    /// Adds a step in which nothing changes.
    pub(super) fn halt(&mut self) {
        let is_path = self.trace.algorithm.frontier == FrontierKind::Path;
        self.begin_step(if is_path { self.current } else { NEVER });
    }

    pub(super) fn finish(mut self) -> Trace {
        self.begin_step(NEVER);
        Trace { rings: rings(&self.trace), ..self.trace }
    }

    fn begin_step(&mut self, subject: u32) {
        self.step.peak = self.step.peak.max(self.step.frontier);
        self.trace.steps.push(self.step);
        self.step.subject = subject;
    }

    /// The search looks at the current entry's neighbours. That counts once, and never for a goal
    /// or at a round's depth limit.
    fn expand(&mut self) {
        let TraceEntry { node, distance, .. } = *self.trace.entry(self.current);
        let is_at_limit = self.trace.algorithm.marking == MarkLifetime::PerRound
            && distance as usize > self.trace.rounds.len();
        let counts = !self.trace.space.is_goal(node) && !is_at_limit;
        self.step.expanded += u32::from(std::mem::take(&mut self.is_unexpanded) && counts);
    }

    fn add_root(&mut self, node: NodeId) -> u32 {
        self.add(Step { to: node, cost: Cost::ZERO }, NEVER)
    }

    /// Puts a node in the frontier, in place of any entry that it has there.
    fn add(&mut self, Step { to: node, cost }: Step, parent: u32) -> u32 {
        let index = self.step.entries;
        let earlier = std::mem::replace(&mut self.latest[node.index()], index);
        let order = if earlier == NEVER {
            self.step.visited += 1;
            self.step.visited
        } else {
            self.remove(earlier);
            self.trace.entry(earlier).order
        };
        let from = self.trace.entries.get(parent as usize);
        let (distance, cost) = from.map_or((0, cost), |from| (from.distance + 1, from.cost + cost));
        let entry = TraceEntry { node, order, distance, cost, parent, earlier, until: NEVER };
        self.trace.entries.push(entry);
        self.step.entries += 1;
        self.step.frontier += 1;
        index
    }

    /// Ends an entry's stay in the frontier, unless it is over already.
    fn remove(&mut self, index: u32) {
        if self.trace.entry(index).until == NEVER {
            self.trace.entries[index as usize].until = self.now();
            self.step.frontier -= 1;
        }
    }

    /// `onward` leads to the other side, where a search from both ends meets.
    fn arrive(&mut self, best: u32, onward: Option<Step>) {
        let TraceEntry { distance: steps, cost, .. } = *self.trace.entry(best);
        let mut arrival = FoundRoute { step: self.now(), best, beyond: NEVER, steps, cost };
        if let Some(step) = onward {
            arrival.beyond = self.latest[step.to.index()];
            let far = self.trace.entry(arrival.beyond);
            (arrival.steps, arrival.cost) = (steps + 1 + far.distance, cost + step.cost + far.cost);
        }
        let better = self.trace.arrivals.last().filter(|last| last.steps <= arrival.steps);
        self.trace.arrivals.push(FoundRoute { step: arrival.step, ..*better.unwrap_or(&arrival) });
    }

    fn now(&self) -> u32 {
        self.trace.steps.len() as u32
    }
}

/// The steps that end a ring, as [`Trace::ring_end`] describes them.
fn rings(trace: &Trace) -> Vec<u32> {
    let subject = |step: usize| trace.entries.get(trace.steps[step].subject as usize);
    let distance = |step| subject(step).map(|entry| entry.distance);
    let priority = |step| Some(trace.rank(subject(step)?)?.priority);
    let backs_up = |step| trace.added_in(step).is_empty();
    let ends_a_ring = |step| match trace.algorithm.frontier {
        _ if trace.algorithm.marking == MarkLifetime::PerRound => {
            trace.rounds_by(step + 1) > trace.rounds_by(step)
        }
        FrontierKind::Queue => distance(step + 1) > distance(step),
        FrontierKind::Heap(_) => priority(step + 1) > priority(step),
        FrontierKind::Stack | FrontierKind::Path => backs_up(step + 1) != backs_up(step),
    };
    let last = trace.last_step();
    let ends = (0..=last).filter(|&step| step == 0 || step == last || ends_a_ring(step));
    ends.map(|step| step as u32).collect()
}
