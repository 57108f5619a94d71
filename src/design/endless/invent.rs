//! Invents a puzzle of a grade: it scatters a recipe's pieces, climbs towards the grade, takes out
//! all that is spare, and keeps the result only if it passes every test.

use super::EndlessPuzzle;
use super::puzzle_line::walled_level;
use super::recipe::{EXTRA_PIECES, RECIPES, Recipe};
use crate::design::hill_climb::{ClimbOptions, HillClimb};
use crate::design::motif::find_motifs;
use crate::design::mutation::{WallMutation, inner_cells};
use crate::design::{
    Difficulty, Grade, SolutionMotif, tidiness, trim::trimmed, without::is_needed,
};
use crate::maze::{Level, generate::SeededRng};
use crate::rules::{Move, Puzzle, SolverVerdict, StateGraph, TurnSolver, review, won_by_waiting};

/// With so few states, a phone proves a puzzle and gives its hints at once.
const MAX_STATES: usize = 6000;
/// In a thousand games of random keys.
pub(super) const MAX_RANDOM_WINS: usize = 10;
pub(super) const MAX_FINAL_WAITS: usize = 5;
const PERCENT_WALLS: usize = 22;
/// The random stream of a seed's recipe and first board. The climb has another.
const STREAM: u64 = 1;

/// What a grade is climbed towards, and with how much room and effort.
struct Aim {
    points: u32,
    rows: usize,
    cols: usize,
    extra_pieces: usize,
    rounds: usize,
}

/// The same seed always gives the same puzzle, or none.
pub(crate) fn invent(grade: Grade, seed: u64) -> Option<EndlessPuzzle> {
    let mut dice = SeededRng::new(seed, STREAM);
    let (rows, cols, extra_pieces, rounds) =
        [(4, 5, 0, 500), (4, 6, 0, 700), (4, 6, 1, 900), (5, 6, 1, 1300)][grade as usize];
    let points = grade.least_points().max(11) + 2 + dice.below(7 + 3 * grade as usize) as u32;
    let aim = Aim {
        points,
        rows: rows + dice.below(2),
        cols: cols + dice.below(2),
        extra_pieces,
        rounds,
    };
    let recipe = dice.pick(&RECIPES);
    let level = trimmed(&climb(scatter(recipe, &aim, &mut dice)?, recipe.idea, &aim, seed)?)?;
    approve(level, recipe.idea)
}

/// The puzzle, if it is one that may be given to a player.
pub(super) fn approve(level: Level, idea: SolutionMotif) -> Option<EndlessPuzzle> {
    let puzzle = Puzzle::new(&level);
    let moves = solve(&puzzle)?;
    let points = difficulty(&puzzle, &moves)?.points();
    let is_good = review::final_waits(&moves) <= MAX_FINAL_WAITS
        && is_needed(&puzzle, idea, MAX_STATES)
        && review::random_wins(&level) < MAX_RANDOM_WINS;
    is_good.then(|| EndlessPuzzle::new(level, idea, moves.len() as u32, points))
}

fn scatter(recipe: Recipe, aim: &Aim, dice: &mut SeededRng) -> Option<Level> {
    let mut pieces = format!("PRH{}", recipe.pieces);
    for _ in 0..aim.extra_pieces {
        let extra = dice.pick(&EXTRA_PIECES);
        pieces += if pieces.contains('!') && extra == "!" { "o" } else { extra };
    }
    let mut cells: Vec<_> = (0..aim.rows * aim.cols)
        .map(|_| if dice.percent_chance(PERCENT_WALLS) { '#' } else { '.' })
        .collect();
    let mut places: Vec<_> = (0..cells.len()).collect();
    for piece in pieces.chars() {
        cells[dice.remove_random(&mut places)?] =
            if piece == '>' { dice.pick(&['>', 'v', '<', 'n']) } else { piece };
    }
    let rows: Vec<String> = cells.chunks(aim.cols).map(String::from_iter).collect();
    walled_level(&recipe.rescuer.to_string(), &rows.join("/"))
}

/// The first level that reaches the aim and needs the idea, or else the best one that needs it.
fn climb(first: Level, idea: SolutionMotif, aim: &Aim, seed: u64) -> Option<Level> {
    let options = ClimbOptions { seed, rounds: aim.rounds, walls: WallMutation::Free };
    let mut climb = HillClimb::new(first.clone(), inner_cells(&first.maze), options);
    let mut best: Option<(i32, Level)> = None;
    while !climb.is_over() {
        let Some(candidate) = climb.next_candidate() else { continue };
        let scored = score(&candidate.level, idea, aim, candidate.min_points);
        let mut points = scored.map(|it| it.points);
        if let Some(scored) = scored.filter(|it| {
            it.has_idea
                && it.difficulty + 8 >= aim.points
                && Some(it.points) > best.as_ref().map(|it| it.0)
        }) {
            // The slow tests are only for a level that would be the best so far.
            if approve(candidate.level.clone(), idea).is_none() {
                points = Some(scored.points - 15);
            } else if scored.difficulty >= aim.points {
                return Some(candidate.level);
            } else {
                best = Some((scored.points, candidate.level.clone()));
            }
        }
        climb.keep_if_good(candidate, points);
    }
    best.map(|(_, level)| level)
}

#[derive(Clone, Copy)]
struct InventionScore {
    points: i32,
    difficulty: u32,
    has_idea: bool,
}

/// `None` if the level is no puzzle, or is sure to score under `min_points`.
fn score(
    level: &Level,
    idea: SolutionMotif,
    aim: &Aim,
    min_points: Option<i32>,
) -> Option<InventionScore> {
    const FOR_THE_IDEA: i32 = 60;
    const PER_POINT: i32 = 6;
    let puzzle = Puzzle::new(level);
    let moves = solve(&puzzle)?;
    let waits = moves.iter().filter(|&&mv| mv == Move::Wait).count();
    let mut points = -tidiness::clutter_penalty(&level.maze) / 2
        - tidiness::floor_penalty(&level.maze) / 2
        - 10 * review::final_waits(&moves).saturating_sub(MAX_FINAL_WAITS - 1) as i32
        - 2 * waits as i32;
    let has_idea = find_motifs(&puzzle, &moves).iter().any(|turn| turn.motifs.contains(&idea));
    points += if has_idea { FOR_THE_IDEA } else { 0 };
    (Some(points + PER_POINT * aim.points as i32) >= min_points).then_some(())?;
    let difficulty = difficulty(&puzzle, &moves)?.points();
    points += PER_POINT * difficulty.min(aim.points) as i32;
    Some(InventionScore { points, difficulty, has_idea })
}

fn solve(puzzle: &Puzzle) -> Option<Vec<Move>> {
    (!won_by_waiting(puzzle)).then_some(())?;
    let verdict = TurnSolver::from_start(puzzle.clone()).limited_to(MAX_STATES).finish();
    if let SolverVerdict::Winnable(moves) = verdict { Some(moves) } else { None }
}

fn difficulty(puzzle: &Puzzle, moves: &[Move]) -> Option<Difficulty> {
    let mut graph = StateGraph::explore(puzzle, MAX_STATES);
    graph.is_complete().then(|| Difficulty::measure(puzzle, &mut graph, moves))
}
