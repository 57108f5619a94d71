//! Draws a board as SVG shapes. Paths here are measured in cells, which keeps their numbers short.

use std::iter::once;

use rustc_hash::FxHashMap;

use super::layout::BoardPane;
use super::skin::{SkinImages, SkinTiles};
use super::svg::{ShortNumber, Svg, TextAnchor, TextStyle};
use crate::drawing::{BoardPoint, CellAppearance, CellBase, Drawing, LineStyle, NumberBadge};
use crate::maze::{Cell, Direction, Size};
use crate::theme::{
    Palette, Rgb, SkinDecor, Sprite,
    board_sizes::{
        ROUTE_WIDTH, SKINNED_WALL_FACE, TINT_INSET, TINT_RADIUS, WALL_FACE, WALL_RADIUS,
        WALL_SHADOW,
    },
};

// Each point of these outlines is so far ahead of a cell's centre, and so far to the side.
const CHEVRON: [(f32, f32); 3] = [(0.47, -0.055), (0.53, 0.0), (0.47, 0.055)];
/// A cell with a number has room only for the head of its arrow.
const ARROWHEAD: [(f32, f32); 3] = [(0.3, -0.09), (0.42, 0.0), (0.3, 0.09)];
const ARROW: [(f32, f32); 7] = [
    (-0.24, -0.04),
    (0.02, -0.04),
    (0.02, -0.16),
    (0.26, 0.0),
    (0.02, 0.16),
    (0.02, 0.04),
    (-0.24, 0.04),
];

/// The smallest cell, in pixels, that has room for a number or an arrow.
pub(super) const LEAST_DETAIL_CELL: f32 = 18.0;

pub(super) struct SvgBoard<'a> {
    pub drawing: &'a Drawing<'a>,
    pub pane: BoardPane,
    pub palette: &'a Palette,
}

impl SvgBoard<'_> {
    pub(crate) fn floor_and_walls(&self, svg: &mut Svg, skin: &SkinImages) {
        let ground = SkinTiles::new(self.drawing, self.pane, skin);
        self.in_cells(svg, |svg| {
            match &ground {
                Some(ground) => ground.floor(svg, self.palette),
                None => self.floor(svg),
            }
            self.walls(svg, ground.as_ref());
        });
    }

    /// The tints, with their arrows and rings.
    pub(crate) fn tints(&self, svg: &mut Svg) {
        // One path for each colour keeps the file small.
        let mut paths: Vec<(Rgb, Rgb, [Svg; 2])> = Vec::new();
        let mut rings = Svg::default();
        for (cell, look) in self.looks() {
            if look.has_ring {
                rings.cell_square(cell, 0.0, TINT_RADIUS + TINT_INSET);
            }
            let Some(tint) = look.tint.map(|tint| tint.colour(self.palette)) else { continue };
            let index = paths.iter().position(|path| path.0 == tint).unwrap_or_else(|| {
                paths.push((tint, look.text_colour(self.palette), Default::default()));
                paths.len() - 1
            });
            let [squares, arrows] = &mut paths[index].2;
            squares.cell_square(cell, TINT_INSET, TINT_RADIUS);
            if let Some(way) = look.arrow.filter(|_| self.has_detail()) {
                let shape = if look.number.is_some() { &ARROWHEAD[..] } else { &ARROW };
                arrows.line(shape.iter().copied().map(towards(cell, way)));
            }
        }
        self.in_cells(svg, |svg| {
            for (tint, ink, [squares, arrows]) in &paths {
                svg.fill(squares, *tint);
                svg.fill(arrows, tint.mix(*ink, 0.6));
            }
            svg.stroke(&rings, self.palette.text, 0.08);
        });
    }

    /// The lines, and the numbers that stand on them or beside them.
    pub(crate) fn lines(&self, svg: &mut Svg) {
        let lines = self.drawing.lines.iter();
        self.in_cells(svg, |svg| lines.for_each(|&(line, cells)| self.line(svg, line, cells)));
        if self.has_detail() {
            self.numbers(svg);
        }
    }

    /// The numbers that go over sprites.
    pub(crate) fn badges(&self, svg: &mut Svg) {
        for badge in self.drawing.badges.iter().filter(|_| self.has_detail()) {
            let (at, size) = (self.pane.place(badge.at), badge.font_size() * self.pane.cell);
            svg.disc(at, NumberBadge::RADIUS * self.pane.cell, self.palette.text);
            let style = TextStyle::bold(size, self.palette.on_frontier, TextAnchor::Middle);
            svg.text(at, style, &badge.number.to_string());
        }
    }

    fn has_detail(&self) -> bool {
        self.pane.cell >= LEAST_DETAIL_CELL
    }

    fn looks(&self) -> impl Iterator<Item = (Cell, CellAppearance)> {
        self.drawing.size.cells().map(|cell| (cell, self.drawing.appearance(cell)))
    }

    fn in_cells(&self, svg: &mut Svg, draw: impl FnOnce(&mut Svg)) {
        let [x, y, cell] = [self.pane.x, self.pane.y, self.pane.cell].map(ShortNumber);
        writeln!(svg, r#"<g transform="translate({x} {y}) scale({cell})">"#);
        draw(svg);
        writeln!(svg, "</g>");
    }

    fn floor(&self, svg: &mut Svg) {
        let Size { rows, cols } = self.drawing.size;
        let (width, height) = (f32::from(cols), f32::from(rows));
        let (mut whole, mut chequers) = (Svg::default(), Svg::default());
        whole.rectangle([0.0, 0.0, width, height], [WALL_RADIUS; 4]);
        // Odd rows and odd columns cancel where they cross, which leaves a chessboard.
        for row in (1..rows).step_by(2) {
            write!(chequers, "M0 {row}h{cols}v1H0z");
        }
        for col in (1..cols).step_by(2) {
            write!(chequers, "M{col} 0v{rows}h1V0z");
        }
        svg.fill(&whole, self.palette.floor);
        let id = format!("board-{}-{}", self.pane.x, self.pane.y);
        writeln!(svg, r#"<clipPath id="{id}"><path d="{whole}"/></clipPath>"#);
        let colour = self.palette.floor_alt;
        let attributes = format!(r#"fill="{colour}" fill-rule="evenodd" clip-path="url(#{id})""#);
        svg.path(&chequers, attributes);
        svg.stroke(&whole, self.palette.raised, 2.0 / self.pane.cell);
    }

    fn walls(&self, svg: &mut Svg, ground: Option<&SkinTiles>) {
        let size = self.drawing.size;
        let scenery = |cell| ground.map(|ground| ground.at(cell)).unwrap_or_default();
        let is_wall = |cell| {
            self.drawing.appearance(cell).base == CellBase::Wall && !scenery(cell).is_outside
        };
        let face = if ground.is_some() { SKINNED_WALL_FACE } else { WALL_FACE };
        let [mut shadows, mut faces, mut tops, mut other_tops] = <[Svg; 4]>::default();
        for cell in size.cells().filter(|&cell| is_wall(cell)) {
            let [right, down, left, up] =
                Direction::ALL.map(|way| size.step(cell, way).is_none_or(|next| !is_wall(next)));
            let radii = [up && left, up && right, down && right, down && left]
                .map(|is_outer| if is_outer { WALL_RADIUS } else { 0.0 });
            let shape = |height| [f32::from(cell.col), f32::from(cell.row), 1.0, height];
            if down && cell.row + 1 < size.rows {
                shadows.rectangle(shape(1.0 + WALL_SHADOW), radii);
            }
            if down {
                faces.rectangle(shape(1.0), radii);
            }
            let tops = if scenery(cell).is_alternate { &mut other_tops } else { &mut tops };
            tops.rectangle(shape(if down { 1.0 - face } else { 1.0 }), radii);
        }
        svg.path(&shadows, r#"fill-opacity="0.18""#);
        let Palette { wall, wall_face, .. } = *self.palette;
        let Some(ground) = ground else {
            svg.fill(&faces, wall_face);
            return svg.fill(&tops, wall);
        };
        let squeezed = format!("translate(0 {}) scale(1 {face})", ShortNumber(1.0 - face));
        ground.fill_with_tile(svg, &faces, (SkinDecor::WallFace, wall_face), &squeezed);
        ground.fill_with_tile(svg, &tops, (SkinDecor::Wall1, wall), "");
        ground.fill_with_tile(svg, &other_tops, (SkinDecor::Wall2, wall), "");
        ground.props(svg);
    }

    fn line(&self, svg: &mut Svg, line: LineStyle, cells: &[Cell]) {
        let Some(&first) = cells.first() else { return };
        let colour = line.colour(self.drawing.appearance(first), self.palette);
        let (mut path, mut chevrons) = (Svg::default(), Svg::default());
        let segments: Vec<_> = self.drawing.segments(cells).collect();
        for stretch in segments.chunk_by(|before, after| before[1] == after[0]) {
            path.line(once(stretch[0][0]).chain(stretch.iter().map(|it| it[1])).map(centre));
        }
        if !line.is_broad() {
            return svg.stroke(&path, colour, 0.07);
        }
        for pair in segments.iter().filter(|_| self.has_detail()) {
            if let Some(way) = pair[0].direction_to(pair[1]) {
                chevrons.line(CHEVRON.map(towards(pair[0], way)));
            }
        }
        let width = ROUTE_WIDTH.max(2.5 / self.pane.cell);
        // An edge sets the line off from a frontier that is as light as it.
        svg.stroke(&path, self.palette.floor, width * 1.45);
        svg.stroke(&path, colour, width);
        svg.stroke(&chevrons, self.palette.floor, 0.035);
    }

    /// Each number stands on a disc, so that no line runs through it.
    fn numbers(&self, svg: &mut Svg) {
        let Drawing { lines, sprites: figures, .. } = self.drawing;
        let broad = lines.iter().filter(|(line, _)| line.is_broad());
        let broad: FxHashMap<Cell, LineStyle> =
            broad.flat_map(|&(line, cells)| cells.iter().map(move |&cell| (cell, line))).collect();
        for (cell, look) in self.looks() {
            let is_covered =
                || look.standing.is_some() || figures.iter().any(|it| it.at == cell.into());
            let Some(number) = look.number.filter(|_| !is_covered()) else { continue };
            let (disc, colour, radius) = if let Some(line) = broad.get(&cell) {
                (line.colour(look, self.palette), Rgb::TEXT_ON_ROUTE, 0.34)
            } else {
                let tint = look.tint.map_or(self.palette.floor, |tint| tint.colour(self.palette));
                (tint, look.text_colour(self.palette), 0.28)
            };
            let (at, number) = (self.pane.place(cell.into()), number.to_string());
            // A disc would hide most of a puddle.
            if look.item != Some(Sprite::Mud.into()) || broad.contains_key(&cell) {
                svg.disc(at, radius * self.pane.cell, disc);
            }
            let size = self.pane.cell * (0.88 / number.len() as f32).min(0.42);
            svg.text(at, TextStyle::bold(size, colour, TextAnchor::Middle), &number);
        }
    }
}

fn centre(cell: Cell) -> (f32, f32) {
    let BoardPoint { x, y } = cell.into();
    (x, y)
}

/// Places a point that is so far ahead of a cell's centre, and so far to the side.
fn towards(cell: Cell, way: Direction) -> impl Fn((f32, f32)) -> (f32, f32) {
    let ((x, y), (down, right)) = (centre(cell), way.delta());
    let (down, right) = (down as f32, right as f32);
    move |(ahead, aside)| (x + ahead * right + aside * down, y + ahead * down + aside * right)
}
