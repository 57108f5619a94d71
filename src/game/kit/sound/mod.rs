//! Sounds and music. Screens ask for them in every build, and only builds with sound play them.

#[cfg(sound)]
mod music;

use bevy::prelude::*;

pub(crate) use crate::theme::music::SoundEffect;

#[derive(Message)]
#[cfg_attr(not(sound), allow(dead_code, reason = "a silent build plays none"))]
pub(super) struct PlaySound(pub SoundEffect);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>();
    // Bevy starts a sound after `Update`, and stops the game if that is despawned beside it.
    #[cfg(sound)]
    app.add_systems(
        Update,
        (play, music::play)
            .after(super::FramePhase::Mount)
            .run_if(resource_exists::<Assets<AudioSource>>),
    );
}

#[cfg(sound)]
fn play(
    mut commands: Commands,
    mut cues: MessageReader<PlaySound>,
    mut sources: ResMut<Assets<AudioSource>>,
    save: Res<super::storage::AsResource<crate::library::SaveFile>>,
    skin: Res<super::skin::ActiveSkin>,
) {
    let level = save.settings().volume;
    let mut cues: Vec<SoundEffect> =
        cues.read().map(|request| request.0).filter(|_| level > 0).collect();
    cues.dedup();
    for cue in cues {
        let own = skin.get().and_then(|skin| skin.sound(cue));
        let wav = own.map_or_else(
            || crate::theme::music::encode_wav(&cue.samples()),
            crate::theme::music::encode_wav,
        );
        let source = sources.add(AudioSource { bytes: wav.into() });
        commands.spawn((AudioPlayer(source), PlaybackSettings::DESPAWN.with_volume(volume(level))));
    }
}

/// Turns a setting from 0 to 10 into a volume. It is squared so that the steps sound about even.
#[cfg(sound)]
fn volume(level: u8) -> bevy::audio::Volume {
    bevy::audio::Volume::Linear((f32::from(level.min(10)) / 10.0).powi(2))
}
