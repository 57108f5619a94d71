//! Reads what is asked for, dropped or pasted, and asks for the screen that suits it.

use std::error::Error;

use crate::deck;
use crate::files;
use crate::format::share;
use crate::game::kit::{inbox, prelude::*};
use crate::game::screens::open::{
    EditorSource, LevelSource, LevelStart, OpenFileRequest, OpenIntent, OpenScreen,
};
use crate::library::backup;

/// After the `#` of the site's address, it opens the course. A room can type it from a slide.
const COURSE_LINK: &str = "learn";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_file).add_systems(Update, empty_inbox.in_set(FramePhase::Open));
}

fn open_file(open: On<OpenScreen>, mut kit: KitServices) {
    let OpenScreen::File(request) = &*open else { return };
    let location =
        request.location.clone().or_else(|| default_file(&request.purpose, &kit.folders));
    let Some(location) = location.map(|it| it.folder_if_manifest()) else {
        return kit.commands.trigger(OpenScreen::Editor(EditorSource::NewestDraft));
    };
    let next = match location.enter_zip() {
        Err(refusal) => {
            let mut file = WatchedFile::new(location, default());
            file.error = Some(refusal);
            OpenScreen::FileError(request.clone(), file)
        }
        // A ZIP on the disk is followed as it changes.
        Ok(folder) if folder.is_folder() => {
            OpenScreen::Packs(Some(if location.is_in_memory() { folder } else { location }))
        }
        Ok(file) if backup::is_backup(&file) => return kit.import(&file),
        Ok(file) => screen_for_file(request.clone(), file, &mut kit.notices),
    };
    kit.commands.trigger(next);
}

/// The file that a purpose starts with when none is named.
fn default_file(purpose: &OpenIntent, folders: &GameFolders) -> Option<Location> {
    match purpose {
        OpenIntent::Edit | OpenIntent::Repair => None,
        OpenIntent::Talk => Some(folders.deck(deck::BUILT_IN_TALK)),
        OpenIntent::Learn => Some(folders.deck(deck::BUILT_IN_COURSE)),
        OpenIntent::Play { .. } | OpenIntent::Compare(_) => {
            let examples = Pack::find_under(&folders.asset("mazes/examples"), folders);
            examples.into_iter().flat_map(|pack| pack.entries).next().map(|entry| entry.location)
        }
    }
}

fn screen_for_file(
    mut request: OpenFileRequest,
    location: Location,
    notices: &mut Notices,
) -> OpenScreen {
    let editing = matches!(request.purpose, OpenIntent::Edit | OpenIntent::Repair);
    request.options.purpose = if editing { ReadPurpose::Editor } else { ReadPurpose::Window };
    let (location, shared) = match location.share_code().and_then(|code| share::decode(code).ok()) {
        Some(SharedContent::Deck(text)) => (Location::from_deck_text(text), None),
        shared => (location, shared),
    };
    let mut file = WatchedFile::new(location, request.options.clone());
    if editing && file.location.on_disk().is_some_and(|path| !files::exists(path)) {
        return OpenScreen::Editor(EditorSource::File(file, None));
    }
    let wants_a_deck = matches!(request.purpose, OpenIntent::Talk | OpenIntent::Learn);
    if shared.is_none() && (wants_a_deck || file.location.is_deck()) {
        return match file.read_deck() {
            Some(deck)
                if matches!(request.purpose, OpenIntent::Learn)
                    || !wants_a_deck && deck.is_course =>
            {
                OpenScreen::Course(deck, file)
            }
            Some(deck) => OpenScreen::Talk(deck, file),
            None => OpenScreen::FileError(request, file),
        };
    }
    if let OpenIntent::Play { mode, .. } = request.purpose {
        file.mode = mode;
    }
    let (subject, warning) = file.read_subject();
    // The editor takes what there is, and can place the ends that are still missing.
    let goes_on = match subject {
        Some(_) => request.has_legend_answers || request.options.flags() != default(),
        None => request.has_legend_answers && matches!(request.purpose, OpenIntent::Repair),
    };
    if file.needs_explanation() && !goes_on {
        return OpenScreen::Legend(
            OpenFileRequest { location: Some(file.location.clone()), ..request },
            file,
        );
    }
    warning.inspect(|it| notices.warn(it.headline()));
    let Some(subject) = subject else {
        if matches!(request.purpose, OpenIntent::Repair) && !file.is_graph {
            let level = file.read_despite_errors();
            return OpenScreen::Editor(EditorSource::File(file, level));
        }
        return OpenScreen::FileError(request, file);
    };
    if let Some(
        mut shared @ (SharedContent::Comparison { .. }
        | SharedContent::Replay { .. }
        | SharedContent::Challenge { .. }
        | SharedContent::Exercise { .. }
        | SharedContent::Homework { .. }),
    ) = shared
        && wants_what_was_shared(&request.purpose, &shared)
    {
        // Flags may have moved its marks.
        if let SharedContent::Comparison { subject: own, .. } = &mut shared {
            own.clone_from(&subject);
        }
        match OpenScreen::from_shared(shared, None) {
            Ok(open) => return open,
            Err(why) => notices.warn(t!("app-only-maze-opened", why = why)),
        }
    }
    match (request.purpose, subject) {
        (OpenIntent::Compare(lineup), subject) => {
            OpenScreen::Comparison { subject, file: Some(file), lineup, linked: None }
        }
        // A graph is neither played nor edited anywhere else.
        (_, subject @ MazeOrGraph::Graph(_)) => {
            OpenScreen::Comparison { subject, file: Some(file), lineup: default(), linked: None }
        }
        (OpenIntent::Talk | OpenIntent::Learn, MazeOrGraph::Maze(level)) => {
            OpenScreen::level_without_file(level, LevelSource::Standalone)
        }
        (OpenIntent::Play { paused, .. }, MazeOrGraph::Maze(level)) => {
            let start = if paused { LevelStart::Paused } else { LevelStart::Running };
            OpenScreen::Level { level, file: Some(file), origin: request.origin, start }
        }
        (OpenIntent::Edit | OpenIntent::Repair, MazeOrGraph::Maze(level)) => {
            OpenScreen::Editor(EditorSource::File(file, Some(level)))
        }
    }
}

/// A shared comparison, win, exercise or homework opens as one, unless the command asks for something else of its maze.
fn wants_what_was_shared(purpose: &OpenIntent, shared: &SharedContent) -> bool {
    let is_a_win = matches!(shared, SharedContent::Replay { .. } | SharedContent::Challenge { .. });
    match purpose {
        OpenIntent::Play { mode, .. } => mode.is_none(),
        OpenIntent::Compare(lineup) => *lineup == default() && !is_a_win,
        OpenIntent::Talk | OpenIntent::Learn => true,
        OpenIntent::Edit | OpenIntent::Repair => false,
    }
}

/// Plays whatever the screen on top has not taken.
fn empty_inbox(mut kit: KitServices) {
    if kit.inbox.text.take_if(|text| text.eq_ignore_ascii_case(COURSE_LINK)).is_some() {
        kit.commands.trigger(OpenScreen::default_for(OpenIntent::Learn));
    }
    if let Some(text) = kit.inbox.text.take_if(|text| deck::looks_like_a_deck(text)) {
        kit.commands.trigger(OpenScreen::File(OpenFileRequest::new(
            Some(Location::from_deck_text(text)),
            OpenIntent::default(),
        )));
    }
    if let Some(level) = kit.inbox.take_level(ReadPurpose::Window, &mut kit.notices) {
        kit.commands.trigger(OpenScreen::level_without_file(level, LevelSource::Standalone));
    }
    if let Some(location) = kit.inbox.file.take() {
        kit.commands
            .trigger(OpenScreen::File(OpenFileRequest::new(Some(location), OpenIntent::default())));
    }
    match kit.inbox.text.take().map(screen_for_link) {
        Some(Ok(open)) => kit.commands.trigger(open),
        Some(Err(why)) => inbox::warn_not_opened(&why, &mut kit.notices),
        None => {}
    }
}

/// A link's level is held to the rules of a file's. With no hostage, or a mistake in its header, it
/// opens as such a file does: on its error, with the way to the editor.
fn screen_for_link(code: String) -> Result<OpenScreen, Box<dyn Error>> {
    let shared = share::decode(&code)?;
    let file = Location::from_share_code(code);
    let options = ReadOptions { purpose: ReadPurpose::Window, ..default() };
    if shared.level().is_some() && file.read_maze(&options).is_err() {
        return Ok(OpenScreen::File(OpenFileRequest::new(Some(file), OpenIntent::default())));
    }
    Ok(OpenScreen::from_shared(shared, None)?)
}
