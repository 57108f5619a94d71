//! The parts of Bevy that the game uses.
//!
//! `DefaultPlugins` would also link lights, sprites and every widget into the web build. Left out
//! too are pipelined rendering, since a frame that is drawn during the next would never show before
//! the window sleeps, and the dispatch of keys, which the kit's input hands out in their turn.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::{ExtractSchedule, RenderApp};
use bevy::sprite_render::{SpriteAssetEvents, extract_sprite_events};

/// In the order that `DefaultPlugins` has them, which is the order in which they need one another.
pub(crate) fn engine() -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>()
        .add(bevy::app::PanicHandlerPlugin)
        .add(bevy::log::LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(images_for_the_ui)
        .add(bevy::clipboard::ClipboardPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::ui_widgets::EditableTextInputPlugin)
        .add_group(DefaultPickingPlugins);
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins.add(bevy::app::TerminalCtrlCHandlerPlugin);
    #[cfg(sound)]
    let plugins = plugins.add(bevy::audio::AudioPlugin::default());
    // It only samples a browser's gamepads, and would miss a tap between two frames.
    #[cfg(all(gamepad, not(target_family = "wasm")))]
    let plugins = plugins.add(bevy::gilrs::GilrsPlugin);
    plugins
}

/// The little that the UI takes from the sprite plugins: atlases, and word of a changed image.
fn images_for_the_ui(app: &mut App) {
    app.add_plugins(bevy::image::TextureAtlasPlugin);
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .init_resource::<SpriteAssetEvents>()
            .add_systems(ExtractSchedule, extract_sprite_events);
    }
}
