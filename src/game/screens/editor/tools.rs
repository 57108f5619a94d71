//! The palette, and what each tool does under the pointer.

use strum::VariantArray;

use super::Editor;
use super::own_tiles::{self, READY_TILES};
use crate::game::kit::prelude::*;
use crate::maze::{
    GateChannel,
    edit::{CopiedRegion, MirrorOrRotate, SignedCell, connected_cells},
};
use crate::words::capitalized;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum EditorTool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Picker,
    Select,
}

/// What a tool puts on a cell. The palette has a button for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Tile(Tile),
    /// One of the ready tiles, which the level gets once it is put on a cell.
    Ready(Tile),
    Hostage,
    Player,
    Rescuer(RescuerKind),
    /// One start for both figures.
    Start,
}

impl Brush {
    pub(crate) const ALL: [Self; 17] = [
        Self::Tile(Tile::Wall),
        Self::Tile(Tile::Floor),
        Self::Player,
        Self::Rescuer(RescuerKind::Robot),
        Self::Hostage,
        Self::Start,
        Self::Tile(Tile::Trap),
        Self::Tile(Tile::Crate),
        Self::Tile(Tile::Plate(GateChannel::One)),
        Self::Tile(Tile::Gate(GateChannel::One)),
        Self::Tile(Tile::Plate(GateChannel::Two)),
        Self::Tile(Tile::Gate(GateChannel::Two)),
        Self::Tile(Tile::Plate(GateChannel::Three)),
        Self::Tile(Tile::Gate(GateChannel::Three)),
        Self::Rescuer(RescuerKind::Dog),
        Self::Tile(Tile::Guard),
        Self::Tile(Tile::Mud),
    ];

    fn at(document: &LevelDocument, cell: Cell) -> Self {
        let Level { header, maze } = document.level();
        match (cell == maze.player, cell == maze.rescuer) {
            (true, true) => Self::Start,
            (true, false) => Self::Player,
            (false, true) => Self::Rescuer(header.rescuer),
            _ if maze.has_hostage(cell) => Self::Hostage,
            _ => Self::Tile(maze.tiles[cell]),
        }
    }

    /// A cell holds one thing, as in a file, and a start can be moved but not covered.
    fn put_on(self, document: &mut LevelDocument, cell: Cell) {
        if let Self::Ready(tile) = self {
            return Self::Tile(own_tiles::adopt(document, &READY_TILES, tile))
                .put_on(document, cell);
        }
        let (player, rescuer) = (document.maze().player, document.maze().rescuer);
        match self {
            Self::Player => document.set_starts(cell, rescuer),
            Self::Rescuer(rescuer) => {
                let header = LevelHeader { rescuer, ..document.level().header.clone() };
                document.set_starts(if header.mode.has_player() { player } else { cell }, cell);
                document.set_header(header);
            }
            Self::Start => document.set_starts(cell, cell),
            _ if self != Self::Tile(Tile::Floor) && [player, rescuer].contains(&cell) => return,
            Self::Tile(Tile::Guard) => {
                document.maze().guard().inspect(|&old| document.set_tile(old, Tile::Floor));
            }
            // A portal has two ends, so a third takes the place of the nearer one.
            Self::Tile(tile) if document.level().header.tiles.traits(tile).is_portal => {
                let ends = document.level().portals().into_iter().flatten();
                let ends = ends.filter(|&end| document.maze().tiles[end] == tile);
                ends.min_by_key(|end| end.manhattan(cell))
                    .inspect(|&end| document.set_tile(end, Tile::Floor));
            }
            _ => {}
        }
        document.set_tile(cell, if let Self::Tile(tile) = self { tile } else { Tile::Floor });
        document.set_hostage(cell, self == Self::Hostage);
    }

    /// A generator makes mud as well as walls while the mud brush is chosen.
    pub(super) fn generator_paint(self) -> PaintKind {
        if self == Self::Tile(Tile::Mud) { PaintKind::Mud } else { PaintKind::Wall }
    }

    pub(super) fn is_own(self) -> bool {
        matches!(self, Self::Ready(_) | Self::Tile(Tile::Own(_)))
    }

    /// Whether a drag moves one of it about, and paints nothing.
    fn is_single(self, header: &LevelHeader) -> bool {
        match self {
            Self::Tile(tile) => tile == Tile::Guard || header.tiles.traits(tile).is_portal,
            Self::Ready(tile) => READY_TILES.traits(tile).is_portal,
            Self::Hostage | Self::Player | Self::Rescuer(_) | Self::Start => true,
        }
    }

    /// Its picture and its name, in a level with this header.
    pub(super) fn look(self, header: &LevelHeader) -> (Art, String) {
        match self {
            Self::Ready(tile) => {
                let (header, tile) =
                    own_tiles::header_with(header, &READY_TILES, tile).unwrap_or_default();
                Self::Tile(tile).look(&header)
            }
            Self::Tile(Tile::Wall) => (Icon::Wall.into(), t!("editor-wall")),
            Self::Tile(tile) => (
                CellAppearance::art_for_tile(header, tile).unwrap_or(Icon::Eraser.into()),
                capitalized(&header.tiles.label(tile)),
            ),
            Self::Hostage => (Sprite::Hostage.into(), t!("editor-hostage")),
            Self::Player => (Sprite::Player.into(), t!("editor-player")),
            Self::Rescuer(who) => (Character::from(who).sprite().into(), capitalized(&who.label())),
            Self::Start => (Icon::Flag.into(), t!("editor-start")),
        }
    }
}

/// A drag of the pointer that has not ended. All that it does is one edit.
pub(super) struct PointerDrag {
    from: SignedCell,
    last: Option<SignedCell>,
    brush: Brush,
    /// The selection that is being moved, and where it was.
    carried: Option<(CopiedRegion, CellRect)>,
}

fn shifted(cell: Cell, (down, right): (i32, i32)) -> SignedCell {
    SignedCell { row: i32::from(cell.row) + down, col: i32::from(cell.col) + right }
}

impl Editor {
    pub(super) fn handle_pointer(&mut self, gesture: BoardGesture) {
        let (coords, size) = (gesture.coords(), self.document.maze().size());
        self.hover = coords.to_cell(size);
        if gesture.phase == PointerPhase::Down {
            let grabbed =
                self.selection.filter(|it| self.hover.and_then(|at| it.to_local(at)).is_some());
            let carried = grabbed
                .map(|region| (CopiedRegion::from_region(self.document.maze(), region), region));
            let brush = if gesture.secondary { Brush::Tile(Tile::Floor) } else { self.brush };
            self.drag = Some(PointerDrag { from: coords, last: None, brush, carried });
        }
        if let Some(mut drag) = self.drag.take().filter(|_| gesture.phase != PointerPhase::Hover) {
            if drag.last != Some(coords) {
                self.drag_to(&drag, coords);
                drag.last = Some(coords);
            }
            self.drag = Some(drag).filter(|_| gesture.phase != PointerPhase::Up);
        }
        // While a dialog is open, the open edit belongs to its text field and must stay open.
        if self.drag.is_none() && self.dialog.is_none() {
            self.document.commit();
        }
        self.note_edits();
    }

    /// A shape or a figure is undone and drawn again each time the pointer moves.
    fn drag_to(&mut self, drag: &PointerDrag, coords: SignedCell) {
        let (size, document) = (self.document.maze().size(), &mut self.document);
        let region = CellRect::between(drag.from.nearest_cell(size), coords.nearest_cell(size));
        let cells = match (self.tool, &drag.carried) {
            (EditorTool::Select, Some((patch, from))) => {
                let corner =
                    shifted(from.corner, (coords.row - drag.from.row, coords.col - drag.from.col));
                document.cancel();
                self.selection = CellRect::fitted_inside(corner, from.size, size)
                    .inspect(|&to| patch.move_to(document, *from, to));
                return;
            }
            (EditorTool::Select, None) => {
                // A click beside the maze selects nothing.
                self.selection = (drag.from != coords || self.hover.is_some()).then_some(region);
                return;
            }
            (EditorTool::Picker, _) => {
                self.brush = self.hover.map_or(self.brush, |cell| Brush::at(document, cell));
                return;
            }
            _ if drag.brush.is_single(&document.level().header) => {
                document.cancel();
                Vec::from_iter(self.hover)
            }
            (EditorTool::Brush, _) => drag.last.unwrap_or(coords).line_to(coords, size),
            (EditorTool::Fill, _) => {
                let start = self.hover.filter(|_| drag.last.is_none());
                let area = start
                    .map(|cell| connected_cells(&document.maze().tiles, cell))
                    .unwrap_or_default();
                area.into_iter().filter(|&cell| !document.maze().has_hostage(cell)).collect()
            }
            (EditorTool::Line, _) => {
                document.cancel();
                drag.from.line_to(coords, size)
            }
            (EditorTool::Rectangle, _) => {
                document.cancel();
                region.outline()
            }
        };
        for cell in cells {
            drag.brush.put_on(document, cell);
        }
    }

    /// Mirrors or rotates the selection, or else the whole maze.
    pub(super) fn reorient(&mut self, how: MirrorOrRotate, notices: &mut Notices) {
        let Some(from) = self.selection else {
            return self.edit(|document| {
                let maze = document.maze().clone();
                let turned =
                    how.apply_to(&maze, |patch| own_tiles::turn_arrows(document, how, patch));
                document.set_maze(turned);
            });
        };
        let turned = CopiedRegion::from_region(self.document.maze(), from).reoriented(how);
        if !self.place(turned, Some(how), from, from.corner.into()) {
            notices.say(t!("editor-cannot-turn"));
        }
    }

    pub(super) fn nudge(&mut self, way: Direction) {
        if let Some(from) = self.selection {
            let corner = shifted(from.corner, way.delta());
            self.place(CopiedRegion::from_region(self.document.maze(), from), None, from, corner);
        }
    }

    pub(super) fn clear_selection(&mut self) {
        let cells = self.selection.into_iter().flat_map(CellRect::cells);
        self.edit(|it| cells.for_each(|cell| Brush::Tile(Tile::Floor).put_on(it, cell)));
    }

    fn place(
        &mut self,
        mut patch: CopiedRegion,
        turned: Option<MirrorOrRotate>,
        from: CellRect,
        corner: SignedCell,
    ) -> bool {
        let Some(to) = CellRect::fitted_inside(corner, patch.size(), self.document.maze().size())
        else {
            return false;
        };
        self.selection = Some(to);
        self.edit(|document| {
            turned.inspect(|&how| own_tiles::turn_arrows(document, how, &mut patch));
            patch.move_to(document, from, to);
        });
        true
    }
}
