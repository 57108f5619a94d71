//! Asks what the symbols or colours of a file mean, and shows the maze that the answers make.

mod view;

use bevy::prelude::*;

use super::open::{Open, Purpose, Request};
use crate::{
    format::{Diagnostic, Inspection, Meaning, ReadOptions, Role, Symbol, Target},
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, Gesture, PointerPhase, ScreenCommand},
        board::DirtyCells,
        jobs::Job,
        stack::Top,
        storage::{LiveFile, Location},
    },
    maze::{Cell, Level},
    search::{Route, first_route},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, (apply.in_set(Phase::Apply), view::show.in_set(Phase::Show)))
        .add_systems(PostUpdate, view::paint.in_set(Phase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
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

/// What a click on the preview puts there.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Start,
    Hostage,
}

/// It holds its file itself, or the page would get the banner of a file that broke while open.
#[derive(Component)]
struct Sheet {
    /// Its options are the answers so far.
    request: Request,
    file: LiveFile,
    doubt: Option<Diagnostic>,
    selected: usize,
    mark: Mark,
    preview: Preview,
    coming: Option<Job<Preview>>,
    hover: Option<Cell>,
    dirty: DirtyCells,
}

#[derive(Default)]
struct Preview {
    level: Option<Level>,
    /// The mark that it still needs, if any.
    lacks: Option<Mark>,
    route: Option<Route>,
    error: Option<Diagnostic>,
}

impl Preview {
    fn of(file: &Location, options: &ReadOptions) -> Self {
        let Inspection { loaded, errors, .. } = match file.inspect(options) {
            Ok((inspection, _)) => inspection,
            Err(error) => return Self { error: Some(error), ..default() },
        };
        let lacks = loaded.as_ref().and_then(|loaded| match loaded {
            _ if !loaded.has_start => Some(Mark::Start),
            _ => loaded.level.maze.hostages.is_empty().then_some(Mark::Hostage),
        });
        let level = loaded.map(|loaded| loaded.level);
        let route = level.as_ref().filter(|_| lacks.is_none()).and_then(first_route);
        Self { level, lacks, route, error: errors.into_iter().next() }
    }

    fn is_whole(&self) -> bool {
        self.level.is_some() && self.lacks.is_none() && self.error.is_none()
    }
}

fn open(open: On<Open>, mut kit: Kit) {
    let Open::Legend(request, file, doubt) = &*open else { return };
    let mut request = request.clone();
    let guessed = Symbol::guessed(&file.symbols);
    let meanings = guessed.meanings().iter().chain(request.options.legend.meanings());
    request.options.legend = meanings.cloned().collect();
    let mut sheet = Sheet {
        request,
        file: file.clone(),
        doubt: doubt.clone(),
        selected: 0,
        mark: Mark::Start,
        preview: default(),
        coming: None,
        hover: None,
        dirty: default(),
    };
    sheet.read();
    // A small maze is read at once, and so can be opened from the first frame.
    sheet.take_preview();
    kit.push(sheet, None);
}

impl Sheet {
    fn read(&mut self) {
        // For an editor, a missing mark is no error.
        let options = ReadOptions { target: Target::Editor, ..self.request.options.clone() };
        let (file, area) =
            (self.file.location.clone(), self.file.symbols.iter().map(|it| it.count).sum());
        self.coming = Some(Job::sized(area, move || Preview::of(&file, &options)));
    }

    fn role_of(&self, index: usize) -> Option<Role> {
        self.request.options.legend.role_of(&self.file.symbols.get(index)?.name)
    }

    fn choose(&mut self, index: usize, role: Role) {
        let Some(Symbol { name, .. }) = self.file.symbols.get(index) else { return };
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
        self.hover =
            self.preview.level.as_ref().and_then(|it| gesture.coords().inside(it.maze.size()));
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
        let ReadOptions { start, goal, .. } = &mut self.request.options;
        // Other roles can give a picture other cells, among which the clicks mean nothing.
        if preview.level.is_none() && start.take().or(goal.take()).is_some() {
            *goal = None;
            return self.read();
        }
        self.mark = preview.lacks.unwrap_or(self.mark);
        (self.preview, self.coming) = (preview, None);
        self.dirty.mark_all();
    }

    fn leave_for(&self, purpose: Purpose, kit: &mut Kit) {
        kit.pop();
        kit.commands.trigger(Open::File(Request {
            purpose,
            is_explained: true,
            ..self.request.clone()
        }));
    }

    /// The answers, as a command line gives them.
    fn flags(&self) -> String {
        let ReadOptions { legend, start, goal, .. } = &self.request.options;
        let marks = [("start", start), ("goal", goal)]
            .map(|(flag, cell)| cell.map(|it| format!(" --{flag} {it}")));
        format!("{legend}{}", marks.into_iter().flatten().collect::<String>()).trim().into()
    }
}

fn apply(mut sheet: Top<&mut Sheet>, actions: Res<Actions>, mut kit: Kit) {
    if sheet.file.changed() {
        // It may need no legend now, or another.
        let options = sheet.file.options.clone();
        kit.pop();
        return kit.commands.trigger(Open::File(Request { options, ..sheet.request.clone() }));
    }
    for action in actions.iter() {
        if let &Action::Pointer(gesture) = action {
            sheet.point(gesture);
        }
        match action.command() {
            Some(&Command::Choose(index, role)) => sheet.choose(index, role),
            Some(&Command::Select(index)) => sheet.selected = index,
            Some(&Command::Place(mark)) => sheet.mark = mark,
            Some(Command::Copy) => {
                kit.to_copy.put(sheet.flags(), "The flags are copied, for the command line.");
            }
            Some(Command::Edit) => return sheet.leave_for(Purpose::Mend, &mut kit),
            Some(Command::Open) if sheet.preview.is_whole() => {
                return sheet.leave_for(sheet.request.purpose.clone(), &mut kit);
            }
            Some(Command::Open) | None => {}
        }
    }
    sheet.take_preview();
    if sheet.coming.is_some() {
        kit.clock.stay_awake();
    }
}
