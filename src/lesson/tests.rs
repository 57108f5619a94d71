//! Tasks as they are written, and drills as they are done.

use std::path::Path;

use super::{Claim, Drill, Task};
use crate::{
    format::{self, ReadOptions},
    maze::{Cell, Level, Order},
    search::{Problem, Terrain, Trace},
};

fn level(rows: &str) -> Level {
    let text = rows.replace(' ', "\n");
    format::read_bytes(Path::new("a.maze"), text.as_bytes(), &ReadOptions::default()).unwrap().level
}

fn drill(part: &str, rows: &str, picks: &str) -> Drill {
    let mut drill = Drill::new(&level(rows), part.parse().unwrap());
    picks.split_whitespace().for_each(|cell| _ = drill.pick(cell.parse().unwrap()));
    drill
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
        assert_eq!(text.parse::<Task>().unwrap().to_string(), text);
    }
    assert_eq!(
        "BFS.Steps<=3*dfs.steps".parse::<Task>().unwrap().to_string(),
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
        assert!(text.parse::<Task>().unwrap_err().contains(words), "{text}");
    }
}

#[test]
fn a_tie_is_accepted_unless_the_order_is_fixed() {
    assert_eq!(drill("bfs", "S.. ..H", "1,0").slips, 0);
    let fixed = drill("bfs rdlu", "S.. ..H", "1,0");
    assert_eq!((fixed.slips, fixed.remark.unwrap().legal), (1, vec![Cell::new(0, 1)]));
}

#[test]
fn a_turn_counts_one_slip_at_most_and_undo_keeps_it() {
    let mut drill = drill("bfs", "S... .#.H", "0,1 0,2 0,3 1,1 1,0 1,0");
    assert_eq!((drill.slips, drill.referee.taken().len(), &drill.remark), (1, 3, &None));
    drill.undo();
    drill.hint();
    assert_eq!(
        (drill.slips, &*drill.remark.as_ref().unwrap().words),
        (2, "The queue's oldest is 1,0.")
    );
    drill.restart();
    assert!(drill.slips == 0 && !drill.can_undo());
}

#[test]
fn backing_up_by_hand_is_no_slip() {
    let drill = drill("dfs", "S.. .## .#H", "0,1 0,2 0,1 0,0 1,0 2,0");
    assert_eq!(drill.slips, 0);
    assert_eq!(
        drill.prompt(),
        "Nothing is left to take. After 5 cells, you know that there is no route."
    );
}

#[test]
fn a_claim_needs_a_route_and_says_what_is_missing() {
    let standing = |rows| {
        let (claim, level) =
            ("bfs.cost >= 2 * dijkstra.cost".parse::<Claim>().unwrap(), level(rows));
        let terrain = Terrain::first_seen(&level);
        let problem = Problem::new(&terrain, level.maze.rescuer, Order::default());
        let traces: Vec<_> =
            claim.algorithms().into_iter().map(|it| Trace::record(it, &problem)).collect();
        claim.standing(&traces.iter().collect::<Vec<_>>())
    };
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
    let claim: Claim = "dfs-all.steps > bfs.steps".parse().unwrap();
    let terrain =
        Terrain::first_seen(&level(&format!("S....... {}H.......", "........ ".repeat(6))));
    let problem = Problem::new(&terrain, Cell::new(0, 0), Order::default());
    let traces: Vec<_> =
        claim.algorithms().into_iter().map(|it| Trace::record(it, &problem)).collect();
    let traces: Vec<_> = traces.iter().collect();
    assert!(!claim.holds(&traces));
    assert!(claim.standing(&traces).starts_with("All-paths DFS was stopped"));
}
