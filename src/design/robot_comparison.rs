//! Plays a dog's level with the robot instead. If both play alike, the dog adds nothing to it.

use std::fmt;

use crate::maze::RescuerKind;
use crate::rules::{Move, Puzzle, SolverVerdict, TurnSolver, waiting_wins, won_by_waiting};
use crate::words::clauses;

pub(super) struct RobotComparison {
    verdict: SolverVerdict,
    is_won_by_waiting: bool,
    robot_solution_suits_dog: bool,
    dog_solution_suits_robot: bool,
}

impl RobotComparison {
    /// Solves the robot's version, within `states` states. None if the level has no dog.
    pub(super) fn new(dog: &Puzzle, solution: &[Move], states: usize) -> Option<Self> {
        if dog.level().header.rescuer != RescuerKind::Dog {
            return None;
        }
        let mut level = dog.level().clone();
        level.header.rescuer = RescuerKind::Robot;
        let robot = Puzzle::new(&level);
        let verdict = TurnSolver::from_start(robot.clone()).limited_to(states).finish();
        Some(Self {
            is_won_by_waiting: won_by_waiting(&robot),
            robot_solution_suits_dog: matches!(&verdict, SolverVerdict::Winnable(moves) if wins(dog, moves)),
            dog_solution_suits_robot: wins(&robot, solution),
            verdict,
        })
    }

    /// Whether the par is the same, or the robot's solution also wins with the dog.
    pub(super) fn plays_alike(&self, solution: &[Move]) -> bool {
        self.robot_solution_suits_dog || self.verdict.par() == Some(solution.len() as u32)
    }
}

impl fmt::Display for RobotComparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = match self.verdict.par() {
            Some(par) => vec![
                t!("design-robot-par", par = par.to_string(), waiting = self.is_won_by_waiting),
                t!("design-robot-solution", wins = self.robot_solution_suits_dog),
            ],
            None if self.verdict == SolverVerdict::Unwinnable => vec![t!("design-unwinnable")],
            None => vec![t!("design-unknown")],
        };
        parts.push(t!("design-dog-solution", wins = self.dog_solution_suits_robot));
        f.write_str(&t!("design-robot", clauses = clauses(parts)))
    }
}

/// Whether these moves win, with any waits after them. An illegal move is skipped, as in play.
fn wins(puzzle: &Puzzle, moves: &[Move]) -> bool {
    let end = moves.iter().fold(puzzle.start(), |now, &mv| puzzle.play(&now, mv).unwrap_or(now));
    waiting_wins(puzzle, &end, u64::MAX) == Some(true)
}
