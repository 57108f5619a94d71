//! Each world's picture. They are drawn in the background, and kept while the map is closed.

use bevy::asset::RenderAssetUsages;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::game::kit::prelude::*;
use crate::library::{GameFolders, pack::PackFolder};
use crate::pausable::pause;

/// The side of a picture, in pixels.
const PIXELS: u32 = 160;

#[derive(Resource, Default)]
pub(crate) struct Landmarks {
    /// The old pictures stay until the job has new ones. A world may have none.
    images: Vec<Option<Handle<Image>>>,
    job: Option<BackgroundJob<Vec<Option<Vec<u8>>>>>,
}

pub(crate) fn redraw(mut landmarks: ResMut<Landmarks>, folders: Res<AsResource<GameFolders>>) {
    let folders = GameFolders::clone(&folders);
    landmarks.job = Some(BackgroundJob::spawn_pausable(async move {
        let mut drawn = Vec::new();
        for world in folders.campaign() {
            pause().await;
            drawn.push(PackFolder::open(world.folder).landmark().map(|it| it.render_rgba(PIXELS)));
        }
        drawn
    }));
}

pub(super) fn take_drawn(mut landmarks: ResMut<Landmarks>, mut images: ResMut<Assets<Image>>) {
    let Some(drawn) = landmarks.job.as_ref().and_then(BackgroundJob::poll) else { return };
    let size = Extent3d { width: PIXELS, height: PIXELS, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let mut add =
        |pixels| images.add(Image::new(size, TextureDimension::D2, pixels, format, usage));
    landmarks.images = drawn.into_iter().map(|pixels| pixels.map(&mut add)).collect();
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
