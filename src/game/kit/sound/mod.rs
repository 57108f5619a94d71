//! Sounds and music. Screens send cues and wear skins; builds with sound play them.

#[cfg(sound)]
mod music;
#[cfg(any(sound, test))]
mod synth;

use bevy::prelude::*;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Step,
    Bump,
    Push,
    Gate,
    Crash,
    Replan,
    Undo,
    Rescue,
    Win,
    Lose,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    #[cfg(sound)]
    app.add_systems(PostUpdate, (play, music::play).run_if(resource_exists::<Assets<AudioSource>>));
}

#[cfg(sound)]
fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sources: ResMut<Assets<AudioSource>>,
    save: Res<super::storage::SaveFile>,
) {
    let level = save.settings().volume;
    let mut cues: Vec<Cue> = cues.read().copied().filter(|_| level > 0).collect();
    cues.dedup();
    for cue in cues {
        let source = sources.add(AudioSource { bytes: synth::wav(cue).into() });
        commands.spawn((AudioPlayer(source), PlaybackSettings::DESPAWN.with_volume(volume(level))));
    }
}

/// Of a setting from 0 to 10, whose steps then sound about even.
#[cfg(sound)]
fn volume(level: u8) -> bevy::audio::Volume {
    bevy::audio::Volume::Linear((f32::from(level.min(10)) / 10.0).powi(2))
}
