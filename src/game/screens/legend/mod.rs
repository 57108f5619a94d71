//! Asks what a file means: which of its readings, or what its symbols are. It shows the maze that
//! each answer makes.

mod bookmark;
mod preview;
mod readings;
mod symbols;

use bevy::prelude::*;
use preview::{Mark, Preview};

use super::open::{Open, Purpose, Request};
use crate::{
    format::{Meaning, ReadOptions, Role, Symbol},
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, Gesture, PointerPhase, ScreenCommand},
        board::{Canvas, DirtyCells},
        jobs::Job,
        stack::Top,
        storage::LiveFile,
        ui::View,
    },
    maze::Cell,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(bookmark::mark)
        .add_observer(bookmark::resume)
        .add_systems(Update, (apply.in_set(Phase::Apply), show.in_set(Phase::Show)))
        .add_systems(PostUpdate, paint.in_set(Phase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    /// Takes one of the readings.
    Pick(usize),
    /// Leaves the readings, to give each symbol a role.
    Explain,
    /// Gives a symbol a role, or takes away the one that it has.
    Choose(usize, Role),
    /// Chooses the symbol that the digits are for.
    Select(usize),
    Place(Mark),
    Copy,
    Edit,
    Open,
}

impl ScreenCommand for Command {}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    /// Shown only while the answers so far leave several.
    Readings,
    Symbols,
}

/// It holds its file itself, or the page would get the banner of a file that broke while open.
#[derive(Component)]
struct Sheet {
    /// Its options are the answers so far.
    request: Request,
    /// Its options are those from before any answer.
    file: LiveFile,
    page: Page,
    /// Those that have been asked about. One stays after its answer has made it known.
    symbols: Vec<Symbol>,
    selected: usize,
    mark: Mark,
    preview: Preview,
    coming: Option<Job<Preview>>,
    hover: Option<Cell>,
    dirty: DirtyCells,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Legend(request, file) = &*open {
        kit.push(Sheet::new(request.clone(), file.clone()), None);
    }
}

impl Sheet {
    fn new(request: Request, file: LiveFile) -> Self {
        let mut sheet = Self {
            request,
            page: if file.has_rivals { Page::Readings } else { Page::Symbols },
            file,
            symbols: Vec::new(),
            selected: 0,
            mark: Mark::Start,
            preview: default(),
            coming: None,
            hover: None,
            dirty: default(),
        };
        sheet.ask_about(&sheet.file.symbols.clone());
        sheet.read();
        // A small maze is read at once, and so can be opened from the first frame.
        sheet.take_preview();
        sheet
    }

    fn read(&mut self) {
        let (file, options) = (self.file.location.clone(), self.request.options.clone());
        // With no symbols to count, it may be of any size.
        let area = self.symbols.iter().map(|it| it.count).reduce(usize::saturating_add);
        let area = area.unwrap_or(self.file.length);
        self.coming = Some(Job::sized(area, move || Preview::of(&file, &options)));
    }

    /// Lists the symbols that are new, each with a role to begin from. Returns whether there are any.
    fn ask_about(&mut self, symbols: &[Symbol]) -> bool {
        let is_new = |it: &&Symbol| self.symbols.iter().all(|known| known.name != it.name);
        let new: Vec<_> = symbols.iter().filter(is_new).cloned().collect();
        if self.page != Page::Symbols || new.is_empty() {
            return false;
        }
        let (guessed, legend) = (Symbol::guessed(&new), &mut self.request.options.legend);
        *legend = guessed.meanings().iter().chain(legend.meanings()).cloned().collect();
        self.symbols.extend(new);
        true
    }

    fn role_of(&self, index: usize) -> Option<Role> {
        self.request.options.legend.role_of(&self.symbols.get(index)?.name)
    }

    fn choose(&mut self, index: usize, role: Role) {
        let Some(Symbol { name, .. }) = self.symbols.get(index) else { return };
        let options = &mut self.request.options;
        let chosen = (options.legend.role_of(name) != Some(role))
            .then(|| Meaning { symbol: name.clone(), role });
        let others = options.legend.meanings().iter().filter(|meaning| meaning.symbol != *name);
        options.legend = others.cloned().chain(chosen).collect();
        // A click would hide the mark that a symbol now gives.
        options.start = options.start.filter(|_| role != Role::Start);
        options.goal = options.goal.filter(|_| role != Role::Hostage);
        self.selected = index;
        self.read();
    }

    fn point(&mut self, gesture: Gesture) {
        let size = self.preview.loaded.as_ref().map(|it| it.level.maze.size());
        self.hover = size.and_then(|size| gesture.coords().inside(size));
        if let Some(cell) = self.hover.filter(|_| gesture.phase == PointerPhase::Down) {
            match self.mark {
                Mark::Start => {
                    (self.request.options.start, self.mark) = (Some(cell), Mark::Hostage);
                }
                Mark::Hostage => self.request.options.goal = Some(cell),
            }
            self.read();
        }
    }

    fn take_preview(&mut self) {
        let Some(preview) = self.coming.as_ref().and_then(Job::poll) else { return };
        if preview.rivals.is_empty() {
            self.page = Page::Symbols;
        }
        // Other roles can give a picture other cells, among which the clicks mean nothing.
        let ReadOptions { start, goal, .. } = &mut self.request.options;
        let has_lost_clicks = preview.is_outside;
        if has_lost_clicks {
            (*start, *goal) = (None, None);
        }
        if self.ask_about(&preview.symbols) || has_lost_clicks {
            return self.read();
        }
        self.mark = preview.lacks().unwrap_or(self.mark);
        (self.preview, self.coming) = (preview, None);
        self.dirty.mark_all();
    }

    /// Returns whether nothing is left to ask.
    fn pick(&mut self, index: usize) -> bool {
        let Some(rival) = self.preview.rivals.get(index) else { return false };
        self.request.options = self.request.options.with(&rival.flags);
        let is_whole = rival.whole().is_some();
        if !is_whole {
            self.read();
        }
        is_whole
    }

    /// Keeps the answers for the file as it now is. Returns whether it still has a question.
    fn reload(&mut self) -> bool {
        self.file.read_quietly();
        let counted =
            |old: &Symbol| self.file.symbols.iter().find(|it| it.name == old.name).cloned();
        self.symbols = self.symbols.iter().filter_map(counted).collect();
        self.ask_about(&self.file.symbols.clone());
        self.selected = self.selected.min(self.symbols.len().saturating_sub(1));
        self.read();
        // A save may be caught halfway, or have a slip that the next one mends.
        self.file.is_question() || self.file.error.is_some()
    }

    fn leave_for(&self, purpose: Purpose, kit: &mut Kit) {
        kit.pop();
        let request = Request { purpose, is_explained: true, ..self.request.clone() };
        kit.commands.trigger(Open::File(request));
    }
}

fn apply(mut sheet: Top<&mut Sheet>, actions: Res<Actions>, mut kit: Kit) {
    if sheet.file.changed() && !sheet.reload() {
        let options = sheet.file.options.clone();
        kit.pop();
        return kit.commands.trigger(Open::File(Request { options, ..sheet.request.clone() }));
    }
    for action in actions.iter() {
        if let &Action::Pointer(gesture) = action {
            sheet.point(gesture);
        }
        match action.command() {
            Some(&Command::Pick(index)) if sheet.pick(index) => {
                return sheet.leave_for(sheet.request.purpose.clone(), &mut kit);
            }
            Some(Command::Explain) => {
                sheet.page = Page::Symbols;
                sheet.read();
            }
            Some(&Command::Choose(index, role)) => sheet.choose(index, role),
            Some(&Command::Select(index)) => sheet.selected = index,
            Some(&Command::Place(mark)) => sheet.mark = mark,
            Some(Command::Copy) => {
                let flags = sheet.request.options.flags().to_string();
                kit.to_copy.put(flags, "The flags are copied, for the command line.");
            }
            Some(Command::Edit | Command::Open) if !sheet.preview.rivals.is_empty() => {
                sheet.page = Page::Readings;
                sheet.dirty.mark_all();
            }
            Some(Command::Edit) => return sheet.leave_for(Purpose::Mend, &mut kit),
            Some(Command::Open) if sheet.preview.is_whole() => {
                return sheet.leave_for(sheet.request.purpose.clone(), &mut kit);
            }
            Some(Command::Pick(_) | Command::Open) | None => {}
        }
    }
    sheet.take_preview();
    if sheet.coming.is_some() {
        kit.clock.stay_awake();
    }
}

fn show(sheet: Top<&Sheet>, mut view: ResMut<View>) {
    view.name_window(&sheet.file.location.file_name(), "legend");
    match sheet.page {
        Page::Readings => readings::show(&sheet, &mut view),
        Page::Symbols => symbols::show(&sheet, &mut view),
    }
}

fn paint(mut sheet: Top<&mut Sheet>, mut canvas: Canvas) {
    match sheet.page {
        Page::Readings => readings::paint(&sheet, &mut canvas),
        Page::Symbols => symbols::paint(&sheet, &mut canvas),
    }
    sheet.dirty.clear();
}
