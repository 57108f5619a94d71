//! Opens a file on the screen that suits it, and waits for one that cannot be read yet.

use bevy::prelude::*;

use super::{
    Phase,
    action::Action,
    editor, menus,
    notice::Notices,
    puzzle::Play,
    sandbox::{Plan, Sandbox},
    screen::{Shell, Top, pop, push},
    stage::{self, Stage},
    storage::{Folders, Live, Pack, Place, disk},
    talk,
    ui::{View, column, header, page, picture, problem, text},
};
use crate::{
    deck,
    format::{ReadOptions, Target},
    maze::{Level, Mode},
    search::Algorithm,
    theme::Sprite,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ((retry, follow).in_set(Phase::Apply), show.in_set(Phase::Show)));
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Play { mode: Option<Mode>, paused: bool },
    Edit,
    Compare(Vec<&'static Algorithm>),
    Talk,
}

impl Default for Purpose {
    fn default() -> Self {
        Self::Play { mode: None, paused: false }
    }
}

/// Where a level that is being played came from, which decides what follows a win.
#[derive(Component, Clone, Debug, Default)]
pub enum Origin {
    #[default]
    Alone,
    /// With the levels that come after it.
    Pack {
        rest: Vec<Place>,
        campaign: bool,
    },
    Endless {
        seed: u64,
        round: u32,
    },
    Daily(u32),
    /// The editor is trying it out.
    Trial,
}

/// A wish to open something. With no place, each purpose has a start of its own.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub place: Option<Place>,
    pub purpose: Purpose,
    pub options: ReadOptions,
    pub origin: Origin,
}

/// A screen for a file with an error, which opens as soon as it is fixed.
#[derive(Component)]
struct Waiting(Request, Live);

impl Request {
    pub fn new(place: Option<Place>, purpose: Purpose) -> Self {
        Self { place, purpose, ..default() }
    }

    pub(super) fn open(mut self, world: &mut World) {
        let folders = world.resource::<Folders>();
        let first_example = || {
            Pack::under(&folders.asset("mazes/examples"), folders)
                .into_iter()
                .flat_map(|pack| pack.entries)
                .next()
        };
        let place = self.place.clone().or_else(|| match self.purpose {
            Purpose::Edit => None,
            Purpose::Talk => {
                let on_disk = Some(folders.assets.join(deck::BUILT_IN))
                    .filter(|it| it.on_disk().is_some_and(disk::exists));
                on_disk.or_else(|| Some(Place::BuiltIn(deck::BUILT_IN.into())))
            }
            _ => first_example().map(|entry| entry.place),
        });
        let Some(place) = place else { return editor::open(world, None, None) };
        if place.is_folder() {
            return menus::browse(world, place);
        }
        let editing = matches!(self.purpose, Purpose::Edit);
        self.options.target = if editing { Target::Editor } else { Target::Window };
        let mut live = Live::new(place, self.options.clone());
        if editing && live.place.on_disk().is_some_and(|path| !disk::exists(path)) {
            return editor::open(world, Some(live), None);
        }
        if matches!(self.purpose, Purpose::Talk) || live.place.is_deck() {
            return match live.read_deck() {
                Some(deck) => talk::open(world, deck, live),
                None => self.wait(world, live),
            };
        }
        if let Purpose::Play { mode, .. } = self.purpose {
            live.mode = mode;
        }
        let Some(level) = live.read_maze(&mut world.resource_mut::<Notices>()) else {
            return self.wait(world, live);
        };
        match self.purpose {
            Purpose::Play { paused, .. } => {
                _ = play(world, level, self.origin, paused).insert(live);
            }
            Purpose::Compare(algorithms) => match Stage::new(level, algorithms) {
                Ok(stage) => _ = push(world, (stage, stage::Free, live)),
                Err(why) => world.resource_mut::<Notices>().warn(why),
            },
            _ => editor::open(world, Some(live), Some(level)),
        }
    }

    fn wait(self, world: &mut World, live: Live) {
        push(world, Waiting(self, live));
    }
}

impl Shell<'_, '_> {
    pub fn open(&mut self, request: Request) {
        self.commands.queue(|world: &mut World| request.open(world));
    }

    pub fn start(&mut self, level: Level, origin: Origin) {
        self.commands.queue(|world: &mut World| _ = play(world, level, origin, false));
    }
}

/// Plays a level in its mode.
pub fn play(world: &mut World, level: Level, origin: Origin, paused: bool) -> EntityWorldMut<'_> {
    match level.header.mode {
        Mode::Sandbox => push(world, (Sandbox::new(level, paused), origin)),
        Mode::Race | Mode::Escort => push(world, (Play::new(&level), origin)),
    }
}

/// Hands a saved file to the screen that plays it, or to another if its mode has changed.
fn follow(screen: Top<(Entity, &mut Live, AnyOf<(&mut Sandbox, &mut Play)>)>, mut shell: Shell) {
    let (entity, mut live, screens) = screen.into_inner();
    let Some(level) = live.reloaded(&mut shell.notices) else { return };
    let mut entity = shell.commands.entity(entity);
    match (level.header.mode, screens) {
        (Mode::Sandbox, (Some(mut sandbox), _)) => sandbox.reload(level),
        (Mode::Sandbox, _) => _ = entity.remove::<Play>().insert(Sandbox::new(level, false)),
        (_, (_, Some(play))) if *play.level() == level => {}
        _ => _ = entity.remove::<(Sandbox, Plan)>().insert(Play::new(&level)),
    }
}

fn retry(waiting: Top<&Waiting>, mut shell: Shell) {
    if waiting.1.changed() {
        shell.commands.queue(pop);
        shell.open(waiting.0.clone());
    }
}

fn show(waiting: Top<&Waiting>, mut view: ResMut<View>) {
    let Waiting(_, live) = *waiting;
    let advice = match live.place {
        Place::Disk(_) => "Fix the file and save it, and it opens here.",
        _ => "Fix it and open it again.",
    };
    let error = live.error.as_ref().map(|error| problem(error, advice));
    let sorry = column().centered().gap(8.0).with(picture(Sprite::Rescuer, 96.0));
    let middle = column()
        .gap(16.0)
        .most(760.0)
        .with(sorry.with(text("This file cannot be opened yet", 22.0).bold()));
    let middle = super::ui::row().grow().centered().with(middle.all(error));
    view.page = page().with(header(Action::Back, &live.place.file_name(), "")).with(middle);
    view.name_window(&live.place.file_name(), "error");
}

/// What a level is called on the screen.
pub fn name_of(level: &Level, place: Option<&Place>) -> String {
    let given = level.header.title.clone().filter(|title| !title.trim().is_empty());
    given.or_else(|| place.map(Place::title)).unwrap_or_else(|| "Untitled".into())
}
