//! The one thing that is worth saying about a level in play. Mostly there is none.

use super::{
    Hint, Play, Waiting, keys,
    summary::{Block, Obstacle},
};
use crate::{
    game::kit::ui::*,
    rules::{Move, Outcome, Verdict},
    theme::{Art, Sprite},
};

/// A `novice` has hardly won a level yet, and is told what the board already shows.
pub(super) fn message(play: &Play, novice: bool, tall: bool) -> Option<El> {
    let lesson = || novice.then(|| lesson(play, tall));
    let urgent = loss(play).or_else(|| advice(play)).or_else(|| second_thoughts(play));
    urgent.or_else(lesson).or_else(|| introduction(play, tall))
}

fn say(art: impl Into<Art>, words: &str, ink: Ink) -> El {
    remark(art, words, ink).status(words)
}

fn loss(play: &Play) -> Option<El> {
    let why = match play.state().outcome() {
        Outcome::Playing | Outcome::Won => return None,
        Outcome::Lost if play.mode().is_contest() => "The rescuer got there first.",
        Outcome::Lost if play.state().is_caught() => "The guard caught you.",
        Outcome::Lost => "Its route crossed a trap, and it cannot see traps.",
    };
    Some(say(Icon::Warning, why, Ink::Danger))
}

fn advice(play: &Play) -> Option<El> {
    let hint = |words: &str| Some(say(Icon::Hint, words, Ink::Accent));
    let quiet = |icon: Icon, words: &str| Some(say(icon, words, Ink::Muted));
    let dog_has_replanned = play.summary.rerouted.as_ref().is_some_and(|it| it.block.is_some());
    match (play.proof_from_here().verdict(), play.best_move()) {
        _ if play.set_aside.is_some() => hint("This is the best solution."),
        _ if play.hint == Hint::Words => hint(&shorten(play.level().header.hint.as_ref()?, 160)),
        (Some(Verdict::Unwinnable), _) if play.turns() == 0 => {
            quiet(Icon::Close, "This level cannot be won.")
        }
        (Some(Verdict::Unwinnable), _) if play.hint == Hint::Move || !dog_has_replanned => {
            quiet(Icon::Undo, "There is no win from here. Undo until this goes.")
        }
        _ if play.armed => Some(say(Icon::Hammer, "Now move into a wall.", Ink::Accent)),
        _ if play.hint == Hint::None => None,
        (_, Some(Move::Step(way))) => hint(&format!("Move {}.", way.name())),
        (_, Some(Move::Breach(way))) => hint(&format!("Breach {}.", way.name())),
        (_, Some(Move::Wait)) => hint("Wait a turn."),
        (None, _) => hint("Thinking…"),
        (Some(_), None) => hint("This level is too large for a hint."),
    }
}

/// Why the dog thought again, or is about to.
fn second_thoughts(play: &Play) -> Option<El> {
    let name = |Block { by, .. }| match by {
        Obstacle::Player => "You",
        Obstacle::Guard => "The guard",
        Obstacle::Crate => "A crate",
        Obstacle::Gate => "A closed gate",
    };
    let words = match (play.summary.block_ahead, &play.summary.rerouted) {
        (Some(block), _) => {
            format!("{} cut its trail. If that lasts, it will think again.", name(block))
        }
        (None, rerouted) => {
            format!("{} cut its trail, so it thought again.", name(rerouted.as_ref()?.block?))
        }
    };
    Some(say(Sprite::Dog, &words, Ink::Text))
}

fn lesson(play: &Play, tall: bool) -> El {
    let status = match play.summary.trap_in {
        _ if play.mode().is_contest() => say(Icon::Flag, "Be first. A tie goes to you.", Ink::Text),
        _ if matches!(play.waiting, Waiting::Wins | Waiting::PlayingOut) => {
            say(Icon::Check, "This route is safe. Wait, and it walks on.", Ink::Good)
        }
        Some(steps) => {
            let words =
                format!("It will hit a trap in {}! Make it go another way.", count(steps, "step"));
            say(Icon::Warning, &words, Ink::Danger)
        }
        None if play.summary.route.is_none() => {
            say(Icon::Wait, "It waits until a way opens.", Ink::Text)
        }
        None => say(Icon::Check, "This route is safe, for now.", Ink::Text),
    };
    let how = if tall {
        text("You are the fox. Swipe to move.", 13.0).muted()
    } else {
        row().gap(14.0).with(steering_tip("move the fox")).with(tip_of(keys::WAIT, "to wait"))
    };
    let start = (play.turns() == 0).then(|| introduction(play, tall).unwrap_or(how));
    column().gap(3.0).with(status).all(start)
}

/// What is special about a level, until its first move.
fn introduction(play: &Play, tall: bool) -> Option<El> {
    let quiet = |sprite, words: &str| remark(sprite, words, Ink::Muted);
    match &play.summary.tie {
        _ if play.turns() > 0 => None,
        _ if play.puzzle.breaches_left(play.state()) > 0 => Some(if tall {
            text("To break a wall, tap Breach and swipe at it.", 13.0).muted()
        } else {
            row().gap(14.0).with(steering_tip("move")).with(tip("⇧ + move", "breaches a wall"))
        }),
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
