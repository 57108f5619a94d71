//! The Sandbox's board.

use super::{Plan, Sandbox};
use crate::{
    drawing::{Character, Drawing, Figure, Line, Look, Tint},
    game::kit::{
        board::{BoardId, Canvas, Mood},
        stack::Top,
        ui::Icon,
    },
    maze::edit::Region,
    search::Bfs,
    theme::Sprite,
};

pub(super) fn paint(screen: Top<(&mut Sandbox, &Plan)>, mut canvas: Canvas) {
    let (mut sandbox, plan) = screen.into_inner();
    let (maze, found) = (sandbox.maze(), &plan.latest);
    let stranded = found.total().is_none() && !plan.is_pending();
    let distances = found.distances.as_ref().filter(|_| sandbox.heat || stranded);
    let leaping = sandbox.freed.iter().copied().find(|&cell| canvas.effects().is_about(cell));
    let look = |cell| {
        let mut look = Look::at_start(maze, cell);
        if look.standing.is_some() && !sandbox.is_captive(cell) {
            look.standing = (leaping != Some(cell)).then_some(Sprite::Freed);
        }
        if !sandbox.heat && [maze.player, maze.rescuer].contains(&cell) {
            look = look.with_start();
        }
        if let Some((distances, greatest)) = distances
            && let Some(&distance) = distances.get(cell).filter(|&&it| it != Bfs::UNREACHED)
        {
            let heat = Tint::Heat(distance as f32 / (*greatest).max(1) as f32);
            look.tint = Some(if sandbox.heat { heat } else { Tint::Warning });
            look.number = sandbox.heat.then_some(distance);
        }
        look
    };
    let mut drawing = Drawing::new(maze.size(), look);
    let behind = usize::from(sandbox.rescuer.glide.progress(&canvas.clock) < 0.5);
    let ahead = plan.cells_ahead(sandbox.rescuer.steps.saturating_sub(behind));
    drawing.lines.push((Line::planned_by(sandbox.rescuer_kind, false), ahead));
    drawing.cursor =
        sandbox.hover.filter(|_| !sandbox.touch_walks).map(|cell| Region::between(cell, cell));
    drawing.add_hostages(maze.hostages.iter().copied().filter(|&cell| sandbox.is_captive(cell)));
    let mood =
        if found.finished { Mood::Glad(sandbox.rescuer.glide.last_step()) } else { Mood::Calm };
    let player = sandbox.player.glide.character(Character::Fox, Mood::Calm, &canvas.clock);
    let rescuer = sandbox.rescuer.glide.character(sandbox.rescuer_kind.into(), mood, &canvas.clock);
    drawing.add_pair(player, rescuer);
    drawing.figures.extend(leaping.map(|cell| canvas.effects().freed(cell, &canvas.clock)));
    if stranded {
        drawing.figures.extend(Figure::sign(Icon::Wait, sandbox.rescuer.cell));
    }
    canvas.draw(BoardId::Pane(0), &drawing, &sandbox.dirty);
    drop(drawing);
    sandbox.dirty.clear();
}
