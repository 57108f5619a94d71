//! What a tile is called and what it does, in words for a player.

use super::{Mover, MoverSet, Tile, TileDefinition, TileTable};
use crate::maze::Direction;
use crate::words::{capitalized, list};

impl TileDefinition {
    pub(crate) fn shown_name(&self) -> &str {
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
    /// A tile's name and rules in Escort. Floor, walls and mud need no words.
    pub(crate) fn describe(&self, tile: Tile) -> Option<String> {
        let rules = match tile {
            Tile::Floor | Tile::Wall | Tile::Mud => return None,
            Tile::Trap => {
                "You cannot enter it, and the rescuer cannot see it. A crate fills it.".into()
            }
            Tile::Crate => "You can push it. It blocks everyone else.".into(),
            Tile::Plate(_) => "While anything stands on it, gates with its sign are open.".into(),
            Tile::Gate(_) => "It is open while anything is on its plate, or in the gate.".into(),
            Tile::Guard => "It takes two steps at you each turn, sideways first.".into(),
            Tile::Own(_) => self.own_rules(tile),
        };
        Some(format!("{}. {rules}", capitalized(self.name(tile))))
    }

    fn own_rules(&self, tile: Tile) -> String {
        let traits = self.traits(tile);
        let ways = list(traits.entered_by.iter().map(Direction::name), "or");
        let who = |who| match who {
            Mover::Player => "you",
            Mover::Rescuer => "the rescuer",
            Mover::Guard => "the guard",
            Mover::Crate => "crates",
        };
        let blocked = list(traits.blocks.iter().map(who), "and");
        let next = self.successor(tile).map(|next| match next {
            Tile::Wall | Tile::Trap => format!("a {}", self.name(next)),
            _ => self.name(next).into(),
        });
        let rules = [
            traits.is_portal.then(|| "It leads to its twin, unless someone is on either.".into()),
            traits.is_one_way().then(|| format!("Only a step {ways} enters it.")),
            next.map(|next| format!("Once someone steps off it, it turns into {next}.")),
            (!blocked.is_empty()).then(|| format!("It blocks {blocked}.")),
        ];
        let rules: Vec<String> = rules.into_iter().flatten().collect();
        if rules.is_empty() { "It is plain floor.".into() } else { rules.join(" ") }
    }
}
