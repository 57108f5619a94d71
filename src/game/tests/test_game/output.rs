//! What a [`TestGame`] shows and holds, for a test to check.

use bevy::input_focus::InputFocus;

use super::*;
use crate::game::kit::board::GraphNode;
use crate::game::kit::presenter::{PresenterContent, PresenterView};
use crate::game::kit::ui::{ComposedPage, ElementContent, HitTargets};
use crate::game::kit::{share::PendingCopy, stack::IsTopScreen};

impl TestGame {
    pub(crate) fn edited_level(&self) -> &Level {
        self.top::<Editor>().document.level()
    }

    pub(crate) fn edited_text(&self) -> String {
        format::to_text(self.edited_level())
    }

    pub(crate) fn presenter_content(&self) -> &PresenterContent {
        self.resource::<PresenterView>().content.as_ref().unwrap()
    }

    pub(crate) fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Takes the text that was last copied.
    pub(crate) fn clipboard(&mut self) -> String {
        self.app
            .world_mut()
            .resource_mut::<PendingCopy>()
            .0
            .take()
            .expect("something was copied")
            .text
    }

    pub(crate) fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub(crate) fn title(&self) -> &str {
        &self.window().title
    }

    pub(crate) fn targets(&self) -> &HitTargets {
        self.resource()
    }

    /// Every text on the page, joined by spaces.
    pub(crate) fn words(&self) -> String {
        let mut words = Vec::new();
        self.resource::<ComposedPage>().root.visit(&mut |element| {
            if let ElementContent::Text { text, .. } = &element.style.content {
                words.push(text.as_str());
            }
        });
        words.join(" ")
    }

    /// Each text on the first board that shows a graph, with where it is.
    fn graph_labels(&self) -> Vec<(String, Vec2)> {
        let boards =
            self.targets().iter().filter_map(|it| self.app.world().get::<GraphNode>(it.entity));
        boards.map(GraphNode::texts).next().unwrap_or_default()
    }

    pub(crate) fn graph_texts(&self) -> Vec<String> {
        self.graph_labels().into_iter().map(|it| it.0).collect()
    }

    /// Where a node's name or an edge's weight is. Weights are drawn first.
    pub(crate) fn pixel_in_graph(&self, text: &str) -> Vec2 {
        self.graph_labels().into_iter().find(|it| it.0 == text).expect(text).1
    }

    /// The name that a screen reader gives to what has the focus.
    pub(crate) fn focused(&self) -> Option<&str> {
        let world = self.app.world();
        world.get::<AccessibilityNode>(world.resource::<InputFocus>().get()?)?.label()
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        self.words().contains(words)
    }

    #[track_caller]
    pub(crate) fn expect(&self, words: &str) {
        assert!(self.shows(words), "no {words:?} in: {}", self.words());
    }

    #[track_caller]
    pub(crate) fn expect_title(&self, end: &str) {
        assert!(self.title().ends_with(end), "{:?} does not end in {end:?}", self.title());
    }

    /// A component of the screen on top, if it has one.
    pub(crate) fn find<C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<IsTopScreen>>()?.single(world).ok()
    }

    pub(crate) fn top<C: Component>(&self) -> &C {
        self.find().expect("another screen is on top")
    }
}
