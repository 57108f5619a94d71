//! Repairing the route after an edit, beside a fresh search and beside LPA* and D* Lite.

use std::time::{Duration, Instant};

use condor_grid::algorithms::{
    d_star_lite::DStarLite, lifelong_planning_astar::LifelongPlanningAStar,
};
use condor_grid::{GridReplanner, Point, SearchRequest};
use maze_rescue::maze::{Cell, Size, generate::MazeKind};
use maze_rescue::search::{Replanner, Terrain, TerrainCell};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::timing::{best_times, milliseconds};
use crate::{BenchResult, case::BenchMaze, peers};

pub const SIZE: Size = Size::new(2001, 2001);
/// How many walls go on the route, and how many times the hostage moves.
const TRIALS: usize = 41;
/// Each run is made this often, and each edit's best time counts.
const REPEATS: usize = 3;
/// A peer stops its run after this long, and is compared on the edits that it has made.
const PEER_TIME: Duration = Duration::from_secs(10);

/// The cells that change together.
type Edit = Vec<(Cell, TerrainCell)>;
/// An edit's time, and the steps after it.
type Timed = (Duration, Option<usize>);

pub fn report() -> BenchResult {
    println!("\nRepairs at {SIZE}: how many times as fast as a fresh BFS, and as the best peer.\n");
    println!(
        "| maze | fresh | random edit, mean | wall on the route, median | worst, in fresh searches | peer, random | peer, on the route |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: |");
    for kind in [MazeKind::Braid, MazeKind::Scatter, MazeKind::Backtracker] {
        let case = BenchMaze::generated(kind, SIZE)?;
        let ([fresh], _) = best_times([&mut peers::ours("bfs", &case)]);
        let runs = [random_edits(&case), walls_on_the_route(&case), moves_of_the_hostage(&case)];
        let [random, on_route, moves] = runs.each_ref().map(|edits| best_of(&case, edits));
        let worst = [&random, &on_route, &moves].into_iter().flatten().map(|it| it.0).max();
        let against_peers = |edits, ours: &[Timed], summary: fn(&[Timed]) -> Duration| {
            let ratios = all_peers().map(|mut peer| {
                let theirs = run_peer(peer.as_mut(), &case, edits)?;
                assert!(theirs.iter().zip(ours).all(|(a, b)| a.1 == b.1), "{}", peer.name());
                let ratio = summary(&theirs).div_duration_f64(summary(&ours[..theirs.len()]));
                Ok((ratio, peer.name(), theirs.len()))
            });
            let ratios = ratios.into_iter().collect::<BenchResult<Vec<_>>>()?;
            let best = ratios.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
            let (ratio, name, edits) = best.ok_or("no peers")?;
            BenchResult::Ok(format!("{ratio:.1}× ({name}, {edits} edits)"))
        };
        println!(
            "| {kind} | {} | {:.0}× | {:.1}× | {:.1} | {} | {} |",
            milliseconds(fresh),
            fresh.div_duration_f64(mean(&random)),
            fresh.div_duration_f64(median_of_walls(&on_route)),
            worst.unwrap_or_default().div_duration_f64(fresh),
            against_peers(&runs[0], &random, mean)?,
            against_peers(&runs[1], &on_route, median_of_walls)?,
        );
    }
    Ok(())
}

fn mean(run: &[Timed]) -> Duration {
    run.iter().map(|it| it.0).sum::<Duration>() / run.len() as u32
}

/// Every second edit takes the wall away again.
fn median_of_walls(run: &[Timed]) -> Duration {
    let mut times: Vec<_> = run.iter().step_by(2).map(|it| it.0).collect();
    times.sort_unstable();
    times[times.len() / 2]
}

fn any_cell(rng: &mut ChaCha8Rng) -> Cell {
    Cell::new(rng.random_range(0..SIZE.rows), rng.random_range(0..SIZE.cols))
}

/// Each turns a wall into floor, or floor into a wall, and stays.
pub fn random_edits(case: &BenchMaze) -> Vec<Edit> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cells = std::iter::repeat_with(|| any_cell(&mut rng));
    let other =
        |cell| if case.level.maze.blocks(cell) { TerrainCell::Open } else { TerrainCell::Blocked };
    let cells = cells.filter(|cell| ![case.start, case.goal].contains(cell));
    cells.take(2000).map(|cell| vec![(cell, other(cell))]).collect()
}

/// Each blocks the route as it is then, and is taken away before the next.
pub fn walls_on_the_route(case: &BenchMaze) -> Vec<Edit> {
    let (terrain, mut replanner) = (Terrain::from_level(&case.level), Replanner::default());
    replanner.replan(&terrain, &[], case.start);
    let route = replanner.route(&terrain).expect("a case has a route");
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let cells = route.cells()[1..route.steps()].sample(&mut rng, TRIALS);
    cells
        .flat_map(|&cell| [TerrainCell::Blocked, TerrainCell::Open].map(|it| vec![(cell, it)]))
        .collect()
}

fn moves_of_the_hostage(case: &BenchMaze) -> Vec<Edit> {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let open =
        std::iter::repeat_with(|| any_cell(&mut rng)).filter(|&it| !case.level.maze.blocks(it));
    let places: Vec<_> = [case.goal].into_iter().chain(open).take(TRIALS).collect();
    places
        .windows(2)
        .map(|it| vec![(it[0], TerrainCell::Open), (it[1], TerrainCell::Goal)])
        .collect()
}

fn best_of(case: &BenchMaze, edits: &[Edit]) -> Vec<Timed> {
    let runs = (0..REPEATS).map(|_| run(case, edits));
    runs.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect()).unwrap_or_default()
}

/// Each answer has the whole route, as a fresh search's and a peer's do.
pub fn run(case: &BenchMaze, edits: &[Edit]) -> Vec<Timed> {
    let (mut terrain, mut replanner) = (Terrain::from_level(&case.level), Replanner::default());
    replanner.replan(&terrain, &[], case.start);
    let timed = |edit: &Edit| {
        let began = Instant::now();
        for &(cell, ground) in edit {
            terrain.set(cell, ground);
        }
        let cells: Vec<_> = edit.iter().map(|it| it.0).collect();
        replanner.replan(&terrain, &cells, case.start);
        let steps = std::hint::black_box(replanner.route(&terrain)).map(|route| route.steps());
        (began.elapsed(), steps)
    };
    edits.iter().map(timed).collect()
}

fn all_peers() -> [Box<dyn GridReplanner>; 2] {
    [Box::new(LifelongPlanningAStar::new()), Box::new(DStarLite::new())]
}

fn run_peer(
    peer: &mut dyn GridReplanner,
    case: &BenchMaze,
    edits: &[Edit],
) -> BenchResult<Vec<Timed>> {
    let point = |cell: Cell| Point::new(cell.col.into(), cell.row.into());
    let walls = SIZE.cells().filter(|&cell| case.level.maze.blocks(cell)).map(point);
    let grid =
        condor_grid::Grid::builder(SIZE.cols.into(), SIZE.rows.into()).blocked(walls).build()?;
    peer.initialize(&grid, SearchRequest::new(point(case.start), point(case.goal)))?;
    let (run_began, mut run) = (Instant::now(), Vec::new());
    for edit in edits.iter().take_while(|_| run_began.elapsed() < PEER_TIME) {
        let began = Instant::now();
        for &(cell, ground) in edit {
            let is_wall = ground == TerrainCell::Blocked;
            let ground = if is_wall { condor_grid::Cell::Blocked } else { condor_grid::Cell::Open };
            peer.update_cell(point(cell), ground);
        }
        let steps = peer.replan()?.path().map(|path| path.len() - 1);
        run.push((began.elapsed(), steps));
    }
    Ok(run)
}
