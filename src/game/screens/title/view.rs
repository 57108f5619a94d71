//! The title screen's page and dialogs.

use bevy::prelude::*;

use super::{Command, Dialog, Title, today};
use crate::{
    game::kit::{
        action::Action,
        board::BoardId,
        keys::{ctrl, key, letter},
        stack::Top,
        storage::{DAILY, SaveFile},
        ui::*,
    },
    theme::Sprite,
};

/// A large button with a line about where it leads.
fn door(control: Control, about: &str) -> El {
    let about = text(about, 13.0).muted().one_line();
    let words = column().grow().with(control.label(18.0).bold()).with(about);
    let sign = row().centered().width(42.0).all(control.picture(28.0));
    control
        .plate()
        .height(60.0)
        .gap(12.0)
        .padding(12.0, 0.0)
        .with(sign)
        .with(words)
        .all(control.keycap())
}

pub(super) fn show(title: Top<&Title>, mut view: ResMut<View>, save: Res<SaveFile>) {
    let stars = title.stars;
    let campaign = if stars > 0 {
        format!("Escort: {} won so far", count(stars, "star"))
    } else {
        "Escort: make the safe way the shortest".into()
    };
    let doors = [
        door(
            control(Sprite::Rescuer, "Sandbox", Command::Sandbox).key(letter('1')),
            "Paint walls, and watch it think again",
        ),
        door(control(Sprite::Hostage, "Campaign", Command::Campaign).key(letter('2')), &campaign),
        door(
            control(Sprite::Player, "Race", Command::Show(Some(Dialog::Race))).key(letter('3')),
            "Beat a perfect rescuer to the hostage",
        ),
    ];
    let last = if cfg!(target_family = "wasm") {
        control(Icon::Folder, "Open a file", Action::OpenFile).key(letter('o'))
    } else {
        control(Icon::Close, "Quit", Action::Quit).key(ctrl('q'))
    };
    let small = [
        control(Icon::Folder, "Mazes", Command::Packs).key(letter('m')),
        control(Icon::Pencil, "Editor", Command::Editor).key(letter('e')),
        control(Icon::Panes, "Compare", Command::Compare).key(letter('c')),
        control(Icon::Screen, "Talk", Command::Talk).key(letter('t')),
        control(Icon::Sliders, "Settings", Command::Show(Some(Dialog::Settings))).key(letter('p')),
        last,
    ];
    let small =
        row().wrap().gap(8.0).all(small.map(|control| control.line().height(42.0).width(181.0)));
    let size = if view.tall { 46.0 } else { 56.0 };
    let word = |word, ink| text(word, size).bold().ink(ink).one_line();
    let name =
        row().gap(size / 4.0).with(word("Maze", Ink::Text)).with(word("Rescue", Ink::Accent));
    let name = column()
        .with(name)
        .with(text("It always takes the shortest way. Use that.", 17.0).muted().one_line());
    let keys = row()
        .gap(14.0)
        .padding(0.0, 6.0)
        .with(tip("↑ ↓", "choose"))
        .with(tip("Enter", "start"))
        .with(tip("Drop", "a maze file"));
    let list = column().gap(8.0).width(371.0).all(doors).with(small).with(keys.wide_only());
    let showcase = board(BoardId::Picture(0));
    view.page = if view.tall {
        page().centered().gap(16.0).with(name).with(showcase.width(370.0)).with(list)
    } else {
        let left = column().centered().stretch().gap(22.0).with(name).with(list);
        row().grow().stretch().padding(48.0, 40.0).gap(48.0).with(left).with(showcase)
    };
    let close = choice("Close", Command::Show(None)).key(key(KeyCode::Escape));
    view.dialog = title.dialog.map(|open| {
        let dialog = match open {
            Dialog::Race => races(&save),
            Dialog::Settings => settings(&save),
            Dialog::Import => importing(&title.backup),
        };
        dialog.width(400.0).with(close)
    });
}

fn switch(control: Control, on: bool) -> El {
    let state = text(if on { "On" } else { "Off" }, 15.0).bold().ink(if on {
        Ink::Good
    } else {
        Ink::Muted
    });
    control.line().with(state.one_line())
}

fn races(save: &SaveFile) -> El {
    let endless = match save.endless() {
        0 => "Each round is harder than the last".into(),
        rounds => format!("Your best: {}", count(rounds as usize, "round")),
    };
    let daily = save.progress().best(DAILY, &today().to_string()).map_or_else(
        || "Today's maze, the same for everyone".into(),
        |best| format!("Won today in {}", count(best.turns as usize, "turn")),
    );
    let rules =
        "You both move each turn. You may break a few walls, but the rescuer can use the gaps too.";
    dialog("Race")
        .with(text(rules, 14.0).muted())
        .with(door(control(Icon::Flag, "Endless", Command::Endless), &endless))
        .with(door(control(Icon::Sun, "Daily", Command::Daily), &daily))
        .with(switch(control(Icon::Eye, "Fog", Command::ToggleFog), save.settings().fog))
}

fn settings(save: &SaveFile) -> El {
    let settings = save.settings();
    let theme = control(Icon::Sun, "Theme", Action::NextTheme).line();
    let turn = |icon, name, by| control(icon, name, Command::Volume(by)).brief();
    let bar = |index| {
        row()
            .width(9.0)
            .height(8.0 + f32::from(index) * 1.6)
            .round(2.0)
            .fill(if index < settings.volume { Ink::Accent } else { Ink::Raised })
    };
    let volume = row()
        .gap(4.0)
        .with(text("Volume", 15.0).grow())
        .with(turn(Icon::Minus, "Quieter", -1))
        .all((0..10_u8).map(bar))
        .with(turn(Icon::Plus, "Louder", 1));
    let silent =
        text("This build has no sound: see the manual's page on installing.", 13.0).muted();
    let export = control(Icon::Save, "Export", Command::Export);
    let (backups, import) = if cfg!(target_family = "wasm") {
        (
            "A browser may clear its storage. Export your progress and levels to keep them.",
            Action::OpenFile,
        )
    } else {
        (
            "Your progress and levels, as one file for another device or the web.",
            Command::ChooseBackup.into(),
        )
    };
    let import = control(Icon::Folder, "Import", import);
    dialog("Settings")
        .with(theme.with(text(settings.theme.to_string(), 15.0).bold().one_line()))
        .with(switch(
            control(Icon::Wait, "Reduced motion", Command::ToggleReducedMotion),
            settings.reduced_motion,
        ))
        .with(
            control(Icon::Frame, "Full screen", Action::ToggleFullScreen)
                .key(key(KeyCode::F11))
                .line(),
        )
        .with(control(Icon::Keys, "Keys", Command::Keys).line())
        .with(volume)
        .all(cfg!(not(sound)).then_some(silent))
        .with(text(backups, 13.0).muted())
        .with(row().gap(8.0).all([export, import].map(|it| El::from(it).grow())))
}

fn importing(path: &str) -> El {
    let field = Field { id: 0, label: "Backup", text: path.into(), is_number: false };
    let how = "Type the backup's path, or drop it on this window. Its wins and levels are added to those here.";
    dialog("Import")
        .with(text(how, 14.0).muted())
        .with(text_field(field))
        .with(choice("Import", Command::Import).key(key(KeyCode::Enter)).lit(true))
}
