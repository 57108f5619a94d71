//! The searches behind "Make this harder" and "What is spare here?". They run in short time slices,
//! so that the editor can show their progress and stop them.

use super::{Editor, controls::Command, keys};
use crate::design::{HarderLevelSearch, SpareTileSearch};
use crate::game::kit::{clock::fresh_seed, jobs::run_time_slice, prelude::*};

/// More crosses than this would leave a board no room for its other figures.
const MAX_MARKS: usize = 64;

/// A search that the user started on one revision of the level. Any edit cancels it.
pub(super) struct DesignHelp {
    revision: u64,
    task: DesignTask,
    /// From 0 to 1.
    progress: f32,
}

/// What a [`DesignHelp`] is doing. A job returns its search, and whether that is finished.
enum DesignTask {
    Harder(BackgroundJob<(HarderLevelSearch, bool)>),
    Spares(BackgroundJob<(SpareTileSearch, bool)>),
    /// The search for spare tiles has ended, and these cells are marked on the board.
    SparesFound(Vec<Cell>),
}

/// Runs a search for one time slice. `advance` takes a step, and says whether the search is done.
fn spawn_slice<S: Send + 'static>(
    mut search: S,
    advance: fn(&mut S) -> bool,
) -> BackgroundJob<(S, bool)> {
    BackgroundJob::spawn(move || {
        let is_done = run_time_slice(|| advance(&mut search).then_some(())).is_some();
        (search, is_done)
    })
}

impl Editor {
    pub(super) fn toggle_harder_search(&mut self, kit: &mut KitServices) {
        if !self.design_help.take().is_some_and(|help| help.is_harder()) {
            self.end_open_edit();
            kit.notices.say(t!("editor-seeking-harder"));
            let search = HarderLevelSearch::new(self.document.level(), fresh_seed());
            self.begin(
                search.map(|it| DesignTask::Harder(spawn_slice(it, HarderLevelSearch::advance))),
                kit,
            );
        }
    }

    pub(super) fn toggle_spare_search(&mut self, kit: &mut KitServices) {
        if self.design_help.take().is_none_or(|it| it.is_harder()) {
            self.end_open_edit();
            let search = SpareTileSearch::new(self.document.level());
            self.begin(
                search.map(|it| DesignTask::Spares(spawn_slice(it, SpareTileSearch::advance))),
                kit,
            );
        }
    }

    fn begin(&mut self, task: Result<DesignTask, impl ToString>, kit: &mut KitServices) {
        let task = task.map_err(|why| kit.notices.say(why.to_string())).ok();
        self.design_help =
            task.map(|task| DesignHelp { revision: self.document.revision(), task, progress: 0.0 });
    }

    pub(super) fn harder_control(&self) -> Control {
        let busy = self.design_help.as_ref().filter(|it| it.is_harder());
        let label = busy.map_or_else(|| keys::HARDER.label.into(), DesignHelp::label);
        control(Icon::Hammer, label, Command::Harder).key(keys::HARDER).highlighted(busy.is_some())
    }

    pub(super) fn spare_control(&self) -> Control {
        let asked = self.design_help.as_ref().filter(|it| !it.is_harder());
        let label = asked.map_or_else(|| keys::SPARE.label.into(), DesignHelp::label);
        control(Icon::Hint, label, Command::Spare).key(keys::SPARE).highlighted(asked.is_some())
    }

    pub(super) fn spare_marks(&self) -> impl Iterator<Item = PlacedSprite> {
        let cells = match &self.design_help {
            Some(DesignHelp { task: DesignTask::SparesFound(cells), .. }) => &cells[..],
            _ => &[],
        };
        cells.iter().take(MAX_MARKS).map(|&cell| PlacedSprite::new(Sprite::Wrong, cell).scaled(0.5))
    }
}

impl DesignHelp {
    fn is_harder(&self) -> bool {
        matches!(self.task, DesignTask::Harder(_))
    }

    fn label(&self) -> String {
        match &self.task {
            DesignTask::SparesFound(cells) => t!("editor-spare-count", cells = cells.len()),
            _ => t!("editor-stop", percent = format!("{:.0}", 100.0 * self.progress)),
        }
    }
}

pub(super) fn advance(mut editor: TopScreen<&mut Editor>, mut kit: KitServices) {
    let revision = editor.document.revision();
    let Some(mut help) = editor.design_help.take().filter(|it| it.revision == revision) else {
        return;
    };
    match &help.task {
        DesignTask::Harder(job) if let Some((search, is_done)) = job.poll() => {
            if is_done {
                let Some(level) = search.best() else { return kit.notices.say(search.summary()) };
                editor.edit(|document| document.replace(level.clone()));
                return kit.notices.say(t!("editor-made-harder", summary = search.summary()));
            }
            help.progress = search.progress();
            help.task = DesignTask::Harder(spawn_slice(search, HarderLevelSearch::advance));
        }
        DesignTask::Spares(job) if let Some((search, is_done)) = job.poll() => {
            if is_done {
                kit.notices.say(search.summary());
                if search.spare_cells().is_empty() {
                    return;
                }
                help.task = DesignTask::SparesFound(search.spare_cells().into());
            } else {
                help.progress = search.progress();
                help.task = DesignTask::Spares(spawn_slice(search, SpareTileSearch::advance));
            }
        }
        _ => {}
    }
    editor.design_help = Some(help);
}
