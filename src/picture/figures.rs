//! The drawings that stand on a board: special tiles, the hostages and the rescuer.

use super::{
    layout::Pane,
    svg::{Short, Svg},
};
use crate::{
    maze::{Cell, Maze, Tile},
    theme::Sprite,
};

/// Up to this many hostages are drawn large enough to find, however small the cells are.
const FEW: usize = 8;
/// With more drawings than this, a board is a bitmap.
const MANY: usize = 500;

pub(super) struct Figures<'a> {
    maze: &'a Maze,
    /// Every drawing that is no rescuer or hostage; `None` if there are too many to draw.
    tiles: Option<Vec<(Cell, Sprite)>>,
}

impl<'a> Figures<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        let sprite = |(cell, &tile): (Cell, &Tile)| match tile {
            Tile::Gate(channel) if !maze.blocks(cell) => Some((cell, Sprite::open_gate(channel))),
            _ => Some((cell, Sprite::of(tile)?)),
        };
        let mut tiles: Vec<_> = maze.tiles.iter().filter_map(sprite).take(MANY).collect();
        tiles.extend((maze.player != maze.rescuer).then_some((maze.player, Sprite::Player)));
        Self { maze, tiles: (tiles.len() + maze.hostages.len() <= MANY).then_some(tiles) }
    }

    pub fn are_too_many(&self) -> bool {
        self.tiles.is_none()
    }

    /// Defines each drawing that [`Self::draw`] may use.
    pub fn define(&self, svg: &mut Svg) {
        let is_used = |sprite: &&Sprite| {
            matches!(sprite, Sprite::Rescuer | Sprite::Hostage | Sprite::Freed)
                || self.tiles.iter().flatten().any(|(_, tile)| tile == *sprite)
        };
        writeln!(svg, "<defs>");
        for sprite in Sprite::ALL.iter().filter(is_used) {
            let drawing = sprite.svg().replacen("<svg", r#"<svg width="100" height="100""#, 1);
            writeln!(svg, r#"<g id="{sprite:?}">{drawing}</g>"#);
        }
        writeln!(svg, "</defs>");
    }

    /// Draws them once the rescuer has walked so far along a route. It stops beside the hostage.
    pub fn draw(&self, svg: &mut Svg, pane: Pane, least: f32, route: &[Cell], walked: usize) {
        let mut place = |cell, sprite: Sprite, side: f32| {
            let (x, y) = pane.centre_of(cell);
            let [x, y, scale] = [x - side / 2.0, y - side / 2.0, side / 100.0].map(Short);
            writeln!(
                svg,
                r##"<use xlink:href="#{sprite:?}" transform="translate({x} {y}) scale({scale})"/>"##
            );
        };
        for &(cell, sprite) in self.tiles.iter().flatten() {
            place(cell, sprite, pane.cell);
        }
        let (hostages, large) = (&self.maze.hostages, pane.cell.max(least));
        let freed = route.last().filter(|_| walked > 0 && walked + 1 >= route.len());
        for hostage in hostages.iter().filter(|_| hostages.len() <= MANY) {
            let sprite = if freed == Some(hostage) { Sprite::Freed } else { Sprite::Hostage };
            place(*hostage, sprite, if hostages.len() <= FEW { large } else { pane.cell });
        }
        let rescuer = route.get(walked.min(route.len().saturating_sub(2)));
        place(*rescuer.unwrap_or(&self.maze.rescuer), Sprite::Rescuer, large);
    }
}
