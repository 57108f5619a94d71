//! Runs the whole game with no display, and works it as a user would: by keys, pointer and files.
//! The clock is fake: each frame takes 50 milliseconds, however slow the machine is.

use std::{path::PathBuf, time::Duration};

use bevy::input::{
    gamepad::*,
    keyboard::{Key, KeyboardInput},
    mouse::MouseButtonInput,
};
use bevy::input_focus::InputFocus;
use bevy::log::LogPlugin;
use bevy::render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy::winit::WinitPlugin;
use tempfile::TempDir;

use super::*;
use crate::design::lint;
use crate::game;
use crate::game::app::visit::SavedScreenStack;
use crate::game::kit::board::cell_centre;
use crate::game::kit::inbox::FileAndTextInbox;
use crate::game::kit::presenter::{PresenterContent, PresenterView};
use crate::game::kit::share::PendingCopy;
use crate::game::kit::stack::IsTopScreen;
use crate::game::kit::ui::{ComposedPage, ElementContent, HitTargets};
use crate::library::GameFolders;
use crate::rules::{Move, SolverVerdict, detour::DetourSolver};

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

pub(super) fn copy_from_checkout(folder: impl AsRef<Path>, to: &Path) {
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

/// The place of a key on a US keyboard, from the name of its `KeyCode` or the character it types.
pub(super) fn key_code(name: &str) -> KeyCode {
    use bevy::reflect::{
        Typed,
        enums::{DynamicEnum, DynamicVariant},
    };
    let is_character = name.chars().count() == 1;
    let variant = match name {
        "Right" | "Down" | "Left" | "Up" => format!("Arrow{name}"),
        "Ctrl" => "ControlLeft".into(),
        "Shift" => "ShiftLeft".into(),
        _ if is_character && name.parse::<u8>().is_ok() => format!("Digit{name}"),
        _ if is_character => format!("Key{}", name.to_uppercase()),
        _ => name.into(),
    };
    if !KeyCode::type_info().as_enum().unwrap().contains_variant(&variant) {
        assert!(is_character, "no key is named {name}");
        // Other characters get a key that the game gives no meaning.
        return KeyCode::IntlRo;
    }
    KeyCode::from_reflect(&DynamicEnum::new(variant, DynamicVariant::Unit)).unwrap()
}

impl TestGame {
    pub(super) fn at_title() -> Self {
        Self::launch(fresh_folder(), FirstScreen::Title)
    }

    /// Starts at the title screen, and presses the keys that lead to another.
    pub(super) fn after_keys(keys: &str) -> Self {
        let mut game = Self::at_title();
        game.press(keys);
        game
    }

    /// Starts at the title screen, and then writes each text to its path.
    pub(super) fn with_files(files: &[(&str, &str)]) -> Self {
        let game = Self::at_title();
        for (path, text) in files {
            game.write(path, text);
        }
        game
    }

    /// With the rescuer paused.
    pub(super) fn playing(text: &str) -> Self {
        Self::opening(FILE, text, OpenIntent::Play { mode: None, paused: true })
    }

    pub(super) fn editing(text: &str) -> Self {
        Self::opening(FILE, text, OpenIntent::Edit)
    }

    pub(super) fn comparing(text: &str) -> Self {
        Self::opening(FILE, text, OpenIntent::Compare(ComparedSearches::default()))
    }

    pub(super) fn presenting(deck: &str) -> Self {
        Self::opening("deck.toml", deck, OpenIntent::Talk)
    }

    pub(super) fn opening(name: &str, text: &str, purpose: OpenIntent) -> Self {
        let folder = fresh_folder();
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        Self::launch(
            folder,
            FirstScreen::Open(OpenFileRequest::new(Some(Location::Disk(file)), purpose)),
        )
    }

    /// Ends without a chance to save, as in a crash, and starts again on the same folder.
    pub(super) fn relaunch(self, launch: FirstScreen) -> Self {
        drop(self.app);
        Self::launch(self.folder, launch)
    }

    pub(super) fn restart(self) -> Self {
        self.relaunch(FirstScreen::Title)
    }

    pub(super) fn reopen(self, path: &str, purpose: OpenIntent) -> Self {
        let location = Location::Disk(self.path(path));
        self.relaunch(FirstScreen::Open(OpenFileRequest::new(Some(location), purpose)))
    }

    pub(super) fn open(self, path: &str) -> Self {
        self.reopen(path, OpenIntent::default())
    }

    /// Does what a reload of the web page does.
    pub(super) fn reload(mut self) -> Self {
        let visit = SavedScreenStack::capture(self.app.world_mut()).to_text();
        let mut game = self.restart();
        SavedScreenStack::resume(&visit, game.app.world_mut());
        game.run_frames(3);
        game
    }

    /// Copies a share link, and starts again on it.
    pub(super) fn follow_own_link(mut self) -> Self {
        self.press("Ctrl+l");
        let link = self.clipboard();
        self.relaunch_with_code(&link, OpenIntent::default())
    }

    /// Starts again as if this share code were the FILE on the command line.
    pub(super) fn relaunch_with_code(self, code: &str, purpose: OpenIntent) -> Self {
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
        app.finish();
        app.cleanup();
        game::app::start(app.world_mut(), launch);
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut game = Self { app, folder, window };
        game.run_frames(2);
        game
    }

    pub(super) fn run_frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until another thread has done its work. The limit only keeps a failure from hanging.
    #[track_caller]
    pub(super) fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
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
    pub(super) fn wait_for_text(&mut self, words: &str) {
        self.wait_until(|game| game.shows(words));
    }

    #[track_caller]
    pub(super) fn wait_for_title(&mut self, end: &str) {
        self.wait_until(|game| game.title().ends_with(end));
    }

    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Presses or releases a key, which is named as for [`key_code`].
    pub(super) fn set_key(&mut self, name: &str, down: bool) {
        let character = Some(name).filter(|name| name.chars().count() == 1);
        let logical_key = character.map_or(Key::Dead(None), |it| Key::Character(it.into()));
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let event = self.keyboard_input(key_code(name), logical_key, state);
        self.send(KeyboardInput { text: character.map(Into::into), ..event });
    }

    /// An event for a key of any layout, from its place and what the layout makes of it.
    pub(super) fn keyboard_input(
        &self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
    ) -> KeyboardInput {
        let window = self.window;
        KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }
    }

    pub(super) fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(self.keyboard_input(key_code, logical_key, state));
    }

    /// Presses the key in a place, which types `typed`.
    pub(super) fn press_layout_key(&mut self, place: KeyCode, typed: char) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_event(place, Key::Character(typed.to_string().into()), state);
        }
        self.run_frames(2);
    }

    /// Presses keys in turn: `"Right Right Ctrl+z"`.
    pub(super) fn press(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            self.press_within_a_frame(chord);
            self.run_frames(2);
        }
    }

    /// Presses keys with no frame between or after them, as a fast hand does on a slow machine.
    pub(super) fn press_within_a_frame(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            chord.split('+').for_each(|name| self.set_key(name, true));
            chord.rsplit('+').for_each(|name| self.set_key(name, false));
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.set_key(&letter.to_string(), true);
            self.set_key(&letter.to_string(), false);
        }
        self.run_frames(2);
    }

    pub(super) fn move_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub(super) fn set_mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Presses and releases a gamepad's buttons in turn, all between two frames.
    pub(super) fn tap(&mut self, buttons: &[GamepadButton]) {
        let pad = self.app.world_mut().spawn(Gamepad::default()).id();
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(event));
        }
        self.run_frames(4);
    }

    /// In pixels.
    pub(super) fn cell_side(&self) -> f32 {
        (self.pixel_of(Cell::new(0, 1)) - self.pixel_of(Cell::new(0, 0))).x
    }

    pub(super) fn pixel_of(&self, cell: Cell) -> Vec2 {
        let placement = self.targets().iter().find_map(|target| target.placement);
        placement.expect("a board is showing").to_pixels(cell_centre(cell))
    }

    /// Drags from one row and column to another in a single move, as a fast hand does.
    pub(super) fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        let [from, to] = [from, to].map(|(row, col)| self.pixel_of(Cell::new(row, col)));
        self.drag_pixels(from, to, MouseButton::Left);
    }

    pub(super) fn drag_pixels(&mut self, from: Vec2, to: Vec2, button: MouseButton) {
        self.move_mouse(from);
        self.set_mouse_button(button, ButtonState::Pressed);
        self.move_mouse(to);
        self.set_mouse_button(button, ButtonState::Released);
        self.run_frames(2);
    }

    pub(super) fn click(&mut self, row: u16, col: u16) {
        self.drag((row, col), (row, col));
    }

    /// Clicks the topmost text that reads `label`.
    pub(super) fn click_text(&mut self, label: &str) {
        let world = self.app.world();
        let mut nodes = world.resource::<bevy::ui::UiStack>().uinodes.iter().rev();
        let node = nodes.find(|&&node| world.get::<Text>(node).is_some_and(|text| text.0 == label));
        let at = world.get::<UiGlobalTransform>(*node.expect(label)).unwrap().translation;
        self.drag_pixels(at, at, MouseButton::Left);
    }

    /// Opens the "More" list, and clicks one of its controls.
    pub(super) fn click_in_more(&mut self, label: &str) {
        self.press("Tab");
        self.click_text(label);
    }

    /// Clicks the first button that a screen reader calls `name`, and that can be pressed.
    pub(super) fn click_button(&mut self, name: &str) {
        let world = self.app.world();
        let label = |entity| world.get::<AccessibilityNode>(entity)?.label();
        let button = self.targets().iter().find(|target| label(target.entity) == Some(name));
        let at = button.expect(name).rect.center();
        self.drag_pixels(at, at, MouseButton::Left);
    }

    pub(super) fn drop_file(&mut self, file: Location) {
        self.app.world_mut().resource_mut::<FileAndTextInbox>().file = Some(file);
        self.run_frames(3);
    }

    /// Writes a file, and drops it on the window. No frame runs.
    pub(super) fn write_and_drop(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: self.path(name) });
    }

    pub(super) fn resize(&mut self, width: u32, height: u32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_physical_resolution(width, height);
        let (window, width, height) = (self.window, width as f32, height as f32);
        self.app.world_mut().write_message(bevy::window::WindowResized { window, width, height });
        self.run_frames(3);
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.app.world_mut().resource_mut::<FileAndTextInbox>().text = Some(text.into());
        self.run_frames(3);
    }

    /// Takes the text that was last copied.
    pub(super) fn clipboard(&mut self) -> String {
        self.app
            .world_mut()
            .resource_mut::<PendingCopy>()
            .0
            .take()
            .expect("something was copied")
            .text
    }

    /// Plays the solver's moves in the Escort or Race level that is showing.
    pub(super) fn win(&mut self) {
        let SolverVerdict::Winnable(moves) = lint::solve_level(self.top::<PlayScreen>().level())
        else {
            panic!("unwinnable")
        };
        let arrow = |way| ["Right", "Down", "Left", "Up"][way as usize];
        for turn in moves {
            match turn {
                Move::Step(way) => self.press(arrow(way)),
                Move::Breach(way) => self.press(&format!("Shift+{}", arrow(way))),
                Move::Wait => self.press("Space"),
            }
        }
        self.wait_for_text("that is par");
    }

    /// Wins the Detour that is showing.
    pub(super) fn place_the_best_walls(&mut self) {
        for cell in DetourSolver::new(&self.top::<DetourScreen>().detour).finish().unwrap().walls {
            self.click(cell.row, cell.col);
        }
        self.wait_for_text("No route can be longer.");
    }

    pub(super) fn edited_level(&self) -> &Level {
        self.top::<Editor>().document.level()
    }

    pub(super) fn edited_text(&self) -> String {
        format::to_text(self.edited_level())
    }

    pub(super) fn presenter_content(&self) -> &PresenterContent {
        self.resource::<PresenterView>().content.as_ref().unwrap()
    }

    pub(super) fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(super) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(super) fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub(super) fn title(&self) -> &str {
        &self.window().title
    }

    pub(super) fn targets(&self) -> &HitTargets {
        self.resource()
    }

    /// Every text on the page, joined by spaces.
    pub(super) fn words(&self) -> String {
        let mut words = Vec::new();
        self.resource::<ComposedPage>().root.visit(&mut |element| {
            if let ElementContent::Text { text, .. } = &element.style.content {
                words.push(text.as_str());
            }
        });
        words.join(" ")
    }

    /// The name that a screen reader gives to what has the focus.
    pub(super) fn focused(&self) -> Option<&str> {
        let world = self.app.world();
        world.get::<AccessibilityNode>(world.resource::<InputFocus>().get()?)?.label()
    }

    pub(super) fn shows(&self, words: &str) -> bool {
        self.words().contains(words)
    }

    #[track_caller]
    pub(super) fn expect(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} in: {}", self.words());
    }

    #[track_caller]
    pub(super) fn expect_title(&self, end: &str) {
        assert!(self.title().ends_with(end), "{:?} does not end in {end:?}", self.title());
    }

    /// A component of the screen on top, if it has one.
    pub(super) fn find<C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<IsTopScreen>>()?.single(world).ok()
    }

    pub(super) fn top<C: Component>(&self) -> &C {
        self.find().expect("another screen is on top")
    }
}
