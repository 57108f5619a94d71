//! What each scene of the built-in talk claims is true of its run.

use std::{path::Path, sync::Arc};

use super::{BUILT_IN, Deck, Scene, read_file};
use crate::{
    maze::{Direction, Tile},
    search::{Playhead, Trace},
};

fn deck() -> Deck {
    read_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(BUILT_IN)).unwrap()
}

fn scene(title: &str) -> Scene {
    deck().scenes.into_iter().find(|scene| scene.title == title).unwrap()
}

fn runs<const N: usize>(title: &str) -> [Trace; N] {
    scene(title).record().try_into().unwrap()
}

/// The first search of a scene, at each of its pauses.
fn pauses(title: &str) -> Vec<Playhead> {
    let scene = scene(title);
    let trace = Arc::new(scene.record().remove(0));
    let playhead_at = |step| {
        let mut playhead = Playhead::new(trace.clone());
        playhead.seek(step);
        playhead
    };
    scene.pauses.iter().map(|pause| playhead_at(pause.at.step(&[&trace]))).collect()
}

fn steps(trace: &Trace) -> usize {
    trace.route().unwrap().steps()
}

fn visited(trace: &Trace) -> usize {
    trace.totals().visited
}

#[test]
fn every_scene_reads_from_the_back_row_and_every_click_changes_something() {
    let deck = deck();
    assert!(deck.scenes.len() >= 11 && deck.warnings.is_empty() && deck.depends_on.is_empty());
    for scene in deck.scenes {
        let (size, traces) = (scene.level.maze.size(), scene.record());
        let traces: Vec<_> = traces.iter().collect();
        assert!(scene.title.chars().count() <= 36 && scene.panels.len() <= 3, "{}", scene.title);
        assert!(size.rows <= 13 && size.cols <= 17, "{}", scene.title);
        let pauses = scene.pauses.iter().enumerate();
        let beats: Vec<_> = pauses
            .map(|(index, pause)| (pause.at.step(&traces), scene.caption_at(index, &traces)))
            .collect();
        assert!(
            beats.iter().all(|(_, caption)| (1..=110).contains(&caption.chars().count())),
            "{beats:?}"
        );
        assert!(beats.windows(2).all(|two| two[0] != two[1] && two[0].0 <= two[1].0), "{beats:?}");
    }
}

#[test]
fn no_caption_has_a_number_typed_into_it() {
    for scene in deck().scenes {
        let later = scene.pauses.into_iter().filter_map(|pause| pause.caption);
        for caption in later.chain([scene.caption]) {
            assert!(!caption.contains(char::is_numeric), "{caption}");
        }
    }
}

#[test]
fn the_queues_first_step_shows_all_four_directions_and_a_later_one_meets_a_marked_cell() {
    let (maze, pauses) =
        (scene("BFS: first in, first out").level.maze, pauses("BFS: first in, first out"));
    let ways = pauses[1].joined().into_iter().map(|cell| maze.rescuer.direction_to(cell));
    assert!(ways.eq(Direction::ALL.map(Some)));

    let last = &pauses[5];
    let around = Direction::ALL.map(|way| maze.size().step(last.current().unwrap(), way).unwrap());
    let open = around.iter().filter(|&&cell| !maze.blocks(cell)).count();
    assert!(last.joined().len() + 1 < open, "a neighbour other than the parent is passed over");
}

#[test]
fn each_ring_is_the_distance_that_its_caption_names() {
    for (ring, playhead) in (0..=3).zip(pauses("It spreads in rings")) {
        let frontier = playhead.frontier(usize::MAX);
        assert!(frontier.len() > ring as usize);
        assert!(frontier.iter().all(|&cell| playhead.mark(cell).unwrap().distance == ring));
    }
}

#[test]
fn dfs_gets_stuck_backs_up_and_ends_with_a_longer_route_on_the_same_maze() {
    let (queue, stack) = ("BFS: first in, first out", "DFS: last in, first out");
    let depths: Vec<_> = pauses(stack).iter().map(|playhead| playhead.path().len()).collect();
    assert!(depths[2] >= depths[3] + 3 && depths[3] > 1, "{depths:?}");
    assert_eq!(scene(queue).level.maze, scene(stack).level.maze);
    let ([bfs], [dfs]) = (runs(queue), runs(stack));
    assert!(steps(&dfs) >= 2 * steps(&bfs));
}

#[test]
fn dfs_is_absurd_in_one_scene_and_lucky_in_the_next() {
    let [bfs, dfs] = runs("DFS can be absurd");
    assert!(steps(&dfs) >= 10 * steps(&bfs));
    let [bfs, dfs] = runs("DFS can be lucky");
    assert!(steps(&dfs) == steps(&bfs) && 3 * visited(&dfs) <= visited(&bfs));
}

#[test]
fn trying_every_path_finds_the_shortest_and_then_stops_being_possible() {
    let pauses = pauses("Can DFS find the shortest?");
    let (first, last) = (pauses[1].counters(), pauses[2].counters());
    assert!(first.paths == Some(1) && first.route_steps > last.route_steps);

    let [bfs, all] = runs("A slightly bigger room");
    assert!(all.is_complete() && all.totals().paths > Some(1_000) && all.route() == bfs.route());
    let [bfs, all] = runs("Trying every path cannot scale");
    assert!(!all.is_complete() && steps(&all) > steps(&bfs));
    let sides = |title| [scene(title).level.maze.size().rows, scene(title).level.maze.size().cols];
    assert_eq!(
        sides("A slightly bigger room").map(|side| side + 2),
        sides("Trying every path cannot scale")
    );
}

#[test]
fn with_no_way_both_visit_the_same_cells() {
    let [bfs, dfs] = runs("When there is no way");
    assert!(bfs.route().is_none() && dfs.route().is_none() && visited(&bfs) == visited(&dfs));
}

#[test]
fn astar_gives_the_same_answer_for_half_the_cells() {
    let [bfs, astar] = runs("The next step: A*");
    assert!(steps(&astar) == steps(&bfs) && 2 * visited(&astar) <= visited(&bfs));
}

#[test]
fn one_wall_from_the_audience_can_lengthen_the_shortest_route_but_not_end_it() {
    let scene = scene("Your turn: draw a wall");
    let before = steps(&scene.record()[0]);
    let free =
        scene.level.maze.size().cells().filter(|&cell| {
            cell != scene.level.maze.rescuer && !scene.level.maze.has_hostage(cell)
        });
    let after = free.map(|cell| {
        let mut scene = scene.clone();
        scene.level.maze.tiles[cell] = Tile::Wall;
        steps(&scene.record()[0])
    });
    assert!(after.max().unwrap() >= before + 4);
}
