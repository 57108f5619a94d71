//! Short messages that show for a moment.

use bevy::prelude::*;

use super::{
    Phase,
    clock::{Clock, Timestamp},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(Phase::Show));
}

pub(crate) struct Notice {
    pub message: String,
    pub warning: bool,
    shown: Option<Timestamp>,
}

/// At most one plain message and two warnings, which plain messages never push out.
#[derive(Resource, Default, Deref)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn say(&mut self, message: impl Into<String>) {
        let message = message.into();
        self.0.retain(|notice| notice.warning);
        self.0.extend((!message.is_empty()).then_some(Notice {
            message,
            warning: false,
            shown: None,
        }));
    }

    pub(crate) fn warn(&mut self, message: impl Into<String>) {
        let message = message.into();
        self.0.retain(|notice| notice.message != message);
        self.0.drain(..self.0.len().saturating_sub(1));
        self.0.push(Notice { message, warning: true, shown: None });
    }
}

/// A message stays for a glance and a quick read; a warning, for a careful one.
fn expire(mut notices: ResMut<Notices>, clock: Res<Clock>) {
    notices.0.retain_mut(|notice| {
        let letters_a_second = if notice.warning { 12.0 } else { 40.0 };
        let seconds = 2.0 + notice.message.len() as f32 / letters_a_second;
        !clock.has_passed(*notice.shown.get_or_insert(clock.now()), seconds)
    });
}
