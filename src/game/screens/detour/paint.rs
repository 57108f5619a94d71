//! The board of a Detour.

use super::{Builder, WallHint};
use crate::{
    drawing::{Character, Drawing, Figure, Line, Look, Tint},
    game::kit::{
        board::{BoardId, Canvas, Mood},
        stack::Top,
        ui::Icon,
    },
    maze::edit::Region,
    search::Route,
    theme::Sprite,
};

pub(super) fn paint(builder: Top<&Builder>, mut canvas: Canvas) {
    let (detour, wall_hint) = (&builder.detour, builder.wall_hint());
    let (maze, route) = (&detour.level().maze, detour.route());
    let freed = route.map(Route::hostage).filter(|&it| builder.rescuer.is_bound_for(it));
    let carried = builder.held.filter(|it| detour.walls().contains(it)).zip(builder.cursor);
    let look = |cell| {
        let mut look = Look::at_start(maze, cell);
        look.standing = look.standing.filter(|_| freed != Some(cell));
        if detour.walls().contains(&cell) && carried.is_none_or(|(from, _)| from != cell) {
            look.standing = Some(Sprite::Boulder);
        }
        look.tint = (wall_hint == Some(WallHint::Place(cell))).then_some(Tint::Good);
        if [maze.player, maze.rescuer].contains(&cell) { look.with_start() } else { look }
    };
    let mut drawing = Drawing::new(maze.size(), look);
    drawing.lines.extend(route.map(|route| (Line::Route, route.cells())));
    drawing.cursor =
        builder.cursor.filter(|_| !builder.is_best()).map(|cell| Region::between(cell, cell));
    drawing.add_hostages(maze.hostages.iter().copied().filter(|&cell| freed != Some(cell)));
    let mood = freed.map_or(Mood::Calm, |_| Mood::Glad(builder.rescuer.last_step()));
    drawing.figures.push(builder.rescuer.character(Character::Robot, mood, &canvas.clock));
    drawing.figures.extend(freed.map(|cell| canvas.effects().freed(cell, &canvas.clock)));
    let boulder = carried.map(|(_, to)| Figure::new(Sprite::Boulder, to).shifted(0.0, -0.15));
    drawing.figures.extend(boulder);
    drawing.figures.extend(wall_hint.into_iter().flat_map(|wall_hint| match wall_hint {
        WallHint::Place(cell) => Figure::sign(Icon::Plus, cell),
        WallHint::Lift(cell) => Figure::sign(Icon::Close, cell),
    }));
    canvas.draw(BoardId::Pane(0), &drawing, &builder.dirty);
}
