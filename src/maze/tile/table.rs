//! The tiles that one level can use: the built-in ones, and its own.

use super::{Tile, TileDefinition, TileTraits};
use crate::maze::{Cell, Grid, TileLineError};

/// Symbols for new tiles, in the order that they are given out. No spreadsheet separates cells with one.
const SPARE_SYMBOLS: &str = "%&@$*+=?cdfijklmnqtuwv<>/|_456789";

/// The default has only the built-in tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileTable {
    own: Vec<TileDefinition>,
}

impl TileTable {
    pub(crate) const MAX_OWN: usize = 32;

    pub(crate) fn has_own(&self) -> bool {
        !self.own.is_empty()
    }

    pub(crate) fn own(&self) -> impl Iterator<Item = (Tile, &TileDefinition)> + Clone {
        (0..).map(Tile::Own).zip(&self.own)
    }

    /// `None` for a built-in tile.
    #[inline]
    pub(crate) fn definition(&self, tile: Tile) -> Option<&TileDefinition> {
        if let Tile::Own(place) = tile { self.own.get(usize::from(place)) } else { None }
    }

    #[inline]
    pub(crate) fn traits(&self, tile: Tile) -> TileTraits {
        self.definition(tile).map_or(tile.built_in_row().traits, |own| own.traits)
    }

    /// The character that stands for a tile in a `.maze` file.
    #[inline]
    pub(crate) fn symbol(&self, tile: Tile) -> char {
        self.definition(tile).map_or(tile.letter(), |own| own.symbol)
    }

    /// A tile's name in every language, by which a skin finds it. An own one with no name is called
    /// after what it does. [`Self::label`] is the name to show.
    pub(crate) fn name(&self, tile: Tile) -> &str {
        self.definition(tile).map_or(tile.built_in_row().name, TileDefinition::effective_name)
    }

    /// The own tile that has this symbol.
    pub(crate) fn find(&self, symbol: char) -> Option<Tile> {
        self.own().find(|(_, own)| own.has_symbol(symbol)).map(|(tile, _)| tile)
    }

    /// What a tile is once a figure has stepped off it, if that changes it.
    #[inline]
    pub(crate) fn successor(&self, tile: Tile) -> Option<Tile> {
        let symbol = self.definition(tile)?.traits.becomes?;
        let built_in = [Tile::Wall, Tile::Floor, Tile::Trap];
        built_in.into_iter().find(|it| it.letter() == symbol).or_else(|| self.find(symbol))
    }

    /// A tile, and each different one that it becomes in turn.
    pub(crate) fn stages(&self, tile: Tile) -> Vec<Tile> {
        let mut stages = vec![tile];
        while let Some(next) = self.successor(stages[stages.len() - 1])
            && !stages.contains(&next)
        {
            stages.push(next);
        }
        stages
    }

    /// Adds a tile, or replaces the one that has its symbol.
    pub(crate) fn define(&mut self, definition: TileDefinition) -> Result<Tile, TileLineError> {
        let known = self.own.iter().position(|own| own.has_symbol(definition.symbol));
        match known {
            Some(place) => self.own[place] = definition,
            None if self.own.len() < Self::MAX_OWN => self.own.push(definition),
            None => return Err(TileLineError::TooManyTiles(Self::MAX_OWN)),
        }
        Ok(Tile::Own(known.unwrap_or(self.own.len() - 1) as u8))
    }

    /// `change` must leave the symbol as it is.
    pub(crate) fn change_each(&mut self, change: impl FnMut(&mut TileDefinition)) {
        self.own.iter_mut().for_each(change);
    }

    /// `wanted` if no tile has it yet, or else some symbol that none has.
    pub(crate) fn free_symbol(&self, wanted: char) -> char {
        let mut symbols = std::iter::once(wanted).chain(SPARE_SYMBOLS.chars());
        symbols.find(|&symbol| self.find(symbol).is_none()).unwrap_or(wanted)
    }

    /// This table's tile that does what `tile` does in `source`. It is added if there is none, with
    /// all that it becomes.
    pub(crate) fn adopt(&mut self, source: &Self, tile: Tile) -> Result<Tile, TileLineError> {
        let Some(first) = source.definition(tile) else { return Ok(tile) };
        let behaviour = |table: &Self, tile| -> Vec<_> {
            let stages = table.stages(tile);
            let row = |&stage| {
                let next = table.successor(stage).map(|it| stages.iter().position(|&s| s == it));
                let traits = TileTraits { becomes: None, ..table.traits(stage) };
                (table.name(stage).to_owned(), traits, next, table.definition(stage).is_some())
            };
            stages.iter().map(row).collect()
        };
        let wanted = behaviour(source, tile);
        let alike = self.own().filter(|&(own, _)| behaviour(self, own) == wanted);
        if let Some((own, _)) = alike.min_by_key(|(_, own)| own.symbol != first.symbol) {
            return Ok(own);
        }
        let mut larger = self.clone();
        let mut copies = Vec::new();
        for stage in source.stages(tile) {
            let Some(definition) = source.definition(stage) else { continue };
            let symbol = larger.free_symbol(definition.symbol);
            copies.push((stage, symbol));
            larger.define(TileDefinition { symbol, ..definition.clone() })?;
        }
        for (copy, &(stage, _)) in larger.own[self.own.len()..].iter_mut().zip(&copies) {
            let renamed = copies.iter().find(|it| Some(it.0) == source.successor(stage));
            copy.traits.becomes = renamed.map(|it| it.1).or(copy.traits.becomes);
        }
        let adopted = Tile::Own(self.own.len() as u8);
        *self = larger;
        Ok(adopted)
    }

    /// The own tiles that a grid has, and those that they become.
    pub(crate) fn used_in(&self, tiles: &Grid<Tile>) -> Vec<Tile> {
        let in_grid = self.own().map(|(tile, _)| tile).filter(|it| tiles.values().contains(it));
        let stages: Vec<_> = in_grid.flat_map(|tile| self.stages(tile)).collect();
        self.own().map(|(tile, _)| tile).filter(|tile| stages.contains(tile)).collect()
    }

    /// Keeps only these own tiles, in this order, and renumbers a grid to match.
    pub(crate) fn keep_only(&mut self, kept: &[Tile], tiles: &mut Grid<Tile>) {
        if !self.own().map(|(tile, _)| tile).eq(kept.iter().copied()) {
            self.own = kept.iter().filter_map(|&tile| self.definition(tile).cloned()).collect();
            let place = |tile| kept.iter().position(|&it| it == tile);
            *tiles = Grid::from_fn(tiles.size(), |cell| match tiles[cell] {
                own @ Tile::Own(_) => place(own).map_or(Tile::Floor, |it| Tile::Own(it as u8)),
                built_in => built_in,
            });
        }
    }

    /// Each portal tile, with the first three of its cells: it should have two.
    pub(crate) fn portal_cells(&self, tiles: &Grid<Tile>) -> Vec<(Tile, Vec<Cell>)> {
        let cells = |portal| tiles.iter().filter(move |it| *it.1 == portal).map(|it| it.0).take(3);
        let portals = self.own().filter(|(_, own)| own.traits.is_portal);
        portals.map(|(portal, _)| (portal, cells(portal).collect())).collect()
    }
}
