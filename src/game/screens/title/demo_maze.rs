//! The maze on the title screen: the search's frontier crosses it once, and its route appears.

use super::TitleScreen;
use crate::{
    drawing::{Drawing, Line, Tint},
    game::kit::{
        board::{BoardId, Canvas, DirtyCells},
        clock::Timestamp,
        stack::Top,
    },
    maze::{
        Cell, Grid, Level, Size,
        generate::{Kind, generate},
    },
    search::{Bfs, Route, Terrain, first_route},
};

pub(super) struct DemoMaze {
    level: Level,
    distances: Grid<u32>,
    route: Route,
    start: Timestamp,
}

impl DemoMaze {
    fn new(start: Timestamp) -> Option<Self> {
        let mut maze = generate(Kind::Wilson, Size::new(9, 9), 5).ok()?;
        (maze.rescuer, maze.player, maze.hostages) =
            (Cell::new(1, 1), Cell::new(7, 1), vec![Cell::new(7, 7)]);
        let level = Level::from(maze);
        let distances = Bfs::distances(&Terrain::first_seen(&level), level.maze.rescuer);
        Some(Self { route: first_route(&level)?, level, distances, start })
    }
}

pub(super) fn paint(mut title: Top<&mut TitleScreen>, mut canvas: Canvas) {
    title.demo_maze = title.demo_maze.take().or_else(|| DemoMaze::new(canvas.clock.now()));
    let Some(DemoMaze { level, distances, route, start }) = &title.demo_maze else { return };
    let (steps, time) = (route.steps() as f32, canvas.clock.progress(*start, 3.2) * 1.4);
    let reach = (time.min(1.0) * steps) as u32;
    let tint = |cell| (distances[cell] == reach && time < 1.0).then_some(Tint::Frontier);
    let mut drawing = Drawing::tinted(level, tint);
    let hidden = ((1.4 - time) / 0.4).clamp(0.0, 1.0) * steps;
    drawing.lines.push((Line::Route, &route.cells()[hidden as usize..]));
    canvas.draw(BoardId::Picture(0), &drawing, &DirtyCells::default());
}
