//! Brings a talk back to its pause: after a web page is reloaded, with what was drawn or picked
//! and with its clock, and after the game is restarted, unless the speaker ended the talk.

use serde::{Deserialize, Serialize};

use super::{TalkScreen, TalkStart};
use crate::game::kit::{bookmark::KeptDeck, prelude::*, search_exercise::ExerciseProgress};
use crate::{files::canonical, format, library::Attempts};

const SCREEN: &str = "talk";

/// The fields keep their order, since a browser may hold the first four as a list.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct TalkState {
    scene: usize,
    pause: usize,
    is_drawn_on: bool,
    deck: KeptDeck,
    picks: Option<ExerciseProgress>,
    /// When the presenter's clock started, in seconds since 1970.
    began: Option<f64>,
}

fn key_of(deck: &Deck, file: &WatchedFile) -> String {
    let name = format!("{} {}", canonical(file.location.path()).display(), deck.title);
    format!("talk-{:08x}", format::checksum(name.as_bytes()))
}

pub(super) fn save_place(talk: &TalkScreen, file: &WatchedFile, attempts: &mut Attempts) {
    let place =
        talk.next_place().map(|_| format!("{} {} {}", talk.scene, talk.pause, talk.scene().title));
    attempts.set_moves(&key_of(&talk.deck, file), place.unwrap_or_default());
}

/// The scene and the pause to open on.
pub(super) fn saved_place(deck: &Deck, file: &WatchedFile, attempts: &Attempts) -> (usize, usize) {
    let place = attempts.moves(&key_of(deck, file));
    let mut words = place.splitn(3, ' ');
    let [scene, pause] = [(); 2].map(|()| words.next().and_then(|it| it.parse().ok()).unwrap_or(0));
    (words.next().map_or(0, |title| deck.find_scene(title, scene)), pause)
}

/// A talk that the speaker ends starts from its beginning the next time.
pub(super) fn forget_place(talk: &TalkScreen, file: &WatchedFile, attempts: &mut Attempts) {
    attempts.set_moves(&key_of(&talk.deck, file), String::new());
}

pub(super) fn save(
    mut asked: On<BookmarkRequest>,
    screens: Query<(&TalkScreen, Option<&SearchComparison>, Option<&SearchExercise>, &WatchedFile)>,
    clock: Res<Clock>,
) {
    let Ok((talk, comparison, practice, file)) = screens.get(asked.entity) else { return };
    let Some(deck) = KeptDeck::new(file) else { return };
    let state = TalkState {
        scene: talk.scene,
        pause: talk.pause,
        is_drawn_on: comparison.is_some_and(|it| it.document.can_undo()),
        deck,
        picks: practice.map(SearchExercise::progress),
        began: talk.began.map(|it| clock.to_unix_seconds(it)),
    };
    asked.answer = ScreenBookmark::new(SCREEN, &state).map(|plain| {
        comparison.and_then(|it| plain.clone().try_with_shared(&it.to_shared())).unwrap_or(plain)
    });
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some(state) = bookmark.state::<TalkState>(SCREEN) else { return };
    let Some(location) = state.deck.location(&bookmark) else { return };
    let mut file = WatchedFile::new(location, default());
    let Some(deck) = file.read_deck() else { return };
    let start = TalkStart {
        place: (state.scene, state.pause),
        began: state.began.map(|it| kit.clock.at_unix_seconds(it)),
        drawn: bookmark
            .shared()
            .filter(|_| state.is_drawn_on)
            .and_then(SharedContent::into_subject),
        picks: state.picks,
    };
    TalkScreen::push(deck, file, start, &mut kit);
}
