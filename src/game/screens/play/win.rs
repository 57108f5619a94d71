//! A win: its score, and what the page then says and offers.

use std::cmp::Ordering;

use super::{
    Command, PlayScreen,
    keys::{SEND, WATCH},
};
use crate::game::kit::prelude::*;
use crate::game::screens::open::LevelSource;
use crate::library::{DAILY_RACES, EndlessResults};
use crate::words::sentences;

const SECONDS_BEFORE_SEND: f32 = 0.7;

/// Records a win's score at once, and again when the par is proven.
pub(super) fn record(
    screen: TopScreen<(&mut PlayScreen, &LevelSource, Option<&WatchedFile>)>,
    mut kit: KitServices,
) {
    let (mut play, origin, file) = screen.into_inner();
    let won = play.state().outcome() == GameOutcome::Won && play.watching.is_none();
    let (turns, par) = (play.turns() as u32, play.par());
    if !won || play.score.is_some_and(|(_, known)| known == par) {
        return;
    }
    let score = LevelScore::from_turns(turns, par.turns());
    play.score = Some((score, par));
    match (origin, file) {
        (LevelSource::Endless { round, .. }, _) => kit.save.record_endless(*round),
        (LevelSource::DailyRace(day), _) => kit.save.record(DAILY_RACES, &day.to_string(), score),
        (&LevelSource::DailyEscort(day), _) => {
            DailyResults::record(&mut kit.save, DailyGame::Escort, day, play.opened, score);
        }
        (&LevelSource::EndlessEscort { grade, number }, _) => {
            EndlessResults::record(&mut kit.save, grade, number, score);
        }
        (_, Some(file)) => kit.record_win(file, play.level(), par, turns),
        (_, None) => {}
    }
}

/// The rescue stays in view, and the result takes the place of the message.
pub(super) fn show_result(
    mut stage: BoardPage,
    play: &PlayScreen,
    score: LevelScore,
    origin: &LevelSource,
    clock: &Clock,
) -> BoardPage {
    let onward = origin.next_control(Command::Next, Some(play.last_turn), clock);
    let has_settled = clock.has_passed(play.last_turn, SECONDS_BEFORE_SEND);
    let turns = play.turns();
    let verdict = match play.par().turns() {
        Some(_) if score.stars == 3 => t!("play-won-at-par", turns = turns),
        Some(par) => t!("play-won-over-par", turns = turns, par = par.to_string()),
        None => t!("play-won", turns = turns),
    };
    let verdict = match *origin {
        LevelSource::Challenge(theirs) => {
            let compared = match (turns as u32).cmp(&theirs) {
                Ordering::Less => t!("play-friend-beaten", turns = theirs.to_string()),
                Ordering::Equal => t!("play-friend-matched", turns = theirs.to_string()),
                Ordering::Greater => t!("play-friend-ahead", turns = theirs.to_string()),
            };
            sentences([verdict, compared])
        }
        _ => verdict,
    };
    let send = control(Icon::Link, t!("play-send"), Command::ToggleSendDialog)
        .key(SEND)
        .enabled(has_settled);
    let watch = control(Icon::Eye, t!("play-best-way"), Command::WatchSolution).key(WATCH);
    // They take the places of Wait and Hint, so that no control moves under a thumb that is still
    // tapping. Such a thumb must not open the dialog either.
    stage.controls.pop();
    stage.controls.push(watch.enabled(play.proof.solution().is_some()));
    stage.controls[0] = send;
    BoardPage { message: Some(stars_message(score.stars, verdict)), main: Some(onward), ..stage }
}
