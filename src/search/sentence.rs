//! One plain sentence for each step of a search.

use super::trace::{NEVER, TraceEntry};
use super::{CellNaming, FrontierKind, MarkLifetime, Playhead, StopRule, Trace};
use crate::words::{clauses, first_few};

/// A node may have hundreds of neighbours.
const MOST_NAMED: usize = 6;

impl Playhead {
    /// A sentence that says what this step does.
    pub(crate) fn sentence(&self, naming: CellNaming) -> String {
        let subject = self.space().subject_kind();
        StepNarrator { playhead: self, trace: self.trace(), naming, subject }.sentence()
    }
}

struct StepNarrator<'a> {
    playhead: &'a Playhead,
    trace: &'a Trace,
    naming: CellNaming,
    subject: &'static str,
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
            return t!("search-step-stopped", marks = self.playhead.counters().marks);
        }
        match self.playhead.removed_entry() {
            Some(left) if self.playhead.runs_out() => self.running_out(left),
            Some(left) if trace.algorithm.frontier == FrontierKind::Path => self.backing_up(left),
            Some(left) => self.taking(left),
            None if self.playhead.raises_depth_limit() => {
                let (steps, depth) = (self.depth() - 1, self.depth().to_string());
                t!("search-step-deepen", subject = self.subject, steps = steps, depth = depth)
            }
            None => self.entering(&trace.added_in(self.playhead.step())[0]),
        }
    }

    /// How deep a deepening search may go now.
    fn depth(&self) -> usize {
        self.trace.rounds_by(self.playhead.step()) + 1
    }

    fn starting(&self) -> String {
        let (algorithm, subject) = (self.trace.algorithm, self.subject);
        let name = |index: usize| self.trace.entries.get(index).map(|it| self.name(it));
        let [start, goal] = [0, 1].map(|index| name(index).unwrap_or_default());
        match self.playhead.counters().visited {
            0 => t!("search-step-start-is-wall"),
            _ if self.playhead.reaches_hostage() => {
                t!("search-step-start-is-goal", subject = subject)
            }
            _ if self.playhead.runs_out() => t!("search-step-no-hostage"),
            _ if algorithm.marking == MarkLifetime::PerRound => {
                t!("search-step-start-deepening", start = start)
            }
            1 => t!("search-step-start", start = start, frontier = algorithm.frontier.name()),
            2 => t!("search-step-start-and-goal", subject = subject, start = start, goal = goal),
            nodes => {
                let goals = nodes - 1;
                t!("search-step-start-and-goals", subject = subject, start = start, goals = goals)
            }
        }
    }

    fn running_out(&self, left: &TraceEntry) -> String {
        let (counters, algorithm) = (self.playhead.counters(), self.trace.algorithm);
        let (subject, name, frontier) = (self.subject, self.name(left), algorithm.frontier.name());
        let outcome = match counters.route_steps {
            Some(steps) => t!("search-step-shortest", steps = steps),
            None if self.trace.space.seeks_a_goal() => t!("no-route"),
            None => t!("search-step-visited", subject = subject, visited = counters.visited),
        };
        if algorithm.marking == MarkLifetime::PerRound {
            let depth = self.depth().to_string();
            t!("search-step-nothing-new", subject = subject, depth = depth, outcome = outcome)
        } else if counters.frontier > 0 {
            t!("search-step-side-empty", subject = subject, name = name, outcome = outcome)
        } else {
            t!("search-step-empty", frontier = frontier, name = name, outcome = outcome)
        }
    }

    fn backing_up(&self, left: &TraceEntry) -> String {
        let (name, parent) = (self.name(left), self.name(self.trace.entry(left.parent)));
        match self.trace.algorithm.marking {
            MarkLifetime::PerPath => t!("search-step-unmarked", name = name, parent = parent),
            MarkLifetime::PerRound if left.distance as usize == self.depth() => {
                let depth = left.distance.to_string();
                t!("search-step-too-deep", name = name, depth = depth, parent = parent)
            }
            MarkLifetime::PerRound | MarkLifetime::WholeSearch => {
                t!("search-step-dead-end", subject = self.subject, name = name, parent = parent)
            }
        }
    }

    /// A step that puts a node on the end of the path.
    fn entering(&self, entry: &TraceEntry) -> String {
        let (trace, name) = (self.trace, self.name(entry));
        if !self.playhead.reaches_hostage() {
            let from = trace.entry(entry.parent);
            let cells = trace.space.cell(from.node).zip(trace.space.cell(entry.node));
            let from = self.name(from);
            return match cells.and_then(|(from, to)| from.direction_to(to)) {
                Some(way) => t!("search-step-go", from = from, direction = way.name(), name = name),
                None => t!("search-step-leads", from = from, name = name),
            };
        }
        let Some(path) = self.playhead.counters().paths else {
            return t!("search-step-stack-is-route", subject = self.subject, name = name);
        };
        let steps = entry.distance as usize;
        match trace.counters(self.playhead.step() - 1).route_steps {
            Some(best) if best <= steps => {
                t!("search-step-worse-path", path = path, steps = steps, best = best.to_string())
            }
            _ => t!("search-step-best-path", path = path, steps = steps),
        }
    }

    /// A step that takes a node from a queue, a stack or a heap.
    fn taking(&self, left: &TraceEntry) -> String {
        let (trace, subject) = (self.trace, self.subject);
        let mut added = trace.added_in(self.playhead.step());
        let end =
            trace.arrivals.last().filter(|_| self.playhead.reaches_hostage()).map(|arrival| {
                let found = self.name(trace.entry(arrival.best));
                match trace.entries.get(arrival.beyond as usize) {
                    Some(far) => t!("search-step-sides-meet", near = found, far = self.name(far)),
                    None if trace.stop == StopRule::Taken => {
                        t!("search-step-it-is-goal", subject = subject)
                    }
                    None => {
                        added = &added[..added.len() - 1];
                        t!("search-step-is-goal", subject = subject, name = found)
                    }
                }
            });
        let (new, again): (Vec<&TraceEntry>, _) = added.iter().partition(|it| it.earlier == NEVER);
        let joined =
            self.names(&new).map(|names| t!("search-step-join", names = names, count = new.len()));
        let improved = self.names(&again).map(|names| {
            if trace.space.is_weighted() {
                t!("search-step-cheaper-way", names = names, count = again.len())
            } else {
                t!("search-step-shorter-way", names = names, count = again.len())
            }
        });
        let nothing = (added.is_empty() && end.is_none()).then(|| t!("search-step-nothing-joins"));
        clauses([Some(self.leaving(left)), joined, improved, end, nothing].into_iter().flatten())
    }

    fn leaving(&self, left: &TraceEntry) -> String {
        let name = self.name(left);
        match (self.trace.algorithm.frontier, self.trace.rank(left)) {
            (FrontierKind::Heap(priority), Some(rank)) => {
                let (priority, value) = (priority.name(), rank.priority.short());
                t!("search-step-leaves-heap", name = name, priority = priority, value = value)
            }
            (FrontierKind::Queue, _) => t!("search-step-leaves-queue", name = name),
            _ => t!("search-step-leaves-stack", name = name),
        }
    }

    fn names(&self, entries: &[&TraceEntry]) -> Option<String> {
        let names = entries.iter().map(|entry| self.name(entry));
        (!entries.is_empty()).then(|| first_few(names, MOST_NAMED))
    }
}
