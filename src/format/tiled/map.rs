//! What a map holds that matters to a maze, with its tilesets, templates and legend taken in.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::names::{InternedName, NameTable};
use crate::format::{CellKind, SymbolRole};
use crate::maze::Size;

/// `[x, y]`.
pub(super) type TiledPoint = [f64; 2];
/// How many cells and objects each name stands for, by its index.
pub(super) type NameCounts = BTreeMap<usize, usize>;

#[derive(Default)]
pub(super) struct TiledMap {
    pub size: Size,
    /// In pixels.
    pub tile_size: TiledPoint,
    /// By the number of their first tile.
    pub tilesets: BTreeMap<u64, Tileset>,
    pub layers: Vec<TiledLayer>,
    pub names: NameTable,
    /// The legend's roles for tiles by their numbers.
    pub numbered: FxHashMap<u64, SymbolRole>,
    pub used_tiles: FxHashMap<u64, TileInfo>,
    pub layer_names: NameCounts,
    pub object_names: NameCounts,
    /// The names of the layers and groups that have no walls, and hold things with no role.
    pub unread: BTreeSet<usize>,
    /// Whether a layer holds a wall, or is meant for walls and has none yet.
    pub marks_walls: bool,
    /// Whether any of its tiles has this game's property.
    pub has_our_tiles: bool,
    /// The symbols that tilesets give their tiles, and that nothing defines.
    pub undefined: Vec<char>,
}

impl TiledMap {
    /// Counts a cell or an object that shows a tile. A tileset need not list it.
    pub(super) fn count_tile_use(&mut self, number: u64) -> &TileInfo {
        let tile = self.used_tiles.entry(number).or_insert_with(|| {
            let tileset = self.tilesets.range_mut(..=number).next_back();
            let listed = tileset.and_then(|(first, it)| it.tiles.remove(&(number - first)));
            let tile = listed.unwrap_or_default();
            let by_name = tile.names.iter().filter_map(|name| name.role).max_by_key(|it| it.0);
            let role = self.numbered.get(&number).copied().or(by_name.map(|it| it.1));
            TileInfo { role, ..tile }
        });
        tile.uses += 1;
        tile
    }
}

#[derive(Default)]
pub(super) struct Tileset {
    /// The point of a tile object that its position gives, such as `bottomleft`.
    pub alignment: String,
    /// The listed tiles that no cell has used yet, by id.
    pub tiles: FxHashMap<u64, TileInfo>,
}

/// What is known about one tile of a tileset.
#[derive(Default)]
pub(super) struct TileInfo {
    /// Its class, and its properties that are not switched off.
    pub names: Vec<InternedName>,
    /// The role that the legend gives it.
    pub role: Option<SymbolRole>,
    /// What its class makes of an object that shows it.
    pub mark: Option<CellKind>,
    /// What its properties make of it without a legend.
    pub usual: Option<CellKind>,
    pub uses: usize,
}

pub(super) struct TiledLayer {
    /// How far the layer is moved, in pixels, together with its groups.
    pub offset: TiledPoint,
    /// None where there is no tile. A tile with no meaning is floor.
    pub cells: Vec<Option<CellKind>>,
    /// The objects that have a meaning.
    pub objects: Vec<(TiledObject, CellKind)>,
}

impl TiledLayer {
    pub(super) fn letters(&self) -> impl Iterator<Item = CellKind> {
        self.cells.iter().flatten().copied().chain(self.objects.iter().map(|it| it.1))
    }
}

#[derive(Clone, Default)]
pub(super) struct TiledObject {
    pub id: u32,
    pub name: Option<InternedName>,
    pub class: Option<InternedName>,
    pub tile: Option<u64>,
    pub position: TiledPoint,
    pub size: TiledPoint,
    pub rotation: f64,
    pub outline: ObjectOutline,
}

#[derive(Clone, Default)]
pub(super) enum ObjectOutline {
    #[default]
    Rectangle,
    Ellipse,
    Polygon(Rc<[TiledPoint]>),
    Polyline(Rc<[TiledPoint]>),
}
