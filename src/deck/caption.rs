//! Captions whose numbers come from the run: `{bfs.visited}`.

use crate::{
    search::{Algorithm, Trace, verdict},
    words::{self, count, grouped},
};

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
            Ok(Piece::Verdict) if algorithms.is_empty() => format!("{part} needs `algorithms`"),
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
        Ok(Piece::Fact(algorithm, (_, tell))) => {
            let trace = traces.iter().find(|trace| trace.algorithm() == algorithm);
            trace.map_or("…".into(), |trace| tell(trace))
        }
        Err(_) => part.into(),
    };
    pieces(caption).map(text).collect()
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
    let (search, fact) =
        name.split_once('.').ok_or("expected a placeholder such as {bfs.visited} or {verdict}")?;
    let algorithm = Algorithm::named(search).map_err(|why| format!("{why} before the dot"))?;
    let fact = words::choose(&FACTS, |(name, _)| name, fact);
    Ok(Piece::Fact(algorithm, fact.map_err(|why| format!("{why} after the dot"))?))
}
