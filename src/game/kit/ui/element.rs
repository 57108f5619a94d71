//! Elements, which are the boxes, texts and pictures of a page, and the builder methods for them.

use super::text_growth::TextGrowth;
use super::{RasterFigure, TextField, UiColour};
use crate::game::kit::{action::Action, board::BoardId, keys::KeyChord};
use crate::game::prelude::*;

/// Stands in a text for the names of keys: see [`Element::with_key_names`].
pub(crate) const KEY_NAMES: &str = "{}";

/// What an element shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum ElementContent {
    #[default]
    Children,
    Text {
        text: String,
        size: f32,
        face: FontFace,
        justify: Justify,
        wraps: bool,
    },
    Field(TextField),
    Picture(Art),
    /// A picture that is not in the atlas.
    Image(Handle<Image>),
    Raster(RasterFigure),
    Board(BoardId),
    Graph {
        id: BoardId,
        is_on_panel: bool,
    },
}

/// What an element does under the mouse or a finger.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum PointerRole {
    Button(Action),
    /// A text field, with the number that `Action::SetFieldText` reports.
    Field(usize),
    Slider,
    Board,
    /// Keeps the pointer from all that lies behind.
    Barrier,
    /// A click on it is not one outside the dialog.
    Dialog,
}

impl PointerRole {
    pub(crate) fn action(&self) -> Option<&Action> {
        if let Self::Button(action) = self { Some(action) } else { None }
    }
}

/// What a screen reader makes of an element.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum AccessibleAs {
    /// A text or a field is read out, and a box only holds others.
    #[default]
    AsShown,
    /// Passed over, with all that is in it.
    Hidden,
    Button(String),
    /// Announced whenever it changes.
    Status(String),
}

/// All that an element's own entity shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ElementStyle {
    pub node: Node,
    pub fill: UiColour,
    pub edge: UiColour,
    pub ink: UiColour,
    pub content: ElementContent,
    pub role: Option<PointerRole>,
    pub speech: AccessibleAs,
    /// Drawn over siblings of a lower layer.
    pub layer: i32,
    pub growth: TextGrowth,
}

/// A node in the description of a page. It is a plain value, and `mount` makes entities of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Element {
    pub style: ElementStyle,
    pub keys: Vec<(KeyChord, Action)>,
    /// The keys whose names take the place of [`KEY_NAMES`] in its text, once the page is composed.
    pub names: Vec<KeyChord>,
    /// Has the focus until the user moves it.
    pub has_first_focus: bool,
    /// Left out on a phone, though its keys still work.
    pub wide_only: bool,
    /// Its text is fitted to its place already, so no setting changes its size.
    pub has_fixed_text: bool,
    pub children: Vec<Element>,
}

impl From<ElementContent> for Element {
    fn from(content: ElementContent) -> Self {
        let node = Node { flex_shrink: 0.0, ..default() };
        Self { style: ElementStyle { node, content, ..default() }, ..default() }
    }
}

pub(crate) fn row() -> Element {
    Element::from(ElementContent::Children).node(|node| node.align_items = AlignItems::Center)
}

pub(crate) fn column() -> Element {
    Element::from(ElementContent::Children).node(|node| node.flex_direction = FlexDirection::Column)
}

/// Takes up the room that is left.
pub(crate) fn spacer() -> Element {
    row().grow()
}

pub(crate) fn text(text: impl Into<String>, size: f32) -> Element {
    let (text, justify) = (text.into(), Justify::Start);
    let content =
        ElementContent::Text { text, size, face: FontFace::Regular, justify, wraps: true };
    Element::from(content).colour(UiColour::Text).shrink()
}

pub(crate) fn picture(art: impl Into<Art>, side: f32) -> Element {
    let art = art.into();
    let ink = if matches!(art, Art::Sprite(_)) { UiColour::Untinted } else { UiColour::Text };
    Element::from(ElementContent::Picture(art)).colour(ink).width(side).height(side)
}

impl Element {
    pub(crate) fn node(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.style.node);
        self
    }

    pub(crate) fn with(mut self, child: impl Into<Self>) -> Self {
        self.children.push(child.into());
        self
    }

    pub(crate) fn with_all(mut self, children: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub(crate) fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }

    pub(crate) fn gap(self, gap: f32) -> Self {
        self.node(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub(crate) fn padding(self, across: f32, down: f32) -> Self {
        self.node(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub(crate) fn round(self, radius: f32) -> Self {
        self.node(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.node(|node| node.width = px(width))
    }

    /// Makes it as wide as it needs to be, up to `width` and to its parent's width.
    pub(crate) fn max_width(self, width: f32) -> Self {
        self.node(|node| node.max_width = px(width)).shrink()
    }

    pub(crate) fn height(self, height: f32) -> Self {
        self.node(|node| node.height = px(height))
    }

    pub(crate) fn min_height(self, height: f32) -> Self {
        self.node(|node| node.min_height = px(height))
    }

    pub(crate) fn shrink(self) -> Self {
        // Bevy measures a text at its least width, if it has one.
        let least = if self.is_text() { Val::Auto } else { px(0) };
        self.node(|node| (node.flex_shrink, node.min_width, node.min_height) = (1.0, least, least))
    }

    /// Takes an equal share of the room that is left.
    pub(crate) fn grow(self) -> Self {
        self.shrink().node(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
    }

    /// Gives the children its whole height or width.
    pub(crate) fn stretch(self) -> Self {
        self.node(|node| node.align_items = AlignItems::Stretch)
    }

    pub(crate) fn wrap(self) -> Self {
        self.node(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub(crate) fn clip(self) -> Self {
        self.node(|node| node.overflow = Overflow::clip())
    }

    /// Lies over the whole of its parent.
    pub(crate) fn fill_parent(self) -> Self {
        self.node(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(0), px(0));
            (node.width, node.height) = (percent(100), percent(100));
        })
    }

    /// Centres a box's children, or a text's lines.
    pub(crate) fn centered(mut self) -> Self {
        if let ElementContent::Text { justify, .. } = &mut self.style.content {
            *justify = Justify::Center;
        }
        self.node(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        })
    }

    fn is_text(&self) -> bool {
        matches!(self.style.content, ElementContent::Text { .. })
    }

    pub(crate) fn fill(mut self, fill: UiColour) -> Self {
        self.style.fill = fill;
        self
    }

    pub(crate) fn border(mut self, edge: UiColour, width: f32) -> Self {
        self.style.edge = edge;
        self.node(|node| node.border = UiRect::all(px(width)))
    }

    pub(crate) fn colour(mut self, ink: UiColour) -> Self {
        self.style.ink = ink;
        self
    }

    pub(crate) fn muted(self) -> Self {
        self.colour(UiColour::Muted)
    }

    pub(crate) fn bold(self) -> Self {
        self.face(FontFace::Bold)
    }

    pub(crate) fn mono(self) -> Self {
        self.face(FontFace::Mono)
    }

    pub(super) fn face(mut self, new: FontFace) -> Self {
        if let ElementContent::Text { face, .. } = &mut self.style.content {
            *face = new;
        }
        self
    }

    pub(crate) fn one_line(mut self) -> Self {
        if let ElementContent::Text { wraps, .. } = &mut self.style.content {
            *wraps = false;
        }
        self.node(|node| node.flex_shrink = 0.0)
    }

    pub(crate) fn role(mut self, role: PointerRole) -> Self {
        self.style.role = Some(role);
        self
    }

    /// Makes it a button, with the name that a screen reader gives it.
    pub(crate) fn button(self, name: impl Into<String>, action: impl Into<Action>) -> Self {
        self.role(PointerRole::Button(action.into()))
            .accessible_as(AccessibleAs::Button(name.into()))
    }

    /// Makes a screen reader say these words whenever they change.
    pub(crate) fn announce(self, words: impl Into<String>) -> Self {
        self.accessible_as(AccessibleAs::Status(words.into()))
    }

    pub(super) fn accessible_as(mut self, speech: AccessibleAs) -> Self {
        self.style.speech = speech;
        self
    }

    pub(crate) fn bind(
        mut self,
        chords: impl IntoIterator<Item = impl Into<KeyChord>>,
        action: impl Into<Action>,
    ) -> Self {
        let action = action.into();
        self.keys.extend(chords.into_iter().map(|chord| (chord.into(), action.clone())));
        self
    }

    /// Puts the names of these keys, as the user has bound them, in the place of [`KEY_NAMES`].
    pub(crate) fn with_key_names(
        mut self,
        chords: impl IntoIterator<Item = impl Into<KeyChord>>,
    ) -> Self {
        self.names.extend(chords.into_iter().map(Into::into));
        self
    }

    pub(crate) fn focus_first(mut self) -> Self {
        self.has_first_focus = true;
        self
    }

    pub(crate) fn wide_only(mut self) -> Self {
        self.wide_only = true;
        self
    }

    /// All that it would have a screen reader say.
    #[cfg(target_family = "wasm")]
    pub(crate) fn announcements(&self) -> Vec<String> {
        match &self.style.speech {
            AccessibleAs::Hidden => Vec::new(),
            AccessibleAs::Status(words) => vec![words.clone()],
            _ => self.children.iter().flat_map(Self::announcements).collect(),
        }
    }

    /// Calls `visitor` on this element and all below it, parents first.
    pub(crate) fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        self.children.iter().for_each(|child| child.visit(visitor));
    }
}
