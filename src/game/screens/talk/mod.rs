//! A deck, clicked through one pause at a time.

mod bookmark;
mod view;

use bevy::prelude::*;
use strum::VariantArray;

use super::open::Open;
use crate::{
    deck::{Deck, Moment, Scene},
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, ScreenCommand, after},
        board::BoardCamera,
        comparison::{self, Comparison, Lineup, Reveal},
        drill::Practice,
        keys::{
            self,
            shortcuts::{BOARD, RESTART},
        },
        stack::Top,
        storage::LiveFile,
    },
    theme::Theme,
};

/// How long the way to a pause takes in a scene that sets no speed.
const SECONDS_A_BEAT: f64 = 5.0;

pub(crate) fn plugin(app: &mut App) {
    keys::offer(app, "Talk", &[&[view::BLANK, RESTART], &comparison::shortcuts(), &BOARD]);
    app.add_plugins(bookmark::plugin).add_observer(open).add_systems(
        Update,
        (
            apply.in_set(Phase::Apply),
            set_drill.in_set(Phase::Replan),
            view::show.in_set(Phase::Show),
        ),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Next,
    Previous,
    /// To the start of a scene, or of the last if there are fewer.
    Scene(usize),
    Reset,
    Blank,
    /// For Escape, which a clicker may send by mistake.
    SayHowToLeave,
}

impl ScreenCommand for Command {}

#[derive(Component)]
struct Talk {
    deck: Deck,
    scene: usize,
    pause: usize,
    /// The last click is still playing out.
    arriving: bool,
    blank: bool,
    /// The scene has been entered, and its drill, if it has one, is yet to be set up.
    is_fresh: bool,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Talk(deck, file) = &*open {
        let talk = Talk::new(deck.clone());
        kit.push((talk.fresh_comparison(), talk), Some(file.clone()));
    }
}

impl Talk {
    fn new(deck: Deck) -> Self {
        Self { deck, scene: 0, pause: 0, arriving: false, blank: false, is_fresh: true }
    }

    fn scene(&self) -> &Scene {
        &self.deck.scenes[self.scene]
    }

    /// The scene as the deck has it, at rest on the current pause.
    fn fresh_comparison(&self) -> Comparison {
        let scene = self.scene();
        let lineup =
            Lineup { order: scene.order, stop: scene.stop, ..Lineup::of(scene.algorithms.clone()) };
        let mut comparison = Comparison::bare(scene.level.clone(), lineup);
        comparison.panels.clone_from(&scene.panels);
        (comparison.numbers, comparison.arrows, comparison.heat) =
            (scene.numbers, scene.arrows, scene.heat);
        comparison.traces_back = true;
        scene.exercise.iter().for_each(|exercise| comparison.set(exercise));
        self.rest(&mut comparison);
        comparison
    }

    fn rest(&self, comparison: &mut Comparison) {
        comparison.hold_at(self.scene().pauses[self.pause].at.step(&comparison.traces()));
        comparison.reveal = match self.reveal() {
            Reveal::Awaited => Reveal::Walking(default()),
            reveal => reveal,
        };
    }

    fn reveal(&self) -> Reveal {
        match self.scene().pauses[self.pause..].iter().position(|pause| pause.at == Moment::Route) {
            Some(0) => Reveal::Awaited,
            Some(_) => Reveal::Withheld,
            None => Reveal::Shown,
        }
    }

    fn enter(&mut self, scene: usize, pause: usize, comparison: &mut Comparison) {
        self.scene = scene.min(self.deck.scenes.len() - 1);
        self.pause = pause.min(self.scene().pauses.len() - 1);
        (self.arriving, self.is_fresh) = (false, true);
        *comparison = self.fresh_comparison();
    }

    /// A click during an animation finishes it, as on a slide.
    fn next(&mut self, comparison: &mut Comparison) {
        if self.arriving && comparison.is_playing() {
            comparison.hold_at(self.scene().pauses[self.pause].at.step(&comparison.traces()));
        } else if let Some(pause) = self.scene().pauses.get(self.pause + 1) {
            let (target, again) = (
                pause.at.step(&comparison.traces()),
                pause.at == self.scene().pauses[self.pause].at,
            );
            (self.pause, self.arriving) = (self.pause + 1, true);
            let distance = target.saturating_sub(comparison.step()) as f64;
            comparison.speed =
                self.scene().speed.map_or((distance / SECONDS_A_BEAT).max(4.0), f64::from);
            // An edit on the way may move the end.
            let to_the_end =
                matches!(self.scene().pauses[self.pause].at, Moment::End | Moment::Route);
            if distance > 1.0 {
                comparison.play_to(if to_the_end { usize::MAX } else { target });
            } else {
                comparison.hold_at(target);
            }
            if !again {
                comparison.reveal = self.reveal();
            }
            // A route waits for all panes to end, so that it can be traced back.
            comparison.traces_back = !comparison.is_playing() || comparison.runs.len() == 1;
        } else if self.scene + 1 < self.deck.scenes.len() {
            self.enter(self.scene + 1, 0, comparison);
        }
    }

    fn previous(&mut self, comparison: &mut Comparison) {
        if self.pause > 0 {
            (self.pause, self.arriving) = (self.pause - 1, false);
            self.rest(comparison);
        } else if self.scene > 0 {
            self.enter(self.scene - 1, usize::MAX, comparison);
        }
    }
}

fn apply(
    screen: Top<(&mut Talk, &mut Comparison, &mut LiveFile, &mut BoardCamera)>,
    actions: Res<Actions>,
    mut kit: Kit,
) {
    let (mut talk, mut comparison, mut file, mut camera) = screen.into_inner();
    let (scene, pause) = (talk.scene, talk.pause);
    if let Some(deck) = file.changed().then(|| file.read_deck()).flatten() {
        let old = std::mem::replace(&mut talk.deck, deck);
        if talk.deck.scenes.get(scene) != old.scenes.get(scene) {
            talk.enter(scene, pause, &mut comparison);
        }
    }
    talk.arriving &= comparison.is_playing();
    if actions.contains(&Action::NextTheme) {
        talk.deck.theme = talk.deck.theme.map(|theme| after(Theme::VARIANTS, &theme));
    }
    for &command in actions.iter().filter_map(Action::command) {
        match command {
            Command::Blank => talk.blank ^= true,
            Command::Next | Command::Previous | Command::SayHowToLeave if talk.blank => {
                talk.blank = false;
            }
            Command::Next => talk.next(&mut comparison),
            Command::Previous => talk.previous(&mut comparison),
            Command::Reset => {
                talk.enter(scene, pause, &mut comparison);
                *camera = default();
            }
            Command::Scene(index) => talk.enter(index, 0, &mut comparison),
            Command::SayHowToLeave => {
                kit.notices.say(format!("To end the talk, press {}X.", kit.keys.command()));
            }
        }
    }
    if talk.scene != scene {
        *camera = default();
    }
}

fn set_drill(screen: Top<(Entity, &mut Talk)>, mut commands: Commands) {
    let (entity, mut talk) = screen.into_inner();
    if std::mem::take(&mut talk.is_fresh) {
        let mut screen = commands.entity(entity);
        match talk.scene().exercise.as_ref().and_then(Practice::new) {
            Some(practice) => screen.insert(practice),
            None => screen.remove_with_requires::<Practice>(),
        };
    }
}
