//! Sums up finished searches of one maze or graph, in a sentence or two.

use std::cmp::Ordering;

use super::Trace;
use crate::graph::Cost;
use crate::words::{Message, all_of, decimal, sentences};

/// A search that ended at a goal.
struct RouteSummary {
    name: Message,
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
    let (space, subject) = (&first.space, first.space.subject_kind());
    match first.totals() {
        totals if totals.visited == 0 => return t!("search-verdict-wall"),
        totals if totals.route_steps == Some(0) => {
            return t!("search-verdict-at-start", subject = subject);
        }
        totals if !space.seeks_a_goal() && traces.iter().all(|it| it.is_complete()) => {
            return t!(
                "search-verdict-all-within-reach",
                subject = subject,
                who = who(traces),
                searches = traces.len(),
                visited = totals.visited
            );
        }
        totals if totals.visited == 1 && totals.expanded == 1 && space.terrain().is_some() => {
            return t!("search-verdict-walled-in");
        }
        _ => {}
    }
    // Visited cells are no measure of a search that marks them again and again.
    let (repeating, plain): (Vec<&Trace>, Vec<&Trace>) =
        traces.iter().partition(|trace| trace.algorithm.has_limit() || !trace.is_complete());
    sentences(compare(&plain).into_iter().chain(repeating.into_iter().map(marks)))
}

/// "BFS", or "BFS and DFS".
fn who(traces: &[&Trace]) -> String {
    all_of(traces.iter().map(|trace| trace.algorithm.subject))
}

fn compare(traces: &[&Trace]) -> Option<String> {
    let run = |trace: &&Trace| {
        let (name, totals) = (trace.algorithm.subject, trace.totals());
        let (steps, cost) = totals.route_steps.zip(totals.route_cost)?;
        Some(RouteSummary { name, visited: totals.visited, steps, cost })
    };
    let space = &traces.first()?.space;
    let subject = space.subject_kind();
    let mut runs: Vec<RouteSummary> = traces.iter().filter_map(run).collect();
    if !runs.is_empty() && space.is_weighted() {
        return Some(with_costs(runs));
    }
    runs.sort_by_key(|run| (run.visited, run.steps));
    Some(match runs.as_slice() {
        [] => no_route(traces, subject),
        [first, ..] if runs.iter().all(|run| run.ties(first)) => t!(
            "search-verdict-found",
            subject = subject,
            who = who(traces),
            searches = traces.len(),
            visited = traces[0].totals().visited,
            steps = first.steps
        ),
        [quicker, other] => two(quicker, other, subject),
        _ => many(&runs, subject),
    })
}

fn no_route(traces: &[&Trace], subject: &str) -> String {
    // Only a search from both ends leaves cells waiting, or marks any out of the start's reach.
    let is_from_the_start =
        |trace: &&Trace| trace.counters(0).visited == 1 && trace.last_step() > 0;
    if !traces.iter().all(is_from_the_start) {
        let each = |trace: &&Trace| {
            let (name, visited) = (trace.algorithm.subject, trace.totals().visited);
            t!("search-verdict-visited", subject = subject, name = name, visited = visited)
        };
        return t!("search-verdict-no-route", visits = all_of(traces.iter().map(each)));
    }
    t!(
        "search-verdict-none-within-reach",
        subject = subject,
        who = who(traces),
        searches = traces.len(),
        visited = traces[0].totals().visited
    )
}

/// With costs, the route with the fewest steps may not be the cheapest, so both numbers are given.
fn with_costs(mut runs: Vec<RouteSummary>) -> String {
    runs.sort_by_key(|run| (run.cost, run.steps));
    let alike = |a: &RouteSummary, b: &RouteSummary| (a.cost, a.steps) == (b.cost, b.steps);
    let sentence = |same: &[RouteSummary]| {
        let (who, searches) = (all_of(same.iter().map(|run| run.name)), same.len());
        let (steps, cost) = (same[0].steps, decimal(same[0].cost.short()));
        if steps < runs[0].steps {
            t!(
                "search-verdict-costlier",
                who = who,
                searches = searches,
                steps = steps,
                cost = cost
            )
        } else {
            t!("search-verdict-cost", who = who, searches = searches, steps = steps, cost = cost)
        }
    };
    sentences(runs.chunk_by(alike).map(sentence))
}

fn two(quicker: &RouteSummary, other: &RouteSummary, subject: &str) -> String {
    let (name, fewer, more) = (quicker.name, quicker.visited, other.visited);
    let (shorter, longer) = (quicker.steps.min(other.steps), quicker.steps.max(other.steps));
    let (steps, ratio) = (longer - shorter, longer as f64 / shorter as f64);
    let (by, ratio) = (if ratio < 1.5 { "steps" } else { "ratio" }, (ratio * 10.0).round() / 10.0);
    match quicker.steps.cmp(&other.steps) {
        _ if fewer == more => t!(
            "search-verdict-both-visited",
            subject = subject,
            visited = more,
            other = other.name,
            by = by,
            steps = steps,
            ratio = ratio
        ),
        Ordering::Equal => t!(
            "search-verdict-fewer-equal",
            subject = subject,
            name = name,
            fewer = fewer,
            more = more
        ),
        Ordering::Greater => t!(
            "search-verdict-fewer-longer",
            subject = subject,
            name = name,
            fewer = fewer,
            more = more,
            by = by,
            steps = steps,
            ratio = ratio
        ),
        Ordering::Less => t!(
            "search-verdict-fewer-shorter",
            subject = subject,
            name = name,
            fewer = fewer,
            more = more,
            other = other.name,
            by = by,
            steps = steps,
            ratio = ratio
        ),
    }
}

/// Three or more runs, those that visited fewest first.
fn many(runs: &[RouteSummary], subject: &str) -> String {
    let names = |is_one: &dyn Fn(&RouteSummary) -> bool| {
        let chosen: Vec<_> = runs.iter().filter(|run| is_one(run)).map(|run| run.name).collect();
        (chosen.len() < runs.len()).then(|| (all_of(&chosen), chosen.len()))
    };
    let visited = runs[0].visited;
    let steps = runs.iter().map(|run| run.steps).min().unwrap_or_default();
    let cells = match names(&|run| run.visited == visited) {
        Some((who, searches)) => t!(
            "search-verdict-fewest",
            subject = subject,
            who = who,
            searches = searches,
            visited = visited
        ),
        None => t!("search-verdict-each-visited", subject = subject, visited = visited),
    };
    let routes = match names(&|run| run.steps == steps) {
        Some((who, searches)) => {
            t!("search-verdict-only-shortest", who = who, searches = searches, steps = steps)
        }
        None => t!("search-verdict-all-shortest", steps = steps),
    };
    sentences([cells, routes])
}

/// The summary of a search that marks cells again and again.
fn marks(trace: &Trace) -> String {
    let (name, totals) = (trace.algorithm.subject, trace.totals());
    let marks = totals.marks;
    match (trace.is_complete(), totals.route_steps, totals.paths) {
        (true, None, _) => t!("search-verdict-marks-no-route", name = name, marks = marks),
        (true, Some(steps), None) => t!(
            "search-verdict-marks-route",
            subject = trace.space.subject_kind(),
            name = name,
            marks = marks,
            visited = totals.visited,
            steps = steps
        ),
        (true, Some(steps), Some(1)) => {
            t!("search-verdict-marks-one-path", name = name, marks = marks, steps = steps)
        }
        (true, Some(steps), Some(paths)) => t!(
            "search-verdict-marks-paths",
            name = name,
            marks = marks,
            paths = paths,
            steps = steps
        ),
        (false, _, Some(paths @ 1..)) => {
            t!("search-verdict-stopped-paths", name = name, marks = marks, paths = paths)
        }
        (false, ..) => t!("search-verdict-stopped", name = name, marks = marks),
    }
}

impl RouteSummary {
    fn ties(&self, other: &Self) -> bool {
        (self.visited, self.steps) == (other.visited, other.steps)
    }
}
