//! Marks homework by playing a student's picks past the referee.

use super::attempt::PickedSearch;
use super::{Homework, HomeworkAttempt};
use crate::graph::MazeOrGraph;
use crate::lesson::{Fault, FaultFigure, MarkedPart, Marks};
use crate::search::{Algorithm, ListedNode, Referee, TieRule};

/// Every student's maze is worth the same, whatever its number of picks.
const MARKS_PER_SEARCH: u32 = 10;

impl HomeworkAttempt {
    pub(crate) fn marks(&self) -> Marks {
        Marks { parts: self.searches.iter().map(|it| mark(it, &self.homework.subject)).collect() }
    }
}

impl Homework {
    /// No marks, for want of a code that can be played.
    pub(crate) fn unmarked(&self, kind: &str, why: &str) -> Marks {
        let part = |algorithm: &&Algorithm| part(algorithm, 0, Some(Fault::new(kind, why)));
        Marks { parts: self.task.algorithms.iter().map(part).collect() }
    }

    /// How marks are given.
    pub(crate) fn marking_rule() -> String {
        t!("homework-marking-rule", marks = MARKS_PER_SEARCH)
    }
}

fn part(algorithm: &Algorithm, score: u32, fault: Option<Fault>) -> MarkedPart {
    MarkedPart { name: algorithm.title.into(), score, max: MARKS_PER_SEARCH, fault }
}

fn mark(search: &PickedSearch, subject: &MazeOrGraph) -> MarkedPart {
    let PickedSearch { algorithm, space, .. } = search;
    let mut referee = Referee::new(algorithm, space.clone(), TieRule::Fixed);
    let Err(wrong) = referee.follow_by_hand(search.picks()) else {
        return part(algorithm, MARKS_PER_SEARCH, None);
    };
    // The start is given, and the goal is picked even where the search never takes it.
    let (right, mut needed) = (wrong.step.saturating_sub(2), 0);
    algorithm.search_listing(space, |node| needed += usize::from(!space.is_goal(node)));
    let mut fault = Fault::new(
        Fault::kind_of_step(&wrong, space),
        t!("homework-wrong-pick", pick = wrong.step.to_string(), why = wrong.message),
    );
    fault.sentences.push(t!("homework-right-before", right = right, picks = needed));
    let picks: Vec<_> = search.picks().iter().copied().map(ListedNode::Node).collect();
    fault.figure =
        FaultFigure::new(subject, (algorithm, space, TieRule::Fixed), &picks, Some(&wrong));
    part(algorithm, MARKS_PER_SEARCH * right as u32 / needed.max(1) as u32, Some(fault))
}
