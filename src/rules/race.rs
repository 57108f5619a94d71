//! Generated races: the endless series, and the daily one that is the same for everyone.

use super::review::solution;
use crate::maze::{
    Cell, GameMode, Level, LevelHeader, Maze, Size,
    generate::{MazeKind, SeededRng, generate_from_rng},
};
use crate::search::{Bfs, Terrain};

/// How many starts are tried for the player. The most roundabout one is kept.
const CANDIDATES: usize = 8;
/// The random stream of the daily race. No endless round has this number.
const DAILY_STREAM: u64 = u64::MAX;

#[derive(Clone, Copy)]
struct RaceDifficulty {
    size: Size,
    breaches: u32,
    /// The most turns that the player can waste and still win.
    slack: u32,
}

impl RaceDifficulty {
    fn for_round(round: u32) -> Self {
        let growth = round.saturating_sub(1).min(12) as u16;
        let (breaches, slack) = match round {
            0..=2 => (1, 4),
            3..=4 => (2, 3),
            5..=6 => (2, 2),
            7..=9 => (3, 2),
            10..=14 => (3, 0),
            _ => (4, 0),
        };
        Self { size: Size::new(9 + growth / 2 * 2, 13 + growth * 3 / 4 * 2), breaches, slack }
    }
}

/// A round, counted from 1, of the series that `seed` names.
pub(crate) fn endless(seed: u64, round: u32) -> Level {
    let mut dice = SeededRng::new(seed, round.into());
    build(
        t!("rules-round-title", round = round.to_string()),
        RaceDifficulty::for_round(round),
        &mut dice,
    )
}

/// The race of a day, counted from 1 January 1970.
pub(crate) fn daily(days_since_epoch: u32) -> Level {
    let mut dice = SeededRng::new(days_since_epoch.into(), DAILY_STREAM);
    build(t!("rules-daily-race-title"), RaceDifficulty::for_round(8), &mut dice)
}

fn build(title: String, difficulty: RaceDifficulty, dice: &mut SeededRng) -> Level {
    // Most mazes hold a fair race, so this ends within a few tries.
    loop {
        let kind = dice.pick(&[MazeKind::Backtracker, MazeKind::Backtracker, MazeKind::Wilson]);
        let mut maze = generate_from_rng(kind, difficulty.size, dice);
        // Odd rows and columns are floor in these kinds, and starts there look deliberate.
        let cells: Vec<_> =
            difficulty.size.cells().filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1).collect();
        maze.hostages = vec![dice.pick(&cells)];
        let races = (0..CANDIDATES).filter_map(|_| place(&maze, dice.pick(&cells), difficulty));
        if let Some((maze, par)) = races.max_by_key(|(maze, par)| interest(maze, *par)) {
            let header = LevelHeader {
                title: Some(title),
                mode: GameMode::Race,
                breaches: difficulty.breaches,
                par: Some(par),
                ..LevelHeader::default()
            };
            return Level { header, maze };
        }
    }
}

/// Long races score well, and those that a dash straight at the hostage cannot win score better.
fn interest(maze: &Maze, par: u32) -> u32 {
    par + 2 * (par - maze.player.manhattan(maze.hostages[0]))
}

/// Starts the player on `player`, and the rescuer where only a player who spends every breach
/// well can beat it. Returns the race and its par.
fn place(maze: &Maze, player: Cell, difficulty: RaceDifficulty) -> Option<(Maze, u32)> {
    let RaceDifficulty { size, breaches, slack } = difficulty;
    // In the corner's wall the rescuer has no route, so the player runs alone.
    let mut maze = Maze { player, rescuer: Cell::new(0, 0), ..maze.clone() };
    let par = fewest_turns(&maze, breaches).filter(|&par| par >= size.cols.into())?;
    let one_breach_short = fewest_turns(&maze, breaches - 1)?;
    let fair = par..one_breach_short.min(par + slack + 1);
    let distances = Bfs::distances(&Terrain::from_maze(&maze), maze.hostages[0]);
    let starts = distances.iter().filter(|&(cell, distance)| {
        fair.contains(distance) && cell.manhattan(player) >= u32::from(size.rows / 2)
    });
    maze.rescuer = starts.max_by_key(|&(cell, &distance)| (distance, cell.manhattan(player)))?.0;
    Some((maze, par))
}

fn fewest_turns(maze: &Maze, breaches: u32) -> Option<u32> {
    let header = LevelHeader { mode: GameMode::Race, breaches, ..LevelHeader::default() };
    solution(&Level { header, maze: maze.clone() }).map(|moves| moves.len() as u32)
}
