//! The ending of the campaign.

use bevy::prelude::*;

use super::cards::tally;
use crate::{
    game::{
        Phase,
        action::Action,
        clock::{Clock, Moment},
        input::key,
        screen::{Top, push},
        storage::{Folders, Store},
        ui::*,
    },
    theme::Sprite,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Show));
}

#[derive(Component)]
struct Finale {
    stars: usize,
    most: usize,
    start: Moment,
}

pub fn open_finale(world: &mut World) {
    let worlds = world.resource::<Folders>().campaign();
    let tallies = worlds.iter().map(|pack| tally(pack, world.resource::<Store>()));
    let (stars, most) = tallies.fold((0, 0), |sum, tally| (sum.0 + tally.0, sum.1 + tally.1));
    let start = world.resource::<Clock>().now();
    push(world, Finale { stars, most, start });
}

fn show(finale: Top<&Finale>, mut view: ResMut<View>, clock: Res<Clock>) {
    let progress = clock.progress(finale.start, 4.0);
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
    let words = if finale.stars == finale.most {
        "Every rescue at par. There is no shorter way."
    } else {
        "It never saw a single trap, and thanks to you it never had to."
    };
    let stars =
        text(format!("★ {} of {}", finale.stars, finale.most), 28.0).bold().ink(Ink::Accent);
    let back = control(Icon::Arrow, "Back to the map", Action::Back)
        .key(key(KeyCode::Enter))
        .key(key(KeyCode::Escape));
    let page = page()
        .centered()
        .gap(20.0)
        .with(parade)
        .with(text("The last cage is open", 36.0).bold().centered());
    view.page = page.with(text(words, 18.0).muted().centered()).with(stars).with(back.lit(true));
    view.name_window("The end", &count(finale.stars, "star"));
}
