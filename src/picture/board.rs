//! A board drawn with shapes, as the game draws it. Paths here are measured in cells.

use super::{
    layout::Pane,
    svg::{Anchor, Short, Svg, Type},
};
use crate::{
    maze::{Cell, Direction, Maze, Size, Tile},
    search::{Frontier, Mark, Numbers, Playhead},
    theme::{
        Palette, Rgb,
        shape::{ROUTE_WIDTH, TINT_INSET, TINT_RADIUS, WALL_FACE, WALL_RADIUS, WALL_SHADOW},
    },
};

/// The smallest cell, in pixels, that has room for a number or an arrow.
pub(super) const DETAIL_FROM: f32 = 18.0;

pub(super) struct Board<'a> {
    pub maze: &'a Maze,
    pub pane: Pane,
    pub palette: &'a Palette,
    pub numbers: Numbers,
    pub arrows: bool,
}

impl Board<'_> {
    /// The floor and the walls.
    pub fn ground(&self, svg: &mut Svg) {
        self.in_cells(svg, |svg| {
            self.floor(svg);
            self.walls(svg);
        });
    }

    /// What a search has done so far.
    pub fn search(&self, svg: &mut Svg, playhead: &Playhead) {
        let cells = self.maze.size().cells();
        let mut marks: Vec<_> =
            cells.filter_map(|cell| Some((cell, playhead.mark(cell)?))).collect();
        let route = playhead.best().unwrap_or_default();
        let is_over = playhead.is_finished() && playhead.trace().is_complete();
        if playhead.trace().algorithm().frontier == Frontier::Stack {
            // The stack's line stands for its arrows, and in the end the route stands for the stack.
            for (_, mark) in marks.iter_mut().filter(|(_, mark)| mark.in_frontier) {
                *mark = Mark { in_frontier: !is_over, parent: None, ..*mark };
            }
        }
        self.in_cells(svg, |svg| {
            self.tints(svg, &marks);
            if !is_over {
                self.cursor(svg, playhead);
            }
            self.route(svg, &route);
        });
        if self.numbers != Numbers::None {
            self.numbers(svg, &marks, route);
        }
    }

    fn in_cells(&self, svg: &mut Svg, draw: impl FnOnce(&mut Svg)) {
        let [x, y, cell] = [self.pane.x, self.pane.y, self.pane.cell].map(Short);
        writeln!(svg, r#"<g transform="translate({x} {y}) scale({cell})">"#);
        draw(svg);
        writeln!(svg, "</g>");
    }

    fn floor(&self, svg: &mut Svg) {
        let Size { rows, cols } = self.maze.size();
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
        let (id, colour) =
            (format!("board-{}-{}", self.pane.x, self.pane.y), self.palette.floor_alt);
        writeln!(svg, r#"<clipPath id="{id}"><path d="{whole}"/></clipPath>"#);
        svg.path(
            &chequers,
            format_args!(r#"fill="{colour}" fill-rule="evenodd" clip-path="url(#{id})""#),
        );
        svg.stroke(&whole, self.palette.raised, 2.0 / self.pane.cell);
    }

    fn walls(&self, svg: &mut Svg) {
        let (size, tiles) = (self.maze.size(), &self.maze.tiles);
        let [mut shadows, mut faces, mut tops] = <[Svg; 3]>::default();
        for cell in size.cells().filter(|&cell| tiles[cell] == Tile::Wall) {
            let [right, down, left, up] = Direction::ALL
                .map(|way| size.step(cell, way).is_none_or(|next| tiles[next] != Tile::Wall));
            let radii = [up && left, up && right, down && right, down && left]
                .map(|is_outer| if is_outer { WALL_RADIUS } else { 0.0 });
            let shape = |height| [f32::from(cell.col), f32::from(cell.row), 1.0, height];
            if down && cell.row + 1 < size.rows {
                shadows.rectangle(shape(1.0 + WALL_SHADOW), radii);
            }
            if down {
                faces.rectangle(shape(1.0), radii);
            }
            tops.rectangle(shape(if down { 1.0 - WALL_FACE } else { 1.0 }), radii);
        }
        svg.path(&shadows, r#"fill-opacity="0.18""#);
        svg.fill(&faces, self.palette.wall_face);
        svg.fill(&tops, self.palette.wall);
    }

    /// The colour of a marked cell, and of what is written on it.
    fn colours(&self, in_frontier: bool) -> (Rgb, Rgb) {
        let palette = self.palette;
        if in_frontier {
            (palette.frontier, palette.on_frontier)
        } else {
            (palette.visited, palette.text)
        }
    }

    fn tints(&self, svg: &mut Svg, marks: &[(Cell, Mark)]) {
        for in_frontier in [false, true] {
            let (mut squares, mut arrows) = (Svg::default(), Svg::default());
            for &(cell, mark) in marks.iter().filter(|(_, mark)| mark.in_frontier == in_frontier) {
                squares.inset(cell, TINT_INSET, TINT_RADIUS);
                if let Some(way) = mark.parent.filter(|_| self.arrows) {
                    arrows.line([(0.3, -0.09), (0.42, 0.0), (0.3, 0.09)].map(towards(cell, way)));
                }
            }
            let (tint, ink) = self.colours(in_frontier);
            svg.fill(&squares, tint);
            svg.fill(&arrows, tint.mix(ink, 0.6));
        }
    }

    /// The ring round the current cell, and the stack that leads to it.
    fn cursor(&self, svg: &mut Svg, playhead: &Playhead) {
        let (mut stack, mut ring) = (Svg::default(), Svg::default());
        if playhead.trace().algorithm().frontier == Frontier::Stack {
            stack.line(playhead.path().into_iter().map(centre));
        }
        if let Some(cell) = playhead.current() {
            ring.inset(cell, 0.0, TINT_RADIUS + TINT_INSET);
        }
        svg.stroke(&stack, self.palette.on_frontier, 0.07);
        svg.stroke(&ring, self.palette.text, 0.08);
    }

    fn route(&self, svg: &mut Svg, route: &[Cell]) {
        let (mut line, mut chevrons) = (Svg::default(), Svg::default());
        line.line(route.iter().copied().map(centre));
        for pair in route.windows(2).filter(|_| self.pane.cell >= DETAIL_FROM) {
            if let Some(way) = pair[0].direction_to(pair[1]) {
                chevrons
                    .line([(0.47, -0.055), (0.53, 0.0), (0.47, 0.055)].map(towards(pair[0], way)));
            }
        }
        let width = ROUTE_WIDTH.max(2.5 / self.pane.cell);
        // An edge sets the line off from a frontier that is as light as it.
        svg.stroke(&line, self.palette.floor, width * 1.45);
        svg.stroke(&line, self.palette.route, width);
        svg.stroke(&chevrons, self.palette.floor, 0.035);
    }

    /// Each number stands on a disc, so that no line runs through it.
    fn numbers(&self, svg: &mut Svg, marks: &[(Cell, Mark)], mut route: Vec<Cell>) {
        route.sort_unstable();
        let has_figure = |cell| cell == self.maze.rescuer || self.maze.has_hostage(cell);
        for &(cell, mark) in marks.iter().filter(|(cell, _)| !has_figure(*cell)) {
            let number = self.numbers.of(mark).unwrap_or_default().to_string();
            let on_route = route.binary_search(&cell).is_ok();
            let (disc, colour) = if on_route {
                (self.palette.route, self.palette.on_accent)
            } else {
                self.colours(mark.in_frontier)
            };
            let at = self.pane.centre_of(cell);
            let [x, y, radius] =
                [at.0, at.1, if on_route { 0.34 } else { 0.28 } * self.pane.cell].map(Short);
            writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{disc}"/>"#);
            let size = self.pane.cell * (0.88 / number.len() as f32).min(0.42);
            svg.text(at, Type { size, colour, bold: true, anchor: Anchor::Middle }, &number);
        }
    }
}

fn centre(cell: Cell) -> (f32, f32) {
    (f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
}

/// Places a point that is so far ahead of a cell's centre, and so far to the side.
fn towards(cell: Cell, way: Direction) -> impl Fn((f32, f32)) -> (f32, f32) {
    let ((x, y), (down, right)) = (centre(cell), way.delta());
    let (down, right) = (down as f32, right as f32);
    move |(ahead, aside)| (x + ahead * right + aside * down, y + ahead * down + aside * right)
}
