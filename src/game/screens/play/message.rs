//! Chooses the one message to show about a level in play. Most turns have none.

use super::summary::{TrailBlock, TrailObstacle};
use super::{PlayHint, PlayScreen, WaitOutcome, Walk, WatchedMoves, keys};
use crate::game::{kit::prelude::*, screens::open::LevelSource};
use crate::{rules::GameEnding, words::capitalized};

/// A `novice` has hardly won a level yet, and is told what the board already shows.
pub(super) fn message(
    play: &PlayScreen,
    origin: &LevelSource,
    novice: bool,
    is_phone: bool,
) -> Option<Element> {
    if let Some(watching) = &play.watching {
        return Some(about_watched(play, &watching.moves, origin));
    }
    let beginner_help = || novice.then(|| beginner_help(play, is_phone));
    let asked = || hint_or_warning(play).filter(|_| play.hint != PlayHint::None || play.armed);
    let urgent =
        loss(play).or_else(|| stopped_short(play)).or_else(asked).or_else(|| pointed_tile(play));
    let urgent = urgent.or_else(|| hint_or_warning(play)).or_else(|| dog_replan_reason(play));
    urgent.or_else(beginner_help).or_else(|| introduction(play, is_phone))
}

fn about_watched(play: &PlayScreen, moves: &WatchedMoves, origin: &LevelSource) -> Element {
    let words = match (moves, origin) {
        (WatchedMoves::BestSolution, _) => "This is the best solution.".into(),
        (WatchedMoves::Given(left), _) if left.is_empty() || play.is_over() => {
            match GameEnding::of(&play.puzzle, play.state()) {
                GameEnding::Won => {
                    format!("Won in {}. Can you do as well?", count(play.turns(), "turn"))
                }
                ending => format!("{}.", capitalized(&ending.to_string())),
            }
        }
        (_, LevelSource::EditorTest) => "This is the nearest miss.".into(),
        _ => "This is how your friend played it.".into(),
    };
    say(Icon::Eye, &words, UiColour::Accent)
}

fn stopped_short(play: &PlayScreen) -> Option<Element> {
    let words = "You stopped, since the next step would lose.";
    matches!(play.walk, Walk::StoppedShort).then(|| say(Icon::Warning, words, UiColour::Accent))
}

/// What is on the cell that the pointer is on.
fn pointed_tile(play: &PlayScreen) -> Option<Element> {
    let (cell, state) =
        (play.pointed.filter(|_| play.mode().has_pieces() && !play.is_over())?, play.state());
    let tile = match cell {
        _ if Some(cell) == state.guard() => Tile::Guard,
        _ if play.puzzle.has_crate(state, cell) => Tile::Crate,
        _ => play.puzzle.tile(state, cell),
    };
    tile_message(&play.level().header, tile)
}

fn say(art: impl Into<Art>, words: &str, ink: UiColour) -> Element {
    icon_message(art, words, ink).announce(words)
}

fn loss(play: &PlayScreen) -> Option<Element> {
    let why = match play.state().outcome() {
        GameOutcome::Playing | GameOutcome::Won => return None,
        GameOutcome::Lost if play.mode().is_contest() => "The rescuer got there first.",
        GameOutcome::Lost if play.state().is_caught() => "The guard caught you.",
        GameOutcome::Lost => "Its route crossed a trap, and it cannot see traps.",
    };
    Some(say(Icon::Warning, why, UiColour::Danger))
}

fn hint_or_warning(play: &PlayScreen) -> Option<Element> {
    let hint = |words: &str| Some(say(Icon::Hint, words, UiColour::Accent));
    let quiet = |icon: Icon, words: &str| Some(say(icon, words, UiColour::Muted));
    let dog_has_replanned = play.summary.rerouted.as_ref().is_some_and(|it| it.block.is_some());
    match (play.proof_from_here().verdict(), play.best_move()) {
        _ if play.hint == PlayHint::LevelText => {
            hint(&shorten(play.level().header.hint.as_ref()?, 160))
        }
        (Some(SolverVerdict::Unwinnable), _) if play.turns() == 0 => {
            quiet(Icon::Close, "This level cannot be won.")
        }
        (Some(SolverVerdict::Unwinnable), _)
            if play.hint == PlayHint::Move || !dog_has_replanned =>
        {
            quiet(Icon::Undo, "There is no win from here. Undo until this goes.")
        }
        _ if play.armed => Some(say(Icon::Hammer, "Now move into a wall.", UiColour::Accent)),
        _ if play.hint == PlayHint::None => None,
        (_, Some(Move::Step(way))) => hint(&format!("Move {}.", way.name())),
        (_, Some(Move::Breach(way))) => hint(&format!("Breach {}.", way.name())),
        (_, Some(Move::Wait)) => hint("Wait a turn."),
        (None, _) => hint("Thinking…"),
        (Some(_), None) => hint("This level is too large for a hint."),
    }
}

/// Says why the dog has searched again, or is about to.
fn dog_replan_reason(play: &PlayScreen) -> Option<Element> {
    let name = |TrailBlock { by, .. }| match by {
        TrailObstacle::Player => "You",
        TrailObstacle::Guard => "The guard",
        TrailObstacle::Crate => "A crate",
        TrailObstacle::Gate => "A closed gate",
        TrailObstacle::Tile => "A changed tile",
    };
    let words = match (play.summary.block_ahead, &play.summary.rerouted) {
        (Some(block), _) => {
            format!("{} cut its trail. If that lasts, it will think again.", name(block))
        }
        (None, rerouted) => {
            format!("{} cut its trail, so it thought again.", name(rerouted.as_ref()?.block?))
        }
    };
    Some(say(Sprite::Dog, &words, UiColour::Text))
}

fn beginner_help(play: &PlayScreen, is_phone: bool) -> Element {
    let status = match play.summary.trap_in {
        _ if play.mode().is_contest() => {
            say(Icon::Flag, "Be first. A tie goes to you.", UiColour::Text)
        }
        _ if matches!(play.waiting, WaitOutcome::Wins | WaitOutcome::PlayingOut) => {
            say(Icon::Check, "This route is safe. Wait, and it walks on.", UiColour::Good)
        }
        Some(steps) => {
            let words =
                format!("It will hit a trap in {}! Make it go another way.", count(steps, "step"));
            say(Icon::Warning, &words, UiColour::Danger)
        }
        None if play.summary.route.is_none() => {
            say(Icon::Wait, "It waits until a way opens.", UiColour::Text)
        }
        None => say(Icon::Check, "This route is safe, for now.", UiColour::Text),
    };
    let how = if is_phone {
        text("You are the fox. Swipe, or tap a cell.", 13.0).muted()
    } else {
        row().gap(14.0).with(move_keys_tip("move the fox")).with(chord_tip(keys::WAIT, "to wait"))
    };
    let start = (play.turns() == 0).then(|| introduction(play, is_phone).unwrap_or(how));
    column().gap(3.0).with(status).with_all(start)
}

/// What is special about a level, until its first move.
fn introduction(play: &PlayScreen, is_phone: bool) -> Option<Element> {
    let quiet = |sprite, words: &str| icon_message(sprite, words, UiColour::Muted);
    match &play.summary.tied_route {
        _ if play.turns() > 0 => None,
        _ if play.puzzle.breaches_left(play.state()) > 0 => Some(if is_phone {
            text("To break a wall, tap Breach and swipe at it.", 13.0).muted()
        } else {
            row().gap(14.0).with(move_keys_tip("move")).with(tip("⇧ + move", "breaches a wall"))
        }),
        _ if play.level().header.tiles.has_own()
            && let Some(&tile) =
                play.level().maze.tiles.values().iter().find(|it| matches!(it, Tile::Own(_))) =>
        {
            tile_message(&play.level().header, tile)
        }
        _ if play.state().guard().is_some() => Some(quiet(
            Sprite::Guard,
            "Two steps at you each turn, sideways first. A ringed cell gets you caught.",
        )),
        _ if play.puzzle.rescuer().keeps_its_trail() => Some(quiet(
            Sprite::Dog,
            "It tries → ↓ ← ↑ in turn, and keeps its trail until that is cut.",
        )),
        Some(tie) => {
            let (taken, passed) = (tie.taken.name(), tie.passed.name());
            let words = format!(
                "The dotted way is as short, but it tries {taken} before {passed}: → ↓ ← ↑"
            );
            Some(quiet(Sprite::Rescuer, &words))
        }
        None => None,
    }
}
