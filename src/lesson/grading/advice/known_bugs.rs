//! The bugs that students make most, each with its models and its fix.

use super::maze_bugs::MazeBug;
use super::models::BugModel;
use crate::graph::Cost;
use crate::lesson::grading::CaseResult;
use crate::maze::{Direction, edit::SignedCell};
use crate::search::{Algorithm, Estimate, EstimateKind, FrontierKind, SearchSpace};

pub(super) struct KnownBug {
    /// It follows a colon or, with a capital, is a heading.
    pub name: String,
    pub fix: String,
    /// The ways in which it shows. Any one of them is enough.
    pub models: Vec<BugModel>,
}

fn bug(name: String, fix: String, models: impl Into<Vec<BugModel>>) -> KnownBug {
    KnownBug { name, fix, models: models.into() }
}

/// The bugs that the search of this run can have.
pub(super) fn for_search(run: &CaseResult) -> Vec<KnownBug> {
    let (wanted, space) = (run.search.algorithm, &*run.search.space);
    let mut bugs = wrong_frontiers(wanted, space);
    bugs.retain(|bug| {
        !bug.models.iter().any(|it| matches!(*it, BugModel::Search(it) if run.case.algorithms().any(|allowed| allowed == it)))
    });
    if wanted.frontier.uses_cost() {
        bugs.extend(wrong_costs(space));
    }
    if wanted.frontier.uses_estimate() {
        bugs.extend(wrong_estimates(wanted, space));
    }
    if space.terrain().is_some() {
        bugs.extend(wrong_cells());
    } else {
        let fix = t!("grading-fix-two-way-edges");
        bugs.push(bug(t!("grading-bug-two-way-edges"), fix, [BugModel::TwoWayEdges]));
    }
    let fix = t!("grading-fix-route-only", subject = space.subject_kind());
    bugs.push(bug(t!("grading-bug-route-only"), fix, [BugModel::RouteOnly]));
    bugs
}

fn wrong_frontiers(wanted: &Algorithm, space: &SearchSpace) -> Vec<KnownBug> {
    let kind = space.subject_kind();
    let like = |frontiers: &[FrontierKind]| -> Vec<BugModel> {
        let all = Algorithm::REFEREED.into_iter();
        all.filter(|it| frontiers.contains(&it.frontier)).map(BugModel::Search).collect()
    };
    let (queue, stacks) =
        (like(&[FrontierKind::Queue]), like(&[FrontierKind::Path, FrontierKind::Stack]));
    let queue_for_stack = |queue| {
        let fix = t!("grading-fix-queue-for-stack", subject = kind);
        bug(t!("grading-bug-queue-for-stack"), fix, queue)
    };
    match wanted.frontier {
        FrontierKind::Queue => {
            let fix = t!("grading-fix-stack-for-queue", subject = kind);
            vec![bug(t!("grading-bug-stack-for-queue"), fix, stacks)]
        }
        FrontierKind::Path => {
            let name = t!("grading-bug-marks-early");
            let fix = t!("grading-fix-marks-early", subject = kind);
            vec![queue_for_stack(queue), bug(name, fix, like(&[FrontierKind::Stack]))]
        }
        FrontierKind::Stack => {
            let name = t!("grading-bug-marks-late", subject = kind);
            let fix = t!("grading-fix-marks-late");
            vec![queue_for_stack(queue), bug(name, fix, like(&[FrontierKind::Path]))]
        }
        FrontierKind::Heap(priority) => {
            let fix = || t!("grading-fix-heap", subject = kind, priority = priority.name());
            let others = Algorithm::REFEREED.into_iter().filter_map(|other| {
                let priority = other.frontier.priority()?.name();
                let name = t!("grading-bug-heap-order", priority = priority);
                Some(bug(name, fix(), [BugModel::Search(other)]))
            });
            let mut bugs: Vec<_> =
                others.chain([bug(t!("grading-bug-largest-first"), fix(), stacks)]).collect();
            // For Dijkstra, a queue is the same as ignoring costs.
            if wanted.frontier.uses_estimate() {
                bugs.push(bug(t!("grading-bug-queue-for-heap"), fix(), queue));
            }
            bugs
        }
    }
}

fn wrong_costs(space: &SearchSpace) -> [KnownBug; 3] {
    let kind = space.subject_kind();
    let costs = t!("grading-fix-no-costs", subject = kind);
    let lower = t!("grading-fix-first-cost-stays", subject = kind);
    let enter = t!("grading-fix-pays-to-leave");
    [
        bug(t!("grading-bug-no-costs"), costs, [BugModel::NoCosts]),
        bug(t!("grading-bug-first-cost-stays"), lower, [BugModel::FirstCostStays]),
        bug(t!("grading-bug-pays-to-leave"), enter, [BugModel::Maze(MazeBug::PaysToLeave)]),
    ]
}

fn wrong_estimates(wanted: &Algorithm, space: &SearchSpace) -> Vec<KnownBug> {
    let asked = space.rules().estimate;
    let times = |factor| {
        BugModel::Estimate(Estimate { factor: asked.factor.times(Cost::whole(factor)), ..asked })
    };
    let mut too_high = vec![times(2), times(3)];
    let mut bugs = Vec::new();
    if space.terrain().is_some() {
        too_high.push(BugModel::Maze(MazeBug::SquaredEstimate));
        let kinds = [EstimateKind::Manhattan, EstimateKind::Euclidean];
        for kind in kinds.into_iter().filter(|&it| it != asked.kind) {
            let fix = t!("grading-fix-other-distance", asked = asked, distance = kind);
            let model = BugModel::Estimate(Estimate { kind, ..Estimate::default() });
            bugs.push(bug(t!("grading-bug-other-distance", distance = kind), fix, [model]));
        }
    }
    // Greedy search takes the same nodes however its estimate is scaled.
    if wanted.frontier.uses_cost() {
        let fix = t!("grading-fix-estimate-too-high");
        bugs.push(bug(t!("grading-bug-estimate-too-high"), fix, too_high));
    }
    bugs
}

fn wrong_cells() -> Vec<KnownBug> {
    let swapped = BugModel::Misprint(|it| SignedCell { row: it.col, col: it.row });
    let from_one = BugModel::Misprint(|it| SignedCell {
        row: it.row.saturating_sub(1),
        col: it.col.saturating_sub(1),
    });
    let wraps = [MazeBug::WrapsAround, MazeBug::RowsRunOn].map(BugModel::Maze);
    let [diagonals, goal_is_wall] = [MazeBug::Diagonals, MazeBug::GoalIsWall].map(BugModel::Maze);
    let mut bugs = vec![
        bug(t!("grading-bug-swapped"), t!("grading-fix-swapped"), [swapped]),
        bug(t!("grading-bug-from-one"), t!("grading-fix-from-one"), [from_one]),
        bug(t!("grading-bug-wraps"), t!("grading-fix-wraps"), wraps),
        bug(t!("grading-bug-diagonals"), t!("grading-fix-four-ways"), [diagonals]),
        bug(t!("grading-bug-goal-is-wall"), t!("grading-fix-goal-is-wall"), [goal_is_wall]),
    ];
    let never = |way: Direction| {
        let name = t!("grading-bug-never-steps", way = way.name());
        bug(name, t!("grading-fix-four-ways"), [BugModel::Maze(MazeBug::NeverSteps(way))])
    };
    bugs.extend(Direction::ALL.map(never));
    bugs
}
