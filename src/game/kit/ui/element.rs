//! Elements, which are the boxes, texts and pictures of a page, and the builder methods for them.

use bevy::prelude::*;

use super::{Field, Ink, Sketch};
use crate::{
    deck::prose::Face,
    game::kit::{action::Action, board::BoardId, keys::Chord},
    theme::Art,
};

/// What an element shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Content {
    #[default]
    Children,
    Text {
        text: String,
        size: f32,
        face: Face,
        justify: Justify,
        wraps: bool,
    },
    Field(Field),
    Picture(Art),
    /// A picture that is not in the atlas.
    Image(Handle<Image>),
    Sketch(Sketch),
    Board(BoardId),
}

/// What an element does under the mouse or a finger.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Button(Action),
    /// A text field, with the number that `Action::SetFieldText` reports.
    Field(usize),
    Slider,
    Board,
    /// Keeps the pointer from all that lies behind.
    Barrier,
}

impl Role {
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
    pub fill: Ink,
    pub edge: Ink,
    pub ink: Ink,
    pub content: Content,
    pub role: Option<Role>,
    pub speech: AccessibleAs,
    /// Drawn over siblings of a lower layer.
    pub layer: i32,
}

/// A node in the description of a page. It is a plain value, and `mount` makes entities of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct El {
    pub style: ElementStyle,
    pub keys: Vec<(Chord, Action)>,
    /// The keys whose names take the place of `{}` in its text, once the page is composed.
    pub names: Vec<Chord>,
    /// Has the focus until the user moves it.
    pub has_first_focus: bool,
    /// Left out on a tall screen, though its keys still work.
    pub wide_only: bool,
    pub children: Vec<El>,
}

impl From<Content> for El {
    fn from(content: Content) -> Self {
        let node = Node { flex_shrink: 0.0, ..default() };
        Self { style: ElementStyle { node, content, ..default() }, ..default() }
    }
}

pub(crate) fn row() -> El {
    El::from(Content::Children).node(|node| node.align_items = AlignItems::Center)
}

pub(crate) fn column() -> El {
    El::from(Content::Children).node(|node| node.flex_direction = FlexDirection::Column)
}

/// Takes up the room that is left.
pub(crate) fn spacer() -> El {
    row().grow()
}

pub(crate) fn text(text: impl Into<String>, size: f32) -> El {
    let (text, justify) = (text.into(), Justify::Left);
    let content = Content::Text { text, size, face: Face::Text, justify, wraps: true };
    El::from(content).ink(Ink::Text).shrink()
}

pub(crate) fn picture(art: impl Into<Art>, side: f32) -> El {
    let art = art.into();
    let ink = if matches!(art, Art::Sprite(_)) { Ink::Natural } else { Ink::Text };
    El::from(Content::Picture(art)).ink(ink).width(side).height(side)
}

impl El {
    pub(crate) fn node(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.style.node);
        self
    }

    pub(crate) fn with(mut self, child: impl Into<Self>) -> Self {
        self.children.push(child.into());
        self
    }

    pub(crate) fn all(mut self, children: impl IntoIterator<Item = impl Into<Self>>) -> Self {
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
    pub(crate) fn most(self, width: f32) -> Self {
        self.node(|node| node.max_width = px(width)).shrink()
    }

    pub(crate) fn height(self, height: f32) -> Self {
        self.node(|node| node.height = px(height))
    }

    pub(crate) fn least_height(self, height: f32) -> Self {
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
    pub(crate) fn cover(self) -> Self {
        self.node(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(0), px(0));
            (node.width, node.height) = (percent(100), percent(100));
        })
    }

    /// Centres a box's children, or a text's lines.
    pub(crate) fn centered(mut self) -> Self {
        if let Content::Text { justify, .. } = &mut self.style.content {
            *justify = Justify::Center;
        }
        self.node(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        })
    }

    fn is_text(&self) -> bool {
        matches!(self.style.content, Content::Text { .. })
    }

    pub(crate) fn fill(mut self, fill: Ink) -> Self {
        self.style.fill = fill;
        self
    }

    pub(crate) fn edge(mut self, edge: Ink, width: f32) -> Self {
        self.style.edge = edge;
        self.node(|node| node.border = UiRect::all(px(width)))
    }

    pub(crate) fn ink(mut self, ink: Ink) -> Self {
        self.style.ink = ink;
        self
    }

    pub(crate) fn muted(self) -> Self {
        self.ink(Ink::Muted)
    }

    pub(crate) fn bold(self) -> Self {
        self.face(Face::Bold)
    }

    pub(crate) fn mono(self) -> Self {
        self.face(Face::Mono)
    }

    pub(super) fn face(mut self, new: Face) -> Self {
        if let Content::Text { face, .. } = &mut self.style.content {
            *face = new;
        }
        self
    }

    pub(crate) fn one_line(mut self) -> Self {
        if let Content::Text { wraps, .. } = &mut self.style.content {
            *wraps = false;
        }
        self.node(|node| node.flex_shrink = 0.0)
    }

    pub(crate) fn role(mut self, role: Role) -> Self {
        self.style.role = Some(role);
        self
    }

    /// Makes it a button, with the name that a screen reader gives it.
    pub(crate) fn button(self, name: impl Into<String>, action: impl Into<Action>) -> Self {
        self.role(Role::Button(action.into())).speech(AccessibleAs::Button(name.into()))
    }

    /// Makes a screen reader say these words whenever they change.
    pub(crate) fn status(self, words: impl Into<String>) -> Self {
        self.speech(AccessibleAs::Status(words.into()))
    }

    pub(super) fn speech(mut self, speech: AccessibleAs) -> Self {
        self.style.speech = speech;
        self
    }

    pub(crate) fn bind(
        mut self,
        chords: impl IntoIterator<Item = impl Into<Chord>>,
        action: impl Into<Action>,
    ) -> Self {
        let action = action.into();
        self.keys.extend(chords.into_iter().map(|chord| (chord.into(), action.clone())));
        self
    }

    /// Puts the names of these keys, as the user has bound them, in the place of `{}` in a text.
    pub(crate) fn naming(mut self, chords: impl IntoIterator<Item = impl Into<Chord>>) -> Self {
        self.names.extend(chords.into_iter().map(Into::into));
        self
    }

    pub(crate) fn first(mut self) -> Self {
        self.has_first_focus = true;
        self
    }

    pub(crate) fn wide_only(mut self) -> Self {
        self.wide_only = true;
        self
    }

    /// Calls `visitor` on this element and all below it, parents first.
    pub(crate) fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        self.children.iter().for_each(|child| child.visit(visitor));
    }
}
