//! The title screen's page and dialogs.

use super::{
    Command, TitleDialog, TitleScreen, daily::daily_line, endless::endless_dialog, language,
};
use crate::game::kit::{language::Languages, prelude::*};
use crate::library::DAILY_RACES;

/// One of the two ways into the game, which stand side by side.
fn big_button(control: Control, about: &str) -> Element {
    let words = [control.label(19.0).bold(), control.subtitle(shorten(about, 25), 12.0)];
    let top = row().with_all(control.picture(34.0)).with(spacer()).with_all(control.keycap());
    let face = column().grow().gap(1.0).with(top).with_all(words);
    control.blank_button().height(112.0).padding(12.0, 0.0).round(14.0).grow().with(face)
}

/// The ways to play, and then the smaller buttons.
fn menu(title: &TitleScreen, save: &SaveFile, day: u32, low: bool) -> [Element; 2] {
    let daily = daily_line(save, DailyGame::Detour, day);
    let onward = if title.has_begun { t!("title-continue") } else { t!("title-play") };
    let onward = control(Sprite::Player, onward, Command::Continue).highlighted(true);
    let detour =
        control(Sprite::Boulder, t!("title-daily-detour"), Command::DailyDetour).key(letter('d'));
    let big_buttons =
        [big_button(detour, &daily), big_button(onward, &title.next_name).focus_first()];
    let campaign = match title.stars {
        0 => t!("title-world-map-about"),
        stars => t!("title-stars-won", stars = stars),
    };
    let map = control(Sprite::Hostage, t!("title-world-map"), Command::Campaign).key(letter('2'));
    let sandbox = control(Sprite::Rescuer, t!("title-sandbox"), Command::Sandbox).key(letter('1'));
    let show = |dialog| Command::Show(Some(dialog));
    let endless =
        control(Sprite::Crate, t!("title-endless-escort"), show(TitleDialog::EndlessEscort))
            .key(letter('n'));
    let buttons = [
        menu_button(map, campaign),
        menu_button(endless, t!("title-endless-escort-about")),
        menu_button(sandbox, t!("title-sandbox-about")),
    ];
    let last = if cfg!(target_family = "wasm") {
        control(Icon::Folder, t!("title-open-file"), Action::OpenFile).key(letter('o'))
    } else {
        control(Icon::Close, t!("title-quit"), Action::Quit).key(ctrl('q'))
    };
    let small = [
        control(Icon::Folder, t!("title-mazes"), Command::Packs).key(letter('m')),
        control(Icon::Pencil, t!("title-editor"), Command::Editor).key(letter('e')),
        control(Icon::SplitView, t!("title-compare"), Command::Compare).key(letter('c')),
        control(Icon::GraduationCap, t!("title-learn"), Command::Learn).key(letter('b')),
        control(Icon::Screen, t!("title-talk"), Command::Talk).key(letter('t')),
        control(Icon::Flag, t!("title-race"), show(TitleDialog::Race)).key(letter('3')),
        control(Icon::Sliders, t!("title-settings"), show(TitleDialog::Settings)).key(letter('p')),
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
    (clock, languages): (Res<Clock>, Res<Languages>),
) {
    let word = |word, ink| text(word, 48.0).bold().colour(ink).one_line();
    let name =
        row().gap(12.0).with(word("Maze", UiColour::Text)).with(word("Rescue", UiColour::Accent));
    let motto = text(t!("title-motto"), 16.0).muted().one_line();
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
    let close = text_control(t!("close"), Command::Show(None)).key(key(KeyCode::Escape));
    view.dialog = title.dialog.map(|open| {
        let dialog = match open {
            TitleDialog::EndlessEscort => {
                return endless_dialog(&save, clock.today(), close, view.low);
            }
            TitleDialog::Race => races(&save, clock.today()),
            TitleDialog::Settings => settings(&save),
            TitleDialog::Import => import_dialog(&title.typed),
            TitleDialog::Language => language::dialog_for(&title, &save, &languages),
            TitleDialog::Site => site_dialog(&title.typed),
        };
        dialog.width(400.0).with(close)
    });
}

fn switch(control: Control, on: bool) -> Element {
    let (state, ink) =
        if on { (t!("title-on"), UiColour::Good) } else { (t!("title-off"), UiColour::Muted) };
    control.list_row().with(text(state, 15.0).bold().colour(ink).one_line())
}

fn races(save: &SaveFile, today: u32) -> Element {
    let endless = match save.endless_record() {
        0 => t!("title-race-endless-about"),
        rounds => t!("title-race-record", rounds = rounds),
    };
    let daily = save.progress().best(DAILY_RACES, &today.to_string()).map_or_else(
        || t!("title-race-daily-about"),
        |best| t!("title-race-daily-won", turns = best.turns),
    );
    dialog(t!("title-race"))
        .with(text(t!("title-race-rules"), 14.0).muted())
        .with(menu_button(control(Icon::Flag, t!("title-race-endless"), Command::Endless), endless))
        .with(menu_button(control(Icon::Sun, t!("title-race-daily"), Command::DailyRace), daily))
        .with(switch(control(Icon::Eye, t!("title-fog"), Command::ToggleFog), save.settings().fog))
}

/// A volume from 0 to 10.
fn volume_dial(name: &str, level: u8, turn: fn(i8) -> Command) -> Element {
    let button = |icon, label, by| control(icon, label, turn(by)).compact_button();
    let quieter = button(Icon::Minus, t!("title-quieter", dial = name), -1);
    let louder = button(Icon::Plus, t!("title-louder", dial = name), 1);
    let bar = |index| {
        let bar = row().width(9.0).height(8.0 + f32::from(index) * 1.6).round(2.0);
        bar.fill(if index < level { UiColour::Accent } else { UiColour::Raised })
    };
    let volume_dial = row().gap(4.0).with(text(name, 15.0).grow()).with(quieter);
    volume_dial.with_all((0..10_u8).map(bar)).with(louder)
}

fn settings(save: &SaveFile) -> Element {
    let settings = save.settings();
    let theme = control(Icon::Sun, t!("key-theme"), Action::NextTheme).list_row();
    let silent = text(t!("title-no-sound"), 13.0).muted();
    let export = control(Icon::Save, t!("title-export"), Command::Export);
    let is_web = cfg!(target_family = "wasm");
    let backups = if is_web { t!("title-backups-web") } else { t!("title-backups") };
    let import = if is_web { Action::OpenFile } else { Command::ChooseBackup.into() };
    let import = control(Icon::Folder, t!("title-import"), import);
    let motion = control(Icon::Wait, t!("title-reduced-motion"), Command::ToggleReducedMotion);
    let full_screen = control(Icon::FullScreen, t!("ui-full-screen"), Action::ToggleFullScreen);
    dialog(t!("title-settings"))
        .gap(9.0)
        .with(
            theme
                .with(text(t!("title-theme-name", theme = settings.theme), 15.0).bold().one_line()),
        )
        .with(switch(motion, settings.reduced_motion))
        .with(full_screen.key(key(KeyCode::F11)).list_row())
        .with(control(Icon::Keyboard, t!("title-keys"), Command::Keys).list_row())
        .with_all(
            (!is_web)
                .then(|| control(Icon::Link, t!("title-site"), Command::ChooseSite).list_row()),
        )
        .with(language::buttons(settings))
        .with(volume_dial(&t!("title-sounds"), settings.volume, Command::Volume))
        .with(volume_dial(&t!("title-music"), settings.music, Command::Music))
        .with_all(cfg!(not(sound)).then_some(silent))
        .with(text(backups, 13.0).muted())
        .with(row().gap(8.0).with_all([export, import].map(|it| Element::from(it).grow())))
}

fn import_dialog(path: &str) -> Element {
    let how = t!("title-import-how");
    field_dialog(
        t!("title-import"),
        how,
        (t!("title-backup-field"), path),
        text_control(t!("title-import"), Command::Import),
    )
}

fn site_dialog(address: &str) -> Element {
    let how = t!("title-site-how");
    field_dialog(
        t!("title-site"),
        how,
        (t!("title-site-field"), address),
        text_control(t!("title-site-set"), Command::SetSite),
    )
}

fn field_dialog(
    title: String,
    how: String,
    (label, typed): (String, &str),
    answer: Control,
) -> Element {
    dialog(title)
        .with(text(how, 14.0).muted())
        .with(text_field(TextField { id: 0, label, text: typed.into(), is_number: false }))
        .with(answer.key(key(KeyCode::Enter)).highlighted(true))
}
