//! Generates a maze without holding up a frame.

use super::Job;
use crate::{
    game::kit::{clock::fresh_seed, notice::Notices},
    maze::{
        Level, Size,
        generate::{Kind, titled},
    },
};

#[derive(Default)]
pub(crate) struct Generator(Option<Job<Result<Level, String>>>);

impl Generator {
    /// Drops any maze that is still on its way.
    pub(crate) fn start(&mut self, kind: Kind, size: Size) {
        self.0 = Some(Job::sized(size.area(), move || titled(kind, size, fresh_seed())));
    }

    /// The level, once. If there can be none, the user is told why.
    pub(crate) fn poll(&self, notices: &mut Notices) -> Option<Level> {
        self.0.as_ref()?.poll()?.map_err(|why| notices.warn(why)).ok()
    }
}
