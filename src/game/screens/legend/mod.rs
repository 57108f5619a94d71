//! Asks the user how to read an unclear file: which of several readings is right, or what each
//! symbol means. A preview shows the maze that the answers make.

mod bookmark;
mod preview;
mod readings;
mod symbols;

use preview::{LegendPreview, StartOrHostage};

use super::open::{OpenFileRequest, OpenIntent, OpenScreen};
use crate::format::{LegendEntry, SymbolRole};
use crate::game::kit::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_systems(Update, (apply.in_set(FramePhase::Apply), show.in_set(FramePhase::Show)))
        .add_systems(PostUpdate, paint.in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    /// Takes one of the readings.
    PickReading(usize),
    /// Leaves the readings, to give each symbol a role.
    ShowSymbols,
    /// Gives a symbol a role, or takes away the one that it has.
    ToggleRole(usize, SymbolRole),
    /// Chooses the symbol that the digits are for.
    Select(usize),
    Place(StartOrHostage),
    Copy,
    Edit,
    Open,
}

impl ScreenCommand for Command {}

#[derive(Clone, Copy, PartialEq)]
enum LegendPage {
    /// Shown only while the answers so far leave more than one reading.
    Readings,
    Symbols,
}

/// The file is a field and not a component, or the page would also get the kit's error banner.
#[derive(Component)]
struct LegendScreen {
    /// Its options are the answers so far.
    request: OpenFileRequest,
    /// Its options are those from before any answer.
    file: WatchedFile,
    page: LegendPage,
    /// The symbols that have a row. A symbol keeps its row after it has been given a role.
    symbols: Vec<UsedSymbol>,
    selected: usize,
    mark: StartOrHostage,
    preview: LegendPreview,
    preview_job: Option<BackgroundJob<LegendPreview>>,
    hover: Option<Cell>,
    dirty: DirtyCells,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Legend(request, file) = &*open {
        kit.push(LegendScreen::new(request.clone(), file.clone()), None);
    }
}

impl LegendScreen {
    fn new(request: OpenFileRequest, file: WatchedFile) -> Self {
        let mut screen = Self {
            request,
            page: if file.is_ambiguous { LegendPage::Readings } else { LegendPage::Symbols },
            file,
            symbols: Vec::new(),
            selected: 0,
            mark: StartOrHostage::Start,
            preview: default(),
            preview_job: None,
            hover: None,
            dirty: default(),
        };
        screen.add_symbols(&screen.file.symbols.clone());
        screen.update_preview();
        // A small maze is read at once, and so can be opened from the first frame.
        screen.poll_preview();
        screen
    }

    fn update_preview(&mut self) {
        let (file, options) = (self.file.location.clone(), self.request.options.clone());
        // The counts add up to the maze's area. With no symbols, the file's length is used.
        let area = self.symbols.iter().map(|it| it.count).reduce(usize::saturating_add);
        let area = area.unwrap_or(self.file.length);
        self.preview_job =
            Some(BackgroundJob::spawn_if_large(area, move || LegendPreview::read(&file, &options)));
    }

    /// Lists the symbols that are new, each with a role to begin from. Returns whether there are any.
    fn add_symbols(&mut self, symbols: &[UsedSymbol]) -> bool {
        let is_new = |it: &&UsedSymbol| self.symbols.iter().all(|known| known.name != it.name);
        let new: Vec<_> = symbols.iter().filter(is_new).cloned().collect();
        if self.page != LegendPage::Symbols || new.is_empty() {
            return false;
        }
        let (guessed, legend) =
            (UsedSymbol::guessed_legend(&new), &mut self.request.options.legend);
        *legend = guessed.entries().iter().chain(legend.entries()).cloned().collect();
        self.symbols.extend(new);
        true
    }

    fn role_of(&self, index: usize) -> Option<SymbolRole> {
        self.request.options.legend.role_of(&self.symbols.get(index)?.name)
    }

    fn choose(&mut self, index: usize, role: SymbolRole) {
        let Some(UsedSymbol { name, .. }) = self.symbols.get(index) else { return };
        let options = &mut self.request.options;
        let chosen = (options.legend.role_of(name) != Some(role))
            .then(|| LegendEntry { symbol: name.clone(), role });
        let others = options.legend.entries().iter().filter(|meaning| meaning.symbol != *name);
        options.legend = others.cloned().chain(chosen).collect();
        // A start or hostage that was placed by a click would override the symbol.
        options.start = options.start.filter(|_| role != SymbolRole::Start);
        options.goal = options.goal.filter(|_| role != SymbolRole::Hostage);
        self.selected = index;
        self.update_preview();
    }

    fn handle_pointer(&mut self, gesture: BoardGesture) {
        let size = self.preview.loaded.as_ref().map(|it| it.level.maze.size());
        self.hover = size.and_then(|size| gesture.coords().to_cell(size));
        if let Some(cell) = self.hover.filter(|_| gesture.phase == PointerPhase::Down) {
            match self.mark {
                StartOrHostage::Start => {
                    (self.request.options.start, self.mark) = (Some(cell), StartOrHostage::Hostage);
                }
                StartOrHostage::Hostage => self.request.options.goal = Some(cell),
            }
            self.update_preview();
        }
    }

    fn poll_preview(&mut self) {
        let Some(preview) = self.preview_job.as_ref().and_then(BackgroundJob::poll) else { return };
        if preview.rivals.is_empty() {
            self.page = LegendPage::Symbols;
        }
        // New roles can change the size of a picture, and leave a clicked cell outside the maze.
        let ReadOptions { start, goal, .. } = &mut self.request.options;
        let has_lost_clicks = preview.is_outside;
        if has_lost_clicks {
            (*start, *goal) = (None, None);
        }
        if self.add_symbols(&preview.symbols) || has_lost_clicks {
            return self.update_preview();
        }
        self.mark = preview.missing_mark().unwrap_or(self.mark);
        (self.preview, self.preview_job) = (preview, None);
        self.dirty.mark_all();
    }

    /// Takes one of the readings. Returns whether nothing is left to ask.
    fn pick(&mut self, index: usize) -> bool {
        let Some(rival) = self.preview.rivals.get(index) else { return false };
        self.request.options = self.request.options.with(&rival.flags);
        let is_whole = rival.complete_level().is_some();
        if !is_whole {
            self.update_preview();
        }
        is_whole
    }

    /// Keeps the answers for the file as it now is. Returns whether it still has a question.
    fn reload(&mut self) -> bool {
        self.file.read_quietly();
        let counted =
            |old: &UsedSymbol| self.file.symbols.iter().find(|it| it.name == old.name).cloned();
        self.symbols = self.symbols.iter().filter_map(counted).collect();
        self.add_symbols(&self.file.symbols.clone());
        self.selected = self.selected.min(self.symbols.len().saturating_sub(1));
        self.update_preview();
        // The file may be half written, or have a mistake that the next save fixes.
        self.file.needs_explanation() || self.file.error.is_some()
    }

    fn open_file_for(&self, purpose: OpenIntent, kit: &mut KitServices) {
        kit.pop();
        let request = OpenFileRequest { purpose, has_legend_answers: true, ..self.request.clone() };
        kit.commands.trigger(OpenScreen::File(request));
    }
}

fn apply(mut screen: TopScreen<&mut LegendScreen>, actions: Res<Actions>, mut kit: KitServices) {
    if screen.file.changed() && !screen.reload() {
        let options = screen.file.options.clone();
        kit.pop();
        return kit
            .commands
            .trigger(OpenScreen::File(OpenFileRequest { options, ..screen.request.clone() }));
    }
    for action in actions.iter() {
        if let &Action::Pointer(gesture) = action {
            screen.handle_pointer(gesture);
        }
        match action.command() {
            Some(&Command::PickReading(index)) if screen.pick(index) => {
                return screen.open_file_for(screen.request.purpose.clone(), &mut kit);
            }
            Some(Command::ShowSymbols) => {
                screen.page = LegendPage::Symbols;
                screen.update_preview();
            }
            Some(&Command::ToggleRole(index, role)) => screen.choose(index, role),
            Some(&Command::Select(index)) => screen.selected = index,
            Some(&Command::Place(mark)) => screen.mark = mark,
            Some(Command::Copy) => {
                let flags = screen.request.options.flags().to_string();
                kit.clipboard.put(flags, t!("legend-copied"));
            }
            Some(Command::Edit | Command::Open) if !screen.preview.rivals.is_empty() => {
                screen.page = LegendPage::Readings;
                screen.dirty.mark_all();
            }
            Some(Command::Edit) => return screen.open_file_for(OpenIntent::Repair, &mut kit),
            Some(Command::Open) if screen.preview.can_be_opened() => {
                return screen.open_file_for(screen.request.purpose.clone(), &mut kit);
            }
            Some(Command::PickReading(_) | Command::Open) | None => {}
        }
    }
    screen.poll_preview();
    if screen.preview_job.is_some() {
        kit.clock.stay_awake();
    }
}

fn show(screen: TopScreen<&LegendScreen>, mut view: ResMut<ScreenView>) {
    view.set_window_title(screen.file.location.file_name(), "legend");
    match screen.page {
        LegendPage::Readings => readings::show(&screen, &mut view),
        LegendPage::Symbols => symbols::show(&screen, &mut view),
    }
}

fn paint(mut screen: TopScreen<&mut LegendScreen>, mut canvas: BoardPainter) {
    match screen.page {
        LegendPage::Readings => readings::paint(&screen, &mut canvas),
        LegendPage::Symbols => symbols::paint(&screen, &mut canvas),
    }
    screen.dirty.clear();
}
