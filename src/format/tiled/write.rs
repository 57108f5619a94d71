//! Writes a level as a map that needs no other file.

use std::{fmt::Write, io::Cursor};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{
    DynamicImage, RgbaImage,
    codecs::png::{PngDecoder, PngEncoder},
};

use super::{LETTER_PROPERTY, MAX_LAYER_CELLS, element::MAX_ITEMS};
use crate::format::{EncodeError, escape_xml, header::known_pairs};
use crate::maze::{Cell, Level, LevelHeader, Maze, Tile};
use crate::theme::{Art, TileArt};

/// The tiles of the picture, from the left.
const LETTERS: &str = ".#SPRH^o123XYZ!~";
const PICTURE: &[u8] = include_bytes!("../../../assets/tiled/maze-rescue.png");
const TILE_PIXELS: usize = 48;

/// A layer's name, and which tiles it holds.
type LayerFilter = (&'static str, fn(Tile) -> bool);

pub(in crate::format) fn write(level: &Level) -> Result<String, EncodeError> {
    let mut layers: Vec<LayerFilter> = vec![("walls", |tile| tile == Tile::Wall)];
    let is_piece = |tile| !matches!(tile, Tile::Floor | Tile::Wall);
    if level.maze.tiles.values().iter().copied().any(is_piece) {
        layers.push(("pieces", is_piece));
    }
    if layers.len() * level.maze.size().area() > MAX_LAYER_CELLS {
        return Err(EncodeError::TooManyCells(MAX_LAYER_CELLS));
    }
    // Each hostage is seven tags and attributes.
    if level.maze.hostages.len() > MAX_ITEMS / 8 {
        return Err(EncodeError::TooManyHostages(MAX_ITEMS / 8));
    }
    let mut xml = String::new();
    map(&mut xml, level, &layers)?;
    Ok(xml)
}

fn map(
    xml: &mut String,
    Level { header, maze }: &Level,
    layers: &[LayerFilter],
) -> Result<(), EncodeError> {
    let size = format!(r#"width="{}" height="{}""#, maze.size().cols, maze.size().rows);
    let tile_size = format!(r#"tilewidth="{TILE_PIXELS}" tileheight="{TILE_PIXELS}""#);
    // Tiled numbers whatever is added from these, and would otherwise use an id twice.
    let objects = marks(maze);
    let (next_layer, next_object) = (layers.len() + 2, objects.clone().count() + 1);
    writeln!(
        xml,
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" {size} {tile_size} infinite="0" backgroundcolor="#1c2438" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <properties>"##
    )?;
    for (key, value) in known_pairs(header) {
        writeln!(
            xml,
            r#"  <property name="{}" value="{}"/>"#,
            escape_xml(&key),
            escape_xml(&value)
        )?;
    }
    writeln!(xml, " </properties>")?;
    tileset(xml, &tile_size, header)?;
    for (id, (name, has)) in (1..).zip(layers) {
        writeln!(xml, r#" <layer id="{id}" name="{name}" {size}>"#)?;
        write!(xml, r#"  <data encoding="csv">"#)?;
        for row in maze.tiles.rows() {
            xml.push('\n');
            for &tile in row {
                let index = match tile {
                    _ if !has(tile) => None,
                    Tile::Own(place) => Some(LETTERS.len() + usize::from(place)),
                    _ => LETTERS.find(tile.letter()),
                };
                write!(xml, "{},", index.map_or(0, |index| index + 1))?;
            }
        }
        xml.pop();
        writeln!(xml, "\n</data>\n </layer>")?;
    }
    writeln!(xml, r#" <objectgroup id="{}" name="marks">"#, layers.len() + 1)?;
    for (id, (name, cell)) in (1..).zip(objects) {
        let [x, y] =
            [cell.col, cell.row].map(|index| usize::from(index) * TILE_PIXELS + TILE_PIXELS / 2);
        writeln!(xml, r#"  <object id="{id}" name="{name}" x="{x}" y="{y}"><point/></object>"#)?;
    }
    Ok(writeln!(xml, " </objectgroup>\n</map>")?)
}

/// Each tile carries its own picture, since Tiled does not show a whole sheet that is embedded.
fn tileset(xml: &mut String, tile_size: &str, header: &LevelHeader) -> Result<(), EncodeError> {
    // Naming the codec keeps the others out of the web build.
    let sheet = DynamicImage::from_decoder(PngDecoder::new(Cursor::new(PICTURE))?)?;
    let (count, side) = (LETTERS.len() + header.tiles.own().count(), TILE_PIXELS as u32);
    writeln!(
        xml,
        r#" <tileset firstgid="1" name="maze-rescue" {tile_size} tilecount="{count}" columns="0">"#
    )?;
    let built_in = (0..)
        .zip(LETTERS.chars())
        .map(|(id, letter)| (letter, sheet.crop_imm(id * side, 0, side, side)));
    let own = header.tiles.own().map(|(tile, own)| {
        let pixels =
            Art::Tile(TileArt::new(header, tile)).default_image().map(|it| it.render_rgba(side));
        (
            own.symbol,
            pixels
                .and_then(|it| RgbaImage::from_raw(side, side, it))
                .unwrap_or_else(|| RgbaImage::new(side, side))
                .into(),
        )
    });
    for (id, (letter, tile)) in built_in.chain(own).enumerate() {
        let (mut picture, letter) = (Cursor::new(Vec::new()), escape_xml(&letter.to_string()));
        tile.write_with_encoder(PngEncoder::new(&mut picture))?;
        let picture = BASE64_STANDARD.encode(picture.get_ref());
        writeln!(
            xml,
            r#"  <tile id="{id}">
   <properties><property name="{LETTER_PROPERTY}" value="{letter}"/></properties>
   <image format="png" width="{side}" height="{side}">
    <data encoding="base64">{picture}</data>
   </image>
  </tile>"#
        )?;
    }
    Ok(writeln!(xml, " </tileset>")?)
}

/// Each object's name and cell.
fn marks(maze: &Maze) -> impl Iterator<Item = (&'static str, Cell)> + Clone {
    let starts = if maze.player == maze.rescuer {
        vec![("start", maze.player)]
    } else {
        vec![("player start", maze.player), ("rescuer start", maze.rescuer)]
    };
    let hostages = maze.hostages.iter().map(|&cell| ("hostage", cell));
    starts.into_iter().chain(hostages)
}
