//! Checks what a deck's file says, and makes scenes of it.

use std::ops::RangeInclusive;

use toml::Spanned;

use super::{
    Deck, Moment, Panel, Pause, Scene, caption,
    mazes::Mazes,
    syntax::{PauseTable, SceneTable, Source},
};
use crate::{
    format::Diagnostic,
    lesson::{Exercise, Task},
    maze::Level,
    search::{Algorithm, MAX_PANES},
};

/// In steps a second.
const SPEEDS: RangeInclusive<f32> = 0.1..=1_000_000.0;

pub(super) fn read(source: Source) -> Result<Deck, Diagnostic> {
    let deck = source.parse()?;
    let mut mazes = Mazes::new(source);
    let mut scenes: Vec<Scene> = Vec::new();
    for table in deck.scene {
        let level = mazes.of(&table, scenes.last().map(|scene| &scene.level))?;
        scenes.push(scene(source, table.into_inner(), level)?);
    }
    if scenes.is_empty() {
        return Err(source.error(0..0, "a deck needs at least one [[scene]]"));
    }
    let file_name = || source.name.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Deck {
        title: deck.title.unwrap_or_else(file_name),
        theme: deck.theme.map(|theme| theme.0),
        scenes,
        depends_on: mazes.depends_on,
        warnings: mazes.warnings,
    })
}

fn scene(source: Source, table: SceneTable, level: Level) -> Result<Scene, Diagnostic> {
    let exercise = exercise(source, &table, &level)?;
    let (algorithms, pauses) = if let Some(Exercise { task: Task::Make(claim), .. }) = &exercise {
        (claim.algorithms(), vec![Pause { at: Moment::End, caption: None }])
    } else {
        let algorithms = algorithms(source, &table.algorithms)?;
        let pauses = pauses(source, table.pauses, &algorithms)?;
        (algorithms, pauses)
    };
    Ok(Scene {
        title: table.title,
        caption: checked_caption(source, table.caption, &algorithms)?.unwrap_or_default(),
        level,
        order: table.order.map(|order| order.0).unwrap_or_default(),
        panels: panels(source, &table.panels, &algorithms)?,
        numbers: table.numbers.map(|numbers| numbers.0).unwrap_or_default(),
        arrows: table.arrows,
        heat: table.heat,
        speed: table.speed.map(|speed| checked_speed(source, &speed)).transpose()?,
        stop: table.stop.map(|stop| stop.0).unwrap_or_default(),
        exercise,
        pauses,
        algorithms,
    })
}

fn exercise(
    source: Source,
    table: &SceneTable,
    level: &Level,
) -> Result<Option<Exercise>, Diagnostic> {
    let Some(task) = &table.exercise else { return Ok(None) };
    let error = |why: String| source.error(task.span(), why);
    if !table.algorithms.is_empty()
        || !table.pauses.is_empty()
        || table.order.is_some()
        || table.stop.is_some()
    {
        return Err(error("an exercise says how to search, so its scene has no `algorithms`, `order`, `stop` or `pauses`".into()));
    }
    let mut level = level.clone();
    level.header.title = Some(table.title.clone()).filter(|title| !title.is_empty());
    level.header.hint = table.caption.as_ref().map(|text| caption::fill(text.get_ref(), &[]));
    Exercise::new(level, task.get_ref().0).map(Some).map_err(error)
}

fn algorithms(
    source: Source,
    names: &[Spanned<String>],
) -> Result<Vec<&'static Algorithm>, Diagnostic> {
    let mut algorithms = Vec::new();
    for name in names {
        let error = |message| source.error(name.span(), message);
        let algorithm = Algorithm::named(name.get_ref()).map_err(error)?;
        if algorithms.contains(&algorithm) {
            return Err(error(format!("{} is in this scene already", algorithm.name)));
        }
        if algorithms.len() == MAX_PANES {
            return Err(error(format!("a scene shows at most {MAX_PANES} searches")));
        }
        algorithms.push(algorithm);
    }
    Ok(algorithms)
}

fn panels(
    source: Source,
    names: &[Spanned<String>],
    algorithms: &[&Algorithm],
) -> Result<Vec<Panel>, Diagnostic> {
    let mut panels = Vec::new();
    for name in names {
        let panel = name.get_ref().parse().map_err(|why: String| source.error(name.span(), why))?;
        if algorithms.is_empty() {
            return Err(source.error(name.span(), "a panel needs `algorithms` in its scene"));
        }
        if !panels.contains(&panel) {
            panels.push(panel);
        }
    }
    Ok(panels)
}

fn pauses(
    source: Source,
    tables: Vec<PauseTable>,
    algorithms: &[&Algorithm],
) -> Result<Vec<Pause>, Diagnostic> {
    let mut pauses: Vec<Pause> = Vec::new();
    for table in tables {
        let (at, span) = (table.at.get_ref().0, table.at.span());
        if algorithms.is_empty() && at != Moment::START {
            return Err(
                source.error(span, r#"a scene with no `algorithms` can pause only at "start""#)
            );
        }
        if pauses.last().is_some_and(|before| at.precedes(before.at)) {
            return Err(
                source.error(span, "this pause is earlier in the search than the one before it")
            );
        }
        pauses.push(Pause { at, caption: checked_caption(source, table.caption, algorithms)? });
    }
    if pauses.is_empty() {
        pauses.push(Pause { at: Moment::START, caption: None });
        pauses.extend(algorithms.first().map(|_| Pause { at: Moment::Route, caption: None }));
    }
    Ok(pauses)
}

fn checked_caption(
    source: Source,
    text: Option<Spanned<String>>,
    algorithms: &[&Algorithm],
) -> Result<Option<String>, Diagnostic> {
    let Some(text) = text else { return Ok(None) };
    caption::check(text.get_ref(), algorithms).map_err(|mistake| {
        let span = text.span();
        let into = source.text[span.clone()].find(mistake.part).unwrap_or_default();
        source.error(span.start + into..span.end, mistake.message)
    })?;
    Ok(Some(text.into_inner()))
}

fn checked_speed(source: Source, speed: &Spanned<f32>) -> Result<f32, Diagnostic> {
    let message = "expected from 0.1 to 1,000,000 steps a second";
    Some(*speed.get_ref())
        .filter(|speed| SPEEDS.contains(speed))
        .ok_or_else(|| source.error(speed.span(), message))
}
