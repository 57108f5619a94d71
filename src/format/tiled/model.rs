//! What a map holds that matters to a maze, with its tilesets and templates taken in.

use std::{collections::BTreeMap, rc::Rc};

use rustc_hash::FxHashMap;

use crate::{format::letter::Letter, maze::Size};

/// `[x, y]`.
pub(super) type Point = [f64; 2];
/// An index into [`Names::spellings`].
pub(super) type Name = usize;

#[derive(Default)]
pub(super) struct Map {
    pub size: Size,
    /// In pixels.
    pub tile_size: Point,
    /// By the number of their first tile.
    pub tilesets: BTreeMap<u64, Tileset>,
    /// A group comes before the layers in it.
    pub layers: Vec<Layer>,
    /// How many cells and objects show each tile.
    pub uses: FxHashMap<u64, usize>,
    pub names: Names,
    /// Whether any of its tiles has this game's property.
    pub is_ours: bool,
}

impl Map {
    /// None for a tile that no tileset lists.
    pub(super) fn tile(&self, number: u64) -> Option<&TileInfo> {
        let (first, tileset) = self.tilesets.range(..=number).next_back()?;
        tileset.tiles.get(&(number - first))
    }

    /// A layer's index, and then those of the groups around it.
    pub(super) fn outwards(&self, layer: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(layer), |&inner| self.layers[inner].group)
    }
}

/// Each name once. Names that differ only in case or in outer spaces are the same.
#[derive(Default)]
pub(super) struct Names {
    pub spellings: Vec<String>,
    by_lower_case: FxHashMap<String, Name>,
}

impl Names {
    pub(super) fn add(&mut self, name: &str) -> Name {
        *self.by_lower_case.entry(name.trim().to_lowercase()).or_insert_with(|| {
            self.spellings.push(name.trim().into());
            self.spellings.len() - 1
        })
    }

    pub(super) fn find(&self, name: &str) -> Option<Name> {
        self.by_lower_case.get(&name.trim().to_lowercase()).copied()
    }
}

#[derive(Default)]
pub(super) struct Tileset {
    /// The point of a tile object that its position gives, such as `bottomleft`.
    pub alignment: String,
    pub tiles: FxHashMap<u64, TileInfo>,
}

#[derive(Default)]
pub(super) struct TileInfo {
    pub class: Option<Name>,
    /// Those that are not switched off.
    pub properties: Vec<Name>,
    /// What its properties make of it without a legend.
    pub usual: Option<Letter>,
}

/// Of tiles or of objects. A group has neither.
#[derive(Default)]
pub(super) struct Layer {
    pub name: Option<Name>,
    pub group: Option<usize>,
    /// In pixels, with that of its groups.
    pub offset: Point,
    pub is_group: bool,
    /// A number for each cell, and 0 where there is no tile.
    pub tiles: Vec<u32>,
    pub objects: Vec<Object>,
}

#[derive(Clone, Default)]
pub(super) struct Object {
    pub id: u32,
    pub name: Option<Name>,
    pub class: Option<Name>,
    pub tile: Option<u64>,
    pub position: Point,
    pub size: Point,
    pub rotation: f64,
    pub outline: Outline,
}

#[derive(Clone, Default)]
pub(super) enum Outline {
    #[default]
    Rectangle,
    Ellipse,
    Polygon(Rc<[Point]>),
    Polyline(Rc<[Point]>),
}
