//! Chooses the one message to show about a level in play. Most turns have none.

use super::summary::{TrailBlock, TrailObstacle};
use super::{PlayHint, PlayScreen, WaitOutcome, Walk, WatchedMoves, keys};
use crate::game::{kit::prelude::*, screens::open::LevelSource};
use crate::{rules::GameEnding, words::capitalized};

/// A `novice` has hardly won a level yet, and is told what the board already shows.
pub(super) fn message(
    play: &PlayScreen,
    origin: &LevelSource,
    texts: &PackTexts,
    novice: bool,
    is_phone: bool,
) -> Option<Element> {
    if let Some(watching) = &play.watching {
        return Some(about_watched(play, &watching.moves, origin));
    }
    let beginner_help = || novice.then(|| beginner_help(play, texts, is_phone));
    let asked =
        || hint_or_warning(play, texts).filter(|_| play.hint != PlayHint::None || play.armed);
    let urgent = loss(play)
        .or_else(|| stopped_short(play))
        .or_else(asked)
        .or_else(|| pointed_tile(play, texts));
    let urgent =
        urgent.or_else(|| hint_or_warning(play, texts)).or_else(|| dog_replan_reason(play));
    urgent.or_else(beginner_help).or_else(|| introduction(play, texts, is_phone))
}

fn about_watched(play: &PlayScreen, moves: &WatchedMoves, origin: &LevelSource) -> Element {
    let words = match (moves, origin) {
        (WatchedMoves::BestSolution, _) => t!("play-watching-best"),
        (WatchedMoves::Given(left), _) if left.is_empty() || play.is_over() => {
            match GameEnding::of(&play.puzzle, play.state()) {
                GameEnding::Won => {
                    t!("play-watched-win", turns = play.turns())
                }
                ending => t!("kit-sentence", clause = capitalized(&ending.to_string())),
            }
        }
        (_, LevelSource::EditorTest) => t!("play-watching-miss"),
        _ => t!("play-watching-friend"),
    };
    say(Icon::Eye, words, UiColour::Accent)
}

fn stopped_short(play: &PlayScreen) -> Option<Element> {
    let words = t!("play-stopped-short");
    matches!(play.walk, Walk::StoppedShort).then(|| say(Icon::Warning, words, UiColour::Accent))
}

/// What is on the cell that the pointer is on.
fn pointed_tile(play: &PlayScreen, texts: &PackTexts) -> Option<Element> {
    let (cell, state) =
        (play.pointed.filter(|_| play.mode().has_pieces() && !play.is_over())?, play.state());
    let tile = match cell {
        _ if Some(cell) == state.guard() => Tile::Guard,
        _ if play.puzzle.has_crate(state, cell) => Tile::Crate,
        _ => play.puzzle.tile(state, cell),
    };
    tile_message(&play.level().header, tile, texts)
}

fn say(art: impl Into<Art>, words: impl Into<String>, ink: UiColour) -> Element {
    let words = words.into();
    icon_message(art, &words, ink).announce(words)
}

fn loss(play: &PlayScreen) -> Option<Element> {
    let why = match play.state().outcome() {
        GameOutcome::Playing | GameOutcome::Won => return None,
        GameOutcome::Lost if play.mode().is_contest() => t!("play-lost-race"),
        GameOutcome::Lost if play.state().is_caught() => t!("play-lost-to-guard"),
        GameOutcome::Lost => t!("play-lost-to-trap"),
    };
    Some(say(Icon::Warning, why, UiColour::Danger))
}

fn hint_or_warning(play: &PlayScreen, texts: &PackTexts) -> Option<Element> {
    let hint = |words: String| Some(say(Icon::Hint, words, UiColour::Accent));
    let quiet = |icon: Icon, words: String| Some(say(icon, words, UiColour::Muted));
    let dog_has_replanned = play.summary.rerouted.as_ref().is_some_and(|it| it.block.is_some());
    match (play.proof_from_here().verdict(), play.best_move()) {
        _ if play.hint == PlayHint::LevelText => {
            hint(shorten(&texts.get(play.level().header.hint.as_ref()?), 160))
        }
        (Some(SolverVerdict::Unwinnable), _) if play.turns() == 0 => {
            quiet(Icon::Close, t!("play-unwinnable"))
        }
        (Some(SolverVerdict::Unwinnable), _)
            if play.hint == PlayHint::Move || !dog_has_replanned =>
        {
            quiet(Icon::Undo, t!("play-no-win-from-here"))
        }
        _ if play.armed => Some(say(Icon::Hammer, t!("play-breach-armed"), UiColour::Accent)),
        _ if play.hint == PlayHint::None => None,
        (_, Some(Move::Step(way))) => hint(t!("play-hint-move", way = way.name())),
        (_, Some(Move::Breach(way))) => hint(t!("play-hint-breach", way = way.name())),
        (_, Some(Move::Wait)) => hint(t!("play-hint-wait")),
        (None, _) => hint(t!("play-thinking")),
        (Some(_), None) => hint(t!("play-too-large-for-hint")),
    }
}

/// Says why the dog has searched again, or is about to.
fn dog_replan_reason(play: &PlayScreen) -> Option<Element> {
    let name = |TrailBlock { by, .. }| match by {
        TrailObstacle::Player => "player",
        TrailObstacle::Guard => "guard",
        TrailObstacle::Crate => "crate",
        TrailObstacle::Gate => "gate",
        TrailObstacle::Tile => "tile",
    };
    let words = match (play.summary.block_ahead, &play.summary.rerouted) {
        (Some(block), _) => {
            t!("play-trail-is-cut", by = name(block))
        }
        (None, rerouted) => {
            t!("play-trail-was-cut", by = name(rerouted.as_ref()?.block?))
        }
    };
    Some(say(Sprite::Dog, words, UiColour::Text))
}

fn beginner_help(play: &PlayScreen, texts: &PackTexts, is_phone: bool) -> Element {
    let status = match play.summary.trap_in {
        _ if play.mode().is_contest() => say(Icon::Flag, t!("play-be-first"), UiColour::Text),
        _ if matches!(play.waiting, WaitOutcome::Wins | WaitOutcome::PlayingOut) => {
            say(Icon::Check, t!("play-route-is-safe"), UiColour::Good)
        }
        Some(steps) => say(Icon::Warning, t!("play-trap-ahead", steps = steps), UiColour::Danger),
        None if play.summary.route.is_none() => {
            say(Icon::Wait, t!("play-rescuer-waits"), UiColour::Text)
        }
        None => say(Icon::Check, t!("play-safe-for-now"), UiColour::Text),
    };
    let how = if is_phone {
        text(t!("play-touch-to-move"), 13.0).muted()
    } else {
        row()
            .gap(14.0)
            .with(move_keys_tip(t!("play-tip-move-fox", keys = KEY_NAMES)))
            .with(chord_tip(keys::WAIT, t!("play-tip-wait")))
    };
    let start = (play.turns() == 0).then(|| introduction(play, texts, is_phone).unwrap_or(how));
    column().gap(3.0).with(status).with_all(start)
}

/// What is special about a level, until its first move.
fn introduction(play: &PlayScreen, texts: &PackTexts, is_phone: bool) -> Option<Element> {
    let quiet = |sprite, words: String| icon_message(sprite, words, UiColour::Muted);
    match &play.summary.tied_route {
        _ if play.turns() > 0 => None,
        _ if play.puzzle.breaches_left(play.state()) > 0 => Some(if is_phone {
            text(t!("play-touch-to-breach"), 13.0).muted()
        } else {
            row()
                .gap(14.0)
                .with(move_keys_tip(t!("play-tip-move", keys = KEY_NAMES)))
                .with(tip(t!("play-cap-breach"), t!("play-tip-breach")))
        }),
        _ if play.level().header.tiles.has_own()
            && let Some(&tile) =
                play.level().maze.tiles.values().iter().find(|it| matches!(it, Tile::Own(_))) =>
        {
            tile_message(&play.level().header, tile, texts)
        }
        _ if play.state().guard().is_some() => Some(quiet(Sprite::Guard, t!("play-about-guard"))),
        _ if play.puzzle.rescuer().keeps_its_trail() => {
            Some(quiet(Sprite::Dog, t!("play-about-dog")))
        }
        Some(tie) => {
            let (taken, passed) = (tie.taken.name(), tie.passed.name());
            Some(quiet(Sprite::Rescuer, t!("play-tie", taken = taken, passed = passed)))
        }
        None => None,
    }
}
