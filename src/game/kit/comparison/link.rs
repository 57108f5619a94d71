//! Turns a comparison into a share link's data, and back.

use super::{ComparedSearches, SearchComparison};
use crate::{deck::ComparisonSetup, game::prelude::*};

const EMBEDDED: &str = "embed";

/// The step and the options that a link asks for.
pub(crate) struct ComparisonLink {
    step: usize,
    setup: Option<ComparisonSetup>,
    is_embedded: bool,
}

impl ComparisonLink {
    pub(crate) fn new(step: usize, options: &[(String, String)]) -> Self {
        let is_embedded = options.iter().any(|(key, _)| key == EMBEDDED);
        Self { step, setup: ComparisonSetup::from_options(options), is_embedded }
    }
}

impl SearchComparison {
    pub(crate) fn apply_link(&mut self, linked: &ComparisonLink) {
        if let Some(setup) = &linked.setup {
            (self.speed, self.setup) = (setup.speed.unwrap_or(self.speed), setup.clone());
        }
        self.is_embedded = linked.is_embedded;
        self.pause_at_step(linked.step);
    }

    /// The data for a link to these searches at this step. `level` is a copy of the level.
    pub(crate) fn to_shared(&self, level: Level) -> SharedContent {
        self.shared_as(level, self.is_embedded)
    }

    /// The data for a link that opens with no header or toolbar, inside another page.
    pub(crate) fn to_embedded(&self) -> SharedContent {
        self.shared_as(self.document.level().clone(), true)
    }

    fn shared_as(&self, level: Level, is_embedded: bool) -> SharedContent {
        let ComparedSearches { ref algorithms, order, stop, .. } = self.searches;
        if algorithms.is_empty() {
            return SharedContent::Level(level);
        }
        let algorithms = algorithms.iter().map(|algorithm| algorithm.name.into()).collect();
        let mut options =
            ComparisonSetup { speed: Some(self.speed), ..self.setup.clone() }.to_options();
        options.extend(is_embedded.then(|| (EMBEDDED.into(), "1".into())));
        SharedContent::Comparison { level, algorithms, order, stop, step: self.step(), options }
    }
}
