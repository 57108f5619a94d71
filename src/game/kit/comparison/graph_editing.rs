//! The pointer, the buttons and the keys with which a comparison's graph is edited.

use super::document::{ComparedDocument, EditedGraph};
use super::{CompareCommand, SearchComparison};
use crate::game::kit::action::{Action, BoardGesture, CameraMove, PointerPhase};
use crate::game::kit::keys::{key, letter};
use crate::game::kit::ui::*;
use crate::game::prelude::*;
use crate::graph::{GraphEdit, GraphSelection, NodeId};
use crate::theme::Icon;

impl EditedGraph {
    /// Returns the node under the pointer.
    pub(super) fn point(&mut self, gesture: BoardGesture, is_editing: bool) -> Option<NodeId> {
        let (at, editor) = (self.shown.point(gesture.at), &mut self.editor);
        let document = &mut self.shown.document;
        let geometry = self.shown.fitted.last(document.graph())?;
        match (gesture.phase, gesture.secondary) {
            _ if !is_editing => {}
            (PointerPhase::Down, true) => editor.cut_at(document, geometry, at),
            (PointerPhase::Down, false) => editor.press(geometry, at),
            (PointerPhase::Drag, false) if gesture.swipe.is_some() || editor.has_dragged() => {
                editor.drag(document, geometry, at);
            }
            (PointerPhase::Up, false) => editor.release(document, geometry, at),
            _ => {}
        }
        geometry.node_at(at)
    }
}

impl SearchComparison {
    fn selection(&self) -> Option<&GraphSelection> {
        if let ComparedDocument::Graph(graph) = &self.document {
            Some(&graph.editor.selection)
        } else {
            None
        }
    }

    /// What a click or a drag does now, in a sentence.
    pub(crate) fn editing_tip(&self) -> String {
        match self.selection() {
            None => t!("compare-tip-paint"),
            Some(GraphSelection::None) => t!("compare-tip-graph"),
            Some(GraphSelection::Node(_)) => t!("compare-tip-node"),
            Some(GraphSelection::Edges(_)) => t!("compare-tip-edge"),
        }
    }

    /// The buttons for what is selected in a graph.
    pub(crate) fn selection_controls(&self) -> Vec<Control> {
        let edit = CompareCommand::EditGraph;
        match self.selection().zip(self.document.graph()) {
            Some((&GraphSelection::Node(node), graph)) => {
                let goal = if graph.goal == Some(node) {
                    t!("compare-no-goal")
                } else {
                    t!("compare-goal-here")
                };
                vec![
                    control(Sprite::Rescuer, t!("compare-start-here"), edit(GraphEdit::MakeStart))
                        .enabled(graph.start != node),
                    control(Sprite::Hostage, goal, edit(GraphEdit::ToggleGoal)),
                ]
            }
            Some((GraphSelection::Edges(_), _)) => vec![
                control(Icon::Minus, t!("compare-lighter"), edit(GraphEdit::Lighter)),
                control(Icon::Plus, t!("compare-heavier"), edit(GraphEdit::Heavier)),
                control(Icon::Close, t!("compare-cut"), edit(GraphEdit::Cut))
                    .key(key(KeyCode::Delete)),
            ],
            _ => Vec::new(),
        }
    }

    /// While an edge is selected, the digits type its weight, whatever else the page has for them.
    pub(crate) fn bind_weight_keys(&self, view: &mut ScreenView) {
        if let Some(GraphSelection::Edges(_)) = self.selection() {
            let typing = |it| (letter(it), CompareCommand::EditGraph(GraphEdit::Type(it)).into());
            view.keys.splice(..0, ('0'..='9').chain(['.']).map(typing));
            view.more.retain(|control| control.action != Action::Camera(CameraMove::Fit));
        }
    }
}
