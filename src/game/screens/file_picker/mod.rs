//! The desktop's file picker; on the web, the browser has its own. The chosen file goes to the
//! inbox, so the screen that asked treats it like a dropped file.

mod view;

use std::path::{Path, PathBuf};

use crate::files::{self, canonical, typed_in};
use crate::format::PICTURE_EXTENSIONS;
use crate::game::kit::prelude::*;
use crate::library::pack::is_maze_path;

const ROWS_PER_COLUMN: usize = 10;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LastFolder>()
        .add_systems(Update, (apply.in_set(FramePhase::Apply), open.in_set(FramePhase::Open)))
        .add_systems(Update, view::show.in_set(FramePhase::Show));
}

#[derive(Clone, Debug, PartialEq)]
enum Command {
    /// Goes into a folder, or chooses a file.
    Go(PathBuf),
    ChooseFolder,
    /// Pages forward or back by this many entries.
    TurnPage(isize),
    AskForPath,
    GoToTyped,
    Cancel,
}

impl ScreenCommand for Command {}

#[derive(Resource, Default)]
struct LastFolder(Option<PathBuf>);

#[derive(Component)]
struct FilePicker {
    folder: PathBuf,
    /// Whether each entry is a folder, and the entry. Folders come first.
    entries: Vec<(bool, Location)>,
    /// The index of the first entry on the page.
    first: usize,
    /// The path in the dialog, while that is open.
    typed: Option<String>,
}

impl FilePicker {
    fn at(folder: &Path) -> Self {
        let folder = canonical(folder);
        let children = Location::Disk(folder.clone()).children().into_iter();
        let mut entries: Vec<_> = children.map(|it| (it.is_folder(), it)).collect();
        entries.retain(|(is_folder, it)| *is_folder || may_open(it.path()) && !it.is_translation());
        entries.sort_by_key(|(is_folder, _)| !is_folder);
        Self { folder, entries, first: 0, typed: None }
    }
}

/// Judges a file by its name. A file that is not listed can still be typed or dropped.
fn may_open(path: &Path) -> bool {
    let ending = files::extension(path);
    is_maze_path(path) || PICTURE_EXTENSIONS.iter().chain(&["zip", "toml"]).any(|it| *it == ending)
}

fn open(actions: Res<Actions>, last: Res<LastFolder>, mut kit: KitServices) {
    if actions.contains(&Action::OpenFile) {
        let choices = [last.0.clone(), Some(kit.folders.downloads.clone())];
        let folder = choices.into_iter().flatten().find(|folder| files::is_folder(folder));
        kit.push(FilePicker::at(&folder.unwrap_or_default()), None);
    }
}

fn apply(
    mut picker: TopScreen<&mut FilePicker>,
    actions: Res<Actions>,
    mut last: ResMut<LastFolder>,
    mut kit: KitServices,
) {
    let mut chosen = kit.inbox.file.take();
    for action in actions.iter() {
        let mut wanted = None;
        match (action, action.command()) {
            (Action::SetFieldText(_, path), _) => picker.typed = Some(path.clone()),
            (_, Some(Command::Go(path))) => wanted = Some(path.clone()),
            (_, Some(Command::GoToTyped)) => {
                // A file manager copies a path in quotes.
                let typed = picker.typed.as_ref().map(|it| it.trim().trim_matches(['"', '\'']));
                wanted = typed.map(|it| typed_in(&picker.folder, it));
            }
            (_, Some(Command::ChooseFolder)) => {
                chosen = Some(Location::Disk(picker.folder.clone()));
            }
            (_, Some(&Command::TurnPage(by))) => {
                let first =
                    picker.first.checked_add_signed(by).filter(|&it| it < picker.entries.len());
                picker.first = first.unwrap_or(if by < 0 { 0 } else { picker.first });
            }
            (_, Some(Command::AskForPath)) => picker.typed = Some(String::new()),
            (_, Some(Command::Cancel)) => picker.typed = None,
            _ => {}
        }
        match wanted {
            Some(folder) if files::is_folder(&folder) => **picker = FilePicker::at(&folder),
            Some(file) if files::exists(&file) => chosen = Some(Location::Disk(file)),
            Some(missing) => {
                kit.notices.warn(t!("open-nothing-at", path = missing.display()));
            }
            None => {}
        }
    }
    if chosen.is_some() {
        (last.0, kit.inbox.chosen) = (Some(picker.folder.clone()), chosen);
        kit.clock.stay_awake();
        kit.pop();
    }
}
