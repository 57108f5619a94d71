//! Puts a drawing's sprites into SVG: each is defined once, and used wherever it stands.

use super::{
    board::Board,
    layout::Pane,
    skin::Worn,
    svg::{Short, Svg},
};
use crate::{
    drawing::{Drawing, Figure, Look},
    maze::Cell,
    theme::{Art, Sprite},
};

/// With more sprites on its cells than this, a board is a bitmap. It bounds the time of a frame.
const MOST: usize = 500;
/// Mud is far quicker to draw: this many cells of it count as one sprite.
const MUD_TO_A_SPRITE: usize = 8;

/// The cells that show a sprite, found once so that a frame need not look at every cell.
pub(super) struct Sprites(Option<Vec<Cell>>);

impl Sprites {
    pub(crate) fn new(drawing: &Drawing) -> Self {
        let has_sprite = |look: Look| look.item.or(look.standing).is_some();
        let cells = drawing.size.cells().filter(|&cell| has_sprite(drawing.look(cell)));
        let cells: Vec<Cell> = cells.take(MOST * MUD_TO_A_SPRITE + 1).collect();
        let is_mud = |cell| drawing.look(cell).item == Some(Sprite::Mud);
        let weights = cells.iter().map(|&cell| if is_mud(cell) { 1 } else { MUD_TO_A_SPRITE });
        Self((weights.sum::<usize>() <= MOST * MUD_TO_A_SPRITE).then_some(cells))
    }

    pub(crate) fn are_too_many(&self) -> bool {
        self.0.is_none()
    }

    /// What lies under the lines.
    fn items(&self, drawing: &Drawing) -> Vec<Figure> {
        self.on_cells(|cell| drawing.look(cell).item).collect()
    }

    /// What stands on the lines, unless it is one of the drawing's figures as well.
    fn standing(&self, drawing: &Drawing) -> Vec<Figure> {
        let standing = self.on_cells(|cell| drawing.look(cell).standing);
        standing.filter(|figure| !drawing.figures.contains(figure)).collect()
    }

    fn on_cells(&self, sprite: impl Fn(Cell) -> Option<Sprite>) -> impl Iterator<Item = Figure> {
        self.0.iter().flatten().filter_map(move |&cell| Some(Figure::new(sprite(cell)?, cell)))
    }
}

/// The sprites that a document uses.
#[derive(Default)]
pub(super) struct Definitions<'a> {
    defined: Vec<Sprite>,
    worn: Option<&'a Worn>,
}

impl<'a> Definitions<'a> {
    pub(crate) fn wearing(worn: &'a Worn) -> Self {
        Self { defined: Vec::new(), worn: Some(worn) }
    }

    /// All that lies on a board's floor and walls, back to front. A bitmap has only its sprites left.
    pub(crate) fn over_a_board(
        &mut self,
        svg: &mut Svg,
        drawing: &Drawing,
        (pane, board): (Pane, Option<&Board>),
        sprites: &Sprites,
        least: f32,
    ) {
        board.inspect(|board| board.tints(svg));
        self.draw(svg, pane, 0.0, &sprites.items(drawing));
        board.inspect(|board| board.lines(svg));
        self.draw(svg, pane, 0.0, &sprites.standing(drawing));
        self.draw(svg, pane, least, &drawing.figures);
        board.inspect(|board| board.badges(svg));
    }

    /// A character is at least `least` pixels wide.
    fn draw(&mut self, svg: &mut Svg, pane: Pane, least: f32, figures: &[Figure]) {
        for figure in figures {
            let Art::Sprite(sprite) = figure.art else { continue };
            if !self.defined.contains(&sprite) {
                self.defined.push(sprite);
                let drawing = self
                    .worn
                    .and_then(|worn| worn.image(sprite, 100))
                    .unwrap_or_else(|| usual(sprite));
                writeln!(svg, r#"<defs><g id="{sprite:?}">{drawing}</g></defs>"#);
            }
            let side = figure.side * pane.cell.max(if figure.is_character() { least } else { 0.0 });
            let (x, y) = pane.place(figure.at);
            let [x, y, scale] = [x - side / 2.0, y - side / 2.0, side / 100.0].map(Short);
            writeln!(
                svg,
                r##"<use xlink:href="#{sprite:?}" transform="translate({x} {y}) scale({scale})"/>"##
            );
        }
    }
}

/// Sprites share names, such as those of gradients, and a document may have each once.
fn usual(sprite: Sprite) -> String {
    let drawing = sprite.svg().replacen("<svg", r#"<svg width="100" height="100""#, 1);
    [r#" id=""#, "url(#", r##"href="#"##]
        .iter()
        .fold(drawing, |drawing, name| drawing.replace(name, &format!("{name}{sprite:?}-")))
}
