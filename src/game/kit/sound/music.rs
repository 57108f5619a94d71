//! Loops the tune of the skin that is showing. It plays on from one level of a world to the next.

use bevy::prelude::*;

use super::volume;
use crate::{
    game::kit::{clock::Clock, ink::ShownSkin, jobs::Job, storage::SaveFile},
    music::{self, Tune},
};

#[derive(Component)]
pub(super) struct Music;

/// The tune that is wanted, and its sound while that is being made.
#[derive(Default)]
pub(super) struct Wanted(Option<(Tune, Job<Vec<u8>>)>);

pub(super) fn play(
    mut commands: Commands,
    mut sources: ResMut<Assets<AudioSource>>,
    mut playing: Query<(Entity, Option<&mut AudioSink>), With<Music>>,
    mut wanted: Local<Wanted>,
    (skin, save, clock): (Res<ShownSkin>, Res<SaveFile>, Res<Clock>),
) {
    let level = save.settings().music;
    let tune = skin.0.as_ref().and_then(|skin| skin.music.as_ref()).filter(|_| level > 0);
    if tune != wanted.0.as_ref().map(|it| &it.0) {
        playing.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        wanted.0 = tune.map(|tune| {
            let played = tune.clone();
            (tune.clone(), Job::spawn(move || music::wav(&played.samples())))
        });
    } else if let Some(bytes) = wanted.0.as_ref().and_then(|it| it.1.poll()) {
        let source = AudioPlayer(sources.add(AudioSource { bytes: bytes.into() }));
        commands.spawn((Music, source, PlaybackSettings::LOOP.with_volume(volume(level))));
        // It starts in the frame after this one.
        clock.stay_awake();
    }
    for mut sink in playing.iter_mut().filter_map(|it| it.1).filter(|_| save.is_changed()) {
        sink.set_volume(volume(level));
    }
}
