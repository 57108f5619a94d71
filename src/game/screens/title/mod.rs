//! The title screen, and its dialogs for races, settings and backups.

mod backup;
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
        stack::{Active, Top},
        storage::{Folders, Location, SaveFile},
    },
    rules::race,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open).add_plugins(showcase::plugin).add_systems(
        Update,
        (
            apply.in_set(Phase::Apply),
            count_stars.in_set(Phase::Replan),
            view::show.in_set(Phase::Show),
        ),
    );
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
    Keys,
    Export,
    /// Asks which backup to import.
    ChooseBackup,
    Import,
}

impl ScreenCommand for Command {}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialog {
    Race,
    Settings,
    Import,
}

#[derive(Component, Default)]
#[require(Showcase)]
struct Title {
    dialog: Option<Dialog>,
    /// Those of the campaign.
    stars: usize,
    /// The path in the dialog that imports.
    backup: String,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Title = *open {
        kit.push(Title::default(), None);
    }
}

/// By universal time, so that everyone has the same race.
fn today() -> u32 {
    (unix_time().as_secs() / 86_400) as u32
}

/// When the screen comes to the top, or a backup has been imported.
fn count_stars(screen: Top<(&mut Title, Ref<Active>)>, save: Res<SaveFile>, folders: Res<Folders>) {
    let (mut title, active) = screen.into_inner();
    if active.is_added() || save.is_changed() {
        title.stars = folders.campaign().iter().map(|world| world.stars(save.progress())).sum();
    }
}

fn apply(mut title: Top<&mut Title>, actions: Res<Actions>, mut kit: Kit) {
    if let Some(Action::Type(_, path)) = actions.iter().rfind(|it| matches!(it, Action::Type(..))) {
        title.backup.clone_from(path);
    }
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
            Command::Show(dialog) => title.dialog = dialog,
            Command::Volume(by) => {
                kit.save.adjust(|it| it.volume = it.volume.saturating_add_signed(by).min(10));
                kit.play(Cue::Rescue);
            }
            Command::ToggleReducedMotion => kit.save.adjust(|it| it.reduced_motion ^= true),
            Command::Keys => open(Open::Keys),
            Command::Export => backup::export(&mut kit),
            Command::ChooseBackup => {
                (title.dialog, title.backup) = (Some(Dialog::Import), backup::newest(&kit.folders));
            }
            Command::Import => {
                title.dialog = Some(Dialog::Settings);
                kit.import(&Location::Disk(title.backup.trim().trim_matches('"').into()));
            }
            Command::ToggleFog => kit.save.adjust(|it| it.fog ^= true),
        }
    }
}
