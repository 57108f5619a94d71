//! What a map's tiles and objects stand for: by the legend first, and then by their usual names.

use rustc_hash::FxHashMap;

use super::model::{Layer, Map, Name, Object};
use crate::format::{
    Legend, Role,
    letter::{Figure, Letter},
};

const MARKS: [(&str, Letter); 7] = [
    ("start", Letter::Start(Figure::Both)),
    ("spawn point", Letter::Start(Figure::Both)),
    ("player start", Letter::Start(Figure::Player)),
    ("rescuer start", Letter::Start(Figure::Rescuer)),
    ("hostage", Letter::Hostage),
    ("goal", Letter::Hostage),
    ("exit", Letter::Hostage),
];

/// The tile that a legend's symbol may name. 0 is a cell with no tile in any layer.
pub(super) fn tile_number(symbol: &str) -> Option<u64> {
    symbol.trim().parse::<u32>().ok().map(u64::from)
}

pub(super) struct Meanings<'a> {
    map: &'a Map,
    /// By the legend, with the place in it, since of two meanings the later counts.
    named: FxHashMap<Name, (usize, Role)>,
    marks: FxHashMap<Name, Letter>,
    /// For each tile in use, what the legend makes of it and what it usually is.
    tiles: FxHashMap<u64, (Option<Role>, Option<Letter>)>,
    /// For each layer, its role by the legend and whether it is named `walls`. Its groups count too.
    layers: Vec<(Option<Role>, bool)>,
    pub empty: Option<Role>,
}

impl<'a> Meanings<'a> {
    pub(super) fn new(map: &'a Map, legend: &Legend) -> Self {
        let (mut named, mut numbered) = (FxHashMap::default(), FxHashMap::default());
        for (place, it) in legend.meanings().iter().enumerate() {
            match map.names.find(&it.symbol) {
                Some(name) => named.extend([(name, (place, it.role))]),
                None => numbered.extend(tile_number(&it.symbol).map(|tile| (tile, it.role))),
            }
        }
        let tile = |&number: &u64| {
            let info = map.tile(number);
            let names = info.iter().flat_map(|it| it.class.iter().chain(&it.properties));
            let by_name = names.filter_map(|it| named.get(it)).max_by_key(|it| it.0);
            let role = numbered.get(&number).copied().or(by_name.map(|it| it.1));
            (number, (role, info.and_then(|it| it.usual)))
        };
        let (mut layers, walls) = (Vec::new(), map.names.find("walls"));
        for &Layer { name, group, .. } in &map.layers {
            let (role, is_walls) = group.map_or((None, false), |group| layers[group]);
            let own = name.and_then(|name| named.get(&name)).map(|it| it.1);
            layers.push((own.or(role), is_walls || name.is_some() && name == walls));
        }
        let marks = MARKS.iter().filter_map(|it| Some((map.names.find(it.0)?, it.1))).collect();
        let (tiles, empty) = (map.uses.keys().map(tile).collect(), numbered.get(&0).copied());
        Self { map, named, marks, tiles, layers, empty }
    }

    pub(super) fn role_of_layer(&self, layer: usize) -> Option<Role> {
        self.layers[layer].0
    }

    /// Of something in a layer, which may show a tile.
    pub(super) fn of_tile(&self, layer: usize, tile: Option<u64>) -> Option<Letter> {
        let (told, usual) = tile.and_then(|it| self.tiles.get(&it)).copied().unwrap_or_default();
        let (role, is_walls) = self.layers[layer];
        told.or(role).map(Letter::from).or(usual).or(is_walls.then_some(Letter::WALL))
    }

    /// Its own name or class counts before its tile or its layer.
    pub(super) fn of_object(&self, layer: usize, object: &Object) -> Option<Letter> {
        let own = || object.name.iter().chain(&object.class);
        let by_class = || self.marks.get(&self.map.tile(object.tile?)?.class?).copied();
        (own().find_map(|it| self.named.get(it)).map(|it| it.1.into()))
            .or_else(|| own().find_map(|it| self.marks.get(it)).copied())
            .or_else(|| self.tiles.get(&object.tile?)?.0.map(Letter::from))
            .or_else(by_class)
            .or_else(|| self.of_tile(layer, object.tile))
    }

    /// For each cell of a layer.
    pub(super) fn of_cells(&self, layer: usize) -> impl Iterator<Item = Option<Letter>> {
        let letter =
            move |&tile: &u32| (tile != 0).then(|| self.of_tile(layer, Some(tile.into())))?;
        self.map.layers[layer].tiles.iter().map(letter)
    }

    /// Whether anything in a layer has such a meaning.
    pub(super) fn holds(&self, layer: usize, is_wanted: fn(Letter) -> bool) -> bool {
        let objects = self.map.layers[layer].objects.iter().map(|it| self.of_object(layer, it));
        self.of_cells(layer).chain(objects).flatten().any(is_wanted)
    }

    /// Whether a layer holds a wall, or is meant for walls and has none yet.
    pub(super) fn marks_walls(&self, layer: usize) -> bool {
        !self.map.layers[layer].is_group && self.of_tile(layer, None) == Some(Letter::WALL)
            || self.holds(layer, |it| it == Letter::WALL)
    }
}
