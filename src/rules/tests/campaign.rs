//! The promises of the built-in campaign.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::level;
use crate::{
    format::LevelIds,
    maze::{Cell, Level, Mode, Tile},
    rules::{Move, Outcome, Puzzle, Solver, Verdict, review, won_by_waiting},
};

/// A tenth of the solver's limit keeps every proof, and so every hint, quick.
const MOST_STATES: usize = Solver::MAX_STATES / 10;

/// The pieces that a level is about, though its solution never uses them.
const DECOYS: [(&str, Cell); 1] = [("let-go", Cell::new(1, 5))];

/// Every level, with its id.
fn campaign() -> Vec<(String, Level)> {
    let list = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let worlds = list(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes/campaign").into());
    let mut files: Vec<PathBuf> = worlds.flat_map(list).collect();
    files.sort();
    let levels = files.iter().map(|path| (path, level(&fs::read_to_string(path).unwrap())));
    let id = |path: &Path, level: &Level| {
        LevelIds::among(&[(path, level.header.id.clone())])[0].own().into()
    };
    levels.map(|(path, level)| (id(path, &level), level)).collect()
}

#[test]
fn each_solution_replays_to_a_win_in_exactly_par() {
    for (id, level) in campaign() {
        let puzzle = Puzzle::new(&level);
        let verdict = Solver::of(puzzle.clone()).limited_to(MOST_STATES).finish();
        let Verdict::Winnable(moves) = verdict else { panic!("{id} is {verdict:?}") };
        let (end, turns) = puzzle.replay(&moves);
        assert_eq!((end.outcome(), Some(turns as u32)), (Outcome::Won, level.header.par), "{id}");
    }
}

#[test]
fn none_is_won_by_waiting() {
    for (id, level) in campaign() {
        assert!(!won_by_waiting(&Puzzle::new(&level)), "{id}");
    }
}

#[test]
fn none_has_a_spare_piece_or_a_dead_nook() {
    for (id, level) in campaign() {
        let decoys: Vec<_> =
            DECOYS.iter().filter(|decoy| decoy.0 == id).map(|decoy| decoy.1).collect();
        assert_eq!(review::spare_pieces(&level), decoys, "{id}");
        assert_eq!(review::dead_nooks(&level), [], "{id}");
    }
}

#[test]
fn at_least_eight_of_thirty_are_long_and_busy() {
    let solutions: Vec<_> =
        campaign().iter().filter_map(|(_, level)| review::solution(level)).collect();
    let steps = |moves: &[Move]| moves.iter().filter(|&&mv| mv != Move::Wait).count();
    assert!(solutions.len() >= 30);
    assert!(solutions.iter().filter(|moves| moves.len() >= 25 && steps(moves) >= 20).count() >= 8);
}

#[test]
fn each_is_a_small_walled_escort_with_words_of_its_own() {
    let mut words = HashSet::new();
    for (id, Level { header, maze }) in campaign() {
        let size = maze.size();
        let mut border = maze.tiles.iter().filter(|(cell, _)| {
            [0, size.rows - 1].contains(&cell.row) || [0, size.cols - 1].contains(&cell.col)
        });
        assert!(size.rows <= 11 && size.cols <= 15, "{id}");
        assert!(border.all(|(_, &tile)| tile == Tile::Wall), "{id}");
        assert_eq!(header.mode, Mode::Escort, "{id}");
        for text in [Some(id.clone()), header.title, header.hint] {
            assert!(
                text.is_some_and(|text| text.chars().count() <= 80 && words.insert(text)),
                "{id}"
            );
        }
    }
}
