//! The text inside a share code, before it is packed:
//!
//! ```text
//! compare rdlu 12 bfs dfs     then perhaps `taken` and `key=value`s; or `level`; or `exercise` or `homework`, and its task
//! 0,0 0,0 2,3                 the player, the rescuer, then each hostage
//! title: Example              a .maze file, whose grid has no marks
//! ---
//! ....
//! ```
//!
//! A win's first line is `replay` and its moves, or `challenge` and its turns.
//!
//! The marks stand apart so that one on a plate, or on another, comes back as it was. A deck
//! is the line `deck`, and then its own text; a pack is the line `pack`, and its files as JSON. For
//! a graph, the second line is `graph` and the rest is DOT.

use std::path::Path;

use super::SharedContent;
use crate::files::{AllowedPaths, PackArchive};
use crate::format::{
    MazeFormat, ReadAs, ReadOptions, ReadPurpose, ShareError, graph, read_bytes, text,
};
use crate::graph::{Graph, MazeOrGraph};
use crate::maze::{Cell, Level, MAX_WINDOW_SIDE, Maze};
use crate::search::{Estimate, SearchRules, StopRule};

pub(super) const MAX_TEXT_BYTES: usize = 1 << 22;
const GRAPH: &str = "graph";
const ESTIMATE: &str = "estimate";

/// The text inside a code, which [`from_plain_text`] reads.
pub(crate) fn to_plain_text(shared: &SharedContent) -> Result<String, ShareError> {
    let body = |subject: &MazeOrGraph| match subject {
        MazeOrGraph::Maze(level) => level_text(level),
        MazeOrGraph::Graph(graph) => Ok(graph_text(graph)),
    };
    Ok(match shared {
        SharedContent::Level(level) => format!("level\n{}", level_text(level)?),
        SharedContent::Replay { level, moves } => format!("replay {moves}\n{}", level_text(level)?),
        SharedContent::Challenge { level, turns } => {
            format!("challenge {turns}\n{}", level_text(level)?)
        }
        SharedContent::Graph(graph) => format!("level\n{}", graph_text(graph)),
        SharedContent::Comparison { subject, algorithms, rules, step, options } => {
            let mut words =
                vec![format!("compare {} {step} {}", rules.order, algorithms.join(" "))];
            words.extend((rules.stop != StopRule::default()).then(|| rules.stop.to_string()));
            let estimate = Some(rules.estimate).filter(|&it| it != Estimate::default());
            words.extend(estimate.map(|it| format!("{ESTIMATE}={it}")));
            words.extend(options.iter().map(|(key, value)| format!("{key}={value}")));
            format!("{}\n{}", words.join(" "), body(subject)?)
        }
        SharedContent::Exercise { subject, task } => format!("exercise {task}\n{}", body(subject)?),
        SharedContent::Homework { subject, task } => format!("homework {task}\n{}", body(subject)?),
        SharedContent::Deck(text) => format!("deck\n{text}"),
        SharedContent::Pack(archive) => format!("pack\n{}", archive.to_json()),
    })
}

fn graph_text(graph: &Graph) -> String {
    format!("{GRAPH}\n{}", graph::to_dot(graph))
}

fn level_text(Level { header, maze }: &Level) -> Result<String, ShareError> {
    let size = maze.size();
    if size.area() > MAX_TEXT_BYTES || size.rows.max(size.cols) > MAX_WINDOW_SIDE {
        return Err(ShareError::TooLarge);
    }
    let marks = [&maze.player, &maze.rescuer].into_iter().chain(&maze.hostages);
    let marks: Vec<_> = marks.map(Cell::to_string).collect();
    let (keys, grid) =
        (text::header_text(header), text::tile_letters(&maze.tiles, &header.tiles, &[]));
    Ok(format!("{}\n{keys}{grid}", marks.join(" ")))
}

pub(crate) fn from_plain_text(text: &str) -> Option<SharedContent> {
    let (kind, text) = text.split_once('\n')?;
    match kind {
        "deck" => return Some(SharedContent::Deck(text.into())),
        "pack" => return Some(SharedContent::Pack(PackArchive::from_json(text)?.into())),
        _ => {}
    }
    let (marks, file) = text.split_once('\n')?;
    let subject = if marks == GRAPH {
        read_graph(file)?.into()
    } else {
        MazeOrGraph::from(read_level(marks, file)?)
    };
    let mut words = kind.split_whitespace();
    match words.next()? {
        "level" => Some(subject.into()),
        "replay" => {
            let moves = words.next().unwrap_or_default().into();
            Some(SharedContent::Replay { level: subject.level()?.clone(), moves })
        }
        "challenge" => {
            let turns = words.next()?.parse().ok()?;
            Some(SharedContent::Challenge { level: subject.level()?.clone(), turns })
        }
        "compare" => {
            let (order, step) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let mut rules = SearchRules { order, ..SearchRules::default() };
            let (mut algorithms, mut options) = (Vec::new(), Vec::new());
            for word in words {
                match (word.split_once('='), word.parse()) {
                    (Some((ESTIMATE, estimate)), _) => rules.estimate = estimate.parse().ok()?,
                    (Some((key, value)), _) => options.push((key.into(), value.into())),
                    (None, Ok(stop)) => rules.stop = stop,
                    (None, Err(_)) => algorithms.push(word.into()),
                }
            }
            rules.check(&subject).ok()?;
            Some(SharedContent::Comparison { subject, algorithms, rules, step, options })
        }
        "exercise" => {
            Some(SharedContent::Exercise { subject, task: words.collect::<Vec<_>>().join(" ") })
        }
        "homework" => {
            Some(SharedContent::Homework { subject, task: words.collect::<Vec<_>>().join(" ") })
        }
        _ => None,
    }
}

fn read_graph(dot: &str) -> Option<Graph> {
    let loaded = graph::read(Path::new("link"), dot.as_bytes(), graph::GraphFormat::Dot, false);
    loaded.ok().map(|it| it.graph).filter(|graph| graph.check_drawable().is_ok())
}

fn read_level(marks: &str, file: &str) -> Option<Level> {
    let corner = Some(Cell::default());
    let options = ReadOptions {
        format: Some(MazeFormat::Text),
        start: corner,
        goal: corner,
        // A mistake in the header is no damage to the link. `inspect` reports it.
        purpose: ReadPurpose::Editor,
        read_as: vec![ReadAs::Literal],
        allowed: AllowedPaths::Nothing,
        ..ReadOptions::default()
    };
    let Level { header, maze } =
        read_bytes(Path::new("link"), file.as_bytes(), &options).ok()?.level;

    let inside = |mark: &str| mark.parse().ok().filter(|&cell| maze.size().contains(cell));
    let mut marks = marks.split(' ').map(inside);
    let (player, rescuer) = (marks.next()??, marks.next()??);
    let hostages =
        marks.collect::<Option<Vec<Cell>>>().filter(|cells| cells.is_sorted_by(|a, b| a < b))?;
    Some(Level { header, maze: Maze { player, rescuer, hostages, ..maze } })
}
