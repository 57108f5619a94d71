//! `solve --scenarios`: sets a search's lengths against those of a Moving AI scenario file.

use std::path::Path;

use super::search::{SearchArgs, route_or_error};
use super::{CommandError, CommandResult, output};
use crate::format::{
    self, ReadOptions,
    scenarios::{self, Scenario},
};
use crate::maze::{Cell, Maze};
use crate::search::{
    Algorithm, PreparedMaze, SearchBuffers, SearchProblem, SearchRules, Terrain, TerrainCell,
};

/// How many differences are listed.
const SHOWN: usize = 10;

pub(crate) fn run(
    maze: Maze,
    file: &Path,
    algorithm: &Algorithm,
    search: SearchArgs,
    limit: u64,
) -> CommandResult {
    let scenarios =
        scenarios::read(file, &format::load(file, &ReadOptions::default())?, maze.size())?;
    let terrain = Terrain::from_level(&Maze { hostages: Vec::new(), ..maze }.into());
    let rules = search.rules();
    rules.check_for_maze()?;
    let pairs: Vec<_> = scenarios.iter().map(|it| [it.start, it.goal]).collect();
    let progress = output::progress(pairs.len());
    let is_bfs = algorithm == Algorithm::BFS;
    let found = match is_bfs.then(|| PreparedMaze::for_pairs(&terrain, pairs.len())).flatten() {
        Some(prepared) => Ok(prepared.steps(&pairs, |done| progress.inc(done as u64))),
        None => search_each(terrain, progress.wrap_iter(pairs.iter()), algorithm, rules, limit),
    };
    progress.finish_and_clear();
    let differs = |(scenario, steps): &(&Scenario, Option<usize>)| {
        !steps.is_some_and(|steps| (steps as f64 - scenario.length).abs() < 1e-4)
    };
    let differences: Vec<_> = scenarios.iter().zip(found?).filter(differs).collect();

    output::print(|out| {
        for (Scenario { start, goal, length }, steps) in differences.iter().take(SHOWN) {
            let found = steps.map_or_else(|| t!("no-route"), |it| t!("count-steps", steps = it));
            let line = t!(
                "cli-scenario-differs",
                start = start,
                goal = goal,
                found = found,
                length = length
            );
            writeln!(out, "{line}")?;
        }
        let (all, differ) = (scenarios.len(), differences.len());
        if differ > SHOWN {
            writeln!(out, "{}", t!("cli-scenarios-more", more = differ - SHOWN))?;
        }
        let [all, agree, differ] = [all, all - differ, differ].map(|it| it.to_string());
        writeln!(out, "{}", t!("cli-scenarios-tally", all = all, agree = agree, differ = differ))?;
        if !differences.is_empty() {
            writeln!(out, "{}", t!("cli-scenarios-diagonals"))?;
        }
        Ok(())
    })
}

fn search_each<'a>(
    mut terrain: Terrain,
    pairs: impl Iterator<Item = &'a [Cell; 2]>,
    algorithm: &Algorithm,
    rules: SearchRules,
    limit: u64,
) -> Result<Vec<Option<usize>>, CommandError> {
    let mut scratch = SearchBuffers::default();
    let steps = |&[start, goal]: &[Cell; 2]| {
        if terrain.get(goal) == TerrainCell::Blocked {
            return Ok(None);
        }
        terrain.set(goal, TerrainCell::Goal);
        let problem = SearchProblem::new(&terrain, start, rules.order.in_maze());
        let problem = SearchProblem { limit, stop: rules.stop, ..problem };
        let answer = algorithm.solve_in(&problem, &mut scratch);
        terrain.set(goal, TerrainCell::Open);
        let route = route_or_error(algorithm, answer, limit)
            .map_err(|why| CommandError::InScenario(start, goal, why.into()))?;
        Ok(route.map(|route| route.steps()))
    };
    pairs.map(steps).collect()
}
