//! A win: its score, and what the page then says and offers.

use super::{Command, PlayScreen, keys::WATCH};
use crate::game::kit::prelude::*;
use crate::game::screens::open::LevelSource;
use crate::library::DAILY_RACES;

/// Records a win's score at once, and again when the par is proven.
pub(super) fn record(
    screen: TopScreen<(&mut PlayScreen, &LevelSource, Option<&WatchedFile>)>,
    mut kit: KitServices,
) {
    let (mut play, origin, file) = screen.into_inner();
    let won = play.state().outcome() == GameOutcome::Won && play.paused_game.is_none();
    let (turns, par) = (play.turns() as u32, play.par());
    if !won || play.score.is_some_and(|(_, known)| known == par) {
        return;
    }
    let score = LevelScore::from_turns(turns, par.turns());
    play.score = Some((score, par));
    match (origin, file) {
        (LevelSource::Endless { round, .. }, _) => kit.save.record_endless(*round),
        (LevelSource::DailyRace(day), _) => kit.save.record(DAILY_RACES, &day.to_string(), score),
        (_, Some(file)) => kit.record_win(file, play.level(), par, turns),
        (_, None) => {}
    }
}

/// The rescue stays in view, and the result takes the place of the message.
pub(super) fn show_result(
    mut stage: BoardPage,
    play: &PlayScreen,
    score: LevelScore,
    onward: Control,
) -> BoardPage {
    let turns = count(play.turns(), "turn");
    let verdict = match play.par().turns() {
        Some(_) if score.stars == 3 => format!("{turns}: that is par."),
        Some(par) => format!("{turns}. Three stars take {par}."),
        None => format!("{turns}."),
    };
    let watch = control(Icon::Eye, "Best way", Command::WatchSolution).key(WATCH);
    // It takes the hint's place, so that no control moves under a thumb that is still tapping.
    stage.controls.pop();
    stage.controls.push(watch.enabled(play.proof.solution().is_some()));
    BoardPage { message: Some(stars_message(score.stars, verdict)), main: Some(onward), ..stage }
}
