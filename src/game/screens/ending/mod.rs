//! The ending of the campaign.

use bevy::prelude::*;

use super::open::Open;
use crate::{
    game::kit::{
        Kit, Phase,
        action::Action,
        bookmark::{Bookmark, Mark},
        clock::{Clock, Timestamp},
        keys::key,
        stack::Top,
        storage::Pack,
        ui::*,
    },
    theme::Sprite,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(mark)
        .add_observer(resume)
        .add_systems(Update, show.in_set(Phase::Show));
}

#[derive(Component)]
struct Ending {
    stars: usize,
    most: usize,
    start: Timestamp,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Ending = *open {
        let worlds = kit.folders.campaign();
        let stars = worlds.iter().map(|world| world.stars(kit.save.progress())).sum();
        let most = worlds.iter().map(Pack::most_stars).sum();
        kit.push(Ending { stars, most, start: kit.clock.now() }, None);
    }
}

const SCREEN: &str = "ending";

fn mark(mut asked: On<Mark>, screens: Query<(), With<Ending>>) {
    if screens.contains(asked.entity) {
        asked.answer = Bookmark::new(SCREEN, &());
    }
}

fn resume(bookmark: On<Bookmark>, mut commands: Commands) {
    if bookmark.state::<()>(SCREEN).is_some() {
        commands.trigger(Open::Ending);
    }
}

fn show(ending: Top<&Ending>, mut view: ResMut<View>, clock: Res<Clock>) {
    let progress = clock.progress(ending.start, 4.0);
    let dancer = |(index, (sprite, side)): (usize, (Sprite, f32))| {
        let leap = (progress * 22.0 + index as f32).sin().abs() * (1.0 - progress) * 40.0;
        picture(sprite, side * if view.tall { 0.65 } else { 1.0 })
            .node(|node| node.bottom = px(leap))
    };
    let (chick, hero) = ((Sprite::Freed, 70.0), |sprite| (sprite, 130.0));
    let cast = [
        chick,
        hero(Sprite::DogCheer),
        hero(Sprite::PlayerCheer),
        hero(Sprite::RescuerCheer),
        chick,
    ];
    let parade = row()
        .node(|node| node.align_items = AlignItems::End)
        .all(cast.into_iter().enumerate().map(dancer));
    let words = if ending.stars == ending.most {
        "Every rescue at par. There is no shorter way."
    } else {
        "They never saw a single trap, and thanks to you they never had to."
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
