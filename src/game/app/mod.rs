//! Wires the game together: the window, the list of screens, and what opens and leaves them.

pub(super) mod daily;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod engine;
mod leaving;
#[cfg(target_os = "macos")]
mod mac;
mod monitors;
mod opening;
mod preload;
#[cfg(not(target_family = "wasm"))]
mod presenter;
#[cfg_attr(
    not(any(test, target_family = "wasm")),
    expect(dead_code, reason = "only a page is reloaded")
)]
pub(super) mod visit;
#[cfg(target_family = "wasm")]
mod web;
mod window;

use std::{path::PathBuf, process::ExitCode};

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ui::picking_backend::UiPickingCamera;
pub(super) use engine::engine;

use super::kit;
use super::screens::{
    self,
    open::{OpenFileRequest, OpenScreen},
};
use crate::game::kit::{language::Languages, prelude::*};
use crate::library::LanguageChoice;

/// The settings list the screens' keys in this order.
const SCREENS: &[fn(&mut App)] = &[
    screens::title::plugin,
    screens::keys::plugin,
    screens::world_map::plugin,
    screens::pack_list::plugin,
    screens::play::plugin,
    screens::detour::plugin,
    screens::ending::plugin,
    screens::sandbox::plugin,
    screens::editor::plugin,
    screens::compare::plugin,
    screens::talk::plugin,
    screens::course::plugin,
    screens::exercise::plugin,
    screens::homework::plugin,
    screens::file_error::plugin,
    screens::legend::plugin,
    #[cfg(not(target_family = "wasm"))]
    screens::file_picker::plugin,
];

/// What the window opens on.
#[derive(Debug)]
#[cfg_attr(
    not(target_family = "wasm"),
    expect(clippy::large_enum_variant, reason = "there is only ever one")
)]
pub(crate) enum FirstScreen {
    Title,
    Open(OpenFileRequest),
}

/// Runs the game until its window closes.
pub(crate) fn run(launch: FirstScreen, language: Option<LanguageChoice>) -> ExitCode {
    #[cfg(not(target_family = "wasm"))]
    {
        desktop::explain_failures();
        desktop::wake_for_ctrl_c();
    }
    let folders = GameFolders::default();
    #[cfg(not(target_family = "wasm"))]
    let preferred = sys_locale::get_locales();
    #[cfg(target_family = "wasm")]
    let preferred = kit::web::preferred_languages().into_iter();
    match app(launch, Languages::new(language, preferred, &folders), folders).run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// A page has no command line. Its script hands over any link once the game runs.
#[cfg(target_family = "wasm")]
pub fn run_in_the_page() -> ExitCode {
    run(
        FirstScreen::Title,
        kit::web::linked_language().filter(|it| !it.contains('/')).and_then(|it| it.parse().ok()),
    )
}

/// The real window on its title screen, with this data folder, for a benchmark to drive.
pub fn app_for_benchmark(data: PathBuf) -> App {
    app(FirstScreen::Title, Languages::default(), GameFolders { data, ..default() })
}

fn app(launch: FirstScreen, languages: Languages, folders: GameFolders) -> App {
    let mut app = App::new();
    app.insert_resource(AsResource(folders)).insert_resource(languages).add_plugins((
        window::configure(engine()),
        plugin,
        window::plugin,
        preload::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(desktop::plugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins(web::plugin);
    start(app.world_mut(), launch);
    app
}

/// The game apart from its window, so that tests can run it with no display.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        kit::plugin,
        opening::plugin,
        daily::plugin,
        leaving::plugin,
        monitors::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(presenter::plugin);
    for screen in SCREENS {
        screen(app);
    }
}

/// The title screen lies under whatever else opens, so there is always one to go back to.
pub(super) fn start(world: &mut World, launch: FirstScreen) {
    world.spawn((Camera2d, UiPickingCamera, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    // What opens first may be a deck, which is read in the language of the moment.
    _ = world.run_system_cached(kit::language::follow);
    world.trigger(OpenScreen::Title);
    world.flush();
    match launch {
        FirstScreen::Title => {}
        FirstScreen::Open(request) => world.trigger(OpenScreen::File(request)),
    }
    world.flush();
}
