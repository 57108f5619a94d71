//! Finds the motifs in a solution, turn by turn, so that a designer can see them and ask for them.

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::maze::{Cell, Level, Mover, RescuerKind, Tile, TileTraits};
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
    /// The player steps onto a one-way tile
    Commit,
    /// The rescuer steps onto a one-way tile
    Follow,
    /// A tile changes behind the player
    Crumble,
    /// A tile changes behind the rescuer or the guard
    Wear,
    /// The player goes through a portal
    Jump,
    /// The rescuer goes through a portal
    Leap,
    /// The player waits on a portal, which closes it
    Plug,
    /// The player steps onto a tile that blocks the rescuer or the guard
    Shelter,
}

impl SolutionMotif {
    /// The ways to lure the guard, which users may name together as `lure`.
    pub(crate) const LURES: [Self; 3] = [Self::Tread, Self::Fall, Self::Block];

    /// A piece that this motif needs and the level does not have, as a case of the message
    /// `design-missing-piece`.
    pub(super) fn missing_from(self, Level { header, maze }: &Level) -> Option<&'static str> {
        let has = |is_it: fn(&Tile) -> bool| maze.tiles.position(is_it).is_some();
        let a_crate = ("crate", has(|it| *it == Tile::Crate));
        let a_trap = ("trap", has(|it| *it == Tile::Trap));
        let a_plate = ("plate", has(|it| matches!(it, Tile::Plate(_))));
        let a_gate = ("gate", has(|it| matches!(it, Tile::Gate(_))));
        let a_guard = ("guard", maze.guard().is_some());
        let has_own = |is_it: fn(TileTraits) -> bool| {
            header
                .tiles
                .used_in(&maze.tiles)
                .into_iter()
                .any(|tile| is_it(header.tiles.traits(tile)))
        };
        let needs: &[_] = match self {
            Self::Detour | Self::Stall => &[],
            Self::Swap | Self::Vacate => &[("second-hostage", maze.hostages.len() > 1)],
            Self::Push => &[a_crate],
            Self::Fill => &[a_crate, a_trap],
            Self::Weigh | Self::Lift => &[a_crate, a_plate],
            Self::Prop => &[a_crate, a_gate],
            Self::Press => &[a_plate],
            Self::Enter | Self::Pass => &[a_gate],
            Self::Usher => &[a_gate, a_plate],
            Self::Bridge => &[a_trap, ("crate-or-guard", a_crate.1 || a_guard.1)],
            Self::Rethink | Self::Ignore => &[("dog", header.rescuer == RescuerKind::Dog)],
            Self::Stick | Self::Block => &[a_guard],
            Self::Tread => &[a_guard, a_plate],
            Self::Fall => &[a_guard, a_trap],
            Self::Commit | Self::Follow => &[("one-way-tile", has_own(TileTraits::is_one_way))],
            Self::Crumble | Self::Wear => &[("changing-tile", has_own(|it| it.becomes.is_some()))],
            Self::Jump | Self::Leap | Self::Plug => &[("portal", has_own(|it| it.is_portal))],
            Self::Shelter => &[("shelter", has_own(gives_shelter))],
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

/// A turn that has been played, to be asked for its motifs.
pub(super) struct PlayedTurn<'a> {
    pub puzzle: &'a Puzzle,
    pub before: &'a GameState,
    pub mv: Move,
    pub turn: &'a rules::TurnDetails,
}

impl PlayedTurn<'_> {
    /// Whether the motif is there, even if it only goes on from the turn before. It does no more
    /// work than that motif needs.
    pub(super) fn has(&self, motif: SolutionMotif) -> bool {
        #[allow(clippy::enum_glob_use, reason = "it is a table of them")]
        use SolutionMotif::*;
        let &Self { puzzle, before, turn, .. } = self;
        let group = match motif {
            Push => return self.pushed_to().is_some(),
            Detour | Stall | Swap | Pass => rescuer_motifs(puzzle, before, &turn.after),
            Rethink | Tread | Fall | Block => dog_and_guard_motifs(puzzle, turn),
            Ignore | Stick => lasting_motifs(puzzle, turn),
            Fill | Weigh | Lift | Prop | Press | Enter | Usher | Vacate | Bridge => {
                self.step_motifs()
            }
            Commit | Follow | Crumble | Wear | Jump | Leap | Plug | Shelter => self.tile_motifs(),
        };
        group.contains(&motif)
    }

    /// Where the player pushes a crate to, if anywhere.
    fn pushed_to(&self) -> Option<Cell> {
        let (Move::Step(direction), to) = (self.mv, self.turn.after.player()) else { return None };
        self.puzzle
            .level()
            .maze
            .size()
            .step(to, direction)
            .filter(|_| self.puzzle.has_crate(self.before, to))
    }

    fn step_motifs(&self) -> Vec<SolutionMotif> {
        match self.mv {
            Move::Step(_) => {
                player_motifs(self.puzzle, self.before, self.turn.after.player(), self.pushed_to())
            }
            Move::Breach(_) | Move::Wait => Vec::new(),
        }
    }

    /// What the level's own tiles do.
    fn tile_motifs(&self) -> Vec<SolutionMotif> {
        let &Self { puzzle, before, turn: rules::TurnDetails { seen, after, guard_steps }, .. } =
            self;
        let traits = |state, cell| puzzle.level().header.tiles.traits(puzzle.tile(state, cell));
        // The tiles that a figure steps off and onto.
        let step = |state, from, to| (from != to).then(|| (traits(state, from), traits(state, to)));
        let player = step(before, before.player(), seen.player());
        let rescuer = step(seen, seen.rescuer(), after.rescuer());
        let left_by_guard =
            seen.guard().into_iter().chain(guard_steps.iter().copied()).take(guard_steps.len());
        let mut left =
            rescuer.map(|it| it.0).into_iter().chain(left_by_guard.map(|cell| traits(seen, cell)));
        present([
            (SolutionMotif::Commit, player.is_some_and(|(_, onto)| onto.is_one_way())),
            (SolutionMotif::Follow, rescuer.is_some_and(|(_, onto)| onto.is_one_way())),
            (SolutionMotif::Crumble, player.is_some_and(|(off, _)| off.becomes.is_some())),
            (SolutionMotif::Wear, left.any(|off| off.becomes.is_some())),
            (SolutionMotif::Jump, player.is_some_and(|(_, onto)| onto.is_portal)),
            (SolutionMotif::Leap, rescuer.is_some_and(|(_, onto)| onto.is_portal)),
            (SolutionMotif::Plug, player.is_none() && traits(seen, seen.player()).is_portal),
            (SolutionMotif::Shelter, player.is_some_and(|(_, onto)| gives_shelter(onto))),
        ])
    }
}

/// A gate gives none: it blocks the player too, or nobody.
fn gives_shelter(TileTraits { blocks, .. }: TileTraits) -> bool {
    !blocks.has(Mover::Player) && (blocks.has(Mover::Rescuer) || blocks.has(Mover::Guard))
}

/// Plays `moves` as far as they are legal, and notes the motifs of each turn.
pub(super) fn find_motifs(puzzle: &Puzzle, moves: &[Move]) -> Vec<MotifTurn> {
    let mut turns: Vec<MotifTurn> = Vec::new();
    let mut before = puzzle.start();
    let mut last_push = None;
    let mut lasting = Vec::new();
    for &mv in moves {
        let Some(turn) = puzzle.turn(&before, mv) else { break };
        let played = PlayedTurn { puzzle, before: &before, mv, turn: &turn };
        let mut motifs = rescuer_motifs(puzzle, &before, &turn.after);
        motifs.extend(dog_and_guard_motifs(puzzle, &turn));
        let earlier = std::mem::replace(&mut lasting, lasting_motifs(puzzle, &turn));
        motifs.extend(lasting.iter().filter(|motif| !earlier.contains(motif)));
        motifs.extend(played.step_motifs());
        let (from, to) = (before.player(), turn.after.player());
        if played.pushed_to().is_some() && last_push.replace((to, mv)) != Some((from, mv)) {
            motifs.push(SolutionMotif::Push);
        }
        motifs.extend(played.tile_motifs());
        before = turn.after.clone();
        turns.push(MotifTurn { mv, after: turn.after, motifs });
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
