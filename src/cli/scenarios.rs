//! `solve --scenarios`: sets a search's lengths against those of a Moving AI scenario file.

use std::path::Path;

use super::search::{SearchArgs, route_or_error};
use super::{CommandError, CommandResult, output};
use crate::format::{
    self, ReadOptions,
    scenarios::{self, Scenario},
};
use crate::maze::Maze;
use crate::search::{Algorithm, SearchBuffers, SearchProblem, Terrain, TerrainCell};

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
    let mut terrain = Terrain::from_level(&Maze { hostages: Vec::new(), ..maze }.into());
    let rules = search.rules();
    rules.check_for_maze()?;
    let progress = output::progress(scenarios.len());
    let (mut differences, mut scratch) = (Vec::new(), SearchBuffers::default());
    for scenario in progress.wrap_iter(scenarios.iter()) {
        let mut steps = None;
        if terrain.get(scenario.goal) == TerrainCell::Open {
            terrain.set(scenario.goal, TerrainCell::Goal);
            let problem = SearchProblem::new(&terrain, scenario.start, rules.order.in_maze());
            let answer = algorithm
                .solve_in(&SearchProblem { limit, stop: rules.stop, ..problem }, &mut scratch);
            let route = route_or_error(algorithm, answer, limit).map_err(|why| {
                progress.finish_and_clear();
                CommandError::InScenario(scenario.start, scenario.goal, why.into())
            })?;
            steps = route.map(|route| route.steps());
            terrain.set(scenario.goal, TerrainCell::Open);
        }
        if !steps.is_some_and(|steps| (steps as f64 - scenario.length).abs() < 1e-4) {
            differences.push((scenario, steps));
        }
    }
    progress.finish_and_clear();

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
