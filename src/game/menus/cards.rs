//! The page of the level map: a trail of worlds or packs, and a card for each level.

use bevy::prelude::*;

use super::{
    Choice,
    browser::{Browser, best},
};
use crate::{
    drawing::Drawing,
    game::{
        action::Action,
        board::{BoardId, Canvas},
        input::key,
        open::name_of,
        screen::Top,
        storage::{Folders, Pack, Store},
        ui::*,
    },
    maze::Mode,
    theme::{Art, Sprite},
};

const EMBLEMS: [Sprite; 6] =
    [Sprite::Player, Sprite::Plate1, Sprite::Crate, Sprite::Trap, Sprite::Hostage, Sprite::Freed];

/// A pack's stars, and the most that it has to give.
pub(super) fn tally(pack: &Pack, store: &Store) -> (usize, usize) {
    let won = pack.entries.iter().filter_map(|entry| best(pack, entry, store));
    (won.map(|best| usize::from(best.stars)).sum(), 3 * pack.entries.len())
}

pub(super) fn show(
    browser: Top<&Browser>,
    mut view: ResMut<View>,
    store: Res<Store>,
    folders: Res<Folders>,
) {
    let tall = view.tall;
    let (name, line) = match (browser.is_campaign, cfg!(target_family = "wasm") || tall) {
        (true, _) => ("Campaign", "Play in any order. Three stars for par.".into()),
        (false, true) => ("Mazes", "The examples, and the levels that you save.".into()),
        (false, false) => (
            "Mazes",
            format!("Any folder of mazes in {} is a pack.", folders.user_packs().display()),
        ),
    };
    let pack = browser.packs.get(browser.pack);
    let stars = pack.map_or(0, |pack| store.stars_on(&pack.shelf));
    view.name_window(
        name,
        &format!(
            "{} · {}",
            count(pack.map_or(0, |it| it.entries.len()), "level"),
            count(stars as usize, "star")
        ),
    );

    let room = if tall { 2 } else { 6 };
    let first = browser.pack / room * room;
    let mut trail = row().centered();
    for index in (first..browser.packs.len()).take(room) {
        let link = row().width(14.0).height(4.0).fill(if browser.is_campaign {
            Ink::Route
        } else {
            Ink::Clear
        });
        trail = trail.all((index > first).then_some(link)).with(stop(&browser, index, &store));
    }

    let shown = browser.shown();
    let columns = if tall {
        2
    } else if shown.len() > 6 {
        4
    } else {
        3
    };
    let next_up = pack.and_then(|pack| {
        shown.clone().find(|&index| best(pack, &pack.entries[index], &store).is_none())
    });
    let mut cards = pack
        .into_iter()
        .flat_map(|pack| shown.clone().map(move |index| (pack, index)))
        .map(|(pack, index)| {
            card(&browser, pack, index, &store)
                .when(index == next_up.unwrap_or(shown.start), El::first)
        });
    let mut line_of_cards = |_| {
        row()
            .grow()
            .stretch()
            .gap(10.0)
            .all((0..columns).map(|_| row().grow().stretch().all(cards.next())))
    };
    let grid = column()
        .grow()
        .gap(10.0)
        .all((0..shown.len().div_ceil(columns).max(2)).map(&mut line_of_cards));

    let has_next = browser.pack + 1 < browser.packs.len() || browser.page + 1 < browser.pages();
    let previous = control(Icon::Left, "Previous", Action::Previous)
        .key(key(KeyCode::PageUp))
        .enabled(browser.pack + browser.page > 0);
    let next =
        control(Icon::Right, "Next", Action::Next).key(key(KeyCode::PageDown)).enabled(has_next);
    let pages = (browser.pages() > 1).then(|| {
        text(format!("Page {} of {}", browser.page + 1, browser.pages()), 14.0).muted().one_line()
    });
    let foot = row()
        .gap(12.0)
        .with(tip("← ↑ ↓ →", "choose"))
        .with(tip("Enter", "play"))
        .with(spacer())
        .all(pages)
        .with(previous)
        .with(next);
    view.page = page().with(header(Action::Back, name, &line)).with(trail).with(grid).with(foot);
}

fn stop(browser: &Browser, index: usize, store: &Store) -> El {
    let pack = &browser.packs[index];
    let (emblem, note): (Art, _) = if browser.is_campaign {
        let (won, most) = tally(pack, store);
        (EMBLEMS[index % EMBLEMS.len()].into(), format!("★ {won} / {most}"))
    } else {
        let stars = Some(store.stars_on(&pack.shelf)).filter(|&stars| stars > 0);
        (
            Icon::Folder.into(),
            count(pack.entries.len(), "maze")
                + &stars.map_or_else(String::new, |stars| format!("  ★ {stars}")),
        )
    };
    let control = control(emblem, "", Action::Menu(Choice::Pack(index)));
    let words = column()
        .grow()
        .with(text(shorten(&pack.folder.title(), 26), 13.0).bold())
        .with(text(note, 12.0).muted().one_line());
    let edge = if index == browser.pack { Ink::Accent } else { Ink::Panel };
    let plate = control
        .plate()
        .height(62.0)
        .padding(7.0, 0.0)
        .grow()
        .most(190.0)
        .clip()
        .fill(Ink::Panel)
        .edge(edge, 2.0);
    plate.all(control.picture(22.0)).with(words)
}

fn card(browser: &Browser, pack: &Pack, index: usize, store: &Store) -> El {
    let entry = &pack.entries[index];
    let card = panel()
        .padding(10.0, 9.0)
        .grow()
        .clip()
        .role(Role::Button(Action::Menu(Choice::Level(browser.pack, index))));
    let name = |name: &str| row().clip().with(text(shorten(name, 26), 15.0).bold().one_line());
    let level = match entry.level() {
        Ok(level) => level,
        Err(error) => {
            let line = error
                .position
                .map_or_else(String::new, |position| format!("Line {}: ", position.line));
            let why =
                text(shorten(&(line + &error.message), 130), 12.0).ink(Ink::Danger).centered();
            let body = column()
                .grow()
                .centered()
                .clip()
                .gap(6.0)
                .with(picture(Icon::Warning, 30.0).ink(Ink::Danger))
                .with(why);
            return card.with(body).with(name(&entry.place.file_name()));
        }
    };
    let best = best(pack, entry, store);
    let note = match (level.header.mode, level.header.par, best) {
        (Mode::Sandbox, ..) => format!("Sandbox, {}", level.maze.size()),
        (_, Some(par), Some(best)) => format!("Par {par}, best {}", best.turns),
        (_, Some(par), None) => format!("Par {par}"),
        (mode, None, _) => mode.to_string(),
    };
    let won = level.header.mode.has_par().then(|| stars(best.map_or(0, |best| best.stars), 17.0));
    let number = if browser.is_campaign {
        format!("{}-{}  ", browser.pack + 1, index + 1)
    } else {
        String::new()
    };
    let words = column()
        .with(name(&(number + &name_of(level, Some(&entry.place)))))
        .with(row().with(text(note, 12.0).muted().grow()).all(won));
    card.with(board(BoardId::Picture(index))).with(words)
}

pub(super) fn paint(browser: Top<&Browser>, mut canvas: Canvas) {
    for index in browser.shown() {
        if let Ok(level) = browser.packs[browser.pack].entries[index].level() {
            canvas.draw(BoardId::Picture(index), &Drawing::of(&level.maze), &browser.dirty);
        }
    }
}
