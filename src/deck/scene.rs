//! One slide of a talk.

use std::{str::FromStr, sync::Arc};

use super::caption::{self, Caption};
use super::rich_text::RichText;
use super::{ComparisonSetup, DeckError, QrLink, SlideImage};
use crate::format::share::SharedContent;
use crate::graph::MazeOrGraph;
use crate::lesson::Exercise;
use crate::search::{Algorithm, SearchRules, SearchSpace, Trace};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub(crate) title: String,
    /// Its title is large, in the middle.
    pub(crate) is_cover: bool,
    pub(super) caption: Option<Caption>,
    /// Its parts appear one at each pause.
    pub(crate) text: RichText,
    pub(super) markdown: Option<SceneMarkdown>,
    /// A scene that has one has no maze.
    pub(crate) picture: Option<SlideImage>,
    /// Shown as a QR code.
    pub(crate) link: Option<QrLink>,
    pub(crate) notes: String,
    /// A maze comes with the mode that says whether its player is in the way.
    pub subject: Option<MazeOrGraph>,
    /// Up to four; none shows the bare maze.
    pub(crate) algorithms: Vec<&'static Algorithm>,
    pub(crate) rules: SearchRules,
    /// With one, the room does the searching or the drawing.
    pub(crate) exercise: Option<Exercise>,
    /// The speaker can start its level, and play it.
    pub(crate) is_played: bool,
    /// No pause shows a route.
    pub(super) hides_route: bool,
    pub(crate) setup: ComparisonSetup,
    /// Never empty; the scene opens on the first.
    pub pauses: Vec<Pause>,
}

/// A scene's text as it is written, for its translations.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SceneMarkdown {
    pub text: String,
    pub is_stepwise: bool,
    /// The file that it names.
    pub picture: Option<String>,
}

impl Scene {
    pub(crate) fn search_space(&self) -> Option<Arc<SearchSpace>> {
        Some(Arc::new(SearchSpace::new(self.subject.as_ref()?, self.rules)))
    }

    /// A run of each of the scene's searches.
    pub(crate) fn record_traces(&self) -> Vec<Trace> {
        let Some(space) = self.search_space() else { return Vec::new() };
        self.algorithms.iter().map(|algorithm| Trace::record(algorithm, &space)).collect()
    }

    /// Whether its maze is shown as a graph at a pause.
    pub(crate) fn is_melted_at(&self, pause: usize) -> bool {
        self.pauses.iter().take(pause.saturating_add(1)).rev().find_map(|it| it.melt) == Some(true)
    }

    /// The caption at a pause, with the final numbers of these runs. `is_changed` says that they are
    /// not on the maze, or not by the rules, that the deck has.
    ///
    /// Both of a caption's cases speak of the scene's own searches. With one of those taken away, or
    /// stopped at its limit by a change, neither is known to be true, and there is none.
    pub(crate) fn caption_at(&self, pause: usize, traces: &[&Trace], is_changed: bool) -> String {
        let own = traces.iter().filter(|trace| self.algorithms.contains(&trace.algorithm()));
        let own: Vec<_> = own.filter(|trace| trace.is_complete() || !is_changed).copied().collect();
        if own.len() < self.algorithms.len() {
            return String::new();
        }
        let mut so_far = self.pauses.iter().take(pause.saturating_add(1)).rev();
        let latest = so_far.find_map(|pause| Some((pause.caption.as_ref()?, pause.at)));
        let latest = latest.or(self.caption.as_ref().map(|caption| (caption, PausePoint::START)));
        let told = |(caption, at): (&Caption, PausePoint)| {
            caption::fill(caption.choose_text(&own, is_changed, at.is_reached(&own)), traces)
        };
        latest.map(told).unwrap_or_default()
    }

    pub(super) fn captions(&self) -> impl Iterator<Item = &Caption> {
        self.caption.iter().chain(self.pauses.iter().filter_map(|pause| pause.caption.as_ref()))
    }

    /// The scene's own notes, and then the pause's.
    pub(crate) fn notes_at(&self, pause: usize) -> String {
        let own = self.pauses.get(pause).map_or("", |pause| pause.notes.trim());
        format!("{}\n{own}", self.notes.trim()).trim().into()
    }

    /// Whether routes stay hidden at a pause, since the scene says so or a later one reveals them.
    pub(crate) fn hides_route_at(&self, pause: usize) -> bool {
        self.hides_route
            || self.pauses.iter().skip(pause).position(|pause| pause.at == PausePoint::Route)
                > Some(0)
    }

    /// Its exercise, comparison or maze, as a link opens it.
    pub(super) fn to_shared(&self) -> Option<SharedContent> {
        let mut subject = self.subject.clone()?;
        subject.title_mut().get_or_insert_with(|| self.title.clone());
        Some(match &self.exercise {
            Some(exercise) => exercise.to_shared(),
            None if self.algorithms.is_empty() => subject.into(),
            None => SharedContent::Comparison {
                subject,
                algorithms: self.algorithms.iter().map(|it| it.name.into()).collect(),
                rules: self.rules,
                step: 0,
                options: self.setup.to_options(),
            },
        })
    }
}

/// Where a scene waits for a click.
#[derive(Clone, Debug, PartialEq)]
pub struct Pause {
    pub(crate) at: PausePoint,
    /// Replaces the scene's caption from here on.
    pub(super) caption: Option<Caption>,
    pub(super) notes: String,
    /// From here on, the maze is shown as its graph, or as a maze again.
    pub(super) melt: Option<bool>,
}

impl Pause {
    pub(super) const fn at(at: PausePoint) -> Self {
        Self { at, caption: None, notes: String::new(), melt: None }
    }
}

/// How far the searches have run at a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PausePoint {
    Step(usize),
    /// The end of that ring of BFS or, without BFS, of the first search.
    Ring(usize),
    End,
    /// The end; then the route is traced back through the parents, and a rescuer walks it.
    Route,
}

impl PausePoint {
    pub(crate) const START: Self = Self::Step(0);

    /// The step on the clock that the panes share.
    pub(crate) fn step(self, traces: &[&Trace]) -> usize {
        let end = traces.iter().map(|trace| trace.last_step()).max().unwrap_or_default();
        match self {
            Self::Step(step) => step.min(end),
            Self::Ring(ring) => Trace::pace_setter(traces).map_or(0, |trace| trace.ring_end(ring)),
            Self::End | Self::Route => end,
        }
    }

    /// Whether a search is still going at it. The start and the end always come.
    pub(super) fn is_reached(self, traces: &[&Trace]) -> bool {
        let goes_on = |trace: &Trace| self.step(traces) < trace.last_step();
        match self {
            Self::START | Self::End | Self::Route => true,
            Self::Step(_) => traces.iter().any(|trace| goes_on(trace)),
            Self::Ring(_) => Trace::pace_setter(traces).is_some_and(goes_on),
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

impl FromStr for PausePoint {
    type Err = DeckError;

    fn from_str(text: &str) -> Result<Self, DeckError> {
        let text = text.to_lowercase();
        let moment = match *text.split_whitespace().collect::<Vec<_>>() {
            ["start"] => Some(Self::START),
            ["step", number] => number.parse().ok().map(Self::Step),
            ["ring", number] => number.parse().ok().map(Self::Ring),
            ["end"] => Some(Self::End),
            ["route"] => Some(Self::Route),
            _ => None,
        };
        moment.ok_or(DeckError::UnknownPausePoint)
    }
}

#[cfg(test)]
impl Scene {
    pub(crate) fn level(&self) -> Option<&crate::maze::Level> {
        self.subject.as_ref()?.level()
    }

    pub(crate) fn maze_mut(&mut self) -> &mut crate::maze::Maze {
        let Some(MazeOrGraph::Maze(level)) = &mut self.subject else { panic!("it has no maze") };
        &mut level.maze
    }
}
