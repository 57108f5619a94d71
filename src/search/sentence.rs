//! One plain sentence for each step of a search.

use super::{
    Frontier, Playhead,
    trace::{Entry, NEVER},
};
use crate::words::{count, grouped, list};

impl Playhead {
    /// What this step does, with cells named by their place in the order of marking.
    pub(crate) fn sentence(&self) -> String {
        let (trace, counters) = (self.trace(), self.counters());
        let frontier = trace.algorithm.frontier;
        if self.step() == 0 {
            return match frontier {
                _ if counters.visited == 0 => "The start is a wall: no route".into(),
                _ if self.arrives() => "The hostage is at the start".into(),
                Frontier::Stack => "The start, 1, goes on the stack".into(),
                Frontier::Queue | Frontier::Heap => format!("The start, 1, joins the {frontier}"),
            };
        }
        if self.is_finished() && !trace.is_complete() {
            return format!(
                "Stopped after {}, with paths still to try",
                count(counters.marks, "mark")
            );
        }
        let added = trace.added_in(self.step());
        let Some(left) = self.leaver() else {
            return entering(self, &added[0]);
        };
        if counters.frontier == 0 {
            let outcome = match counters.route_steps {
                Some(steps) => format!("the shortest path has {}", count(steps, "step")),
                None => "no route".into(),
            };
            return format!("{} leaves, and the {frontier} is empty: {outcome}", left.order);
        }
        if frontier == Frontier::Stack {
            let what = if trace.algorithm.exhaustive { "is unmarked" } else { "is a dead end" };
            return format!("{} {what}: back up to {}", left.order, trace.entry(left.parent).order);
        }
        format!("{} leaves the {frontier}; {}", left.order, joining(added, self.arrives()))
    }
}

/// A step that puts a cell on the stack.
fn entering(playhead: &Playhead, entry: &Entry) -> String {
    let (trace, number) = (playhead.trace(), entry.order);
    if !playhead.arrives() {
        let from = trace.entry(entry.parent);
        let way = from.cell.direction_to(entry.cell).map_or("on", |way| way.name());
        return format!("From {}, go {way}: {number} goes on the stack", from.order);
    }
    let Some(paths) = playhead.counters().paths else {
        return format!("{number} is the hostage: the stack is the route");
    };
    let steps = entry.distance as usize;
    let rating = match trace.counters(playhead.step() - 1).route_steps {
        Some(best) if best <= steps => format!("no better than {best}"),
        _ => "the best so far".into(),
    };
    format!("Path {} has {}: {rating}", grouped(paths), count(steps, "step"))
}

/// What becomes of the neighbours of a cell that leaves a queue or a heap.
fn joining(added: &[Entry], arrives: bool) -> String {
    let (others, hostage) = added.split_at(added.len() - usize::from(arrives));
    let (new, again): (Vec<&Entry>, _) = others.iter().partition(|entry| entry.earlier == NEVER);
    let clauses = [
        clause(&new, "joins", "join"),
        clause(&again, "gets a shorter way", "get a shorter way"),
        hostage.first().map(|entry| format!("{} is the hostage", entry.order)),
    ];
    let clauses: Vec<_> = clauses.into_iter().flatten().collect();
    if clauses.is_empty() { "nothing joins".into() } else { clauses.join("; ") }
}

fn clause(entries: &[&Entry], singular: &str, plural: &str) -> Option<String> {
    let verb = if entries.len() == 1 { singular } else { plural };
    let numbers = entries.iter().map(|entry| entry.order);
    (!entries.is_empty()).then(|| format!("{} {verb}", list(numbers, "and")))
}
