//! One plain sentence for each step of a search.

use super::trace::{NEVER, TraceEntry};
use super::{CellNaming, FrontierKind, MarkLifetime, Playhead, StopRule, Trace};
use crate::words::{count, list, with_commas};

impl Playhead {
    /// A sentence that says what this step does.
    pub(crate) fn sentence(&self, naming: CellNaming) -> String {
        StepNarrator { playhead: self, trace: self.trace(), naming }.sentence()
    }
}

struct StepNarrator<'a> {
    playhead: &'a Playhead,
    trace: &'a Trace,
    naming: CellNaming,
}

impl StepNarrator<'_> {
    fn name(&self, entry: &TraceEntry) -> String {
        self.playhead.name(entry.cell, self.naming)
    }

    fn sentence(&self) -> String {
        let trace = self.trace;
        if let Some(ruling) = trace.ruling().filter(|_| self.playhead.is_finished()) {
            return ruling.message.clone();
        }
        if self.playhead.step() == 0 {
            return self.starting();
        }
        if self.playhead.is_finished() && !trace.is_complete() {
            let marks = count(self.playhead.counters().marks, "mark");
            return format!("Stopped after {marks}, with paths still to try");
        }
        match self.playhead.removed_entry() {
            Some(left) if self.playhead.runs_out() => self.running_out(left),
            Some(left) if trace.algorithm.frontier == FrontierKind::Path => self.backing_up(left),
            Some(left) => self.taking(left),
            None if self.playhead.raises_depth_limit() => {
                let depth = self.depth();
                let within = count(depth - 1, "step");
                format!("No hostage within {within}: start again, to depth {depth}")
            }
            None => self.entering(&trace.added_in(self.playhead.step())[0]),
        }
    }

    /// How deep a deepening search may go now.
    fn depth(&self) -> usize {
        self.trace.rounds_by(self.playhead.step()) + 1
    }

    fn starting(&self) -> String {
        let algorithm = self.trace.algorithm;
        let name = |index: usize| self.trace.entries.get(index).map(|it| self.name(it));
        let [start, hostage] = [0, 1].map(|index| name(index).unwrap_or_default());
        match (self.playhead.counters().visited, algorithm.frontier) {
            (0, _) => "The start is a wall: no route".into(),
            _ if self.playhead.reaches_hostage() => "The hostage is at the start".into(),
            _ if self.playhead.runs_out() => "There is no hostage to search from: no route".into(),
            _ if algorithm.marking == MarkLifetime::PerRound => {
                format!("The start, {start}, goes on the stack; search to depth 1")
            }
            (1, FrontierKind::Stack | FrontierKind::Path) => {
                format!("The start, {start}, goes on the stack")
            }
            (1, frontier) => format!("The start, {start}, joins the {}", frontier.name()),
            (2, _) => format!("The start, {start}, and the hostage, {hostage}, join the queue"),
            (cells, _) => {
                format!("The start, {start}, and {} join the queue", count(cells - 1, "hostage"))
            }
        }
    }

    fn running_out(&self, left: &TraceEntry) -> String {
        let (counters, algorithm) = (self.playhead.counters(), self.trace.algorithm);
        if algorithm.marking == MarkLifetime::PerRound {
            return format!("Depth {} found no new cell: no route", self.depth());
        }
        if counters.frontier > 0 {
            return format!("{} leaves, and its side has no cell left: no route", self.name(left));
        }
        let outcome = match counters.route_steps {
            Some(steps) => format!("the shortest path has {}", count(steps, "step")),
            None => "no route".into(),
        };
        let frontier = algorithm.frontier.name();
        format!("{} leaves, and the {frontier} is empty: {outcome}", self.name(left))
    }

    fn backing_up(&self, left: &TraceEntry) -> String {
        let what = match self.trace.algorithm.marking {
            MarkLifetime::PerPath => "is unmarked".into(),
            MarkLifetime::PerRound if left.distance as usize == self.depth() => {
                format!("is at depth {}", left.distance)
            }
            MarkLifetime::PerRound | MarkLifetime::WholeSearch => "is a dead end".into(),
        };
        let parent = self.name(self.trace.entry(left.parent));
        format!("{} {what}: back up to {parent}", self.name(left))
    }

    /// A step that puts a cell on the end of the path.
    fn entering(&self, entry: &TraceEntry) -> String {
        let (trace, number) = (self.trace, self.name(entry));
        if !self.playhead.reaches_hostage() {
            let from = trace.entry(entry.parent);
            let way = from.cell.direction_to(entry.cell).map_or("on", |way| way.name());
            return format!("From {}, go {way}: {number} goes on the stack", self.name(from));
        }
        let Some(paths) = self.playhead.counters().paths else {
            return format!("{number} is the hostage: the stack is the route");
        };
        let steps = entry.distance as usize;
        let rating = match trace.counters(self.playhead.step() - 1).route_steps {
            Some(best) if best <= steps => format!("no better than {best}"),
            _ => "the best so far".into(),
        };
        format!("Path {} has {}: {rating}", with_commas(paths), count(steps, "step"))
    }

    /// A step that takes a cell from a queue, a stack or a heap.
    fn taking(&self, left: &TraceEntry) -> String {
        let (trace, frontier) = (self.trace, self.trace.algorithm.frontier);
        let priority = self.playhead.mark(left.cell).and_then(|mark| mark.priority);
        let at = match (frontier, priority) {
            (FrontierKind::Heap(kind), Some(priority)) => format!(" at {} {priority}", kind.name()),
            _ => String::new(),
        };
        let mut added = trace.added_in(self.playhead.step());
        let end =
            trace.arrivals.last().filter(|_| self.playhead.reaches_hostage()).map(|arrival| {
                let found = trace.entry(arrival.best);
                match trace.entries.get(arrival.beyond as usize) {
                    Some(far) => {
                        format!("{} and {} touch: the sides meet", self.name(found), self.name(far))
                    }
                    None if trace.stop == StopRule::Taken => "it is the hostage".into(),
                    None => {
                        added = &added[..added.len() - 1];
                        format!("{} is the hostage", self.name(found))
                    }
                }
            });
        let (new, again): (Vec<&TraceEntry>, _) = added.iter().partition(|it| it.earlier == NEVER);
        let better = if trace.has_mud() { "a cheaper way" } else { "a shorter way" };
        let clauses = [
            self.clause(&new, "joins", "join"),
            self.clause(&again, "gets", "get").map(|clause| format!("{clause} {better}")),
            end,
        ];
        let clauses: Vec<_> = clauses.into_iter().flatten().collect();
        let what = if clauses.is_empty() { "nothing joins".into() } else { clauses.join("; ") };
        format!("{} leaves the {}{at}; {what}", self.name(left), frontier.name())
    }

    fn clause(&self, entries: &[&TraceEntry], singular: &str, plural: &str) -> Option<String> {
        let verb = if entries.len() == 1 { singular } else { plural };
        let numbers = entries.iter().map(|entry| self.name(entry));
        (!entries.is_empty()).then(|| format!("{} {verb}", list(numbers, "and")))
    }
}
