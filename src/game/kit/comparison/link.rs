//! Turns a comparison into a share link's data, and back.

use super::{Comparison, Lineup};
use crate::{deck::Setup, format::share::Shared, maze::Level};

const EMBEDDED: &str = "embed";

/// The step and the options that a link asks for.
pub(crate) struct Linked {
    step: usize,
    setup: Option<Setup>,
    is_embedded: bool,
}

impl Linked {
    pub(crate) fn new(step: usize, options: &[(String, String)]) -> Self {
        let is_embedded = options.iter().any(|(key, _)| key == EMBEDDED);
        Self { step, setup: Setup::from_options(options), is_embedded }
    }
}

impl Comparison {
    pub(crate) fn follow(&mut self, linked: &Linked) {
        if let Some(setup) = &linked.setup {
            (self.speed, self.setup) = (setup.speed.unwrap_or(self.speed), setup.clone());
        }
        self.is_embedded = linked.is_embedded;
        self.hold_at(linked.step);
    }

    /// The data for a link to these searches at this step. `level` is a copy of the level.
    pub(crate) fn shared(&self, level: Level) -> Shared {
        self.shared_as(level, self.is_embedded)
    }

    /// The data for a link that opens with no header or toolbar, inside another page.
    pub(crate) fn embedded(&self) -> Shared {
        self.shared_as(self.document.level().clone(), true)
    }

    fn shared_as(&self, level: Level, is_embedded: bool) -> Shared {
        let Lineup { ref algorithms, order, stop, .. } = self.lineup;
        if algorithms.is_empty() {
            return Shared::Level(level);
        }
        let algorithms = algorithms.iter().map(|algorithm| algorithm.name.into()).collect();
        let mut options = Setup { speed: Some(self.speed), ..self.setup.clone() }.to_options();
        options.extend(is_embedded.then(|| (EMBEDDED.into(), "1".into())));
        Shared::Comparison { level, algorithms, order, stop, step: self.step(), options }
    }
}
