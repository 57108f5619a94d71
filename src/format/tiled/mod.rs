//! Orthogonal maps from the Tiled editor. Both `xml` and `json` give a tree of elements, `load`
//! makes a map of it, `paint` puts that into cells, and `walls` checks that the walls are clear.

mod element;

mod json;

mod layer_data;
mod load;
mod map;

mod names;

mod paint;
mod shape;
#[cfg(test)]
mod tests;
mod walls;
mod write;
mod xml;

use std::{collections::BTreeMap, path::Path};

use element::{MAX_ITEMS, XmlElement};
use paint::TileCoverage;
pub(super) use write::write;

use super::header::{define_tile, set_key};
use super::pack_tiles::take_from_pack;
use super::{
    Diagnostic, HeaderMistake, MazeReader, OfferWhen, ReadAs, ReadChoice, ReadFlags, ReadOptions,
    ReadResult, SymbolRole,
};
use crate::maze::{Grid, LevelHeader, Tile, TileDefinition, TileTable};
use crate::words::printable;

/// The extensions of a tileset in XML and in JSON.
pub(crate) const TILESET_EXTENSIONS: [&str; 2] = ["tsx", "tsj"];

/// The most cells in all of a map's layers together.
const MAX_LAYER_CELLS: usize = 3 * 4096 * 4096;

/// The tile property that holds a tile's letter in the native format.
const LETTER_PROPERTY: &str = "maze-rescue";

pub(crate) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let root = parse(reader)?;
    reader.grid_start = Some(root.at);
    // The tilesets need these first.
    let tile_lines = root
        .properties()
        .filter_map(|(key, value)| Some((TileDefinition::symbol_in_key(key)?, value)));
    let mut own = LevelHeader::default();
    for (symbol, traits) in tile_lines {
        // A line with a mistake is kept in the header, and reported below.
        _ = define_tile(&mut own, symbol, traits);
    }
    reader.header.tiles = own.tiles;
    let mut map = load::load(reader, &root)?;
    let known = reader.header.tiles.clone();
    take_from_pack(reader, map.undefined.iter().copied())?;
    if reader.header.tiles != known {
        map = load::load(reader, &root)?;
    }
    if map.has_our_tiles {
        reader.header.unknown = own.unknown;
    } else {
        reader.header.tiles = TileTable::default();
    }
    // Another game may use the names of our keys in its own way. Only our maps have mistakes.
    for (key, value) in root.properties().collect::<BTreeMap<_, _>>() {
        let is_tile = TileDefinition::symbol_in_key(key).is_some();
        let is_refused = !is_tile && set_key(&mut reader.header, key, value).is_err();
        if is_refused && map.has_our_tiles && HeaderMistake::from_line(key, value).is_some() {
            reader.header.unknown.push((key.into(), value.into()));
        }
    }
    drop(root);
    reader.report_mistakes()?;

    let size = paint::align_layers(reader, &mut map)?;
    let mut coverage = TileCoverage { is_empty: Grid::filled(size, true), has_lost_tiles: false };
    let tiles = paint::paint(reader, &map, &mut coverage);
    let empty = coverage.is_empty.values().iter().filter(|&&is_empty| is_empty).count();
    walls::check(reader, &map, empty)?;
    if coverage.has_lost_tiles {
        let cause = reader.error(t!("tiled-layer-moved"));
        let other = ReadChoice::new(t!("tiled-whole-layer"), ReadAs::Untrimmed);
        reader.ambiguous(cause, ReadChoice::literal(t!("tiled-map-edge")), &[other]);
    }
    // Someone who says where the floor is may mean that there is no other.
    let names_floor = reader.options.legend.entries().iter().any(|it| it.role == SymbolRole::Floor);
    if names_floor && !map.numbered.contains_key(&0) && empty > 0 {
        let choice = |label, role| ReadChoice::new(label, ReadFlags::legend([(0, role)]));
        let cause = reader.error(t!("tiled-empty-cells"));
        let other =
            choice(t!("tiled-empty-walls"), SymbolRole::Wall).offered_when(OfferWhen::ItHasARoute);
        reader.ambiguous(cause, choice(t!("tiled-empty-floor"), SymbolRole::Floor), &[other]);
    }
    let mut tiles = tiles?;
    keep_used_tiles(reader, &map.undefined, &known, &mut tiles)?;
    Ok(tiles)
}

/// A tileset may serve many maps. So only a tile that is used must be defined, and only such a one
/// is taken from the pack. `stated` are the tiles that the map itself defines.
fn keep_used_tiles(
    reader: &mut MazeReader,
    undefined: &[char],
    stated: &TileTable,
    tiles: &mut Grid<Tile>,
) -> ReadResult {
    let mut marked = (TileTable::MAX_OWN as u8..).map(Tile::Own).zip(undefined);
    if let Some((_, symbol)) = marked.find(|(tile, _)| tiles.values().contains(tile)) {
        let symbol = printable(&symbol.to_string());
        return Err(reader.error(t!(
            "tiled-undefined-tile",
            property = LETTER_PROPERTY,
            symbol = symbol
        )));
    }
    let table = &mut reader.header.tiles;
    let used = table.used_in(tiles);
    let is_kept = |tile: &Tile| used.contains(tile) || stated.definition(*tile).is_some();
    let kept: Vec<_> = table.own().map(|(tile, _)| tile).filter(is_kept).collect();
    table.keep_only(&kept, tiles);
    Ok(())
}

fn parse<'a>(file: &MazeReader<'a>) -> ReadResult<XmlElement<'a>> {
    let is_json = file.text.trim_start().starts_with('{');
    if file.text.trim().is_empty() {
        Err(file.no_grid())
    } else if (if is_json { json::count_items } else { xml::count_items })(file.text) > MAX_ITEMS {
        Err(too_large(file, MAX_ITEMS, "items"))
    } else if is_json {
        json::parse(file)
    } else {
        xml::parse(file)
    }
}

/// `of` picks the variant of the message that says what is counted.
fn too_large(file: &MazeReader, limit: usize, of: &str) -> Diagnostic {
    file.error(t!("tiled-too-large", limit = limit, of = of)).fatal()
}

/// The pictures that a map, a tileset or a template names. The game opens none of them, but Tiled
/// needs them to show the map.
pub(crate) fn tiled_image_paths(text: &str) -> Vec<String> {
    fn sources(element: &XmlElement) -> Vec<String> {
        let own = element.get("source").filter(|_| element.tag == "image").map(String::from);
        own.into_iter().chain(element.children.iter().flat_map(sources)).collect()
    }
    let options = ReadOptions::default();
    parse(&MazeReader::new(Path::new(""), text, &options)).map_or(Vec::new(), |root| sources(&root))
}
