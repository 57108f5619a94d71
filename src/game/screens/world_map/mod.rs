//! The campaign's map: a row of worlds, and for the chosen one a road with a stop for each level.

pub(crate) mod landmarks;
mod road;
mod view;

use std::{ops::Range, path::PathBuf};

use landmarks::Landmarks;
use road::MapRoad;

use super::open::OpenScreen;
use crate::game::kit::{prelude::*, storage::ParChecker};

const SCREEN: &str = "map";

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Landmarks>()
        .add_observer(open)
        .add_observer(save_bookmark)
        .add_observer(restore_bookmark)
        .add_observer(stop_watching)
        .add_systems(Update, apply.in_set(FramePhase::Apply))
        .add_systems(Update, (advance, landmarks::take_drawn).in_set(FramePhase::Advance))
        .add_systems(Update, view::show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, view::paint.in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    World(usize),
    Play,
}

impl ScreenCommand for Command {}

#[derive(Component)]
pub(crate) struct MapScreen {
    worlds: Vec<Pack>,
    world: usize,
    level: usize,
    /// The stars won in the whole campaign.
    stars: usize,
    /// The last level that was opened, as the map last saw it. A change moves the fox there.
    last_level: Option<String>,
    /// Watches the campaign's folder. `None` while another screen covers the map, to save work.
    watch: Option<FileWatcher>,
    pars: ParChecker,
    fox: FigureMotion,
    dirty: DirtyCells,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Campaign = *open {
        let mut map = MapScreen::new(&mut kit);
        map.go_to_next_to_play(&mut kit);
        kit.push(map, None);
    }
}

fn save_bookmark(mut asked: On<BookmarkRequest>, screens: Query<&MapScreen>) {
    if let Ok(map) = screens.get(asked.entity) {
        asked.answer = ScreenBookmark::new(SCREEN, &(map.world, map.level));
    }
}

fn restore_bookmark(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    let Some((world, level)) = bookmark.state(SCREEN) else { return };
    let mut map = MapScreen::new(&mut kit);
    map.go_to(world, level);
    kit.push(map, None);
}

fn stop_watching(covered: On<Remove, IsTopScreen>, mut maps: Query<&mut MapScreen>) {
    if let Ok(mut map) = maps.get_mut(covered.entity) {
        map.watch = None;
    }
}

impl MapScreen {
    fn new(kit: &mut KitServices) -> Self {
        let mut map = Self {
            worlds: Vec::new(),
            world: 0,
            level: 0,
            stars: 0,
            last_level: kit.attempts.last_level(),
            watch: None,
            pars: default(),
            fox: FigureMotion::new(default()),
            dirty: default(),
        };
        map.scan(kit);
        map.stars = kit.folders.campaign_stars(&map.worlds, kit.save.progress());
        map
    }

    fn scan(&mut self, kit: &mut KitServices) {
        let folder = kit.folders.assets.join("mazes/campaign").on_disk().map(PathBuf::from);
        self.watch.get_or_insert_with(|| FileWatcher::new(Vec::from_iter(folder)));
        self.worlds = kit.folders.campaign();
        kit.commands.run_system_cached(landmarks::redraw);
        self.go_to(self.world, self.level);
    }

    fn go_to_next_to_play(&mut self, kit: &mut KitServices) {
        let (world, level) = Pack::next_to_play(&self.worlds, &kit.attempts, kit.save.progress());
        self.go_to(world, level);
    }

    /// Moves the fox to match what was played while a level covered the map.
    fn catch_up(&mut self, kit: &mut KitServices) {
        let stars = kit.folders.campaign_stars(&self.worlds, kit.save.progress());
        let was = std::mem::replace(&mut self.last_level, kit.attempts.last_level());
        if std::mem::replace(&mut self.stars, stars) < stars {
            self.go_to_next_to_play(kit);
        } else if was != self.last_level
            && let Some((world, level)) = Pack::find_level(&self.worlds, self.last_level.as_deref())
        {
            self.go_to(world, level);
        }
    }

    /// Selects a level. An index that is too large means the last one.
    fn go_to(&mut self, world: usize, level: usize) {
        let world = world.min(self.worlds.len().saturating_sub(1));
        let Some(Pack { entries, .. }) = self.worlds.get(world) else { return };
        (self.world, self.level, self.pars) = (world, level.min(entries.len() - 1), default());
        self.dirty.mark_all();
    }

    fn pack(&self) -> Option<&Pack> {
        self.worlds.get(self.world)
    }

    /// The levels on the road. A very long world has several roads.
    fn shown(&self) -> Range<usize> {
        let first = self.level / MapRoad::MAX_STOPS * MapRoad::MAX_STOPS;
        first..self.pack().map_or(0, |pack| pack.entries.len()).min(first + MapRoad::MAX_STOPS)
    }

    /// Moves to the stop in that direction. Past an end of the road lies the next road or world.
    fn walk(&mut self, way: Direction, road: &MapRoad) {
        let (shown, count) = (self.shown(), self.pack().map_or(0, |pack| pack.entries.len()));
        let (world, level) = match road.stop_beside(self.level - shown.start, way) {
            Some(stop) => (self.world, shown.start + stop),
            None if self.level == shown.start && self.level > 0 => (self.world, self.level - 1),
            None if self.level == 0 && self.world > 0 => (self.world - 1, usize::MAX),
            None if self.level + 1 == shown.end && shown.end < count => (self.world, shown.end),
            None if self.level + 1 == count && self.world + 1 < self.worlds.len() => {
                (self.world + 1, 0)
            }
            None => return,
        };
        self.go_to(world, level);
    }

    fn play(&self, kit: &mut KitServices) {
        let files = Pack::files_from(&self.worlds, (self.world, self.level));
        if let Some(open) = OpenScreen::level_series(files, true) {
            kit.commands.trigger(open);
        }
    }
}

fn apply(
    mut map: TopScreen<&mut MapScreen>,
    actions: Res<Actions>,
    view: Res<ScreenView>,
    mut kit: KitServices,
) {
    if map.watch.as_ref().is_none_or(FileWatcher::changed) {
        map.scan(&mut kit);
        map.catch_up(&mut kit);
    }
    for action in actions.iter() {
        let road = || MapRoad::new(map.shown().len(), view.tall);
        match (action, action.command()) {
            (&Action::Move(way), _) => {
                let road = road();
                map.walk(way, &road);
            }
            (Action::Pointer(gesture), _) => {
                let Some(stop) = road().stop_near(gesture.at) else { continue };
                let (world, level) = (map.world, map.shown().start + stop);
                if level != map.level {
                    map.go_to(world, level);
                }
                if gesture.phase == PointerPhase::Up && gesture.swipe.is_none() {
                    return map.play(&mut kit);
                }
            }
            (_, Some(&Command::World(world))) if world < map.worlds.len() => {
                let unwon = map.worlds[world].first_unwon(0, kit.save.progress());
                map.go_to(world, unwon.unwrap_or(0));
            }
            (_, Some(Command::Play)) => map.play(&mut kit),
            _ => {}
        }
    }
}

fn advance(map: TopScreen<&mut MapScreen>) {
    let MapScreen { worlds, world, level, pars, .. } = map.into_inner().into_inner();
    if let Some(pack) = worlds.get_mut(*world) {
        pars.advance(&mut pack.entries, *level..*level + 1);
    }
}
