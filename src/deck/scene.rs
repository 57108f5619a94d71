//! One slide of a talk.

use std::str::FromStr;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Numbers, caption};
use crate::{
    lesson::Exercise,
    maze::{Level, Order},
    search::{Algorithm, Stop, Trace},
    words,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) title: String,
    /// With its placeholders, which [`Self::caption_at`] fills.
    pub(crate) caption: String,
    /// The maze, with the mode that says whether its player is in the way.
    pub level: Level,
    /// Up to four; none shows the bare maze.
    pub(crate) algorithms: Vec<&'static Algorithm>,
    pub(crate) order: Order,
    pub(crate) stop: Stop,
    /// With one, the room does the searching or the drawing.
    pub(crate) exercise: Option<Exercise>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) numbers: Numbers,
    pub(crate) arrows: bool,
    /// Whether cells are tinted by distance.
    pub(crate) heat: bool,
    /// Steps a second. With `None`, the way to each pause takes a few seconds.
    pub(crate) speed: Option<f32>,
    /// Never empty; the scene opens on the first.
    pub pauses: Vec<Pause>,
}

impl Scene {
    /// A run of each of the scene's searches on its maze.
    #[cfg(test)]
    pub(crate) fn record(&self) -> Vec<Trace> {
        use crate::search::{Problem, Terrain};
        let terrain = Terrain::first_seen(&self.level);
        let problem = Problem {
            stop: self.stop,
            ..Problem::new(&terrain, self.level.maze.rescuer, self.order)
        };
        let record = |&algorithm| Trace::record(algorithm, &problem);
        self.algorithms.iter().map(record).collect()
    }

    /// The caption at a pause, with the final numbers of these runs.
    pub(crate) fn caption_at(&self, pause: usize, traces: &[&Trace]) -> String {
        let so_far = self.pauses.iter().take(pause.saturating_add(1));
        let latest = so_far.rev().find_map(|pause| pause.caption.as_ref());
        caption::fill(latest.unwrap_or(&self.caption), traces)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = words::expected::<Self>)]
pub(crate) enum Panel {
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

/// Where a scene waits for a click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pause {
    pub(crate) at: Moment,
    /// Replaces the scene's caption from here on.
    pub(crate) caption: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Step(usize),
    /// The end of that ring of BFS or, without BFS, of the first search.
    Ring(usize),
    End,
    /// The end; then the route is traced back through the parents, and a rescuer walks it.
    Route,
}

impl Moment {
    pub(crate) const START: Self = Self::Step(0);

    /// The step on the clock that the panes share.
    pub(crate) fn step(self, traces: &[&Trace]) -> usize {
        let end = traces.iter().map(|trace| trace.last_step()).max().unwrap_or_default();
        match self {
            Self::Step(step) => step.min(end),
            Self::Ring(ring) => Trace::with_the_rings(traces).map_or(0, |trace| trace.ring(ring)),
            Self::End | Self::Route => end,
        }
    }

    /// Whether this comes before `other` in every run.
    pub(super) fn precedes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Step(this), Self::Step(that)) | (Self::Ring(this), Self::Ring(that)) => {
                this < that
            }
            (Self::START, Self::Ring(ring)) => ring > 0,
            (Self::Step(_) | Self::Ring(_), Self::End | Self::Route) | (Self::End, Self::Route) => {
                true
            }
            _ => false,
        }
    }
}

impl FromStr for Moment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let moment = match *text.split_whitespace().collect::<Vec<_>>() {
            ["start"] => Some(Self::START),
            ["step", number] => number.parse().ok().map(Self::Step),
            ["ring", number] => number.parse().ok().map(Self::Ring),
            ["end"] => Some(Self::End),
            ["route"] => Some(Self::Route),
            _ => None,
        };
        moment.ok_or_else(|| r#"expected "start", "step N", "ring N", "end" or "route""#.into())
    }
}
