//! The Sandbox's board.

use super::{RescuerPlan, Sandbox, SearchOverlay, plan::PlanWork};
use crate::game::kit::prelude::*;

pub(super) fn paint(
    screen: TopScreen<(&mut Sandbox, &RescuerPlan, &SearchOverlay)>,
    mut canvas: BoardPainter,
) {
    let (mut sandbox, plan, overlay) = screen.into_inner();
    let (maze, found) = (sandbox.maze(), &plan.latest);
    let stranded = found.is_stranded();
    let distances = overlay.distances.as_ref().filter(|_| sandbox.heat || stranded);
    let work = found.work.as_ref().filter(|_| sandbox.shows_repairs && !stranded);
    let leaping = sandbox.freed.iter().copied().find(|&cell| canvas.effects().has_burst_at(cell));
    let look = |cell| {
        let mut look = CellAppearance::at_start(sandbox.document.level(), cell);
        if look.standing.is_some() && !sandbox.is_captive(cell) {
            look.standing = (leaping != Some(cell)).then_some(Sprite::Freed);
        }
        if !sandbox.heat && [maze.player, maze.rescuer].contains(&cell) {
            look = look.with_start_marker();
        }
        if let Some((distances, greatest)) = distances
            && let Some(&distance) = distances.get(cell).filter(|&&it| it != Bfs::UNREACHED)
        {
            let heat = Tint::Heat(distance as f32 / (*greatest).max(1) as f32);
            look.tint = Some(if sandbox.heat { heat } else { Tint::Warning });
            look.number = sandbox.heat.then_some(distance);
        }
        if matches!(work, Some(PlanWork::Repair(cells)) if cells.binary_search(&cell).is_ok()) {
            look.tint = Some(Tint::Good);
        }
        look
    };
    let mut drawing = Drawing::new(maze.size(), look);
    let behind = usize::from(sandbox.rescuer.glide.progress(&canvas.clock) < 0.5);
    let ahead = plan.cells_ahead(sandbox.rescuer.steps.saturating_sub(behind));
    drawing.lines.push((LineStyle::for_rescuer(sandbox.rescuer_kind, false), ahead));
    let cursor = sandbox.reading.or(sandbox.hover.filter(|_| !sandbox.touch_walks));
    drawing.cursor = cursor.map(|cell| CellRect::between(cell, cell));
    drawing.add_hostages(maze.hostages.iter().copied().filter(|&cell| sandbox.is_captive(cell)));
    let mood = if found.finished {
        CharacterMood::Glad(sandbox.rescuer.glide.last_step_time())
    } else {
        CharacterMood::Calm
    };
    let player = sandbox.player.glide.character(Character::Fox, CharacterMood::Calm, &canvas.clock);
    let rescuer = sandbox.rescuer.glide.character(sandbox.rescuer_kind.into(), mood, &canvas.clock);
    drawing.add_sprite_pair(player, rescuer);
    drawing.sprites.extend(leaping.map(|cell| canvas.effects().freed_hostage(cell, &canvas.clock)));
    if stranded {
        drawing.sprites.extend(PlacedSprite::icon_in_bubble(Icon::Wait, sandbox.rescuer.cell));
    }
    canvas.draw(BoardId::Interactive(0), &drawing, &sandbox.dirty);
    drop(drawing);
    sandbox.dirty.clear();
}
