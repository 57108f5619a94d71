//! Sends a win to a friend: as a link that replays it, as a challenge, or as a GIF.

use std::sync::Arc;

use super::{Command, PlayScreen};
use crate::export::picture::{AttemptPicture, PictureFormat, PictureOptions, PictureSize};
use crate::files::save_to_downloads;
use crate::game::kit::prelude::*;
use crate::rules::{Attempt, format_moves};
use crate::theme::Skin;

/// Small enough for any chat.
const GIF_SIZE: PictureSize = PictureSize { width: 560, height: None };
const GIF_NAME: &str = "maze-rescue-win.gif";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SendAs {
    Replay,
    Challenge,
    Gif,
}

/// A GIF that is being made. As its own entity, it goes on when the next level opens.
#[derive(Component)]
pub(super) struct PendingGif {
    puzzle: Arc<Puzzle>,
    moves: Vec<Move>,
    picture: AttemptPicture,
}

impl PlayScreen {
    pub(super) fn send(
        &self,
        how: SendAs,
        title: String,
        skin: Option<Arc<Skin>>,
        kit: &mut KitServices,
    ) {
        let (mut level, moves) = (self.level().clone(), self.history.moves());
        level.header.title = Some(title.clone());
        match how {
            SendAs::Replay => {
                kit.share(&SharedContent::Replay { level, moves: format_moves(&moves) });
            }
            SendAs::Challenge => {
                kit.share(&SharedContent::Challenge { level, turns: moves.len() as u32 });
            }
            SendAs::Gif => {
                let (format, theme) = (PictureFormat::Gif, kit.save.settings().theme);
                let skin = skin.filter(|_| Skin::is_allowed_in_theme(theme));
                let options = PictureOptions {
                    format,
                    size: GIF_SIZE,
                    theme,
                    skin,
                    title: Some(title),
                    labels: true,
                    ..default()
                };
                match AttemptPicture::new(&Attempt::new(&self.puzzle, &moves), options) {
                    Ok(picture) => {
                        kit.commands.spawn(PendingGif {
                            puzzle: self.puzzle.clone(),
                            moves,
                            picture,
                        });
                        kit.notices.say(t!("play-gif-begun"));
                    }
                    Err(why) => kit.notices.warn(t!("play-gif-failed", why = why)),
                }
            }
        }
    }
}

/// Adds a frame to each GIF, and saves those that are whole.
pub(super) fn advance_gifs(gifs: Query<(Entity, &mut PendingGif)>, mut kit: KitServices) {
    for (entity, gif) in gifs {
        kit.clock.stay_awake();
        let PendingGif { puzzle, moves, picture } = gif.into_inner();
        let Some(bytes) = picture.advance(&Attempt::new(puzzle, moves)) else { continue };
        kit.commands.entity(entity).despawn();
        let saved = bytes
            .map_err(std::io::Error::other)
            .and_then(|it| save_to_downloads(GIF_NAME, &it, &kit.folders.downloads));
        match saved {
            Ok(news) => kit.notices.say(news),
            Err(why) => kit.notices.warn(t!("play-gif-failed", why = why)),
        }
    }
}

pub(super) fn send_dialog(turns: usize) -> Element {
    let beat = t!("play-send-challenge-about", turns = turns);
    let ways = [
        (Icon::Flag, t!("play-send-challenge"), beat, SendAs::Challenge, 'c'),
        (Icon::Play, t!("play-send-replay"), t!("play-send-replay-about"), SendAs::Replay, 'r'),
        (Icon::Save, t!("play-send-gif"), t!("play-send-gif-about"), SendAs::Gif, 'g'),
    ];
    let buttons = ways.map(|(icon, name, about, how, chord)| {
        menu_button(control(icon, name, Command::Send(how)).key(letter(chord)), about)
    });
    let close = text_control(t!("close"), Command::ToggleSendDialog).key(key(KeyCode::Escape));
    dialog(t!("play-send-title")).gap(8.0).width(450.0).with_all(buttons).with(close)
}
