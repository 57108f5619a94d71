//! The title screen, and its dialogs for races and settings.

use bevy::prelude::*;

use super::{Choice, DAILY, browser::Browser, showcase::Showcase};
use crate::{
    game::{
        Phase, Purpose, Request,
        action::{Action, Actions},
        board::BoardId,
        clock::{fresh_seed, unix_time},
        input::{key, letter},
        open::Origin,
        screen::{Shell, Top, push},
        sound::Cue,
        storage::{CAMPAIGN, Store},
        ui::*,
    },
    rules::race,
    theme::Sprite,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (apply.in_set(Phase::Apply), show.in_set(Phase::Show)));
}

/// With the choice whose dialog is open.
#[derive(Component, Default)]
struct Title(Option<Choice>);

pub fn open_title(world: &mut World) {
    push(world, (Title::default(), Showcase::default()));
}

/// By universal time, so that everyone has the same race.
fn today() -> u32 {
    (unix_time().as_secs() / 86_400) as u32
}

fn apply(mut title: Top<&mut Title>, actions: Res<Actions>, mut shell: Shell) {
    for action in actions.iter() {
        let mut open = |purpose| shell.open(Request::new(None, purpose));
        match *action {
            Action::Menu(Choice::Sandbox) => open(Purpose::default()),
            Action::Menu(Choice::Talk) => open(Purpose::Talk),
            Action::Compare => open(Purpose::Compare(Vec::new())),
            Action::OpenEditor => open(Purpose::Edit),
            Action::Menu(Choice::Campaign) => {
                shell.push(Browser::campaign(&shell.folders, &shell.store));
            }
            Action::Menu(Choice::Packs) => shell.push(Browser::packs(&shell.folders, None)),
            Action::Menu(dialog @ (Choice::Race | Choice::Settings)) => title.0 = Some(dialog),
            Action::Menu(Choice::Close) => title.0 = None,
            Action::Menu(Choice::Endless) => {
                let seed = fresh_seed();
                shell.start(race::endless(seed, 1), Origin::Endless { seed, round: 1 });
            }
            Action::Menu(Choice::Daily) => {
                shell.start(race::daily(today()), Origin::Daily(today()));
            }
            Action::ToggleFog => shell.store.adjust(|settings| settings.fog ^= true),
            Action::Menu(Choice::ReducedMotion) => {
                shell.store.adjust(|it| it.reduced_motion ^= true);
            }
            Action::Menu(Choice::Volume(by)) => {
                shell.store.adjust(|it| it.volume = it.volume.saturating_add_signed(by).min(10));
                shell.play(Cue::Rescue);
            }
            _ => {}
        }
    }
}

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

fn show(title: Top<&Title>, mut view: ResMut<View>, store: Res<Store>) {
    let menu = |choice| Action::Menu(choice);
    let stars = store.stars_on(CAMPAIGN);
    let campaign = if stars > 0 {
        format!("Puzzles: {} won so far", count(stars as usize, "star"))
    } else {
        "Puzzles: make the safe way the shortest".into()
    };
    let doors = [
        door(
            control(Sprite::Rescuer, "Sandbox", menu(Choice::Sandbox)).key(letter('1')),
            "Paint walls, and watch it think again",
        ),
        door(
            control(Sprite::Hostage, "Campaign", menu(Choice::Campaign)).key(letter('2')),
            &campaign,
        ),
        door(
            control(Sprite::Player, "Race", menu(Choice::Race)).key(letter('3')),
            "Beat a perfect rescuer to the hostage",
        ),
    ];
    let last = if cfg!(target_family = "wasm") {
        control(Icon::Folder, "Open a file", Action::OpenFile).key(letter('o'))
    } else {
        control(Icon::Close, "Quit", Action::Quit).key(letter('q'))
    };
    let small = [
        control(Icon::Folder, "Mazes", menu(Choice::Packs)).key(letter('m')),
        control(Icon::Pencil, "Editor", Action::OpenEditor).key(letter('e')),
        control(Icon::Panes, "Compare", Action::Compare).key(letter('c')),
        control(Icon::Screen, "Talk", menu(Choice::Talk)).key(letter('t')),
        control(Icon::Sliders, "Settings", menu(Choice::Settings)).key(letter('p')),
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
    let close = choice("Close", menu(Choice::Close)).key(key(KeyCode::Escape));
    view.dialog = title.0.map(|open| {
        if open == Choice::Race { races(&store) } else { settings(&store) }.width(400.0).with(close)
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

fn races(store: &Store) -> El {
    let endless = match store.endless() {
        0 => "Each round is harder than the last".into(),
        rounds => format!("Your best: {}", count(rounds as usize, "round")),
    };
    let daily = store.best(DAILY, &today().to_string()).map_or_else(
        || "Today's maze, the same for everyone".into(),
        |best| format!("Won today in {}", count(best.turns as usize, "turn")),
    );
    let rules =
        "You both move each turn. You may break a few walls, but the rescuer can use the gaps too.";
    dialog("Race")
        .with(text(rules, 14.0).muted())
        .with(door(control(Icon::Flag, "Endless", Action::Menu(Choice::Endless)), &endless))
        .with(door(control(Icon::Sun, "Daily", Action::Menu(Choice::Daily)), &daily))
        .with(switch(control(Icon::Eye, "Fog", Action::ToggleFog), store.settings().fog))
}

fn settings(store: &Store) -> El {
    let settings = store.settings();
    let theme = control(Icon::Sun, "Theme", Action::NextTheme).line();
    let louder = |icon, by| control(icon, "", Action::Menu(Choice::Volume(by))).brief();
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
        .with(louder(Icon::Minus, -1))
        .all((0..10_u8).map(bar))
        .with(louder(Icon::Plus, 1));
    let silent =
        text("This build has no sound: see the manual's page on installing.", 13.0).muted();
    dialog("Settings")
        .with(theme.with(text(settings.theme.to_string(), 15.0).bold().one_line()))
        .with(switch(
            control(Icon::Wait, "Reduced motion", Action::Menu(Choice::ReducedMotion)),
            settings.reduced_motion,
        ))
        .with(
            control(Icon::Frame, "Full screen", Action::ToggleFullScreen)
                .key(key(KeyCode::F11))
                .line(),
        )
        .with(volume)
        .all(cfg!(not(sound)).then_some(silent))
}
