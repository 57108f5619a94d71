//! Turns a comparison into a share link's data, and back.

use super::{ComparedSearches, SearchComparison};
use crate::{deck::ComparisonSetup, game::prelude::*};

const EMBEDDED: &str = "embed";
const MELTED: &str = "melt";

/// The step and the options that a link asks for.
pub(crate) struct ComparisonLink {
    step: usize,
    setup: Option<ComparisonSetup>,
    is_embedded: bool,
    is_melted: bool,
}

impl ComparisonLink {
    pub(crate) fn new(step: usize, options: &[(String, String)]) -> Self {
        let [is_embedded, is_melted] =
            [EMBEDDED, MELTED].map(|it| options.iter().any(|(key, _)| key == it));
        Self { step, setup: ComparisonSetup::from_options(options), is_embedded, is_melted }
    }
}

impl SearchComparison {
    pub(crate) fn apply_link(&mut self, linked: &ComparisonLink) {
        if let Some(setup) = &linked.setup {
            (self.speed, self.setup) = (setup.speed.unwrap_or(self.speed), setup.clone());
        }
        self.is_embedded = linked.is_embedded;
        self.melting.jump_to(linked.is_melted);
        self.pause_at_step(linked.step);
    }

    /// The data for a link to these searches at this step.
    pub(crate) fn to_shared(&self) -> SharedContent {
        self.shared_as(self.is_embedded)
    }

    /// The data for a link that opens with no header or toolbar, inside another page.
    pub(crate) fn to_embedded(&self) -> SharedContent {
        self.shared_as(true)
    }

    fn shared_as(&self, is_embedded: bool) -> SharedContent {
        let ComparedSearches { ref algorithms, rules, .. } = self.searches;
        let subject = self.document.to_subject();
        if algorithms.is_empty() {
            return subject.into();
        }
        let algorithms = algorithms.iter().map(|algorithm| algorithm.name.into()).collect();
        let mut options =
            ComparisonSetup { speed: Some(self.speed), ..self.setup.clone() }.to_options();
        options.extend(is_embedded.then(|| (EMBEDDED.into(), "1".into())));
        options.extend(self.melting.is_wanted.then(|| (MELTED.into(), "1".into())));
        SharedContent::Comparison { subject, algorithms, rules, step: self.step(), options }
    }
}
