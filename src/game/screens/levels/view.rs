//! The page of the packs: a tab for each, and a card for each level.

use bevy::prelude::*;

use super::{Command, Levels, Question};
use crate::{
    drawing::Drawing,
    game::kit::{
        action::Action,
        board::{BoardId, Canvas},
        keys::{key, letter},
        stack::Top,
        storage::{Folders, Pack, Progress, SaveFile, name_of},
        ui::*,
    },
};

pub(super) fn show(
    levels: Top<&Levels>,
    mut view: ResMut<View>,
    save: Res<SaveFile>,
    folders: Res<Folders>,
) {
    let (tall, progress) = (view.tall, save.progress());
    let line = if cfg!(target_family = "wasm") || tall {
        "The examples, the extras, and the levels that you save.".into()
    } else {
        format!("Any folder of mazes in {} is a pack.", folders.user_packs().display())
    };
    let (name, pack) = ("Mazes", levels.packs.get(levels.pack));
    let stars = pack.map_or(0, |pack| pack.stars(progress));
    view.name_window(
        name,
        &format!(
            "{} · {}",
            count(pack.map_or(0, |it| it.entries.len()), "level"),
            count(stars, "star")
        ),
    );

    // As many packs as have room for their names.
    let room = if tall { 2 } else { 6 };
    let first = levels.pack / room * room;
    let tabs = (first..levels.packs.len()).take(room).map(|index| tab(&levels, index, progress));
    let tabs = row().centered().gap(14.0).all(tabs);

    let shown = levels.shown();
    let columns = if tall {
        2
    } else if shown.len() > 6 {
        4
    } else {
        3
    };
    let next_up = pack.and_then(|pack| {
        shown.clone().find(|&index| pack.standing(&pack.entries[index], progress).score().is_none())
    });
    let cards = pack
        .into_iter()
        .flat_map(|pack| shown.clone().map(move |index| (pack, index)))
        .map(|(pack, index)| {
            let card = card(&levels, pack, index, progress)
                .when(index == next_up.unwrap_or(shown.start), El::first);
            column().grow().gap(4.0).with(card).all(pack.id.is_users().then(|| tools(index, tall)))
        });
    let grid = card_grid(columns, shown.len().div_ceil(columns).max(2), cards);

    let has_next = levels.pack + 1 < levels.packs.len() || levels.page + 1 < levels.pages();
    let previous = control(Icon::Left, "Previous", Command::Previous)
        .key(key(KeyCode::PageUp))
        .enabled(levels.pack + levels.page > 0);
    let next =
        control(Icon::Right, "Next", Command::Next).key(key(KeyCode::PageDown)).enabled(has_next);
    let pages = (levels.pages() > 1).then(|| {
        text(format!("Page {} of {}", levels.page + 1, levels.pages()), 14.0).muted().one_line()
    });
    let foot = row()
        .gap(12.0)
        .with(tip("← ↑ ↓ →", "choose"))
        .with(tip("Enter", "play"))
        .with(spacer())
        .all(pages)
        .with(previous)
        .with(next);
    let new =
        control(Icon::Plus, if tall { "New" } else { "New level" }, Command::New).key(letter('n'));
    let top = header(Action::Back, name, &line).with(new);
    view.dialog = levels.question.as_ref().map(Question::dialog);
    view.page = page().with(top).with(tabs).with(grid).with(foot);
}

fn tab(levels: &Levels, index: usize, progress: &Progress) -> El {
    let pack = &levels.packs[index];
    let stars = Some(pack.stars(progress)).filter(|&stars| stars > 0);
    let note = count(pack.entries.len(), "maze")
        + &stars.map_or_else(String::new, |stars| format!("  ★ {stars}"));
    let control = control(Icon::Folder, pack.folder.title(), Command::Pack(index));
    let words = column()
        .grow()
        .with(text(shorten(&pack.folder.title(), 26), 13.0).bold())
        .with(text(note, 12.0).muted().one_line());
    let edge = if index == levels.pack { Ink::Accent } else { Ink::Panel };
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

/// What can be done with one of the user's own levels.
fn tools(level: usize, tall: bool) -> El {
    let tools = [
        control(Icon::Pencil, "Edit", Command::Edit(level)),
        control(Icon::Tag, "Rename", Command::AskForName(level)),
        control(Icon::Bin, "Delete", Command::AskToDelete(level)),
    ];
    row().gap(4.0).all(tools.map(|tool| {
        let plate = tool.plate().height(if tall { 32.0 } else { 28.0 }).padding(0.0, 0.0).gap(4.0);
        plate.fill(Ink::Panel).grow().all(tool.picture(15.0)).with(tool.label(12.0).wide_only())
    }))
}

fn card(levels: &Levels, pack: &Pack, index: usize, progress: &Progress) -> El {
    let entry = &pack.entries[index];
    let title = entry
        .level()
        .map_or_else(|_| entry.location.file_name(), |level| name_of(level, Some(&entry.location)));
    let card =
        panel().padding(10.0, 9.0).grow().clip().button(&title, Command::Level(levels.pack, index));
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
            let mend = pack.id.is_users().then(|| text("Opens in the editor", 12.0).muted());
            return card.with(body).with(column().with(name(&title)).all(mend));
        }
    };
    let (note, best) = (pack.note(entry, level, progress), pack.standing(entry, progress).score());
    let won = level.header.mode.has_par().then(|| stars(best.map_or(0, |best| best.stars), 17.0));
    let words =
        column().with(name(&title)).with(row().with(text(note, 12.0).muted().grow()).all(won));
    card.with(board(BoardId::Picture(index))).with(words)
}

pub(super) fn paint(levels: Top<&Levels>, mut canvas: Canvas) {
    for index in levels.shown() {
        if let Ok(level) = levels.packs[levels.pack].entries[index].level() {
            canvas.draw(BoardId::Picture(index), &Drawing::of(level), &levels.dirty);
        }
    }
}
