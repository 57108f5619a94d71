//! A wish is granted, and a class's files agree with one another.

use std::collections::HashSet;

use super::{Assignment, Roster, Wish};
use crate::{
    format,
    maze::{Order, Size, generate::Kind},
    search::{Algorithm, Problem, Stop, Terrain},
};

fn plain() -> Wish {
    Wish {
        kind: Kind::Scatter,
        size: Size::new(7, 9),
        seed: 1,
        mud: 0,
        differ: false,
        least_steps: 0,
        mud_matters: false,
        order: Order::default(),
    }
}

fn files(names: &str) -> Vec<(String, String)> {
    let (wish, algorithms) =
        (Wish { differ: true, ..plain() }, vec![Algorithm::BFS, Algorithm::DFS]);
    let assignment = Assignment { wish, algorithms, stop: Stop::Marked };
    assignment.files(&Roster::read(names.as_bytes()).unwrap()).unwrap()
}

#[test]
fn every_maze_makes_the_points_that_were_asked_for() {
    for (seed, order) in (0..).zip(Order::all()) {
        let wish = Wish {
            seed,
            order,
            mud: 25,
            differ: true,
            least_steps: 9,
            mud_matters: true,
            ..plain()
        };
        let maze = wish.find(0, |_| true).unwrap();
        let terrain = Terrain::first_seen(&maze.clone().into());
        let [bfs, dfs, dijkstra] = [Algorithm::BFS, Algorithm::DFS, Algorithm::DIJKSTRA]
            .map(|it| it.solve(&Problem::new(&terrain, maze.rescuer, order)).route.unwrap());
        assert!(bfs.steps() >= 9 && dfs.steps() > bfs.steps() && dijkstra.steps() > bfs.steps());
        assert!(terrain.cost_of(&dijkstra) < terrain.cost_of(&bfs));
    }
}

/// Teachers make a class's mazes again from their seed, so this may never change.
#[test]
fn a_wish_always_gives_the_same_maze() {
    let maze =
        Wish { mud: 25, differ: true, mud_matters: true, ..plain() }.find(7, |_| true).unwrap();
    assert_eq!(
        format::grid_text(&maze.into()).replace('\n', " "),
        "######### #~~..S..# ##......# ###.#~### ###~~~.## ###.H...# ######### "
    );
}

#[test]
fn a_wish_that_cannot_be_granted_says_what_to_change() {
    let why = |wish: Wish| wish.find(0, |_| true).unwrap_err();
    assert!(why(Wish { least_steps: 99, ..plain() }).contains("has a route of 99 steps"));
    assert!(why(Wish { kind: Kind::Prim, differ: true, ..plain() }).contains("--kind with loops"));
    assert!(plain().find(0, |_| false).unwrap_err().contains("unlike the others"));
}

#[test]
fn students_get_different_mazes_and_answers_and_keep_them_when_another_joins() {
    let names: Vec<_> = (1..=200).map(|number| format!("n{number}")).collect();
    let all = files(&names.join("\n"));
    let grids: HashSet<_> =
        all[..200].iter().map(|(_, text)| text.split_once("---").unwrap().1).collect();
    assert_eq!(grids.len(), 200);
    let steps: Vec<_> = all[202]
        .1
        .lines()
        .filter_map(|line| line.split_once(",bfs,")?.1.split(',').next())
        .collect();
    let commonest = steps.iter().map(|it| steps.iter().filter(|other| *other == it).count()).max();
    assert!(steps.len() == 200 && commonest < Some(80), "{commonest:?}");
    assert_eq!(files("new\nn7")[1], all[6]);
}

#[test]
fn a_name_stays_text_and_no_two_share_a_file() {
    let all =
        files("\u{feff}=SUM(1)\r\n\r\n<script>x</script>\r\n\"Doe, J\",\r\nDoe J\r\n../..\r\n");
    let names: Vec<_> = all.iter().map(|(name, _)| name.trim_start_matches("mazes/")).collect();
    assert_eq!(
        names[..5],
        ["sum-1.maze", "script-x-script.maze", "doe-j.maze", "doe-j-2.maze", "student.maze"]
    );
    assert!(all[5].1.contains("&lt;script&gt;x") && !all[5].1.contains("<script"));
    assert!(all[7].1.contains("\n\"'=SUM(1)\",") && all[7].1.contains("\"Doe J (2)\""));
}

#[test]
fn the_sheets_give_away_nothing_that_the_key_has() {
    let all = files("A");
    let (sheets, key) = (&all[1].1, &all[2].1);
    assert!(key.contains("The route: ") && !sheets.contains("The route: "));
    assert!(sheets.contains("<span>1</span></td><td><span></span>"));
    assert!(!key.contains("<span></span>"));
}
