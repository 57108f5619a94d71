//! Short messages and warnings that show over the page for a few seconds.

use std::fmt::Display;

use bevy::prelude::*;

use super::FramePhase;
use super::clock::{Clock, Timestamp};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(FramePhase::Show));
}

/// The most warnings on the screen at once.
const MAX_WARNINGS: usize = 2;

pub(crate) struct Notice {
    pub message: String,
    pub warning: bool,
    /// When its time began to run. A warning's time runs only while someone can see it.
    shown: Option<Timestamp>,
}

impl Notice {
    /// A message stays for a glance and a quick read; a warning, for a careful one.
    fn is_over(&self, clock: &Clock) -> bool {
        let letters_a_second = if self.warning { 12.0 } else { 40.0 };
        let seconds = 2.0 + self.message.len() as f32 / letters_a_second;
        self.shown.is_some_and(|shown| clock.has_passed(shown, seconds))
    }
}

/// All notices that have not expired. A plain message replaces the last one. A warning is never
/// lost: the newest show, and older ones come back when there is room.
#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// The newest is last.
    warnings: Vec<Notice>,
    message: Option<Notice>,
}

impl Notices {
    pub(crate) fn say(&mut self, message: impl Into<String>) {
        let message = Some(message.into()).filter(|message| !message.is_empty());
        self.message = message.map(|message| Notice { message, warning: false, shown: None });
    }

    pub(crate) fn warn(&mut self, message: impl Display) {
        let message = message.to_string();
        self.warnings.retain(|notice| notice.message != message);
        self.warnings.push(Notice { message, warning: true, shown: None });
        let waiting = self.waiting();
        self.warnings[..waiting].iter_mut().for_each(|notice| notice.shown = None);
    }

    fn waiting(&self) -> usize {
        self.warnings.len().saturating_sub(MAX_WARNINGS)
    }

    pub(crate) fn visible(&self) -> Vec<&Notice> {
        self.warnings[self.waiting()..].iter().chain(&self.message).collect()
    }

    /// Starts the time of the visible warnings. The code that shows them calls this in every frame.
    pub(crate) fn mark_as_seen(&mut self, clock: &Clock) {
        let waiting = self.waiting();
        for warning in &mut self.warnings[waiting..] {
            warning.shown.get_or_insert(clock.now());
            // This call makes the window wake when the warning's time ends.
            warning.is_over(clock);
        }
    }
}

fn expire(mut notices: ResMut<Notices>, clock: Res<Clock>) {
    notices.warnings.retain(|warning| !warning.is_over(&clock));
    notices.message.take_if(|message| {
        message.shown.get_or_insert(clock.now());
        message.is_over(&clock)
    });
}
