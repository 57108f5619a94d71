//! Why a game is over, or how it stands if it is not.

use std::fmt;

use super::{GameOutcome, GameState, Puzzle};
use crate::maze::{Cell, GateChannel, Level, Mover, RescuerKind, Tile};
use crate::search::{Terrain, TerrainCell, plan_route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameEnding {
    Won,
    Trapped(Cell),
    Caught(Cell),
    /// The rescuer has won a race.
    Outrun(Cell),
    /// The rescuer has a route, perhaps across a trap.
    UnderWay {
        steps: usize,
        trap: Option<Cell>,
    },
    /// The rescuer has no route. It would have one without this and whatever else can move or change.
    Blocked {
        obstacle: Obstacle,
        cell: Cell,
    },
    /// The rescuer has no route, and nothing that moves is to blame.
    CutOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// A case of the message `rules-blocked`.
    BuiltIn(&'static str),
    /// Any other tile, by its name.
    Tile(String),
}

impl GameEnding {
    pub(crate) fn of(puzzle: &Puzzle, state: &GameState) -> Self {
        match state.outcome {
            GameOutcome::Won => Self::Won,
            GameOutcome::Lost if state.is_caught() => Self::Caught(state.player),
            GameOutcome::Lost if puzzle.mode().is_contest() => Self::Outrun(state.rescuer),
            GameOutcome::Lost => Self::Trapped(state.rescuer),
            GameOutcome::Playing => match puzzle.route(state) {
                Some(route) => {
                    Self::UnderWay { steps: route.steps(), trap: puzzle.first_trap(state, &route) }
                }
                None => obstacle(puzzle, state).unwrap_or(Self::CutOff),
            },
        }
    }

    /// One word for scripts.
    pub(crate) const fn key(&self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Trapped(_) => "trapped",
            Self::Caught(_) => "caught",
            Self::Outrun(_) => "outrun",
            Self::UnderWay { .. } => "under-way",
            Self::Blocked { .. } => "blocked",
            Self::CutOff => "cut-off",
        }
    }

    /// The cell to look at.
    pub(crate) const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Trapped(cell)
            | Self::Caught(cell)
            | Self::Outrun(cell)
            | Self::Blocked { cell, .. } => Some(cell),
            Self::UnderWay { trap, .. } => trap,
            Self::Won | Self::CutOff => None,
        }
    }
}

/// A clause, with no capital and no full stop.
impl fmt::Display for GameEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Won => t!("rules-won"),
            Self::Trapped(cell) => t!("rules-trapped", cell = cell),
            Self::Caught(cell) => t!("rules-caught", cell = cell),
            Self::Outrun(cell) => t!("rules-outrun", cell = cell),
            Self::UnderWay { steps, trap: None } => t!("rules-under-way", steps = steps),
            Self::UnderWay { steps, trap: Some(cell) } => {
                t!("rules-heads-for-trap", steps = steps, cell = cell)
            }
            Self::Blocked { obstacle: Obstacle::BuiltIn(key), cell } => {
                t!("rules-blocked", obstacle = key, cell = cell)
            }
            Self::Blocked { obstacle: Obstacle::Tile(name), cell } => {
                t!("rules-blocked-by-tile", tile = name, cell = cell)
            }
            Self::CutOff => t!("rules-cut-off"),
        })
    }
}

/// A level as the rescuer would see it if all that can move or change were out of its way.
pub(crate) fn open_terrain(level: &Level) -> Terrain {
    let (Level { header, maze }, mut terrain) = (level, Terrain::without_figures(level));
    let has_plate =
        GateChannel::ALL.map(|channel| maze.tiles.values().contains(&Tile::Plate(channel)));
    for (cell, &tile) in maze.tiles.iter().filter(|it| header.mode.has_pieces() && it.1.is_piece())
    {
        let can_move = tile == Tile::Crate
            || matches!(tile, Tile::Gate(channel) if has_plate[channel as usize]);
        if can_move {
            terrain.set(
                cell,
                if maze.has_hostage(cell) { TerrainCell::Goal } else { TerrainCell::Open },
            );
        } else if header.tiles.successor(tile).is_some() {
            let stages = header.tiles.stages(tile).into_iter();
            let ways =
                stages.flat_map(|stage| header.tiles.traits(stage).entries(Mover::Rescuer).iter());
            terrain.set_entries(cell, ways.collect());
        }
    }
    terrain
}

/// The first thing that stops the rescuer on the route that it would have in the open terrain.
fn obstacle(puzzle: &Puzzle, state: &GameState) -> Option<GameEnding> {
    let (level, mut terrain) = (puzzle.level(), open_terrain(puzzle.level()));
    let freed = level.maze.hostages.iter().filter(|&&cell| !puzzle.has_hostage(state, cell));
    freed.for_each(|&cell| terrain.set(cell, TerrainCell::Open));
    let route = plan_route(RescuerKind::Robot, &terrain, state.rescuer).route?;
    route.cells().windows(2).find_map(|step| {
        let (from, cell) = (step[0], step[1]);
        let lands = |way| puzzle.landing(state, Mover::Rescuer, from, way) == Some(cell);
        let figure =
            puzzle.blockers(state).find(|&it| it == cell || Some(it) == puzzle.other_end(cell));
        let obstacle = match (figure, puzzle.tile(state, cell)) {
            (Some(figure), _) if figure == state.player => Obstacle::BuiltIn("player"),
            (Some(_), _) => Obstacle::BuiltIn("guard"),
            _ if puzzle.has_crate(state, cell) => Obstacle::BuiltIn("crate"),
            _ if puzzle.step_direction(from, cell).is_some_and(lands) => return None,
            (_, Tile::Gate(_)) => Obstacle::BuiltIn("gate"),
            (_, Tile::Wall) => Obstacle::BuiltIn("wall"),
            (_, tile) => Obstacle::Tile(level.header.tiles.label(tile)),
        };
        Some(GameEnding::Blocked { obstacle, cell: figure.unwrap_or(cell) })
    })
}
