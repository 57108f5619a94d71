//! The board of a Detour.

use super::{DetourScreen, WallHint};
use crate::game::kit::prelude::*;

pub(super) fn paint(builder: TopScreen<&DetourScreen>, mut canvas: BoardPainter) {
    let (detour, wall_hint) = (&builder.detour, builder.wall_hint());
    let (maze, route) = (&detour.level().maze, detour.route());
    let freed = route.map(Route::hostage).filter(|&it| builder.rescuer.is_moving_to(it));
    let carried = builder.held.filter(|it| detour.walls().contains(it)).zip(builder.cursor);
    let look = |cell| {
        let mut look = CellAppearance::at_start(detour.level(), cell);
        look.standing = look.standing.filter(|_| freed != Some(cell));
        if detour.walls().contains(&cell) && carried.is_none_or(|(from, _)| from != cell) {
            look.standing = Some(Sprite::Boulder);
        }
        look.tint = (wall_hint == Some(WallHint::Place(cell))).then_some(Tint::Good);
        if [maze.player, maze.rescuer].contains(&cell) { look.with_start_marker() } else { look }
    };
    let mut drawing = Drawing::of_level(detour.level(), look);
    drawing.lines.extend(route.map(|route| (LineStyle::Route, route.cells())));
    drawing.cursor =
        builder.cursor.filter(|_| !builder.is_best()).map(|cell| CellRect::between(cell, cell));
    drawing.add_hostages(maze.hostages.iter().copied().filter(|&cell| freed != Some(cell)));
    let mood = freed
        .map_or(CharacterMood::Calm, |_| CharacterMood::Glad(builder.rescuer.last_step_time()));
    drawing.sprites.push(builder.rescuer.character(Character::Robot, mood, &canvas.clock));
    drawing.sprites.extend(freed.map(|cell| canvas.effects().freed_hostage(cell, &canvas.clock)));
    let boulder = carried.map(|(_, to)| PlacedSprite::new(Sprite::Boulder, to).shifted(0.0, -0.15));
    drawing.sprites.extend(boulder);
    drawing.sprites.extend(wall_hint.into_iter().flat_map(|wall_hint| match wall_hint {
        WallHint::Place(cell) => PlacedSprite::icon_in_bubble(Icon::Plus, cell),
        WallHint::Lift(cell) => PlacedSprite::icon_in_bubble(Icon::Close, cell),
    }));
    canvas.draw(BoardId::Interactive(0), &drawing, &builder.dirty);
}
