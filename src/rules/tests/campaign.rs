//! The promises of the built-in campaign.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::level;
use crate::files::name_order;
use crate::format::{LevelIds, level_hash};
use crate::library::pack::is_maze_path;
use crate::maze::{GameMode, Level, RescuerKind, Tile};
use crate::rules::{
    GameOutcome, Move, Puzzle, SolverVerdict, TurnSolver,
    detour::{self, DetourBoard},
    review, won_by_waiting,
};

/// With so few states, every proof and every hint is quick on a phone too.
const MOST_STATES: usize = 200_000;

/// A line for each released level: its id and its hash, as the release had them. An empty line
/// ends a release. The first is commit `f1d5d06`, and the second is `f9d7270`.
const RELEASED: &str = include_str!("released-levels.txt");

struct ShippedLevel {
    id: String,
    /// The level's position in its world, from 0.
    place: usize,
    level: Level,
}

fn listed(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/mazes").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort_by_cached_key(|path| name_order(&path.to_string_lossy()));
    paths
}

fn pack(folder: impl AsRef<Path>) -> Vec<ShippedLevel> {
    let read = |(place, path): (usize, PathBuf)| {
        let level = level(&fs::read_to_string(&path).unwrap());
        let id = LevelIds::for_pack(&[(&path, level.header.id.clone())])[0].current().into();
        ShippedLevel { id, place, level }
    };
    listed(folder).into_iter().filter(|path| is_maze_path(path)).enumerate().map(read).collect()
}

static WORLDS: LazyLock<Vec<Vec<ShippedLevel>>> =
    LazyLock::new(|| listed("campaign").into_iter().map(pack).collect());

fn of_mode(mode: GameMode) -> impl Iterator<Item = &'static ShippedLevel> {
    WORLDS.iter().flatten().filter(move |it| it.level.header.mode == mode)
}

fn has_the_dog(it: &ShippedLevel) -> bool {
    it.level.header.rescuer == RescuerKind::Dog
}

fn has_the_guard(it: &ShippedLevel) -> bool {
    it.level.maze.guard().is_some()
}

#[test]
fn it_is_a_full_game_whose_last_world_mixes_everything() {
    assert!(of_mode(GameMode::Escort).count() >= 80 && of_mode(GameMode::Detour).count() >= 12);
    assert!(of_mode(GameMode::Escort).filter(|it| has_the_dog(it)).count() >= 18);
    assert!(of_mode(GameMode::Escort).filter(|it| has_the_guard(it)).count() >= 12);
    let finale = WORLDS.iter().flatten().last().unwrap();
    assert!(has_the_dog(finale) && has_the_guard(finale));
    let tiles = finale.level.maze.tiles.values();
    assert!(tiles.contains(&Tile::Crate) && tiles.iter().any(|it| matches!(it, Tile::Gate(_))));
}

#[test]
fn each_solution_replays_to_a_win_in_exactly_par() {
    for ShippedLevel { id, level, .. } in of_mode(GameMode::Escort) {
        let puzzle = Puzzle::new(level);
        let verdict = TurnSolver::from_start(puzzle.clone()).limited_to(MOST_STATES).finish();
        let SolverVerdict::Winnable(moves) = verdict else { panic!("{id} is {verdict:?}") };
        let (end, turns) = puzzle.replay(&moves);
        assert_eq!(
            (end.outcome(), Some(turns as u32)),
            (GameOutcome::Won, level.header.par),
            "{id}"
        );
    }
}

#[test]
fn none_is_won_by_waiting_nor_by_luck_past_the_first_of_its_world() {
    for ShippedLevel { id, place, level } in of_mode(GameMode::Escort) {
        assert!(!won_by_waiting(&Puzzle::new(level)), "{id}");
        assert!(*place == 0 || review::random_wins(level) < 100, "{id}");
    }
}

#[test]
fn little_is_left_to_wait_for_in_a_level_that_is_newer_than_the_first_release() {
    let oldest = || RELEASED.lines().take_while(|line| !line.is_empty());
    let is_exempt = |id: &str| oldest().any(|line| line.split(' ').next() == Some(id));
    for ShippedLevel { id, level, .. } in of_mode(GameMode::Escort).filter(|it| !is_exempt(&it.id))
    {
        assert!(review::final_waits(&review::solution(level).unwrap()) <= 4, "{id}");
    }
}

#[test]
fn none_has_a_spare_piece_or_a_dead_nook() {
    for ShippedLevel { id, level, .. } in of_mode(GameMode::Escort) {
        assert_eq!(review::spare_pieces(level).unwrap(), [], "{id}");
        assert_eq!(review::spare_dead_ends(level).unwrap(), [], "{id}");
    }
}

#[test]
fn at_least_eight_are_long_and_busy() {
    let solutions = of_mode(GameMode::Escort).filter_map(|it| review::solution(&it.level));
    let steps = |moves: &[Move]| moves.iter().filter(|&&mv| mv != Move::Wait).count();
    assert!(solutions.filter(|moves| moves.len() >= 25 && steps(moves) >= 20).count() >= 8);
}

#[test]
fn neither_twins_answer_wins_the_other() {
    let levels: Vec<_> = of_mode(GameMode::Escort).collect();
    let twins: Vec<_> =
        levels.windows(2).filter(|it| it[0].level.maze == it[1].level.maze).collect();
    assert!(twins.len() >= 4);
    for (one, other) in twins.iter().flat_map(|it| [(it[0], it[1]), (it[1], it[0])]) {
        let (end, _) = Puzzle::new(&other.level).replay(&review::solution(&one.level).unwrap());
        assert_ne!(end.outcome(), GameOutcome::Won, "{}", other.id);
    }
}

#[test]
fn each_detour_needs_all_its_walls_and_past_the_second_defeats_greed() {
    for ShippedLevel { id, place, level } in of_mode(GameMode::Detour) {
        let bare = DetourBoard::new(level);
        let best = detour::DetourSolver::new(&bare).finish().unwrap();
        assert_eq!(Some(best.steps), level.header.par, "{id}");
        assert_eq!(best.walls.len(), bare.walls_left(), "{id}");
        assert!(*place < 2 || detour::greedy_steps(&bare) < level.header.par, "{id}");
    }
}

/// A player's wins are stored by id and hash, so a released level may move but never change.
#[test]
fn every_released_level_is_still_there_with_its_id_and_edition() {
    let extras = pack("extras");
    let shipped = WORLDS.iter().flatten().chain(&extras);
    let shipped: HashSet<_> =
        shipped.map(|it| format!("{} {}", it.id, level_hash(&it.level))).collect();
    let changed = RELEASED.lines().filter(|&line| !line.is_empty() && !shipped.contains(line));
    assert_eq!(changed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_is_small_and_walled_with_words_of_its_own() {
    let mut words = HashSet::new();
    for ShippedLevel { id, level, .. } in WORLDS.iter().flatten().chain(&pack("extras")) {
        let (header, size) = (&level.header, level.maze.size());
        let mut border = size.cells().filter(|&cell| !size.is_inner(cell));
        assert!(size.rows <= 11 && size.cols <= 15, "{id}");
        assert!(border.all(|cell| level.maze.tiles[cell] == Tile::Wall), "{id}");
        for text in [Some(id.clone()), header.title.clone(), header.hint.clone()] {
            let text = text.expect(id);
            assert!(text.chars().count() <= 80 && words.insert(text), "{id}");
        }
    }
}
