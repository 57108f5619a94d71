//! The title screen's page and dialogs.

use super::{Command, TitleDialog, TitleScreen, endless::endless_dialog};
use crate::{game::kit::prelude::*, library::DAILY_RACES, words::day_and_month};

/// One of the two ways into the game, which stand side by side.
fn big_button(control: Control, about: &str) -> Element {
    let words = [control.label(19.0).bold(), control.subtitle(&shorten(about, 25), 12.0)];
    let top = row().with_all(control.picture(34.0)).with(spacer()).with_all(control.keycap());
    let face = column().grow().gap(1.0).with(top).with_all(words);
    control.blank_button().height(112.0).padding(12.0, 0.0).round(14.0).grow().with(face)
}

/// The ways to play, and then the smaller buttons.
fn menu(title: &TitleScreen, save: &SaveFile, day: u32, low: bool) -> [Element; 2] {
    let dailies = DailyResults(save.progress(), DailyGame::Detour);
    let daily = match (dailies.best(day), dailies.streak(day)) {
        (None, 0) => format!("{}: the longest way", day_and_month(day)),
        (None, streak) => format!("Keep your streak of {streak}"),
        (Some(best), streak) => {
            format!("{} today · streak {streak}", "★".repeat(best.stars.into()))
        }
    };
    let onward = if title.has_begun { "Continue" } else { "Play" };
    let onward = control(Sprite::Player, onward, Command::Continue).highlighted(true);
    let detour = control(Sprite::Boulder, "Daily Detour", Command::DailyDetour).key(letter('d'));
    let big_buttons =
        [big_button(detour, &daily), big_button(onward, &title.next_name).focus_first()];
    let campaign = match title.stars {
        0 => "Make the safe way the shortest".into(),
        stars => format!("{} won so far", count(stars, "star")),
    };
    let map = control(Sprite::Hostage, "World map", Command::Campaign).key(letter('2'));
    let sandbox = control(Sprite::Rescuer, "Sandbox", Command::Sandbox).key(letter('1'));
    let show = |dialog| Command::Show(Some(dialog));
    let endless =
        control(Sprite::Crate, "Endless Escort", show(TitleDialog::EndlessEscort)).key(letter('n'));
    let buttons = [
        menu_button(map, &campaign),
        menu_button(endless, "Proven puzzles, from Easy to Fiendish"),
        menu_button(sandbox, "Paint walls, and watch it think again"),
    ];
    let last = if cfg!(target_family = "wasm") {
        control(Icon::Folder, "Open a file", Action::OpenFile).key(letter('o'))
    } else {
        control(Icon::Close, "Quit", Action::Quit).key(ctrl('q'))
    };
    let small = [
        control(Icon::Folder, "Mazes", Command::Packs).key(letter('m')),
        control(Icon::Pencil, "Editor", Command::Editor).key(letter('e')),
        control(Icon::SplitView, "Compare", Command::Compare).key(letter('c')),
        control(Icon::GraduationCap, "Be the search", Command::Learn).key(letter('b')),
        control(Icon::Screen, "Talk", Command::Talk).key(letter('t')),
        control(Icon::Flag, "Race", show(TitleDialog::Race)).key(letter('3')),
        control(Icon::Sliders, "Settings", show(TitleDialog::Settings)).key(letter('p')),
        last,
    ];
    let small = row().wrap().gap(6.0).with_all(
        small.map(|control| control.list_row().height(if low { 46.0 } else { 36.0 }).width(181.0)),
    );
    let ways = column().gap(7.0).with(row().gap(7.0).with_all(big_buttons)).with_all(buttons);
    [ways.width(369.0), small.width(369.0)]
}

pub(super) fn show(
    title: TopScreen<&TitleScreen>,
    mut view: ResMut<ScreenView>,
    save: Res<AsResource<SaveFile>>,
    clock: Res<Clock>,
) {
    let word = |word, ink| text(word, 48.0).bold().colour(ink).one_line();
    let name =
        row().gap(12.0).with(word("Maze", UiColour::Text)).with(word("Rescue", UiColour::Accent));
    let motto = text("It always takes the shortest way. Use that.", 16.0).muted().one_line();
    let name = column().centered().with(name).with(motto);
    let [ways, small] = menu(&title, &save, clock.today(), view.low);
    let card = if view.low {
        let beside = column().gap(10.0).with(name).with(small);
        panel().padding(12.0, 12.0).round(22.0).with(row().gap(10.0).with(beside).with(ways))
    } else {
        let menu = column().gap(7.0).with(ways).with(small);
        panel().padding(18.0, 14.0).round(22.0).gap(12.0).with(name).with(menu)
    };
    let (margins, chrome) = if view.low {
        (UiRect::ZERO, row().centered().with(card))
    } else if view.tall {
        (UiRect::new(px(8), px(8), px(10), px(605)), column().centered().with(spacer()).with(card))
    } else {
        (UiRect::new(px(450), px(20), px(30), px(30)), row().with(card))
    };
    let demo_maze = board(BoardId::Thumbnail(0)).fill_parent().node(|node| node.padding = margins);
    view.page = column()
        .grow()
        .with(demo_maze)
        .with(chrome.fill_parent().padding(if view.is_phone() { 0.0 } else { 28.0 }, 10.0));
    view.skin.clone_from(&title.skin);
    view.fits_low = matches!(title.dialog, None | Some(TitleDialog::EndlessEscort));
    let close = text_control("Close", Command::Show(None)).key(key(KeyCode::Escape));
    view.dialog = title.dialog.map(|open| {
        let dialog = match open {
            TitleDialog::EndlessEscort => {
                return endless_dialog(&save, clock.today(), close, view.low);
            }
            TitleDialog::Race => races(&save, clock.today()),
            TitleDialog::Settings => settings(&save),
            TitleDialog::Import => import_dialog(&title.typed),
            TitleDialog::Site => site_dialog(&title.typed),
        };
        dialog.width(400.0).with(close)
    });
}

fn switch(control: Control, on: bool) -> Element {
    let (state, ink) = if on { ("On", UiColour::Good) } else { ("Off", UiColour::Muted) };
    control.list_row().with(text(state, 15.0).bold().colour(ink).one_line())
}

fn races(save: &SaveFile, today: u32) -> Element {
    let endless = match save.endless_record() {
        0 => "Each round is harder than the last".into(),
        rounds => format!("Your best: {}", count(rounds as usize, "round")),
    };
    let daily = save.progress().best(DAILY_RACES, &today.to_string()).map_or_else(
        || "Today's maze, the same for everyone".into(),
        |best| format!("Won today in {}", count(best.turns as usize, "turn")),
    );
    let rules =
        "You both move each turn. You may break a few walls, but the rescuer can use the gaps too.";
    dialog("Race")
        .with(text(rules, 14.0).muted())
        .with(menu_button(control(Icon::Flag, "Endless", Command::Endless), &endless))
        .with(menu_button(control(Icon::Sun, "Daily", Command::DailyRace), &daily))
        .with(switch(control(Icon::Eye, "Fog", Command::ToggleFog), save.settings().fog))
}

/// A volume from 0 to 10.
fn volume_dial(name: &str, level: u8, turn: fn(i8) -> Command) -> Element {
    let button =
        |icon, word, by| control(icon, format!("{name} {word}"), turn(by)).compact_button();
    let bar = |index| {
        let bar = row().width(9.0).height(8.0 + f32::from(index) * 1.6).round(2.0);
        bar.fill(if index < level { UiColour::Accent } else { UiColour::Raised })
    };
    let volume_dial =
        row().gap(4.0).with(text(name, 15.0).grow()).with(button(Icon::Minus, "quieter", -1));
    volume_dial.with_all((0..10_u8).map(bar)).with(button(Icon::Plus, "louder", 1))
}

fn settings(save: &SaveFile) -> Element {
    let settings = save.settings();
    let theme = control(Icon::Sun, "Theme", Action::NextTheme).list_row();
    let silent =
        text("This build has no sound: see the manual's page on installing.", 13.0).muted();
    let export = control(Icon::Save, "Export", Command::Export);
    let is_web = cfg!(target_family = "wasm");
    let backups = if is_web {
        "A browser may clear its storage. Export your progress and levels to keep them."
    } else {
        "Your progress and levels, as one file for another device or the web."
    };
    let import = if is_web { Action::OpenFile } else { Command::ChooseBackup.into() };
    let import = control(Icon::Folder, "Import", import);
    let motion = control(Icon::Wait, "Reduced motion", Command::ToggleReducedMotion);
    let full_screen = control(Icon::FullScreen, "Full screen", Action::ToggleFullScreen);
    dialog("Settings")
        .gap(9.0)
        .with(theme.with(text(settings.theme.to_string(), 15.0).bold().one_line()))
        .with(switch(motion, settings.reduced_motion))
        .with(full_screen.key(key(KeyCode::F11)).list_row())
        .with(control(Icon::Keyboard, "Keys", Command::Keys).list_row())
        .with_all(
            (!is_web)
                .then(|| control(Icon::Link, "Address for links", Command::ChooseSite).list_row()),
        )
        .with(volume_dial("Sounds", settings.volume, Command::Volume))
        .with(volume_dial("Music", settings.music, Command::Music))
        .with_all(cfg!(not(sound)).then_some(silent))
        .with(text(backups, 13.0).muted())
        .with(row().gap(8.0).with_all([export, import].map(|it| Element::from(it).grow())))
}

fn import_dialog(path: &str) -> Element {
    let how = "Type the backup's path, or drop it on this window. Its wins and levels are added to those here.";
    field_dialog("Import", how, ("Backup", path), text_control("Import", Command::Import))
}

fn site_dialog(address: &str) -> Element {
    let how = "Where the game is on the web. With it, a share link opens in any browser; without, the game copies a code.";
    field_dialog(
        "Address for links",
        how,
        ("Address", address),
        text_control("Set", Command::SetSite),
    )
}

fn field_dialog(
    title: &str,
    how: &str,
    (label, typed): (&'static str, &str),
    answer: Control,
) -> Element {
    dialog(title)
        .with(text(how, 14.0).muted())
        .with(text_field(TextField { id: 0, label, text: typed.into(), is_number: false }))
        .with(answer.key(key(KeyCode::Enter)).highlighted(true))
}
