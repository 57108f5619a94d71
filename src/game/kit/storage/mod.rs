//! Holds the player's library in Bevy resources, and writes it to disk when that is due.

mod par_checker;
mod watched_file;

pub(crate) use par_checker::ParChecker;
use strum::VariantArray;
pub(crate) use watched_file::{ShownVersion, WatchedFile};

use super::FramePhase;
use super::action::{Action, Actions, next_in_cycle};
use super::clock::{self, Clock, Timestamp};
use super::keys::KeySettings;
use super::notice::Notices;
use crate::{game::prelude::*, library::Attempts};

/// A run of moves is written once, this many seconds after its first.
const ATTEMPTS_DELAY: f32 = 0.5;

/// Makes a resource of a part of the library, which itself knows nothing of Bevy.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct AsResource<T: Send + Sync + 'static>(pub T);

pub(super) fn plugin(app: &mut App) {
    FileWatcher::wake_with(clock::wake);
    let data = app.world().resource::<AsResource<GameFolders>>().data.clone();
    app.insert_resource(AsResource(SaveFile::open(&data)))
        .insert_resource(AsResource(Attempts::open(&data)))
        .add_systems(Update, (report_problems, apply_settings).in_set(FramePhase::Advance))
        .add_systems(Update, next_theme.in_set(FramePhase::Apply))
        .add_systems(PostUpdate, write_attempts);
}

fn report_problems(mut save: ResMut<AsResource<SaveFile>>, mut notices: ResMut<Notices>) {
    // Other systems react when the save changes, and taking its problems is no real change.
    for problem in save.bypass_change_detection().take_problems() {
        notices.warn(problem);
    }
}

fn next_theme(actions: Res<Actions>, mut save: ResMut<AsResource<SaveFile>>) {
    if actions.contains(&Action::NextTheme) {
        save.change_settings(|settings| {
            settings.theme = next_in_cycle(Theme::VARIANTS, &settings.theme);
        });
    }
}

fn apply_settings(
    save: Res<AsResource<SaveFile>>,
    mut clock: ResMut<Clock>,
    mut keys: ResMut<KeySettings>,
) {
    if save.is_changed() {
        let KeySettings { bindings, groups, .. } = &mut *keys;
        bindings.clone_from(save.bindings());
        bindings.resolve_clashes(groups);
    }
    clock.reduced_motion = save.settings().reduced_motion;
}

/// Writes the moves made so far. A failure is only logged, because the save file already warns the
/// user of a folder that cannot be written.
fn write_attempts(
    mut attempts: ResMut<AsResource<Attempts>>,
    mut changed_at: Local<Option<Timestamp>>,
    clock: Res<Clock>,
    exit: MessageReader<AppExit>,
) {
    if attempts.has_unwritten()
        && (clock.has_passed(*changed_at.get_or_insert(clock.now()), ATTEMPTS_DELAY)
            || !exit.is_empty())
    {
        *changed_at = None;
        if let Err(error) = attempts.write() {
            warn!("the level's moves were not saved: {error}");
        }
    }
}
