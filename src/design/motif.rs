//! Finds the motifs in a solution, turn by turn, so that a designer can see them and ask for them.

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::maze::{Cell, Level, RescuerKind, Tile};
use crate::rules::{self, GameState, Move, Puzzle};

/// Something that can happen in a turn. The names and comments of the variants are shown to users.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumMessage, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SolutionMotif {
    /// The rescuer leaves the route that it had planned
    Detour,
    /// The rescuer has no route, and waits
    Stall,
    /// The rescuer turns to another hostage
    Swap,
    /// The player pushes a crate in a new direction, or after doing something else
    Push,
    /// A crate fills a trap
    Fill,
    /// A crate lands on a plate
    Weigh,
    /// A crate leaves a plate
    Lift,
    /// A crate lands in a gate
    Prop,
    /// The player steps on a plate
    Press,
    /// The player steps into a gate
    Enter,
    /// The player steps into a gate that the rescuer holds open
    Usher,
    /// The rescuer steps into a gate
    Pass,
    /// The player walks where a hostage stood
    Vacate,
    /// The player walks over a filled trap
    Bridge,
    /// The dog finds its trail cut, and thinks again
    Rethink,
    /// The dog keeps to its trail, though thinking again would find a shorter one
    Ignore,
    /// The guard comes to a stop, and cannot take a step
    Stick,
    /// The guard stops on a plate
    Tread,
    /// The guard falls into a trap
    Fall,
    /// The guard stops on the rescuer's route
    Block,
}

impl SolutionMotif {
    /// A piece that this motif needs and the level does not have.
    pub(super) fn missing_from(self, Level { header, maze }: &Level) -> Option<&'static str> {
        let has = |is_it: fn(&Tile) -> bool| maze.tiles.position(is_it).is_some();
        let a_crate = ("a crate", has(|it| *it == Tile::Crate));
        let a_trap = ("a trap", has(|it| *it == Tile::Trap));
        let a_plate = ("a plate", has(|it| matches!(it, Tile::Plate(_))));
        let a_gate = ("a gate", has(|it| matches!(it, Tile::Gate(_))));
        let a_guard = ("a guard", maze.guard().is_some());
        let needs: &[_] = match self {
            Self::Detour | Self::Stall => &[],
            Self::Swap | Self::Vacate => &[("a second hostage", maze.hostages.len() > 1)],
            Self::Push => &[a_crate],
            Self::Fill => &[a_crate, a_trap],
            Self::Weigh | Self::Lift => &[a_crate, a_plate],
            Self::Prop => &[a_crate, a_gate],
            Self::Press => &[a_plate],
            Self::Enter | Self::Pass => &[a_gate],
            Self::Usher => &[a_gate, a_plate],
            Self::Bridge => &[a_trap, ("a crate or a guard", a_crate.1 || a_guard.1)],
            Self::Rethink | Self::Ignore => {
                &[("`rescuer: dog`", header.rescuer == RescuerKind::Dog)]
            }
            Self::Stick | Self::Block => &[a_guard],
            Self::Tread => &[a_guard, a_plate],
            Self::Fall => &[a_guard, a_trap],
        };
        needs.iter().find(|(_, is_there)| !is_there).map(|&(name, _)| name)
    }
}

/// One turn of a solution, with its motifs.
pub(super) struct MotifTurn {
    pub mv: Move,
    pub after: GameState,
    pub motifs: Vec<SolutionMotif>,
}

/// Plays `moves` as far as they are legal, and notes the motifs of each turn.
pub(super) fn find_motifs(puzzle: &Puzzle, moves: &[Move]) -> Vec<MotifTurn> {
    let mut turns: Vec<MotifTurn> = Vec::new();
    let mut before = puzzle.start();
    let mut last_push = None;
    let mut lasting = Vec::new();
    for &mv in moves {
        let Some(turn) = puzzle.turn(&before, mv) else { break };
        let mut motifs = rescuer_motifs(puzzle, &before, &turn.after);
        motifs.extend(dog_and_guard_motifs(puzzle, &turn));
        let earlier = std::mem::replace(&mut lasting, lasting_motifs(puzzle, &turn));
        motifs.extend(lasting.iter().filter(|motif| !earlier.contains(motif)));
        let after = turn.after;
        if let Move::Step(direction) = mv {
            let (from, to) = (before.player(), after.player());
            let pushed = puzzle.crates(&before).contains(&to);
            let behind = puzzle.level().maze.size().step(to, direction).filter(|_| pushed);
            motifs.extend(player_motifs(puzzle, &before, to, behind));
            if pushed && last_push.replace((to, direction)) != Some((from, direction)) {
                motifs.push(SolutionMotif::Push);
            }
        }
        before = after.clone();
        turns.push(MotifTurn { mv, after, motifs });
    }
    turns
}

fn rescuer_motifs(puzzle: &Puzzle, before: &GameState, after: &GameState) -> Vec<SolutionMotif> {
    let (plan, next_plan) = (puzzle.route(before), puzzle.route(after));
    let moved = before.rescuer() != after.rescuer();
    let freed = puzzle.hostages(before) != puzzle.hostages(after);
    let plans = plan.as_ref().zip(next_plan.as_ref()).filter(|_| !freed);
    present([
        (SolutionMotif::Detour, plans.is_some_and(|(old, new)| old.cells()[1..] != *new.cells())),
        (SolutionMotif::Swap, plans.is_some_and(|(old, new)| old.hostage() != new.hostage())),
        (SolutionMotif::Stall, !moved && plan.is_some()),
        (
            SolutionMotif::Pass,
            moved && matches!(puzzle.tile(after, after.rescuer()), Tile::Gate(_)),
        ),
    ])
}

/// What the dog and the guard do in a turn.
fn dog_and_guard_motifs(puzzle: &Puzzle, turn: &rules::TurnDetails) -> Vec<SolutionMotif> {
    let is_cut = puzzle.first_blocked_trail_cell(&turn.seen).is_some();
    let stop = turn.guard_steps.last().copied();
    let is_in_the_way = |cell| {
        let plan = if is_cut { puzzle.fresh_route(&turn.seen) } else { puzzle.route(&turn.seen) };
        plan.is_some_and(|plan| plan.cells()[1..].contains(&cell))
    };
    let is_plate = |cell| matches!(puzzle.tile(&turn.after, cell), Tile::Plate(_));
    let has_fallen = stop.is_some() && turn.after.guard().is_none();
    present([
        (SolutionMotif::Rethink, is_cut),
        (SolutionMotif::Tread, stop.is_some_and(is_plate)),
        (SolutionMotif::Fall, has_fallen),
        (SolutionMotif::Block, !has_fallen && stop.is_some_and(is_in_the_way)),
    ])
}

/// Motifs that can last for many turns. Only the first of those turns counts.
fn lasting_motifs(puzzle: &Puzzle, turn: &rules::TurnDetails) -> Vec<SolutionMotif> {
    let routes = puzzle.fresh_route(&turn.seen).zip(puzzle.route(&turn.seen));
    let has_shorter = routes.is_some_and(|(fresh, kept)| fresh.steps() < kept.steps());
    let is_chasing = turn.after.guard().is_some() && !puzzle.hostages(&turn.after).is_empty();
    present([
        (
            SolutionMotif::Ignore,
            has_shorter && puzzle.first_blocked_trail_cell(&turn.seen).is_none(),
        ),
        (SolutionMotif::Stick, is_chasing && turn.guard_steps.is_empty()),
    ])
}

/// The motifs of a step to `to`, which pushes a crate to `behind` if that is given.
fn player_motifs(
    puzzle: &Puzzle,
    before: &GameState,
    to: Cell,
    behind: Option<Cell>,
) -> Vec<SolutionMotif> {
    let maze = &puzzle.level().maze;
    let ground = maze.tiles[to];
    let landing = behind.map(|cell| puzzle.tile(before, cell));
    let held = maze.tiles[before.rescuer()];
    present([
        (SolutionMotif::Fill, landing == Some(Tile::Trap)),
        (SolutionMotif::Weigh, matches!(landing, Some(Tile::Plate(_)))),
        (SolutionMotif::Prop, matches!(landing, Some(Tile::Gate(_)))),
        (SolutionMotif::Lift, matches!(ground, Tile::Plate(_)) && behind.is_some()),
        (SolutionMotif::Press, matches!(ground, Tile::Plate(_)) && behind.is_none()),
        (SolutionMotif::Enter, matches!(ground, Tile::Gate(_))),
        (SolutionMotif::Usher, matches!((ground, held), (Tile::Gate(a), Tile::Plate(b)) if a == b)),
        (SolutionMotif::Vacate, maze.has_hostage(to)),
        (SolutionMotif::Bridge, ground == Tile::Trap),
    ])
}

fn present<const N: usize>(motifs: [(SolutionMotif, bool); N]) -> Vec<SolutionMotif> {
    motifs.into_iter().filter(|&(_, happens)| happens).map(|(motif, _)| motif).collect()
}
