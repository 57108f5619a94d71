//! Shows why a file cannot be opened, and opens it as soon as it is fixed.

use bevy::prelude::*;

use super::open::{Open, Purpose, Request};
use crate::{
    files::{is_special, is_zip_path},
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, ScreenCommand},
        keys::letter,
        stack::Top,
        storage::{LiveFile, Shown},
        ui::*,
    },
    library::Location,
    theme::Sprite,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, (retry.in_set(Phase::Apply), show.in_set(Phase::Show)));
}

/// The file is a field and not a component, or the page would also get the kit's error banner.
#[derive(Component)]
struct FileErrorScreen(Request, LiveFile);

#[derive(Debug, PartialEq)]
struct OpenInEditor;

impl ScreenCommand for OpenInEditor {}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::FileError(request, file) = &*open {
        let mut file = file.clone();
        if can_be_edited(request, &file) {
            file.salvage();
        }
        kit.push(FileErrorScreen(request.clone(), file), None);
    }
}

/// A pipe cannot be read a second time: that would wait for ever.
fn can_be_edited(request: &Request, file: &LiveFile) -> bool {
    !file.location.on_disk().is_some_and(is_special)
        && !file.location.is_deck()
        && !is_zip_path(file.location.path())
        && !matches!(request.purpose, Purpose::Talk)
}

fn retry(screen: Top<&FileErrorScreen>, actions: Res<Actions>, mut kit: Kit) {
    let FileErrorScreen(request, file) = *screen;
    if file.changed() {
        kit.pop();
        kit.commands.trigger(Open::File(request.clone()));
    } else if actions.contains(&OpenInEditor.into()) {
        kit.pop();
        let (location, purpose) = (Some(file.location.clone()), Purpose::Mend);
        kit.commands.trigger(Open::File(Request { location, purpose, ..request.clone() }));
    }
}

fn show(screen: Top<&FileErrorScreen>, mut view: ResMut<View>) {
    let FileErrorScreen(request, file) = *screen;
    let label = if file.shown == Shown::Part { "Mend it in the editor" } else { "Draw a new one" };
    let mend = control(Icon::Pencil, label, OpenInEditor).key(letter('e'));
    let mend = can_be_edited(request, file).then(|| row().centered().with(mend));
    let advice = match file.location {
        Location::Disk(_) if cfg!(not(target_family = "wasm")) => {
            "Fix the file and save it, and it opens here."
        }
        _ => "Fix it and open it again.",
    };
    let error = file.error.as_ref().map(|error| problem(error, advice));
    let sorry = column().centered().gap(8.0).with(picture(Sprite::Rescuer, 96.0));
    let middle = column()
        .gap(16.0)
        .most(760.0)
        .with(sorry.with(text("This file cannot be opened yet", 22.0).bold()));
    let middle = row().grow().centered().with(middle.all(error).all(mend));
    view.page = page().with(header(Action::Back, &file.location.file_name(), "")).with(middle);
    view.name_window(&file.location.file_name(), "error");
}
