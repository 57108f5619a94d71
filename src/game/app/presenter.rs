//! The presenter's view, as a second window on a desktop.

use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::window::{PresentMode, WindowRef};

use crate::deck::{PageRect, SlideLayout, TextArea};
use crate::game::kit::prelude::*;
use crate::game::kit::presenter::{PresenterButton, PresenterContent};

/// The page is laid out for this size, and scaled to the window.
const DESIGN: Vec2 = Vec2::new(1200.0, 720.0);
const MOST_SCENES: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_or_close, show).chain().in_set(FramePhase::Show));
}

fn open_or_close(
    presenter: Res<PresenterView>,
    mut aside: ResMut<SecondWindow>,
    mut commands: Commands,
) {
    if presenter.content.is_some() == aside.window.is_some() {
        return;
    }
    if let Some((window, camera)) = aside.window.take() {
        commands.entity(camera).despawn();
        return commands.entity(window).despawn();
    }
    let window = Window {
        title: t!("talk-presenter-view"),
        name: Some("maze-rescue".into()),
        resolution: DESIGN.as_uvec2().into(),
        // Waiting for two screens in turn would halve the room's frame rate.
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    };
    let window = commands.spawn(window).id();
    let target = RenderTarget::Window(WindowRef::Entity(window));
    let camera =
        commands.spawn((Camera2d, target, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    aside.window = Some((window, camera.id()));
}

fn show(
    presenter: Res<PresenterView>,
    mut aside: ResMut<SecondWindow>,
    windows: Query<&Window>,
    scale: Res<UiScale>,
) {
    let window = aside.window.and_then(|(window, _)| windows.get(window).ok());
    if let Some((briefing, window)) = presenter.content.as_ref().zip(window) {
        // Both windows share one scale, which follows the room's.
        let size = window.size() / scale.0;
        let unit = (((size / DESIGN).min_element() * 20.0).floor() / 20.0).max(0.1);
        aside.page = page(briefing, size, unit);
    }
}

fn page(briefing: &PresenterContent, size: Vec2, unit: f32) -> Element {
    let gap = 16.0 * unit;
    let mut rest =
        PageRect { x: gap, y: gap, width: size.x - 2.0 * gap, height: size.y - 2.0 * gap };
    let words = |area, words: &str, (most, least): (f32, f32), face| {
        plain_text_block(
            TextArea::new(area, ((most * unit).ceil(), (least * unit).ceil())),
            words,
            face,
        )
    };
    let button = |choice: &PresenterButton, size: f32| {
        let (fill, ink) = if choice.is_highlighted {
            (UiColour::Accent, UiColour::OnAccent)
        } else {
            (UiColour::Panel, UiColour::Text)
        };
        let plate = row().clip().padding(0.6 * size * unit, 0.0).round(6.0 * unit).fill(fill);
        plate
            .button(&choice.label, choice.action.clone())
            .with(text(&choice.label, size * unit).colour(ink).one_line())
    };

    let mut list = rest.take_right(290.0 * unit, gap);
    let current = briefing.scenes.iter().position(|scene| scene.is_highlighted).unwrap_or(0);
    let pitch = list.height / MOST_SCENES as f32;
    let scenes = range_around(current, briefing.scenes.len(), MOST_SCENES).map(|index| {
        button(&briefing.scenes[index], 14.0).at(list.take_top(pitch - 2.0 * unit, 2.0 * unit))
    });

    let mut top = rest.take_top(54.0 * unit, 4.0 * unit);
    let clock = text(&briefing.clock, 42.0 * unit).bold().colour(UiColour::Accent).one_line();
    let clock = row().at(top.take_right(170.0 * unit, gap)).with(spacer()).with(clock);
    let mut foot = rest.take_bottom(44.0 * unit, gap);
    let buttons = briefing
        .buttons
        .iter()
        .map(|it| button(it, 16.0).centered().at(foot.take_left(130.0 * unit, 8.0 * unit)));
    let buttons: Vec<Element> = buttons.collect();
    let message = row()
        .at(foot)
        .clip()
        .with(text(shorten(&briefing.message, 150), 13.0 * unit).colour(UiColour::Danger));

    let width = (rest.width - gap) / 2.0;
    let mut slides =
        rest.take_top(width * SlideLayout::WIDE.1 / SlideLayout::WIDE.0 + 24.0 * unit, gap);
    let slides = briefing.slides.iter().flat_map(|(label, preview)| {
        let mut area = slides.take_left(width, gap);
        let label = row()
            .at(area.take_top(24.0 * unit, 0.0))
            .with(text(label, 14.0 * unit).muted().one_line());
        let picture = preview.clone().map(|it| {
            Element::from(ElementContent::Raster(RasterFigure::Pixels(it))).fill_parent()
        });
        [
            label,
            row()
                .at(area)
                .fill(UiColour::Panel)
                .border(UiColour::Raised, 2.0 * unit)
                .with_all(picture),
        ]
    });
    let heading = words(top, &briefing.heading, (30.0, 16.0), FontFace::Bold);
    let notes = words(rest, &briefing.notes, (28.0, 12.0), FontFace::Regular);
    row()
        .fill_parent()
        .with_all([heading, clock, notes, message])
        .with_all(slides)
        .with_all(buttons)
        .with_all(scenes)
}
