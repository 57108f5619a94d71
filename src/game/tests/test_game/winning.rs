//! Wins the level on the screen, by playing what the solver finds.

use super::*;
use crate::design::lint;
use crate::rules::{Move, SolverVerdict, detour::DetourSolver};

impl TestGame {
    /// Plays the solver's moves in the Escort or Race level that is showing.
    pub(crate) fn win(&mut self) {
        let SolverVerdict::Winnable(moves) = lint::solve_level(self.top::<PlayScreen>().level())
        else {
            panic!("unwinnable")
        };
        let arrow = |way| ["Right", "Down", "Left", "Up"][way as usize];
        for turn in moves {
            match turn {
                Move::Step(way) => self.press(arrow(way)),
                Move::Breach(way) => self.press(&format!("Shift+{}", arrow(way))),
                Move::Wait => self.press("Space"),
            }
        }
        self.wait_for_text("that is par");
    }

    /// Wins the Detour that is showing.
    pub(crate) fn place_the_best_walls(&mut self) {
        for cell in DetourSolver::new(&self.top::<DetourScreen>().detour).finish().unwrap().walls {
            self.click(cell.row, cell.col);
        }
        self.wait_for_text("No route can be longer.");
    }
}
