//! What the answers so far make of the file.

use bevy::prelude::default;

use crate::{
    drawing::{Drawing, Line},
    format::{Diagnostic, Inspection, Loaded, ReadOptions, Rival, Symbol, Target},
    library::Location,
    search::Route,
    theme::Sprite,
};

/// What a click on the preview puts there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Start,
    Hostage,
}

#[derive(Default)]
pub(super) struct Preview {
    /// With several readings, the first.
    pub loaded: Option<Loaded>,
    pub route: Option<Route>,
    pub error: Option<Diagnostic>,
    pub symbols: Vec<Symbol>,
    pub rivals: Vec<Rival>,
    /// The file reads, but has no cell where an end was placed.
    pub is_outside: bool,
}

impl Preview {
    pub(super) fn of(file: &Location, options: &ReadOptions) -> Self {
        // For an editor, a missing mark is no error.
        let options = ReadOptions { target: Target::Editor, ..options.clone() };
        let Inspection { loaded, errors, symbols, rivals, .. } = match file.inspect(&options) {
            Ok((inspection, _)) => inspection,
            Err(error) => return Self { error: Some(error), ..default() },
        };
        let loaded = loaded.or_else(|| rivals.iter().find_map(|it| it.loaded.clone()));
        let route = loaded.as_ref().and_then(Loaded::route);
        let is_outside = loaded.is_none()
            && options.start.or(options.goal).is_some()
            && Self::of(file, &ReadOptions { start: None, goal: None, ..options }).loaded.is_some();
        Self { loaded, route, error: errors.into_iter().next(), symbols, rivals, is_outside }
    }

    /// The mark that it still needs, if any.
    pub(super) fn lacks(&self) -> Option<Mark> {
        let loaded = self.loaded.as_ref().filter(|it| !it.has_ends())?;
        Some(if loaded.has_start { Mark::Hostage } else { Mark::Start })
    }

    pub(super) fn is_whole(&self) -> bool {
        self.loaded.as_ref().is_some_and(Loaded::has_ends) && self.error.is_none()
    }
}

pub(super) fn drawing<'a>(loaded: &'a Loaded, route: Option<&'a Route>) -> Drawing<'a> {
    let mut drawing = Drawing::of(&loaded.level);
    if !loaded.has_start {
        drawing.figures.retain(|figure| figure.art == Sprite::Hostage.into());
    }
    drawing.lines.extend(route.map(|route| (Line::Route, Route::cells(route))));
    drawing
}
