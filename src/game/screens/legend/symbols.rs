//! A row for each symbol, beside the preview.

use strum::VariantArray;

use super::{Command, LegendPreview, LegendScreen, StartOrHostage, preview::drawing};
use crate::format::{SuggestedFix, SymbolRole};
use crate::game::kit::prelude::*;
use crate::words::{capitalized, number, printable};

pub(super) fn show(screen: &LegendScreen, view: &mut ScreenView) {
    let (tall, symbols) = (view.tall, &screen.symbols);
    let name = screen.file.location.file_name();
    let question = match symbols.len() {
        0 => t!("legend-where-are-ends"),
        _ if symbols.iter().any(|it| it.colour.is_some()) => t!("legend-what-colours"),
        _ => t!("legend-what-symbols"),
    };
    let top = header(Action::Back, &name, question);

    let most = if tall { 4 } else { 8 };
    let shown = range_around(screen.selected, symbols.len(), most);
    let step = |icon, label, code, to: Option<usize>| {
        let to = to.filter(|&to| to < symbols.len());
        control(icon, label, Command::Select(to.unwrap_or(screen.selected)))
            .key(key(code))
            .enabled(to.is_some())
    };
    let steps = [
        step(Icon::Left, t!("legend-previous"), KeyCode::ArrowUp, screen.selected.checked_sub(1)),
        step(Icon::Right, t!("legend-next"), KeyCode::ArrowDown, Some(screen.selected + 1)),
    ];
    view.bind(&steps);
    let role = screen.role_of(screen.selected).map(|role| role as usize);
    let beside = [
        (KeyCode::ArrowLeft, role.and_then(|it| it.checked_sub(1))),
        (KeyCode::ArrowRight, Some(role.map_or(0, |it| it + 1))),
    ];
    view.keys.extend(beside.map(|(code, role)| {
        match role.and_then(|it| SymbolRole::VARIANTS.get(it)) {
            Some(&role) => (key(code), Command::ToggleRole(screen.selected, role).into()),
            None => (key(code), Command::Select(screen.selected).into()),
        }
    }));
    let place = text(t!("legend-place", number = screen.selected + 1, total = symbols.len()), 13.0)
        .muted()
        .one_line();
    let paging = (symbols.len() > most).then(|| {
        row().gap(6.0).with(place).with_all(steps.map(|it| it.compact_button().height(30.0)))
    });
    let tips = [tip("↑ ↓", t!("legend-tip-choose")), tip("← → 1–5", t!("legend-tip-role"))];
    let keys = row().gap(12.0).with_all(tips).with(spacer()).with_all(paging);
    let rows = column().gap(4.0).with_all(shown.map(|index| line(screen, index, tall))).with(keys);
    let rows = (!symbols.is_empty()).then_some(rows);

    let mark = |art: Sprite, label, chord, mark| {
        control(art, label, Command::Place(mark))
            .key(letter(chord))
            .highlighted(screen.mark == mark)
    };
    let start = mark(Sprite::Rescuer, t!("legend-start"), 's', StartOrHostage::Start);
    let marks = [start, mark(Sprite::Hostage, t!("legend-hostage"), 'h', StartOrHostage::Hostage)];
    let prompt = row().gap(6.0).with(status(&screen.preview).grow()).with_all(marks);
    let error =
        screen.preview.error.as_ref().filter(|_| screen.preview.rivals.is_empty()).map(error_panel);
    let preview =
        column().grow().gap(8.0).with(prompt).with_all(error).with(board(BoardId::Interactive(0)));
    let middle =
        if tall { column().with_all(rows) } else { row().with_all(rows.map(|it| it.width(476.0))) };

    let ways = [
        control(Icon::Copy, t!("legend-copy"), Command::Copy).key(ctrl('c')),
        control(Icon::Pencil, t!("legend-edit"), Command::Edit).key(letter('e')),
        control(Icon::Play, t!("legend-open"), Command::Open)
            .key(key(KeyCode::Enter))
            .highlighted(true)
            .enabled(screen.preview.can_be_opened() || !screen.preview.rivals.is_empty()),
    ];
    let foot = row().centered().gap(6.0).with(spacer().wide_only()).with_all(ways);
    view.page = page().with(top).with(middle.grow().stretch().gap(14.0).with(preview)).with(foot);
}

/// The error that remains with these answers, and the file's line that has it.
fn error_panel(error: &Diagnostic) -> Element {
    let words = match error.suggested_fix() {
        Some(SuggestedFix::DefineSymbols(_)) => t!("legend-no-role-yet"),
        _ => error.message.clone(),
    };
    let words = match error.position {
        Some(at) => t!("legend-error-in-line", line = at.line.to_string(), error = words),
        None => capitalized(&words),
    };
    let words = shorten(&words, 160);
    let excerpt = error.excerpt().map(|line| row().clip().with(text(line, 13.0).mono().one_line()));
    panel().border(UiColour::Danger, 1.5).with(text(&words, 13.0).announce(words)).with_all(excerpt)
}

fn line(screen: &LegendScreen, index: usize, tall: bool) -> Element {
    let (symbol, is_selected) = (&screen.symbols[index], index == screen.selected);
    let chosen = screen.role_of(index);
    let roles = SymbolRole::VARIANTS.iter().zip(1..).map(|(&role, place)| {
        let (art, name): (Art, _) = match role {
            SymbolRole::Wall => (Icon::Wall.into(), t!("legend-wall")),
            SymbolRole::Floor => (Icon::Rectangle.into(), t!("legend-floor")),
            SymbolRole::Start => (Sprite::Rescuer.into(), t!("legend-start")),
            SymbolRole::Hostage => (Sprite::Hostage.into(), t!("legend-hostage")),
            SymbolRole::Mud => (Sprite::Mud.into(), t!("legend-mud")),
        };
        let command = Command::ToggleRole(index, role);
        let control = control(art, &name, command).highlighted(chosen == Some(role));
        let control = if is_selected { control.key(digit(place)) } else { control };
        let sign = row().centered().height(22.0).with_all(control.picture(17.0));
        let face = column().centered().with(sign).with(control.label(11.0));
        let plate = control
            .blank_button()
            .button(t!("legend-symbol-is", symbol = spoken(symbol), role = name), command);
        plate.height(42.0).width(if tall { 50.0 } else { 58.0 }).padding(0.0, 0.0).with(face)
    });
    let edge = if is_selected { UiColour::Accent } else { UiColour::Panel };
    let frame =
        row().gap(4.0).padding(5.0, 3.0).round(12.0).fill(UiColour::Panel).border(edge, 1.5);
    frame.with(sample(symbol)).with_all(roles)
}

fn spoken(symbol: &UsedSymbol) -> String {
    if symbol.name.trim().is_empty() { t!("legend-space") } else { printable(&symbol.name) }
}

/// The symbol as the file has it, and how often.
fn sample(symbol: &UsedSymbol) -> Element {
    let name = spoken(symbol);
    let tile = row().centered().width(38.0).height(38.0).round(8.0).border(UiColour::Faint, 1.0);
    let is_short = name.chars().count() <= 2;
    let tile = match symbol.colour {
        Some([red, green, blue]) => {
            Some(tile.fill(UiColour::Exact(Rgb(u32::from_be_bytes([0, red, green, blue])))))
        }
        None => is_short
            .then(|| tile.fill(UiColour::Background).with(text(&name, 22.0).mono().one_line())),
    };
    let name = (!is_short).then(|| text(shorten(&name, 18), 13.0).bold().one_line());
    let count = text(format!("× {}", number(symbol.count)), 12.0).muted().one_line();
    row().grow().clip().gap(8.0).with_all(tile).with(column().with_all(name).with(count))
}

fn status(preview: &LegendPreview) -> Element {
    let (icon, ink, words) = match (preview.missing_mark(), &preview.loaded, &preview.route) {
        _ if !preview.rivals.is_empty() => {
            (Icon::SplitView, UiColour::Accent, t!("legend-pick-reading"))
        }
        _ if preview.error.is_some() => (Icon::Warning, UiColour::Danger, t!("legend-cannot-open")),
        (Some(StartOrHostage::Start), ..) => {
            (Icon::Flag, UiColour::Accent, t!("legend-click-start"))
        }
        (Some(StartOrHostage::Hostage), ..) => {
            (Icon::Flag, UiColour::Accent, t!("legend-click-hostage"))
        }
        (_, Some(loaded), Some(route)) => {
            (Icon::Check, UiColour::Good, loaded.describe_length(route))
        }
        (_, None, _) => (Icon::Wait, UiColour::Muted, t!("legend-reading")),
        _ => (Icon::Warning, UiColour::Danger, t!("legend-no-route")),
    };
    icon_message(icon, &words, ink).announce(words)
}

pub(super) fn paint(screen: &LegendScreen, canvas: &mut BoardPainter) {
    let LegendPreview { loaded: Some(loaded), route, .. } = &screen.preview else { return };
    let mut drawing = drawing(loaded, route.as_ref());
    drawing.cursor = screen.hover.map(|cell| CellRect::between(cell, cell));
    canvas.draw(BoardId::Interactive(0), &drawing, &screen.dirty);
}
