//! The shader of a board and its inputs.

use bevy::asset::embedded_asset;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderRef;

use super::atlas::{SLOTS_PER_SIDE, slot_of};
use crate::game::kit::ui_colour::to_bevy_color;
use crate::game::prelude::*;
use crate::theme::{SkinDecor, board_sizes};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "board.wgsl");
    app.add_plugins(UiMaterialPlugin::<BoardMaterial>::default());
}

#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub(super) struct BoardMaterial {
    #[uniform(0)]
    pub view: BoardUniforms,
    #[texture(1, sample_type = "u_int")]
    pub cells: Handle<Image>,
    #[texture(2)]
    #[sampler(3)]
    pub atlas: Handle<Image>,
}

impl UiMaterial for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://maze_rescue/game/kit/board/board.wgsl".into()
    }
}

/// `board.wgsl` says what each field holds.
#[derive(ShaderType, Clone, Default, PartialEq)]
pub(super) struct BoardUniforms {
    pub placement: Vec4,
    pub window: Vec4,
    pub wave: Vec4,
    pub cursor: Vec4,
    wall_shape: Vec4,
    floor_shape: Vec4,
    floors: [Vec4; 2],
    walls: [Vec4; 2],
    routes: [Vec4; 2],
    inks: [Vec4; 3],
    fog: Vec4,
    outside: Vec4,
    slots: Vec4,
    pub drafts: Vec4,
}

impl BoardUniforms {
    pub(crate) fn themed(palette: &Palette, has_ground: bool) -> Self {
        let linear = |rgb| to_bevy_color(rgb).to_linear().to_vec4();
        let face = if has_ground { board_sizes::SKINNED_WALL_FACE } else { board_sizes::WALL_FACE };
        let [tiles, paw] = [slot_of(SkinDecor::Floor1), slot_of(Sprite::Paw)].map(|it| it as f32);
        Self {
            wall_shape: Vec4::new(board_sizes::WALL_RADIUS, face, board_sizes::WALL_SHADOW, 0.0),
            floor_shape: Vec4::new(
                board_sizes::TINT_RADIUS,
                board_sizes::TINT_INSET,
                board_sizes::ROUTE_WIDTH,
                0.0,
            ),
            floors: [palette.floor, palette.floor_alt].map(linear),
            walls: [palette.wall, palette.wall_face].map(linear),
            routes: [LineStyle::Route, LineStyle::DoomedRoute]
                .map(|it| linear(it.colour(CellAppearance::default(), palette))),
            inks: [palette.text, palette.on_frontier, Rgb::TEXT_ON_ROUTE].map(linear),
            fog: linear(palette.raised),
            outside: linear(palette.background),
            slots: Vec4::new(SLOTS_PER_SIDE as f32, tiles, paw, has_ground.into()),
            ..default()
        }
    }
}
