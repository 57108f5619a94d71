//! Short messages that show for a moment.

use bevy::prelude::*;

use super::{
    Phase,
    clock::{Clock, Moment},
    ui::{El, Ink, View, row, shorten, text},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, show.in_set(Phase::Show));
}

struct Notice {
    message: String,
    warning: bool,
    shown: Option<Moment>,
}

/// At most one plain message and a few warnings, which plain messages never push out.
#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn say(&mut self, message: impl Into<String>) {
        self.0.retain(|notice| notice.warning);
        self.0.push(Notice { message: message.into(), warning: false, shown: None });
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        let message = message.into();
        self.0.retain(|notice| notice.message != message);
        self.0.drain(..self.0.len().saturating_sub(1));
        self.0.push(Notice { message, warning: true, shown: None });
    }
}

fn show(mut notices: ResMut<Notices>, mut view: ResMut<View>, clock: Res<Clock>) {
    notices.0.retain_mut(|notice| {
        let reading = 2.0 + notice.message.len() as f32 / if notice.warning { 12.0 } else { 40.0 };
        !clock.has_passed(*notice.shown.get_or_insert(clock.now()), reading)
    });
    view.notices = notices.0.iter().map(bubble).collect();
}

fn bubble(notice: &Notice) -> El {
    let edge = if notice.warning { Ink::Danger } else { Ink::Muted };
    let message = text(shorten(&notice.message, 320), 15.0);
    row().padding(16.0, 9.0).round(12.0).fill(Ink::Raised).edge(edge, 1.5).most(640.0).with(message)
}
