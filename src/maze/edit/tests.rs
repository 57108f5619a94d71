//! Examples and seeded properties of editing.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::maze::{Cell, Direction, Grid, Level, Maze, Size, Tile};

fn random_maze(rng: &mut ChaCha8Rng, size: Size) -> Maze {
    let last = Cell::new(size.rows - 1, size.cols - 1);
    let marks = [Cell::new(0, 0), Cell::new(1, 0), last];
    let tiles = Grid::from_fn(size, |cell| {
        if !marks.contains(&cell) && rng.random_bool(0.4) { Tile::Wall } else { Tile::Floor }
    });
    Maze { tiles, player: marks[0], rescuer: marks[1], hostages: vec![last] }
}

fn random_coords(rng: &mut ChaCha8Rng) -> SignedCell {
    SignedCell { row: rng.random_range(-3..15), col: rng.random_range(-3..20) }
}

#[test]
fn undo_and_redo_retrace_every_kind_of_edit() {
    for seed in 0..40 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut document = LevelDocument::new(random_maze(rng, Size::new(12, 17)).into());
        let mut levels = vec![(document.version(), document.level().clone())];
        for _ in 0..30 {
            let size = document.maze().size();
            let (a, b) = (random_coords(rng), random_coords(rng));
            match rng.random_range(0..5) {
                0 => DragStroke::begin(&document, a, PaintKind::Wall, false).extend(
                    &mut document,
                    b,
                    &[],
                ),
                1 => document
                    .set_maze(MirrorOrRotate::RotateClockwise.apply_to(document.maze(), |_| ())),
                2 => document.replace(random_maze(rng, size).into()),
                3 => document.set_maze(resized(document.maze(), Direction::Up, 1).unwrap()),
                _ => {
                    let from = CellRect::between(a.nearest_cell(size), b.nearest_cell(size));
                    let to = CellRect::fitted_inside(random_coords(rng), from.size, size).unwrap();
                    CopiedRegion::from_region(document.maze(), from).move_to(
                        &mut document,
                        from,
                        to,
                    );
                }
            }
            document.commit();
            let maze = document.maze();
            assert!(!maze.blocks(maze.player) && !maze.blocks(maze.rescuer), "seed {seed}");
            assert!(maze.hostages.is_sorted() && !maze.hostages.iter().any(|&c| maze.blocks(c)));
            levels.push((document.version(), document.level().clone()));
        }
        levels.dedup_by_key(|(version, _)| *version);
        for (version, level) in levels.iter().rev() {
            assert_eq!((document.version(), document.level()), (*version, level), "seed {seed}");
            document.undo();
        }
        for (_, level) in &levels {
            assert_eq!(document.level(), level, "seed {seed}");
            document.redo();
        }
    }
}

#[test]
fn a_line_joins_its_ends_by_single_steps() {
    let (rng, size) = (&mut ChaCha8Rng::seed_from_u64(1), Size::new(15, 20));
    for _ in 0..500 {
        let (a, b) = (random_coords(rng).nearest_cell(size), random_coords(rng).nearest_cell(size));
        let line = SignedCell::from(a).line_to(b.into(), size);
        assert_eq!((line[0], line[line.len() - 1]), (a, b));
        assert!(line.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
    }
}

#[test]
fn turns_and_resizes_have_inverses() {
    let maze = random_maze(&mut ChaCha8Rng::seed_from_u64(2), Size::new(4, 7));
    let reoriented = |how: MirrorOrRotate, times| {
        (0..times).fold(maze.clone(), |maze, _| how.apply_to(&maze, |_| ()))
    };
    assert_eq!(reoriented(MirrorOrRotate::RotateClockwise, 1).player, Cell::new(0, 3));
    assert_eq!(reoriented(MirrorOrRotate::MirrorLeftRight, 1).player, Cell::new(0, 6));
    assert_eq!(reoriented(MirrorOrRotate::RotateClockwise, 4), maze);
    assert_eq!(reoriented(MirrorOrRotate::MirrorTopBottom, 2), maze);
    assert_eq!(resized(&maze, Direction::Left, 2).unwrap().hostages, [Cell::new(3, 8)]);
    assert_eq!(resized(&maze, Direction::Up, -4), None);
    for edge in Direction::ALL {
        assert_eq!(resized(&resized(&maze, edge, 3).unwrap(), edge, -3).unwrap(), maze);
    }
}

#[test]
fn undo_costs_what_the_edit_changed() {
    let mut level =
        Level::from(random_maze(&mut ChaCha8Rng::seed_from_u64(3), Size::new(300, 300)));
    let mut document = LevelDocument::new(level.clone());
    level.maze.tiles[Cell::new(7, 7)] = Tile::Crate;
    document.replace(level);
    assert!((1..100).contains(&document.history_bytes()));
    assert_eq!(document.take_changed().cells, [Cell::new(7, 7)]);
}

#[test]
fn a_scratch_document_stops_growing() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    let mut document = LevelDocument::with_limited_undo(random_maze(rng, Size::new(30, 30)).into());
    let mut after = |reloads| {
        (0..reloads).for_each(|_| document.replace(random_maze(rng, Size::new(30, 30)).into()));
        document.history_bytes()
    };
    assert_eq!(after(250), after(250));
}
