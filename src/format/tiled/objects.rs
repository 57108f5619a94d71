//! Starts and hostages among a map's objects.

use tiled::{Object, ObjectAlignment, ObjectShape};

use super::{is_named, letter_of, put};
use crate::{
    format::{
        Diagnostic, Reading,
        reading::{Figure, outside},
        text::Letter,
    },
    maze::{Grid, Tile},
};

const NAMES: [(&str, Letter); 7] = [
    ("start", Letter::Start(Figure::Both)),
    ("spawn point", Letter::Start(Figure::Both)),
    ("player start", Letter::Start(Figure::Player)),
    ("rescuer start", Letter::Start(Figure::Rescuer)),
    ("hostage", Letter::Hostage),
    ("goal", Letter::Hostage),
    ("exit", Letter::Hostage),
];

/// Puts what an object stands for, if anything, in the cell under its middle.
pub(crate) fn place(
    reading: &mut Reading,
    tiles: &mut Grid<Tile>,
    object: &Object,
    offset: (f32, f32),
) -> Result<(), Diagnostic> {
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let tile_class = tile.as_ref().map(|tile| &*tile.user_type);
    let named = [&*object.name, &object.user_type, tile_class.unwrap_or_default()]
        .into_iter()
        .find_map(|name| NAMES.into_iter().find(|(known, _)| is_named(name, known)));
    let Some(letter) = named.map(|(_, letter)| letter).or_else(|| letter_of(&*tile?)) else {
        return Ok(());
    };
    let (x, y) = middle(object);
    let map = object.map();
    let index = |pixels: f32, side: u32| (pixels / side as f32).floor() as i32;
    let (row, col) = (index(y + offset.1, map.tile_height), index(x + offset.0, map.tile_width));
    let is_replaced = match letter {
        Letter::Start(_) => reading.options.start.is_some(),
        Letter::Hostage => reading.options.goal.is_some(),
        Letter::Tile(_) => true,
    };
    match tiles.size().cell(row, col) {
        Some(cell) => put(reading, tiles, cell, letter),
        None if is_replaced => Ok(()),
        None => {
            let outside = outside(tiles.size(), 0);
            reading
                .report(reading.error(format!("object {}, at {row},{col}, {outside}", object.id())))
        }
    }
}

/// In pixels. A shape hangs from its top left corner, but a tile stands on its bottom left.
fn middle(object: &Object) -> (f32, f32) {
    use ObjectAlignment::{
        Bottom, BottomLeft, BottomRight, Center, Left, Right, Top, TopLeft, TopRight, Unspecified,
    };
    let tile = object.get_tile();
    let (width, height) = match object.shape {
        ObjectShape::Rect { width: 0.0, height: 0.0 } if tile.is_some() => {
            (object.map().tile_width as f32, object.map().tile_height as f32)
        }
        ObjectShape::Rect { width, height } => (width, height),
        _ => (0.0, 0.0),
    };
    let alignment = tile.map_or(TopLeft, |tile| tile.get_tileset().object_alignment);
    let right = match alignment {
        TopLeft | Left | BottomLeft | Unspecified => width / 2.0,
        Top | Center | Bottom => 0.0,
        TopRight | Right | BottomRight => -width / 2.0,
    };
    let down = match alignment {
        TopLeft | Top | TopRight => height / 2.0,
        Left | Center | Right => 0.0,
        BottomLeft | Bottom | BottomRight | Unspecified => -height / 2.0,
    };
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    (object.x + right * cos - down * sin, object.y + right * sin + down * cos)
}
