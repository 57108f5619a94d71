//! Tasks as they are written, and exercises as they are done.

use std::sync::Arc;

use super::{ExerciseTask, ManualSearch, SearchClaim};
use crate::format::tests;
use crate::maze::{Cell, Level};
use crate::search::{SearchRules, SearchSpace, Trace};

fn level(rows: &str) -> Level {
    tests::level(&rows.replace(' ', "\n"))
}

/// Whether a claim holds on a maze, and what the learner is told.
fn judge(claim: &str, rows: &str) -> (bool, String) {
    let (claim, level) = (claim.parse::<SearchClaim>().unwrap(), level(rows));
    let space = Arc::new(SearchSpace::from_level(&level, SearchRules::default()));
    let traces: Vec<_> = claim.algorithms().iter().map(|it| Trace::record(it, &space)).collect();
    let traces: Vec<_> = traces.iter().collect();
    (claim.holds(&traces), claim.status_text(&traces))
}

fn search(part: &str, rows: &str, picks: &str) -> ManualSearch {
    let mut search = ManualSearch::new(&level(rows).into(), part.parse().unwrap());
    for cell in picks.split_whitespace() {
        search.pick(search.space().node_at(cell.parse().unwrap()).unwrap());
    }
    search
}

#[test]
fn a_task_reads_back_as_it_is_written() {
    for text in [
        "bfs",
        "dfs hidden",
        "astar hidden urdl",
        "dfs.visited < bfs.visited",
        "bfs.cost >= 2 * dijkstra.cost",
    ] {
        assert_eq!(text.parse::<ExerciseTask>().unwrap().to_string(), text);
    }
    assert_eq!(
        "BFS.Steps<=3*dfs.steps".parse::<ExerciseTask>().unwrap().to_string(),
        "bfs.steps <= 3 * dfs.steps"
    );
    let mistakes = [
        ("iddfs", "expected bfs, dfs, stack"),
        ("bfs shown", "`hidden`"),
        ("bfs.steps", "a claim such as"),
        ("bfs.steps > 0 * dfs.steps", "a claim such as"),
        ("bfs.time > dfs.steps", "steps or cost after the dot"),
    ];
    for (text, words) in mistakes {
        assert!(text.parse::<ExerciseTask>().unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn a_tie_is_accepted_unless_the_order_is_fixed() {
    assert_eq!(search("bfs", "S.. ..H", "1,0").slips, 0);
    let fixed = search("bfs rdlu", "S.. ..H", "1,0");
    assert_eq!(
        (fixed.slips, fixed.space().cells(&fixed.feedback.as_ref().unwrap().legal)),
        (1, vec![Cell::new(0, 1)])
    );
}

#[test]
fn a_turn_counts_one_slip_at_most_and_undo_keeps_it() {
    let mut search = search("bfs", "S... .#.H", "0,1 0,2 0,3 1,1 1,0 1,0");
    assert_eq!((search.slips, search.referee.taken().len(), &search.feedback), (1, 3, &None));
    search.undo();
    search.hint();
    assert_eq!(
        (search.slips, &*search.feedback.as_ref().unwrap().message),
        (2, "The queue's oldest is (1,0).")
    );
    search.restart();
    assert!(search.slips == 0 && !search.can_undo());
}

#[test]
fn backing_up_by_hand_is_no_slip() {
    let search = search("dfs", "S.. .## .#H", "0,1 0,2 0,1 0,0 1,0 2,0");
    assert_eq!(search.slips, 0);
    assert_eq!(
        search.prompt(),
        "Nothing is left to take. After 5 cells, you know that there is no route."
    );
}

#[test]
fn a_claim_needs_a_route_and_says_what_is_missing() {
    let standing = |rows| judge("bfs.cost >= 2 * dijkstra.cost", rows).1;
    assert_eq!(standing("S#H"), "There must be a route to the hostage.");
    assert_eq!(
        standing("S~H ..."),
        "Dijkstra's route costs 4, and BFS's route costs 6: make that at least 8."
    );
    assert_eq!(
        standing("S~~~H ....."),
        "Done: BFS's route costs 16, and Dijkstra's route costs 6."
    );
}

#[test]
fn a_claim_is_not_judged_on_a_search_that_was_stopped() {
    let room = format!("S....... {}H.......", "........ ".repeat(6));
    let (holds, standing) = judge("dfs-all.steps > bfs.steps", &room);
    assert!(!holds);
    assert!(standing.starts_with("All-paths DFS was stopped"));
}

#[test]
fn cells_in_a_prompt_have_brackets() {
    assert_eq!(
        search("bfs", "... .S. ... ..H", "").prompt(),
        "(1,1) left the queue, and (1,2), (2,1), (1,0) and (0,1) joined. Which cell leaves next?"
    );
}
