//! The board of a level in play.

use std::collections::HashSet;

use super::{PlayHint, PlayScreen, Walk};
use crate::{drawing::CellBase, game::kit::prelude::*};

/// How far the player sees through fog, in cells.
const FOG_RADIUS: i32 = 3;

pub(super) fn paint(
    play: TopScreen<&PlayScreen>,
    mut canvas: BoardPainter,
    save: Res<AsResource<SaveFile>>,
) {
    let (state, summary, maze) = (play.state(), &play.summary, &play.level().maze);
    let seen = play.cells_seen_in_fog(save.settings().fog);
    let sliding = play.pushed.filter(|(_, glide)| glide.progress(&canvas.clock) < 1.0);
    let look = |cell| {
        let mut look = CellAppearance::in_play(&play.puzzle, state, cell);
        if sliding.is_some_and(|(to, _)| to == cell) {
            look.standing = None;
        }
        if seen.as_ref().is_some_and(|seen| !seen.contains(&cell)) {
            look.base = CellBase::Fog;
        }
        if summary.deadly.contains(&cell) {
            (look.tint, look.has_ring) = (Some(Tint::Warning), true);
        }
        look
    };
    let mut drawing = Drawing::of_level(play.level(), look);
    let line = LineStyle::for_rescuer(play.puzzle.rescuer(), summary.trap_in.is_some());
    drawing.lines.extend(summary.route.as_ref().map(|route| (line, route.cells())));
    drawing.lines.extend(summary.tied_route.as_ref().map(|tie| (LineStyle::Dotted, &*tie.cells)));
    let given_up = summary.rerouted.as_ref().filter(|it| it.block.is_some());
    drawing
        .lines
        .extend(given_up.and_then(|it| Some((LineStyle::Dotted, it.before.as_ref()?.cells()))));
    drawing.add_hostages(summary.hostages.iter().copied());
    drawing.sprites.extend(sliding.map(|(_, glide)| glide.figure(Sprite::Crate, &canvas.clock)));

    let [player, rescuer] = fox_and_rescuer(&play, &canvas.clock);
    drawing.add_cast(player, rescuer, guard(&play, &canvas.clock), state.is_caught());
    drawing.cursor = play.reading.map(|cell| CellRect::between(cell, cell));
    if let Walk::Going { target, .. } = play.walk {
        drawing.cursor = Some(CellRect::between(target, target));
    }
    let freed = maze.hostages.iter().filter(|cell| summary.hostages.binary_search(cell).is_err());
    // The board has room for only so many figures.
    drawing
        .sprites
        .extend(freed.take(8).map(|&cell| canvas.effects().freed_hostage(cell, &canvas.clock)));
    drawing.sprites.extend(signs(&play, &canvas.palette()));
    canvas.draw(BoardId::Interactive(0), &drawing, &play.dirty);
}

/// The fox and the rescuer.
fn fox_and_rescuer(play: &PlayScreen, clock: &Clock) -> [PlacedSprite; 2] {
    let (glad, is_contest) = (CharacterMood::Glad(play.last_turn), play.mode().is_contest());
    let [fox, rescuer] = match play.state().outcome() {
        GameOutcome::Playing => [CharacterMood::Calm; 2],
        GameOutcome::Won => [glad, if is_contest { CharacterMood::Sad } else { glad }],
        GameOutcome::Lost => {
            [CharacterMood::Sad, if is_contest { glad } else { CharacterMood::Sad }]
        }
    };
    let mut rescuer =
        play.rescuer.character(Character::rescuer(&play.level().header), rescuer, clock);
    if play.state().outcome() == GameOutcome::Lost && !is_contest && !play.state().is_caught() {
        rescuer = sunk(rescuer, 0.3 * clock.progress(play.last_turn, 0.45));
    }
    [play.player.character(Character::Fox, fox, clock), rescuer]
}

/// The guard's figure. `None` if there is no guard, or once it has sunk into a trap.
fn guard(play: &PlayScreen, clock: &Clock) -> Option<PlacedSprite> {
    let state = play.state();
    let mood = match state.outcome() {
        _ if state.is_caught() => CharacterMood::Glad(play.last_turn),
        GameOutcome::Playing if state.guard().is_some() => CharacterMood::Calm,
        _ => CharacterMood::Sad,
    };
    let figure = || play.guard.character(Character::Guard, mood, clock);
    if state.guard().is_some() {
        return Some(figure());
    }
    play.summary.guard_steps.first()?;
    let fallen = clock.progress(play.last_turn, 6.0 * FigureMotion::STEP_SECONDS);
    (fallen < 1.0).then(|| sunk(figure(), fallen * fallen))
}

fn sunk(figure: PlacedSprite, share: f32) -> PlacedSprite {
    PlacedSprite { angle: 1.5 * share, ..figure.scaled(1.0 - share) }
}

/// What the guard will do, what the rescuer thinks, where its route goes wrong, and the hint.
fn signs(play: &PlayScreen, palette: &Palette) -> Vec<PlacedSprite> {
    let (state, summary) = (play.state(), &play.summary);
    let guard_way: Vec<Cell> =
        state.guard().into_iter().chain(summary.guard_plan.clone()).collect();
    let strides = guard_way.windows(2).filter_map(|it| Some((it[0], it[0].direction_to(it[1])?)));
    let mut signs: Vec<_> =
        strides.map(|(cell, way)| PlacedSprite::exit_arrow(cell, way)).collect();

    let thought = match (&summary.route, &summary.rerouted) {
        _ if play.is_over() => None,
        (None, _) => Some(Icon::Wait),
        (Some(_), rerouted) => rerouted.as_ref().map(|_| Icon::Question),
    };
    let trap =
        summary.route.as_ref().zip(summary.trap_in).map(|(route, steps)| route.cells()[steps]);
    let block = summary.block_ahead.or_else(|| summary.rerouted.as_ref()?.block);
    let hint = play.best_move().filter(|_| play.hint == PlayHint::Move);
    let bubbles = [
        trap.map(|cell| (Icon::Warning, cell)),
        block.map(|block| (Icon::Close, block.cell)),
        thought.map(|icon| (icon, state.rescuer())),
        (hint == Some(Move::Wait)).then_some((Icon::Wait, state.player())),
    ];
    signs.extend(
        bubbles
            .into_iter()
            .flatten()
            .flat_map(|(icon, cell)| PlacedSprite::icon_in_bubble(icon, cell)),
    );
    if let Some(Move::Step(way) | Move::Breach(way)) = hint {
        signs
            .push(PlacedSprite::exit_arrow(state.player(), way).scaled(1.3).coloured(palette.good));
    }
    signs
}

impl PlayScreen {
    /// `None` if there is no fog.
    pub(super) fn cells_seen_in_fog(&self, is_fog_on: bool) -> Option<HashSet<Cell>> {
        let size = self.level().maze.size();
        let range = || -FOG_RADIUS..=FOG_RADIUS;
        let square = range().flat_map(|down| range().map(move |right| (down, right)));
        let disc =
            square.filter(|(down, right)| down * down + right * right <= FOG_RADIUS.pow(2) + 1);
        let near = |at: Cell| {
            let (row, col) = (i32::from(at.row), i32::from(at.col));
            disc.clone().filter_map(move |(down, right)| size.cell(row + down, col + right))
        };
        let seen = || self.history.states().iter().map(GameState::player).flat_map(near).collect();
        (is_fog_on && self.mode().is_contest() && !self.is_over()).then(seen)
    }
}
