//! Fills the presenter's view: the notes, the clock, and pictures of this slide and the next.

use std::sync::{Arc, Weak};

use super::{Command, TalkScreen};
use crate::export::picture::SlideRenderer;
use crate::game::kit::prelude::*;
use crate::game::kit::presenter::{PresenterButton, PresenterContent, SlidePreview, slide_preview};
use crate::game::kit::ui_colour::ActiveTheme;
use crate::words::sentences;

/// Pictures of this pause and the next. They are drawn off the main thread, so a click never waits.
#[derive(Component, Default)]
pub(super) struct SlidePreviews {
    /// The deck, and the scene, pause and theme, that the pictures were last requested for.
    deck: Weak<Deck>,
    of: Option<(usize, usize, Theme)>,
    job: Option<BackgroundJob<[Option<SlidePreview>; 2]>>,
    pictures: [Option<SlidePreview>; 2],
}

impl SlidePreviews {
    fn refresh(&mut self, talk: &TalkScreen, theme: Theme) {
        let wanted = Some((talk.scene, talk.pause, theme));
        if std::mem::replace(&mut self.of, wanted) != wanted
            || !self.deck.ptr_eq(&Arc::downgrade(&talk.deck))
        {
            self.deck = Arc::downgrade(&talk.deck);
            let (deck, site) = (talk.deck.clone(), talk.site());
            let places = [Some((talk.scene, talk.pause)), talk.next_place()];
            let draw = move |(scene, pause)| {
                slide_preview(
                    &SlideRenderer::new(&deck, scene, theme, site.as_deref()).page(pause, false),
                )
            };
            self.job = Some(BackgroundJob::spawn(move || places.map(|place| place.map(&draw))));
        }
        if let Some(pictures) = self.job.as_ref().and_then(BackgroundJob::poll) {
            self.pictures = pictures;
        }
    }
}

/// This also runs while a level covers the talk. It closes the view when the talk ends.
pub(super) fn update(
    mut talks: Query<(&TalkScreen, &mut SlidePreviews, &WatchedFile)>,
    mut presenter: ResMut<PresenterView>,
    mut notices: ResMut<Notices>,
    (stack, clock, theme): (Res<ScreenStack>, Res<Clock>, Res<ActiveTheme>),
) {
    let topmost = stack.iter().copied().rfind(|&screen| talks.contains(screen));
    let Some((talk, mut previews, file)) =
        topmost.filter(|_| presenter.is_open).and_then(|it| talks.get_mut(it).ok())
    else {
        return (presenter.is_open, presenter.content) = (false, None);
    };
    previews.refresh(talk, **theme);
    let elapsed = talk.began.map_or(0.0, |began| clock.since(began));
    if talk.began.is_some() {
        clock.wake_in(1.01 - elapsed.fract());
    }
    let (scene, seconds) = (talk.scene(), elapsed as u32);
    let next = match talk.next_place() {
        Some(_) => t!("talk-next-slide"),
        None => t!("talk-last-slide"),
    };
    let now = if talk.blank { t!("talk-now-blank") } else { t!("talk-now") };
    let [this, next_place] = previews.pictures.clone();
    let choice = |label: String, command: Command, is_lit| PresenterButton {
        label,
        action: command.into(),
        is_highlighted: is_lit,
    };
    let buttons = [
        (t!("back"), Command::Previous),
        (t!("talk-next"), Command::Next),
        (t!("talk-blank"), Command::Blank),
        (t!("talk-reset-clock"), Command::RestartClock),
    ];
    let error = file.error.as_ref().map(crate::format::Diagnostic::headline);
    notices.mark_as_seen(&clock);
    let messages: Vec<_> = notices.visible().iter().map(|it| &*it.message).collect();
    presenter.content = Some(PresenterContent {
        heading: format!("{}.{}  {}", talk.scene + 1, talk.pause + 1, scene.title),
        clock: format!("{}:{:02}", seconds / 60, seconds % 60),
        notes: scene.notes_at(talk.pause),
        message: if messages.is_empty() { error.unwrap_or_default() } else { sentences(messages) },
        slides: [(now, this), (next, next_place)],
        buttons: (buttons
            .into_iter()
            .chain(scene.is_played.then(|| (t!("talk-play"), Command::Play))))
        .map(|(label, it)| choice(label, it, it == Command::Blank && talk.blank))
        .collect(),
        scenes: (0..talk.deck.scenes.len())
            .map(|index| choice(talk.label(index), Command::Scene(index), index == talk.scene))
            .collect(),
    });
}
