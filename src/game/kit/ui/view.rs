//! The description of a page, which the screen on top writes anew in every frame.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Control, Element, shorten};
use crate::game::kit::FramePhase;
use crate::game::kit::action::Action;
use crate::game::kit::keys::KeyChord;
use crate::game::kit::skin::SkinChoice;
use crate::game::kit::stack::TopScreen;
use crate::game::kit::storage::WatchedFile;
use crate::theme::Theme;

/// In logical pixels. No phone is wider than this, and few windows or frames are so low.
const LOW_HEIGHT: f32 = 460.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenView>()
        .init_resource::<SecondWindow>()
        .add_systems(Update, begin.in_set(FramePhase::Input));
}

/// All that a screen wants shown in this frame. It is emptied before every frame.
#[derive(Resource, Default)]
#[expect(clippy::struct_excessive_bools, reason = "screens read and set each on its own")]
pub(crate) struct ScreenView {
    /// The window is higher than it is wide, as on a phone.
    pub tall: bool,
    /// The window is a phone's, held sideways.
    pub low: bool,
    /// The page, with its dialog, fits a low window at full size. Any other is shrunk to fit.
    pub fits_low: bool,
    /// The room for the page, in UI units: logical pixels divided by the page's scale.
    pub size: Vec2,
    pub page: Element,
    /// Keys that have no button on the page.
    pub keys: Vec<(KeyChord, Action)>,
    /// The actions of a swipe to the right, and of one to the left. With these, a finger drags
    /// nothing.
    pub swipes: Option<[Action; 2]>,
    /// Covers the page and takes its input.
    pub dialog: Option<Element>,
    /// Controls whose keys always work, and whose buttons are behind "More".
    pub more: Vec<Control>,
    /// A theme to use in place of the one in the settings.
    pub theme: Option<Theme>,
    pub skin: SkinChoice,
    /// An audience is watching, so only the page may show: no notice, and no file's error.
    pub has_audience: bool,
    /// Every character that is typed comes as `Action::TypeCharacter`.
    pub wants_characters: bool,
    pub(super) title: String,
}

/// The presenter's window. Its page has buttons, but no focus and no keys of its own.
#[derive(Resource, Default)]
pub(crate) struct SecondWindow {
    /// The window and its camera, while there is one.
    pub window: Option<(Entity, Entity)>,
    pub page: Element,
}

impl ScreenView {
    pub(crate) fn is_tall(window: &Window) -> bool {
        window.height() > window.width()
    }

    /// Whether it is worked by fingers, and so shows no keys.
    pub(crate) fn is_phone(&self) -> bool {
        self.tall || self.low
    }

    /// Makes the keys of these controls work, whether or not their buttons show.
    pub(crate) fn bind<'a>(&mut self, controls: impl IntoIterator<Item = &'a Control>) {
        for control in controls {
            self.keys.extend(control.keys.iter().map(|&chord| (chord, control.action.clone())));
        }
    }

    pub(crate) fn set_window_title(&mut self, name: impl Into<String>, status: &str) {
        self.title = format!("{} · Maze Rescue · {status}", shorten(&name.into(), 60));
    }
}

/// Starts an empty view. Every page is laid out for at least 1000 by 640 units, or 430 by 760 when
/// tall, or 780 by 350 if it fits a low window, and scaled to the window. A file's error takes none of that room.
fn begin(
    mut view: ResMut<ScreenView>,
    mut scale: ResMut<UiScale>,
    window: Single<&Window, With<PrimaryWindow>>,
    file: Option<TopScreen<&WatchedFile>>,
) {
    let tall = ScreenView::is_tall(&window);
    let low = !tall && window.height() < LOW_HEIGHT && window.width() > 1.7 * window.height();
    let least = match (tall, low && view.fits_low) {
        (true, _) => Vec2::new(430.0, 760.0),
        (_, true) => Vec2::new(780.0, 350.0),
        _ => Vec2::new(1000.0, 640.0),
    };
    let banner = if !view.has_audience && file.is_some_and(|file| file.error.is_some()) {
        135.0
    } else {
        0.0
    };
    let least = least + Vec2::Y * banner;
    // Each scale has glyphs of its own, so scales come in steps.
    let fitted = (((window.size() / least).min_element() * 20.0).floor() / 20.0).max(0.2);
    if (scale.0 - fitted).abs() > 0.01 {
        scale.0 = fitted;
    }
    let size = window.size() / scale.0 - Vec2::Y * banner;
    *view = ScreenView { tall, low, size, title: "Maze Rescue".into(), ..default() };
}
