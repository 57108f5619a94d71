//! Builds a [`Map`] from the elements of its files.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    rc::Rc,
    str::FromStr,
};

use super::{
    LETTER_PROPERTY, MAX_LAYER_CELLS,
    element::Element,
    files::{Files, parse, too_large},
    layer_data::{self, NUMBER_BITS},
    model::{Layer, Map, Object, Outline, Point, Tileset},
};
use crate::format::{
    Diagnostic, Reading, diagnostic::quoted, letter::Letter, lines::whole, tidied,
};

const MAX_LAYERS: usize = 10_000;
const MAX_DIFFERENT_TILES: usize = 1 << 22;

type Loaded<T = ()> = Result<T, Diagnostic>;

pub(super) fn load(reading: &mut Reading, root: &Element) -> Loaded<Map> {
    let refusal = match (root.tag, root.get("orientation"), root.get("infinite")) {
        ("map", Some(other), _) if other != "orthogonal" => {
            Some(format!("{} maps are not read; expected an orthogonal one", quoted(other)))
        }
        ("map", _, Some("1" | "true")) => {
            Some("infinite maps are not read; untick Infinite in Map > Map Properties".into())
        }
        ("map", ..) => None,
        ("tileset", ..) => Some("this is a tileset; expected a map that uses it".into()),
        _ => Some("expected a Tiled map".into()),
    };
    refusal.map_or(Ok(()), |message| Err(reading.error_at(root.at, message)))?;
    let positive = |key| {
        let missing = || reading.error_at(root.at, format!("expected a positive `{key}`"));
        root.get(key).and_then(whole).filter(|&number| number > 0).ok_or_else(missing)
    };
    let size = reading.size(positive("height")?, positive("width")?)?;
    let tile_size = [positive("tilewidth")? as f64, positive("tileheight")? as f64];
    if tile_layers(root).saturating_mul(size.area()) > MAX_LAYER_CELLS {
        return Err(too_large(reading, MAX_LAYER_CELLS, "cells in all its layers"));
    }
    let mut loader = Loader {
        map: Map { size, tile_size, ..Map::default() },
        files: Files::of(reading),
        tilesets: BTreeMap::new(),
        templates: BTreeMap::new(),
    };
    for element in root.all("tileset") {
        let first = number::<u32>(reading, element, "firstgid")?.unwrap_or(1);
        loader.add_tileset(reading, element, first.into())?;
    }
    loader.add_layers(reading, root, None)?;
    reading.depends_on = loader.files.opened;
    Ok(loader.map)
}

fn tile_layers(element: &Element) -> usize {
    element.all("layer").count() + element.all("group").map(tile_layers).sum::<usize>()
}

fn number<T: FromStr>(file: &Reading, element: &Element, key: &str) -> Loaded<Option<T>> {
    let odd = |it| file.error_at(element.at, format!("found {it} as `{key}`; expected a number"));
    element.get(key).map(|it| it.trim().parse().map_err(|_| odd(quoted(it)))).transpose()
}

fn point(file: &Reading, element: &Element, [x, y]: [&str; 2], usual: Point) -> Loaded<Point> {
    let [x, y] = [number(file, element, x)?, number(file, element, y)?];
    Ok([x.unwrap_or(usual[0]), y.unwrap_or(usual[1])])
}

fn corners(file: &Reading, element: &Element) -> Loaded<Rc<[Point]>> {
    let corner = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some([x.parse().ok()?, y.parse().ok()?])
    };
    let corners = element.get("points").unwrap_or("0,0").split_whitespace().map(corner);
    corners
        .collect::<Option<_>>()
        .ok_or_else(|| file.error_at(element.at, "expected points as x,y"))
}

struct Loader {
    map: Map,
    files: Files,
    /// The number of each outside tileset's first tile.
    tilesets: BTreeMap<PathBuf, u64>,
    templates: BTreeMap<PathBuf, Object>,
}

impl Loader {
    /// Reads another file, whose root is a `tag`.
    fn open<T>(
        &mut self,
        user: &Reading,
        (path, tag): (&Path, &str),
        read: impl FnOnce(&mut Self, &Reading, &Element) -> Loaded<T>,
    ) -> Loaded<T> {
        let part = self.files.read(user, path).and_then(|text| {
            let file = Reading::new(path, &text, user.options);
            match parse(&file)? {
                root if root.tag == tag => read(self, &file, &root),
                root => Err(file.error_at(root.at, format!("expected a Tiled {tag}"))),
            }
        });
        let outer = || user.error(format!("a {tag} that this file uses cannot be read"));
        part.map_err(|inner| Diagnostic::first_of(vec![outer(), inner]))
    }

    fn add_tileset(&mut self, file: &Reading, element: &Element, first: u64) -> Loaded {
        let tileset = match element.get("source").map(|it| file.path.with_file_name("").join(it)) {
            Some(path) => {
                self.tilesets.insert(tidied(&path), first);
                self.open(file, (&path, "tileset"), Self::tileset)?
            }
            None => self.tileset(file, element)?,
        };
        self.map.tilesets.insert(first, tileset);
        Ok(())
    }

    fn tileset(&mut self, file: &Reading, element: &Element) -> Loaded<Tileset> {
        let alignment = element.get("objectalignment").filter(|it| *it != "unspecified");
        let mut tileset = Tileset::default();
        tileset.alignment.extend(alignment.unwrap_or("bottomleft").chars().take(16));
        for element in element.all("tile") {
            let id = number(file, element, "id")?.unwrap_or_default();
            let tile = tileset.tiles.entry(id).or_default();
            tile.class = element.class().map(|it| self.map.names.add(it)).or(tile.class);
            for (key, value) in element.properties() {
                let is = |text: &str, wanted| text.trim().eq_ignore_ascii_case(wanted);
                let name = self.map.names.add(key);
                if is(key, LETTER_PROPERTY) {
                    self.map.is_ours = true;
                    tile.usual = value.parse().ok().and_then(Letter::of).or(tile.usual);
                } else if is(key, "collides") && (is(value, "true") || value == "1") {
                    tile.usual.get_or_insert(Letter::WALL);
                }
                tile.properties.extend((!is(value, "false") && value != "0").then_some(name));
            }
        }
        Ok(tileset)
    }

    fn add_layers(&mut self, file: &Reading, outer: &Element, group: Option<usize>) -> Loaded {
        let is_layer = |it: &&Element| matches!(it.tag, "layer" | "objectgroup" | "group");
        for element in outer.children.iter().filter(is_layer) {
            let index = self.map.layers.len();
            if index == MAX_LAYERS {
                return Err(too_large(file, MAX_LAYERS, "layers"));
            }
            let around = group.map_or([0.0; 2], |group| self.map.layers[group].offset);
            let own = point(file, element, ["offsetx", "offsety"], [0.0; 2])?;
            let mut layer = Layer { group, is_group: element.tag == "group", ..Layer::default() };
            layer.name = element.get("name").map(|it| self.map.names.add(it));
            // Old versions move a layer of tiles by these, which count in tiles.
            let mut cells = [0.0; 2];
            if element.tag == "layer" {
                cells = point(file, element, ["x", "y"], cells)?;
                layer.tiles = self.tiles(file, element)?;
            }
            layer.offset = [0, 1].map(|i| around[i] + own[i] + cells[i] * self.map.tile_size[i]);
            for element in element.all("object") {
                let template = element.get("template").map(|it| self.template(file, it));
                let object =
                    self.object(file, element, template.transpose()?.unwrap_or_default())?;
                object.tile.inspect(|&tile| *self.map.uses.entry(tile).or_default() += 1);
                layer.objects.push(object);
            }
            self.map.layers.push(layer);
            if element.tag == "group" {
                self.add_layers(file, element, Some(index))?;
            }
        }
        Ok(())
    }

    fn tiles(&mut self, file: &Reading, layer: &Element) -> Loaded<Vec<u32>> {
        let size = self.map.size;
        for (key, side) in [("height", size.rows), ("width", size.cols)] {
            if layer.get(key).is_some_and(|claimed| whole(claimed) != Some(side.into())) {
                let message = format!("expected this layer's {key} to be the map's, {side}");
                return Err(file.error_at(layer.at, message));
            }
        }
        let data = layer.all("data").next().unwrap_or(layer);
        let tiles =
            layer_data::numbers(data, size.area()).map_err(|why| file.error_at(data.at, why))?;
        for &tile in tiles.iter().filter(|&&tile| tile != 0) {
            *self.map.uses.entry(tile.into()).or_default() += 1;
            if self.map.uses.len() > MAX_DIFFERENT_TILES {
                return Err(too_large(file, MAX_DIFFERENT_TILES, "different tiles"));
            }
        }
        Ok(tiles)
    }

    fn template(&mut self, user: &Reading, name: &str) -> Loaded<Object> {
        let path = user.path.with_file_name("").join(name);
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let object = self.open(user, (&path, "template"), |loader, file, root| {
            let element = root.all("object").next();
            let element = element.ok_or_else(|| file.error_at(root.at, "expected an object"))?;
            let mut object = loader.object(file, element, Object::default())?;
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
    fn first_tile(&mut self, file: &Reading, tileset: &Element) -> Loaded<u64> {
        let path = tileset.get("source").map(|it| tidied(&file.path.with_file_name(it)));
        if let Some(&first) = path.and_then(|path| self.tilesets.get(&path)) {
            return Ok(first);
        }
        let first = (self.map.tilesets.len() as u64 + 1) << 32;
        self.add_tileset(file, tileset, first).map(|()| first)
    }

    /// What the element does not say is as in `usual`.
    fn object(&mut self, file: &Reading, element: &Element, usual: Object) -> Loaded<Object> {
        let mut outline = usual.outline;
        for child in &element.children {
            match child.tag {
                "ellipse" => outline = Outline::Ellipse,
                "polygon" => outline = Outline::Polygon(corners(file, child)?),
                "polyline" => outline = Outline::Polyline(corners(file, child)?),
                _ => {}
            }
        }
        let tile = number::<u32>(file, element, "gid")?.map(|it| u64::from(it & NUMBER_BITS));
        Ok(Object {
            id: number(file, element, "id")?.unwrap_or_default(),
            name: element.get("name").map(|it| self.map.names.add(it)).or(usual.name),
            class: element.class().map(|it| self.map.names.add(it)).or(usual.class),
            tile: tile.filter(|&tile| tile != 0).or(usual.tile),
            position: point(file, element, ["x", "y"], [0.0; 2])?,
            size: point(file, element, ["width", "height"], usual.size)?,
            rotation: number(file, element, "rotation")?.unwrap_or(usual.rotation),
            outline,
        })
    }
}
