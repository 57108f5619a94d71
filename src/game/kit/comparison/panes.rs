//! Lays out a comparison's panes, so that the panels never squeeze the boards to nothing.

use super::panels::{self, CODE, COUNTER, FRONTIER, SENTENCE};
use super::{CompareCommand, SearchComparison};
use crate::deck::rich_text;
use crate::drawing::{SearchPlayback, TreeDiagram};
use crate::game::kit::{board::BoardId, ui::*};
use crate::game::prelude::*;
use crate::search::{Playhead, SearchTree};

const SMALLEST_TYPE: f32 = 11.0;
const GAP: f32 = 10.0;
const PADDING: Vec2 = Vec2::new(10.0, 6.0);
/// The least width of a pane that has its tree beside its board.
const TWO_FIGURES: f32 = 380.0;

/// The panes, with any verdict and timeline under them. `size` is the panels' largest font size.
pub(crate) fn panes_view(
    comparison: &SearchComparison,
    room: Vec2,
    size: f32,
    timeline: Option<Element>,
) -> Element {
    const SPACE: f32 = 6.0;
    let verdict = panels::verdict(comparison, size * 1.1, room.x);
    let below = [
        verdict.as_ref().map(|_| panels::verdict_height(size * 1.1)),
        timeline.as_ref().map(|_| super::timeline::height(comparison)),
    ];
    let below: f32 = below.into_iter().flatten().map(|height| height + SPACE).sum();
    let panes = panes(comparison, room - Vec2::Y * below, size);
    column().grow().stretch().gap(SPACE).with(panes).with_all(verdict).with_all(timeline)
}

fn panes(comparison: &SearchComparison, room: Vec2, size: f32) -> Element {
    let count = comparison.runs.len();
    let frame = |frame: Element| frame.grow().stretch().gap(GAP);
    let shows_trees = comparison.setup.shows(ComparisonPanel::Tree);
    let trees_of = |runs: &[SearchPlayback]| {
        let playheads = runs.iter().map(SearchPlayback::playhead).filter(|_| shows_trees);
        TreeDiagram::side_by_side(playheads, comparison.setup.numbers == CellNumbers::Order)
            .into_iter()
            .map(tree_of)
    };
    if count == 0 {
        return frame(row()).with(figures(comparison, 0, None, false));
    }
    if count == 1 && room.x > 800.0 {
        let share = if comparison.document.graph().is_some() { 0.33 } else { 0.42 };
        let side =
            PanelLayout { comparison, size: size * 1.3, width: (room.x * share).min(size * 22.0) };
        return frame(row())
            .with(figures(comparison, 0, trees_of(&comparison.runs).next(), false))
            .with_all(side.column(room.y));
    }
    let columns =
        if room.x > 480.0 && room.x > 200.0 * count as f32 { count } else { count.div_ceil(2) };
    let rows = count.div_ceil(columns);
    let pane = (room + GAP) / Vec2::new(columns as f32, rows as f32) - GAP - 2.0 * PADDING;
    let grid = |cards: Vec<Element>| {
        let mut cards = cards.into_iter();
        frame(column())
            .with_all((0..rows).map(|_| frame(row()).with_all(cards.by_ref().take(columns))))
    };
    let in_type = |size| PanelLayout { comparison, size, width: pane.x };
    let leaves = |share: f32| {
        move |it: &PanelLayout| it.head_height() + it.foot_height() <= pane.y * (1.0 - share)
    };
    let sizes = (SMALLEST_TYPE as u8..=size as u8).rev().map(|size| in_type(size.into()));
    let own =
        sizes.into_iter().find(leaves(0.48)).or(Some(in_type(SMALLEST_TYPE)).filter(leaves(0.38)));
    if let Some(panels) = own.filter(|_| !shows_trees || pane.x >= TWO_FIGURES) {
        let mut trees = trees_of(&comparison.runs);
        let height = pane.y - panels.head_height() - panels.foot_height();
        let is_below = shows_trees && TreeDiagram::goes_below(pane.x, height);
        let card = |index| {
            let (beside, below) =
                if is_below { (None, trees.next()) } else { (trees.next(), None) };
            card()
                .with(panels.head(index))
                .with(figures(comparison, index, beside, true))
                .with_all(below.map(|tree| tree.node(|it| it.flex_grow = 1.4)))
                .with_all(panels.foot(index))
        };
        return grid((0..count).map(card).collect());
    }
    // The panes take turns in one set of panels.
    let (chosen, heads) = (comparison.chosen.min(count - 1), in_type(13.0));
    let small = |index: usize| {
        let title = comparison.runs[index].playhead().trace().title();
        let head = heads
            .head(index)
            .button(t!("compare-show-panels", title = title), CompareCommand::ChoosePane(index));
        card()
            .border(if index == chosen { UiColour::Series(index) } else { UiColour::Clear }, 1.5)
            .with(head)
            .with(figures(comparison, index, None, true))
    };
    let tree = trees_of(&comparison.runs[chosen..=chosen])
        .next()
        .map(|tree| row().stretch().min_height(room.y * 0.2).with(tree));
    let is_beside = tree.is_some() && room.x > 800.0;
    let width = room.x * if is_beside { 0.6 } else { 1.0 } - 2.0 * PADDING.x;
    let foot = PanelLayout { comparison, size: 12.0, width }.foot(chosen);
    let shared = (foot.is_some() || tree.is_some()).then(|| {
        let shared = if is_beside {
            row().stretch().gap(GAP).with_all(tree.map(|it| it.grow().min_height(room.y * 0.2)))
        } else {
            column().with_all(tree)
        };
        panel().padding(PADDING.x, PADDING.y).with(shared.with_all(foot))
    });
    frame(column()).with(grid((0..count).map(small).collect())).with_all(shared)
}

fn card() -> Element {
    panel().padding(PADDING.x, PADDING.y).gap(3.0).grow().clip()
}

fn figures(
    comparison: &SearchComparison,
    index: usize,
    tree: Option<Element>,
    is_on_card: bool,
) -> Element {
    let id = BoardId::Interactive(index);
    let board = if comparison.shows_graph() { graph_board(id, is_on_card) } else { board(id) };
    row().grow().stretch().gap(6.0).with(board.node(|it| it.flex_grow = 1.4)).with_all(tree)
}

fn tree_of(figure: Option<TreeDiagram>) -> Element {
    row().grow().centered().with(match figure {
        Some(figure) => {
            Element::from(ElementContent::Raster(RasterFigure::Tree(figure))).fill_parent()
        }
        None => text(t!("compare-tree-too-large", marks = SearchTree::MAX_MARKS), 13.0)
            .muted()
            .centered(),
    })
}

/// Lays out the panels of a pane, at one font size and one width.
#[derive(Clone, Copy)]
struct PanelLayout<'a> {
    comparison: &'a SearchComparison,
    size: f32,
    width: f32,
}

impl PanelLayout<'_> {
    fn playhead(&self, index: usize) -> &Playhead {
        self.comparison.runs[index].playhead()
    }

    fn shows(&self, panel: ComparisonPanel) -> bool {
        self.comparison.setup.shows(panel)
    }

    /// A panel's height in multiples of the font size, or zero if the panel is off.
    fn height(&self, panel: ComparisonPanel, height: f32) -> f32 {
        if self.shows(panel) { height } else { 0.0 }
    }

    fn title(&self, index: usize) -> Element {
        text(self.playhead(index).trace().title(), self.size * 1.4)
            .bold()
            .colour(UiColour::Series(index))
            .one_line()
    }

    fn counters(&self, index: usize, width: f32) -> Option<Element> {
        self.shows(ComparisonPanel::Counters)
            .then(|| panels::counters(self.playhead(index), self.size, width))
    }

    /// The room for counters beside the longest title, if four fit there.
    fn beside_the_title(&self) -> Option<f32> {
        let traces = self.comparison.traces();
        let titles = traces.iter().map(|it| rich_text::text_width(&it.title(), FontFace::Bold));
        Some(self.width - titles.fold(0.0, f32::max) * self.size * 1.4 - GAP)
            .filter(|&room| room >= 4.0 * panels::counter_width(self.size))
    }

    fn head_height(&self) -> f32 {
        let counters = self.height(ComparisonPanel::Counters, COUNTER);
        self.size
            * if self.beside_the_title().is_some() { counters.max(1.8) } else { counters + 1.8 }
    }

    fn head(&self, index: usize) -> Element {
        match self.beside_the_title() {
            Some(room) => {
                row().with(self.title(index)).with(spacer()).with_all(self.counters(index, room))
            }
            None => column().with(self.title(index)).with_all(self.counters(index, self.width)),
        }
    }

    /// The room for the frontier and the sentence beside the code, if there is enough.
    fn beside_the_code(&self) -> Option<f32> {
        let room = self.width - CODE.x * self.size - GAP;
        (self.shows(ComparisonPanel::Code) && room >= 12.0 * self.size).then_some(room)
    }

    fn foot_height(&self) -> f32 {
        let words = self.height(ComparisonPanel::Frontier, FRONTIER)
            + self.height(ComparisonPanel::Sentence, SENTENCE);
        let code = self.height(ComparisonPanel::Code, CODE.y);
        self.size * if self.beside_the_code().is_some() { words.max(code) } else { words + code }
    }

    fn foot(&self, index: usize) -> Option<Element> {
        let (playhead, beside) = (self.playhead(index), self.beside_the_code());
        let (naming, width) = (self.comparison.naming(), beside.unwrap_or(self.width));
        let frontier = self
            .shows(ComparisonPanel::Frontier)
            .then(|| panels::frontier(playhead, naming, self.size, width));
        let code = self
            .shows(ComparisonPanel::Code)
            .then(|| panels::code(playhead, self.size.min(self.width / CODE.x)));
        let spare = if beside.is_some() {
            CODE.y - self.height(ComparisonPanel::Frontier, FRONTIER)
        } else {
            SENTENCE
        };
        let sentence = self.shows(ComparisonPanel::Sentence).then(|| {
            panels::sentence(playhead, naming, self.size, Vec2::new(width, spare * self.size))
        });
        let words = column().with_all(frontier).with_all(sentence);
        (self.foot_height() > 0.0).then(|| match beside {
            Some(_) => row().gap(GAP).with_all(code).with(words),
            None => words.with_all(code),
        })
    }

    /// The panels as a column beside a single board, in the largest font that fits this height.
    fn column(self, height: f32) -> Option<Element> {
        let needed = self.height(ComparisonPanel::Counters, COUNTER)
            + self.height(ComparisonPanel::Frontier, FRONTIER)
            + self.height(ComparisonPanel::Sentence, SENTENCE)
            + self.height(ComparisonPanel::Code, CODE.y);
        let size = self.size.min((height - 32.0) / (needed + 3.5)).floor().max(SMALLEST_TYPE);
        let inner = Self { size, width: self.width - 32.0, ..self };
        let side = panel().padding(16.0, 16.0).gap(size * 0.6).width(self.width).clip();
        (needed > 0.0).then(|| {
            column().centered().with(
                side.with(inner.title(0))
                    .with_all(inner.counters(0, inner.width))
                    .with_all(inner.foot(0)),
            )
        })
    }
}
