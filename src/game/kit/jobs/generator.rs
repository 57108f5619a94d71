//! Generates a maze without holding up a frame.

use super::Job;
use crate::{
    game::kit::{clock::fresh_seed, notice::Notices},
    maze::{
        Level, MazeSizeError, Size,
        edit::Paint,
        generate::{Kind, SOME_MUD, muddy, titled},
    },
};

/// Holds the maze that is being generated, if there is one.
#[derive(Default)]
pub(crate) struct Generator(Option<Job<Result<Level, MazeSizeError>>>);

impl Generator {
    /// If the user is painting mud, the maze gets some. Any unfinished maze is dropped.
    pub(crate) fn start(&mut self, kind: Kind, size: Size, paint: Paint) {
        let (seed, mud) = (fresh_seed(), if paint == Paint::Mud { SOME_MUD } else { 0 });
        self.0 = Some(Job::sized(size.area(), move || {
            Ok(titled(kind, seed, muddy(kind, size, seed, mud)?))
        }));
    }

    /// Returns the finished level once. If it could not be made, the user is told why.
    pub(crate) fn poll(&self, notices: &mut Notices) -> Option<Level> {
        self.0.as_ref()?.poll()?.map_err(|why| notices.warn(why)).ok()
    }
}
