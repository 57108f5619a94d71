//! Each world's picture. They are drawn in the background, and kept while the map is closed.

use crate::game::kit::{prelude::*, ui_colour::to_image};
use crate::library::{GameFolders, pack::PackFolder};
use crate::pausable::pause;

/// The side of a picture, in pixels.
const PIXELS: u32 = 160;

#[derive(Resource, Default)]
pub(crate) struct Landmarks {
    /// The old pictures stay until the job has new ones. A world may have none.
    images: Vec<Option<Handle<Image>>>,
    job: Option<BackgroundJob<Vec<Option<Image>>>>,
}

pub(crate) fn redraw(mut landmarks: ResMut<Landmarks>, folders: Res<AsResource<GameFolders>>) {
    let folders = GameFolders::clone(&folders);
    landmarks.job = Some(BackgroundJob::spawn_pausable(async move {
        let mut drawn = Vec::new();
        for world in folders.campaign() {
            pause().await;
            let landmark = PackFolder::open(world.folder).landmark();
            drawn.push(landmark.and_then(|it| it.render_square(PIXELS)).map(to_image));
        }
        drawn
    }));
}

pub(super) fn take_drawn(mut landmarks: ResMut<Landmarks>, mut images: ResMut<Assets<Image>>) {
    let Some(drawn) = landmarks.job.as_ref().and_then(BackgroundJob::poll) else { return };
    landmarks.images = drawn.into_iter().map(|image| Some(images.add(image?))).collect();
}

impl Landmarks {
    /// It is blank until it is drawn.
    pub(super) fn element(&self, world: usize, side: f32) -> Element {
        let shown = match self.images.get(world) {
            Some(Some(image)) => ElementContent::Image(image.clone()).into(),
            Some(None) => picture(Sprite::Hostage, side),
            None => row(),
        };
        shown.width(side).height(side)
    }
}
