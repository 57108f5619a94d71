//! A hash table that stores only item numbers, to save memory. Its owner keeps the items in a list.

/// The slots in a line of the processor's cache.
const LINE: usize = 16;
/// A slot's low bits hold its item number plus 1, so 0 means empty. The rest hold part of the hash.
const NUMBER_BITS: u32 = 25;
/// One more than the greatest number.
pub(super) const CAPACITY: usize = (1 << NUMBER_BITS) - 1;
/// Room is kept for this many new numbers: more than one state has moves.
const ROOM: usize = 16;
/// Inserting this many numbers again takes under a millisecond.
const BATCH: usize = 1 << 14;

#[derive(Debug)]
pub(super) struct HashIndex {
    slots: Vec<u32>,
    /// The numbers below this one are in the slots.
    inserted: usize,
}

impl Default for HashIndex {
    fn default() -> Self {
        Self { slots: vec![0; 256], inserted: 0 }
    }
}

impl HashIndex {
    /// The number of the item that has this hash and passes `is_it`. If there is none, the next
    /// number is inserted. Hashes that differ only below [`LINE`] mostly go in the same cache line.
    #[inline]
    pub(super) fn find_or_insert(
        &mut self,
        hash: u64,
        is_it: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        // In a browser a hash has only its low half.
        let tag = (hash ^ hash >> u32::BITS) as u32 & !(CAPACITY as u32);
        let mut at = hash as usize;
        loop {
            at &= self.slots.len() - 1;
            let slot = self.slots[at];
            if slot == 0 {
                self.inserted += 1;
                self.slots[at] = tag | self.inserted as u32;
                return None;
            }
            let number = (slot ^ tag).wrapping_sub(1) as usize;
            if number < CAPACITY && is_it(number) {
                return Some(number);
            }
            // The stride is odd, so it reaches every slot in the end.
            at += LINE + 1;
        }
    }

    /// Whether all `count` numbers are in the table, with room for more. If not, it does one batch
    /// of the work, because growing all at once would hold up a frame.
    #[inline]
    pub(super) fn make_ready(&mut self, count: usize, hash_of: impl Fn(usize) -> u64) -> bool {
        if count + ROOM > self.slots.len() / 2 {
            let slots = self.slots.len() * 2;
            // The old slots go first, so that the two are never held at once.
            (self.slots, self.inserted) = (Vec::new(), 0);
            self.slots = vec![0; slots];
        }
        for number in self.inserted..count.min(self.inserted + BATCH) {
            self.find_or_insert(hash_of(number), |_| false);
        }
        self.inserted == count
    }
}
