//! Puts a drawing's sprites into SVG: each is defined once, and used wherever it stands.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::layout::BoardPane;
use super::skin::SkinImages;
use super::svg::{ShortNumber, Svg};
use super::svg_board::SvgBoard;
use crate::drawing::{CellAppearance, Drawing, PlacedSprite};
use crate::maze::Cell;
use crate::theme::{Art, Sprite, embedded_svg};

/// With more sprites on its cells than this, a board is a bitmap. It bounds the time of a frame.
const MOST_SPRITES: usize = 500;
/// Mud is far quicker to draw: this many cells of it count as one sprite.
const MUD_PER_SPRITE: usize = 8;

/// The cells that show a sprite, found once so that a frame need not look at every cell.
/// It holds `None` if there are too many to draw.
pub(super) struct SpriteCells(Option<Vec<Cell>>);

impl SpriteCells {
    pub(crate) fn new(drawing: &Drawing) -> Self {
        let has_sprite = |look: CellAppearance| look.top_art().is_some();
        let cells = drawing.size.cells().filter(|&cell| has_sprite(drawing.appearance(cell)));
        let cells: Vec<Cell> = cells.take(MOST_SPRITES * MUD_PER_SPRITE + 1).collect();
        let is_mud = |cell| drawing.appearance(cell).item == Some(Sprite::Mud.into());
        let weights = cells.iter().map(|&cell| if is_mud(cell) { 1 } else { MUD_PER_SPRITE });
        Self((weights.sum::<usize>() <= MOST_SPRITES * MUD_PER_SPRITE).then_some(cells))
    }

    /// For a board that is known to be small.
    pub(crate) fn all(drawing: &Drawing) -> Self {
        Self(Some(drawing.size.cells().collect()))
    }

    pub(crate) fn are_too_many(&self) -> bool {
        self.0.is_none()
    }

    fn on_cells(&self, sprite: impl Fn(Cell) -> Option<Art>) -> Vec<PlacedSprite> {
        let cells = self.0.iter().flatten();
        cells.filter_map(|&cell| Some(PlacedSprite::new(sprite(cell)?, cell))).collect()
    }
}

/// Writes sprites into one document, and remembers which ones it has defined there.
pub(super) struct SpriteWriter<'a> {
    defined: Vec<Art>,
    skin: &'a SkinImages,
    /// In pixels. A character is never drawn smaller, so that it can be found on a large maze.
    least_character: f32,
}

impl<'a> SpriteWriter<'a> {
    pub(crate) fn new(skin: &'a SkinImages, least_character: f32) -> Self {
        Self { defined: Vec::new(), skin, least_character }
    }

    /// Draws all that lies on a board's floor and walls, back to front. A board without shapes is a
    /// bitmap, which has its tints and lines already and needs only the sprites.
    pub(crate) fn draw_contents(
        &mut self,
        svg: &mut Svg,
        board: &SvgBoard,
        cells: &SpriteCells,
        has_shapes: bool,
    ) {
        let (drawing, pane, shapes) = (board.drawing, board.pane, has_shapes.then_some(board));
        let mut standing = cells.on_cells(|cell| drawing.appearance(cell).standing.map(Art::from));
        standing.retain(|it| !drawing.sprites.contains(it));
        shapes.inspect(|board| board.tints(svg));
        self.draw(svg, pane, 0.0, &cells.on_cells(|cell| drawing.appearance(cell).item));
        shapes.inspect(|board| board.lines(svg));
        self.draw(svg, pane, 0.0, &standing);
        self.draw(svg, pane, self.least_character, &drawing.sprites);
        shapes.inspect(|board| board.badges(svg));
    }

    /// A character is at least `least` pixels wide.
    fn draw(&mut self, svg: &mut Svg, pane: BoardPane, least: f32, figures: &[PlacedSprite]) {
        for figure in figures {
            let side = figure.side * pane.cell.max(if figure.is_character() { least } else { 0.0 });
            self.draw_at(svg, figure.art, pane.place(figure.at), side);
        }
    }

    /// Draws one sprite or tile about a point, in pixels. Other art is the window's alone.
    pub(crate) fn draw_at(
        &mut self,
        svg: &mut Svg,
        art: impl Into<Art>,
        (x, y): (f32, f32),
        side: f32,
    ) {
        let art = art.into();
        let id = match art {
            Art::Sprite(sprite) => format!("{sprite:?}"),
            Art::Tile(tile) => format!("Tile{:x}", FxBuildHasher.hash_one(tile) as u32),
            Art::Digit(_) | Art::Decor(_) | Art::Icon(_) => return,
        };
        if !self.defined.contains(&art) {
            self.defined.push(art);
            let content = self
                .skin
                .image(art, 100)
                .unwrap_or_else(|| embedded_svg(&art.default_svg().unwrap_or_default(), &id));
            writeln!(svg, r#"<defs><g id="{id}">{content}</g></defs>"#);
        }
        let [x, y, scale] = [x - side / 2.0, y - side / 2.0, side / 100.0].map(ShortNumber);
        writeln!(
            svg,
            r##"<use xlink:href="#{id}" transform="translate({x} {y}) scale({scale})"/>"##
        );
    }
}
