//! What a comparison shows besides its boards, as a scene or a link sets it.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::drawing::{GraphOverlay, SearchViewOptions};
use crate::search::{CellNaming, CellNumbers};
use crate::words;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub(crate) enum ComparisonPanel {
    /// The queue, stack or heap itself.
    Frontier,
    Code,
    Sentence,
    Counters,
    Plot,
    Verdict,
    /// The tree of parents, beside the board.
    Tree,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ComparisonSetup {
    pub panels: Vec<ComparisonPanel>,
    pub numbers: CellNumbers,
    pub arrows: bool,
    /// Whether cells are tinted by distance.
    pub heat: bool,
    pub overlay: GraphOverlay,
    /// Steps a second. With `None`, it follows from the length of the run.
    pub speed: Option<f64>,
}

impl ComparisonSetup {
    /// In steps a second.
    pub(crate) const SPEEDS: std::ops::RangeInclusive<f64> = 0.1..=1_000_000.0;

    pub(crate) fn shows(&self, panel: ComparisonPanel) -> bool {
        self.panels.contains(&panel)
    }

    /// `shortest` is the steps of the shortest route, which the heat is measured by. `naming` is how
    /// the panels name cells.
    pub(crate) fn view_options(
        &self,
        shortest: Option<usize>,
        naming: CellNaming,
    ) -> SearchViewOptions {
        /// With no route, the heat's farthest colour comes at this distance.
        const FAR: usize = 30;
        let names_cells =
            self.shows(ComparisonPanel::Frontier) || self.shows(ComparisonPanel::Sentence);
        SearchViewOptions {
            numbers: self.numbers,
            arrows: self.arrows,
            heat: self.heat.then(|| shortest.unwrap_or(FAR)),
            rulers: names_cells && naming == CellNaming::Position,
            overlay: self.overlay,
        }
    }

    /// As a share code holds it.
    pub(crate) fn to_options(&self) -> Vec<(String, String)> {
        let panels: Vec<_> = self.panels.iter().map(ComparisonPanel::to_string).collect();
        let options = [
            ("panels", Some(panels.join(","))),
            ("numbers", Some(self.numbers.to_string())),
            ("arrows", self.arrows.then(|| "1".into())),
            ("heat", self.heat.then(|| "1".into())),
            ("overlay", (self.overlay != GraphOverlay::None).then(|| self.overlay.to_string())),
            ("speed", self.speed.map(|speed| speed.to_string())),
        ];
        options.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect()
    }

    /// `None` for a code that has no panels. What a newer release may add is passed over.
    pub(crate) fn from_options(options: &[(String, String)]) -> Option<Self> {
        let get = |key: &str| options.iter().find(|it| it.0 == key).map(|it| &*it.1);
        Some(Self {
            panels: get("panels")?.split(',').filter_map(|name| name.parse().ok()).collect(),
            numbers: get("numbers").and_then(|name| name.parse().ok()).unwrap_or_default(),
            arrows: get("arrows").is_some(),
            heat: get("heat").is_some(),
            overlay: get("overlay").and_then(|name| name.parse().ok()).unwrap_or_default(),
            speed: get("speed")
                .and_then(|it| it.parse().ok())
                .filter(|it| Self::SPEEDS.contains(it)),
        })
    }
}
