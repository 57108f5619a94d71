//! One plain sentence for each step of a search.

use super::trace::{NEVER, TraceEntry};
use super::{CellNaming, FrontierKind, MarkLifetime, Playhead, StopRule, Trace};
use crate::words::{count, first_few, with_commas};

/// A node may have hundreds of neighbours.
const MOST_NAMED: usize = 6;

impl Playhead {
    /// A sentence that says what this step does.
    pub(crate) fn sentence(&self, naming: CellNaming) -> String {
        StepNarrator { playhead: self, trace: self.trace(), naming, nouns: self.space().nouns() }
            .sentence()
    }
}

struct StepNarrator<'a> {
    playhead: &'a Playhead,
    trace: &'a Trace,
    naming: CellNaming,
    nouns: Nouns,
}

impl StepNarrator<'_> {
    fn name(&self, entry: &TraceEntry) -> String {
        let number = self.playhead.order_name(entry.node, self.naming);
        number.unwrap_or_else(|| self.trace.space.name_in_sentence(entry.node))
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
                format!("No {} within {within}: start again, to depth {depth}", self.nouns.goal)
            }
            None => self.entering(&trace.added_in(self.playhead.step())[0]),
        }
    }

    /// How deep a deepening search may go now.
    fn depth(&self) -> usize {
        self.trace.rounds_by(self.playhead.step()) + 1
    }

    fn starting(&self) -> String {
        let (algorithm, noun) = (self.trace.algorithm, self.nouns.goal);
        let name = |index: usize| self.trace.entries.get(index).map(|it| self.name(it));
        let [start, goal] = [0, 1].map(|index| name(index).unwrap_or_default());
        match (self.playhead.counters().visited, algorithm.frontier) {
            (0, _) => "The start is a wall: no route".into(),
            _ if self.playhead.reaches_hostage() => format!("The {noun} is at the start"),
            _ if self.playhead.runs_out() => "There is no hostage to search from: no route".into(),
            _ if algorithm.marking == MarkLifetime::PerRound => {
                format!("The start, {start}, goes on the stack; search to depth 1")
            }
            (1, FrontierKind::Stack | FrontierKind::Path) => {
                format!("The start, {start}, goes on the stack")
            }
            (1, frontier) => format!("The start, {start}, joins the {}", frontier.name()),
            (2, _) => format!("The start, {start}, and the {noun}, {goal}, join the queue"),
            (nodes, _) => {
                format!("The start, {start}, and {} join the queue", count(nodes - 1, noun))
            }
        }
    }

    fn running_out(&self, left: &TraceEntry) -> String {
        let (counters, algorithm) = (self.playhead.counters(), self.trace.algorithm);
        let noun = self.nouns.node;
        let outcome = match counters.route_steps {
            Some(steps) => format!("the shortest path has {}", count(steps, "step")),
            None if self.trace.space.seeks_a_goal() => "no route".into(),
            None => format!("{} visited", count(counters.visited, noun)),
        };
        if algorithm.marking == MarkLifetime::PerRound {
            return format!("Depth {} found no new {noun}: {outcome}", self.depth());
        }
        if counters.frontier > 0 {
            return format!(
                "{} leaves, and its side has no {noun} left: {outcome}",
                self.name(left)
            );
        }
        let frontier = algorithm.frontier.name();
        format!("{} leaves, and the {frontier} is empty: {outcome}", self.name(left))
    }

    fn backing_up(&self, left: &TraceEntry) -> String {
        let what = match self.trace.algorithm.marking {
            MarkLifetime::PerPath => "is unmarked".into(),
            MarkLifetime::PerRound if left.distance as usize == self.depth() => {
                format!("is at depth {}", left.distance)
            }
            _ if self.trace.space.graph().is_some() => "has no new neighbour".into(),
            MarkLifetime::PerRound | MarkLifetime::WholeSearch => "is a dead end".into(),
        };
        let parent = self.name(self.trace.entry(left.parent));
        format!("{} {what}: back up to {parent}", self.name(left))
    }

    /// A step that puts a node on the end of the path.
    fn entering(&self, entry: &TraceEntry) -> String {
        let (trace, number) = (self.trace, self.name(entry));
        if !self.playhead.reaches_hostage() {
            let from = trace.entry(entry.parent);
            let cells = trace.space.cell(from.node).zip(trace.space.cell(entry.node));
            let from = self.name(from);
            return match cells.and_then(|(from, to)| from.direction_to(to)) {
                Some(way) => format!("From {from}, go {}: {number} goes on the stack", way.name()),
                None => format!("{from} leads to {number}, which goes on the stack"),
            };
        }
        let Some(paths) = self.playhead.counters().paths else {
            return format!("{number} is the {}: the stack is the route", self.nouns.goal);
        };
        let steps = entry.distance as usize;
        let rating = match trace.counters(self.playhead.step() - 1).route_steps {
            Some(best) if best <= steps => format!("no better than {best}"),
            _ => "the best so far".into(),
        };
        format!("Path {} has {}: {rating}", with_commas(paths), count(steps, "step"))
    }

    /// A step that takes a node from a queue, a stack or a heap.
    fn taking(&self, left: &TraceEntry) -> String {
        let (trace, frontier) = (self.trace, self.trace.algorithm.frontier);
        let (priority, goal) =
            (trace.rank(left).map(|rank| rank.priority.short()), self.nouns.goal);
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
                    None if trace.stop == StopRule::Taken => format!("it is the {goal}"),
                    None => {
                        added = &added[..added.len() - 1];
                        format!("{} is the {goal}", self.name(found))
                    }
                }
            });
        let (new, again): (Vec<&TraceEntry>, _) = added.iter().partition(|it| it.earlier == NEVER);
        let better = if trace.space.is_weighted() { "a cheaper way" } else { "a shorter way" };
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
        (!entries.is_empty()).then(|| format!("{} {verb}", first_few(numbers, MOST_NAMED)))
    }
}
