//! The built-in course can be done, and teaches what it says.

use std::{path::Path, sync::Arc};

use super::{BUILT_IN_COURSE, Deck, read_file};
use crate::graph::{Cost, MazeOrGraph};
use crate::lesson::{ExerciseTask, ManualSearch};
use crate::maze::Tile;
use crate::search::Trace;

fn course() -> Deck {
    read_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(BUILT_IN_COURSE)).unwrap()
}

/// Saves hold these, so they may never change.
#[test]
fn its_exercises_keep_their_ids() {
    let ids: Vec<_> = course().exercises().map(crate::lesson::Exercise::id).collect();
    assert_eq!(
        ids.join(" "),
        "d3709983 a5a127ba 43ff4278 0633296f 33cac9fa b208d8d8 622e75e0 ad4ead8f 38d64000 354d1c1a 505414bf b992459a \
         6b14247c 7ce86b11 f212027c 4852996c"
    );
}

#[test]
fn each_drill_takes_a_handful_of_picks() {
    for exercise in course().exercises() {
        let ExerciseTask::RunSearch(part) = exercise.task else { continue };
        let mut drill = ManualSearch::new(&exercise.subject, part);
        while !drill.referee.is_over() {
            assert!(drill.pick(drill.referee.legal_nodes()[0]));
        }
        assert!((6..=16).contains(&drill.referee.taken().len()), "{}", exercise.title());
    }
}

#[test]
fn each_claim_is_false_at_first_and_a_few_tiles_make_it_true() {
    let answers = [
        (Tile::Wall, "2,1 3,0 3,2"),
        (Tile::Wall, "3,2 3,3 3,4 3,5 3,6"),
        (Tile::Mud, "2,1 2,2 2,3"),
    ];
    let mut answers = answers.into_iter();
    for mut scene in course().scenes.into_iter().filter(|it| it.level().is_some()) {
        let Some(ExerciseTask::DrawMaze(claim)) = scene.exercise.as_ref().map(|it| it.task) else {
            continue;
        };
        let holds = |traces: Vec<Trace>| claim.holds(&traces.iter().collect::<Vec<_>>());
        assert!(!holds(scene.record_traces()), "{claim}");
        let (tile, cells) = answers.next().unwrap();
        cells.split(' ').for_each(|cell| {
            scene.maze_mut().tiles[cell.parse().unwrap()] = tile;
        });
        assert!(holds(scene.record_traces()), "{claim}");
    }
    assert_eq!(answers.next(), None);
}

#[test]
fn astar_is_fooled_by_one_lighter_edge() {
    let mut scene = course().scenes.pop().unwrap();
    let claim = scene.exercise.as_ref().unwrap().claim().unwrap();
    let holds = |traces: Vec<Trace>| claim.holds(&traces.iter().collect::<Vec<_>>());
    assert!(!holds(scene.record_traces()));
    let Some(MazeOrGraph::Graph(graph)) = &mut scene.subject else { panic!("it has no graph") };
    Arc::make_mut(graph).edges[3].weight = Cost::whole(5);
    assert!(holds(scene.record_traces()));
}
