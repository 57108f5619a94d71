//! An exercise in which the learner runs a search by hand. The referee judges each node they pick,
//! so any correct way of breaking ties is accepted.

use std::{fmt, str::FromStr, sync::Arc};

use super::ExerciseError;
use crate::graph::{Cost, MazeOrGraph, NodeId};
use crate::search::{
    Algorithm, FrontierKind, ListedNode, ReachedNode, Referee, SearchOrder, SearchRules,
    SearchSpace, TieRule, WrongStepReason,
};
use crate::words::{self, decimal, first_few, sentences};

/// The search that a learner plays, and how much help they get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ManualSearchOptions {
    pub algorithm: &'static Algorithm,
    /// Whether the frontier is hidden, so that the learner must remember it.
    pub hides_frontier: bool,
    /// The order of neighbours. With None, ties may be taken in any order.
    pub order: Option<SearchOrder>,
}

/// A correction or a hint. It is shown until the learner picks a right node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PickFeedback {
    pub message: String,
    pub wrong: Option<NodeId>,
    pub legal: Vec<NodeId>,
}

/// How far the learner has got with a search.
#[derive(Clone, Debug)]
pub(crate) struct ManualSearch {
    pub options: ManualSearchOptions,
    pub referee: Referee,
    pub feedback: Option<PickFeedback>,
    /// How many turns needed a correction or a hint.
    pub slips: u32,
    /// The referee with only the start taken. Undo and restart begin again from here.
    first: Referee,
}

impl ManualSearch {
    pub(crate) fn new(subject: &MazeOrGraph, options: ManualSearchOptions) -> Self {
        let rules =
            SearchRules { order: options.order.unwrap_or_default(), ..SearchRules::default() };
        let space = Arc::new(SearchSpace::new(subject, rules));
        let ties = if options.order.is_some() { TieRule::Fixed } else { TieRule::Any };
        let mut referee = Referee::new(options.algorithm, space.clone(), ties);
        _ = referee.take(ListedNode::Node(space.start()));
        Self { options, first: referee.clone(), referee, feedback: None, slips: 0 }
    }

    pub(crate) fn space(&self) -> &SearchSpace {
        self.referee.space()
    }

    /// What the board may tell of a node: it is taken, or it waits in a frontier that is shown.
    pub(crate) fn shown(&self, node: NodeId) -> Option<&ReachedNode> {
        let shows_waiting =
            !self.options.hides_frontier && self.options.algorithm.frontier != FrontierKind::Path;
        self.referee.reached(node).filter(|it| it.taken.is_some() || shows_waiting)
    }

    /// A node's priority in a heap, or else its turn once it is taken.
    pub(crate) fn number(&self, reached: &ReachedNode) -> Option<Cost> {
        self.referee.priority(reached).or(reached.taken.map(|turn| Cost::whole(turn.get().into())))
    }

    /// A depth-first search's stack, unless it is hidden or the search is over.
    pub(crate) fn shown_stack(&self) -> Vec<NodeId> {
        if self.options.hides_frontier || self.referee.is_over() {
            Vec::new()
        } else {
            self.dfs_stack()
        }
    }

    /// Says whether the node was taken.
    pub(crate) fn pick(&mut self, node: NodeId) -> bool {
        if self.referee.is_over() {
            return false;
        }
        let Err(fault) = self.referee.take(ListedNode::Node(node)) else {
            self.feedback = None;
            return true;
        };
        // A second tap on the same node, a tap on a wall, and tracing the way back are not slips.
        match fault.reason {
            WrongStepReason::AlreadyTaken { .. }
                if self.is_on_the_way_back(node) || self.referee.taken().last() == Some(&node) => {}
            WrongStepReason::Wall | WrongStepReason::Outside => {}
            _ => {
                let (words, legal) = (fault.message, fault.legal);
                self.give_feedback(PickFeedback { message: words, wrong: Some(node), legal });
            }
        }
        false
    }

    pub(crate) fn hint(&mut self) {
        if !self.referee.is_over() {
            let message = t!("lesson-sentence", clause = self.referee.explain_next_step());
            let legal = self.referee.legal_nodes();
            self.give_feedback(PickFeedback { message, wrong: None, legal });
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.referee.taken().len() > 1
    }

    /// Takes back the last node. Slips stay counted.
    pub(crate) fn undo(&mut self) {
        if let [_, kept @ .., _] = &*self.referee.taken().to_vec() {
            (self.referee, self.feedback) = (self.first.clone(), None);
            _ = self.referee.follow(kept.iter().map(|&node| ListedNode::Node(node)));
        }
    }

    pub(crate) fn restart(&mut self) {
        (self.referee, self.feedback, self.slips) = (self.first.clone(), None, 0);
    }

    /// The stack of a depth-first search, from the start.
    pub(crate) fn dfs_stack(&self) -> Vec<NodeId> {
        let last = self
            .referee
            .taken()
            .last()
            .filter(|_| self.options.algorithm.frontier == FrontierKind::Path);
        last.map(|&last| self.referee.way_to(last)).unwrap_or_default()
    }

    /// What to do now, or how it ended.
    pub(crate) fn prompt(&self) -> String {
        let (referee, kind) = (&self.referee, self.space().subject_kind());
        let frontier = self.options.algorithm.frontier;
        if referee.is_over() {
            return self.outcome();
        }
        if referee.may_take_on_sight() && referee.goal_in_sight().is_some() {
            return t!("exercise-goal-joined", subject = kind, frontier = frontier.name());
        }
        match referee.taken().last().map(|&it| self.space().name_in_sentence(it)) {
            Some(last) if frontier == FrontierKind::Path => {
                t!("exercise-dfs-is-at", subject = kind, last = last)
            }
            Some(last) if !self.options.hides_frontier => {
                sentences([self.last_turn(&last), t!("exercise-which-next", subject = kind)])
            }
            _ => t!("exercise-which-leaves", subject = kind, frontier = frontier.name()),
        }
    }

    /// What changed in the frontier when `last` was taken.
    fn last_turn(&self, last: &str) -> String {
        let (referee, frontier) = (&self.referee, self.options.algorithm.frontier.name());
        let is_new = |it: &NodeId| referee.reached(*it).is_some_and(ReachedNode::is_first_way);
        let (new, cheaper): (Vec<_>, Vec<_>) =
            referee.last_added().iter().copied().partition(is_new);
        let names = |nodes: &[NodeId]| {
            first_few(nodes.iter().map(|&it| self.space().name_in_sentence(it)), 5)
        };
        let left = if new.is_empty() {
            t!("exercise-left-and-none-joined", frontier = frontier, last = last)
        } else {
            t!("exercise-left-and-joined", frontier = frontier, last = last, joined = names(&new))
        };
        if cheaper.is_empty() {
            return left;
        }
        sentences([left, t!("exercise-cheaper-way", cheaper = names(&cheaper))])
    }

    fn outcome(&self) -> String {
        let space = self.space();
        let (kind, nodes) = (space.subject_kind(), self.referee.taken().len());
        let Some(route) = self.referee.route() else {
            return if space.seeks_a_goal() {
                t!("exercise-no-route", subject = kind, nodes = nodes)
            } else {
                t!("exercise-all-visited", subject = kind, nodes = nodes)
            };
        };
        let route = if space.is_weighted() {
            let cost = decimal(space.route_cost(route.places()).short());
            t!("exercise-route-with-cost", steps = route.steps(), cost = cost)
        } else {
            t!("exercise-route", steps = route.steps())
        };
        sentences([t!("exercise-found", subject = kind, nodes = nodes), route])
    }

    fn give_feedback(&mut self, remark: PickFeedback) {
        self.slips += u32::from(self.feedback.replace(remark).is_none());
    }

    fn is_on_the_way_back(&self, node: NodeId) -> bool {
        let fork = self.referee.waiting_nodes().next().and_then(|next| next.parent);
        self.dfs_stack().into_iter().skip_while(|&it| Some(it) != fork).any(|it| it == node)
    }
}

impl fmt::Display for ManualSearchOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.algorithm.name, if self.hides_frontier { " hidden" } else { "" })?;
        self.order.map_or(Ok(()), |order| write!(f, " {order}"))
    }
}

impl FromStr for ManualSearchOptions {
    type Err = ExerciseError;

    fn from_str(text: &str) -> Result<Self, ExerciseError> {
        let mut words = text.split_whitespace();
        let algorithm = words::choose_by_name(
            &Algorithm::REFEREED,
            |it| it.name,
            words.next().unwrap_or_default(),
        )
        .map_err(ExerciseError::UnknownSearch)?;
        let mut part = Self { algorithm, hides_frontier: false, order: None };
        for word in words {
            if word.eq_ignore_ascii_case("hidden") {
                part.hides_frontier = true;
            } else {
                part.order = Some(word.parse().map_err(|_| ExerciseError::UnknownOption)?);
            }
        }
        Ok(part)
    }
}
