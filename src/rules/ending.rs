//! Why a game is over, or how it stands if it is not.

use std::fmt;

use super::{GameOutcome, GameState, Puzzle};
use crate::maze::{Cell, GateChannel, Level, Mover, RescuerKind, Tile};
use crate::search::{Terrain, TerrainCell, plan_route};
use crate::words::count;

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
        name: String,
        cell: Cell,
    },
    /// The rescuer has no route, and nothing that moves is to blame.
    CutOff,
}

impl GameEnding {
    pub(crate) fn of(puzzle: &Puzzle, state: &GameState) -> Self {
        let is_trap =
            |&cell: &Cell| puzzle.mode().has_pieces() && puzzle.tile(state, cell) == Tile::Trap;
        match state.outcome {
            GameOutcome::Won => Self::Won,
            GameOutcome::Lost if state.is_caught() => Self::Caught(state.player),
            GameOutcome::Lost if puzzle.mode().is_contest() => Self::Outrun(state.rescuer),
            GameOutcome::Lost => Self::Trapped(state.rescuer),
            GameOutcome::Playing => match puzzle.route(state) {
                Some(route) => Self::UnderWay {
                    steps: route.steps(),
                    trap: route.cells().iter().copied().find(is_trap),
                },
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
        match self {
            Self::Won => f.write_str("the level is won"),
            Self::Trapped(cell) => write!(f, "the rescuer stepped on the trap at {cell}"),
            Self::Caught(cell) => write!(f, "the guard caught the player at {cell}"),
            Self::Outrun(cell) => write!(f, "the rescuer reached the hostage at {cell} first"),
            Self::UnderWay { steps, trap } => {
                write!(f, "the rescuer is {} from a hostage", count(steps, "step"))?;
                trap.map_or(Ok(()), |cell| write!(f, ", and heads for the trap at {cell}"))
            }
            Self::Blocked { name, cell } => {
                write!(f, "the rescuer has no route: the {name} at {cell} is in its way")
            }
            Self::CutOff => {
                f.write_str("the rescuer has no route, and nothing that moves could open one")
            }
        }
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
        let (name, cell) = match (figure, puzzle.tile(state, cell)) {
            (Some(figure), _) if figure == state.player => ("player", figure),
            (Some(figure), _) => ("guard", figure),
            _ if puzzle.has_crate(state, cell) => ("crate", cell),
            _ if puzzle.step_direction(from, cell).is_some_and(lands) => return None,
            (_, Tile::Gate(_)) => ("closed gate", cell),
            (_, tile) => (level.header.tiles.name(tile), cell),
        };
        Some(GameEnding::Blocked { name: name.into(), cell })
    })
}
