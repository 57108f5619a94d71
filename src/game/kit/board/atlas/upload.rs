//! Sends the slots that have changed to the atlas's texture.

use bevy::prelude::*;
use bevy::render::{
    ExtractSchedule, MainWorld, Render, RenderApp, RenderSystems,
    render_asset::RenderAssets,
    render_resource::{Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo},
    renderer::RenderQueue,
    texture::GpuImage,
};

use super::pixels::{SLOT, SlotPixels};
use super::{SpriteAtlas, place_of};

pub(super) fn plugin(app: &mut App) {
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .init_resource::<Uploads>()
            .add_systems(ExtractSchedule, take)
            .add_systems(Render, send.in_set(RenderSystems::PrepareResources));
    }
}

/// The slots wait here until the texture exists.
#[derive(Resource, Default)]
struct Uploads {
    texture: AssetId<Image>,
    first_level: usize,
    slots: Vec<SlotPixels>,
}

fn take(mut main: ResMut<MainWorld>, mut uploads: ResMut<Uploads>) {
    if let Some(mut atlas) = main.get_resource_mut::<SpriteAtlas>() {
        (uploads.texture, uploads.first_level) = (atlas.texture.id(), atlas.first_level);
        uploads.slots.append(&mut atlas.unsent);
    }
}

fn send(
    mut uploads: ResMut<Uploads>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    let Some(image) = images.get(uploads.texture) else { return };
    for SlotPixels { slot, level, rgba } in std::mem::take(&mut uploads.slots) {
        let Some(mip_level) = level.checked_sub(uploads.first_level) else { continue };
        let ((column, row), side) = (place_of(slot), (SLOT >> level) as u32);
        let origin = Origin3d { x: column as u32 * side, y: row as u32 * side, z: 0 };
        let whole = image.texture.as_image_copy();
        queue.write_texture(
            TexelCopyTextureInfo { mip_level: mip_level as u32, origin, ..whole },
            &rgba,
            TexelCopyBufferLayout { bytes_per_row: Some(4 * side), ..default() },
            Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        );
    }
}
