//! The ending of the campaign.

use bevy::prelude::*;

use super::open::Open;
use crate::{
    game::kit::{
        Kit, Phase,
        action::Action,
        clock::{Clock, Timestamp},
        keys::key,
        stack::Top,
        ui::*,
    },
    theme::Sprite,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Update, show.in_set(Phase::Show));
}

#[derive(Component)]
struct Ending {
    stars: usize,
    most: usize,
    start: Timestamp,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Ending = *open {
        let tallies = kit.folders.campaign().into_iter().map(|pack| kit.save.tally(&pack));
        let (stars, most) = tallies.fold((0, 0), |sum, tally| (sum.0 + tally.0, sum.1 + tally.1));
        kit.push(Ending { stars, most, start: kit.clock.now() }, None);
    }
}

fn show(ending: Top<&Ending>, mut view: ResMut<View>, clock: Res<Clock>) {
    let progress = clock.progress(ending.start, 4.0);
    let dancer = |(index, (sprite, side)): (usize, (Sprite, f32))| {
        let leap = (progress * 22.0 + index as f32).sin().abs() * (1.0 - progress) * 40.0;
        picture(sprite, side * if view.tall { 0.7 } else { 1.0 })
            .node(|node| node.bottom = px(leap))
    };
    let (chick, hero) = ((Sprite::Freed, 70.0), |sprite| (sprite, 130.0));
    let cast = [chick, chick, hero(Sprite::Player), hero(Sprite::Rescuer), chick, chick];
    let parade = row()
        .node(|node| node.align_items = AlignItems::End)
        .all(cast.into_iter().enumerate().map(dancer));
    let words = if ending.stars == ending.most {
        "Every rescue at par. There is no shorter way."
    } else {
        "It never saw a single trap, and thanks to you it never had to."
    };
    let stars =
        text(format!("★ {} of {}", ending.stars, ending.most), 28.0).bold().ink(Ink::Accent);
    let back = control(Icon::Arrow, "Back to the map", Action::Back)
        .key(key(KeyCode::Enter))
        .key(key(KeyCode::Escape));
    let page = page()
        .centered()
        .gap(20.0)
        .with(parade)
        .with(text("The last cage is open", 36.0).bold().centered());
    view.page = page.with(text(words, 18.0).muted().centered()).with(stars).with(back.lit(true));
    view.name_window("The end", &count(ending.stars, "star"));
}
