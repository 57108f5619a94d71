//! What a tile is called and what it does, in words for a player.

use super::{MoverSet, Tile, TileDefinition, TileTable};
use crate::maze::Direction;
use crate::words::{all_of, capitalized, one_of, sentences};

impl TileDefinition {
    pub(super) fn effective_name(&self) -> &str {
        match (&self.name, self.traits.becomes) {
            (Some(name), _) => name,
            _ if self.traits.is_portal => "portal",
            _ if self.traits.is_one_way() => "one-way tile",
            (_, Some('^')) => "crumbling floor",
            (_, Some('#')) => "rising wall",
            _ if self.traits.blocks != MoverSet::NONE => "fence",
            (_, Some(_)) => "worn floor",
            (_, None) => "marked floor",
        }
    }
}

impl TileTable {
    /// A tile's name in the user's language. One that a level's author made up stays as it is.
    pub(crate) fn label(&self, tile: Tile) -> String {
        match self.name(tile) {
            "floor" => t!("maze-tile-floor"),
            "wall" => t!("maze-tile-wall"),
            "trap" => t!("maze-tile-trap"),
            "crate" => t!("maze-tile-crate"),
            "plate" => t!("maze-tile-plate"),
            "gate" => t!("maze-tile-gate"),
            "guard" => t!("maze-tile-guard"),
            "mud" => t!("maze-tile-mud"),
            "portal" => t!("maze-tile-portal"),
            "one-way tile" => t!("maze-tile-one-way"),
            "crumbling floor" => t!("maze-tile-crumbling-floor"),
            "rising wall" => t!("maze-tile-rising-wall"),
            "fence" => t!("maze-tile-fence"),
            "worn floor" => t!("maze-tile-worn-floor"),
            "marked floor" => t!("maze-tile-marked-floor"),
            "cracked floor" => t!("maze-tile-cracked-floor"),
            "well" => t!("maze-tile-well"),
            "fox door" => t!("maze-tile-fox-door"),
            "rescuer door" => t!("maze-tile-rescuer-door"),
            made_up => made_up.into(),
        }
    }

    /// A tile's name and rules in Escort. Floor, walls and mud need no words.
    pub(crate) fn describe(&self, tile: Tile) -> Option<String> {
        let rules = match tile {
            Tile::Floor | Tile::Wall | Tile::Mud => return None,
            Tile::Trap => t!("maze-rule-trap"),
            Tile::Crate => t!("maze-rule-crate"),
            Tile::Plate(_) => t!("maze-rule-plate"),
            Tile::Gate(_) => t!("maze-rule-gate"),
            Tile::Guard => t!("maze-rule-guard"),
            Tile::Own(_) => self.own_rules(tile),
        };
        Some(t!("maze-name-and-rules", name = capitalized(&self.label(tile)), rules = rules))
    }

    fn own_rules(&self, tile: Tile) -> String {
        let traits = self.traits(tile);
        let ways = one_of(traits.entered_by.iter().map(Direction::label));
        let blocked = all_of(traits.blocks.iter().map(|who| t!("maze-rule-blocked", who = who)));
        let becomes = |next| match next {
            Tile::Wall => t!("maze-rule-becomes-wall"),
            Tile::Trap => t!("maze-rule-becomes-trap"),
            _ => t!("maze-rule-becomes", name = self.label(next)),
        };
        let rules = [
            traits.is_portal.then(|| t!("maze-rule-portal")),
            traits.is_one_way().then(|| t!("maze-rule-one-way", ways = ways)),
            self.successor(tile).map(becomes),
            (!blocked.is_empty()).then(|| t!("maze-rule-blocks", blocked = blocked)),
        ];
        let rules: Vec<String> = rules.into_iter().flatten().collect();
        if rules.is_empty() { t!("maze-rule-none") } else { sentences(rules) }
    }
}
