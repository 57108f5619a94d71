//! What `solve` prints of a maze, where that differs from a graph.

use std::io::{self, Write};

use super::sentences::{stopped_at_limit, with_cost, with_paths};
use crate::format::{self, LoadedLevel};
use crate::maze::{Cell, Level, Size};
use crate::search::{Algorithm, Bfs, Route, SearchSpace, Terrain};

/// The largest maze that a summary draws.
const MAX_DRAWN_SIZE: Size = Size::new(100, 120);

pub(super) fn distances(out: &mut dyn Write, terrain: &Terrain, start: Cell) -> io::Result<()> {
    for row in Bfs::distances(terrain, start).rows() {
        for (col, &distance) in row.iter().enumerate() {
            let end = if col + 1 == row.len() { '\n' } else { ' ' };
            match distance {
                Bfs::UNREACHED => write!(out, "-1{end}")?,
                distance => write!(out, "{distance}{end}")?,
            }
        }
    }
    Ok(())
}

pub(super) fn summary(
    out: &mut dyn Write,
    loaded @ LoadedLevel { level, .. }: &LoadedLevel,
    space: &SearchSpace,
    algorithm: &Algorithm,
) -> io::Result<()> {
    let (maze, answer) = (&level.maze, algorithm.search(space));
    let route = answer.route.as_ref().map(|route| Route::new(space.cells(route.places())));
    if maze.size().rows <= MAX_DRAWN_SIZE.rows && maze.size().cols <= MAX_DRAWN_SIZE.cols {
        let mut drawing = format::grid_text(&maze.clone().into()).into_bytes();
        for cell in route.iter().flat_map(Route::cells) {
            let stride = usize::from(maze.size().cols) + 1;
            let letter = &mut drawing[usize::from(cell.row) * stride + usize::from(cell.col)];
            *letter = match *letter {
                b'.' => b'*',
                b'~' => b'=',
                other => other,
            };
        }
        out.write_all(&drawing)?;
        writeln!(out)?;
    }
    let outcome = match route.zip(answer.route) {
        Some((cells, nodes)) => with_cost(&route_clause(loaded, &cells), space, &nodes),
        None if answer.complete => why_no_route(level),
        None => stopped_at_limit(algorithm, space),
    };
    let work = t!("cli-solve-visited-cells", search = algorithm.subject, cells = answer.visited);
    writeln!(out, "{outcome}\n{}", with_paths(&work, answer.paths))
}

fn route_clause(loaded: &LoadedLevel, route: &Route) -> String {
    let (steps, start, goal) = (route.steps(), loaded.level.maze.rescuer, route.hostage());
    match loaded.room_moves(route) {
        Some(moves) => {
            t!("cli-solve-route-in-rooms", steps = steps, start = start, goal = goal, moves = moves)
        }
        None => t!("cli-solve-route-in-maze", steps = steps, start = start, goal = goal),
    }
}

fn why_no_route(Level { header, maze }: &Level) -> String {
    if maze.blocks(maze.rescuer) {
        t!("cli-solve-start-is-wall")
    } else if maze.hostages.iter().all(|&hostage| maze.blocks(hostage)) {
        t!("cli-solve-hostage-on-wall")
    } else if header.mode.player_blocks_rescuer() {
        t!("cli-solve-blocked")
    } else {
        t!("cli-solve-walled-off")
    }
}
