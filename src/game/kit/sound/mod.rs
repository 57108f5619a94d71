//! Sounds. Screens send cues; builds with sound play them.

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
    app.add_systems(PostUpdate, play.run_if(resource_exists::<Assets<AudioSource>>));
}

#[cfg(sound)]
fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sources: ResMut<Assets<AudioSource>>,
    save: Res<super::storage::SaveFile>,
) {
    let level = f32::from(save.settings().volume.min(10)) / 10.0;
    let mut cues: Vec<Cue> = cues.read().copied().filter(|_| level > 0.0).collect();
    cues.dedup();
    for cue in cues {
        let source = sources.add(AudioSource { bytes: synth::wav(cue).into() });
        let volume = bevy::audio::Volume::Linear(level * level);
        commands.spawn((AudioPlayer(source), PlaybackSettings::DESPAWN.with_volume(volume)));
    }
}
