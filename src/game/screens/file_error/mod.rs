//! Shows why a file cannot be opened, and opens it as soon as it is fixed.

use super::open::{OpenFileRequest, OpenIntent, OpenScreen};
use crate::files::{is_special, is_zip_path};
use crate::game::kit::{prelude::*, storage::ShownVersion};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, (retry.in_set(FramePhase::Apply), show.in_set(FramePhase::Show)));
}

/// The file is a field and not a component, or the page would also get the kit's error banner.
#[derive(Component)]
struct FileErrorScreen(OpenFileRequest, WatchedFile);

#[derive(Debug, PartialEq)]
struct OpenInEditor;

impl ScreenCommand for OpenInEditor {}

fn open(open: On<OpenScreen>, errors: Query<(Entity, &FileErrorScreen)>, mut kit: KitServices) {
    // A web page cannot watch a file, so a mended deck is dropped again.
    if let OpenScreen::FileError(_, new) | OpenScreen::Talk(_, new) | OpenScreen::Course(_, new) =
        &*open
    {
        let old = errors.iter().filter(|(_, it)| it.1.location.path() == new.location.path());
        old.for_each(|(screen, _)| kit.close(screen));
    }
    if let OpenScreen::FileError(request, file) = &*open {
        let mut file = file.clone();
        if can_be_edited(request, &file) {
            file.read_despite_errors();
        }
        kit.push(FileErrorScreen(request.clone(), file), None);
    }
}

/// A pipe cannot be read a second time: that would wait for ever.
fn can_be_edited(request: &OpenFileRequest, file: &WatchedFile) -> bool {
    !file.location.on_disk().is_some_and(is_special)
        && !file.location.is_deck()
        && !file.is_graph
        && !is_zip_path(file.location.path())
        && !matches!(request.purpose, OpenIntent::Talk)
}

fn retry(screen: TopScreen<&FileErrorScreen>, actions: Res<Actions>, mut kit: KitServices) {
    let FileErrorScreen(request, file) = *screen;
    if file.changed() {
        kit.pop();
        kit.commands.trigger(OpenScreen::File(request.clone()));
    } else if actions.contains(&OpenInEditor.into()) {
        kit.pop();
        let (location, purpose) = (Some(file.location.clone()), OpenIntent::Repair);
        kit.commands.trigger(OpenScreen::File(OpenFileRequest {
            location,
            purpose,
            ..request.clone()
        }));
    }
}

fn show(screen: TopScreen<&FileErrorScreen>, mut view: ResMut<ScreenView>) {
    let FileErrorScreen(request, file) = *screen;
    let label = if file.shown == ShownVersion::Partial {
        t!("open-error-mend")
    } else {
        t!("open-error-draw")
    };
    let mend = control(Icon::Pencil, label, OpenInEditor).key(letter('e'));
    let mend = can_be_edited(request, file).then(|| row().centered().with(mend));
    let advice = match file.location {
        Location::Disk(_) if cfg!(not(target_family = "wasm")) => {
            t!("open-error-save")
        }
        _ => t!("open-error-reopen"),
    };
    let error = file.error.as_ref().map(|error| file_error_panel(error, advice));
    let sorry = column().centered().gap(8.0).with(picture(Sprite::Rescuer, 96.0));
    let middle =
        column().gap(16.0).max_width(760.0).with(sorry.with(text(t!("open-error"), 22.0).bold()));
    let middle = row().grow().centered().with(middle.with_all(error).with_all(mend));
    view.page = page().with(header(Action::Back, file.location.file_name(), "")).with(middle);
    view.set_window_title(file.location.file_name(), "error");
}
