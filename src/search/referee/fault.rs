//! Why a node may not come next, in words that teach the rule.

use super::{ListedNode, ReachedNode, Referee, TieRule};
use crate::graph::{Cost, NodeId};
use crate::search::{FrontierKind, Priority, Terrain};
use crate::words::{one_of, series};

/// More nodes than this are not named one by one.
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongStepReason {
    Outside,
    Wall,
    /// The node was already taken, at this step.
    AlreadyTaken {
        step: usize,
    },
    /// The node is listed more often than any right program would list it.
    ListedTooOften {
        times: usize,
    },
    /// The node is not next to any taken node.
    Unreached,
    /// The node is in the frontier, but another must come first.
    OutOfTurn,
    /// The node ties with the next, and the order of neighbours puts it later.
    LosesTie,
    /// The goal is in the frontier, but this search waits for its turn.
    GoalTooSoon,
    /// The goal is in the frontier, and this search stops there.
    PastTheGoal,
    /// No node was given, and the search is not over.
    EndsEarly,
}

/// The first wrong step in a search that someone else wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongStep {
    /// Counted from 1, which is the start.
    pub step: usize,
    pub given: Option<ListedNode>,
    pub reason: WrongStepReason,
    /// The nodes whose turn it was.
    pub legal: Vec<NodeId>,
    /// What is wrong, what is right and why, in a sentence or two.
    pub message: String,
}

impl Referee {
    pub(super) fn fault(&self, given: Option<ListedNode>, reason: WrongStepReason) -> WrongStep {
        let subject = self.space.subject_kind();
        let name = match given {
            Some(ListedNode::Node(node)) => self.name(node),
            Some(ListedNode::Outside(coords)) => format!("({},{})", coords.row, coords.col),
            None => String::new(),
        };
        let reached = given.and_then(|it| self.reached(it.node()?));
        let wrong = match (reason, reached, self.space.terrain().map(Terrain::size)) {
            (WrongStepReason::LosesTie, Some(reached), _) => self.lost_tie(reached),
            (WrongStepReason::OutOfTurn | WrongStepReason::GoalTooSoon, Some(reached), _) => {
                self.out_of_turn(reached)
            }
            (WrongStepReason::ListedTooOften { times }, ..) => {
                t!("referee-listed-too-often", name = name, times = times)
            }
            (WrongStepReason::PastTheGoal, ..) => {
                let message = t!("referee-past-the-goal", subject = subject, name = name);
                let (step, legal) = (self.taken.len() + 1, Vec::from_iter(self.goal_in_sight()));
                return WrongStep { step, given, reason, legal, message };
            }
            (WrongStepReason::EndsEarly, ..) if self.goal_in_sight().is_some() => {
                t!("referee-ends-before-goal", subject = subject)
            }
            (WrongStepReason::Outside, _, Some(size)) => {
                t!("referee-outside", name = name, rows = size.rows, columns = size.cols)
            }
            (WrongStepReason::Wall, ..) => t!("referee-wall", name = name),
            (WrongStepReason::AlreadyTaken { step }, ..) => {
                t!("referee-already-taken", name = name, step = step.to_string())
            }
            (WrongStepReason::EndsEarly, ..) if self.space.seeks_a_goal() => {
                t!("referee-ends-without-goal", subject = subject)
            }
            (WrongStepReason::EndsEarly, ..) => t!("referee-ends-early", subject = subject),
            _ if self.taken.is_empty() => t!("referee-not-the-start", name = name),
            _ => t!("referee-unreached", subject = subject, name = name),
        };
        let message = t!("referee-fault", wrong = wrong, next = self.explain_next_step());
        WrongStep { step: self.taken.len() + 1, given, reason, legal: self.legal_nodes(), message }
    }

    fn name(&self, node: NodeId) -> String {
        self.space.name_in_sentence(node)
    }

    /// Whether no waiting node has a lower key than this one.
    fn is_least<Key: Ord>(&self, given: &ReachedNode, key: impl Fn(&ReachedNode) -> Key) -> bool {
        self.waiting_nodes().all(|it| key(given) <= key(it))
    }

    fn lost_tie(&self, given: &ReachedNode) -> String {
        let (name, order) = (self.name(given.node), self.space.describe_order());
        let estimate = |it| self.place(it).estimate;
        match self.algorithm.frontier {
            FrontierKind::Heap(_)
                if self.first_due().is_some_and(|it| estimate(it) < estimate(given)) =>
            {
                t!("referee-tie-estimate", name = name)
            }
            FrontierKind::Heap(_) => t!("referee-tie-entry", name = name),
            FrontierKind::Stack => {
                t!("referee-tie-pushed", order = order, name = name)
            }
            _ => t!("referee-tie-tried", order = order, name = name),
        }
    }

    fn out_of_turn(&self, given: &ReachedNode) -> String {
        let (name, frontier) = (self.name(given.node), self.algorithm.frontier);
        let Some(first) = self.first_due() else { return t!("referee-not-next", name = name) };
        match frontier {
            FrontierKind::Queue if given.steps == first.steps => {
                t!("referee-joined-later", name = name)
            }
            FrontierKind::Queue if self.is_least(given, |it| u32::MAX - it.joined) => {
                t!("referee-like-stack", name = name)
            }
            FrontierKind::Queue => {
                t!("referee-too-far", name = name, steps = given.steps)
            }
            FrontierKind::Stack | FrontierKind::Path if self.is_depth_first(given) => {
                t!("referee-like-dfs", name = name)
            }
            FrontierKind::Stack | FrontierKind::Path if self.is_least(given, |it| it.joined) => {
                t!("referee-like-queue", name = name)
            }
            FrontierKind::Stack => t!("referee-lower-in-stack", name = name),
            FrontierKind::Path => t!("referee-must-wait", name = name),
            FrontierKind::Heap(priority) => self.out_of_turn_in_heap(priority, given),
        }
    }

    fn out_of_turn_in_heap(&self, priority: Priority, given: &ReachedNode) -> String {
        let (name, place) = (self.name(given.node), self.place(given));
        let [cost, estimate, key] = [given.cost, place.estimate, place.key].map(Cost::short);
        let fact = match priority {
            Priority::Cost => t!("referee-has-cost", name = name, cost = key),
            Priority::Estimate => t!("referee-has-estimate", name = name, estimate = key),
            Priority::Sum => {
                t!("referee-has-sum", name = name, cost = cost, estimate = estimate, sum = key)
            }
        };
        match priority {
            _ if self.space.is_goal(given.node) => {
                t!("referee-goal-too-soon", subject = self.space.subject_kind(), fact = fact)
            }
            Priority::Sum if self.is_least(given, |it| it.cost) => {
                t!("referee-like-dijkstra", fact = fact)
            }
            Priority::Sum if self.is_least(given, |it| self.place(it).estimate) => {
                t!("referee-like-greedy", fact = fact)
            }
            _ if self.is_least(given, |it| it.steps) => t!("referee-like-bfs", fact = fact),
            _ => fact,
        }
    }

    /// Whether a node that waits is a step from the last one taken.
    fn is_depth_first(&self, given: &ReachedNode) -> bool {
        self.taken.last().is_some_and(|&last| self.space.step_cost(last, given.node).is_some())
    }

    /// Which nodes may come next, and why: a sentence without its full stop.
    pub(crate) fn explain_next_step(&self) -> String {
        let subject = self.space.subject_kind();
        let Some(first) = self.first_due() else {
            return t!("referee-none-left", subject = subject);
        };
        let Some(parent) = first.parent else {
            return t!("referee-next-start", name = self.name(first.node));
        };
        let legal = self.legal_nodes();
        let named = legal.iter().take(MOST_NAMED).map(|&node| self.name(node));
        let nodes = match legal.len().saturating_sub(MOST_NAMED) {
            0 => one_of(named),
            more => t!("referee-or-more", first = series(named), more = more.to_string()),
        };
        let from = self.name(parent);
        match self.algorithm.frontier {
            FrontierKind::Queue if self.ties == TieRule::Loose => {
                t!("referee-next-nearest", steps = first.steps, nodes = nodes)
            }
            FrontierKind::Queue => t!("referee-next-oldest", nodes = nodes),
            FrontierKind::Stack => t!("referee-next-newest", nodes = nodes),
            FrontierKind::Path if self.taken.last() == Some(&parent) => {
                t!("referee-next-deeper", from = from, nodes = nodes)
            }
            FrontierKind::Path => {
                t!("referee-next-back", subject = subject, from = from, nodes = nodes)
            }
            FrontierKind::Heap(priority) => {
                let least = self.place(first).key.short();
                t!("referee-next-least", priority = priority.name(), least = least, nodes = nodes)
            }
        }
    }
}
