//! Makes a trace of someone else's search, so that it is shown as ours are.

use std::sync::Arc;

use super::{ListedNode, ReachedNode, Referee, TieRule, WrongStep};
use crate::search::{
    Algorithm, FrontierKind, RefereeRuling, SearchSpace, Step, StopRule, Trace, event::SearchEvent,
    recorder::Recorder,
};
use crate::words::sentences;

impl Trace {
    /// The trace of what someone says their search took, up to the `fault` that a referee found in
    /// it. The algorithm must be one of [`Algorithm::REFEREED`].
    pub(crate) fn from_listed(
        algorithm: &'static Algorithm,
        space: &Arc<SearchSpace>,
        nodes: &[ListedNode],
        fault: Option<&WrongStep>,
    ) -> Self {
        let mut recorder = Recorder::new(algorithm, space, StopRule::Taken);
        let mut referee = Referee::new(algorithm, space.clone(), TieRule::Loose);
        let right = nodes.iter().take(fault.map_or(usize::MAX, |it| it.step - 1)).copied();
        _ = referee.follow_watching(right, |it| it.record_last_step(&mut recorder));
        let (subject, count) = (space.subject_kind(), referee.taken.len());
        let ruling = match fault {
            None => {
                // A list may stop short of a goal that is in sight.
                if let Some(goal) = referee.goal_in_sight().filter(|_| !referee.is_over()) {
                    referee.taken.push(goal);
                    referee.last_added.clear();
                    referee.record_last_step(&mut recorder);
                }
                let search = algorithm.subject;
                let words =
                    t!("referee-allowed", subject = subject, count = count, search = search);
                RefereeRuling { message: words, wrong: None, legal: Vec::new() }
            }
            Some(fault) => {
                recorder.halt();
                let place = t!("referee-goes-wrong", subject = subject, count = count);
                let words = sentences([&place, &fault.message]);
                let wrong = fault.given.and_then(ListedNode::node);
                RefereeRuling { message: words, wrong, legal: fault.legal.clone() }
            }
        };
        let (route, complete) = (referee.route(), fault.is_none());
        Self { route, complete, ruling: Some(ruling), ..recorder.finish() }
    }
}

impl Referee {
    /// Tells a recorder of the last node taken.
    fn record_last_step(&self, recorder: &mut Recorder) {
        let Some(taken) = self.taken.last().and_then(|&node| self.reached(node)) else { return };
        let is_goal = self.space.is_goal(taken.node);
        // A recorder begins with the start on the path, and knows if it is a goal.
        if taken.parent.is_none() && (is_goal || self.algorithm.frontier == FrontierKind::Path) {
            return;
        }
        if self.algorithm.frontier == FrontierKind::Path {
            while recorder.current().is_some_and(|node| Some(node) != taken.parent) {
                recorder.note_event(SearchEvent::Leave);
            }
            recorder.note_event(SearchEvent::Enter(self.step_to(taken)));
        } else {
            recorder.note_event(SearchEvent::Take(taken.node));
            for joined in self.last_added.iter().filter_map(|&node| self.reached(node)) {
                recorder.note_event(SearchEvent::Join(self.step_to(joined)));
            }
        }
        if is_goal {
            recorder.note_event(SearchEvent::Arrive(taken.node));
        }
    }

    /// The step from its parent.
    fn step_to(&self, reached: &ReachedNode) -> Step {
        let before = reached.parent.and_then(|it| self.reached(it)).map(|parent| parent.cost);
        Step { to: reached.node, cost: reached.cost.saturating_sub(before.unwrap_or_default()) }
    }
}
