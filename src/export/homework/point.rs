//! Looks for a maze that makes a point. A wish names one maze for ever, as a seed does.

use crate::{
    maze::{
        Cell, Maze, Order, Size, Tile,
        generate::{self, Dice, Kind},
    },
    search::{Algorithm, Bfs, Problem, Terrain},
    words::{count, grouped},
};

/// How many cells are carved in all, and how many mazes tried, before a wish is given up.
const MOST_CELLS: usize = 20_000_000;
const MOST_TRIES: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wish {
    pub kind: Kind,
    pub size: Size,
    pub seed: u64,
    /// In percent of the floor.
    pub mud: u8,
    /// DFS finds a longer route than BFS does.
    pub differ: bool,
    /// Of the shortest route.
    pub least_steps: u32,
    /// BFS's route costs more than the cheapest, which has more steps.
    pub mud_matters: bool,
    /// Of neighbours, in which the searches must differ.
    pub order: Order,
}

impl Wish {
    /// The first maze of a stream that grants the wish, and that `is_new` takes. Its start and its
    /// hostage may be anywhere, since from corner to corner most small mazes have the same answer.
    ///
    /// # Errors
    /// If none of those that it tries will do, with what to change.
    pub(crate) fn find(
        &self,
        stream: u32,
        mut is_new: impl FnMut(&Maze) -> bool,
    ) -> Result<Maze, String> {
        generate::check(self.size)?;
        let tries = (MOST_CELLS / self.size.area()).clamp(1, MOST_TRIES);
        // The lower streams are the plain generators'.
        let mut dice = Dice::new(self.seed, 1 << 32 | u64::from(stream));
        let (mut longest, mut granted) = (0, false);
        for _ in 0..tries {
            let mut maze = generate::carve(self.kind, self.size, &mut dice);
            let farthest = self.place_ends(&mut maze, &mut dice);
            longest = longest.max(farthest);
            generate::add_mud(&mut maze, self.mud, &mut dice);
            if farthest >= self.least_steps && self.makes_its_point(&maze) {
                granted = true;
                if is_new(&maze) {
                    return Ok(maze);
                }
            }
        }
        let advice = if granted {
            "is both as asked and unlike the others; try a larger --size".into()
        } else if longest < self.least_steps {
            let (least, longest) = (count(self.least_steps, "step"), grouped(longest));
            format!(
                "has a route of {least}, and the longest had {longest}; try a larger --size, or --kind backtracker"
            )
        } else {
            "makes that point; try a larger --size, or a --kind with loops: scatter, braid, rooms or caves".into()
        };
        Err(format!(
            "none of {} of {} {advice}",
            count(tries, &format!("{} maze", self.kind)),
            self.size
        ))
    }

    /// Puts the start anywhere and the hostage well away, and says how far the farthest cell is.
    fn place_ends(&self, maze: &mut Maze, dice: &mut Dice) -> u32 {
        let floor: Vec<Cell> =
            self.size.cells().filter(|&it| maze.tiles[it] == Tile::Floor).collect();
        let start = dice.pick(&floor);
        let distances = Bfs::distances(&Terrain::without_player(maze), start);
        let farthest = floor.iter().map(|&cell| distances[cell]).max().unwrap_or(0);
        let least = self.least_steps.max((2 * farthest).div_ceil(3)).min(farthest);
        let far: Vec<Cell> = floor.into_iter().filter(|&cell| distances[cell] >= least).collect();
        (maze.player, maze.rescuer, maze.hostages) = (start, start, vec![dice.pick(&far)]);
        farthest
    }

    fn makes_its_point(&self, maze: &Maze) -> bool {
        let terrain = Terrain::first_seen(&maze.clone().into());
        let lengths = |algorithm: &Algorithm| {
            let route = algorithm.solve(&Problem::new(&terrain, maze.rescuer, self.order)).route;
            route.map(|route| (route.steps(), terrain.cost_of(&route))).unwrap_or_default()
        };
        let (steps, cost) = lengths(Algorithm::BFS);
        let is_worth_a_detour = |(longer, cheaper)| longer > steps && cheaper < cost;
        (!self.differ || lengths(Algorithm::DFS).0 > steps)
            && (!self.mud_matters || is_worth_a_detour(lengths(Algorithm::DIJKSTRA)))
    }
}
