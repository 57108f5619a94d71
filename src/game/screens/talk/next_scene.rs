//! Records the next scene's searches while this one shows, so that a click need not wait for them.

use std::sync::Arc;

use crate::deck::Scene;
use crate::game::kit::prelude::*;

/// A deck, a scene of it, and the job that records that scene.
#[derive(Default)]
pub(super) struct NextScene(Option<(Arc<Deck>, usize, BackgroundJob<Option<SearchComparison>>)>);

impl NextScene {
    pub(super) fn prepare(deck: &Arc<Deck>, scene: usize) -> Self {
        let own = deck.clone();
        let job = BackgroundJob::spawn_pausable(async move { record(own.scenes.get(scene)?) });
        Self(Some((deck.clone(), scene, job)))
    }

    /// A scene's comparison. It is recorded now, unless it is this one and is ready.
    pub(super) fn take_or_record(
        &self,
        deck: &Arc<Deck>,
        scene: usize,
    ) -> Option<SearchComparison> {
        let prepared = self.0.as_ref().filter(|it| Arc::ptr_eq(&it.0, deck) && it.1 == scene);
        prepared.and_then(|(.., job)| job.poll()).unwrap_or_else(|| record(&deck.scenes[scene]))
    }
}

/// The searches and the rules that the deck gives a scene.
pub(super) fn lineup(scene: &Scene) -> ComparedSearches {
    ComparedSearches { algorithms: scene.algorithms.clone(), rules: scene.rules, submission: None }
}

fn record(scene: &Scene) -> Option<SearchComparison> {
    let mut comparison = SearchComparison::new_paused(scene.subject.clone()?, lineup(scene));
    (comparison.setup, comparison.traces_back) = (scene.setup.clone(), true);
    scene.exercise.iter().for_each(|exercise| comparison.set_exercise(exercise));
    Some(comparison)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_ready_is_used_only_for_its_own_scene_of_its_own_deck() {
        let deck = |mazes: [&str; 2]| {
            let scenes = mazes.map(|maze| format!("[[scene]]\ntitle = 'T'\nmaze = '{maze}'\n"));
            Arc::new(Location::from_deck_text(scenes.concat()).read_deck().unwrap())
        };
        let (old, edited) = (deck(["SH", "S.H"]), deck(["SH", "S..H"]));
        // This job is done at once, and its maze is in neither deck.
        let marked = deck(["SH", "S...H"]);
        let job = BackgroundJob::spawn_if_large(0, move || record(&marked.scenes[1]));
        let next = NextScene(Some((old.clone(), 1, job)));
        let width = |deck, scene| {
            next.take_or_record(deck, scene).unwrap().document.level().unwrap().maze.size().cols
        };
        assert_eq!([width(&edited, 1), width(&old, 0), width(&old, 1)], [4, 2, 5]);
    }
}
