//! A card for each level of the page.

use super::PackListScreen;
use super::command::{Command, LevelHandle, PackChange};
use crate::{game::kit::prelude::*, library::Progress};

pub(super) fn page_of_cards(
    levels: &PackListScreen,
    pack: &Pack,
    progress: &Progress,
    tall: bool,
) -> Element {
    let shown = levels.page_range();
    let columns = if tall { 2 } else { 3 + usize::from(shown.len() > 6) };
    let is_unwon =
        |&index: &usize| pack.win_status(&pack.entries[index], progress).score().is_none();
    let next_up = shown.clone().find(is_unwon).unwrap_or(shown.start);
    let cards = shown.clone().map(|index| {
        let card = card(levels, pack, index, progress).when(index == next_up, Element::focus_first);
        let tools = levels.own_pack().map(|_| tools(pack, index, columns == 3));
        column().grow().gap(4.0).with(card).with_all(tools)
    });
    card_grid(columns, shown.len().div_ceil(columns).max(2), cards)
}

/// What can be done with one of the user's own levels.
fn tools(pack: &Pack, index: usize, has_room: bool) -> Element {
    let level = LevelHandle::new(&pack.entries[index]);
    let can_move = !pack.id.is_packs_root();
    let named = [
        control(Icon::Pencil, t!("packs-edit"), Command::Edit(level)),
        control(Icon::Tag, t!("packs-rename-level"), Command::AskForName(level)),
    ];
    let others = [
        control(Icon::Copy, t!("packs-duplicate"), PackChange::Duplicate(level)),
        control(Icon::Left, t!("packs-earlier"), PackChange::Move(level, -1))
            .enabled(can_move && index > 0),
        control(Icon::Right, t!("packs-later"), PackChange::Move(level, 1))
            .enabled(can_move && index + 1 < pack.entries.len()),
        control(Icon::TrashBin, t!("packs-delete"), PackChange::Delete(level)),
    ];
    let button = |tool: &Control| {
        let plate =
            tool.blank_button().height(30.0).padding(0.0, 0.0).gap(4.0).fill(UiColour::Panel);
        plate.grow().with_all(tool.picture(15.0))
    };
    let named = named.map(|tool| {
        button(&tool)
            .when(has_room, |it| it.with(tool.label(12.0)).node(|node| node.flex_grow = 2.2))
    });
    row().gap(3.0).with_all(named).with_all(others.iter().map(button))
}

fn card(levels: &PackListScreen, pack: &Pack, index: usize, progress: &Progress) -> Element {
    let entry = &pack.entries[index];
    let title = entry.level().map_or_else(
        |_| entry.location.file_name(),
        |level| pack.texts.get(&level_name(level, Some(&entry.location))),
    );
    let card =
        panel().padding(10.0, 9.0).grow().clip().button(&title, Command::Level(levels.pack, index));
    let name = row().clip().with(text(shorten(&title, 26), 15.0).bold().one_line());
    let unreadable = |icon: Icon, ink, why: Element| {
        let sign = picture(icon, 30.0).colour(ink);
        column().grow().centered().clip().gap(6.0).with(sign).with(why.centered())
    };
    let level = match entry.level() {
        Ok(level) => level,
        Err(error) if error.is_question => {
            let why = text(t!("packs-unclear"), 12.0).muted();
            return card.with(unreadable(Icon::Hint, UiColour::Accent, why)).with(name);
        }
        Err(error) => {
            let why = error.position.map_or_else(
                || error.message.clone(),
                |at| t!("packs-error-in-line", line = at.line.to_string(), error = error.message),
            );
            let why = text(shorten(&why, 130), 12.0).colour(UiColour::Danger);
            let mend = pack.id.is_users().then(|| text(t!("packs-opens-in-editor"), 12.0).muted());
            let words = column().with(name).with_all(mend);
            return card.with(unreadable(Icon::Warning, UiColour::Danger, why)).with(words);
        }
    };
    let (note, best) =
        (pack.caption(entry, level, progress), pack.win_status(entry, progress).score());
    let won = level.header.mode.has_par().then(|| stars(best.map_or(0, |best| best.stars), 17.0));
    // Cards line up if all on a page have the line, or none.
    let is_signed =
        |entry: &LevelEntry| entry.level().is_ok_and(|level| level.header.author.is_some());
    let author = pack.entries[levels.page_range()].iter().any(is_signed).then(|| {
        let author = level.header.author.as_ref().or(pack.manifest.author.as_ref());
        let words = author
            .map(|it| text(t!("packs-by", author = shorten(it, 28)), 12.0).muted().one_line());
        row().height(15.0).clip().with_all(words)
    });
    let note = row().with(text(note, 12.0).muted().grow()).with_all(won);
    card.with(board(BoardId::Thumbnail(index)))
        .with(column().with(name).with_all(author).with(note))
}

pub(super) fn paint(levels: TopScreen<&PackListScreen>, mut canvas: BoardPainter) {
    for index in levels.page_range() {
        if let Ok(level) = levels.packs[levels.pack].entries[index].level() {
            canvas.draw(BoardId::Thumbnail(index), &Drawing::from_level(level), &levels.dirty);
        }
    }
}
