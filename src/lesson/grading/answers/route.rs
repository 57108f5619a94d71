//! Judges a route that a program prints.

use super::{AnswerJudge, RouteSize, WrongAnswer, wrong};
use crate::search::{FrontierKind, ListedNode};
use crate::words::{decimal, sentences};

impl AnswerJudge<'_> {
    pub(super) fn check_route(&self, listed: &[ListedNode]) -> Result<RouteSize, WrongAnswer> {
        let (space, kind) = (self.space, self.space.subject_kind());
        let broken = |message| wrong(t!("grading-kind-broken-route", subject = kind), message);
        let Some(nodes) = listed.iter().map(|it| it.node()).collect::<Option<Vec<_>>>() else {
            return broken(t!("grading-route-leaves"));
        };
        let name = |node| space.name_in_sentence(node);
        let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
        if first != space.start() {
            let backwards = space.is_goal(first).then(|| t!("grading-route-backwards"));
            let (first, start) = (name(first), name(space.start()));
            let begins = t!("grading-route-begins-elsewhere", first = first, start = start);
            return broken(sentences([begins].into_iter().chain(backwards)));
        }
        if let Some(pair) = nodes.windows(2).find(|it| space.step_cost(it[0], it[1]).is_none()) {
            return broken(t!("grading-route-jumps", from = name(pair[0]), to = name(pair[1])));
        }
        if !space.is_goal(last) {
            return broken(t!("grading-route-ends-elsewhere", subject = kind, last = name(last)));
        }
        let (size, fewest) = (RouteSize::of(&nodes, space), self.best.shortest.steps);
        if self.frontier == FrontierKind::Queue && size.steps > fewest {
            let message = t!("grading-route-too-long", steps = size.steps, fewest = fewest);
            return wrong(t!("grading-kind-not-shortest"), message);
        }
        if self.frontier.uses_cost() && !self.is_cheap_enough(size.cost) {
            let (cost, least) = (decimal(size.cost), decimal(self.best.cheapest.cost));
            let message = t!("grading-route-too-dear", cost = cost, least = least);
            return self.too_dear(message, |it| it == size.cost);
        }
        Ok(size)
    }
}
