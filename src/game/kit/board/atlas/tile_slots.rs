//! Gives out the atlas's slots for levels' own tiles, whose pictures are not known until one shows.

use crate::theme::TileArt;

/// A tile keeps its slot until all are taken, and it is the one that was shown longest ago.
#[derive(Debug, Default)]
pub(super) struct TileSlots {
    slots: Vec<TileSlot>,
    /// Counts the requests.
    now: u64,
}

#[derive(Debug)]
struct TileSlot {
    art: TileArt,
    last_shown: u64,
    is_drawn: bool,
}

impl TileSlots {
    /// Room for all of a level's tiles, and for the ready ones beside them in the editor.
    pub(super) const COUNT: usize = 42;

    /// The slot of a tile that is showing now.
    pub(super) fn slot_for(&mut self, art: TileArt) -> usize {
        self.now += 1;
        let new = TileSlot { art, last_shown: 0, is_drawn: false };
        let place = self.slots.iter().position(|slot| slot.art == art).unwrap_or_else(|| {
            if self.slots.len() < Self::COUNT {
                self.slots.push(new);
                return self.slots.len() - 1;
            }
            let oldest =
                (0..Self::COUNT).min_by_key(|&place| self.slots[place].last_shown).unwrap_or(0);
            self.slots[oldest] = new;
            oldest
        });
        self.slots[place].last_shown = self.now;
        place
    }

    /// A new skin may have its own pictures for them.
    pub(super) fn redraw_all(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.is_drawn = false);
    }

    /// The slots that the caller must now draw.
    pub(super) fn take_undrawn(&mut self) -> Vec<(usize, TileArt)> {
        let undrawn = self.slots.iter_mut().enumerate().filter(|(_, slot)| !slot.is_drawn);
        let take = |(place, slot): (usize, &mut TileSlot)| {
            slot.is_drawn = true;
            (place, slot.art)
        };
        undrawn.map(take).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::tests::level;
    use crate::maze::Tile;

    #[test]
    fn a_tile_that_is_still_showing_keeps_its_slot_however_many_come_and_go() {
        let art = |name: usize| {
            let level = level(&format!("mode: escort\ntile %: name {name}\n---\nS%H"));
            TileArt::new(&level.header, Tile::Own(0))
        };
        let mut slots = TileSlots::default();
        for other in 1..3 * TileSlots::COUNT {
            assert_eq!(slots.slot_for(art(0)), 0);
            let slot = slots.slot_for(art(other));
            assert!((1..TileSlots::COUNT).contains(&slot));
            assert_eq!(slots.take_undrawn().last(), Some(&(slot, art(other))));
        }
    }
}
