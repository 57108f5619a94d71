//! The rules of a Detour, its solver against a brute force, and the daily boards.

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use super::{DetourBoard, DetourSolver, PlaceWallError, daily, greedy_steps, parse_cells};
use crate::format::level_hash;
use crate::maze::{Cell, GameMode, Grid, Level, LevelHeader, Maze, Size, Tile, add_random_tiles};
use crate::rules::{SolverVerdict, tests::level};
use crate::words::date;

fn detour(walls: u32, grid: &str) -> DetourBoard {
    DetourBoard::new(&level(&format!("mode: detour\nwalls: {walls}\n---\n{grid}")))
}

#[test]
fn a_wall_goes_only_on_plain_floor_while_there_are_walls_and_a_route() {
    let mut detour = detour(2, "R..H\n....\n.#^P");
    for (row, col) in [(0, 0), (0, 3), (2, 1), (2, 2), (2, 3), (9, 9)] {
        assert_eq!(detour.place(Cell::new(row, col)), Err(PlaceWallError::NotFloor), "{row},{col}");
    }
    let mut place = |row, col| detour.place(Cell::new(row, col));
    assert_eq!([place(0, 1), place(0, 1)], [Ok(()), Err(PlaceWallError::NotFloor)]);
    assert_eq!(place(1, 1), Err(PlaceWallError::NoRoute));
    assert_eq!([place(2, 0), place(1, 3)], [Ok(()), Err(PlaceWallError::NoneLeft)]);
    assert_eq!(detour.steps(), Some(5));
    assert!(detour.remove(Cell::new(0, 1)) && !detour.remove(Cell::new(2, 1)));
    assert_eq!((detour.steps(), detour.walls_left()), (Some(3), 1));
}

#[test]
fn cells_are_read_as_people_type_them() {
    for text in ["2,2 4,1", " (2, 2), (4, 1)\n", "[[2,2],[4,1]]", "2,2;4,1"] {
        assert_eq!(parse_cells(text), Ok(vec![Cell::new(2, 2), Cell::new(4, 1)]), "{text}");
    }
    assert_eq!(parse_cells("-1,70000"), Ok(vec![Cell::new(u16::MAX, u16::MAX)]));
    assert!(parse_cells("2,2 4").unwrap_err().to_string().contains("no column"));
    assert!(parse_cells("RRD").unwrap_err().to_string().contains("`RRD`"));
}

#[test]
fn no_route_and_too_much_work_are_told_apart() {
    assert_eq!(DetourSolver::new(&detour(3, "R#H")).advance(1), Some(SolverVerdict::Unwinnable));
    let row = ".".repeat(1100);
    let huge = format!("R{row}\n{}{row}H", format!("{row}.\n").repeat(1000));
    assert_eq!(DetourSolver::new(&detour(1, &huge)).advance(1), Some(SolverVerdict::Unknown));
}

/// The most steps, and the fewest walls for them, over every set of cells from this one on.
fn brute_force(detour: &DetourBoard, cells: &[Cell]) -> (Option<u32>, isize) {
    let with_a_wall = cells.iter().enumerate().filter_map(|(index, &cell)| {
        let mut next = detour.clone();
        next.place(cell).ok().map(|()| brute_force(&next, &cells[index + 1..]))
    });
    with_a_wall.fold((detour.steps(), -(detour.walls().len() as isize)), Ord::max)
}

fn boards() -> impl Strategy<Value = DetourBoard> {
    const SIZE: Size = Size::new(4, 5);
    let tile = prop_oneof![12 => Just(Tile::Floor), 2 => Just(Tile::Wall), 1 => Just(Tile::Trap)];
    let cell = || select(SIZE.cells().collect::<Vec<_>>());
    (
        vec(tile, SIZE.area()),
        cell(),
        btree_set(cell(), 1..3),
        0..5_u32,
        prop::option::of(any::<u64>()),
    )
        .prop_map(|(tiles, rescuer, hostages, walls, own_tiles)| {
            let (tiles, hostages) =
                (Grid::from_values(SIZE, tiles).unwrap(), hostages.into_iter().collect());
            let header = LevelHeader { mode: GameMode::Detour, walls, ..LevelHeader::default() };
            let mut level =
                Level { header, maze: Maze { tiles, player: rescuer, rescuer, hostages } };
            own_tiles.inspect(|&seed| add_random_tiles(&mut level, seed));
            DetourBoard::new(&level)
        })
}

proptest! {
    #![proptest_config(Config { cases: 900, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_solver_finds_what_a_brute_force_does_and_greed_no_more(bare in boards()) {
        let best = DetourSolver::new(&bare).finish();
        let cells: Vec<_> = bare.level().maze.size().cells().collect();
        let found = best.as_ref().map_or((None, 0), |it| (Some(it.steps), -(it.walls.len() as isize)));
        prop_assert_eq!(found, brute_force(&bare, &cells));
        prop_assert!(greedy_steps(&bare) <= found.0);
        prop_assert_eq!(bare.with_walls(&best.map(|it| it.walls).unwrap_or_default()).steps(), found.0);
    }
}

/// `dailies.txt` has a line for each day from the first: its board's hash, and its longest route.
#[test]
fn a_year_of_dailies_is_proven_and_never_changes() {
    const FIRST_DAY: u32 = 20_816;
    let describe = |day| {
        let level = crate::pausable::finish(daily::board(day));
        let bare = DetourBoard::new(&level);
        let best = DetourSolver::new(&bare).finish().unwrap();
        assert!(greedy_steps(&bare) < Some(best.steps) && level.header.par == Some(best.steps));
        assert_eq!(bare.with_walls(&best.walls).steps(), Some(best.steps));
        format!("{} {}", level_hash(&level), best.steps)
    };
    let pinned: Vec<_> = include_str!("dailies.txt").lines().collect();
    let last_day = FIRST_DAY + pinned.len() as u32 - 1;
    assert_eq!([FIRST_DAY, last_day].map(date), ["29 Dec 2026", "31 Dec 2027"]);
    for (day, pinned) in (FIRST_DAY..).zip(pinned) {
        assert_eq!(describe(day), pinned, "{}", date(day));
    }
}
