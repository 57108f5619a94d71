//! What holds on any small board, in any mode.

use std::{collections::HashSet, sync::Arc};

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::maze::{
    Cell, Direction, GameMode, GateChannel, Grid, Level, LevelHeader, Maze, Mover, RescuerKind,
    Size, Tile, add_random_tiles,
};
use crate::rules::{
    GameOutcome, GameState, Move, Puzzle, SolverVerdict, StateGraph, TurnHistory, TurnSolver,
    won_by_waiting,
};
use crate::search::Terrain;

const SIZE: Size = Size::new(4, 5);

/// Marks fall anywhere, as they can with `--start` and `--goal`: on walls, gates and each other.
/// Most Escort levels have random tiles of their own.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let channel = || select(&GateChannel::ALL[..2]);
    let tile = prop_oneof![
        12 => Just(Tile::Floor),
        4 => Just(Tile::Wall),
        1 => Just(Tile::Trap),
        2 => Just(Tile::Crate),
        1 => channel().prop_map(Tile::Plate),
        1 => channel().prop_map(Tile::Gate),
    ];
    let cell = || select(SIZE.cells().collect::<Vec<_>>());
    let mode = select(&[
        GameMode::Escort,
        GameMode::Escort,
        GameMode::Escort,
        GameMode::Escort,
        GameMode::Race,
        GameMode::Race,
        GameMode::Sandbox,
    ]);
    let hostages = prop::collection::btree_set(cell(), 1..3);
    let minds = (prop::option::of(cell()), select(&[RescuerKind::Robot, RescuerKind::Dog]));
    let own_tiles = prop::option::weighted(0.7, any::<u64>());
    (vec(tile, SIZE.area()), cell(), cell(), hostages, mode, 0..3_u32, minds, own_tiles).prop_map(
        |(tiles, player, rescuer, hostages, mode, breaches, (guard, who), own_tiles)| {
            let mut tiles = Grid::from_values(SIZE, tiles).unwrap();
            guard.inspect(|&guard| tiles[guard] = Tile::Guard);
            let maze = Maze { tiles, player, rescuer, hostages: hostages.into_iter().collect() };
            let header = LevelHeader { mode, breaches, rescuer: who, ..LevelHeader::default() };
            let mut level = Level { header, maze };
            own_tiles
                .filter(|_| mode.has_own_tiles())
                .inspect(|&seed| add_random_tiles(&mut level, seed));
            Puzzle::new(&level)
        },
    )
}

/// The same level with so many rows and columns of wall above it and to its left.
fn moved(level: &Level, by: u16) -> Level {
    let (maze, shift) = (&level.maze, |cell: Cell| Cell::new(cell.row + by, cell.col + by));
    let mut tiles = Grid::filled(Size::new(SIZE.rows + by, SIZE.cols + by), Tile::Wall);
    maze.tiles.iter().for_each(|(cell, &tile)| tiles[shift(cell)] = tile);
    let (player, rescuer) = (shift(maze.player), shift(maze.rescuer));
    let hostages = maze.hostages.iter().copied().map(shift).collect();
    Level { header: level.header.clone(), maze: Maze { tiles, player, rescuer, hostages } }
}

fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    vec(select(&Move::ALL), 0..most)
}

fn record(puzzle: &Puzzle, moves: &[Move]) -> TurnHistory {
    let mut history = TurnHistory::new(puzzle.start());
    for &mv in moves {
        if let Some(next) = puzzle.play(history.current(), mv) {
            history.push(mv, next);
        }
    }
    history
}

/// The fewest turns that win, by trying every move in every state, with no shortcut.
fn brute_force(puzzle: &Puzzle, from: &GameState) -> Option<usize> {
    let mut seen = HashSet::from([from.clone()]);
    let (mut ring, mut turns) = (vec![from.clone()], 0);
    while !ring.is_empty() {
        if ring.iter().any(|state| state.outcome() == GameOutcome::Won) {
            return Some(turns);
        }
        let next = ring
            .iter()
            .flat_map(|state| Move::ALL.into_iter().filter_map(|mv| puzzle.play(state, mv)));
        ring = next.filter(|state| seen.insert(state.clone())).collect();
        turns += 1;
    }
    None
}

proptest! {
    #![proptest_config(Config {
        cases: 2100,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn undo_restores_each_state_and_redo_returns(puzzle in puzzles(), moves in moves(20)) {
        let mut history = record(&puzzle, &moves);
        let (end, played) = (history.current().clone(), history.moves());
        for turns in (0..played.len()).rev() {
            let previous = history.states()[turns].clone();
            prop_assert!(history.undo());
            prop_assert_eq!(history.current(), &previous);
            prop_assert_eq!(puzzle.replay(&played[..turns]), (history.current().clone(), history.turns()));
        }
        prop_assert!(!history.undo());
        while history.redo() {}
        prop_assert_eq!(history.current(), &end);

        history.rewind();
        history.push(Move::Wait, end.clone());
        prop_assert!(!history.can_redo());
        prop_assert_eq!(history.states(), [puzzle.start(), end]);
    }

    #[test]
    fn the_solver_wins_as_soon_as_a_brute_force(puzzle in puzzles(), opening in moves(5)) {
        let from = puzzle.replay(&opening).0;
        let par = brute_force(&puzzle, &from);
        match TurnSolver::new(Arc::new(puzzle.clone()), from.clone()).finish() {
            SolverVerdict::Winnable(moves) => {
                prop_assert_eq!(Some(moves.len()), par);
                let end = moves.iter().try_fold(from, |state, &mv| puzzle.play(&state, mv));
                prop_assert_eq!(end.map(|state| state.outcome()), Some(GameOutcome::Won));
            }
            verdict => prop_assert_eq!((verdict, par), (SolverVerdict::Unwinnable, None)),
        }
    }

    /// A small level is searched and kept as bits. Moved by 11 it just fits them, and by more it does not.
    #[test]
    fn the_solver_answers_alike_wherever_a_level_lies(puzzle in puzzles(), by in 11..17_u16) {
        // In a race the walls could be breached.
        if puzzle.mode().has_pieces() {
            let [here, there] = [Puzzle::new(&moved(puzzle.level(), by)), puzzle].map(|puzzle| {
                let mut solver = TurnSolver::from_start(puzzle);
                (solver.advance(usize::MAX), solver.states())
            });
            prop_assert_eq!(here, there);
        }
    }

    #[test]
    fn an_illegal_move_changes_nothing(puzzle in puzzles(), moves in moves(20)) {
        let history = record(&puzzle, &moves);
        prop_assert_eq!(&puzzle.replay(&moves).0, history.current());
    }

    #[test]
    fn the_rescuer_steps_along_the_route_that_is_drawn(puzzle in puzzles(), moves in moves(20)) {
        let history = record(&puzzle, &moves);
        for (pair, mv) in history.states().windows(2).zip(history.moves()) {
            let seen = puzzle.turn(&pair[0], mv).unwrap().seen;
            let is_cut = puzzle.first_blocked_trail_cell(&seen).is_some();
            let route = if is_cut { puzzle.fresh_route(&seen) } else { puzzle.route(&seen) };
            let route = route.filter(|_| seen.outcome() == GameOutcome::Playing);
            prop_assert_eq!(pair[1].rescuer(), route.map_or(seen.rescuer(), |route| route.cells()[1]));
        }
    }

    #[test]
    fn the_rescuers_search_takes_just_the_steps_that_the_rules_allow(puzzle in puzzles(), moves in moves(20)) {
        let state = puzzle.replay(&moves).0;
        let (terrain, from) = (puzzle.terrain(&state), state.rescuer());
        for way in Direction::ALL {
            let is_free = |&to: &Cell| !puzzle.has_crate(&state, to) && puzzle.blockers(&state).all(|it| it != to);
            let allowed = puzzle.landing(&state, Mover::Rescuer, from, way).filter(is_free);
            prop_assert_eq!(terrain.step(from, way), allowed);
        }
    }

    #[test]
    fn the_state_graph_agrees_with_the_solver(puzzle in puzzles()) {
        if puzzle.mode().has_pieces() && puzzle.start().outcome() == GameOutcome::Playing {
            let mut graph = StateGraph::explore(&puzzle, usize::MAX);
            let last = graph.len() as u32 - 1;
            prop_assert_eq!(puzzle.replay(&graph.way_to(last)).0, graph.state(last));
            prop_assert_eq!(graph.turns_to_win()[0], TurnSolver::from_start(puzzle).finish().par());
        }
    }

    #[test]
    fn a_turn_that_is_told_in_full_ends_as_one_that_is_played(puzzle in puzzles(), moves in moves(20)) {
        let history = record(&puzzle, &moves);
        for (pair, mv) in history.states().windows(2).zip(history.moves()) {
            let turn = puzzle.turn(&pair[0], mv).unwrap();
            prop_assert_eq!(&turn.after, &pair[1]);
            let way: Vec<_> = pair[0].guard().into_iter().chain(turn.guard_steps).collect();
            prop_assert!(way.len() <= 3 && way.windows(2).all(|it| it[0].manhattan(it[1]) == 1));
        }
    }

    #[test]
    fn waiting_wins_just_when_many_waits_do(puzzle in puzzles()) {
        let (end, turns) = puzzle.replay(&[Move::Wait; 60]);
        let wins = end.outcome() == GameOutcome::Won && (turns == 0 || !puzzle.mode().is_contest());
        prop_assert_eq!(won_by_waiting(&puzzle), wins);
    }

    #[test]
    fn the_first_terrain_is_the_one_that_solve_searches(puzzle in puzzles()) {
        let start = puzzle.start();
        if puzzle.hostages(&start) == puzzle.level().maze.hostages {
            prop_assert_eq!(puzzle.terrain(&start), Terrain::from_level(puzzle.level()));
        }
    }
}
