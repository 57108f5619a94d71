//! The names in a map, and what they stand for.

use rustc_hash::FxHashMap;

use crate::format::{CellKind, Legend, StartOwner, SymbolRole};

/// A name in a [`NameTable`]. It holds no text, since a template may give one long name to very
/// many objects.
#[derive(Clone, Copy)]
pub(super) struct InternedName {
    /// Into [`NameTable::spellings`].
    pub index: usize,
    /// The index of its entry in the legend, since the later of two counts, and its role.
    pub role: Option<(usize, SymbolRole)>,
    /// What an object with this name is without a legend.
    pub mark: Option<CellKind>,
}

/// Each name once. Names that differ only in case or in outer spaces are the same.
#[derive(Default)]
pub(super) struct NameTable {
    pub spellings: Vec<String>,
    indices: FxHashMap<String, usize>,
    roles: FxHashMap<String, (usize, SymbolRole)>,
}

impl NameTable {
    pub(super) fn new(legend: &Legend) -> Self {
        let meanings = legend.entries().iter().enumerate();
        let roles =
            meanings.map(|(place, it)| (normalized_name(&it.symbol), (place, it.role))).collect();
        Self { roles, ..Self::default() }
    }

    pub(super) fn add(&mut self, name: &str) -> InternedName {
        let key = normalized_name(name);
        let mark = match &*key {
            "start" | "spawn point" => Some(CellKind::START),
            "player start" => Some(CellKind::Start(StartOwner::Player)),
            "rescuer start" => Some(CellKind::Start(StartOwner::Rescuer)),
            "hostage" | "goal" | "exit" => Some(CellKind::Hostage),
            _ => None,
        };
        let role = self.roles.get(&key).copied();
        let index = *self.indices.entry(key).or_insert_with(|| {
            self.spellings.push(name.trim().into());
            self.spellings.len() - 1
        });
        InternedName { index, role, mark }
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        self.indices.contains_key(&normalized_name(name))
    }
}

pub(super) fn normalized_name(name: &str) -> String {
    name.trim().to_lowercase()
}

/// The tile that a legend's symbol may name. 0 is a cell with no tile in any layer.
pub(super) fn tile_number(symbol: &str) -> Option<u64> {
    symbol.trim().parse::<u32>().ok().map(u64::from)
}
