//! Captions whose numbers come from the run, as `{bfs.visited}`, and which can say the other case.

use std::str::FromStr;

use super::error::CaptionError;
use crate::graph::MazeOrGraph;
use crate::lesson::SearchClaim;
use crate::search::{Algorithm, Trace, compare_searches};
use crate::words::{self, decimal, number};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Caption {
    pub text: String,
    pub when: CaptionCondition,
    pub otherwise: Option<String>,
}

/// What must hold of the maze for a caption to be true.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum CaptionCondition {
    #[default]
    Route,
    NoRoute,
    /// Any change may make it false.
    Unchanged,
    Claim(SearchClaim),
}

impl Caption {
    /// Its text, or its `otherwise`, with placeholders still to fill.
    ///
    /// `is_reached` says that the search gets as far as the caption's pause. An author may well put
    /// one past the end, so that counts only once the scene `is_changed`.
    pub(super) fn choose_text(
        &self,
        traces: &[&Trace],
        is_changed: bool,
        is_reached: bool,
    ) -> &str {
        let has_route = traces.iter().all(|it| it.route().is_some() || !it.space().seeks_a_goal());
        let holds = match self.when {
            CaptionCondition::Route => has_route,
            CaptionCondition::NoRoute => !has_route,
            CaptionCondition::Unchanged => !is_changed,
            CaptionCondition::Claim(claim) => claim.holds(traces),
        };
        let other = self.otherwise.as_ref().filter(|_| !holds || is_changed && !is_reached);
        other.unwrap_or(&self.text)
    }
}

impl CaptionCondition {
    /// Checks that it is only about these searches.
    pub(super) fn check(self, algorithms: &[&Algorithm]) -> Result<(), CaptionError> {
        let Self::Claim(claim) = self else { return Ok(()) };
        let missing = claim.algorithms().into_iter().find(|it| !algorithms.contains(it));
        missing.map_or(Ok(()), |it| Err(CaptionError::ConditionNeedsSearch(it.name)))
    }
}

impl FromStr for CaptionCondition {
    type Err = CaptionError;

    fn from_str(text: &str) -> Result<Self, CaptionError> {
        match &*text.to_lowercase() {
            "route" => Ok(Self::Route),
            "no route" => Ok(Self::NoRoute),
            "unchanged" => Ok(Self::Unchanged),
            _ if text.contains('.') => Ok(Self::Claim(text.parse()?)),
            _ => Err(CaptionError::UnknownCondition),
        }
    }
}

/// A name for something about a finished run, and how to put it in words.
type RunFact = (&'static str, fn(&Trace) -> String);

const FACTS: [RunFact; 8] = [
    ("visited", |trace| number(trace.totals().visited)),
    ("expanded", |trace| number(trace.totals().expanded)),
    ("cost", |trace| {
        trace.totals().route_cost.map_or_else(|| missing_length(trace), |it| decimal(it.short()))
    }),
    ("steps", |trace| trace.totals().route_steps.map_or_else(|| missing_length(trace), number)),
    ("route", |trace| match trace.route() {
        Some(route) => t!("count-steps", steps = route.steps()),
        None if trace.is_complete() => t!("no-route"),
        None => t!("deck-no-route-yet"),
    }),
    ("peak", |trace| number(trace.totals().peak)),
    ("marks", |trace| number(trace.totals().marks)),
    ("paths", |trace| number(trace.totals().paths.unwrap_or(trace.route().is_some().into()))),
];

/// The length of a route that was not found.
fn missing_length(trace: &Trace) -> String {
    if trace.is_complete() { "∞" } else { "?" }.into()
}

enum CaptionPart<'a> {
    Text(&'a str),
    Verdict,
    Order,
    Fact(&'static Algorithm, RunFact),
}

/// Finds the first placeholder that these searches cannot fill, and says why.
pub(super) fn first_mistake<'a>(
    caption: &'a str,
    algorithms: &[&Algorithm],
) -> Option<(&'a str, CaptionError)> {
    pieces(caption).find_map(|(part, piece)| {
        let error = match piece {
            Err(error) => error,
            Ok(CaptionPart::Fact(search, _)) if !algorithms.contains(&search) => {
                CaptionError::MissingSearch { placeholder: part.into(), search: search.name }
            }
            Ok(CaptionPart::Verdict | CaptionPart::Order) if algorithms.is_empty() => {
                CaptionError::NoSearches { placeholder: part.into() }
            }
            Ok(_) => return None,
        };
        Some((part, error))
    })
}

/// Fills the placeholders. One for a search that is not among `traces` becomes an ellipsis.
pub(super) fn fill(caption: &str, traces: &[&Trace]) -> String {
    let text = |(part, piece): (&str, _)| match piece {
        Ok(CaptionPart::Text(text)) => text.into(),
        Ok(CaptionPart::Verdict) => compare_searches(traces),
        Ok(CaptionPart::Order) => {
            traces.first().map(|it| it.space().describe_order()).unwrap_or_default()
        }
        Ok(CaptionPart::Fact(algorithm, (_, tell))) => {
            let trace = traces.iter().find(|trace| trace.algorithm() == algorithm);
            trace.map_or("…".into(), |trace| tell(trace))
        }
        Err(_) => part.into(),
    };
    pieces(caption).map(text).collect()
}

/// With the same words in the place of every placeholder.
pub(super) fn with_stand_in(caption: &str, words: &str) -> String {
    pieces(caption)
        .map(|(_, piece)| if let Ok(CaptionPart::Text(text)) = piece { text } else { words })
        .collect()
}

/// An exercise's maze or graph, which carries its scene's title and caption wherever it is opened.
pub(super) fn labelled(subject: &MazeOrGraph, title: &str, caption: Option<&str>) -> MazeOrGraph {
    let mut subject = subject.clone();
    *subject.title_mut() = (!title.is_empty()).then(|| title.into());
    *subject.hint_mut() = caption.map(|text| with_stand_in(text, "…"));
    subject
}

/// Each part of a caption, with what it stands for.
fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, Result<CaptionPart<'_>, CaptionError>)> {
    std::iter::from_fn(move || {
        let (length, piece) = match rest.find(['{', '}']).unwrap_or(rest.len()) {
            _ if rest.is_empty() => return None,
            0 if rest.starts_with("{{") || rest.starts_with("}}") => {
                (2, Ok(CaptionPart::Text(&rest[..1])))
            }
            0 => match rest.find('}') {
                Some(end @ 1..) => (end + 1, placeholder(&rest[1..end])),
                _ => (1, Err(CaptionError::LoneBrace)),
            },
            length => (length, Ok(CaptionPart::Text(&rest[..length]))),
        };
        let part;
        (part, rest) = rest.split_at(length);
        Some((part, piece))
    })
}

fn placeholder(name: &str) -> Result<CaptionPart<'static>, CaptionError> {
    if name.trim().eq_ignore_ascii_case("verdict") {
        return Ok(CaptionPart::Verdict);
    }
    if name.trim().eq_ignore_ascii_case("order") {
        return Ok(CaptionPart::Order);
    }
    let (search, fact) = name.split_once('.').ok_or(CaptionError::NoPlaceholder)?;
    let algorithm = Algorithm::from_name(search).map_err(CaptionError::UnknownSearch)?;
    let fact =
        words::choose_by_name(&FACTS, |(name, _)| name, fact).map_err(CaptionError::UnknownFact)?;
    Ok(CaptionPart::Fact(algorithm, fact))
}
