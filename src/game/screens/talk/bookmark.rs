//! Brings a talk back to its pause: after a web page is reloaded, with what was drawn on the scene,
//! and after the game is restarted, unless the talk was ended.

use super::TalkScreen;
use crate::{files::canonical, format, game::kit::prelude::*, library::Attempts};

const SCREEN: &str = "talk";
/// A browser keeps about five megabytes. A larger deck finds its pause when it is dropped again.
const MAX_DECK_BYTES: usize = 2 << 20;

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
pub(super) fn forget_place(
    asked: On<LeaveCheck>,
    screens: Query<(&TalkScreen, &WatchedFile)>,
    mut attempts: ResMut<AsResource<Attempts>>,
) {
    if let (Ok((talk, file)), ExitRequest::Back) = (screens.get(asked.entity), asked.exit) {
        attempts.set_moves(&key_of(&talk.deck, file), String::new());
    }
}

pub(super) fn save(
    mut asked: On<BookmarkRequest>,
    screens: Query<(&TalkScreen, Option<&SearchComparison>, &WatchedFile)>,
) {
    let Ok((talk, comparison, file)) = screens.get(asked.entity) else { return };
    let dropped = match &file.location {
        Location::Memory(_, bytes) => Some(format::decode_lossy(bytes)),
        _ => None,
    };
    if dropped.as_ref().is_some_and(|text| text.len() > MAX_DECK_BYTES) {
        return;
    }
    let is_drawn_on = comparison.is_some_and(|it| it.document.can_undo());
    asked.answer = ScreenBookmark::new(SCREEN, &(talk.scene, talk.pause, is_drawn_on, dropped))
        .map(|plain| {
            let showing = comparison.and_then(|it| {
                plain.clone().try_with_level(it.document.level(), |level| it.to_shared(level))
            });
            showing.unwrap_or(plain)
        });
}

pub(super) fn restore(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some((scene, pause, is_drawn_on, dropped)) =
        bookmark.state::<(_, _, bool, Option<String>)>(SCREEN)
    else {
        return;
    };
    let Some(mut location) = bookmark.file.clone() else { return };
    if let (Location::Memory(_, bytes), Some(text)) = (&mut location, dropped) {
        *bytes = text.into_bytes().into();
    }
    let mut file = WatchedFile::new(location, default());
    let Some(deck) = file.read_deck() else { return };
    let drawn = bookmark.level().filter(|_| is_drawn_on);
    TalkScreen::push(deck, file, (scene, pause), drawn, &mut kit);
}
