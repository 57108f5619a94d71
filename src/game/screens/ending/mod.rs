//! The ending of the campaign.

use super::open::OpenScreen;
use crate::game::kit::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(save_bookmark)
        .add_observer(restore_bookmark)
        .add_systems(Update, show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, paint.in_set(FramePhase::Paint));
}

#[derive(Component)]
struct EndingScreen {
    stars: usize,
    max_stars: usize,
    /// The skin of the last world.
    skin: SkinChoice,
    start: Timestamp,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Ending = *open {
        let worlds = kit.folders.campaign();
        let stars = worlds.iter().map(|world| world.stars(kit.save.progress())).sum();
        let max_stars = worlds.iter().map(Pack::max_stars).sum();
        let skin = worlds
            .last()
            .map_or(SkinChoice::NoSkin, |world| SkinChoice::Folder(world.folder.clone()));
        kit.push(EndingScreen { stars, max_stars, skin, start: kit.clock.now() }, None);
    }
}

const SCREEN: &str = "ending";

fn save_bookmark(mut asked: On<BookmarkRequest>, screens: Query<(), With<EndingScreen>>) {
    if screens.contains(asked.entity) {
        asked.answer = ScreenBookmark::new(SCREEN, &());
    }
}

fn restore_bookmark(bookmark: On<ScreenBookmark>, mut commands: Commands) {
    if bookmark.state::<()>(SCREEN).is_some() {
        commands.trigger(OpenScreen::Ending);
    }
}

fn show(ending: TopScreen<&EndingScreen>, mut view: ResMut<ScreenView>, clock: Res<Clock>) {
    let progress = clock.progress(ending.start, 4.0);
    let dancer = |(index, (sprite, side)): (usize, (Sprite, f32))| {
        let leap = (progress * 22.0 + index as f32).sin().abs() * (1.0 - progress) * 40.0;
        picture(sprite, side * if view.tall { 0.65 } else { 1.0 })
            .node(|node| node.bottom = px(leap))
    };
    let chick = [(Sprite::Freed, 70.0)];
    let heroes = [Sprite::DogCheer, Sprite::PlayerCheer, Sprite::RescuerCheer];
    let cast = chick.into_iter().chain(heroes.map(|sprite| (sprite, 130.0))).chain(chick);
    let parade = row()
        .node(|node| node.align_items = AlignItems::End)
        .with_all(cast.enumerate().map(dancer));
    let words = if ending.stars == ending.max_stars {
        t!("ending-all-at-par")
    } else {
        t!("ending-thanks")
    };
    let stars = text(t!("ending-stars", stars = ending.stars, most = ending.max_stars), 28.0)
        .bold()
        .colour(UiColour::Accent);
    let back = control(Icon::Arrow, t!("ending-back"), Action::Back)
        .key(key(KeyCode::Enter))
        .key(key(KeyCode::Escape));
    let card = panel()
        .centered()
        .padding(if view.tall { 8.0 } else { 40.0 }, 36.0)
        .round(22.0)
        .gap(20.0)
        .with(parade)
        .with(text(t!("ending-heading"), 36.0).bold().centered());
    let card =
        card.with(text(words, 18.0).muted().centered()).with(stars).with(back.highlighted(true));
    let over = row().fill_parent().centered().padding(8.0, 8.0).with(card.shrink());
    view.page = column().grow().with(board(BoardId::Thumbnail(0)).fill_parent()).with(over);
    view.skin.clone_from(&ending.skin);
    view.set_window_title(t!("ending-title"), &status_count(ending.stars, "star"));
}

/// The card hides this one wall, so only the skin's scenery around it shows.
fn paint(_: TopScreen<&EndingScreen>, mut canvas: BoardPainter) {
    let drawing = Drawing::new(Size::new(1, 1), |_| CellAppearance::wall());
    canvas.draw(BoardId::Thumbnail(0), &drawing, &DirtyCells::default());
}
