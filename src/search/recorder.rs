//! Watches a search and writes its trace.

use super::{
    Algorithm, Frontier, Ground, Problem, Terrain, Trace,
    algorithm::{Event, Rank},
    trace::{Arrival, Entry, NEVER, Step},
};
use crate::maze::{Cell, Grid, Order};

impl Trace {
    pub(crate) fn record(
        algorithm: &'static Algorithm,
        terrain: &Terrain,
        start: Cell,
        order: Order,
    ) -> Self {
        let trace = Self {
            algorithm,
            size: terrain.size(),
            entries: Vec::new(),
            ranks: Vec::new(),
            steps: Vec::new(),
            arrivals: Vec::new(),
            rings: Vec::new(),
            route: None,
            complete: true,
        };
        let latest = Grid::filled(terrain.size(), NEVER);
        let mut recorder =
            Recorder { terrain, trace, latest, step: Step::default(), current: NEVER };
        if terrain.get(start) != Ground::Blocked {
            recorder.current = recorder.add(start, Rank::default());
        }
        let problem = Problem { terrain, start, order, limit: Self::LIMIT };
        let answer = algorithm.watch(&problem, &mut |event| recorder.see(event));
        recorder.end_step();
        let trace = recorder.trace;
        Self { rings: rings(&trace), route: answer.route, complete: answer.complete, ..trace }
    }
}

struct Recorder<'a> {
    terrain: &'a Terrain,
    trace: Trace,
    /// Each cell's latest entry.
    latest: Grid<u32>,
    /// The step that is under way.
    step: Step,
    /// The entry last taken, or on top of the stack: the parent of whatever is marked next.
    current: u32,
}

impl Recorder<'_> {
    fn see(&mut self, event: Event) {
        if !matches!(event, Event::Join { .. }) {
            self.end_step();
        }
        match event {
            Event::Take(index) => {
                self.current = self.latest[self.terrain.cell(index)];
                self.step.subject = self.current;
                self.remove(self.current);
            }
            Event::Join { index, rank } => {
                self.add(self.terrain.cell(index), rank);
            }
            Event::Enter(index) => {
                self.current = self.add(self.terrain.cell(index), Rank::default());
                self.step.subject = self.current;
            }
            Event::Leave => {
                self.step.subject = self.current;
                self.remove(self.current);
                self.current = self.trace.entry(self.current).parent;
            }
        }
    }

    fn end_step(&mut self) {
        self.step.peak = self.step.peak.max(self.step.frontier);
        self.trace.steps.push(self.step);
    }

    /// Puts a cell in the frontier, in place of any entry that it has there.
    fn add(&mut self, cell: Cell, rank: Rank) -> u32 {
        let (index, parent) = (self.step.entries, self.current);
        let earlier = std::mem::replace(&mut self.latest[cell], index);
        let order = if earlier == NEVER {
            self.step.visited += 1;
            self.step.visited
        } else {
            self.remove(earlier);
            self.trace.entry(earlier).order
        };
        let distance = if parent == NEVER { 0 } else { self.trace.entry(parent).distance + 1 };
        self.trace.entries.push(Entry { cell, order, distance, parent, earlier, until: NEVER });
        self.step.entries += 1;
        self.step.frontier += 1;
        if self.trace.algorithm.frontier == Frontier::Heap {
            self.trace.ranks.push(rank);
        }
        if self.terrain.get(cell) == Ground::Goal {
            let best = self.trace.arrivals.last().map(|arrival| arrival.best);
            let best = best.filter(|&best| self.trace.entry(best).distance <= distance);
            self.trace.arrivals.push(Arrival { step: self.now(), best: best.unwrap_or(index) });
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

    fn now(&self) -> u32 {
        self.trace.steps.len() as u32
    }
}

/// The steps that end a ring, as [`Trace::ring`] describes them.
fn rings(trace: &Trace) -> Vec<u32> {
    let subject = |step: usize| trace.steps[step].subject;
    let distance = |step| trace.entry(subject(step)).distance;
    let priority = |step| trace.ranks[subject(step) as usize].priority;
    let backs_up = |step| trace.added_in(step).is_empty();
    let ends_a_ring = |step| match trace.algorithm.frontier {
        Frontier::Queue => distance(step + 1) > distance(step),
        Frontier::Heap => priority(step + 1) > priority(step),
        Frontier::Stack => backs_up(step + 1) != backs_up(step),
    };
    let last = trace.last_step();
    let ends = (0..=last).filter(|&step| step == 0 || step == last || ends_a_ring(step));
    ends.map(|step| step as u32).collect()
}
