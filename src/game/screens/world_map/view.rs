//! The map's page, and its road as a board.

use super::{Command, MapScreen, landmarks::Landmarks, road::MapRoad};
use crate::drawing::CellBase;
use crate::game::kit::{prelude::*, skin::ActiveSkin};
use crate::library::Progress;

const LANDMARK_SIDE: f32 = 62.0;

pub(super) fn show(
    map: TopScreen<&MapScreen>,
    mut view: ResMut<ScreenView>,
    save: Res<AsResource<SaveFile>>,
    (skin, landmarks): (Res<ActiveSkin>, Res<Landmarks>),
) {
    let (tall, progress) = (view.tall, save.progress());
    let levels = status_count(map.pack().map_or(0, |pack| pack.entries.len()), "level");
    view.set_window_title(
        t!("map-campaign"),
        &format!("{levels} · {}", status_count(map.stars, "star")),
    );
    view.skin =
        map.pack().map_or(SkinChoice::NoSkin, |pack| SkinChoice::Folder(pack.folder.clone()));

    let name =
        map.pack().map_or_else(|| t!("map-campaign"), |pack| pack.texts.get(&pack.folder.title()));
    let place = skin.get().and_then(|skin| skin.place_name()).filter(|_| !tall);
    let place = place.zip(map.pack()).map(|(place, pack)| pack.texts.get(place));
    let title = place.map_or(name.clone(), |place| format!("{place} · {name}"));
    let (won, all) = map.worlds.iter().fold((0, 0), |(won, all), pack| {
        (won + pack.levels_won(progress), all + pack.entries.len())
    });
    let top = board_page_header(Action::Back, shorten(&title, if tall { 20 } else { 50 }))
        .with(
            pill()
                .with(labelled_count(
                    t!("map-rescued"),
                    t!("map-won-of-all", won = won, all = all),
                    UiColour::Text,
                ))
                .wide_only(),
        )
        .with(pill().with(
            text(format!("★ {}", map.stars), 17.0).bold().colour(UiColour::Accent).one_line(),
        ));
    let level = row()
        .centered()
        .gap(6.0)
        .with_all(map.pack().map(|pack| chosen_level(&map, pack, progress)));
    let play = control(Icon::Play, t!("map-play"), Command::Play)
        .key(key(KeyCode::Enter))
        .key(letter(' '));
    let level = level.with(play.highlighted(true));
    let shown_worlds = if tall {
        4
    } else if view.low {
        8
    } else {
        11
    };
    let chrome = column().with(top).with(spacer()).with(level).with(world_row(
        &map,
        &landmarks,
        progress,
        shown_worlds,
    ));
    view.page = overlay_on_board(chrome, (if view.low { 50.0 } else { 60.0 }, 168.0));
    view.fits_low = true;
}

/// The level at which the fox stands.
fn chosen_level(map: &MapScreen, pack: &Pack, progress: &Progress) -> Element {
    let entry = &pack.entries[map.level];
    let name = format!(
        "{}-{}  {}",
        map.world + 1,
        map.level + 1,
        shorten(&pack.texts.get(&entry.name()), 22)
    );
    let note = entry
        .level()
        .map_or_else(|_| t!("map-file-has-error"), |it| pack.caption(entry, it, progress));
    let words = row().gap(10.0).wrap().shrink().with(text(&name, 16.0).bold().one_line());
    pill()
        .shrink()
        .min_height(38.0)
        .announce(t!("map-level", level = name, note = note))
        .with(words.with(text(note, 13.0).muted().one_line()))
}

/// As many worlds as fit, around the one that is showing.
fn world_row(map: &MapScreen, landmarks: &Landmarks, progress: &Progress, most: usize) -> Element {
    let shown = range_around(map.world, map.worlds.len(), most);
    let turn = |icon, name, world: Option<usize>, code| {
        let control =
            control(icon, name, Command::World(world.unwrap_or(map.world))).key(key(code));
        let control = control.enabled(world.is_some());
        let face =
            column().centered().gap(4.0).with_all(control.picture(20.0)).with_all(control.keycap());
        control
            .blank_button()
            .fill(UiColour::Clear)
            .padding(3.0, 0.0)
            .height(LANDMARK_SIDE)
            .with(face)
    };
    let previous =
        turn(Icon::Left, t!("map-previous-world"), map.world.checked_sub(1), KeyCode::PageUp);
    let mut chain = pill().gap(0.0).padding(6.0, 5.0).round(18.0).with(previous);
    let link = || row().width(5.0).height(5.0).round(3.0).fill(UiColour::Faint);
    for world in shown.clone() {
        chain = chain.when(world > shown.start, |it| it.with(link()));
        chain = chain.with(world_button(map, world, landmarks, progress));
    }
    let next = Some(map.world + 1).filter(|&next| next < map.worlds.len());
    row().centered().with(chain.with(turn(
        Icon::Right,
        t!("map-next-world"),
        next,
        KeyCode::PageDown,
    )))
}

fn world_button(
    map: &MapScreen,
    world: usize,
    landmarks: &Landmarks,
    progress: &Progress,
) -> Element {
    let pack = &map.worlds[world];
    let (won, all) = (pack.levels_won(progress), pack.entries.len());
    let ink = if won == all { UiColour::Good } else { UiColour::Muted };
    let edge = if world == map.world { UiColour::Accent } else { UiColour::Clear };
    let world_button = column().centered().padding(3.0, 2.0).round(12.0).border(edge, 2.0);
    let name = t!("map-world", world = pack.texts.get(&pack.folder.title()), won = won, all = all);
    world_button
        .button(name, Command::World(world))
        .with(landmarks.element(world, LANDMARK_SIDE))
        .with(text(format!("{won} / {all}"), 12.0).bold().colour(ink).one_line())
}

pub(super) fn paint(
    mut map: TopScreen<&mut MapScreen>,
    mut canvas: BoardPainter,
    save: Res<AsResource<SaveFile>>,
    window: Single<&Window, With<bevy::window::PrimaryWindow>>,
) {
    let shown = map.shown();
    let road = MapRoad::new(shown.len(), ScreenView::is_tall(&window));
    let way = road.cells_before(map.level - shown.start);
    map.fox.move_to(way[way.len() - 1], FigureMotion::STEP_SECONDS, &canvas.clock);
    let Some(pack) = map.pack() else { return };
    let score = |entry| pack.win_status(entry, save.progress()).score();
    let stops: Vec<_> = road.stops().zip(pack.entries[shown.clone()].iter().map(score)).collect();
    let look = |cell| {
        let stop = stops.iter().find(|stop| stop.0 == cell);
        let standing =
            stop.map(|stop| if stop.1.is_some() { Sprite::Freed } else { Sprite::Hostage });
        let base = if road.cells.contains(&cell) { CellBase::Floor } else { CellBase::Wall };
        CellAppearance { base, standing, ..default() }
    };
    let mut drawing = Drawing::new(road.size, look);
    drawing.lines.push((LineStyle::Dotted, &road.cells));
    drawing.cursor =
        stops.get(map.level - shown.start).map(|stop| CellRect::between(stop.0, stop.0));
    let gold = Theme::Dark.palette().accent;
    for (cell, score) in stops.iter().filter_map(|&(cell, score)| Some((cell, score?))) {
        for (star, right) in (0..3).zip([-0.33, 0.0, 0.33]) {
            let figure = PlacedSprite::new(Sprite::Star, cell)
                .shifted(right, -0.72 + 0.25 * f32::abs(right));
            let colour = if star < score.stars { gold } else { Rgb::TEXT_ON_ROUTE };
            drawing.sprites.push(figure.scaled(0.38).coloured(colour));
        }
    }
    drawing.sprites.push(map.fox.character(Character::Fox, CharacterMood::Calm, &canvas.clock));
    canvas.draw(BoardId::Interactive(0), &drawing, &map.dirty);
}
