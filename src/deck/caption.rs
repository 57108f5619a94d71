//! Captions whose numbers come from the run, as `{bfs.visited}`, and which can say the other case.

use std::str::FromStr;

use crate::{
    lesson::Claim,
    maze::Direction,
    search::{Algorithm, Trace, verdict},
    words::{self, count, grouped},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Caption {
    pub text: String,
    pub when: Condition,
    pub otherwise: Option<String>,
}

/// What must hold of the maze for a caption to be true.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Condition {
    #[default]
    Route,
    NoRoute,
    /// Any change may make it false.
    Unchanged,
    Claim(Claim),
}

impl Caption {
    /// Its text, or its `otherwise`, with placeholders still to fill.
    ///
    /// `is_reached` says that the search gets as far as the caption's pause. An author may well put
    /// one past the end, so that counts only once the scene `is_changed`.
    pub(super) fn case(&self, traces: &[&Trace], is_changed: bool, is_reached: bool) -> &str {
        let has_route = traces.iter().all(|trace| trace.route().is_some());
        let holds = match self.when {
            Condition::Route => has_route,
            Condition::NoRoute => !has_route,
            Condition::Unchanged => !is_changed,
            Condition::Claim(claim) => claim.holds(traces),
        };
        let other = self.otherwise.as_ref().filter(|_| !holds || is_changed && !is_reached);
        other.unwrap_or(&self.text)
    }
}

impl Condition {
    /// # Errors
    /// If it is about a search that is not one of these.
    pub(super) fn check(self, algorithms: &[&Algorithm]) -> Result<(), String> {
        let Self::Claim(claim) = self else { return Ok(()) };
        let missing = claim.algorithms().into_iter().find(|it| !algorithms.contains(it));
        missing.map_or(Ok(()), |it| {
            Err(format!("this needs \"{}\" in the scene's `algorithms`", it.name))
        })
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match &*text.to_lowercase() {
            "route" => Ok(Self::Route),
            "no route" => Ok(Self::NoRoute),
            "unchanged" => Ok(Self::Unchanged),
            _ if text.contains('.') => Ok(Self::Claim(text.parse()?)),
            _ => Err(r#"expected "route", "no route", "unchanged" or a claim such as "dfs.steps > bfs.steps""#.into()),
        }
    }
}

/// A name for something about a finished run, and how to put it in words.
type Fact = (&'static str, fn(&Trace) -> String);

const FACTS: [Fact; 8] = [
    ("visited", |trace| grouped(trace.totals().visited)),
    ("expanded", |trace| grouped(trace.totals().expanded)),
    ("cost", |trace| trace.totals().route_cost.map_or_else(|| endless(trace), grouped)),
    ("steps", |trace| trace.totals().route_steps.map_or_else(|| endless(trace), grouped)),
    ("route", |trace| match trace.route() {
        Some(route) => count(route.steps(), "step"),
        None if trace.is_complete() => "no route".into(),
        None => "no route yet".into(),
    }),
    ("peak", |trace| grouped(trace.totals().peak)),
    ("marks", |trace| grouped(trace.totals().marks)),
    ("paths", |trace| grouped(trace.totals().paths.unwrap_or(trace.route().is_some().into()))),
];

/// The length of a route that was not found.
fn endless(trace: &Trace) -> String {
    if trace.is_complete() { "∞" } else { "?" }.into()
}

enum Piece<'a> {
    Text(&'a str),
    Verdict,
    Order,
    Fact(&'static Algorithm, Fact),
}

/// A piece of a caption that is wrong, and why.
pub(super) struct Mistake<'a> {
    pub part: &'a str,
    pub message: String,
}

/// Checks that every placeholder is one that these searches can fill.
pub(super) fn check<'a>(caption: &'a str, algorithms: &[&Algorithm]) -> Result<(), Mistake<'a>> {
    pieces(caption).try_for_each(|(part, piece)| {
        let message = match piece {
            Err(message) => message,
            Ok(Piece::Fact(algorithm, _)) if !algorithms.contains(&algorithm) => {
                format!("{part} needs \"{}\" in this scene's `algorithms`", algorithm.name)
            }
            Ok(Piece::Verdict | Piece::Order) if algorithms.is_empty() => {
                format!("{part} needs `algorithms`")
            }
            Ok(_) => return Ok(()),
        };
        Err(Mistake { part, message })
    })
}

/// Fills the placeholders. One for a search that is not among `traces` becomes an ellipsis.
pub(super) fn fill(caption: &str, traces: &[&Trace]) -> String {
    let text = |(part, piece): (&str, _)| match piece {
        Ok(Piece::Text(text)) => text.into(),
        Ok(Piece::Verdict) => verdict(traces),
        Ok(Piece::Order) => traces
            .first()
            .map(|it| it.order().directions().map(Direction::name).join(", "))
            .unwrap_or_default(),
        Ok(Piece::Fact(algorithm, (_, tell))) => {
            let trace = traces.iter().find(|trace| trace.algorithm() == algorithm);
            trace.map_or("…".into(), |trace| tell(trace))
        }
        Err(_) => part.into(),
    };
    pieces(caption).map(text).collect()
}

/// With the same words in the place of every placeholder.
pub(super) fn sketch(caption: &str, words: &str) -> String {
    pieces(caption)
        .map(|(_, piece)| if let Ok(Piece::Text(text)) = piece { text } else { words })
        .collect()
}

/// Each part of a caption, with what it stands for.
fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, Result<Piece<'_>, String>)> {
    std::iter::from_fn(move || {
        let (length, piece) = match rest.find(['{', '}']).unwrap_or(rest.len()) {
            _ if rest.is_empty() => return None,
            0 if rest.starts_with("{{") || rest.starts_with("}}") => {
                (2, Ok(Piece::Text(&rest[..1])))
            }
            0 => match rest.find('}') {
                Some(end @ 1..) => (end + 1, placeholder(&rest[1..end])),
                _ => (1, Err("this brace has no partner; write it twice to show it".into())),
            },
            length => (length, Ok(Piece::Text(&rest[..length]))),
        };
        let part;
        (part, rest) = rest.split_at(length);
        Some((part, piece))
    })
}

fn placeholder(name: &str) -> Result<Piece<'static>, String> {
    if name.trim().eq_ignore_ascii_case("verdict") {
        return Ok(Piece::Verdict);
    }
    if name.trim().eq_ignore_ascii_case("order") {
        return Ok(Piece::Order);
    }
    let (search, fact) =
        name.split_once('.').ok_or("expected a placeholder such as {bfs.visited} or {verdict}; to show a brace, write it twice")?;
    let algorithm = Algorithm::named(search).map_err(|why| format!("{why} before the dot"))?;
    let fact = words::choose(&FACTS, |(name, _)| name, fact);
    Ok(Piece::Fact(algorithm, fact.map_err(|why| format!("{why} after the dot"))?))
}
