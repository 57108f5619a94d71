//! Finds what is wrong, or probably not meant, in a level that reads without error.

use crate::maze::{Cell, GateChannel, Level, Maze, Tile};
use crate::rules::{LevelSolver, Move, Puzzle, SolverVerdict, open_terrain, won_by_waiting};
use crate::search::{Bfs, first_route};

/// How many unreachable hostages are named one by one.
const MAX_NAMED_HOSTAGES: usize = 10;

/// One error or warning about a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lint {
    pub(crate) location: LintLocation,
    pub(crate) message: String,
    /// Whether this is an error, which fails `check`. Otherwise it is a warning.
    pub(crate) is_error: bool,
}

/// Where in a level's file a lint points: at a cell, or at a key of the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LintLocation {
    Cell(Cell),
    Key(&'static str),
    /// The line of an own tile.
    Tile(char),
}

impl Lint {
    fn warning(subject: LintLocation, message: String) -> Self {
        Self { location: subject, message, is_error: false }
    }

    fn error(subject: LintLocation, message: String) -> Self {
        Self { is_error: true, ..Self::warning(subject, message) }
    }
}

/// The lints that need no solver. They cost about one search of the maze.
pub fn check_layout(level: &Level) -> Vec<Lint> {
    let mut lints = unreachable_hostages(level);
    lints.extend(
        GateChannel::ALL
            .into_iter()
            .filter_map(|channel| unpaired_plate_or_gate(&level.maze, channel)),
    );
    lints.extend(unused_in_mode(level));
    let used = level.header.tiles.used_in(&level.maze.tiles);
    let unused = level
        .header
        .tiles
        .own()
        .filter(|(tile, own)| !used.contains(tile) && !own.traits.is_portal);
    lints.extend(unused.map(|(_, own)| {
        Lint::warning(
            LintLocation::Tile(own.symbol),
            t!("design-lint-unused-tile", symbol = own.symbol),
        )
    }));
    lints
}

/// Solves a level to the end. In a mode with no par, the moves are the rescuer's route.
pub(crate) fn solve_level(level: &Level) -> SolverVerdict {
    if level.header.mode.has_par() {
        return LevelSolver::new(level).finish();
    }
    first_route(level).map_or(SolverVerdict::Unwinnable, |route| {
        let steps = route.cells().windows(2).filter_map(|pair| pair[0].direction_to(pair[1]));
        SolverVerdict::Winnable(steps.map(Move::Step).collect())
    })
}

/// The lints that follow from the solver's verdict on the level.
pub(crate) fn check_verdict(level: &Level, verdict: &SolverVerdict) -> Vec<Lint> {
    let Level { header, maze } = level;
    let (player, rescuer) = (LintLocation::Cell(maze.player), LintLocation::Cell(maze.rescuer));
    let walls = LintLocation::Key("walls");
    let wrong_par = header.par.filter(|&par| Some(par) != verdict.par()).map(|par| par.to_string());
    let par_error = |message| Lint::error(LintLocation::Key("par"), message);
    match (verdict, header.mode.has_turns()) {
        (SolverVerdict::Unwinnable, false) => {
            vec![Lint::error(rescuer, t!("design-lint-no-route"))]
        }
        (SolverVerdict::Unwinnable, true) => {
            vec![Lint::error(player, t!("design-lint-unwinnable"))]
        }
        (SolverVerdict::Unknown, false) => {
            vec![Lint::warning(walls, t!("design-lint-unknown-route"))]
        }
        (SolverVerdict::Unknown, true) => {
            vec![Lint::warning(player, t!("design-lint-unknown-win"))]
        }
        (SolverVerdict::Winnable(_), false) => Vec::new(),
        (SolverVerdict::Winnable(moves), true) => {
            let waiting = won_by_waiting(&Puzzle::new(level))
                .then(|| Lint::warning(rescuer, t!("design-lint-won-by-waiting")));
            let wrong =
                wrong_par.map(|par| t!("design-lint-wrong-par", par = par, turns = moves.len()));
            wrong.map(par_error).into_iter().chain(waiting).collect()
        }
        (SolverVerdict::Longest(best), _) => {
            let idle = (best.walls.is_empty() && header.walls > 0)
                .then(|| Lint::warning(walls, t!("design-lint-idle-walls")));
            let wrong = wrong_par
                .map(|par| t!("design-lint-wrong-detour-par", par = par, steps = best.steps));
            wrong.map(par_error).into_iter().chain(idle).collect()
        }
    }
}

/// Hostages that no play could reach: crates may move, gates that have a plate may open, and
/// own tiles may change.
fn unreachable_hostages(level: &Level) -> Vec<Lint> {
    let Level { header, maze } = level;
    if header.mode.has_breaches() && header.breaches > 0 {
        return Vec::new();
    }
    let terrain = open_terrain(level);
    let (who, start) =
        if header.mode.is_contest() { ("player", maze.player) } else { ("rescuer", maze.rescuer) };
    let distances = Bfs::distances(&terrain, start);
    let mut cut_off = maze.hostages.iter().filter(|&&hostage| distances[hostage] == Bfs::UNREACHED);
    let lint = |&cell: &Cell| {
        Lint::warning(
            LintLocation::Cell(cell),
            t!("design-lint-unreachable", cell = cell, who = who),
        )
    };
    let mut lints: Vec<_> = cut_off.by_ref().take(MAX_NAMED_HOSTAGES).map(lint).collect();
    if let Some(&cell) = cut_off.next() {
        let others = cut_off.count();
        let message = t!("design-lint-more-unreachable", cell = cell, who = who, others = others);
        lints.push(Lint::warning(LintLocation::Cell(cell), message));
    }
    lints
}

fn unpaired_plate_or_gate(maze: &Maze, channel: GateChannel) -> Option<Lint> {
    let (plate, gate) = (Tile::Plate(channel), Tile::Gate(channel));
    let (plate_letter, gate_letter) = (plate.letter(), gate.letter());
    let [plate_cell, gate_cell] = [plate, gate].map(|it| maze.tiles.position(|&tile| tile == it));
    let cell = plate_cell.xor(gate_cell)?;
    let message = match plate_cell {
        None => t!("design-lint-no-plate", gate = gate_letter, plate = plate_letter),
        Some(_) => t!("design-lint-no-gate", plate = plate_letter, gate = gate_letter),
    };
    Some(Lint::warning(LintLocation::Cell(cell), message))
}

/// Keys and pieces that do nothing in the level's mode, which is often a forgotten `mode`.
fn unused_in_mode(Level { header, maze }: &Level) -> Vec<Lint> {
    let (mode, mut lints) = (header.mode, Vec::new());
    let mut warn = |subject, message| lints.push(Lint::warning(subject, message));
    let piece =
        maze.tiles.position(|tile| tile.is_piece() && header.tiles.definition(*tile).is_none());
    if let Some(cell) = piece.filter(|_| !mode.has_pieces()) {
        warn(LintLocation::Cell(cell), t!("design-lint-pieces-need-escort"));
    }
    if header.breaches > 0 && !mode.has_breaches() {
        warn(LintLocation::Key("breaches"), t!("design-lint-breaches-need-race"));
    }
    if header.walls > 0 && !mode.places_walls() {
        warn(LintLocation::Key("walls"), t!("design-lint-walls-need-detour"));
    } else if header.walls == 0 && mode.places_walls() {
        warn(LintLocation::Key("mode"), t!("design-lint-no-walls"));
    }
    if header.rescuer != header.effective_rescuer() {
        warn(LintLocation::Key("rescuer"), t!("design-lint-dog-unused"));
    }
    if maze.player != maze.rescuer && !mode.has_player() {
        let cell = maze.player;
        warn(LintLocation::Cell(cell), t!("design-lint-player-in-detour", cell = cell));
    }
    if header.par.is_some() && !mode.has_par() {
        warn(LintLocation::Key("par"), t!("design-lint-par-in-sandbox"));
    }
    lints
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::tests::level;

    /// Each lint's message, with `!` before an error.
    fn lints(text: &str) -> Vec<String> {
        let level = level(text);
        let all =
            check_layout(&level).into_iter().chain(check_verdict(&level, &solve_level(&level)));
        all.map(|lint| format!("{}{}", if lint.is_error { "!" } else { "" }, lint.message))
            .collect()
    }

    #[test]
    fn sound_levels_have_no_lints() {
        for text in
            ["S.H", "mode: race\nbreaches: 1\npar: 2\n---\nS#H", "mode: escort\n---\nRXH\n###\nP1#"]
        {
            assert_eq!(lints(text), [""; 0], "{text}");
        }
    }

    #[test]
    fn one_cut_off_hostage_fails_an_escort_but_not_a_sandbox() {
        let warning = "the hostage at 0,3 is unreachable for the rescuer";
        assert_eq!(lints("SH#H"), [warning]);
        assert_eq!(lints("mode: escort\n---\nSH#H"), [warning, "!the level is unwinnable"]);
        assert_eq!(lints(&format!("SH#{}", "H".repeat(99))).len(), MAX_NAMED_HOSTAGES + 1);
    }

    #[test]
    fn a_gate_with_no_plate_is_a_wall() {
        assert_eq!(
            lints("mode: escort\n---\n2SXH"),
            [
                "the hostage at 0,3 is unreachable for the rescuer",
                "gate X has no plate; a 1 would open it",
                "plate 2 has no gate; it would open Y",
                "!the level is unwinnable",
            ]
        );
    }

    #[test]
    fn par_and_waiting_are_judged_by_the_solver() {
        assert_eq!(
            lints("mode: escort\npar: 1\n---\nPR.H"),
            ["!par is 1, but the best win takes 2 turns", "the level is won by waiting alone"]
        );
    }

    #[test]
    fn a_detour_is_judged_by_its_longest_route() {
        let detour = |rest: &str| lints(&format!("mode: detour\n{rest}"));
        assert_eq!(detour("walls: 1\npar: 4\n---\nR.H\n..."), [""; 0]);
        assert_eq!(
            detour("walls: 1\npar: 6\n---\nR.H\n..."),
            ["!par is 6, but the longest route takes 4 steps"]
        );
        assert_eq!(detour("walls: 1\n---\nR.H"), ["no wall makes the route longer"]);
        assert_eq!(detour("walls: 1\n---\nR#H")[1], "!there is no route to a hostage");
        assert_eq!(detour("rescuer: dog\n---\nRPH").len(), 3);
    }

    #[test]
    fn a_forgotten_mode_is_pointed_out() {
        let lints = lints("par: 2\nbreaches: 1\n---\nS^H");
        assert!(lints.len() == 3 && lints.iter().all(|lint| lint.contains("`mode")), "{lints:?}");
    }
}
