//! Sums up finished searches of one maze or graph, in a sentence or two.

use std::cmp::Ordering;

use super::Trace;
use crate::graph::Cost;
use crate::words::{count, list, with_commas};

/// A search that ended at a goal.
struct RouteSummary {
    name: &'static str,
    visited: usize,
    steps: usize,
    cost: Cost,
}

/// How the searches compare; empty if there are none.
pub(crate) fn compare_searches(traces: &[&Trace]) -> String {
    if let Some(ruling) = traces.iter().find_map(|trace| trace.ruling()) {
        return ruling.message.clone();
    }
    let Some(first) = traces.first() else { return String::new() };
    let space = &first.space;
    match first.totals() {
        totals if totals.visited == 0 => return "No route: the start is a wall.".into(),
        totals if totals.route_steps == Some(0) => {
            return space
                .nouns()
                .reword("The hostage is at the start: there is nothing to search.");
        }
        totals if !space.seeks_a_goal() && traces.iter().all(|it| it.is_complete()) => {
            let nodes = count(totals.visited, space.nouns().node);
            return format!("{} visited the {nodes} within reach.", who(traces));
        }
        totals if totals.visited == 1 && totals.expanded == 1 && space.terrain().is_some() => {
            return "No route: the start is walled in.".into();
        }
        _ => {}
    }
    // Visited cells are no measure of a search that marks them again and again.
    let (repeating, plain): (Vec<&Trace>, Vec<&Trace>) =
        traces.iter().partition(|trace| trace.algorithm.has_limit() || !trace.is_complete());
    let sentences = compare(&plain).into_iter().chain(repeating.into_iter().map(marks));
    sentences.collect::<Vec<_>>().join(" ")
}

/// "BFS", or "BFS and DFS each".
fn who(traces: &[&Trace]) -> String {
    let each = if traces.len() == 1 { "" } else { " each" };
    list(traces.iter().map(|trace| trace.algorithm.subject), "and") + each
}

fn compare(traces: &[&Trace]) -> Option<String> {
    let run = |trace: &&Trace| {
        let (name, totals) = (trace.algorithm.subject, trace.totals());
        let (steps, cost) = totals.route_steps.zip(totals.route_cost)?;
        Some(RouteSummary { name, visited: totals.visited, steps, cost })
    };
    let (space, who) = (&traces.first()?.space, who(traces));
    let noun = space.nouns().node;
    let cells = count(traces[0].totals().visited, noun);
    let mut runs: Vec<RouteSummary> = traces.iter().filter_map(run).collect();
    if !runs.is_empty() && space.is_weighted() {
        return Some(with_costs(runs));
    }
    runs.sort_by_key(|run| (run.visited, run.steps));
    Some(match runs.as_slice() {
        [] => no_route(traces, &who, noun),
        [first, ..] if runs.iter().all(|run| run.ties(first)) => {
            format!("{who} visited {cells} and found a route of {}.", first.length())
        }
        [quicker, other] => two(quicker, other, noun),
        _ => many(&runs, noun),
    })
}

fn no_route(traces: &[&Trace], who: &str, noun: &str) -> String {
    let visited = |trace: &Trace| trace.totals().visited;
    // Only a search from both ends leaves cells waiting, or marks any out of the start's reach.
    let is_from_the_start =
        |trace: &&Trace| trace.counters(0).visited == 1 && trace.last_step() > 0;
    if !traces.iter().all(is_from_the_start) {
        let each =
            |it: &&Trace| format!("{} visited {}", it.algorithm.subject, count(visited(it), noun));
        return format!("No route: {}.", list(traces.iter().map(each), "and"));
    }
    format!("No route: {who} visited the {} within reach.", count(visited(traces[0]), noun))
}

/// With costs, the route with the fewest steps may not be the cheapest, so both numbers are given.
fn with_costs(mut runs: Vec<RouteSummary>) -> String {
    runs.sort_by_key(|run| (run.cost, run.steps));
    let alike = |a: &RouteSummary, b: &RouteSummary| (a.cost, a.steps) == (b.cost, b.steps);
    let sentence = |same: &[RouteSummary]| {
        let (who, route) = (list(same.iter().map(|run| run.name), "and"), &same[0]);
        let (only, but) = if route.steps < runs[0].steps { ("only ", ", but") } else { ("", "") };
        format!(
            "{who} took {only}{}{but} at a cost of {}.",
            route.length(),
            with_commas(route.cost.short())
        )
    };
    runs.chunk_by(alike).map(sentence).collect::<Vec<_>>().join(" ")
}

fn two(quicker: &RouteSummary, other: &RouteSummary, noun: &str) -> String {
    let name = quicker.name;
    if quicker.visited == other.visited {
        let (cells, longer) = (count(other.visited, noun), other.over(quicker));
        return format!("Both visited {cells}, but {}'s route is {longer}.", other.name);
    }
    let route = match quicker.steps.cmp(&other.steps) {
        Ordering::Equal => "and the routes are equally long".into(),
        Ordering::Greater => format!("but its route is {}", quicker.over(other)),
        Ordering::Less => format!("and {}'s route is {}", other.name, other.over(quicker)),
    };
    let (fewer, more) = (with_commas(quicker.visited), with_commas(other.visited));
    format!("{name} visited fewer {noun}s ({fewer} against {more}), {route}.")
}

/// Three or more runs, those that visited fewest first.
fn many(runs: &[RouteSummary], noun: &str) -> String {
    let names = |is_one: &dyn Fn(&RouteSummary) -> bool| {
        let chosen: Vec<_> = runs.iter().filter(|run| is_one(run)).map(|run| run.name).collect();
        (chosen.len() < runs.len()).then(|| list(chosen, "and"))
    };
    let fewest = runs[0].visited;
    let shortest = runs.iter().map(|run| run.steps).min().unwrap_or_default();
    let cells = match names(&|run| run.visited == fewest) {
        Some(who) => format!("{who} visited the fewest {noun}s ({}).", with_commas(fewest)),
        None => format!("Each visited {}.", count(fewest, noun)),
    };
    let steps = count(shortest, "step");
    match names(&|run| run.steps == shortest) {
        Some(who) => format!("{cells} Only {who} found a route as short as {steps}."),
        None => format!("{cells} Every route has {steps}."),
    }
}

/// The summary of a search that marks cells again and again.
fn marks(trace: &Trace) -> String {
    let (name, totals) = (trace.algorithm.subject, trace.totals());
    let marks = count(totals.marks, "mark");
    let paths = count(totals.paths.unwrap_or_default(), "path");
    match (trace.is_complete(), totals.route_steps.map(|steps| count(steps, "step"))) {
        (true, None) => format!("{name} made {marks} and found no route."),
        (true, Some(steps)) if totals.paths.is_none() => {
            let cells = count(totals.visited, trace.space.nouns().node);
            format!("{name} made {marks} on {cells} to find a route of {steps}.")
        }
        (true, Some(steps)) if totals.paths == Some(1) => {
            format!("{name} made {marks} and found just one path, of {steps}.")
        }
        (true, Some(steps)) => {
            format!("{name} made {marks} to compare {paths}; the shortest has {steps}.")
        }
        (false, _) if totals.paths > Some(0) => {
            format!("{name} was stopped after {marks} and {paths}, so it has no answer.")
        }
        (false, _) => format!("{name} was stopped after {marks}, so it has no answer."),
    }
}

impl RouteSummary {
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
