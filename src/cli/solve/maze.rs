//! What `solve` prints of a maze, where that differs from a graph.

use std::io::{self, Write};

use super::stopped;
use crate::format::{self, LoadedLevel};
use crate::maze::{Cell, Level, Size};
use crate::search::{Algorithm, Bfs, Route, SearchSpace, Terrain};
use crate::words::{count, with_commas};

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
    let cost = answer
        .route
        .as_ref()
        .map(|it| space.route_cost(it.places()))
        .filter(|_| space.is_weighted());
    let route = answer.route.map(|route| Route::new(space.cells(route.places())));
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
    match &route {
        Some(route) => {
            let (steps, start) = (count(route.steps(), "step"), maze.rescuer);
            write!(out, "{steps} from {start} to the hostage at {}", route.hostage())?;
            if let Some(moves) = loaded.room_moves(route) {
                write!(out, ", which is {} from room to room", count(moves, "move"))?;
            }
            if let Some(cost) = cost {
                write!(out, ", at a cost of {}", with_commas(cost))?;
            }
            writeln!(out, ".")?;
        }
        None if answer.complete => writeln!(out, "There is no route: {}.", why_not(level))?,
        None => writeln!(out, "{}.", stopped(algorithm, space.limit))?,
    }
    write!(out, "{} visited {}", algorithm.subject, count(answer.visited, "cell"))?;
    if let Some(paths) = answer.paths {
        write!(out, " and found {}", count(paths, "path"))?;
    }
    writeln!(out, ".")
}

fn why_not(Level { header, maze }: &Level) -> &'static str {
    if maze.blocks(maze.rescuer) {
        "the start is a wall"
    } else if maze.hostages.iter().all(|&hostage| maze.blocks(hostage)) {
        "the hostage is on a wall"
    } else if header.mode.player_blocks_rescuer() {
        "walls, crates, closed gates or the player cut the rescuer off, until the player moves"
    } else {
        "walls cut the start off from every hostage"
    }
}
