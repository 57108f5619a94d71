//! Judges what a program says that it found: the steps, the cost, the route, or that there is none.

mod numbers;
mod route;
mod route_lengths;

use std::cell::LazyCell;

use route_lengths::RouteLengths;

use crate::format::{Answer, ScannedTrace};
use crate::graph::{Cost, NodeId};
use crate::search::{Algorithm, FrontierKind, Referee, SearchSpace};
use crate::words::sentences;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum AnswerVerdict {
    Right,
    /// With the line of the first wrong answer.
    Wrong(u32, WrongAnswer),
    None,
}

#[derive(Debug)]
pub(crate) struct WrongAnswer {
    /// As a [`Fault`](crate::lesson::Fault)'s.
    pub(super) kind: String,
    pub(super) message: String,
    /// One step fewer would have been right.
    pub(super) is_one_too_many: bool,
}

/// A shortest route's measures, and a cheapest route.
pub(super) struct BestRoutes {
    shortest: RouteSize,
    cheapest: RouteSize,
    cheapest_nodes: Vec<NodeId>,
}

#[derive(Clone, Copy)]
struct RouteSize {
    steps: usize,
    cost: Cost,
}

struct AnswerJudge<'a> {
    space: &'a SearchSpace,
    frontier: FrontierKind,
    best: &'a BestRoutes,
    /// Has followed the trace.
    referee: &'a Referee,
}

impl AnswerVerdict {
    pub(crate) fn wrong(&self) -> Option<(u32, &WrongAnswer)> {
        if let Self::Wrong(line, why) = self { Some((*line, why)) } else { None }
    }
}

impl BestRoutes {
    pub(super) fn find(space: &SearchSpace) -> Option<Self> {
        let shortest = RouteSize::of(Algorithm::BFS.search(space).route?.places(), space);
        let cheapest_nodes = Algorithm::DIJKSTRA.search(space).route?.places().to_vec();
        Some(Self { shortest, cheapest: RouteSize::of(&cheapest_nodes, space), cheapest_nodes })
    }
}

impl RouteSize {
    fn of(nodes: &[NodeId], space: &SearchSpace) -> Self {
        Self { steps: nodes.len() - 1, cost: space.route_cost(nodes) }
    }
}

/// `referee` has followed the trace. `best` is a search of its own, so it is asked only if need be.
pub(super) fn judge<'a>(
    trace: &ScannedTrace,
    referee: &Referee,
    frontier: FrontierKind,
    best: impl FnOnce() -> Option<&'a BestRoutes>,
) -> AnswerVerdict {
    if trace.answers.is_empty() {
        return AnswerVerdict::None;
    }
    let judged = if let Some(best) = best() {
        AnswerJudge { space: referee.space(), frontier, best, referee }.check_all(trace)
    } else {
        let claim = trace.answers.iter().find(|it| it.1 != Answer::NoRoute);
        claim.map_or(Ok(()), |it| {
            wrong(t!("grading-kind-false-route"), t!("grading-false-route"))
                .map_err(|why| (it.0, why))
        })
    };
    judged.map_or_else(|(line, why)| AnswerVerdict::Wrong(line, why), |()| AnswerVerdict::Right)
}

fn wrong<T>(kind: String, message: String) -> Result<T, WrongAnswer> {
    Err(WrongAnswer { kind, message, is_one_too_many: false })
}

impl AnswerJudge<'_> {
    /// Routes come first, since the numbers are held to the route if there is one.
    fn check_all(&self, trace: &ScannedTrace) -> Result<(), (u32, WrongAnswer)> {
        let mut route = None;
        for (line, answer) in &trace.answers {
            if let Answer::Route(nodes) = answer {
                route = Some(self.check_route(nodes).map_err(|why| (*line, why))?);
            }
        }
        let lengths = LazyCell::new(|| {
            RouteLengths::through(self.space, &trace.nodes, self.frontier.uses_cost())
        });
        for (line, answer) in &trace.answers {
            let checked = match *answer {
                Answer::Route(_) => Ok(()),
                Answer::Steps(steps) => {
                    let check = |steps| self.check_steps(steps, route, || &lengths);
                    check(steps).map_err(|why| WrongAnswer {
                        is_one_too_many: check(steps - 1.0).is_ok(),
                        ..why
                    })
                }
                Answer::Cost(cost) => self.check_cost(cost, route, || &lengths),
                Answer::NoRoute => {
                    let message = t!("grading-missed-route", steps = self.best.shortest.steps);
                    wrong(t!("grading-kind-missed-route"), message)
                }
            };
            checked.map_err(|why| (*line, why))?;
        }
        Ok(())
    }

    /// What the trace has paid to reach the goal, whether or not it has taken it.
    fn own_cost(&self) -> Option<Cost> {
        let goal = self.referee.taken_goal().or(self.referee.goal_in_sight())?;
        self.referee.reached(goal).map(|it| it.cost)
    }

    /// The least cost is right. So is the trace's own, if the estimate that it must use is too high.
    fn is_cheap_enough(&self, cost: Cost) -> bool {
        let nodes = &self.best.cheapest_nodes;
        let overestimates = || {
            let mut rest = Cost::ZERO;
            nodes.windows(2).rev().any(|pair| {
                rest = rest + self.space.route_cost(pair);
                self.space.estimate(pair[0]) > rest
            })
        };
        cost == self.best.cheapest.cost
            || self.frontier.uses_estimate() && self.own_cost() == Some(cost) && overestimates()
    }

    /// `message` says that the cost is not the least.
    fn too_dear<T>(
        &self,
        message: String,
        is_said: impl Fn(Cost) -> bool,
    ) -> Result<T, WrongAnswer> {
        let waits = self
            .referee
            .goal_in_sight()
            .is_some_and(|it| !self.referee.legal_nodes().contains(&it));
        if !(waits && self.own_cost().is_some_and(is_said)) {
            return wrong(t!("grading-kind-not-cheapest"), message);
        }
        let kind = self.space.subject_kind();
        let advice = t!("grading-goal-still-waits", subject = kind);
        wrong(t!("marks-stops-on-sight", subject = kind), sentences([message, advice]))
    }
}
