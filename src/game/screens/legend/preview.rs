//! The maze that the file gives when it is read with the answers so far.

use bevy::prelude::default;

use crate::format::{AlternativeReading, LoadedLevel, ReadReport};
use crate::game::kit::prelude::*;

/// What a click on the preview puts there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StartOrHostage {
    Start,
    Hostage,
}

#[derive(Default)]
pub(super) struct LegendPreview {
    /// The maze. If there are several readings, it is the first.
    pub loaded: Option<LoadedLevel>,
    pub route: Option<Route>,
    pub error: Option<Diagnostic>,
    pub symbols: Vec<UsedSymbol>,
    pub rivals: Vec<AlternativeReading>,
    /// The file can be read, but the start or the hostage was placed outside its maze.
    pub is_outside: bool,
}

impl LegendPreview {
    pub(super) fn read(file: &Location, options: &ReadOptions) -> Self {
        // For an editor, a missing mark is no error.
        let options = ReadOptions { purpose: ReadPurpose::Editor, ..options.clone() };
        let ReadReport { loaded, errors, symbols, alternatives: rivals, .. } =
            match file.inspect(&options) {
                Ok((inspection, _)) => inspection,
                Err(error) => return Self { error: Some(error), ..default() },
            };
        let loaded = loaded.or_else(|| rivals.iter().find_map(|it| it.loaded.clone()));
        let route = loaded.as_ref().and_then(LoadedLevel::route);
        let is_outside = loaded.is_none()
            && options.start.or(options.goal).is_some()
            && Self::read(file, &ReadOptions { start: None, goal: None, ..options })
                .loaded
                .is_some();
        Self { loaded, route, error: errors.into_iter().next(), symbols, rivals, is_outside }
    }

    /// The mark that it still needs, if any.
    pub(super) fn missing_mark(&self) -> Option<StartOrHostage> {
        let loaded = self.loaded.as_ref().filter(|it| !it.has_ends())?;
        Some(if loaded.has_start { StartOrHostage::Hostage } else { StartOrHostage::Start })
    }

    pub(super) fn can_be_opened(&self) -> bool {
        self.loaded.as_ref().is_some_and(LoadedLevel::has_ends) && self.error.is_none()
    }
}

pub(super) fn drawing<'a>(loaded: &'a LoadedLevel, route: Option<&'a Route>) -> Drawing<'a> {
    let mut drawing = Drawing::from_level(&loaded.level);
    if !loaded.has_start {
        drawing.sprites.retain(|figure| figure.art == Sprite::Hostage.into());
    }
    drawing.lines.extend(route.map(|route| (LineStyle::Route, Route::cells(route))));
    drawing
}
