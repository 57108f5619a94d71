//! What a click does, and what a saved deck does to a talk that is being given.

use std::sync::Arc;

use strum::VariantArray;

use super::{Command, TalkScreen, bookmark};
use crate::game::kit::prelude::*;
use crate::game::screens::open::{LevelSource, OpenScreen};

pub(super) fn apply(
    screen: TopScreen<(&mut TalkScreen, Option<&mut SearchComparison>, &mut WatchedFile)>,
    (actions, presenter): (Res<Actions>, Res<PresenterView>),
    mut kit: KitServices,
) {
    let (mut talk, comparison, mut file) = screen.into_inner();
    let mut comparison = comparison.map(Mut::into_inner);
    let place = (talk.scene, talk.pause);
    if let Some(deck) = file.changed().then(|| file.read_deck()).flatten() {
        talk.reload(deck, &mut kit.commands);
    }
    talk.arriving &= comparison.as_deref().is_some_and(|it| talk.is_behind(it));
    for action in actions.iter() {
        match action {
            Action::NextTheme if let Some(theme) = talk.deck.theme => {
                Arc::make_mut(&mut talk.deck).theme = Some(next_in_cycle(Theme::VARIANTS, &theme));
            }
            Action::Pointer(_) => talk.last_pointed = kit.clock.now(),
            _ => {}
        }
    }
    let pending = talk.pending.take();
    for command in pending.into_iter().chain(actions.iter().filter_map(Action::command).copied()) {
        match command {
            Command::Blank => talk.blank ^= true,
            Command::Next | Command::Previous | Command::SayHowToLeave if talk.blank => {
                talk.blank = false;
            }
            Command::Next => talk.next(comparison.as_deref_mut(), &mut kit),
            Command::Previous => talk.previous(comparison.as_deref_mut(), &mut kit.commands),
            Command::ResetScene => talk.enter(place.0, place.1, &mut kit.commands),
            Command::Scene(index) => talk.enter(index, 0, &mut kit.commands),
            Command::ToggleSceneList if presenter.is_open => {
                kit.notices.say(t!("talk-click-a-scene"));
            }
            Command::ToggleSceneList => talk.is_listing ^= true,
            Command::Freeze => comparison.iter_mut().for_each(|it| talk.freeze(it)),
            Command::RestartClock => talk.began = Some(kit.clock.now()),
            Command::CopyLink => kit.share_deck(talk.deck.without_notes()),
            Command::CopyLinkWithNotes => kit.share_deck(talk.deck.with_files_embedded()),
            Command::Play => comparison.iter().for_each(|it| talk.play(it, &mut kit)),
            Command::OpenCourse => kit
                .commands
                .trigger(OpenScreen::Course(Deck::clone(&talk.deck), file.copy_with_own_watch())),
            Command::End => {
                bookmark::forget_place(&talk, &file, &mut kit.attempts);
                return kit.commands.trigger(ExitRequest::Back);
            }
            Command::SayHowToLeave if presenter.is_open => {
                kit.notices.say(t!("talk-how-to-end", key = kit.keys.name(ctrl('x'))));
            }
            Command::SayHowToLeave => {}
        }
    }
    if (talk.scene, talk.pause) != place {
        talk.began.get_or_insert(kit.clock.now());
        bookmark::save_place(&talk, &file, &mut kit.attempts);
    }
}

impl TalkScreen {
    /// Takes in a changed deck. The talk stays on its scene, even if others were added before it.
    fn reload(&mut self, deck: Deck, commands: &mut Commands) {
        let old = std::mem::replace(&mut self.deck, Arc::new(deck));
        let was = &old.scenes[self.scene];
        let scene = self.deck.find_scene(&was.title, self.scene);
        if self.deck.scenes.get(scene) == Some(was) && self.deck.site == old.site {
            self.scene = scene;
        } else {
            self.enter(scene, self.pause, commands);
        }
    }

    /// A click during an animation finishes it, as on a slide.
    fn next(&mut self, comparison: Option<&mut SearchComparison>, kit: &mut KitServices) {
        let next_place = self.next_place();
        let Some(comparison) = comparison else {
            return match next_place {
                Some((scene, pause)) if scene == self.scene => self.pause = pause,
                Some((scene, pause)) => self.enter(scene, pause, &mut kit.commands),
                None => {}
            };
        };
        match next_place {
            _ if self.is_behind(comparison) && comparison.is_playing() => {
                comparison.pause_at_moment(self.moment());
            }
            _ if self.is_behind(comparison) => self.approach(comparison),
            Some((scene, pause)) if scene == self.scene => {
                let before = self.moment();
                self.pause = pause;
                if self.scene().is_melted_at(pause) != self.scene().is_melted_at(pause - 1) {
                    comparison.melting.is_wanted = self.scene().is_melted_at(pause);
                }
                self.approach(comparison);
                self.arriving = comparison.is_playing();
                if self.moment() != before {
                    comparison.reveal = self.reveal();
                }
            }
            Some((scene, pause)) => self.enter(scene, pause, &mut kit.commands),
            None => {}
        }
    }

    fn play(&self, comparison: &SearchComparison, kit: &mut KitServices) {
        if let Some(mut level) = comparison.document.level().cloned() {
            level.header.title.get_or_insert_with(|| self.scene().title.clone());
            kit.commands.trigger(OpenScreen::level_without_file(level, LevelSource::Talk));
        }
    }

    fn previous(&mut self, comparison: Option<&mut SearchComparison>, commands: &mut Commands) {
        if self.pause > 0 {
            (self.pause, self.arriving) = (self.pause - 1, false);
            if let Some(comparison) = comparison {
                self.rest(comparison);
            }
        } else if self.scene > 0 {
            self.enter(self.scene - 1, usize::MAX, commands);
        }
    }

    fn freeze(&self, comparison: &mut SearchComparison) {
        if comparison.is_playing() {
            comparison.pause_at_step(comparison.step());
        } else if self.is_behind(comparison) {
            self.approach(comparison);
        } else {
            comparison.play_to(PausePoint::End);
        }
    }
}
