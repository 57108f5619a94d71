//! What each scene of the built-in talk claims is true of its run.

use std::{path::Path, sync::Arc};

use super::{BUILT_IN_TALK, Deck, PausePoint, Scene, read_file};
use crate::maze::{Direction, Maze, Tile};
use crate::search::{Algorithm, Playhead, Trace};

fn deck() -> Deck {
    read_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(BUILT_IN_TALK)).unwrap()
}

fn scene(title: &str) -> Scene {
    deck().scenes.into_iter().find(|scene| scene.title == title).unwrap()
}

fn maze(title: &str) -> Maze {
    scene(title).level().unwrap().maze.clone()
}

fn runs<const N: usize>(title: &str) -> [Trace; N] {
    scene(title).record_traces().try_into().unwrap()
}

/// The first search of a scene, at each of its pauses.
fn pauses(title: &str) -> Vec<Playhead> {
    let scene = scene(title);
    let trace = Arc::new(scene.record_traces().remove(0));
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

/// The scene with one more wall, for each place that one can go.
fn with_a_wall(scene: &Scene) -> Vec<Scene> {
    let Some(maze) = scene.level().map(|level| &level.maze) else { return Vec::new() };
    let free = maze
        .size()
        .cells()
        .filter(|&it| it != maze.rescuer && !maze.has_hostage(it) && !maze.blocks(it));
    let walled = |cell| {
        let mut scene = scene.clone();
        scene.maze_mut().tiles[cell] = Tile::Wall;
        scene
    };
    free.map(walled).collect()
}

#[test]
fn every_scene_reads_from_the_back_row_and_every_click_changes_something() {
    let deck = deck();
    assert!(deck.depends_on.is_empty());
    assert!(deck.warnings.iter().all(|it| it.message.contains("QR code")), "{:?}", deck.warnings);
    for scene in deck.scenes {
        let traces = scene.record_traces();
        let traces: Vec<_> = traces.iter().collect();
        let size = scene.level().map(|level| level.maze.size());
        assert!(size.is_none_or(|size| size.rows <= 13 && size.cols <= 17), "{}", scene.title);
        let beats: Vec<_> = (scene.pauses.iter().enumerate())
            .map(|(index, pause)| {
                (
                    pause.at.step(&traces),
                    scene.caption_at(index, &traces, false),
                    index.min(scene.text.click_count()),
                    pause.at == PausePoint::Route,
                )
            })
            .collect();
        assert!(beats.iter().all(|beat| beat.1.chars().count() <= 120), "{beats:?}");
        assert!(beats.windows(2).all(|two| two[0] != two[1] && two[0].0 <= two[1].0), "{beats:?}");
    }
}

#[test]
fn the_notes_keep_time_for_thirty_minutes() {
    let seconds = |scene: &Scene| {
        let (minutes, rest) = scene.notes.split_once(':').unwrap();
        60 * minutes.parse::<u32>().unwrap() + rest[..2].parse::<u32>().unwrap()
    };
    let times: Vec<_> = deck().scenes.iter().map(seconds).collect();
    assert!(times.is_sorted() && (29 * 60..30 * 60).contains(times.last().unwrap()), "{times:?}");
}

#[test]
fn no_caption_has_a_number_typed_into_it() {
    for caption in deck().scenes.iter().flat_map(Scene::captions) {
        let texts = format!("{} {:?}", caption.text, caption.otherwise);
        assert!(!texts.contains(char::is_numeric), "{texts}");
    }
}

#[test]
fn no_wall_makes_a_caption_speak_of_a_route_that_is_gone() {
    let mut cut_off = 0;
    for scene in deck().scenes.iter().filter(|it| {
        it.level().is_some() && it.captions().next().is_some() && !it.algorithms.is_empty()
    }) {
        let mut walled_in = scene.clone();
        let maze = walled_in.maze_mut();
        for cell in
            Direction::ALL.map(|way| maze.size().step(maze.hostages[0], way)).into_iter().flatten()
        {
            maze.tiles[cell] = Tile::Wall;
        }
        for changed in with_a_wall(scene).into_iter().chain([walled_in]) {
            let traces = changed.record_traces();
            let traces: Vec<_> = traces.iter().collect();
            if traces[0].route().is_none() {
                cut_off += 1;
                let last = changed.pauses.len() - 1;
                let mut stubborn = changed.clone();
                let captions = stubborn.pauses.iter_mut().map(|it| &mut it.caption);
                captions
                    .chain([&mut stubborn.caption])
                    .flatten()
                    .for_each(|it| it.otherwise = None);
                let [told, usual] =
                    [&changed, &stubborn].map(|it| it.caption_at(last, &traces, true));
                assert!(
                    !told.contains('∞') && (told != usual || scene.title == "Wide, and deep"),
                    "{told}"
                );
            }
        }
    }
    assert!(cut_off > 10);
}

#[test]
fn no_caption_changes_its_case_because_a_search_is_added_or_taken_away() {
    for scene in deck().scenes.iter().filter(|scene| !scene.algorithms.is_empty()) {
        let algorithms =
            [&scene.algorithms[..], &[Algorithm::from_name("dfs-all").unwrap()]].concat();
        let is_new = !scene.algorithms.contains(&algorithms[algorithms.len() - 1]);
        let traces = Scene { algorithms, ..scene.clone() }.record_traces();
        let (all, own) = (traces.iter().collect::<Vec<_>>(), scene.algorithms.len());
        for pause in 0..scene.pauses.len() {
            assert_eq!(scene.caption_at(pause, &all[1..own], true), "", "{}", scene.title);
            let [with, without] = [own + usize::from(is_new), own]
                .map(|searches| scene.caption_at(pause, &all[..searches], true));
            assert!(
                with == without || scene.captions().any(|it| it.text.contains("{verdict}")),
                "{with}"
            );
        }
    }
}

#[test]
fn the_queues_first_step_shows_all_four_directions_and_a_later_one_meets_a_marked_cell() {
    let (maze, pauses) = (maze("BFS: first in, first out"), pauses("BFS: first in, first out"));
    let ways = pauses[1]
        .space()
        .cells(&pauses[1].added_nodes())
        .into_iter()
        .map(|cell| maze.rescuer.direction_to(cell));
    assert!(ways.eq(Direction::ALL.map(Some)));

    let last = &pauses[5];
    let around = Direction::ALL.map(|way| {
        maze.size().step(last.space().cell(last.current().unwrap()).unwrap(), way).unwrap()
    });
    let open = around.iter().filter(|&&cell| !maze.blocks(cell)).count();
    assert!(
        last.added_nodes().len() + 1 < open,
        "a neighbour other than the parent is passed over"
    );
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
    assert_eq!(maze(queue), maze(stack));
    let ([bfs], [dfs]) = (runs(queue), runs(stack));
    assert!(steps(&dfs) > 2 * steps(&bfs));
}

#[test]
fn dfs_is_absurd_in_one_scene_and_lucky_in_the_next() {
    let [bfs, dfs] = runs("DFS can be absurd");
    assert!(steps(&dfs) >= 10 * steps(&bfs));
    let [bfs, dfs] = runs("DFS can be lucky");
    assert!(steps(&dfs) == steps(&bfs) && 3 * visited(&dfs) <= visited(&bfs));
}

#[test]
fn trying_every_path_finds_the_shortest_among_thousands() {
    let [bfs, all] = runs("Can DFS find the shortest?");
    assert!(all.is_complete() && all.totals().paths > Some(1_000) && all.route() == bfs.route());
}

#[test]
fn bfs_is_dearer_than_dijkstra_in_the_mud_and_slower_than_astar() {
    let [bfs, dijkstra] = runs("Where BFS fails");
    assert!(
        steps(&bfs) < steps(&dijkstra) && bfs.totals().route_cost > dijkstra.totals().route_cost
    );
    let [bfs, astar] = runs("BFS does not know where to look");
    assert!(steps(&astar) == steps(&bfs) && 2 * visited(&astar) <= visited(&bfs));
}

#[test]
fn one_wall_from_the_audience_can_lengthen_the_shortest_route_but_not_end_it() {
    let scene = scene("Your turn: draw a wall");
    let after = with_a_wall(&scene).iter().map(|it| steps(&it.record_traces()[0])).max();
    assert!(after >= Some(steps(&scene.record_traces()[0]) + 4));
}

#[test]
fn the_rings_keep_their_route_for_the_next_scene() {
    let scene = scene("It spreads in rings");
    assert!((0..scene.pauses.len()).all(|pause| scene.hides_route_at(pause)));
}

#[test]
fn deepening_finds_a_shortest_route_in_a_later_round_than_its_captions_show() {
    let scene = scene("A better way: deepen");
    let shortest = Algorithm::BFS.search(&scene.search_space().unwrap()).route.unwrap().steps();
    assert!(steps(&scene.record_traces()[0]) == shortest && shortest > 2);
}

#[test]
fn a_guess_that_is_too_high_gives_a_longer_route() {
    let [dijkstra, astar] = runs("A guess that is too high");
    assert!(steps(&astar) > steps(&dijkstra) && visited(&astar) < visited(&dijkstra));
}

#[test]
fn the_graphs_show_what_their_captions_say() {
    let kinds = |at: &Playhead| {
        let nodes = at.space().graph().unwrap().ids();
        let mut kinds: Vec<_> =
            nodes.flat_map(|it| at.edge_kinds(it)).map(|it| it.1.to_string()).collect();
        kinds.sort();
        kinds.dedup();
        kinds.join(" ")
    };
    let shown: Vec<_> = pauses("DFS finds cycles").iter().map(kinds).collect();
    assert_eq!(shown, ["tree", "back tree", "back cross forward tree"]);
    let tasks = pauses("DFS puts tasks in order");
    assert!(tasks[1].left_nodes().len() == 1 && !kinds(&tasks[2]).contains("back"));

    let exams = pauses("BFS can colour with two colours").remove(2);
    let nodes: Vec<_> = exams.space().graph().unwrap().ids().collect();
    assert!(exams.counters().visited == nodes.len() && exams.side_clashes(&nodes).is_empty());

    let roads = pauses("A cheaper way can turn up");
    let cost = |pause: usize, name| {
        let node = roads[pause].space().graph().unwrap().find(name).unwrap();
        roads[pause].mark(node).unwrap().cost
    };
    assert!(cost(2, "A") < cost(1, "A") && cost(3, "G") < cost(2, "G"));
}
