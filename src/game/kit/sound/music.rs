//! Loops the tune of the skin that is showing. It plays on from one level of a world to the next.

use bevy::prelude::*;

use super::volume;
use crate::game::kit::clock::{Clock, Timestamp};
use crate::game::kit::jobs::BackgroundJob;
use crate::game::kit::skin::ActiveSkin;
use crate::game::kit::storage::AsResource;
use crate::library::SaveFile;
use crate::theme::music::{self, Tune};

/// A loop begins in its own echo, so it fades in over this many seconds.
const FADE: f32 = 0.6;

/// Marks the entity that plays the music, and holds the moment when it began.
#[derive(Component)]
pub(super) struct PlayingMusic(Timestamp);

/// The tune that is wanted, and its sound while that is being made.
#[derive(Default)]
pub(super) struct WantedTune(Option<(Tune, BackgroundJob<Vec<u8>>)>);

pub(super) fn play(
    mut commands: Commands,
    mut sources: ResMut<Assets<AudioSource>>,
    mut playing: Query<(Entity, &PlayingMusic, Option<&mut AudioSink>)>,
    mut wanted: Local<WantedTune>,
    (skin, save, clock): (Res<ActiveSkin>, Res<AsResource<SaveFile>>, Res<Clock>),
) {
    let level = save.settings().music;
    let tune = skin.get().and_then(|skin| skin.music.as_ref()).filter(|_| level > 0);
    if tune != wanted.0.as_ref().map(|it| &it.0) {
        playing.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
        wanted.0 = tune.map(|tune| {
            let played = tune.clone();
            let sound = async move { music::encode_wav(&played.samples().await) };
            (tune.clone(), BackgroundJob::spawn_pausable(sound))
        });
    } else if let Some(bytes) = wanted.0.as_ref().and_then(|it| it.1.poll()) {
        let source = AudioPlayer(sources.add(AudioSource { bytes: bytes.into() }));
        let silent = PlaybackSettings::LOOP.with_volume(volume(0));
        commands.spawn((PlayingMusic(clock.now()), source, silent));
        // Its volume can be set from the next frame on.
        clock.stay_awake();
    }
    for (_, &PlayingMusic(start), sink) in &mut playing {
        let faded = volume(0).fade_towards(volume(level), clock.progress(start, FADE));
        if let Some(mut sink) = sink {
            sink.set_volume(faded);
        }
    }
}
