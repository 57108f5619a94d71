//! `replay`.

use serde_json::json;

use crate::support::pipe;

const RACE: &str = "mode: race\nbreaches: 1\n---\nP.#.H\nR....";

#[test]
fn json_gives_the_outcome_and_the_turns() {
    for (moves, answer) in [
        ("r*rrr", json!({"outcome": "won", "turns": 4, "reason": "won"})),
        ("R", json!({"outcome": "playing", "turns": 1, "reason": "under-way"})),
        ("WWWWWW", json!({"outcome": "lost", "turns": 5, "reason": "outrun", "at": [0, 4]})),
    ] {
        let run = pipe(&format!("replay - {moves} --json"), RACE);
        assert_eq!(run.json(), answer);
        assert_eq!(run.status, Some(0));
    }
}

#[test]
fn people_and_scripts_are_told_of_moves_that_took_no_turn() {
    assert_eq!(pipe("replay - RRU --json", RACE).json()["illegal"], json!([2, 3]));
    assert_eq!(pipe("replay - R*RRR", RACE).answer(), "won after 4 turns\n");
    assert_eq!(
        pipe("replay - RRU", RACE).answer(),
        "still playing after 1 turn; 2 moves took no turn\nthe rescuer is 4 steps from a hostage\n"
    );
}

#[test]
fn a_sandbox_maze_is_won_by_whoever_frees_the_hostage() {
    assert_eq!(pipe("replay - WW", "0 0 2").answer(), "won after 2 turns\n");
    assert_eq!(pipe("replay - R --goal 0,1", "0 0 2").answer(), "won after 1 turn\n");
}

#[test]
fn a_letter_that_is_no_move_is_refused() {
    pipe("replay - RRN", RACE).assert_refused("character 3, `N`");
}

#[test]
fn a_detour_takes_cells_and_tells_of_those_that_it_refuses() {
    let board = "mode: detour\nwalls: 2\n---\nR..H\n....\n....";
    let check = pipe("check - --json", board).json();
    assert_eq!((&check["mode"], &check["par"]), (&json!("detour"), &json!(7)));
    let best = check["solution"].as_str().unwrap().replace(' ', ";");
    assert_eq!(
        pipe(&format!("replay - {best} --json"), board).json(),
        json!({ "steps": 7, "walls": 2 })
    );
    assert_eq!(
        pipe("replay - 0,0;0,1", board).answer(),
        "5 steps with 1 wall\nwall 1 was refused: a wall goes only on plain floor\n"
    );
    pipe("replay - RR", board).assert_refused("expected cells as ROW,COL");
}
