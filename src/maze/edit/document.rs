//! A level with its undo history. Every change goes through here, so none can miss undo or redraw.

use std::{collections::VecDeque, mem};

use crate::maze::{Cell, Header, Level, Maze, Tile};

/// One part of a level and a value for it. Applying a change swaps the two values, so the same
/// change serves to do, to undo and to redo.
#[derive(Debug)]
enum Change {
    Tile(Cell, Tile),
    /// Adds a hostage, or removes the one that is there.
    Hostage(Cell),
    Player(Cell),
    Rescuer(Cell),
    Header(Box<Header>),
    Maze(Box<Maze>),
}

impl Change {
    fn bytes(&self) -> usize {
        let boxed = if let Self::Maze(maze) = self { maze.size().area() } else { 0 };
        size_of::<Self>() + boxed
    }
}

/// The changes that one undo takes back.
#[derive(Debug)]
struct Edit {
    version: u64,
    bytes: usize,
    changes: Vec<Change>,
}

/// What has changed in a maze since its owner last asked.
#[derive(Debug, Default)]
pub(crate) struct ChangedCells {
    pub cells: Vec<Cell>,
    /// The size, a start, the mode, the rescuer or the cost of mud changed, and any cell may have.
    pub everything: bool,
}

impl ChangedCells {
    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty() && !self.everything
    }
}

/// A level that can be edited. Changes collect in one undo step until [`LevelDocument::commit`].
#[derive(Debug)]
pub(crate) struct Document {
    level: Level,
    open: Vec<Change>,
    done: VecDeque<Edit>,
    undone: Vec<Edit>,
    forgetful: bool,
    revision: u64,
    changed: ChangedCells,
}

impl Document {
    /// The limits of a document with limited undo. Its newest edit always stays, however large.
    const MOST_EDITS: usize = 200;
    const MOST_BYTES: usize = 32 << 20;

    /// A document with unlimited undo.
    pub(crate) fn new(level: Level) -> Self {
        Self {
            level,
            open: Vec::new(),
            done: VecDeque::new(),
            undone: Vec::new(),
            forgetful: false,
            revision: 0,
            changed: ChangedCells::default(),
        }
    }

    /// A document that forgets its oldest edits, so that it can be reloaded without end.
    pub(crate) fn scratch(level: Level) -> Self {
        Self { forgetful: true, ..Self::new(level) }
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
            self.apply(Change::Tile(cell, tile));
        }
    }

    pub(crate) fn set_hostage(&mut self, cell: Cell, present: bool) {
        if self.maze().has_hostage(cell) != present {
            self.apply(Change::Hostage(cell));
        }
    }

    pub(crate) fn set_starts(&mut self, player: Cell, rescuer: Cell) {
        if self.maze().player != player {
            self.apply(Change::Player(player));
        }
        if self.maze().rescuer != rescuer {
            self.apply(Change::Rescuer(rescuer));
        }
    }

    pub(crate) fn set_header(&mut self, header: Header) {
        if self.level.header != header {
            self.apply(Change::Header(Box::new(header)));
        }
    }

    /// Makes the maze equal to `maze`, keeping the cells that differ or the whole old maze,
    /// whichever is smaller.
    pub(crate) fn set_maze(&mut self, maze: Maze) {
        let old = self.maze();
        let most = (old.size().area() / size_of::<Change>()).max(64);
        let pairs = old.tiles.values().iter().zip(maze.tiles.iter());
        let differing = pairs.filter(|(old, (_, new))| old != new).map(|(_, (cell, _))| cell);
        let mut cells: Vec<Cell> = differing.take(most).collect();
        for (these, other) in [(old, &maze), (&maze, old)] {
            let moved = these.hostages.iter().filter(|&&cell| !other.has_hostage(cell));
            cells.extend(moved.take(most));
        }
        if old.size() != maze.size() || cells.len() >= most {
            return self.apply(Change::Maze(Box::new(maze)));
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
        let bytes = changes.iter().map(Change::bytes).sum();
        self.done.push_back(Edit { version: self.revision, bytes, changes });
        self.undone.clear();
        while self.forgetful
            && self.done.len() > 1
            && (self.done.len() > Self::MOST_EDITS || self.history_bytes() > Self::MOST_BYTES)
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

    fn apply(&mut self, mut change: Change) {
        self.swap(&mut change);
        self.open.push(change);
    }

    fn swap(&mut self, change: &mut Change) {
        let maze = &mut self.level.maze;
        match change {
            Change::Tile(cell, tile) => mem::swap(&mut maze.tiles[*cell], tile),
            Change::Hostage(cell) => match maze.hostages.binary_search(cell) {
                Ok(index) => _ = maze.hostages.remove(index),
                Err(index) => maze.hostages.insert(index, *cell),
            },
            Change::Player(cell) => mem::swap(&mut maze.player, cell),
            Change::Rescuer(cell) => mem::swap(&mut maze.rescuer, cell),
            Change::Header(header) => mem::swap(&mut self.level.header, header),
            Change::Maze(other) => mem::swap(maze, other),
        }
        self.revision += 1;
        match change {
            Change::Tile(cell, _) | Change::Hostage(cell) => self.changed.cells.push(*cell),
            Change::Player(_) | Change::Rescuer(_) | Change::Maze(_) => {
                self.changed.everything = true;
            }
            Change::Header(old) => {
                let searched = |it: &Header| (it.mode, it.rescuer, it.mud);
                self.changed.everything |= searched(old) != searched(&self.level.header);
            }
        }
    }
}
