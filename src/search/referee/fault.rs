//! Why a node may not come next, in words that teach the rule.

use super::{ListedNode, ReachedNode, Referee, TieRule};
use crate::graph::{Cost, NodeId};
use crate::search::{FrontierKind, Priority, Terrain};
use crate::words::{count, list};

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
        let Nouns { node: noun, goal } = self.space.nouns();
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
                format!("{name} is listed {times} times, which no right search needs")
            }
            (WrongStepReason::PastTheGoal, ..) => {
                let message =
                    format!("The {goal} was marked before {name}, so the search stops there.");
                let (step, legal) = (self.taken.len() + 1, Vec::from_iter(self.goal_in_sight()));
                return WrongStep { step, given, reason, legal, message };
            }
            (WrongStepReason::EndsEarly, ..) if self.goal_in_sight().is_some() => {
                format!("It ends before the {goal} is taken")
            }
            (WrongStepReason::Outside, _, Some(size)) => {
                let (rows, cols) = (count(size.rows, "row"), count(size.cols, "column"));
                format!("{name} is outside the maze, which has {rows} and {cols}")
            }
            (WrongStepReason::Wall, ..) => format!("{name} is a wall"),
            (WrongStepReason::AlreadyTaken { step }, ..) => {
                format!("{name} was taken already, at step {step}")
            }
            (WrongStepReason::EndsEarly, ..) if self.space.seeks_a_goal() => {
                format!("It ends with no {goal} in sight and {noun}s waiting")
            }
            (WrongStepReason::EndsEarly, ..) => format!("It ends with {noun}s waiting"),
            _ if self.taken.is_empty() => format!("{name} is not the start"),
            (.., Some(_)) => format!("{name} is beside no cell that has been taken"),
            (.., None) => format!("No edge leads to {name} from a node that has been taken"),
        };
        let message = format!("{wrong}. {}.", self.explain_next_step());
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
                format!("{name} ties, but a tie goes to the lower estimate")
            }
            FrontierKind::Heap(_) => format!("{name} ties, but a tie goes to the earlier entry"),
            FrontierKind::Stack => {
                format!("Neighbours are pushed {order}, so {name} is not on top")
            }
            _ => format!("Neighbours are tried {order}, so {name} comes later"),
        }
    }

    fn out_of_turn(&self, given: &ReachedNode) -> String {
        let (name, frontier) = (self.name(given.node), self.algorithm.frontier);
        let Some(first) = self.first_due() else { return format!("{name} is not next") };
        match frontier {
            FrontierKind::Queue if given.steps == first.steps => {
                format!("{name} is as near the start, but it joined the queue later")
            }
            FrontierKind::Queue if self.is_least(given, |it| u32::MAX - it.joined) => {
                format!("{name} is what a stack would take")
            }
            FrontierKind::Queue => {
                format!("{name} is {} from the start", count(given.steps, "step"))
            }
            FrontierKind::Stack | FrontierKind::Path if self.is_depth_first(given) => {
                format!("{name} is what DFS would take, but it was pushed earlier and lies lower")
            }
            FrontierKind::Stack | FrontierKind::Path if self.is_least(given, |it| it.joined) => {
                format!("{name} is what a queue would take")
            }
            FrontierKind::Stack => format!("{name} lies lower in the stack"),
            FrontierKind::Path => format!("{name} must wait until the search backs up"),
            FrontierKind::Heap(priority) => {
                let like = match priority {
                    _ if self.space.is_goal(given.node) => {
                        ": a cheaper way to the hostage may yet turn up"
                    }
                    Priority::Sum if self.is_least(given, |it| it.cost) => {
                        ": Dijkstra would take it"
                    }
                    Priority::Sum if self.is_least(given, |it| self.place(it).estimate) => {
                        ": Greedy would take it"
                    }
                    _ if self.is_least(given, |it| it.steps) => ": BFS would take it",
                    _ => "",
                };
                let (sum, like) = (self.sum(priority, given), self.space.nouns().reword(like));
                format!("{name} has {sum}{like}")
            }
        }
    }

    /// Whether a node that waits is a step from the last one taken.
    fn is_depth_first(&self, given: &ReachedNode) -> bool {
        self.taken.last().is_some_and(|&last| self.space.step_cost(last, given.node).is_some())
    }

    /// Which nodes may come next, and why.
    pub(crate) fn explain_next_step(&self) -> String {
        let noun = self.space.nouns().node;
        let Some(first) = self.first_due() else { return format!("No {noun} is left") };
        let Some(parent) = first.parent else {
            return format!("A search begins at the start, {}", self.name(first.node));
        };
        let legal = self.legal_nodes();
        let more = legal.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
        let named = legal.iter().take(MOST_NAMED).map(|&node| self.name(node));
        let (nodes, from) = (list(named.chain(more), "or"), self.name(parent));
        match self.algorithm.frontier {
            FrontierKind::Queue if self.ties == TieRule::Loose => {
                let steps = count(first.steps, "step");
                format!("A queue takes the nearest first, at {steps}: {nodes}")
            }
            FrontierKind::Queue => format!("The queue's oldest is {nodes}"),
            FrontierKind::Stack => format!("The stack's newest is {nodes}"),
            FrontierKind::Path if self.taken.last() == Some(&parent) => {
                format!("DFS goes on from where it is, {from}, to {nodes}")
            }
            FrontierKind::Path => {
                format!("DFS backs up to the last {noun} with a way on, {from}, and takes {nodes}")
            }
            FrontierKind::Heap(kind) => {
                let least = self.place(first).key.short();
                format!("The heap's least {} is {least}, at {nodes}", kind.name())
            }
        }
    }

    /// "cost 7", or "cost + estimate 7 + 4 = 11".
    fn sum(&self, kind: Priority, reached: &ReachedNode) -> String {
        let place = self.place(reached);
        let [cost, estimate, priority] = [reached.cost, place.estimate, place.key].map(Cost::short);
        match kind {
            Priority::Sum => format!("cost {cost} + estimate {estimate} = {priority}"),
            Priority::Cost | Priority::Estimate => format!("{} {priority}", kind.name()),
        }
    }
}
