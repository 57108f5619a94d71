//! The editor's page and board.

use strum::VariantArray;

use super::controls::Command;
use super::dialogs::open_dialog;
use super::verdict::EditorVerdict;
use super::{Brush, Editor, EditorDialog, EditorTool, HeaderField, keys, mistakes};
use crate::game::kit::{
    action::CameraMove,
    keys::{KeyChord, shortcuts::direction_keys},
    prelude::*,
};
use crate::game::screens::open::LevelStart;
use crate::maze::edit::MirrorOrRotate;

pub(super) fn show(
    screen: TopScreen<(&Editor, Option<&WatchedFile>)>,
    mut view: ResMut<ScreenView>,
    folders: Res<AsResource<GameFolders>>,
) {
    let ((editor, file), tall) = (*screen, view.tall);
    let (level, location) = (editor.document.level(), file.map(|file| &file.location));
    let name =
        format!("{}{}", if editor.is_dirty() { "● " } else { "" }, level_name(level, location));
    let steps = editor.checker.route.as_ref().map(Route::steps);
    let mistake = editor.mistake();
    let status = match mistake {
        Some(_) => "error".into(),
        None if editor.checker.has_searched() => route_status(steps),
        None => "searching".into(),
    };
    view.set_window_title(&name, &format!("editor · {status}"));
    let folder = location.and_then(Location::parent).or(editor.file.pack().map(Location::Disk));
    view.skin = folder.map_or(SkinChoice::NoSkin, SkinChoice::WithoutGround);
    view.dialog = open_dialog(editor, &folders);

    let [undo, redo] = undo_redo(editor.document.can_undo(), editor.document.can_redo());
    let play = keyed(Icon::Play, keys::PLAY, Command::TestPlay(LevelStart::Running))
        .key(key(KeyCode::Enter));
    let save = control(Icon::Save, t!("editor-save"), Command::Save)
        .key(ctrl('s'))
        .highlighted(editor.is_dirty());
    let (bar, shape) = ([play, save, undo, redo], level_controls(editor));
    view.more = file_controls(editor);

    let file_name = location.map_or_else(|| t!("editor-not-saved-yet"), Location::file_name);
    let leave = if editor.selection.is_some() { Command::Deselect.into() } else { Action::Back };
    let brush_name = shorten(&editor.brush.look(&level.header).1, 18);
    let in_hand =
        t!("editor-in-hand", tool = icon_and_key(editor.tool).1.label, brush = brush_name);
    let line = format!("{} · {}", if tall { in_hand } else { file_name }, level.maze.size());
    let hovered = editor.hover.map(|it| {
        pill().with(labelled_count(t!("editor-row-col"), it.to_string(), UiColour::Text))
    });
    let top = header(leave, &name, &line).with_all(hovered);
    let board =
        direction_keys().fold(board(BoardId::Interactive(0)), |board, (way, [arrow, _])| {
            let moves = editor.selection.map(|_| Command::Nudge(way).into());
            board.bind([arrow], moves.unwrap_or(Action::Camera(CameraMove::PanStep(way))))
        });
    // The bars take their room from the board, since the columns beside it have none to spare.
    let is_outdated = editor.file.is_known_stale() && file.is_some_and(|it| it.error.is_none());
    let bars =
        is_outdated.then(outdated_bar).into_iter().chain(mistake.as_ref().map(mistakes::bar));
    let board = column().grow().gap(7.0).with_all(bars).with(board);
    let (width, height) = (if tall { 52.0 } else { 62.0 }, if view.low { 42.0 } else { 46.0 });
    let swatches = palette(editor).map(|swatch| swatch.width(width).height(height));
    let (page, palette) = (page().gap(7.0).with(top), row().wrap().gap(5.0).with_all(swatches));
    let page = if tall {
        view.more.extend(shape);
        let tools = row().gap(5.0).with_all(tools(editor).map(|tool| tool.compact_button().grow()));
        page.with(verdict(editor)).with(board).with(palette.centered()).with(tools)
    } else {
        let side = |width, gap| column().width(width).gap(gap).centered().stretch();
        let left = side(131.0, 6.0).with(caption(&brush_name)).with(palette);
        let shape = shape.map(|control| control.list_row().height(29.0));
        let right = side(226.0, 3.0).with(verdict(editor).min_height(132.0)).with_all(shape);
        let middle = row().grow().stretch().gap(14.0).with(left).with(board).with(right);
        let tools = tools(editor).map(|tool| Element::from(tool).height(34.0));
        page.with(row().centered().gap(6.0).with_all(tools)).with(middle)
    };
    view.page = page.with(toolbar(&view, bar));
    view.more.extend(view_controls());
}

/// A control that has its shortcut's name and key.
fn keyed(icon: Icon, shortcut: Shortcut, command: Command) -> Control {
    control(icon, shortcut.label, command).key(shortcut)
}

fn icon_and_key(tool: EditorTool) -> (Icon, Shortcut) {
    match tool {
        EditorTool::Brush => (Icon::Pencil, keys::BRUSH),
        EditorTool::Line => (Icon::Line, keys::LINE),
        EditorTool::Rectangle => (Icon::Rectangle, keys::RECTANGLE),
        EditorTool::Fill => (Icon::Bucket, keys::FILL),
        EditorTool::Picker => (Icon::Dropper, keys::PICKER),
        EditorTool::Select => (Icon::Select, keys::SELECT),
    }
}

fn tools(editor: &Editor) -> impl Iterator<Item = Control> {
    EditorTool::VARIANTS.iter().map(|&tool| {
        let (icon, key) = icon_and_key(tool);
        keyed(icon, key, Command::ChooseTool(tool)).highlighted(editor.tool == tool)
    })
}

/// The first eight brushes have a digit each, and 9 goes round the others.
fn palette(editor: &Editor) -> impl Iterator<Item = Element> {
    const WITH_OWN_DIGIT: usize = 8;
    let in_hand = Brush::ALL.iter().position(|&brush| brush == editor.brush).unwrap_or(0);
    let next_piece = ((in_hand + 1) % Brush::ALL.len()).max(WITH_OWN_DIGIT);
    let header = &editor.document.level().header;
    let built_in = Brush::ALL.into_iter().enumerate().map(move |(index, brush)| {
        let chord = digit(index.min(WITH_OWN_DIGIT) + 1);
        let (art, name) = brush.look(header);
        let mut control = control(art, name, Command::ChooseBrush(brush));
        if index < WITH_OWN_DIGIT || index == next_piece {
            control = control.key(chord);
        }
        if index >= WITH_OWN_DIGIT {
            control = control.key(digit(index + 1 - WITH_OWN_DIGIT).with_shift());
        }
        swatch(&control, chord, editor.brush == brush)
    });
    // The last shows the own tile that is in hand, and opens the palette of all.
    let shown = if editor.brush.is_own() { editor.brush } else { Brush::Ready(Tile::Own(0)) };
    let more = control(shown.look(header).0, keys::TILES.label, Command::Show(EditorDialog::Tiles));
    built_in.chain([swatch(&more.key(keys::TILES), keys::TILES.into(), editor.brush.is_own())])
}

fn swatch(control: &Control, chord: KeyChord, is_in_hand: bool) -> Element {
    let edge = if is_in_hand { UiColour::Accent } else { UiColour::Raised };
    let shortcut = text("{}", 10.0).with_key_names([chord]).muted().one_line().wide_only();
    let plate = control.blank_button().padding(0.0, 0.0).gap(2.0).border(edge, 2.5);
    plate.with_all(control.picture(23.0)).with(shortcut)
}

fn level_controls(editor: &Editor) -> [Control; 10] {
    let mode = editor.document.level().header.mode;
    let show = |icon, shortcut, dialog| keyed(icon, shortcut, Command::Show(dialog));
    let watchable = matches!(editor.par(), KnownPar::Proven(_))
        || matches!(editor.verdict(), EditorVerdict::Route(Some(_)));
    let watch = match editor.verdict() {
        EditorVerdict::Unwinnable if editor.checker.nearest_miss.is_some() => {
            control(Icon::Eye, t!("editor-watch-failure"), Command::WatchNearestMiss)
                .key(keys::WATCH)
        }
        _ => keyed(Icon::Eye, keys::WATCH, Command::TestPlay(LevelStart::ShowingSolution))
            .enabled(watchable),
    };
    [
        watch,
        editor.harder_control(),
        editor.spare_control(),
        control(Icon::Flag, t!("editor-mode", mode = mode.label()), Command::NextMode)
            .key(keys::MODE)
            .keeps_list_open(),
        show(Icon::Sliders, keys::DETAILS, EditorDialog::Details(HeaderField::Title)),
        show(Icon::Resize, keys::RESIZE, EditorDialog::Resize),
        show(Icon::Dice, keys::GENERATE, EditorDialog::Generate),
        keyed(Icon::Mirror, keys::MIRROR, Command::Reorient(MirrorOrRotate::MirrorLeftRight)),
        keyed(Icon::Flip, keys::FLIP, Command::Reorient(MirrorOrRotate::MirrorTopBottom)),
        keyed(Icon::Restart, keys::ROTATE, Command::Reorient(MirrorOrRotate::RotateClockwise)),
    ]
}

fn file_controls(editor: &Editor) -> Vec<Control> {
    let copy = if editor.selection.is_some() {
        t!("editor-copy-selection")
    } else {
        t!("editor-copy-text")
    };
    vec![
        keyed(Icon::Plus, keys::NEW, Command::New),
        control(Icon::Save, t!("editor-save-as"), Command::SaveAs).key(ctrl('s').with_shift()),
        #[cfg(target_family = "wasm")]
        control(Icon::Save, t!("editor-download"), Command::Download).key(ctrl('d')),
        control(Icon::Folder, t!("editor-open-file"), Action::OpenFile).key(ctrl('o')),
        control(Icon::Copy, copy, Command::Copy).key(ctrl('c')),
        control(Icon::Copy, t!("editor-paste"), Action::Paste).key(ctrl('v')),
        control(Icon::Eraser, t!("editor-clear-selection"), Command::Clear)
            .key(key(KeyCode::Delete))
            .enabled(editor.selection.is_some()),
    ]
}

fn verdict(editor: &Editor) -> Element {
    let bad = |words, note| (Icon::Warning, UiColour::Danger, words, note);
    let good = |words, note| (Icon::Check, UiColour::Good, words, note);
    let tile_mistake = editor.checker.tile_mistake.as_ref();
    let (icon, ink, words, note) = match editor.verdict() {
        EditorVerdict::Checking => {
            (Icon::Wait, UiColour::Muted, t!("editor-checking"), t!("editor-solver-at-work"))
        }
        EditorVerdict::HeaderMistake => bad(t!("editor-no-verdict"), t!("editor-mend-header")),
        EditorVerdict::TileMistake => bad(
            t!("editor-no-verdict"),
            tile_mistake.map(super::own_tiles::as_sentence).unwrap_or_default(),
        ),
        EditorVerdict::NoHostage => bad(t!("editor-no-hostage"), t!("editor-place-one")),
        EditorVerdict::Route(None) => bad(t!("editor-no-route"), t!("editor-cannot-reach")),
        EditorVerdict::Route(Some(steps)) => {
            good(t!("count-steps", steps = steps), t!("editor-only-in-escort"))
        }
        EditorVerdict::Winnable { by_waiting: true, .. } => {
            let note = t!("editor-put-a-trap");
            (Icon::Warning, UiColour::Accent, t!("editor-won-by-waiting"), note)
        }
        EditorVerdict::Winnable { par, .. } => {
            good(t!("editor-winnable", par = par.to_string()), t!("editor-saves-par"))
        }
        EditorVerdict::Longest { par, greedy_is_best } => {
            let note = match greedy_is_best {
                Some(true) => t!("editor-greedy-is-best"),
                Some(false) => t!("editor-greedy-falls-short"),
                None => t!("editor-saves-par"),
            };
            good(t!("editor-best", steps = par), note)
        }
        EditorVerdict::Unwinnable => {
            let note = editor.checker.nearest_miss.as_ref().map_or_else(
                || t!("editor-nothing-wins"),
                |miss| t!("editor-at-best", ending = miss.ending),
            );
            (Icon::Close, UiColour::Danger, t!("editor-unwinnable"), note)
        }
        EditorVerdict::Unknown => {
            let note = t!("editor-too-many-states");
            (Icon::Wait, UiColour::Accent, t!("editor-unknown"), note)
        }
    };
    let headline = row()
        .gap(8.0)
        .announce(&words)
        .with(picture(icon, 20.0).colour(ink))
        .with(text(words, 18.0).bold().colour(ink));
    let note = match &editor.checker.warning {
        Some(it) if editor.mistake().is_none() && tile_mistake.is_none() => {
            text(shorten(it, 110), 13.0).colour(UiColour::Accent)
        }
        _ => text(shorten(&note, 120), 13.0).muted(),
    };
    panel()
        .padding(12.0, 10.0)
        .with(caption(t!("editor-verdict")).wide_only())
        .with(headline)
        .with(note)
}

fn outdated_bar() -> Element {
    let words = icon_message(Icon::Warning, t!("editor-changed-on-disk"), UiColour::Accent);
    let take = control(Icon::Folder, t!("editor-load-it"), Command::LoadFile).key(keys::LOAD);
    row()
        .padding(12.0, 5.0)
        .round(12.0)
        .fill(UiColour::Panel)
        .gap(8.0)
        .with(words.grow())
        .with(take)
}

pub(super) fn paint(mut editor: TopScreen<&mut Editor>, mut canvas: BoardPainter) {
    let level = editor.document.level();
    let mut drawing = Drawing::from_level(level);
    drawing.sprites.extend(editor.spare_marks());
    if let Some(cells) = editor.checker.route.as_ref().map(Route::cells) {
        let doomed = level.header.mode.has_pieces()
            && cells.iter().any(|&cell| level.maze.tiles[cell] == Tile::Trap);
        drawing
            .lines
            .push((LineStyle::for_rescuer(level.header.effective_rescuer(), doomed), cells));
    }
    canvas.draw(BoardId::Thumbnail(0), &drawing, &editor.dirty);
    drawing.cursor = editor.selection.or(editor.hover.map(|cell| CellRect::between(cell, cell)));
    canvas.draw(BoardId::Interactive(0), &drawing, &editor.dirty);
    drop(drawing);
    editor.dirty.clear();
}
