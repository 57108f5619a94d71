//! Generates a maze without holding up a frame.

use super::BackgroundJob;
use crate::game::kit::{clock::fresh_seed, notice::Notices};
use crate::game::prelude::*;
use crate::maze::{
    MazeSizeError,
    generate::{DEFAULT_MUD_PERCENT, generate_with_mud, titled_level},
};

/// Holds the maze that is being generated, if there is one.
#[derive(Default)]
pub(crate) struct MazeGeneratorJob(Option<BackgroundJob<Result<Level, MazeSizeError>>>);

impl MazeGeneratorJob {
    /// If the user is painting mud, the maze gets some. Any unfinished maze is dropped.
    pub(crate) fn start(&mut self, kind: MazeKind, size: Size, paint: PaintKind) {
        let (seed, mud) =
            (fresh_seed(), if paint == PaintKind::Mud { DEFAULT_MUD_PERCENT } else { 0 });
        self.0 = Some(BackgroundJob::spawn_if_large(size.area(), move || {
            Ok(titled_level(kind, seed, generate_with_mud(kind, size, seed, mud)?))
        }));
    }

    /// Returns the finished level once. If it could not be made, the user is told why.
    pub(crate) fn poll(&self, notices: &mut Notices) -> Option<Level> {
        self.0.as_ref()?.poll()?.map_err(|why| notices.warn(why)).ok()
    }
}
