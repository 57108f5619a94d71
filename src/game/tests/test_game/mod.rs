//! Runs the whole game with no display, and works it as a user would: by keys, pointer and files.
//! The clock is fake: each frame takes 50 milliseconds, however slow the machine is.

mod input;
mod output;
mod winning;

use std::{path::PathBuf, time::Duration};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
pub(super) use input::key_code;
use tempfile::TempDir;

use super::*;
use crate::game;
use crate::game::app::{daily::DailyBoard, visit::SavedScreenStack};
use crate::game::kit::language::Languages;
use crate::library::GameFolders;

/// The name of the file that a test's level is written to.
pub(super) const FILE: &str = "level.maze";

pub(super) struct TestGame {
    pub app: App,
    pub folder: TempDir,
    pub window: Entity,
}

/// Makes a folder with a copy of the checkout's levels and talks, which a test is free to save over.
fn fresh_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("downloads")).unwrap();
    for part in ["assets/mazes", "assets/talks"] {
        copy_from_checkout(part, &folder.path().join(part));
    }
    folder
}

pub(crate) fn copy_from_checkout(folder: impl AsRef<Path>, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_dir() {
            copy_from_checkout(entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl TestGame {
    pub(crate) fn at_title() -> Self {
        Self::launch(fresh_folder(), FirstScreen::Title)
    }

    /// Starts at the title screen, and presses the keys that lead to another.
    pub(crate) fn after_keys(keys: &str) -> Self {
        let mut game = Self::at_title();
        game.press(keys);
        game
    }

    /// Starts at the title screen, and then writes each text to its path.
    pub(crate) fn with_files(files: &[(&str, &str)]) -> Self {
        let game = Self::at_title();
        for (path, text) in files {
            game.write(path, text);
        }
        game
    }

    /// With the rescuer paused.
    pub(crate) fn playing(text: &str) -> Self {
        Self::opening(FILE, text, OpenIntent::Play { mode: None, paused: true })
    }

    pub(crate) fn editing(text: &str) -> Self {
        Self::opening(FILE, text, OpenIntent::Edit)
    }

    pub(crate) fn comparing(text: &str) -> Self {
        Self::opening(FILE, text, OpenIntent::Compare(ComparedSearches::default()))
    }

    pub(crate) fn presenting(deck: &str) -> Self {
        Self::opening("deck.toml", deck, OpenIntent::Talk)
    }

    pub(crate) fn opening(name: &str, text: &str, purpose: OpenIntent) -> Self {
        let folder = fresh_folder();
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        Self::launch(
            folder,
            FirstScreen::Open(OpenFileRequest::new(Some(Location::Disk(file)), purpose)),
        )
    }

    /// Ends without a chance to save, as in a crash, and starts again on the same folder.
    pub(crate) fn relaunch(self, launch: FirstScreen) -> Self {
        drop(self.app);
        Self::launch(self.folder, launch)
    }

    pub(crate) fn restart(self) -> Self {
        self.relaunch(FirstScreen::Title)
    }

    pub(crate) fn reopen(self, path: &str, purpose: OpenIntent) -> Self {
        let location = Location::Disk(self.path(path));
        self.relaunch(FirstScreen::Open(OpenFileRequest::new(Some(location), purpose)))
    }

    pub(crate) fn open(self, path: &str) -> Self {
        self.reopen(path, OpenIntent::default())
    }

    /// Does what a reload of the web page does.
    pub(crate) fn reload(mut self) -> Self {
        let visit = SavedScreenStack::capture(self.app.world_mut()).to_text();
        let mut game = self.restart();
        SavedScreenStack::resume(&visit, game.app.world_mut());
        game.run_frames(3);
        game
    }

    /// Copies a share link, and starts again on it.
    pub(crate) fn follow_own_link(mut self) -> Self {
        self.press("Ctrl+l");
        let link = self.clipboard();
        self.relaunch_with_code(&link, OpenIntent::default())
    }

    /// Starts again as if this share code were the FILE on the command line.
    pub(crate) fn relaunch_with_code(self, code: &str, purpose: OpenIntent) -> Self {
        let code = Location::from_share_code(code.into());
        self.relaunch(FirstScreen::Open(OpenFileRequest::new(Some(code), purpose)))
    }

    fn launch(folder: TempDir, launch: FirstScreen) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins =
            game::app::engine().set(RenderPlugin { render_creation: no_gpu.into(), ..default() });
        let mut app = App::new();
        app.insert_resource(AsResource(GameFolders {
            assets: Location::Disk(folder.path().join("assets")),
            data: folder.path().join("data"),
            downloads: folder.path().join("downloads"),
        }))
        .add_plugins((plugins.disable::<WinitPlugin>().disable::<LogPlugin>(), game::app::plugin))
        // Only a renderer adds this, and without it no camera can be despawned.
        .add_plugins(SyncWorldPlugin)
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        // In a test each thread has a language of its own, so the game keeps to this one.
        app.edit_schedule(Update, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
        app.edit_schedule(PostUpdate, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
        app.finish();
        app.cleanup();
        game::app::start(app.world_mut(), launch);
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut game = Self { app, folder, window };
        game.run_frames(2);
        game
    }

    /// Does what `--lang` does.
    pub(crate) fn speak(&mut self, language: &str) {
        self.app.world_mut().resource_mut::<Languages>().given = Some(language.parse().unwrap());
        self.run_frames(2);
    }

    /// A daily Detour that is asked for is waited for, as a player would.
    pub(crate) fn run_frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
            self.wait_until(|game| !game.resource::<DailyBoard>().is_awaited());
        }
    }

    /// Runs frames until another thread has done its work. The limit only keeps a failure from hanging.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
            self.app.update();
        }
        panic!("it never came: {} shows {}", self.title(), self.words());
    }

    #[track_caller]
    pub(crate) fn wait_for_text(&mut self, words: &str) {
        self.wait_until(|game| game.shows(words));
    }

    #[track_caller]
    pub(crate) fn wait_for_title(&mut self, end: &str) {
        self.wait_until(|game| game.title().ends_with(end));
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}
