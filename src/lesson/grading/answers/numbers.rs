//! Judges the steps or the cost that a program prints: by its route if it prints one, and else by
//! what its search allows.

use super::route_lengths::RouteLengths;
use super::{AnswerJudge, RouteSize, WrongAnswer, wrong};
use crate::graph::Cost;
use crate::search::FrontierKind;
use crate::words::decimal;

impl AnswerJudge<'_> {
    pub(super) fn check_steps<'a>(
        &self,
        said: f64,
        route: Option<RouteSize>,
        lengths: impl FnOnce() -> &'a RouteLengths,
    ) -> Result<(), WrongAnswer> {
        let says = |steps: usize| said.total_cmp(&(steps as f64)).is_eq();
        let line = format!("`steps {said}`");
        let message = match route {
            Some(route) if says(route.steps) => return Ok(()),
            Some(route) => t!("grading-steps-of-own-route", said = line, steps = route.steps),
            None if self.frontier == FrontierKind::Queue => {
                if says(self.best.shortest.steps) {
                    return Ok(());
                }
                t!("grading-steps-of-shortest", said = line, steps = self.best.shortest.steps)
            }
            None => {
                let best =
                    if self.frontier.uses_cost() { self.best.cheapest } else { self.best.shortest };
                let is_fit = |cost| !self.frontier.uses_cost() || self.is_cheap_enough(cost);
                if says(best.steps)
                    || says(said as usize) && lengths().has_steps(said as usize, is_fit)
                {
                    return Ok(());
                }
                t!("grading-no-such-route", said = line)
            }
        };
        wrong(t!("grading-kind-wrong-steps"), message)
    }

    pub(super) fn check_cost<'a>(
        &self,
        said: f64,
        route: Option<RouteSize>,
        lengths: impl FnOnce() -> &'a RouteLengths,
    ) -> Result<(), WrongAnswer> {
        let (says, line) = (|cost| is_same_number(said, cost), format!("`cost {said}`"));
        match route {
            Some(route) if says(route.cost) => Ok(()),
            Some(route) => wrong(
                t!("grading-kind-wrong-cost"),
                t!("grading-cost-of-own-route", said = line, cost = decimal(route.cost)),
            ),
            None if self.frontier.uses_cost() => {
                let own = self.own_cost().filter(|&it| self.is_cheap_enough(it));
                if says(self.best.cheapest.cost) || own.is_some_and(says) {
                    return Ok(());
                }
                let least = decimal(self.best.cheapest.cost);
                self.too_dear(t!("grading-cost-too-high", said = line, least = least), says)
            }
            None if says(self.best.shortest.cost) => Ok(()),
            None => {
                let spans = |(least, most): (Cost, Cost)| {
                    says(least) || says(most) || (least.to_f64()..most.to_f64()).contains(&said)
                };
                if lengths().costs().any(spans) {
                    return Ok(());
                }
                wrong(t!("grading-kind-wrong-cost"), t!("grading-no-such-route", said = line))
            }
        }
    }
}

/// A program adds fractions in floating point, and C++ prints six digits of the sum.
fn is_same_number(said: f64, cost: Cost) -> bool {
    let cost = cost.to_f64();
    let slack = if said.fract() == 0.0 && cost.fract() == 0.0 { 0.0 } else { cost * 1e-5 };
    (said - cost).abs() <= slack
}
