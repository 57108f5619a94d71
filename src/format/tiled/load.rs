//! Builds a [`TiledMap`] from the elements of its files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::FromStr;

use super::element::XmlElement;
use super::layer_data::{self, NUMBER_BITS};
use super::map::{ObjectOutline, TileInfo, TiledLayer, TiledMap, TiledObject, TiledPoint, Tileset};
use super::names::{NameTable, normalized_name, tile_number};
use super::{LETTER_PROPERTY, MAX_LAYER_CELLS, parse, too_large};
use crate::files::{self, AllowedPaths, NamedFile, NamedFileError, normalized};
use crate::format::{
    CellKind, Diagnostic, MAX_FILE_BYTES, MazeReader, ReadResult, SymbolRole, decode,
    lines::whole_number, load_referenced,
};
use crate::maze::{Tile, TileTable};
use crate::words::quoted;

const MAX_LAYERS: usize = 10_000;
const MAX_DIFFERENT_TILES: usize = 1 << 22;
/// A map can name one large file again and again, by paths that are spelt differently.
const MAX_FILES: usize = 2_000;

pub(super) fn load(reader: &mut MazeReader, root: &XmlElement) -> ReadResult<TiledMap> {
    let refuse = |message: String| Err(reader.error_at(root.at, message));
    match (root.tag, root.get("orientation").unwrap_or("orthogonal"), root.get("infinite")) {
        ("map", "orthogonal", Some("1" | "true")) => refuse(t!("tiled-infinite")),
        ("map", "orthogonal", _) => Ok(()),
        ("map", other, _) => refuse(t!("tiled-not-orthogonal", found = quoted(other))),
        ("tileset", ..) => refuse(t!("tiled-is-tileset")),
        _ => refuse(t!("tiled-expected-root", tag = "map")),
    }?;
    let positive = |key: &str| {
        let missing = || reader.error_at(root.at, t!("tiled-not-positive", key = key));
        root.get(key).and_then(whole_number).filter(|&number| number > 0).ok_or_else(missing)
    };
    let size = reader.size(positive("height")?, positive("width")?)?;
    let tile_size = [positive("tilewidth")? as f64, positive("tileheight")? as f64];
    let legend = &reader.options.legend;
    let numbered =
        legend.entries().iter().filter_map(|it| Some((tile_number(&it.symbol)?, it.role)));
    let (names, numbered) = (NameTable::new(legend), numbered.collect());
    let mut loader = MapLoader {
        map: TiledMap { size, tile_size, names, numbered, ..TiledMap::default() },
        allowed: reader.options.allowed.for_file(reader.path),
        own_tiles: reader.header.tiles.clone(),
        ..MapLoader::default()
    };
    for element in root.all("tileset") {
        let first = number::<u32>(reader, element, "firstgid")?.unwrap_or(1);
        loader.add_tileset(reader, element, first.into())?;
    }
    loader.map.marks_walls = loader.add_layers(reader, root, LayerScope::default())?.has_walls;
    reader.depends_on.extend(loader.opened);
    Ok(loader.map)
}

fn number<T: FromStr>(file: &MazeReader, element: &XmlElement, key: &str) -> ReadResult<Option<T>> {
    let odd =
        |it| file.error_at(element.at, t!("tiled-not-a-number", found = quoted(it), key = key));
    element.get(key).map(|it| it.trim().parse().map_err(|_| odd(it))).transpose()
}

fn point(file: &MazeReader, element: &XmlElement, [x, y]: [&str; 2]) -> ReadResult<TiledPoint> {
    Ok([number(file, element, x)?.unwrap_or(0.0), number(file, element, y)?.unwrap_or(0.0)])
}

fn corners(file: &MazeReader, element: &XmlElement) -> ReadResult<Rc<[TiledPoint]>> {
    let corner = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some([x.parse().ok()?, y.parse().ok()?])
    };
    let corners = element.get("points").unwrap_or("0,0").split_whitespace().map(corner);
    let corners: Option<_> = corners.collect();
    corners.ok_or_else(|| file.error_at(element.at, t!("tiled-bad-points")))
}

/// What a layer and the groups around it say of all that is in it.
#[derive(Clone, Copy, Default)]
struct LayerScope {
    offset: TiledPoint,
    role: Option<SymbolRole>,
    is_named_walls: bool,
}

impl LayerScope {
    /// The legend counts before the usual names, and a tile before its layer.
    fn kind(self, tile: &TileInfo) -> Option<CellKind> {
        let usual = tile.usual.or(self.is_named_walls.then_some(CellKind::WALL));
        tile.role.or(self.role).map(CellKind::from).or(usual)
    }
}

/// What was found in a layer, or in all the layers of a group.
#[derive(Default)]
struct LayerContents {
    /// How many tiles and objects there are.
    count: usize,
    has_walls: bool,
    /// Whether there is a layer with neither walls nor a role, whose things may be more walls.
    has_unread: bool,
}

/// A map that is being built, and the counts that keep it within the limits.
#[derive(Default)]
struct MapLoader {
    map: TiledMap,
    layers: usize,
    cells: usize,
    allowed: AllowedPaths,
    own_tiles: TileTable,
    opened: Vec<PathBuf>,
    opened_bytes: usize,
    /// The number of each outside tileset's first tile.
    tilesets: BTreeMap<PathBuf, u64>,
    templates: BTreeMap<PathBuf, TiledObject>,
}

impl MapLoader {
    /// A symbol with no meaning is noted in the map, and its tile is one that no table has.
    fn kind_of(&mut self, symbol: char) -> CellKind {
        let own = || self.own_tiles.find(symbol).map(CellKind::Tile);
        CellKind::from_char(symbol).or_else(own).unwrap_or_else(|| {
            let undefined = &mut self.map.undefined;
            if !undefined.contains(&symbol)
                && undefined.len() < usize::from(u8::MAX) - TileTable::MAX_OWN
            {
                undefined.push(symbol);
            }
            let place = undefined.iter().position(|&it| it == symbol).unwrap_or_default();
            CellKind::Tile(Tile::Own((TileTable::MAX_OWN + place) as u8))
        })
    }

    /// Reads another file, whose root is a `tag`.
    fn open<T>(
        &mut self,
        user: &MazeReader,
        (path, tag): (&Path, &str),
        read: impl FnOnce(&mut Self, &MazeReader, &XmlElement) -> ReadResult<T>,
    ) -> ReadResult<T> {
        let part = self.text_of(user, path).and_then(|text| {
            let file = MazeReader::new(path, &text, user.options);
            match parse(&file)? {
                root if root.tag == tag => read(self, &file, &root),
                root => Err(file.error_at(root.at, t!("tiled-expected-root", tag = tag))),
            }
        });
        let outer = || user.error(t!("tiled-unreadable-part", tag = tag));
        part.map_err(|inner| Diagnostic::first_of(vec![outer(), inner]))
    }

    fn text_of(&mut self, user: &MazeReader, path: &Path) -> ReadResult<String> {
        if self.opened.len() == MAX_FILES || self.opened_bytes as u64 > MAX_FILE_BYTES / 4 {
            return Err(too_large(user, MAX_FILES, "files"));
        }
        let refusal = |why: NamedFileError| Diagnostic::in_file(path, why);
        let (found, bytes) = match self.allowed.find(path).map_err(refusal)? {
            NamedFile::InArchive(bytes) => (path.into(), bytes.into()),
            NamedFile::OnDevice(found) if files::exists(&found) => {
                let bytes = load_referenced(&found, user.options)?;
                (found, bytes)
            }
            NamedFile::OnDevice(_) => return Err(refusal(NamedFileError::Missing)),
        };
        self.opened.push(found);
        self.opened_bytes += bytes.len();
        Ok(decode(path, &bytes)?.into())
    }

    fn add_tileset(&mut self, file: &MazeReader, element: &XmlElement, first: u64) -> ReadResult {
        let tileset = match element.get("source").map(|it| file.path.with_file_name("").join(it)) {
            Some(path) => {
                self.tilesets.insert(normalized(&path), first);
                self.open(file, (&path, "tileset"), Self::tileset)?
            }
            None => self.tileset(file, element)?,
        };
        self.map.tilesets.insert(first, tileset);
        Ok(())
    }

    fn tileset(&mut self, file: &MazeReader, element: &XmlElement) -> ReadResult<Tileset> {
        let alignment = element.get("objectalignment").filter(|it| *it != "unspecified");
        let mut tileset = Tileset::default();
        tileset.alignment.extend(alignment.unwrap_or("bottomleft").chars().take(16));
        for element in element.all("tile") {
            let id = number(file, element, "id")?.unwrap_or_default();
            let tile = tileset.tiles.entry(id).or_default();
            if let Some(class) = element.class().map(|it| self.map.names.add(it)) {
                tile.mark = class.mark;
                tile.names.push(class);
            }
            for (key, value) in element.properties() {
                let is = |text: &str, wanted| text.trim().eq_ignore_ascii_case(wanted);
                let name = self.map.names.add(key);
                if is(key, LETTER_PROPERTY) {
                    self.map.has_our_tiles = true;
                    tile.usual = value.parse().ok().map(|it| self.kind_of(it)).or(tile.usual);
                } else if is(key, "collides") && (is(value, "true") || value == "1") {
                    tile.usual.get_or_insert(CellKind::WALL);
                }
                tile.names.extend((!is(value, "false") && value != "0").then_some(name));
            }
        }
        Ok(tileset)
    }

    fn add_layers(
        &mut self,
        file: &MazeReader,
        group: &XmlElement,
        around: LayerScope,
    ) -> ReadResult<LayerContents> {
        let mut all = LayerContents::default();
        let is_layer = |it: &&XmlElement| matches!(it.tag, "layer" | "objectgroup" | "group");
        for element in group.children.iter().filter(is_layer) {
            self.layers += 1;
            if self.layers > MAX_LAYERS {
                return Err(too_large(file, MAX_LAYERS, "layers"));
            }
            let name = element.get("name").map(|it| self.map.names.add(it));
            let offset = point(file, element, ["offsetx", "offsety"])?;
            let scope = LayerScope {
                offset: [0, 1].map(|axis| around.offset[axis] + offset[axis]),
                role: name.and_then(|it| it.role).map(|it| it.1).or(around.role),
                is_named_walls: around.is_named_walls
                    || element.get("name").is_some_and(|it| normalized_name(it) == "walls"),
            };
            let contents = match element.tag {
                "group" => self.add_layers(file, element, scope)?,
                _ => self.add_layer(file, element, scope)?,
            };
            if let Some(name) = name {
                *self.map.layer_names.entry(name.index).or_default() += contents.count;
                let is_unread = contents.has_unread && !contents.has_walls;
                self.map.unread.extend(is_unread.then_some(name.index));
            }
            all.count += contents.count;
            all.has_walls |= contents.has_walls;
            all.has_unread |= contents.has_unread;
        }
        Ok(all)
    }

    fn add_layer(
        &mut self,
        file: &MazeReader,
        element: &XmlElement,
        scope: LayerScope,
    ) -> ReadResult<LayerContents> {
        let mut layer = TiledLayer { offset: scope.offset, cells: Vec::new(), objects: Vec::new() };
        if element.tag == "layer" {
            // Old versions move a layer of tiles by these, which count in tiles.
            let moved = point(file, element, ["x", "y"])?;
            layer.offset = [0, 1].map(|i| scope.offset[i] + moved[i] * self.map.tile_size[i]);
            layer.cells = self.cells(file, element, scope)?;
        }
        for element in element.all("object") {
            let template = element.get("template").map(|it| self.template(file, it));
            let object = self.object(file, element, template.transpose()?.unwrap_or_default())?;
            layer.objects.extend(self.use_object(&object, scope).map(|kind| (object, kind)));
        }
        let count = layer.cells.iter().flatten().count() + element.all("object").count();
        let has_walls =
            layer.letters().chain(scope.kind(&TileInfo::default())).any(|it| it == CellKind::WALL);
        self.map.layers.push(layer);
        let has_unread = count > 0 && !has_walls && scope.role.is_none();
        Ok(LayerContents { count, has_walls, has_unread })
    }

    /// Counts an object, and gives its meaning. Its own name or class comes before its tile.
    fn use_object(&mut self, object: &TiledObject, scope: LayerScope) -> Option<CellKind> {
        let names = || object.name.iter().chain(&object.class);
        names().for_each(|name| *self.map.object_names.entry(name.index).or_default() += 1);
        let no_tile = TileInfo::default();
        let tile = object.tile.map_or(&no_tile, |number| self.map.count_tile_use(number));
        (names().find_map(|name| name.role).map(|it| it.1.into()))
            .or(names().find_map(|name| name.mark))
            .or(tile.role.map(CellKind::from))
            .or(tile.mark)
            .or(scope.kind(tile))
    }

    fn cells(
        &mut self,
        file: &MazeReader,
        layer: &XmlElement,
        scope: LayerScope,
    ) -> ReadResult<Vec<Option<CellKind>>> {
        let size = self.map.size;
        self.cells += size.area();
        if self.cells > MAX_LAYER_CELLS {
            return Err(too_large(file, MAX_LAYER_CELLS, "cells"));
        }
        for (key, side) in [("height", size.rows), ("width", size.cols)] {
            if layer.get(key).is_some_and(|claimed| whole_number(claimed) != Some(side.into())) {
                let message = t!("tiled-layer-size", key = key, side = side.to_string());
                return Err(file.error_at(layer.at, message));
            }
        }
        let data = layer.all("data").next().unwrap_or(layer);
        let tiles = layer_data::numbers(file, data, size.area())?;
        let mut cells = vec![None; tiles.len()];
        for (cell, number) in cells.iter_mut().zip(tiles).filter(|it| it.1 != 0) {
            *cell = scope.kind(self.map.count_tile_use(number.into())).or(Some(CellKind::FLOOR));
            if self.map.used_tiles.len() > MAX_DIFFERENT_TILES {
                return Err(too_large(file, MAX_DIFFERENT_TILES, "tiles"));
            }
        }
        Ok(cells)
    }

    fn template(&mut self, user: &MazeReader, name: &str) -> ReadResult<TiledObject> {
        let path = user.path.with_file_name("").join(name);
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let object = self.open(user, (&path, "template"), |loader, file, root| {
            let element = root.all("object").next();
            let element = element.ok_or_else(|| file.error_at(root.at, t!("tiled-no-object")))?;
            let mut object = loader.object(file, element, TiledObject::default())?;
            // A template numbers its tiles by itself.
            if let (Some(tile), Some(tileset)) = (object.tile, root.all("tileset").next()) {
                let id = tile.saturating_sub(number(file, tileset, "firstgid")?.unwrap_or(1));
                object.tile = Some(loader.first_tile(file, tileset)? + id);
            }
            Ok(object)
        })?;
        Ok(self.templates.entry(path).or_insert(object).clone())
    }

    /// A tileset that only a template uses gets numbers that no layer can hold.
    fn first_tile(&mut self, file: &MazeReader, tileset: &XmlElement) -> ReadResult<u64> {
        let path = tileset.get("source").map(|it| normalized(&file.path.with_file_name(it)));
        if let Some(&first) = path.and_then(|path| self.tilesets.get(&path)) {
            return Ok(first);
        }
        let first = (self.map.tilesets.len() as u64 + 1) << 32;
        self.add_tileset(file, tileset, first).map(|()| first)
    }

    /// What the element does not say is as in `usual`.
    fn object(
        &mut self,
        file: &MazeReader,
        element: &XmlElement,
        usual: TiledObject,
    ) -> ReadResult<TiledObject> {
        let mut outline = usual.outline;
        for child in &element.children {
            match child.tag {
                "ellipse" => outline = ObjectOutline::Ellipse,
                "polygon" => outline = ObjectOutline::Polygon(corners(file, child)?),
                "polyline" => outline = ObjectOutline::Polyline(corners(file, child)?),
                _ => {}
            }
        }
        let number_or = |key, usual: f64| number(file, element, key).map(|it| it.unwrap_or(usual));
        let tile = number::<u32>(file, element, "gid")?.map(|it| u64::from(it & NUMBER_BITS));
        Ok(TiledObject {
            id: number(file, element, "id")?.unwrap_or_default(),
            name: element.get("name").map(|it| self.map.names.add(it)).or(usual.name),
            class: element.class().map(|it| self.map.names.add(it)).or(usual.class),
            tile: tile.filter(|&tile| tile != 0).or(usual.tile),
            position: point(file, element, ["x", "y"])?,
            size: [number_or("width", usual.size[0])?, number_or("height", usual.size[1])?],
            rotation: number_or("rotation", usual.rotation)?,
            outline,
        })
    }
}
