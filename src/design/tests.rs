//! What `HarderLevelSearch` and `SpareTileSearch` promise, on examples and on random levels.

use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantArray;

use super::{HarderLevelSearch, SpareTileSearch};
use crate::format::{self, tests};
use crate::maze::{
    Cell, GameMode, GateChannel, Grid, Level, LevelHeader, Maze, RescuerKind, Size, Tile,
    generate::SeededRng,
};
use crate::rules::{LevelSolver, Puzzle, review, won_by_waiting};
use crate::search::{Terrain, plan_route};

/// Enough to find something on a small board, and quick without optimisation.
const STEPS: usize = 1200;
const ONE_STEP: &str = "#######\n###P###\n#R..^H#\n##.##.#\n##....#\n#######";

fn level(header: &str, grid: &str) -> Level {
    tests::level(&format!("{header}\n---\n{grid}"))
}

fn harder(level: &Level, seed: u64, steps: usize) -> HarderLevelSearch {
    let mut harder = HarderLevelSearch::limited_to(level, seed, steps).unwrap();
    while !harder.advance() {}
    harder
}

fn spares(level: &Level) -> SpareTileSearch {
    let mut spares = SpareTileSearch::new(level).unwrap();
    while !spares.advance() {}
    spares
}

/// By the solvers alone, run whole. In Sandbox, the steps of the shortest route.
fn par(level: &Level) -> Option<u32> {
    if level.header.mode.has_par() {
        return LevelSolver::new(level).finish().par();
    }
    let route =
        plan_route(RescuerKind::Robot, &Terrain::from_level(level), level.maze.rescuer).route;
    route.map(|route| route.steps() as u32)
}

fn pieces(level: &Level) -> (Vec<char>, usize) {
    let letters = level.maze.tiles.values().iter().map(|tile| tile.letter());
    let mut letters: Vec<_> = letters.filter(|letter| !"#.".contains(*letter)).collect();
    letters.sort_unstable();
    (letters, level.maze.hostages.len())
}

#[track_caller]
fn assert_harder(old: &Level, new: &Level) {
    assert!(par(new) > par(old), "{}", format::to_text(new));
    assert!(!(new.header.mode.has_turns() && won_by_waiting(&Puzzle::new(new))));
    if old.header.mode.has_turns() && par(old).is_some() {
        assert!(review::random_wins(new) <= review::random_wins(old), "{}", format::to_text(new));
    }
    let stated = par(new).filter(|_| new.header.mode.has_par());
    assert_eq!(new.header, LevelHeader { par: stated, ..old.header.clone() });
    assert_eq!((new.maze.size(), pieces(new)), (old.maze.size(), pieces(old)));
    let is_changed = |&cell: &Cell| old.maze.tiles[cell] != new.maze.tiles[cell];
    assert!(old.maze.size().cells().filter(is_changed).count() <= 6);
}

/// Borderless, from 1×1 up, with the marks on any cells at all.
fn levels() -> impl Strategy<Value = Level> {
    let inputs = (1..5_u16, 1..6_u16, prop::sample::select(GameMode::VARIANTS), any::<u64>());
    inputs.prop_map(|(rows, cols, mode, seed)| {
        let (size, mut dice) = (Size::new(rows, cols), SeededRng::new(seed, 0));
        let pieces =
            [Tile::Trap, Tile::Crate, Tile::Plate(GateChannel::One), Tile::Gate(GateChannel::One)];
        let tiles = Grid::from_fn(size, |_| match dice.below(10) {
            0 => dice.pick(&pieces),
            1 | 2 => Tile::Wall,
            _ => Tile::Floor,
        });
        let cells: Vec<_> = size.cells().collect();
        let [player, rescuer, hostage] = [(); 3].map(|()| dice.pick(&cells));
        let who = dice.pick(&[RescuerKind::Robot, RescuerKind::Dog]);
        let header =
            LevelHeader { mode, walls: 2, breaches: 1, rescuer: who, ..LevelHeader::default() };
        Level { header, maze: Maze { tiles, player, rescuer, hostages: vec![hostage] } }
    })
}

#[test]
fn every_mode_can_be_made_harder() {
    let field = "#######\n#S....#\n#.....#\n#..H..#\n#######";
    for old in [
        level("title: One Step\nmode: escort\npar: 8", ONE_STEP),
        level("mode: detour\nwalls: 2", field),
        level("mode: race\nbreaches: 1", "#######\n#R....#\n#####.#\n#P#H..#\n#######"),
        level("mode: sandbox", field),
        level("mode: sandbox", "S.H\n...\n..."),
    ] {
        let harder = harder(&old, 1, 4 * STEPS);
        assert_harder(&old, harder.best().unwrap_or_else(|| panic!("{}", format::to_text(&old))));
    }
}

#[test]
fn a_sandbox_keeps_its_one_start() {
    let harder = harder(&level("mode: sandbox", "#####\n#.SH#\n#...#\n#####"), 1, STEPS);
    let maze = &harder.best().unwrap().maze;
    assert_eq!(maze.player, maze.rescuer);
}

#[test]
fn an_unwinnable_level_is_mended() {
    let old = level("mode: escort", "#######\n###P###\n#R..^H#\n##.####\n##....#\n#######");
    let harder = harder(&old, 1, 2 * STEPS);
    assert_eq!(par(&old), None);
    assert_harder(&old, harder.best().unwrap());
    assert!(harder.summary().starts_with("It can now be won"));
}

#[test]
fn each_says_why_it_has_no_answer() {
    let full = harder(&level("mode: sandbox", "SH"), 1, STEPS);
    assert_eq!((full.best(), &*full.summary()), (None, "Nothing harder was found."));
    let level = level("mode: escort", ONE_STEP);
    assert_eq!(harder(&level, 1, 2).summary(), "The level takes too long to prove.");
    let mut hurried = SpareTileSearch::limited_to(&level, 1).unwrap();
    assert!(hurried.advance());
    assert_eq!(hurried.summary(), "Cannot tell: the proofs take too long.");
    let lost = spares(&self::level("mode: escort", "R^H#P"));
    assert_eq!(lost.summary(), "Cannot tell: the level cannot be won.");
}

#[test]
fn what_is_past_the_limits_is_refused() {
    let wide = level("mode: escort", &format!("S{}H", ".".repeat(4095)));
    let mut empty = level("mode: escort", ONE_STEP);
    empty.maze.hostages.clear();
    let walled = level("mode: detour\nwalls: 33", "S.H");
    for (level, words) in [(wide, "4,096 cells"), (empty, "no hostage"), (walled, "is 32")] {
        assert!(HarderLevelSearch::new(&level, 1).unwrap_err().to_string().contains(words));
        assert!(SpareTileSearch::new(&level).unwrap_err().to_string().contains(words));
    }
}

#[test]
fn spares_are_named_and_counted() {
    let spares = spares(&level("mode: escort", "#P####\nR.^.H#\n.###.o\n......"));
    assert_eq!(spares.spare_cells(), [5, 1, 2, 3].map(|col| Cell::new(2, col)));
    assert_eq!(spares.summary(), "Spare: a crate and 3 walls.");
    let lane = self::spares(&level("mode: sandbox", "#####\n#S#H#\n#...#\n#####"));
    assert_eq!(lane.summary(), "Nothing is spare.");
}

#[test]
fn a_crate_that_only_blocks_is_like_a_wall() {
    let spares = spares(&level("mode: sandbox", "SoH\n..."));
    assert_eq!(spares.summary(), "Spare: a wall-like crate.");
}

#[test]
fn progress_only_grows_and_the_work_can_move_to_another_thread() {
    let level = level("mode: escort", ONE_STEP);
    let (mut harder, mut spares) = (
        HarderLevelSearch::limited_to(&level, 1, 200).unwrap(),
        SpareTileSearch::new(&level).unwrap(),
    );
    let work = move || {
        let both = |_| {
            harder.advance();
            spares.advance();
            [harder.progress(), spares.progress()]
        };
        (0..40).map(both).collect::<Vec<_>>()
    };
    let shares = std::thread::spawn(work).join().unwrap();
    for which in 0..2 {
        assert!(shares.is_sorted_by_key(|share| share[which]));
        assert!(shares[0][which] < 0.9 && (1.0..=1.0).contains(&shares[39][which]));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_found_is_harder_however_it_is_sliced(old in levels(), seed in any::<u64>()) {
        let sliced = harder(&old, seed, 150);
        let mut whole = HarderLevelSearch::limited_to(&old, seed, 150).unwrap();
        while !whole.step() {}
        prop_assert_eq!(sliced.best(), whole.best());
        if let Some(new) = sliced.best() {
            assert_harder(&old, new);
        }
    }

    #[test]
    fn a_cell_is_spare_just_when_the_level_plays_the_same_without_it(level in levels()) {
        let challenge = |level: &Level| {
            (par(level), level.header.mode.has_turns() && won_by_waiting(&Puzzle::new(level)))
        };
        let swaps = [review::piece_swaps(&level.maze), review::wall_swaps(&level.maze)].concat();
        let idle = swaps.iter().filter(|swap| {
            let mut changed = level.clone();
            changed.maze.tiles[swap.cell] = swap.tile;
            par(&level).is_some() && challenge(&changed) == challenge(&level)
        });
        let mut cells: Vec<_> = idle.map(|swap| swap.cell).collect();
        cells.dedup();
        let spares = spares(&level);
        prop_assert_eq!(spares.spare_cells(), &cells);
        prop_assert!(cells.starts_with(&review::spare_pieces(&level).unwrap_or_default()));
    }
}
