//! A map's layers out of their groups, and the tiles in them.

use tiled::{Layer, LayerType, Map, TileData};

use super::names::{self, is_named};
use crate::{
    format::{Diagnostic, Legend, Reading, Role, letter::Letter},
    maze::{Cell, Grid, Tile},
};

/// A layer, with what it has from the groups around it.
#[derive(Clone)]
pub(super) struct Flat<'map> {
    pub layer: Layer<'map>,
    pub offset: (f32, f32),
    /// By the legend.
    pub role: Option<Role>,
    /// Whether it or a group around it is named `walls`.
    is_walls: bool,
    /// Whether it is meant for walls, or has been found to hold one.
    pub marks_walls: bool,
}

/// Groups are among them.
pub(super) fn flatten<'map>(map: &'map Map, legend: &Legend) -> Vec<Flat<'map>> {
    let mut flat = Vec::new();
    map.layers().for_each(|layer| add(layer, None, legend, &mut flat));
    flat
}

fn add<'map>(layer: Layer<'map>, outer: Option<&Flat>, legend: &Legend, all: &mut Vec<Flat<'map>>) {
    let (x, y) = outer.map_or((0.0, 0.0), |outer| outer.offset);
    let role = names::role(legend, &layer.name).or(outer.and_then(|outer| outer.role));
    let is_walls = is_named(&layer.name, "walls") || outer.is_some_and(|outer| outer.is_walls);
    let holds_cells = matches!(layer.layer_type(), LayerType::Tiles(_) | LayerType::Objects(_));
    let marks_walls = holds_cells && role.map_or(is_walls, |role| role == Role::Wall);
    let offset = (x + layer.offset_x, y + layer.offset_y);
    let flat = Flat { layer, offset, role, is_walls, marks_walls };
    all.push(flat.clone());
    if let LayerType::Group(group) = layer.layer_type() {
        group.layers().for_each(|inner| add(inner, Some(&flat), legend, all));
    }
}

impl Flat<'_> {
    /// What something in this layer is, which may show a tile. The legend comes first.
    pub(super) fn letter(&self, legend: &Legend, tile: Option<&TileData>) -> Option<Letter> {
        (tile.and_then(|tile| names::told(legend, tile)))
            .or(self.role.map(Letter::from))
            .or_else(|| names::usual(tile?))
            .or(self.is_walls.then_some(Letter::WALL))
    }
}

/// Adds a layer's tiles to the maze, if it has any.
pub(super) fn paint(
    reading: &mut Reading,
    tiles: &mut Grid<Tile>,
    flat: &mut Flat,
) -> Result<(), Diagnostic> {
    let LayerType::Tiles(layer) = flat.layer.layer_type() else { return Ok(()) };
    for cell in tiles.size().cells() {
        let Some(tile) = layer.get_tile(cell.col.into(), cell.row.into()) else { continue };
        if let Some(letter) = flat.letter(&reading.options.legend, tile.get_tile().as_deref()) {
            flat.marks_walls |= letter == Letter::WALL;
            put(reading, tiles, cell, letter)?;
        }
    }
    Ok(())
}

/// A wall stays a wall whatever is drawn over it, and floor hides nothing.
pub(super) fn put(
    reading: &mut Reading,
    tiles: &mut Grid<Tile>,
    cell: Cell,
    letter: Letter,
) -> Result<(), Diagnostic> {
    match letter {
        Letter::Tile(tile) if tile != Tile::Floor && tiles[cell] != Tile::Wall => {
            if tile == Tile::Guard {
                reading.guard(cell)?;
            }
            if reading.may_hold(cell, tile) {
                tiles[cell] = tile;
            }
        }
        Letter::Tile(_) => {}
        Letter::Start(figure) => reading.start(figure, cell)?,
        Letter::Hostage => reading.hostages.push(cell),
    }
    Ok(())
}
