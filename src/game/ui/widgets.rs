//! Buttons, panels and the other pieces that pages share.

use bevy::prelude::*;

use super::{Content, El, Icon, Ink, Role, column, picture, row, spacer, text};
use crate::{
    format::Diagnostic,
    game::{
        action::Action,
        board::{Art, BoardId, CameraMove},
        input::{Chord, ctrl, key, letter, steering},
    },
    theme::Sprite,
};

/// An action with its name, picture and keys. It can be shown as a button of any size.
#[derive(Clone, Debug)]
pub struct Control {
    art: Option<Art>,
    label: String,
    pub action: Action,
    /// The first is the one that is shown.
    pub keys: Vec<Chord>,
    enabled: bool,
    lit: bool,
    /// Pressing it leaves the "More" list open.
    pub stays: bool,
}

pub fn control(art: impl Into<Art>, label: impl Into<String>, action: Action) -> Control {
    Control { art: Some(art.into()), ..choice(label, action) }
}

/// A control with no picture.
pub fn choice(label: impl Into<String>, action: Action) -> Control {
    let (label, keys) = (label.into(), Vec::new());
    Control { art: None, label, action, keys, enabled: true, lit: false, stays: false }
}

impl Control {
    pub fn key(mut self, chord: Chord) -> Self {
        self.keys.push(chord);
        self
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Shows it as switched on, or as the main thing to press.
    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    pub fn stays(self) -> Self {
        Self { stays: true, ..self }
    }

    fn ink(&self) -> Ink {
        match (self.enabled, self.lit) {
            (false, _) => Ink::Faint,
            (true, true) => Ink::OnAccent,
            (true, false) => Ink::Text,
        }
    }

    /// The button with nothing on it.
    pub fn plate(&self) -> El {
        let fill = if self.lit && self.enabled { Ink::Accent } else { Ink::Raised };
        let plate =
            row().centered().gap(6.0).padding(10.0, 0.0).height(38.0).round(10.0).fill(fill);
        // The keys stay bound, since an earlier key in the same frame may have enabled them.
        let plate = plate.bind(self.keys.iter().copied(), &self.action);
        plate.when(self.enabled, |plate| plate.role(Role::Button(self.action.clone())))
    }

    pub fn picture(&self, side: f32) -> Option<El> {
        self.art.map(|art| match art {
            Art::Sprite(_) => picture(art, side * 1.4),
            _ => picture(art, side).ink(self.ink()),
        })
    }

    pub fn label(&self, size: f32) -> El {
        text(&self.label, size).ink(self.ink()).one_line().when(self.lit, El::bold)
    }

    pub fn keycap(&self) -> Option<El> {
        let ink = if self.lit || !self.enabled { self.ink() } else { Ink::Muted };
        self.keys.first().map(|chord| keycap(&chord.name(), ink))
    }

    /// The picture and the key, without the name.
    pub fn brief(self) -> El {
        self.plate().all(self.picture(18.0)).all(self.keycap())
    }

    /// A row of a list.
    pub fn line(self) -> El {
        let plate = self.plate().gap(10.0).all(self.picture(18.0)).with(self.label(15.0));
        plate.with(spacer()).all(self.keycap())
    }

    /// The picture above a small name: a target for a thumb.
    pub fn tile(self) -> El {
        let inside = column().centered().gap(2.0).all(self.picture(22.0)).with(self.label(11.0));
        self.plate().height(56.0).padding(0.0, 0.0).grow().with(inside)
    }
}

impl From<Control> for El {
    fn from(control: Control) -> Self {
        control.plate().all(control.picture(18.0)).with(control.label(14.0)).all(control.keycap())
    }
}

pub fn keycap(name: &str, ink: Ink) -> El {
    let edge = if ink == Ink::Muted { Ink::Faint } else { ink };
    let cap = row().centered().padding(5.0, 0.0).height(20.0).round(5.0).edge(edge, 1.0);
    cap.with(text(name, 11.0).bold().ink(ink).one_line()).wide_only()
}

/// How to do something that has no button.
pub fn tip(keys: &str, meaning: &str) -> El {
    row().gap(8.0).with(keycap(keys, Ink::Muted)).with(text(meaning, 13.0).muted()).wide_only()
}

pub fn page() -> El {
    column().grow().padding(16.0, 12.0).gap(10.0)
}

pub fn panel() -> El {
    column().padding(16.0, 12.0).gap(6.0).round(14.0).fill(Ink::Panel)
}

pub fn caption(words: &str) -> El {
    text(words.to_uppercase(), 11.0).bold().muted()
}

/// A number under its name.
pub fn stat(name: &str, value: impl Into<String>, ink: Ink) -> El {
    let value = text(value, 21.0).bold().ink(ink).one_line();
    column().node(|node| node.flex_grow = 1.0).with(caption(name).one_line()).with(value)
}

/// A sentence beside its sign.
pub fn remark(art: impl Into<Art>, words: impl Into<String>, ink: Ink) -> El {
    let art = art.into();
    let sign = match art {
        Art::Sprite(_) => picture(art, 24.0),
        _ => picture(art, 20.0).ink(ink),
    };
    row().gap(9.0).with(sign).with(text(words, 14.0).ink(ink).grow())
}

pub fn stars(won: u8, side: f32) -> El {
    let ink = |star| if star < won { Ink::Route } else { Ink::Faint };
    row().gap(side / 8.0).all((0..3).map(|star| picture(Sprite::Star, side).ink(ink(star))))
}

pub fn board(id: BoardId) -> El {
    El::from(Content::Board(id)).grow().clip().when(id.is_live(), |board| board.role(Role::Board))
}

/// The way out, the page's name and a line about it.
pub fn header(leave: Action, title: &str, line: &str) -> El {
    let back = control(Icon::Left, "Back", leave).key(key(KeyCode::Escape));
    let title = row().clip().with(text(shorten(title, 60), 22.0).bold().one_line());
    let line = (!line.is_empty()).then(|| text(shorten(line, 160), 15.0).muted());
    let words = column().grow().with(title).all(line);
    row().gap(14.0).least_height(46.0).with(back.brief()).with(words)
}

/// The controls along the bottom of a page, and "More".
pub fn toolbar(tall: bool, controls: impl IntoIterator<Item = Control>) -> El {
    let buttons = controls.into_iter().chain([more()]);
    row().centered().gap(6.0).all(buttons.map(if tall { Control::tile } else { El::from }))
}

pub fn more() -> Control {
    control(Icon::More, "More", Action::More).key(key(KeyCode::Tab)).key(letter('?'))
}

/// A board with its figures beside it, or above it on a tall screen.
pub fn board_with_side(tall: bool, side: El) -> El {
    let board = board(BoardId::Pane(0));
    let both = if tall {
        column().with(side).with(board)
    } else {
        row().with(board).with(side.width(250.0))
    };
    steering().fold(both.grow().stretch().gap(12.0), |both, (way, chords)| {
        both.bind(chords, &Action::Move(way))
    })
}

pub fn dialog(title: &str) -> El {
    panel().padding(22.0, 20.0).gap(12.0).edge(Ink::Raised, 1.5).with(text(title, 22.0).bold())
}

pub fn undo_redo(can_undo: bool, can_redo: bool) -> [Control; 2] {
    let undo = control(Icon::Undo, "Undo", Action::Undo).key(letter('z')).key(ctrl('z'));
    let redo = control(Icon::Redo, "Redo", Action::Redo).key(letter('y')).key(ctrl('y'));
    [
        undo.key(key(KeyCode::Backspace)).enabled(can_undo),
        redo.key(ctrl('z').shifted()).enabled(can_redo),
    ]
}

pub fn pause_control(running: bool) -> Control {
    let (icon, label) = if running { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    control(icon, label, Action::TogglePause).key(key(KeyCode::Space)).key(letter('p'))
}

pub fn speed_controls() -> [Control; 2] {
    let slower = control(Icon::Minus, "Slower", Action::Slower).key(letter('['));
    let faster = control(Icon::Plus, "Faster", Action::Faster).key(letter(']'));
    // Many layouts have no key for a bracket.
    [slower.key(key(KeyCode::BracketLeft)).stays(), faster.key(key(KeyCode::BracketRight)).stays()]
}

/// The controls of every screen that shows a maze.
pub fn viewing() -> [Control; 6] {
    let camera = |icon, label, how| control(icon, label, Action::Camera(how));
    [
        camera(Icon::Plus, "Zoom in", CameraMove::Zoom(1.4, None))
            .key(letter('+'))
            .key(letter('=')),
        camera(Icon::Minus, "Zoom out", CameraMove::Zoom(1.0 / 1.4, None)).key(letter('-')),
        camera(Icon::Select, "Fit the maze", CameraMove::Fit).key(letter('0')),
        control(Icon::Frame, "Full screen", Action::ToggleFullScreen).key(key(KeyCode::F11)),
        control(Icon::Sun, "Theme", Action::NextTheme).key(letter('t')).stays(),
        control(Icon::Link, "Copy a share link", Action::Share).key(ctrl('l')),
    ]
}

/// A file's error, with the line that it is about.
pub fn problem(error: &Diagnostic, advice: &str) -> El {
    let excerpt = error.excerpt().map(|line| row().clip().with(text(line, 13.0).mono().one_line()));
    let headline = remark(Icon::Warning, shorten(&error.headline(), 400), Ink::Danger);
    panel().edge(Ink::Danger, 1.5).with(headline).all(excerpt).with(text(advice, 13.0).muted())
}

pub fn shorten(words: &str, most: usize) -> String {
    match words.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.into(),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How a window's title ends.
pub fn route_status(steps: Option<usize>) -> String {
    steps.map_or_else(|| "no route".into(), |steps| counted(steps, "step"))
}

/// A large number of steps, and what they are.
pub fn step_count(steps: usize, what: &str, size: f32) -> El {
    let number = text(steps.to_string(), if steps > 999 { size * 0.6 } else { size });
    let unit = text(format!("{} {what}", if steps == 1 { "step" } else { "steps" }), 15.0);
    row().gap(8.0).height(size * 1.2).with(number.bold().one_line()).with(unit.muted())
}

/// Words in the place of a [`step_count`].
pub fn no_count(words: &str, ink: Ink, size: f32) -> El {
    row().height(size * 1.2).with(text(words, size * 0.7).bold().ink(ink).one_line())
}

/// Heads a figure's panel.
pub fn nameplate(sprite: Sprite, name: &str) -> El {
    row()
        .gap(8.0)
        .height(26.0)
        .with(picture(sprite, 26.0))
        .with(caption(name).one_line())
        .with(spacer())
}

/// A step count with its last change: `14 → 22`.
pub fn step_change(before: Option<usize>, after: Option<usize>) -> El {
    let word = |steps: Option<usize>| steps.map_or_else(|| "no route".into(), |n| n.to_string());
    badge(&format!("{} → {}", word(before), word(after)))
}

pub fn badge(words: &str) -> El {
    let words = text(words, 15.0).bold().one_line();
    row().padding(9.0, 3.0).round(8.0).fill(Ink::Accent).with(words.ink(Ink::OnAccent))
}
