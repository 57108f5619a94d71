//! The maze on the title screen: the search's frontier crosses it once, and its route appears.

use super::TitleScreen;
use crate::game::kit::prelude::*;
use crate::maze::{Grid, generate::generate};
use crate::search::first_route;

pub(super) struct DemoMaze {
    level: Level,
    distances: Grid<u32>,
    route: Route,
    start: Timestamp,
}

impl DemoMaze {
    fn new(start: Timestamp) -> Option<Self> {
        let mut maze = generate(MazeKind::Wilson, Size::new(9, 9), 5).ok()?;
        (maze.rescuer, maze.player, maze.hostages) =
            (Cell::new(1, 1), Cell::new(7, 1), vec![Cell::new(7, 7)]);
        let level = Level::from(maze);
        let distances = Bfs::distances(&Terrain::from_level(&level), level.maze.rescuer);
        Some(Self { route: first_route(&level)?, level, distances, start })
    }
}

pub(super) fn paint(mut title: TopScreen<&mut TitleScreen>, mut canvas: BoardPainter) {
    title.demo_maze = title.demo_maze.take().or_else(|| DemoMaze::new(canvas.clock.now()));
    let Some(DemoMaze { level, distances, route, start }) = &title.demo_maze else { return };
    let (steps, time) = (route.steps() as f32, canvas.clock.progress(*start, 3.2) * 1.4);
    let reach = (time.min(1.0) * steps) as u32;
    let tint = |cell| (distances[cell] == reach && time < 1.0).then_some(Tint::Frontier);
    let mut drawing = Drawing::from_level_with_tints(level, tint);
    let hidden = ((1.4 - time) / 0.4).clamp(0.0, 1.0) * steps;
    drawing.lines.push((LineStyle::Route, &route.cells()[hidden as usize..]));
    canvas.draw(BoardId::Thumbnail(0), &drawing, &DirtyCells::default());
}
