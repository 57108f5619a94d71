//! One plain sentence for each step of a search.

use super::{
    Frontier, Marking, Playhead, Stop,
    trace::{Entry, NEVER},
};
use crate::words::{count, grouped, list};

impl Playhead {
    /// What this step does, with cells named by their place in the order of marking.
    pub(crate) fn sentence(&self) -> String {
        let trace = self.trace();
        if let Some(ruling) = trace.ruling().filter(|_| self.is_finished()) {
            return ruling.words.clone();
        }
        if self.step() == 0 {
            return self.starting();
        }
        if self.is_finished() && !trace.is_complete() {
            let marks = count(self.counters().marks, "mark");
            return format!("Stopped after {marks}, with paths still to try");
        }
        match self.leaver() {
            Some(left) if self.runs_out() => self.running_out(left),
            Some(left) if trace.algorithm.frontier == Frontier::Path => self.backing_up(left),
            Some(left) => self.taking(left),
            None if self.deepens() => {
                let depth = self.depth();
                let within = count(depth - 1, "step");
                format!("No hostage within {within}: start again, to depth {depth}")
            }
            None => self.entering(&trace.added_in(self.step())[0]),
        }
    }

    /// How deep a deepening search may go now.
    fn depth(&self) -> usize {
        self.trace().rounds_by(self.step()) + 1
    }

    fn starting(&self) -> String {
        let algorithm = self.trace().algorithm;
        match (self.counters().visited, algorithm.frontier) {
            (0, _) => "The start is a wall: no route".into(),
            _ if self.arrives() => "The hostage is at the start".into(),
            _ if self.runs_out() => "There is no hostage to search from: no route".into(),
            _ if algorithm.marking == Marking::PerRound => {
                "The start, 1, goes on the stack; search to depth 1".into()
            }
            (1, Frontier::Stack | Frontier::Path) => "The start, 1, goes on the stack".into(),
            (1, frontier) => format!("The start, 1, joins the {}", frontier.name()),
            (2, _) => "The start, 1, and the hostage, 2, join the queue".into(),
            (cells, _) => {
                format!("The start, 1, and {} join the queue", count(cells - 1, "hostage"))
            }
        }
    }

    fn running_out(&self, left: &Entry) -> String {
        let (counters, algorithm) = (self.counters(), self.trace().algorithm);
        if algorithm.marking == Marking::PerRound {
            return format!("Depth {} found no new cell: no route", self.depth());
        }
        if counters.frontier > 0 {
            return format!("{} leaves, and its side has no cell left: no route", left.order);
        }
        let outcome = match counters.route_steps {
            Some(steps) => format!("the shortest path has {}", count(steps, "step")),
            None => "no route".into(),
        };
        format!("{} leaves, and the {} is empty: {outcome}", left.order, algorithm.frontier.name())
    }

    fn backing_up(&self, left: &Entry) -> String {
        let what = match self.trace().algorithm.marking {
            Marking::PerPath => "is unmarked".into(),
            Marking::PerRound if left.distance as usize == self.depth() => {
                format!("is at depth {}", left.distance)
            }
            Marking::PerRound | Marking::Lasting => "is a dead end".into(),
        };
        format!("{} {what}: back up to {}", left.order, self.trace().entry(left.parent).order)
    }

    /// A step that puts a cell on the end of the path.
    fn entering(&self, entry: &Entry) -> String {
        let (trace, number) = (self.trace(), entry.order);
        if !self.arrives() {
            let from = trace.entry(entry.parent);
            let way = from.cell.direction_to(entry.cell).map_or("on", |way| way.name());
            return format!("From {}, go {way}: {number} goes on the stack", from.order);
        }
        let Some(paths) = self.counters().paths else {
            return format!("{number} is the hostage: the stack is the route");
        };
        let steps = entry.distance as usize;
        let rating = match trace.counters(self.step() - 1).route_steps {
            Some(best) if best <= steps => format!("no better than {best}"),
            _ => "the best so far".into(),
        };
        format!("Path {} has {}: {rating}", grouped(paths), count(steps, "step"))
    }

    /// A step that takes a cell from a queue, a stack or a heap.
    fn taking(&self, left: &Entry) -> String {
        let (trace, frontier) = (self.trace(), self.trace().algorithm.frontier);
        let priority = self.mark(left.cell).and_then(|mark| mark.priority);
        let at = match (frontier, priority) {
            (Frontier::Heap(kind), Some(priority)) => format!(" at {} {priority}", kind.name()),
            _ => String::new(),
        };
        let mut added = trace.added_in(self.step());
        let end = trace.arrivals.last().filter(|_| self.arrives()).map(|arrival| {
            let found = trace.entry(arrival.best);
            match trace.entries.get(arrival.beyond as usize) {
                Some(far) => format!("{} and {} touch: the sides meet", found.order, far.order),
                None if trace.stop == Stop::Taken => "it is the hostage".into(),
                None => {
                    added = &added[..added.len() - 1];
                    format!("{} is the hostage", found.order)
                }
            }
        });
        let (new, again): (Vec<&Entry>, _) = added.iter().partition(|it| it.earlier == NEVER);
        let better = if trace.has_mud() { "a cheaper way" } else { "a shorter way" };
        let clauses = [
            clause(&new, "joins", "join"),
            clause(&again, "gets", "get").map(|clause| format!("{clause} {better}")),
            end,
        ];
        let clauses: Vec<_> = clauses.into_iter().flatten().collect();
        let what = if clauses.is_empty() { "nothing joins".into() } else { clauses.join("; ") };
        format!("{} leaves the {}{at}; {what}", left.order, frontier.name())
    }
}

fn clause(entries: &[&Entry], singular: &str, plural: &str) -> Option<String> {
    let verb = if entries.len() == 1 { singular } else { plural };
    let numbers = entries.iter().map(|entry| entry.order);
    (!entries.is_empty()).then(|| format!("{} {verb}", list(numbers, "and")))
}
