//! Runs the whole game with no display, and works it as a user would: by keys, pointer and files.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    a11y::AccessibilityNode,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    input_focus::InputFocus,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    window::WindowEvent,
    winit::WinitPlugin,
};
use tempfile::TempDir;

use crate::{
    game::{
        self, Launch, Purpose, Request,
        kit::{
            board::centre,
            inbox::Inbox,
            share::ToCopy,
            stack::Active,
            storage::AsResource,
            ui::{Content, Page, Targets},
        },
    },
    library::{GameFolders, Location},
    maze::Cell,
};

pub(crate) const FILE: &str = "level.maze";
pub(crate) const PAUSED: Purpose = Purpose::Play { mode: None, paused: true };

pub(crate) struct TestGame {
    pub app: App,
    pub folder: TempDir,
    pub window: Entity,
}

/// With a copy of the checkout's levels and talks, which a test is free to save over.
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
        Self::launch(fresh_folder(), Launch::Title)
    }

    /// With the rescuer paused.
    pub(crate) fn playing(text: &str) -> Self {
        Self::opening(FILE, text, PAUSED)
    }

    pub(crate) fn opening(name: &str, text: &str, purpose: Purpose) -> Self {
        let folder = fresh_folder();
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        Self::launch(folder, Launch::Open(Request::new(Some(Location::Disk(file)), purpose)))
    }

    /// Ends without a chance to save, as in a crash, and starts again on the same folder.
    pub(crate) fn relaunch(self, launch: Launch) -> Self {
        drop(self.app);
        Self::launch(self.folder, launch)
    }

    /// As when a share code is the command's FILE.
    pub(crate) fn relaunch_with_code(self, code: &str, purpose: Purpose) -> Self {
        let code = Location::code(code.into());
        self.relaunch(Launch::Open(Request::new(Some(code), purpose)))
    }

    fn launch(folder: TempDir, launch: Launch) -> Self {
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
        app.finish();
        app.cleanup();
        game::app::start(app.world_mut(), launch);
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut game = Self { app, folder, window };
        game.frames(2);
        game
    }

    pub(crate) fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// For what other threads do. The bound only keeps a failure from hanging.
    #[track_caller]
    pub(crate) fn until(&mut self, done: impl Fn(&Self) -> bool) {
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
    pub(crate) fn until_it_says(&mut self, words: &str) {
        self.until(|game| game.says(words));
    }

    #[track_caller]
    pub(crate) fn until_title_ends(&mut self, end: &str) {
        self.until(|game| game.title().ends_with(end));
    }

    pub(crate) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Names are those of `KeyCode`, or single characters.
    pub(crate) fn hold(&mut self, name: &str, down: bool) {
        use bevy::reflect::enums::{DynamicEnum, DynamicVariant};
        let character = Some(name).filter(|name| name.chars().count() == 1);
        let variant = match name {
            "Right" | "Down" | "Left" | "Up" => format!("Arrow{name}"),
            "Ctrl" => "ControlLeft".into(),
            "Shift" => "ShiftLeft".into(),
            _ if character.is_some() && name.parse::<u8>().is_ok() => format!("Digit{name}"),
            _ if character.is_some() => format!("Key{}", name.to_uppercase()),
            _ => name.into(),
        };
        let known = <KeyCode as bevy::reflect::Typed>::type_info()
            .as_enum()
            .unwrap()
            .contains_variant(&variant);
        assert!(known || character.is_some(), "no key is named {name}");
        let code =
            known.then(|| KeyCode::from_reflect(&DynamicEnum::new(variant, DynamicVariant::Unit)));
        self.send(KeyboardInput {
            key_code: code.flatten().unwrap_or(KeyCode::IntlRo),
            logical_key: character.map_or(Key::Dead(None), |it| Key::Character(it.into())),
            state: if down { ButtonState::Pressed } else { ButtonState::Released },
            text: character.map(Into::into),
            repeat: false,
            window: self.window,
        });
    }

    /// One key of any layout goes down or up: its place, and what the layout makes of it.
    pub(crate) fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses the key in a place, which types `typed`.
    pub(crate) fn strike(&mut self, place: KeyCode, typed: char) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_event(place, Key::Character(typed.to_string().into()), state);
        }
        self.frames(2);
    }

    /// Presses keys in turn: `"Right Right Ctrl+z"`.
    pub(crate) fn press(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            self.press_within_a_frame(chord);
            self.frames(2);
        }
    }

    /// As a fast hand does on a slow machine. No frame runs.
    pub(crate) fn press_within_a_frame(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            chord.split('+').for_each(|name| self.hold(name, true));
            chord.rsplit('+').for_each(|name| self.hold(name, false));
        }
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.hold(&letter.to_string(), true);
            self.hold(&letter.to_string(), false);
        }
        self.frames(2);
    }

    pub(crate) fn point(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub(crate) fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub(crate) fn pixel_of(&self, cell: Cell) -> Vec2 {
        let placement = self.targets().iter().find_map(|target| target.placement);
        placement.expect("a board is showing").to_pixels(centre(cell))
    }

    /// In one leap, as a fast hand does.
    pub(crate) fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        let [from, to] = [from, to].map(|(row, col)| self.pixel_of(Cell::new(row, col)));
        self.drag_pixels(from, to, MouseButton::Left);
    }

    pub(crate) fn drag_pixels(&mut self, from: Vec2, to: Vec2, button: MouseButton) {
        self.point(from);
        self.button(button, ButtonState::Pressed);
        self.point(to);
        self.button(button, ButtonState::Released);
        self.frames(2);
    }

    pub(crate) fn click(&mut self, row: u16, col: u16) {
        self.drag((row, col), (row, col));
    }

    /// Clicks the topmost text that reads `label`.
    pub(crate) fn click_on(&mut self, label: &str) {
        let world = self.app.world();
        let mut nodes = world.resource::<bevy::ui::UiStack>().uinodes.iter().rev();
        let node = nodes.find(|&&node| world.get::<Text>(node).is_some_and(|text| text.0 == label));
        let at = world.get::<UiGlobalTransform>(*node.expect(label)).unwrap().translation;
        self.drag_pixels(at, at, MouseButton::Left);
    }

    /// Clicks the first button that a screen reader calls `name`, and that can be pressed.
    pub(crate) fn click_button(&mut self, name: &str) {
        let world = self.app.world();
        let label = |entity| world.get::<AccessibilityNode>(entity)?.label();
        let button = self.targets().iter().find(|target| label(target.entity) == Some(name));
        let at = button.expect(name).rect.center();
        self.drag_pixels(at, at, MouseButton::Left);
    }

    pub(crate) fn drop_file(&mut self, file: Location) {
        self.app.world_mut().resource_mut::<Inbox>().file = Some(file);
        self.frames(2);
    }

    pub(crate) fn resize(&mut self, width: u32, height: u32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_physical_resolution(width, height);
        let resized = bevy::window::WindowResized {
            window: self.window,
            width: width as f32,
            height: height as f32,
        };
        self.app.world_mut().write_message(resized);
        self.frames(3);
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.app.world_mut().resource_mut::<Inbox>().text = Some(text.into());
    }

    pub(crate) fn copied(&mut self) -> String {
        self.app.world_mut().resource_mut::<ToCopy>().0.take().expect("something was copied").text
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

    pub(crate) fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub(crate) fn title(&self) -> &str {
        &self.window().title
    }

    pub(crate) fn targets(&self) -> &Targets {
        self.app.world().resource()
    }

    /// Every text on the page, joined by spaces.
    pub(crate) fn words(&self) -> String {
        let mut words = Vec::new();
        self.app.world().resource::<Page>().root.visit(&mut |element| {
            if let Content::Text { text, .. } = &element.style.content {
                words.push(text.as_str());
            }
        });
        words.join(" ")
    }

    /// The name that a screen reader gives to what has the focus.
    pub(crate) fn focused(&self) -> Option<&str> {
        let world = self.app.world();
        world.get::<AccessibilityNode>(world.resource::<InputFocus>().get()?)?.label()
    }

    pub(crate) fn says(&self, words: &str) -> bool {
        self.words().contains(words)
    }

    #[track_caller]
    pub(crate) fn expect(&self, words: &str) {
        assert!(self.says(words), "no {words:?} in: {}", self.words());
    }

    #[track_caller]
    pub(crate) fn expect_title(&self, end: &str) {
        assert!(self.title().ends_with(end), "{:?} does not end in {end:?}", self.title());
    }

    /// A part of the screen on top, if it has one.
    pub(crate) fn find<C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<Active>>()?.single(world).ok()
    }

    pub(crate) fn top<C: Component>(&self) -> &C {
        self.find().expect("another screen is on top")
    }
}
