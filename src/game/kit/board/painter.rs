//! Puts a drawing on a board of the page.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::math::Affine2;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::detail::{self, CellTexture};
use super::material::{BoardMaterial, BoardUniforms};
use super::overview::{OverviewArea, OverviewImage};
use super::{BoardCamera, BoardEffects, BoardPlacement, DirtyCells, SpriteAtlas, numbers};
use crate::game::kit::{
    clock::Clock,
    skin::ActiveSkin,
    stack::TopScreen,
    ui_colour::{ActiveTheme, to_bevy_color},
};
use crate::game::prelude::*;

/// A cell with a smaller side than this, in UI units, is drawn as a plain dot.
const SMALLEST_DETAIL: f32 = 4.5;
/// Below this a skin's tiles and props would be noise, so it gives only its colours.
const SMALLEST_SKINNED: f32 = 12.0;
/// The share of a side wall that may lie beyond a tall screen.
const SPARE_WALL: f32 = 0.75;
/// A character never shrinks below this, so it can be found in any maze.
const SMALLEST_CHARACTER: f32 = 20.0;
/// Enough for eight hostages, eight freed ones, twelve sparks, the cast and its signs; for the
/// stars of a map; or for rulers, badges and ticks.
const MAX_FIGURES: usize = 88;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_up_board);
}

/// Tells the boards of a page apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardId {
    /// Takes the pointer, and follows the screen's camera.
    Interactive(usize),
    /// Only shows a whole maze.
    Thumbnail(usize),
}

impl BoardId {
    pub(crate) fn is_interactive(self) -> bool {
        matches!(self, Self::Interactive(_))
    }
}

/// The UI node that shows a maze. It keeps what it last drew, to skip work when nothing changes.
#[derive(Component)]
pub(crate) struct BoardNode {
    id: BoardId,
    placement: Option<BoardPlacement>,
    texels: CellTexture,
    overview: OverviewImage,
}

impl BoardNode {
    pub(crate) fn new(id: BoardId) -> Self {
        Self { id, placement: None, texels: default(), overview: default() }
    }

    pub(crate) fn placement(&self) -> Option<BoardPlacement> {
        self.placement
    }
}

/// An image that the layout leaves empty, and that [`BoardPainter`] places after it. A figure therefore
/// always agrees with the board's size in the same frame.
#[derive(Component)]
struct FigureSlot;

/// Gives a new board its material and its pool of images for figures.
fn set_up_board(
    added: On<Add, BoardNode>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
    atlas: Res<SpriteAtlas>,
) {
    let cells = images.add(image(&CellTexture { size: UVec2::ONE, words: vec![0; 4] }));
    let material =
        materials.add(BoardMaterial { view: default(), cells, atlas: atlas.texture.clone() });
    let node =
        Node { position_type: PositionType::Absolute, width: px(0), height: px(0), ..default() };
    commands.entity(added.entity).insert(MaterialNode(material)).with_children(|board| {
        for _ in 0..MAX_FIGURES {
            board.spawn((FigureSlot, node.clone(), atlas.image(Sprite::Star.into())));
        }
    });
}

/// Makes the texture of the cells, with its sides padded to multiples of three. Otherwise Mesa's
/// software renderer stalls for a second or more, to compile the shader for a side that is a power
/// of two.
fn image(texels: &CellTexture) -> Image {
    let size = texels.size.map(|side| side.next_multiple_of(3));
    let mut bytes = vec![0; 16 * size.element_product() as usize];
    let rows = texels.words.chunks(4 * texels.size.x as usize);
    for (row, words) in bytes.chunks_mut(16 * size.x as usize).zip(rows) {
        row[..4 * words.len()].copy_from_slice(bytemuck::cast_slice(words));
    }
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba32Uint,
        RenderAssetUsages::RENDER_WORLD,
    )
}

type BoardQuery = (
    &'static mut BoardNode,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    &'static MaterialNode<BoardMaterial>,
    &'static Children,
);
type FigureQuery =
    (&'static mut ImageNode, &'static mut ComputedNode, &'static mut UiGlobalTransform);

/// The system parameter with which a screen draws on its boards.
#[derive(SystemParam)]
pub(crate) struct BoardPainter<'w, 's> {
    pub clock: Res<'w, Clock>,
    theme: Res<'w, ActiveTheme>,
    skin: Res<'w, ActiveSkin>,
    screen: TopScreen<'w, 's, (&'static mut BoardCamera, &'static BoardEffects)>,
    boards: Query<'w, 's, BoardQuery, Without<FigureSlot>>,
    slots: Query<'w, 's, FigureQuery, With<FigureSlot>>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<BoardMaterial>>,
    atlas: Res<'w, SpriteAtlas>,
}

impl BoardPainter<'_, '_> {
    pub(crate) fn effects(&self) -> &BoardEffects {
        self.screen.1
    }

    /// The boards' colours.
    pub(crate) fn palette(&self) -> Palette {
        let theme = self.theme.palette();
        self.skin.for_theme(**self.theme).map_or(*theme, |skin| skin.apply_to_palette(theme))
    }

    /// Whether every cell of a board, as it was last drawn, had room for a number as long as this.
    pub(crate) fn can_show_number(&self, id: BoardId, number: u32) -> bool {
        let found = self.boards.iter().find(|board| board.0.id == id);
        let side = found.and_then(|it| Some(it.0.placement?.cell * it.1.inverse_scale_factor()));
        side.is_none_or(|side| {
            side >= numbers::SMALLEST_BADGED && detail::digits(number, side) != 0
        })
    }

    /// Does nothing if the page has no such board. The caller clears `dirty` once all its boards
    /// are drawn.
    pub(crate) fn draw(&mut self, id: BoardId, drawing: &Drawing, dirty: &DirtyCells) {
        let palette = self.palette();
        let has_ground = self.skin.has_ground(**self.theme);
        let found = self.boards.iter_mut().find(|board| board.0.id == id && !board.1.is_empty());
        let Some((mut board, node, transform, material, slots)) = found else { return };
        let rect = Rect::from_center_size(transform.translation, node.size());
        let unit = node.inverse_scale_factor().recip();
        let (camera, effects) = &mut *self.screen;
        let interactive = id.is_interactive();
        let camera = if interactive { &mut **camera } else { &mut BoardCamera::default() };
        // The maze is fitted inside the board's padding, and what is around it fills that too.
        let (least, most) = (rect.min + node.padding.min_inset, rect.max - node.padding.max_inset);
        let least = least + if drawing.has_rulers { numbers::MARGIN * unit } else { 0.0 };
        let mut room = Rect { min: least, max: most.max(least + 1.0) };
        if has_ground && interactive && rect.height() > rect.width() && drawing.has_side_walls() {
            // On a narrow screen, most of each side wall may lie beyond the edge.
            let spare =
                room.width() * SPARE_WALL / (f32::from(drawing.size.cols) - 2.0 * SPARE_WALL);
            (room.min.x, room.max.x) = (room.min.x - spare, room.max.x + spare);
        }
        let placement = BoardPlacement { rect, ..camera.place(drawing.size, room, unit) };
        board.placement = Some(placement);

        let cell_side = placement.cell / unit;
        let has_ground = has_ground && cell_side >= SMALLEST_SKINNED;
        let (window, stride, changed) = if cell_side >= SMALLEST_DETAIL {
            let maze = placement.padded_view(drawing.size, 1).as_irect();
            let window = if has_ground { placement.visible_cells() } else { maze };
            let texels =
                detail::pack(drawing, window, cell_side, &palette, has_ground, &self.atlas);
            board.overview = default();
            (window, 0, (texels != board.texels).then_some(texels))
        } else {
            let area = OverviewArea::new(placement, drawing.size, palette);
            (area.window.as_irect(), area.stride, board.overview.update(area, drawing, dirty))
        };
        if board.overview.is_behind() {
            self.clock.stay_awake();
        }

        let mut view = BoardUniforms::themed(&palette, has_ground);
        view.drafts = self.atlas.drafts();
        view.placement = (placement.origin - rect.min).extend(placement.cell).extend(stride as f32);
        view.window =
            window.min.as_vec2().extend(drawing.size.cols.into()).extend(drawing.size.rows.into());
        view.wave = effects.wave(&self.clock);
        view.cursor = drawing.cursor.map_or(Vec4::ZERO, |region| {
            let half = Vec2::new(region.size.cols.into(), region.size.rows.into()) / 2.0;
            (super::cell_centre(region.corner) - 0.5 + half, half).into()
        });
        let differs = self.materials.get(material).is_some_and(|material| material.view != view);
        if let Some(mut material) =
            self.materials.get_mut(material).filter(|_| differs || changed.is_some())
        {
            material.view = view;
            if let Some(texels) = changed {
                _ = self.images.insert(&material.cells, image(&texels));
                board.texels = texels;
            }
        }

        let sparks = effects.sparks(palette.route, &self.clock);
        let rulers =
            drawing.has_rulers.then(|| numbers::rulers(drawing.size, cell_side, palette.muted));
        let badges = numbers::badges(&drawing.badges, cell_side, &palette);
        let mut figures =
            drawing.sprites.iter().chain(&badges).chain(rulers.iter().flatten()).chain(&sparks);
        let mut slots = self.slots.iter_many_mut(slots);
        while let Some((mut image, mut node, mut transform)) = slots.fetch_next() {
            let Some(figure) = figures.next() else {
                node.size = Vec2::ZERO;
                continue;
            };
            *image = self
                .atlas
                .image(figure.art)
                .with_color(figure.colour.map_or(Color::WHITE, to_bevy_color));
            image.flip_x = figure.mirrored;
            let least =
                if interactive && figure.is_character() { SMALLEST_CHARACTER * unit } else { 0.0 };
            node.size = Vec2::splat(figure.side * placement.cell.max(least));
            let mut at = placement.to_pixels(figure.at.into());
            if least > placement.cell && rect.contains(at) {
                at = at.max(rect.min + node.size / 2.0).min(rect.max - node.size / 2.0);
            }
            // Bevy cannot clip a turned image.
            let clear_of_edges = rect.inflate(-node.size.x).contains(at);
            let angle = if clear_of_edges { figure.angle } else { 0.0 };
            *transform = Affine2::from_angle_translation(angle, at).into();
        }
    }
}
