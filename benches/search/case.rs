//! A maze to be searched between two cells that are far apart.

use std::path::Path;

use maze_rescue::{
    format::{self, ReadOptions, ReadPurpose},
    maze::{
        Cell, Grid, Level, Maze, Size, Tile,
        generate::{MazeKind, generate},
    },
    search::{Bfs, Terrain},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::BenchResult;

pub struct BenchMaze {
    pub name: String,
    pub level: Level,
    pub start: Cell,
    pub goal: Cell,
}

impl BenchMaze {
    pub fn generated(kind: MazeKind, size: Size) -> BenchResult<Self> {
        Ok(Self::across(format!("{kind} {size}"), generate(kind, size, 1)?))
    }

    pub fn read(path: &Path) -> BenchResult<Self> {
        let options = ReadOptions { purpose: ReadPurpose::Window, ..ReadOptions::default() };
        let maze = format::read_file(path, &options).map_err(|error| error.to_string())?.level.maze;
        Ok(Self::across(path.file_stem().unwrap_or_default().to_string_lossy().into(), maze))
    }

    /// With a fixed scatter of mud on three in ten of its floors.
    pub fn muddy(&self) -> Self {
        let (mut level, mut rng) = (self.level.clone(), ChaCha8Rng::seed_from_u64(1));
        for cell in level.maze.size().cells().filter(|_| rng.random_bool(0.3)) {
            if level.maze.tiles[cell] == Tile::Floor {
                level.maze.tiles[cell] = Tile::Mud;
            }
        }
        Self { name: format!("{}, mud", self.name), level, ..*self }
    }

    /// Twenty steps across the middle of an empty square.
    pub fn short(side: u16) -> Self {
        let [start, goal] = [side / 2 - 5, side / 2 + 5].map(|at| Cell::new(at, at));
        let tiles = Grid::filled(Size::new(side, side), Tile::Floor);
        let level = Maze { tiles, player: start, rescuer: start, hostages: vec![goal] }.into();
        Self { name: side.to_string(), level, start, goal }
    }

    /// From the cell farthest from the maze's own start, to the cell farthest from that.
    fn across(name: String, maze: Maze) -> Self {
        let terrain = Terrain::from_level(&maze.clone().into());
        let farthest = |from| {
            let distances = Bfs::distances(&terrain, from);
            let reached = distances.iter().filter(|&(_, &distance)| distance != Bfs::UNREACHED);
            reached.max_by_key(|&(_, &distance)| distance).map_or(from, |(cell, _)| cell)
        };
        let start = farthest(maze.rescuer);
        let goal = farthest(start);
        Self { name, level: Maze { hostages: vec![goal], ..maze }.into(), start, goal }
    }
}
