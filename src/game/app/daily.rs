//! Makes a day's Detour in the background, and opens it when it is ready.

use crate::game::kit::{prelude::*, stack::ScreenStack};
use crate::game::screens::open::{LevelSource, OpenScreen};
use crate::rules::detour::daily;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyBoard>()
        .add_observer(ask)
        .add_systems(Update, open_when_ready.in_set(FramePhase::Open));
}

/// The board of the day that was last wanted.
#[derive(Resource, Default)]
pub(in crate::game) struct DailyBoard {
    board: Option<(u32, Board)>,
    request: Option<Request>,
}

enum Board {
    Making(BackgroundJob<Level>),
    Ready(Box<Level>),
}

struct Request {
    /// The screen that asked. If the user leaves it, the board is no longer wanted.
    from: Option<Entity>,
    replaces_top: bool,
}

impl DailyBoard {
    pub(super) fn prepare(&mut self, day: u32) {
        if self.board.as_ref().is_none_or(|board| board.0 != day) {
            let job = BackgroundJob::spawn_pausable(daily::board(day));
            self.board = Some((day, Board::Making(job)));
        }
    }

    #[cfg(test)]
    pub(in crate::game) fn is_awaited(&self) -> bool {
        self.request.is_some()
    }
}

fn ask(open: On<OpenScreen>, mut daily: ResMut<DailyBoard>, stack: Res<ScreenStack>) {
    if let OpenScreen::DailyDetour { day, replaces_top } = *open {
        daily.prepare(day);
        daily.request = Some(Request { from: stack.last().copied(), replaces_top });
    }
}

fn open_when_ready(daily: ResMut<DailyBoard>, stack: Res<ScreenStack>, mut kit: KitServices) {
    let DailyBoard { board: Some((day, board)), request } = daily.into_inner() else { return };
    if let Board::Making(job) = board
        && let Some(level) = job.poll()
    {
        *board = Board::Ready(Box::new(level));
    }
    request.take_if(|request| request.from.as_ref() != stack.last());
    if let Board::Ready(level) = board
        && let Some(request) = request.take()
    {
        if request.replaces_top {
            kit.pop();
        }
        let mut level = Level::clone(level);
        level.header.title = Some(daily::title(*day));
        kit.commands.trigger(OpenScreen::level_without_file(level, LevelSource::DailyDetour(*day)));
    }
}
