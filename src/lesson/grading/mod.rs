//! Judges the trace of someone else's search, and says what they most likely did instead.

mod advice;
mod mazes;
#[cfg(test)]
mod tests;

use std::{fmt::Write, sync::Arc};

pub(crate) use mazes::built_in_mazes;

use crate::maze::{Cell, Level, edit::SignedCell};
use crate::search::{Algorithm, Referee, Terrain, TerrainCell, TieRule, WrongStep};

/// A maze, and the search that is asked for on it.
pub(crate) struct GradingCase {
    pub algorithm: &'static Algorithm,
    terrain: Arc<Terrain>,
    start: Cell,
}

/// What is wrong with a trace.
#[derive(Debug)]
pub(crate) struct TraceMistake {
    pub fault: WrongStep,
    /// The first other search that the whole trace fits.
    pub looks_like: Option<&'static Algorithm>,
    /// The likely cause, in a sentence or two.
    pub advice: Option<String>,
}

impl GradingCase {
    /// `algorithm` must be one of [`Algorithm::REFEREED`].
    pub(crate) fn new(level: &Level, algorithm: &'static Algorithm) -> Self {
        Self { algorithm, terrain: Arc::new(Terrain::from_level(level)), start: level.maze.rescuer }
    }

    /// What a program is given: the size, the grid, the start, and what each cell costs to enter.
    pub(crate) fn program_input(&self) -> String {
        let (terrain, size) = (&self.terrain, self.terrain.size());
        let grid = |text: &mut String, number: &dyn Fn(Cell, TerrainCell) -> u64| {
            for cell in size.cells() {
                let end = if cell.col + 1 == size.cols { '\n' } else { ' ' };
                _ = write!(text, "{}{end}", number(cell, terrain.get(cell)));
            }
        };
        let mut text = format!("{} {}\n", size.rows, size.cols);
        grid(&mut text, &|_, ground| match ground {
            TerrainCell::Open => 0,
            TerrainCell::Blocked => 1,
            TerrainCell::Goal => 2,
        });
        _ = writeln!(text, "{} {}", self.start.row, self.start.col);
        grid(&mut text, &|cell, ground| {
            if ground == TerrainCell::Blocked { 0 } else { terrain.cost(cell) }
        });
        text
    }

    /// Accepts the cells if any order of neighbours and any way of breaking ties gives them.
    pub(crate) fn grade(&self, cells: &[SignedCell]) -> Result<(), Box<TraceMistake>> {
        self.follow(self.algorithm, cells).map_err(|fault| {
            let mut others = Algorithm::REFEREED.into_iter().filter(|&it| it != self.algorithm);
            let looks_like = others.find(|it| self.follow(it, cells).is_ok());
            let advice = advice::wrong_algorithm(self, cells, looks_like)
                .or_else(|| advice::coding_mistake(self, cells, &fault).map(String::from));
            Box::new(TraceMistake { fault, looks_like, advice })
        })
    }

    /// The same case with all mud turned into floor.
    fn without_mud(&self) -> Self {
        let terrain = Terrain::from_fn(self.terrain.size(), |cell| self.terrain.get(cell));
        Self { terrain: Arc::new(terrain), ..*self }
    }

    fn follow(&self, algorithm: &'static Algorithm, cells: &[SignedCell]) -> Result<(), WrongStep> {
        let mut referee = Referee::new(algorithm, self.terrain.clone(), self.start, TieRule::Loose);
        referee.follow(cells.iter().copied())
    }
}
