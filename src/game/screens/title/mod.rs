//! The title screen, and its dialogs for races and settings.

mod showcase;
mod view;

use bevy::prelude::*;
use showcase::Showcase;

use super::open::{Open, Origin, Purpose};
use crate::{
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, ScreenCommand},
        clock::{fresh_seed, unix_time},
        sound::Cue,
        stack::Top,
    },
    rules::race,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_plugins(showcase::plugin)
        .add_systems(Update, (apply.in_set(Phase::Apply), view::show.in_set(Phase::Show)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Sandbox,
    Campaign,
    Packs,
    Editor,
    Compare,
    Talk,
    Endless,
    Daily,
    Show(Option<Dialog>),
    Volume(i8),
    ToggleReducedMotion,
    ToggleFog,
}

impl ScreenCommand for Command {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialog {
    Race,
    Settings,
}

#[derive(Component, Default)]
#[require(Showcase)]
struct Title(Option<Dialog>);

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Title = *open {
        kit.push(Title::default(), None);
    }
}

/// By universal time, so that everyone has the same race.
fn today() -> u32 {
    (unix_time().as_secs() / 86_400) as u32
}

fn apply(mut title: Top<&mut Title>, actions: Res<Actions>, mut kit: Kit) {
    for &command in actions.iter().filter_map(Action::command) {
        let mut open = |open: Open| kit.commands.trigger(open);
        match command {
            Command::Sandbox => open(Open::usual(Purpose::default())),
            Command::Campaign => open(Open::Campaign),
            Command::Packs => open(Open::Packs(None)),
            Command::Editor => open(Open::usual(Purpose::Edit)),
            Command::Compare => open(Open::usual(Purpose::Compare(Vec::new()))),
            Command::Talk => open(Open::usual(Purpose::Talk)),
            Command::Endless => {
                let seed = fresh_seed();
                open(Open::level(race::endless(seed, 1), Origin::Endless { seed, round: 1 }));
            }
            Command::Daily => open(Open::level(race::daily(today()), Origin::Daily(today()))),
            Command::Show(dialog) => title.0 = dialog,
            Command::Volume(by) => {
                kit.save.adjust(|it| it.volume = it.volume.saturating_add_signed(by).min(10));
                kit.play(Cue::Rescue);
            }
            Command::ToggleReducedMotion => kit.save.adjust(|it| it.reduced_motion ^= true),
            Command::ToggleFog => kit.save.adjust(|it| it.fog ^= true),
        }
    }
}
