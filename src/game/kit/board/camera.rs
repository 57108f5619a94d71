//! Fits a maze into its board, and zooms and pans it.

use super::{cell_centre, unit_vector};
use crate::game::kit::{
    FramePhase,
    action::{Action, Actions, CameraMove},
    stack::TopScreen,
};
use crate::game::prelude::*;

/// The largest side of a cell, in UI units, so that a tiny maze does not fill the window.
const LARGEST_CELL: f32 = 128.0;
const MOST_GRAPH_ZOOM: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_camera.in_set(FramePhase::Apply));
}

/// Where a maze lies in the window, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardPlacement {
    pub rect: Rect,
    /// The maze's top left corner.
    pub origin: Vec2,
    /// The side of a cell.
    pub cell: f32,
}

impl BoardPlacement {
    pub(crate) fn to_cells(self, pixels: Vec2) -> Vec2 {
        (pixels - self.origin) / self.cell
    }

    pub(crate) fn to_pixels(self, cells: Vec2) -> Vec2 {
        self.origin + cells * self.cell
    }

    /// The columns and rows in view, with those beyond the maze.
    pub(super) fn visible_cells(self) -> IRect {
        let (min, max) =
            (self.to_cells(self.rect.min).floor(), self.to_cells(self.rect.max).ceil());
        IRect { min: min.as_ivec2(), max: max.as_ivec2().max(min.as_ivec2() + 1) }
    }

    /// The maze's columns and rows in view, widened to multiples of `multiple`.
    pub(super) fn padded_view(self, size: Size, multiple: u32) -> URect {
        let bounds = UVec2::new(size.cols.into(), size.rows.into());
        let [min, max] =
            [self.rect.min, self.rect.max].map(|it| self.to_cells(it) / multiple as f32);
        let min = (min.floor().as_uvec2() * multiple).min(bounds - 1);
        URect { min, max: (max.ceil().as_uvec2() * multiple).clamp(min + 1, bounds) }
    }
}

/// A screen's view of its maze. All its panes share it.
#[derive(Component, Clone, Debug)]
pub(crate) struct BoardCamera {
    /// 1 fits the whole maze.
    zoom: f32,
    middle: Vec2,
    /// The largest zoom that the last placement allowed.
    most_zoom: f32,
    /// Half of what the last placement showed, in cells.
    reach: Vec2,
}

impl Default for BoardCamera {
    fn default() -> Self {
        Self { zoom: 1.0, middle: Vec2::ZERO, most_zoom: 1.0, reach: Vec2::INFINITY }
    }
}

impl BoardCamera {
    /// Pans just enough to keep a cell well in view.
    pub(crate) fn follow(&mut self, cell: Cell) {
        let slack = (self.reach * 0.7 - 0.5).max(Vec2::ZERO);
        self.middle = self.middle.clamp(cell_centre(cell) - slack, cell_centre(cell) + slack);
    }

    pub(super) fn place(&mut self, size: Size, rect: Rect, pixels_per_unit: f32) -> BoardPlacement {
        let extent = Vec2::new(size.cols.into(), size.rows.into());
        let largest = LARGEST_CELL * pixels_per_unit;
        let fitted = (rect.size() / extent).min_element().min(largest);
        self.most_zoom = largest / fitted;
        self.zoom = self.zoom.clamp(1.0, self.most_zoom);
        // Whole pixels keep the walls crisp, but would shrink small cells too much.
        let cell = fitted * self.zoom;
        let cell = if cell >= 8.0 { cell.floor() } else { cell };
        self.centre(extent, rect, cell)
    }

    pub(super) fn graph_zoom(&self) -> f32 {
        self.zoom.min(MOST_GRAPH_ZOOM)
    }

    /// A graph's cells are the UI units of the area that it has before any zoom.
    pub(super) fn place_graph(
        &mut self,
        extent: Vec2,
        rect: Rect,
        pixels_per_unit: f32,
    ) -> BoardPlacement {
        (self.zoom, self.most_zoom) = (self.graph_zoom(), MOST_GRAPH_ZOOM);
        self.centre(extent, rect, pixels_per_unit * self.zoom)
    }

    fn centre(&mut self, extent: Vec2, rect: Rect, cell: f32) -> BoardPlacement {
        self.reach = rect.half_size() / cell;
        let margin = self.reach.min(extent / 2.0);
        self.middle = self.middle.clamp(margin, extent - margin);
        BoardPlacement { rect, origin: (rect.center() - self.middle * cell).round(), cell }
    }

    fn apply(&mut self, how: CameraMove) {
        match how {
            CameraMove::Zoom(factor, about) => {
                let zoom = (self.zoom * factor).clamp(1.0, self.most_zoom);
                let about = about.unwrap_or(self.middle);
                self.middle = about + (self.middle - about) * self.zoom / zoom;
                self.zoom = zoom;
            }
            CameraMove::Pan(by) => self.middle += by,
            CameraMove::PanStep(way) => {
                self.middle += unit_vector(way) * self.reach.min(Vec2::splat(1e4)) * 0.25;
            }
            CameraMove::Fit => self.zoom = 1.0,
        }
    }
}

fn move_camera(mut camera: TopScreen<&mut BoardCamera>, actions: Res<Actions>) {
    for action in actions.iter() {
        if let Action::Camera(how) = action {
            camera.apply(*how);
        }
    }
}
