//! Sums up finished searches of one maze, in a sentence or two.

use std::cmp::Ordering;

use super::Trace;
use crate::words::{count, grouped, list};

/// A search that ended at a hostage.
struct Run {
    name: &'static str,
    visited: usize,
    steps: usize,
}

/// How the searches compare; empty if there are none.
pub(crate) fn verdict(traces: &[&Trace]) -> String {
    match traces.first().map(|trace| trace.totals()) {
        Some(totals) if totals.visited == 0 => return "No route: the start is a wall.".into(),
        Some(totals) if totals.route_steps == Some(0) => {
            return "The hostage is at the start: there is nothing to search.".into();
        }
        Some(totals) if totals.visited == 1 => return "No route: the start is walled in.".into(),
        _ => {}
    }
    // Visited cells are no measure of a search that marks them again and again.
    let (exhaustive, plain): (Vec<&Trace>, Vec<&Trace>) =
        traces.iter().partition(|trace| trace.algorithm.exhaustive);
    let sentences = compare(&plain).into_iter().chain(exhaustive.into_iter().map(all_paths));
    sentences.collect::<Vec<_>>().join(" ")
}

fn compare(traces: &[&Trace]) -> Option<String> {
    let run = |trace: &&Trace| {
        let (name, totals) = (trace.algorithm.subject, trace.totals());
        Some(Run { name, visited: totals.visited, steps: totals.route_steps? })
    };
    let cells = count(traces.first()?.totals().visited, "cell");
    let mut runs: Vec<Run> = traces.iter().filter_map(run).collect();
    let who = list(traces.iter().map(|trace| trace.algorithm.subject), "and");
    let each = if traces.len() == 1 { "" } else { " each" };
    runs.sort_by_key(|run| (run.visited, run.steps));
    Some(match runs.as_slice() {
        [] => format!("No route: {who}{each} visited the {cells} within reach."),
        [first, ..] if runs.iter().all(|run| run.ties(first)) => {
            format!("{who}{each} visited {cells} and found a route of {}.", first.length())
        }
        [quicker, other] => two(quicker, other),
        _ => many(&runs),
    })
}

fn two(quicker: &Run, other: &Run) -> String {
    let name = quicker.name;
    if quicker.visited == other.visited {
        let cells = count(other.visited, "cell");
        return format!(
            "Both visited {cells}, but {}'s route is {}.",
            other.name,
            other.over(quicker)
        );
    }
    let route = match quicker.steps.cmp(&other.steps) {
        Ordering::Equal => "and the routes are equally long".into(),
        Ordering::Greater => format!("but its route is {}", quicker.over(other)),
        Ordering::Less => format!("and {}'s route is {}", other.name, other.over(quicker)),
    };
    let (fewer, more) = (grouped(quicker.visited), grouped(other.visited));
    format!("{name} visited fewer cells ({fewer} against {more}), {route}.")
}

/// Three or more runs, those that visited fewest first.
fn many(runs: &[Run]) -> String {
    let names = |is_one: &dyn Fn(&Run) -> bool| {
        let chosen: Vec<_> = runs.iter().filter(|run| is_one(run)).map(|run| run.name).collect();
        (chosen.len() < runs.len()).then(|| list(chosen, "and"))
    };
    let fewest = runs[0].visited;
    let shortest = runs.iter().map(|run| run.steps).min().unwrap_or_default();
    let cells = match names(&|run| run.visited == fewest) {
        Some(who) => format!("{who} visited the fewest cells ({}).", grouped(fewest)),
        None => format!("Each visited {}.", count(fewest, "cell")),
    };
    let steps = count(shortest, "step");
    match names(&|run| run.steps == shortest) {
        Some(who) => format!("{cells} Only {who} found a route as short as {steps}."),
        None => format!("{cells} Every route has {steps}."),
    }
}

fn all_paths(trace: &Trace) -> String {
    let (name, totals) = (trace.algorithm.subject, trace.totals());
    let marks = count(totals.marks, "mark");
    let paths = count(totals.paths.unwrap_or_default(), "path");
    match (trace.is_complete(), totals.route_steps.map(|steps| count(steps, "step"))) {
        (true, None) => format!("{name} made {marks} and found no route."),
        (true, Some(steps)) if totals.paths == Some(1) => {
            format!("{name} made {marks} and found just one path, of {steps}.")
        }
        (true, Some(steps)) => {
            format!("{name} made {marks} to compare {paths}; the shortest has {steps}.")
        }
        (false, None) => format!("{name} was stopped after {marks}, with no route found yet."),
        (false, Some(steps)) => {
            format!("{name} was stopped after {marks} and {paths}; its best so far has {steps}.")
        }
    }
}

impl Run {
    fn ties(&self, other: &Self) -> bool {
        (self.visited, self.steps) == (other.visited, other.steps)
    }

    fn length(&self) -> String {
        count(self.steps, "step")
    }

    /// By how much this route is longer than a shorter one.
    fn over(&self, shorter: &Self) -> String {
        let ratio = self.steps as f64 / shorter.steps as f64;
        if ratio < 1.5 {
            format!("{} longer", count(self.steps - shorter.steps, "step"))
        } else {
            format!("{}× as long", (ratio * 10.0).round() / 10.0)
        }
    }
}
