//! Reads what is asked for, dropped or pasted, and asks for the screen that suits it.

use std::error::Error;

use bevy::prelude::*;

use crate::{
    deck, files,
    format::{
        ReadOptions, Target,
        share::{self, Shared},
    },
    game::{
        kit::{Kit, Phase, inbox, notice::Notices, storage::LiveFile},
        screens::open::{Open, Origin, Purpose, Request, Start, Work},
    },
    library::{GameFolders, Location, Pack, backup},
};

/// After the `#` of the site's address, it opens the course. A room can type it from a slide.
const COURSE_LINK: &str = "learn";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_file).add_systems(Update, empty_inbox.in_set(Phase::Open));
}

fn open_file(open: On<Open>, mut kit: Kit) {
    let Open::File(request) = &*open else { return };
    let location =
        request.location.clone().or_else(|| default_file(&request.purpose, &kit.folders));
    let Some(location) = location.map(|it| it.as_pack()) else {
        return kit.commands.trigger(Open::Editor(Work::Newest));
    };
    let next = match location.unpacked() {
        Err(refusal) => {
            let mut file = LiveFile::new(location, default());
            file.error = Some(refusal);
            Open::FileError(request.clone(), file)
        }
        // A ZIP on the disk is followed as it changes.
        Ok(folder) if folder.is_folder() => {
            Open::Packs(Some(if location.is_in_memory() { folder } else { location }))
        }
        Ok(file) if backup::is_backup(&file) => return kit.import(&file),
        Ok(file) => screen_for_file(request.clone(), file, &mut kit.notices),
    };
    kit.commands.trigger(next);
}

/// The file that a purpose starts with when none is named.
fn default_file(purpose: &Purpose, folders: &GameFolders) -> Option<Location> {
    match purpose {
        Purpose::Edit | Purpose::Mend => None,
        Purpose::Talk => Some(folders.deck(deck::BUILT_IN)),
        Purpose::Learn => Some(folders.deck(deck::COURSE)),
        Purpose::Play { .. } | Purpose::Compare(_) => {
            let examples = Pack::under(&folders.asset("mazes/examples"), folders);
            examples.into_iter().flat_map(|pack| pack.entries).next().map(|entry| entry.location)
        }
    }
}

fn screen_for_file(mut request: Request, location: Location, notices: &mut Notices) -> Open {
    let editing = matches!(request.purpose, Purpose::Edit | Purpose::Mend);
    request.options.target = if editing { Target::Editor } else { Target::Window };
    let (location, shared) = match location.share_code().and_then(|code| share::decode(code).ok()) {
        Some(Shared::Deck(text)) => (Location::deck(text), None),
        shared => (location, shared),
    };
    let mut file = LiveFile::new(location, request.options.clone());
    if editing && file.location.on_disk().is_some_and(|path| !files::exists(path)) {
        return Open::Editor(Work::File(file, None));
    }
    let wants_a_deck = matches!(request.purpose, Purpose::Talk | Purpose::Learn);
    if shared.is_none() && (wants_a_deck || file.location.is_deck()) {
        return match file.read_deck() {
            Some(deck) if matches!(request.purpose, Purpose::Learn) => Open::Course(deck, file),
            Some(deck) => Open::Talk(deck, file),
            None => Open::FileError(request, file),
        };
    }
    if let Purpose::Play { mode, .. } = request.purpose {
        file.mode = mode;
    }
    let (level, warning) = file.read_quietly();
    // The editor takes what there is, and can place the ends that are still missing.
    let goes_on = match level {
        Some(_) => request.is_explained || request.options.flags() != default(),
        None => request.is_explained && matches!(request.purpose, Purpose::Mend),
    };
    if file.is_question() && !goes_on {
        return Open::Legend(Request { location: Some(file.location.clone()), ..request }, file);
    }
    warning.inspect(|it| notices.warn(it.headline()));
    let Some(level) = level else {
        if matches!(request.purpose, Purpose::Mend) {
            let level = file.salvage();
            return Open::Editor(Work::File(file, level));
        }
        return Open::FileError(request, file);
    };
    if let Some(mut shared @ (Shared::Comparison { .. } | Shared::Exercise { .. })) = shared
        && wants_what_was_shared(&request.purpose)
    {
        // Flags may have moved its marks.
        if let Shared::Comparison { level: own, .. } = &mut shared {
            own.clone_from(&level);
        }
        match Open::shared(shared, None) {
            Ok(open) => return open,
            Err(why) => notices.warn(format!("Only its maze was opened: {why}")),
        }
    }
    match request.purpose {
        Purpose::Talk | Purpose::Learn => Open::level(level, Origin::Alone),
        Purpose::Play { paused, .. } => {
            let start = if paused { Start::Paused } else { Start::Running };
            Open::Level { level, file: Some(file), origin: request.origin, start }
        }
        Purpose::Compare(lineup) => {
            Open::Comparison { level, file: Some(file), lineup, linked: None }
        }
        Purpose::Edit | Purpose::Mend => Open::Editor(Work::File(file, Some(level))),
    }
}

/// A shared comparison or exercise opens as one, unless the command asks for something else of its maze.
fn wants_what_was_shared(purpose: &Purpose) -> bool {
    match purpose {
        Purpose::Play { mode, .. } => mode.is_none(),
        Purpose::Compare(lineup) => *lineup == default(),
        Purpose::Talk | Purpose::Learn => true,
        Purpose::Edit | Purpose::Mend => false,
    }
}

/// Plays whatever the screen on top has not taken.
fn empty_inbox(mut kit: Kit) {
    if kit.inbox.text.take_if(|text| text.eq_ignore_ascii_case(COURSE_LINK)).is_some() {
        kit.commands.trigger(Open::usual(Purpose::Learn));
    }
    if let Some(text) = kit.inbox.text.take_if(|text| deck::looks_like_one(text)) {
        kit.commands.trigger(Open::File(Request::new(Some(Location::deck(text)), Purpose::Talk)));
    }
    if let Some(level) = kit.inbox.take_level(Target::Window, &mut kit.notices) {
        kit.commands.trigger(Open::level(level, Origin::Alone));
    }
    if let Some(location) = kit.inbox.file.take() {
        kit.commands.trigger(Open::File(Request::new(Some(location), Purpose::default())));
    }
    match kit.inbox.text.take().map(screen_for_link) {
        Some(Ok(open)) => kit.commands.trigger(open),
        Some(Err(why)) => inbox::refuse(&why, &mut kit.notices),
        None => {}
    }
}

/// A link's level is held to the rules of a file's. With no hostage, or a mistake in its header, it
/// opens as such a file does: on its error, with the way to the editor.
fn screen_for_link(code: String) -> Result<Open, Box<dyn Error>> {
    let shared = share::decode(&code)?;
    let file = Location::code(code);
    let options = ReadOptions { target: Target::Window, ..default() };
    if shared.level().is_some() && file.read_maze(&options).is_err() {
        return Ok(Open::File(Request::new(Some(file), Purpose::default())));
    }
    Ok(Open::shared(shared, None)?)
}
