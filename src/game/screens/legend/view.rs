//! A row for each symbol, beside the preview.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Command, Mark, Preview, Sheet};
use crate::{
    drawing::{Drawing, Line},
    format::{Diagnostic, Role, Symbol, printable},
    game::kit::{
        action::Action,
        board::{BoardId, Canvas},
        keys::{ctrl, digit, key, letter},
        stack::Top,
        ui::*,
    },
    maze::edit::Region,
    search::Route,
    theme::{Art, Rgb, Sprite},
    words::capitalized,
};

pub(super) fn show(sheet: Top<&Sheet>, mut view: ResMut<View>) {
    let (tall, symbols) = (view.tall, &sheet.file.symbols);
    let name = sheet.file.location.file_name();
    view.name_window(&name, "legend");
    let kind = if symbols.iter().any(|it| it.colour.is_some()) { "colour" } else { "symbol" };
    let top = header(
        Action::Back,
        &name,
        &format!("What is each {kind}? Press a role again to take it away."),
    );

    let most = if tall { 4 } else { 8 };
    let shown = around(sheet.selected, symbols.len(), most);
    let step = |icon, label, code, to: Option<usize>| {
        let to = to.filter(|&to| to < symbols.len());
        control(icon, label, Command::Select(to.unwrap_or(sheet.selected)))
            .key(key(code))
            .enabled(to.is_some())
    };
    let steps = [
        step(Icon::Left, "Previous symbol", KeyCode::ArrowUp, sheet.selected.checked_sub(1)),
        step(Icon::Right, "Next symbol", KeyCode::ArrowDown, Some(sheet.selected + 1)),
    ];
    view.bind(&steps);
    let role = sheet.role_of(sheet.selected).map(|role| role as usize);
    let beside = [
        (KeyCode::ArrowLeft, role.and_then(|it| it.checked_sub(1))),
        (KeyCode::ArrowRight, Some(role.map_or(0, |it| it + 1))),
    ];
    view.keys.extend(beside.map(|(code, role)| {
        let role = role.and_then(|it| Role::VARIANTS.get(it));
        (
            key(code),
            role.map_or(Command::Select(sheet.selected), |&it| Command::Choose(sheet.selected, it))
                .into(),
        )
    }));
    let place =
        text(format!("{} of {}", sheet.selected + 1, symbols.len()), 13.0).muted().one_line();
    let paging = (symbols.len() > most)
        .then(|| row().gap(6.0).with(place).all(steps.map(|it| it.brief().height(30.0))));
    let keys = row()
        .gap(12.0)
        .with(tip("↑ ↓", "choose"))
        .with(tip("← → 1–5", "role"))
        .with(spacer())
        .all(paging);
    let rows = column().gap(4.0).all(shown.map(|index| line(&sheet, index, tall))).with(keys);
    let rows = rows.all(sheet.doubt.as_ref().filter(|_| symbols.len() <= 6).map(reason));

    let marks = [
        (Sprite::Rescuer, "Start", 's', Mark::Start),
        (Sprite::Hostage, "Hostage", 'h', Mark::Hostage),
    ];
    let marks = marks.map(|(art, label, chord, mark)| {
        control(art, label, Command::Place(mark)).key(letter(chord)).lit(sheet.mark == mark)
    });
    let prompt = row().gap(6.0).with(status(&sheet.preview).grow()).all(marks);
    let preview = column().grow().gap(8.0).with(prompt).with(board(BoardId::Pane(0)));
    let middle = if tall { column().with(rows) } else { row().with(rows.width(476.0)) };

    let flags = row()
        .grow()
        .clip()
        .with(text(shorten(&sheet.flags(), 70), 12.0).mono().muted().one_line())
        .wide_only();
    let ways = [
        control(Icon::Copy, "Copy the flags", Command::Copy).key(ctrl('c')),
        control(Icon::Pencil, "Edit", Command::Edit).key(letter('e')),
        control(Icon::Play, "Open", Command::Open)
            .key(key(KeyCode::Enter))
            .lit(true)
            .enabled(sheet.preview.is_whole()),
    ];
    let foot = row().centered().gap(6.0).with(flags).all(ways);
    view.page = page().with(top).with(middle.grow().stretch().gap(14.0).with(preview)).with(foot);
}

/// What the command line would say, up to where it turns to flags.
fn reason(doubt: &Diagnostic) -> El {
    let words = text(shorten(&capitalized(gist(doubt)), 200), 13.0).muted();
    let excerpt = doubt.excerpt().map(|line| row().clip().with(text(line, 13.0).mono().one_line()));
    let reason = panel().with(caption("without your answers")).with(words).all(excerpt);
    column().padding(0.0, 8.0).with(reason).wide_only()
}

fn gist(problem: &Diagnostic) -> &str {
    problem.message.split(['\n', ';']).next().unwrap_or_default()
}

fn line(sheet: &Sheet, index: usize, tall: bool) -> El {
    let (symbol, is_selected) = (&sheet.file.symbols[index], index == sheet.selected);
    let chosen = sheet.role_of(index);
    let roles = Role::VARIANTS.iter().zip(1..).map(|(&role, number)| {
        let art: Art = match role {
            Role::Wall => Icon::Wall.into(),
            Role::Floor => Icon::Box.into(),
            Role::Start => Sprite::Rescuer.into(),
            Role::Hostage => Sprite::Hostage.into(),
            Role::Mud => Sprite::Mud.into(),
        };
        let (name, command) = (capitalized(role.into()), Command::Choose(index, role));
        let control = control(art, &name, command).lit(chosen == Some(role));
        let control = if is_selected { control.key(digit(number)) } else { control };
        let sign = row().centered().height(22.0).all(control.picture(17.0));
        let face = column().centered().with(sign).with(control.label(11.0));
        let plate = control.plate().button(format!("{} is {name}", spoken(symbol)), command);
        plate.height(42.0).width(if tall { 50.0 } else { 58.0 }).padding(0.0, 0.0).with(face)
    });
    let edge = if is_selected { Ink::Accent } else { Ink::Panel };
    row()
        .gap(4.0)
        .padding(5.0, 3.0)
        .round(12.0)
        .fill(Ink::Panel)
        .edge(edge, 1.5)
        .with(sample(symbol))
        .all(roles)
}

fn spoken(symbol: &Symbol) -> String {
    if symbol.name.trim().is_empty() { "space".into() } else { printable(&symbol.name) }
}

/// The symbol as the file has it, and how often.
fn sample(symbol: &Symbol) -> El {
    let name = spoken(symbol);
    let tile = row().centered().width(38.0).height(38.0).round(8.0).edge(Ink::Faint, 1.0);
    let is_short = name.chars().count() <= 2;
    let tile = match symbol.colour {
        Some([red, green, blue]) => {
            Some(tile.fill(Ink::Exact(Rgb(u32::from_be_bytes([0, red, green, blue])))))
        }
        None => {
            is_short.then(|| tile.fill(Ink::Background).with(text(&name, 22.0).mono().one_line()))
        }
    };
    let name = (!is_short).then(|| text(shorten(&name, 18), 13.0).bold().one_line());
    let words = column()
        .all(name)
        .with(text(format!("× {}", grouped(symbol.count)), 12.0).muted().one_line());
    row().grow().clip().gap(8.0).all(tile).with(words)
}

fn status(Preview { lacks, route, error, level }: &Preview) -> El {
    let (icon, ink, words) = match (error, lacks, route) {
        (Some(error), ..) => (Icon::Warning, Ink::Danger, shorten(&capitalized(gist(error)), 80)),
        (_, Some(Mark::Start), _) => (Icon::Flag, Ink::Accent, "Click the start".into()),
        (_, Some(Mark::Hostage), _) => (Icon::Flag, Ink::Accent, "Click the hostage".into()),
        (.., Some(route)) => (Icon::Check, Ink::Good, count(route.steps(), "step")),
        _ if level.is_none() => (Icon::Wait, Ink::Muted, "Reading…".into()),
        _ => (Icon::Warning, Ink::Danger, "No route".into()),
    };
    remark(icon, &words, ink).status(words)
}

pub(super) fn paint(mut sheet: Top<&mut Sheet>, mut canvas: Canvas) {
    let Preview { level: Some(level), lacks, route, .. } = &sheet.preview else { return };
    let mut drawing = Drawing::of(level);
    if *lacks == Some(Mark::Start) {
        drawing.figures.retain(|figure| figure.art == Sprite::Hostage.into());
    }
    drawing.lines.extend(route.as_ref().map(|route| (Line::Route, Route::cells(route))));
    drawing.cursor = sheet.hover.map(|cell| Region::between(cell, cell));
    canvas.draw(BoardId::Pane(0), &drawing, &sheet.dirty);
    drop(drawing);
    sheet.dirty.clear();
}
