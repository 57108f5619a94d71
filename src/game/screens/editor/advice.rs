//! "Make this harder" and "What is spare here?", worked out a slice at a time.

use bevy::prelude::*;

use super::{Editor, controls::Command, keys};
use crate::{
    design::{Harder, Spares},
    drawing::Figure,
    game::kit::{
        Kit,
        clock::fresh_seed,
        jobs::{Job, slice},
        stack::Top,
        ui::*,
    },
    maze::Cell,
    theme::Sprite,
};

/// More crosses than this would leave a board no room for its other figures.
const MOST_MARKS: usize = 64;

/// About one revision of the level. An edit ends it.
pub(super) struct Advice {
    revision: u64,
    work: Work,
    /// From 0 to 1.
    progress: f32,
}

/// A job gives its search back, and says whether that is finished.
enum Work {
    Harder(Job<(Harder, bool)>),
    Spares(Job<(Spares, bool)>),
    Found(Vec<Cell>),
}

/// Runs a search for one time slice. `advance` takes a step, and says whether the search is done.
fn spawn_slice<S: Send + 'static>(mut search: S, advance: fn(&mut S) -> bool) -> Job<(S, bool)> {
    Job::spawn(move || {
        let is_done = slice(|| advance(&mut search).then_some(())).is_some();
        (search, is_done)
    })
}

impl Editor {
    pub(super) fn make_harder(&mut self, kit: &mut Kit) {
        if !matches!(self.advice.take(), Some(Advice { work: Work::Harder(_), .. })) {
            self.change(|_| ());
            kit.notices.say("Looking for a harder one…");
            let search = Harder::new(self.document.level(), fresh_seed());
            self.begin(search.map(|it| Work::Harder(spawn_slice(it, Harder::advance))), kit);
        }
    }

    pub(super) fn find_spares(&mut self, kit: &mut Kit) {
        if self.advice.take().is_none_or(|it| matches!(it.work, Work::Harder(_))) {
            self.change(|_| ());
            let search = Spares::new(self.document.level());
            self.begin(search.map(|it| Work::Spares(spawn_slice(it, Spares::advance))), kit);
        }
    }

    fn begin(&mut self, work: Result<Work, impl ToString>, kit: &mut Kit) {
        let work = work.map_err(|why| kit.notices.say(why.to_string())).ok();
        self.advice =
            work.map(|work| Advice { revision: self.document.revision(), work, progress: 0.0 });
    }

    pub(super) fn harder_control(&self) -> Control {
        let busy = self.advice.as_ref().filter(|it| matches!(it.work, Work::Harder(_)));
        let label = busy.map_or_else(|| keys::HARDER.label.into(), Advice::label);
        control(Icon::Hammer, label, Command::Harder).key(keys::HARDER).lit(busy.is_some())
    }

    pub(super) fn spare_control(&self) -> Control {
        let asked = self.advice.as_ref().filter(|it| !matches!(it.work, Work::Harder(_)));
        let label = asked.map_or_else(|| keys::SPARE.label.into(), Advice::label);
        control(Icon::Hint, label, Command::Spare).key(keys::SPARE).lit(asked.is_some())
    }

    pub(super) fn spare_marks(&self) -> impl Iterator<Item = Figure> {
        let cells = match &self.advice {
            Some(Advice { work: Work::Found(cells), .. }) => &cells[..],
            _ => &[],
        };
        cells.iter().take(MOST_MARKS).map(|&cell| Figure::new(Sprite::Wrong, cell).scaled(0.5))
    }
}

impl Advice {
    fn label(&self) -> String {
        match &self.work {
            Work::Found(cells) => format!("{} spare", cells.len()),
            _ => format!("Stop ({:.0}%)", 100.0 * self.progress),
        }
    }
}

pub(super) fn advance(mut editor: Top<&mut Editor>, mut kit: Kit) {
    let revision = editor.document.revision();
    let Some(mut advice) = editor.advice.take().filter(|it| it.revision == revision) else {
        return;
    };
    match &advice.work {
        Work::Harder(job) if let Some((search, is_done)) = job.poll() => {
            if is_done {
                let Some(level) = search.best() else { return kit.notices.say(search.summary()) };
                editor.change(|document| document.replace(level.clone()));
                return kit.notices.say(search.summary() + " Undo brings yours back.");
            }
            advice.progress = search.progress();
            advice.work = Work::Harder(spawn_slice(search, Harder::advance));
        }
        Work::Spares(job) if let Some((search, is_done)) = job.poll() => {
            if is_done {
                kit.notices.say(search.summary());
                if search.found().is_empty() {
                    return;
                }
                advice.work = Work::Found(search.found().into());
            } else {
                advice.progress = search.progress();
                advice.work = Work::Spares(spawn_slice(search, Spares::advance));
            }
        }
        _ => {}
    }
    editor.advice = Some(advice);
}
