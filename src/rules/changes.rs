//! What play has done to a maze's crates, tiles and hostages.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::{maze::Cell, search::BitBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum BoardChange {
    /// A crate has left a cell that started with one, or stands on a cell that did not.
    Crate,
    /// The tile is not the one that the level starts with: a trap is filled, a wall is breached, or
    /// an own tile has become another.
    Replaced,
    Freed,
    /// The tile has been replaced more than once: so many times.
    Stage(u8),
}

impl BoardChange {
    /// The kinds that have a bitboard.
    const COMMON: [Self; 3] = [Self::Crate, Self::Replaced, Self::Freed];

    #[inline]
    const fn number(self) -> usize {
        match self {
            Self::Crate => 0,
            Self::Replaced => 1,
            Self::Freed => 2,
            Self::Stage(stage) => Self::COMMON.len() + stage as usize,
        }
    }

    fn from_number(number: usize) -> Self {
        Self::COMMON
            .get(number)
            .copied()
            .unwrap_or_else(|| Self::Stage((number - Self::COMMON.len()) as u8))
    }

    #[inline]
    fn is_near(self, cell: Cell) -> bool {
        !matches!(self, Self::Stage(_)) && BitBoard::covers(cell)
    }
}

/// A set of changes, so that equal boards compare equal. In a small maze it is only a few words.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct BoardChanges {
    /// The changes in the first 16×16 cells, as one bitboard for each kind.
    near: [BitBoard; BoardChange::COMMON.len()],
    /// The other changes, sorted, if there are any. States share the list until one changes it.
    far: Option<Arc<[(BoardChange, Cell)]>>,
}

impl BoardChanges {
    #[inline]
    pub(super) fn has(&self, change: BoardChange, cell: Cell) -> bool {
        if change.is_near(cell) {
            self.near[change.number()].has(cell)
        } else {
            self.far().binary_search(&(change, cell)).is_ok()
        }
    }

    /// Adds the change, or takes it back if it is there.
    pub(super) fn toggle(&mut self, change: BoardChange, cell: Cell) {
        if change.is_near(cell) {
            return self.near[change.number()].toggle(cell);
        }
        let far = self.far();
        let (before, added, after) = match far.binary_search(&(change, cell)) {
            Ok(at) => (&far[..at], None, &far[at + 1..]),
            Err(at) => (&far[..at], Some((change, cell)), &far[at..]),
        };
        let far: Arc<[_]> =
            before.iter().copied().chain(added).chain(after.iter().copied()).collect();
        self.far = (!far.is_empty()).then_some(far);
    }

    /// How many tiles after its first one a cell's tile is, in a chain of at most `stages`.
    #[inline]
    pub(super) fn stage(&self, cell: Cell, stages: usize) -> usize {
        if !self.has(BoardChange::Replaced, cell) {
            return 0;
        }
        (2..stages).find(|&stage| self.has(BoardChange::Stage(stage as u8), cell)).unwrap_or(1)
    }

    pub(super) fn change_stage(&mut self, cell: Cell, from: usize, to: usize) {
        if (from == 0) != (to == 0) {
            self.toggle(BoardChange::Replaced, cell);
        }
        for stage in [from, to].into_iter().filter(|&stage| stage > 1) {
            self.toggle(BoardChange::Stage(stage as u8), cell);
        }
    }

    /// The cells with one of the common kinds of change.
    pub(super) fn cells(&self, change: BoardChange) -> impl Iterator<Item = Cell> {
        self.near(change).cells().chain(self.far_changes(change).iter().map(|entry| entry.1))
    }

    pub(super) fn count(&self, change: BoardChange) -> usize {
        self.near(change).0.map(u64::count_ones).iter().sum::<u32>() as usize
            + self.far_changes(change).len()
    }

    #[inline]
    fn far_changes(&self, change: BoardChange) -> &[(BoardChange, Cell)] {
        let far = self.far();
        &far[far.partition_point(|it| it.0 < change)..far.partition_point(|it| it.0 <= change)]
    }

    /// The changes of one kind in the first 16×16 cells.
    pub(super) fn near(&self, change: BoardChange) -> BitBoard {
        self.near[change.number()]
    }

    /// Writes a header word, the bitboards' words that are not 0, and a word for each other change.
    pub(super) fn pack(&self, words: &mut Vec<u64>) {
        let [crates, replaced, freed] = self.near;
        let near = [crates.0, replaced.0, freed.0];
        let near = near.as_flattened();
        let filled = near.iter().rev().fold(0, |filled, &bits| filled << 1 | u64::from(bits != 0));
        words.push((self.far().len() as u64) << u32::BITS | filled);
        words.extend(near.iter().filter(|&&bits| bits != 0));
        let word = |&(change, cell): &(BoardChange, Cell)| {
            (change.number() as u64) << u32::BITS | u64::from(cell.to_bits())
        };
        words.extend(self.far().iter().map(word));
    }

    /// Reads what [`Self::pack`] wrote.
    pub(super) fn unpack(words: &mut impl Iterator<Item = u64>) -> Self {
        let head = words.next().unwrap_or(0);
        let (far, mut filled) = ((head >> u32::BITS) as usize, head as u32);
        let mut near = [BitBoard::default(); BoardChange::COMMON.len()];
        while filled != 0 {
            let at = filled.trailing_zeros() as usize;
            near[at / BitBoard::WORDS].0[at % BitBoard::WORDS] = words.next().unwrap_or(0);
            filled &= filled - 1;
        }
        let entry = |word| {
            (BoardChange::from_number((word >> u32::BITS) as usize), Cell::from_bits(word as u32))
        };
        Self { near, far: (far > 0).then(|| words.take(far).map(entry).collect()) }
    }

    pub(super) fn far(&self) -> &[(BoardChange, Cell)] {
        self.far.as_deref().unwrap_or_default()
    }
}

impl PartialEq for BoardChanges {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let differ = |kind: usize| self.near[kind] ^ other.near[kind];
        (differ(0) | differ(1) | differ(2)).is_empty() && self.far == other.far
    }
}

impl Hash for BoardChanges {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [crates, replaced, freed] = self.near;
        (crates.0, (replaced | freed).0, &self.far).hash(hasher);
    }
}
