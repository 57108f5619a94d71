//! Builds a trace from the events of a running search.

use super::estimates::Heuristic;
use super::event::SearchEvent;
use super::frontier::HeapRank;
use super::trace::{FoundRoute, NEVER, TraceEntry, TraceStep};
use super::{Algorithm, FrontierKind, MarkLifetime, SearchProblem, Terrain, TerrainCell, Trace};
use crate::maze::{Cell, Grid};

impl Trace {
    /// Runs a search and records it. [`Self::MAX_MARKS`] replaces the problem's own limit.
    pub(crate) fn record(algorithm: &'static Algorithm, problem: &SearchProblem) -> Self {
        let problem = SearchProblem { limit: Self::MAX_MARKS, ..algorithm.with_stop_rule(problem) };
        let mut recorder = Recorder::new(algorithm, &problem);
        let answer = algorithm.solve_with_events(&problem, &mut |event| recorder.note_event(event));
        Self { route: answer.route, complete: answer.complete, ..recorder.finish() }
    }
}

pub(super) struct Recorder<'a> {
    terrain: &'a Terrain,
    trace: Trace,
    /// Each cell's latest entry.
    latest: Grid<u32>,
    /// The step that is under way.
    step: TraceStep,
    /// The entry last taken, or at the end of the path: the parent of whatever is marked next.
    current: u32,
}

impl<'a> Recorder<'a> {
    /// A recorder with the start already marked, unless the start is a wall.
    pub(super) fn new(algorithm: &'static Algorithm, problem: &SearchProblem<'a>) -> Self {
        let SearchProblem { terrain, start, order, stop, .. } = *problem;
        let trace = Trace {
            algorithm,
            order,
            stop,
            size: terrain.size(),
            has_mud: terrain.has_mud(),
            entries: Vec::new(),
            ranks: Vec::new(),
            steps: Vec::new(),
            arrivals: Vec::new(),
            rings: Vec::new(),
            rounds: Vec::new(),
            route: None,
            complete: true,
            ruling: None,
        };
        let latest = Grid::filled(terrain.size(), NEVER);
        let mut recorder =
            Self { terrain, trace, latest, step: TraceStep::default(), current: NEVER };
        if terrain.get(start) == TerrainCell::Blocked {
            return recorder;
        }
        let (index, weights) = (problem.start_index(), algorithm.frontier.weights());
        let rank = weights.rank(0, Heuristic::new(terrain, weights).at(index));
        recorder.current = recorder.add(start, NEVER, rank);
        if terrain.is_goal_at(index) {
            recorder.note_event(SearchEvent::Arrive(index));
        }
        recorder
    }

    /// The cell last taken, or at the end of the path.
    pub(super) fn current(&self) -> Option<Cell> {
        self.trace.entries.get(self.current as usize).map(|entry| entry.cell)
    }

    pub(super) fn note_event(&mut self, event: SearchEvent) {
        let terrain = self.terrain;
        let cell = |index| terrain.cell(index);
        match event {
            SearchEvent::SeedHostage(at) => _ = self.add(cell(at), NEVER, HeapRank::default()),
            SearchEvent::Take(index) => {
                self.current = self.latest[cell(index)];
                self.begin_step(self.current);
                self.expand();
            }
            SearchEvent::Join { index, rank } => _ = self.add(cell(index), self.current, rank),
            SearchEvent::Enter(index) => {
                self.begin_step(self.step.entries);
                self.current = self.add(cell(index), self.current, HeapRank::default());
            }
            SearchEvent::Leave => {
                self.begin_step(self.current);
                self.expand();
                self.current = self.trace.entry(self.current).parent;
            }
            SearchEvent::Deepen => {
                self.begin_step(self.current);
                self.trace.rounds.push(self.now());
            }
            SearchEvent::Arrive(index) => self.arrive(self.latest[cell(index)], NEVER),
            SearchEvent::Meet { near, far } => {
                self.arrive(self.latest[cell(near)], self.latest[cell(far)]);
            }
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

    /// The current entry leaves the frontier.
    fn expand(&mut self) {
        self.remove(self.current);
        let cell = self.trace.entry(self.current).cell;
        self.step.expanded += u32::from(self.terrain.get(cell) != TerrainCell::Goal);
    }

    /// Puts a cell in the frontier, in place of any entry that it has there.
    fn add(&mut self, cell: Cell, parent: u32, rank: HeapRank) -> u32 {
        let index = self.step.entries;
        let earlier = std::mem::replace(&mut self.latest[cell], index);
        let order = if earlier == NEVER {
            self.step.visited += 1;
            self.step.visited
        } else {
            self.remove(earlier);
            self.trace.entry(earlier).order
        };
        let (distance, cost) = self.trace.entries.get(parent as usize).map_or((0, 0), |parent| {
            (parent.distance + 1, parent.cost + self.terrain.cost(cell) as u32)
        });
        let entry = TraceEntry { cell, order, distance, cost, parent, earlier, until: NEVER };
        self.trace.entries.push(entry);
        self.step.entries += 1;
        self.step.frontier += 1;
        if let FrontierKind::Heap(_) = self.trace.algorithm.frontier {
            self.trace.ranks.push(rank);
        }
        index
    }

    /// Ends an entry's stay in the frontier, unless it is over already.
    fn remove(&mut self, index: u32) {
        if self.trace.entry(index).until == NEVER {
            self.trace.entries[index as usize].until = self.now();
            self.step.frontier -= 1;
        }
    }

    fn arrive(&mut self, best: u32, beyond: u32) {
        let TraceEntry { distance, cost, .. } = *self.trace.entry(best);
        let mut arrival = FoundRoute { step: self.now(), best, beyond, steps: distance, cost };
        for entry in self.trace.ancestors(beyond) {
            arrival.steps += 1;
            arrival.cost += self.terrain.cost(entry.cell) as u32;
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
    let subject = |step: usize| trace.steps[step].subject as usize;
    let distance = |step| trace.entries.get(subject(step)).map(|entry| entry.distance);
    let priority = |step| trace.ranks.get(subject(step)).map(|rank| rank.priority);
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
