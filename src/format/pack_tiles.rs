//! The `[tiles]` table of `pack.toml`, which defines tiles once for all the levels of a pack.

use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, Item};

use super::{CellKind, Diagnostic, MazeReader, ReadResult, STDIN, decode, load_limited};
use crate::files::{self, AllowedPaths, MANIFEST};
use crate::maze::{TileDefinition, TileLineError};

/// A level takes only those that it uses.
const MAX_TILES: usize = 256;

/// The tiles that can be read, and what is wrong with the others. `text` is the whole file's.
pub(crate) fn read_pack_tiles(
    file: &Path,
    text: &str,
    table: &Item,
) -> (Vec<TileDefinition>, Vec<Diagnostic>) {
    let problem = |item: &Item, message: &dyn std::fmt::Display| {
        Diagnostic::in_file(file, message).at_offset(text, item.span().unwrap_or_default().start)
    };
    let expected = message!("format-not-a-tiles-table");
    let Some(entries) = table.as_table_like() else {
        return (Vec::new(), vec![problem(table, &expected)]);
    };
    if entries.len() > MAX_TILES {
        return (
            Vec::new(),
            vec![problem(table, &t!("format-too-many-pack-tiles", most = MAX_TILES))],
        );
    }
    let (mut tiles, mut problems) = (Vec::<TileDefinition>::new(), Vec::new());
    for (key, item) in entries.iter() {
        let symbol = TileDefinition::symbol_in_key(&format!("tile {key}"));
        match symbol
            .zip(item.as_str())
            .map(|(symbol, traits)| TileDefinition::parse(symbol, traits))
        {
            Some(Ok(tile)) if tiles.iter().any(|it| it.has_symbol(tile.symbol)) => {
                problems.push(problem(item, &TileLineError::RepeatedTile(tile.symbol)));
            }
            Some(Ok(tile)) => tiles.push(tile),
            Some(Err(why)) => problems.push(problem(item, &why)),
            None => problems.push(problem(item, &expected)),
        }
    }
    (tiles, problems)
}

/// Adds the tiles of the file's pack that the level uses and does not define itself. `symbols` are
/// those of its grid.
pub(super) fn take_from_pack(
    reader: &mut MazeReader,
    symbols: impl Iterator<Item = char>,
) -> ReadResult {
    let table = &reader.header.tiles;
    let successors = table.own().filter_map(|(_, tile)| tile.traits.becomes);
    let mut wanted: Vec<char> = Vec::new();
    for symbol in symbols.chain(successors).filter(|&it| CellKind::from_char(it).is_none()) {
        if !symbol.is_whitespace() && table.find(symbol).is_none() && !wanted.contains(&symbol) {
            wanted.push(symbol);
        }
        // A text with so many is no level.
        if wanted.len() > MAX_TILES {
            break;
        }
    }
    if wanted.is_empty() {
        return Ok(());
    }
    let Some((manifest, offered)) = around(reader.path, &reader.options.allowed) else {
        return Ok(());
    };
    reader.depends_on.push(manifest);
    let offered = offered?;
    let mut next = 0;
    while let Some(&symbol) = wanted.get(next) {
        next += 1;
        let tile = offered.iter().find(|tile| tile.has_symbol(symbol));
        if let Some(tile) = tile.filter(|_| reader.header.tiles.find(symbol).is_none()) {
            wanted.extend(tile.traits.becomes);
            reader.header.tiles.define(tile.clone()).map_err(|why| reader.error(why))?;
        }
    }
    Ok(())
}

/// The manifest of the pack that a level's file lies in, if there is one, and the tiles there.
pub(super) fn around(
    level: &Path,
    allowed: &AllowedPaths,
) -> Option<(PathBuf, ReadResult<Vec<TileDefinition>>)> {
    let (path, bytes) = match allowed.for_file(level) {
        _ if level == STDIN => return None,
        AllowedPaths::Anywhere | AllowedPaths::Nothing => return None,
        AllowedPaths::Folder(_) => {
            let path = files::pack_around(&level.with_file_name("."))?.join(MANIFEST);
            let bytes = load_limited(&path, files::device().open_ordinary(&path), 1);
            (path, bytes)
        }
        AllowedPaths::Archive(root, archive) => {
            let mut folders = level.strip_prefix(&root).ok()?.ancestors().skip(1);
            folders.find_map(|folder| {
                let inner = folder.join(MANIFEST);
                Some((root.join(&inner), Ok(archive.file(&inner)?.to_vec())))
            })?
        }
    };
    let tiles = bytes.and_then(|bytes| tiles_in(&path, &decode(&path, &bytes)?));
    Some((path, tiles))
}

/// A manifest with nothing but the tiles of the pack that a folder on the disk lies in, if that has any.
pub(crate) fn tiles_manifest(folder: &Path) -> Option<String> {
    let tiles = around(&folder.join(MANIFEST), &AllowedPaths::Anywhere)?.1.ok()?;
    let mut document = DocumentMut::new();
    document["tiles"] =
        Item::Table(tiles.iter().map(|it| (it.symbol.to_string(), it.to_string())).collect());
    (!tiles.is_empty()).then(|| document.to_string())
}

fn tiles_in(file: &Path, text: &str) -> ReadResult<Vec<TileDefinition>> {
    let document = Document::parse(text).map_err(|why| {
        Diagnostic::in_file(file, why.message())
            .at_offset(text, why.span().unwrap_or_default().start)
    })?;
    let table = document.iter().find(|(key, _)| key.eq_ignore_ascii_case("tiles"));
    let (tiles, problems) = table.map(|it| read_pack_tiles(file, text, it.1)).unwrap_or_default();
    if problems.is_empty() { Ok(tiles) } else { Err(Diagnostic::first_of(problems)) }
}
