//! The maze on the title screen: the search floods it once, and its route appears.

use bevy::prelude::*;

use crate::{
    drawing::{Drawing, Line, Tint},
    game::kit::{
        Phase,
        board::{BoardId, Canvas, DirtyCells},
        clock::Timestamp,
        stack::Top,
    },
    maze::{
        Cell, Grid, Maze, Order, Size,
        generate::{Kind, generate},
    },
    search::{Bfs, Route, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint.in_set(Phase::Paint));
}

#[derive(Component, Default)]
pub(super) struct Showcase(Option<Scene>);

struct Scene {
    maze: Maze,
    distances: Grid<u32>,
    route: Route,
    start: Timestamp,
}

impl Scene {
    fn new(start: Timestamp) -> Option<Self> {
        let mut maze = generate(Kind::Wilson, Size::new(15, 15), 5).ok()?;
        (maze.rescuer, maze.player, maze.hostages) =
            (Cell::new(1, 1), Cell::new(13, 1), vec![Cell::new(11, 13)]);
        let terrain = Terrain::first_seen(&maze.clone().into());
        let route = Bfs::default().route(&terrain, maze.rescuer, Order::default())?;
        Some(Self { distances: Bfs::distances(&terrain, maze.rescuer), maze, route, start })
    }
}

fn paint(mut showcase: Top<&mut Showcase>, mut canvas: Canvas) {
    showcase.0 = showcase.0.take().or_else(|| Scene::new(canvas.clock.now()));
    let Some(Scene { maze, distances, route, start }) = &showcase.0 else { return };
    let (steps, time) = (route.steps() as f32, canvas.clock.progress(*start, 3.2) * 1.4);
    let reach = (time.min(1.0) * steps) as u32;
    let tint = |cell| {
        let heat = Tint::Heat(distances[cell] as f32 / steps);
        let tint = if distances[cell] == reach && time < 1.0 { Tint::Frontier } else { heat };
        (distances[cell] <= reach).then_some(tint)
    };
    let mut drawing = Drawing::tinted(maze, tint);
    let hidden = ((1.4 - time) / 0.4).clamp(0.0, 1.0) * steps;
    drawing.lines.push((Line::Route, &route.cells()[hidden as usize..]));
    canvas.draw(BoardId::Picture(0), &drawing, &DirtyCells::default());
}
