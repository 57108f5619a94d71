//! A level with its undo history. Every change goes through here, so none can miss undo or redraw.

use std::{collections::VecDeque, mem};

use crate::maze::{Cell, Level, LevelHeader, Maze, Tile};

/// One part of a level and a value for it. Applying a change swaps the two values, so the same
/// change serves to do, to undo and to redo.
#[derive(Debug)]
enum LevelChange {
    Tile(Cell, Tile),
    /// Adds a hostage, or removes the one that is there.
    Hostage(Cell),
    Player(Cell),
    Rescuer(Cell),
    Header(Box<LevelHeader>),
    Maze(Box<Maze>),
}

impl LevelChange {
    fn bytes(&self) -> usize {
        let boxed = if let Self::Maze(maze) = self { maze.size().area() } else { 0 };
        size_of::<Self>() + boxed
    }
}

/// The changes that one undo takes back.
#[derive(Debug)]
struct UndoStep {
    version: u64,
    bytes: usize,
    changes: Vec<LevelChange>,
}

/// What has changed in a maze since its owner last asked.
#[derive(Debug, Default)]
pub(crate) struct ChangedCells {
    pub cells: Vec<Cell>,
    /// The size, a start, the mode, the rescuer, an own tile or the cost of mud changed, and any cell may have.
    pub everything: bool,
}

impl ChangedCells {
    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty() && !self.everything
    }
}

/// A level that can be edited. Changes collect in one undo step until [`LevelDocument::commit`].
#[derive(Debug)]
pub(crate) struct LevelDocument {
    level: Level,
    open: Vec<LevelChange>,
    done: VecDeque<UndoStep>,
    undone: Vec<UndoStep>,
    limits_undo: bool,
    revision: u64,
    changed: ChangedCells,
}

impl LevelDocument {
    /// The limits of a document with limited undo. Its newest edit always stays, however large.
    const MAX_UNDO_STEPS: usize = 200;
    const MAX_UNDO_BYTES: usize = 32 << 20;

    /// A document with unlimited undo.
    pub(crate) fn new(level: Level) -> Self {
        Self {
            level,
            open: Vec::new(),
            done: VecDeque::new(),
            undone: Vec::new(),
            limits_undo: false,
            revision: 0,
            changed: ChangedCells::default(),
        }
    }

    /// A document that forgets its oldest edits, so that it can be reloaded without end.
    pub(crate) fn with_limited_undo(level: Level) -> Self {
        Self { limits_undo: true, ..Self::new(level) }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.level.maze
    }

    /// Grows with every change, undoing included.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Identifies the level's place in its history: undoing an edit brings the earlier version back.
    pub(crate) fn version(&self) -> u64 {
        if self.open.is_empty() {
            self.done.back().map_or(0, |edit| edit.version)
        } else {
            self.revision
        }
    }

    pub(crate) fn take_changed(&mut self) -> ChangedCells {
        mem::take(&mut self.changed)
    }

    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if self.maze().tiles[cell] != tile {
            self.apply(LevelChange::Tile(cell, tile));
        }
    }

    pub(crate) fn set_hostage(&mut self, cell: Cell, present: bool) {
        if self.maze().has_hostage(cell) != present {
            self.apply(LevelChange::Hostage(cell));
        }
    }

    pub(crate) fn set_starts(&mut self, player: Cell, rescuer: Cell) {
        if self.maze().player != player {
            self.apply(LevelChange::Player(player));
        }
        if self.maze().rescuer != rescuer {
            self.apply(LevelChange::Rescuer(rescuer));
        }
    }

    pub(crate) fn set_header(&mut self, header: LevelHeader) {
        if self.level.header != header {
            self.apply(LevelChange::Header(Box::new(header)));
        }
    }

    /// Makes the maze equal to `maze`, keeping the cells that differ or the whole old maze,
    /// whichever is smaller.
    pub(crate) fn set_maze(&mut self, maze: Maze) {
        let old = self.maze();
        let most = (old.size().area() / size_of::<LevelChange>()).max(64);
        let pairs = old.tiles.values().iter().zip(maze.tiles.iter());
        let differing = pairs.filter(|(old, (_, new))| old != new).map(|(_, (cell, _))| cell);
        let mut cells: Vec<Cell> = differing.take(most).collect();
        for (these, other) in [(old, &maze), (&maze, old)] {
            let moved = these.hostages.iter().filter(|&&cell| !other.has_hostage(cell));
            cells.extend(moved.take(most));
        }
        if old.size() != maze.size() || cells.len() >= most {
            return self.apply(LevelChange::Maze(Box::new(maze)));
        }
        for cell in cells {
            self.set_tile(cell, maze.tiles[cell]);
            self.set_hostage(cell, maze.has_hostage(cell));
        }
        self.set_starts(maze.player, maze.rescuer);
    }

    /// Replaces the whole level, as an edit of its own.
    pub(crate) fn replace(&mut self, level: Level) {
        self.commit();
        self.set_header(level.header);
        self.set_maze(level.maze);
        self.commit();
    }

    pub(crate) fn commit(&mut self) {
        if self.open.is_empty() {
            return;
        }
        let changes = mem::take(&mut self.open);
        let bytes = changes.iter().map(LevelChange::bytes).sum();
        self.done.push_back(UndoStep { version: self.revision, bytes, changes });
        self.undone.clear();
        while self.limits_undo
            && self.done.len() > 1
            && (self.done.len() > Self::MAX_UNDO_STEPS
                || self.history_bytes() > Self::MAX_UNDO_BYTES)
        {
            self.done.pop_front();
        }
    }

    /// Undoes the changes that are not yet committed.
    pub(crate) fn cancel(&mut self) {
        let mut changes = mem::take(&mut self.open);
        changes.iter_mut().rev().for_each(|change| self.swap(change));
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty() || !self.open.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        if let Some(mut edit) = self.done.pop_back() {
            edit.changes.iter_mut().rev().for_each(|change| self.swap(change));
            self.undone.push(edit);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.commit();
        if let Some(mut edit) = self.undone.pop() {
            edit.changes.iter_mut().for_each(|change| self.swap(change));
            self.done.push_back(edit);
        }
    }

    /// Roughly what the edits that can be undone hold in memory.
    pub(crate) fn history_bytes(&self) -> usize {
        self.done.iter().map(|edit| edit.bytes).sum()
    }

    fn apply(&mut self, mut change: LevelChange) {
        self.swap(&mut change);
        self.open.push(change);
    }

    fn swap(&mut self, change: &mut LevelChange) {
        let maze = &mut self.level.maze;
        match change {
            LevelChange::Tile(cell, tile) => mem::swap(&mut maze.tiles[*cell], tile),
            LevelChange::Hostage(cell) => match maze.hostages.binary_search(cell) {
                Ok(index) => _ = maze.hostages.remove(index),
                Err(index) => maze.hostages.insert(index, *cell),
            },
            LevelChange::Player(cell) => mem::swap(&mut maze.player, cell),
            LevelChange::Rescuer(cell) => mem::swap(&mut maze.rescuer, cell),
            LevelChange::Header(header) => mem::swap(&mut self.level.header, header),
            LevelChange::Maze(other) => mem::swap(maze, other),
        }
        self.revision += 1;
        match change {
            LevelChange::Tile(cell, _) | LevelChange::Hostage(cell) => {
                self.changed.cells.push(*cell);
            }
            LevelChange::Header(old) => {
                let (new, searched) =
                    (&self.level.header, |it: &LevelHeader| (it.mode, it.rescuer, it.mud));
                self.changed.everything |= searched(old) != searched(new) || old.tiles != new.tiles;
            }
            _ => self.changed.everything = true,
        }
    }
}
