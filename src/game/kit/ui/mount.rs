//! Brings Bevy's UI entities in line with the page, touching only what differs.

use std::mem::discriminant;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::text::TextCursorStyle;

use super::compose::{ComposedPage, compose};
use super::element::{AccessibleAs, ElementStyle};
use super::fonts::UiFonts;
use super::{
    Element, ElementContent, HoveredAction, PointerRole, SecondWindow, UiColour, screen_reader,
};
use crate::game::kit::FramePhase;
use crate::game::kit::board::{BoardNode, GraphNode, SpriteAtlas};
use crate::game::kit::ui_colour::ActiveTheme;
use crate::game::prelude::*;
use crate::theme::text::{prepare_fonts, with_break_marks, with_direction_mark};

pub(super) fn plugin(app: &mut App) {
    // After this frame's page is composed, or the screen would lag its keys by a frame.
    app.add_systems(Update, mount.in_set(FramePhase::Mount).after(compose));
}

/// What an entity shows now. The entity is touched only when this changes.
#[derive(PartialEq)]
struct AppliedStyle {
    style: ElementStyle,
    theme: Theme,
    hovered: bool,
    focused: bool,
}

/// An entity that shows an element, with the entities of the element's children.
struct MountedElement {
    entity: Entity,
    shown: AppliedStyle,
    children: Vec<MountedElement>,
}

/// Spawns, updates and despawns the entities of a page.
#[derive(SystemParam)]
struct ElementMounter<'w, 's> {
    commands: Commands<'w, 's>,
    theme: Res<'w, ActiveTheme>,
    hovered: Res<'w, HoveredAction>,
    fonts: Res<'w, UiFonts>,
    atlas: Res<'w, SpriteAtlas>,
    /// The entity that shows what has the focus.
    focused: Local<'s, Option<Entity>>,
}

fn mount(
    mut mounter: ElementMounter,
    (mut root, mut second_root): (Local<Option<MountedElement>>, Local<Option<MountedElement>>),
    (page, second): (Res<ComposedPage>, Res<SecondWindow>),
    mut clear: ResMut<ClearColor>,
    mut focus: ResMut<InputFocus>,
) {
    clear.0 = UiColour::Background.to_color(mounter.theme.palette());
    match (second.window, second_root.take()) {
        (Some((_, camera)), old) => {
            let new = second_root.insert(mounter.update(&second.page, old, None));
            mounter.commands.entity(new.entity).insert_if_new(UiTargetCamera(camera));
        }
        (None, Some(old)) => mounter.commands.entity(old.entity).despawn(),
        (None, None) => {}
    }
    *root = Some(mounter.update(&page.root, root.take(), page.focus.as_ref()));
    match mounter.focused.take() {
        same if same == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

impl ElementMounter<'_, '_> {
    fn update(
        &mut self,
        element: &Element,
        old: Option<MountedElement>,
        focus: Option<&PointerRole>,
    ) -> MountedElement {
        // A dialog's button may have a twin on the page behind it.
        let focus = focus.filter(|_| element.style.speech != AccessibleAs::Hidden);
        let action = element.style.role.as_ref().and_then(PointerRole::action);
        let shown = AppliedStyle {
            style: element.style.clone(),
            theme: **self.theme,
            hovered: action.is_some() && action == self.hovered.0.as_ref(),
            focused: focus.is_some() && element.style.role.as_ref() == focus,
        };
        let (entity, old_shown, old_children) = match old {
            Some(old) if can_become(&old.shown.style.content, &shown.style.content) => {
                (old.entity, Some(old.shown), old.children)
            }
            other => {
                other.inspect(|old| self.commands.entity(old.entity).despawn());
                (self.commands.spawn_empty().id(), None, Vec::new())
            }
        };
        if let ElementContent::Picture(art) = shown.style.content {
            self.atlas.slot(art);
        }
        if shown.focused {
            *self.focused = Some(entity);
        }
        if old_shown.as_ref() != Some(&shown) {
            self.restyle(entity, &shown, old_shown.is_none());
        }

        let before: Vec<Entity> = old_children.iter().map(|child| child.entity).collect();
        let mut old_children = old_children.into_iter();
        let update = |child| self.update(child, old_children.next(), focus);
        let children: Vec<MountedElement> = element.children.iter().map(update).collect();
        old_children.for_each(|child| self.commands.entity(child.entity).despawn());
        let after: Vec<Entity> = children.iter().map(|child| child.entity).collect();
        if !before.starts_with(&after) {
            self.commands.entity(entity).replace_children(&after);
        }
        MountedElement { entity, shown, children }
    }

    fn restyle(&mut self, entity: Entity, shown: &AppliedStyle, is_new: bool) {
        let (style, palette) = (&shown.style, shown.theme.palette());
        let (fill, ink) = (style.fill.to_color(palette), style.ink.to_color(palette));
        let fill =
            if shown.hovered { fill.mix(&UiColour::Text.to_color(palette), 0.1) } else { fill };
        let is_field = matches!(style.content, ElementContent::Field(_));
        let edge = if shown.focused && is_field { UiColour::Accent } else { style.edge };
        let font = |face, size, wraps| self.fonts.get(face, style.growth.applied_to(size), wraps);
        let mut entity = self.commands.entity(entity);
        let node = screen_reader::node(style);
        entity.queue(|entity: EntityWorldMut| screen_reader::replace(entity, node));
        entity.insert((
            style.node.clone(),
            BackgroundColor(fill),
            BorderColor::all(edge.to_color(palette)),
            ZIndex(style.layer),
            style.growth,
        ));
        if shown.focused && !is_field {
            entity.insert(Outline::new(px(2), px(2), UiColour::Text.to_color(palette)));
        } else {
            entity.insert(Outline::new(px(0), px(0), Color::NONE));
        }
        match &style.role {
            Some(role) => entity.insert(role.clone()),
            None => entity.remove::<PointerRole>(),
        };
        match &style.content {
            ElementContent::Text { text, size, face, justify, wraps } => {
                let breaks = if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                let layout = TextLayout::new(*justify, breaks);
                let font = font(*face, *size, *wraps);
                prepare_fonts(text);
                let text = with_direction_mark(with_break_marks(text));
                entity.insert((Text::new(text), font, layout, TextColor(ink)));
            }
            ElementContent::Field(field) => {
                let (color, field) = (UiColour::Accent.to_color(palette), field.clone());
                let cursor = TextCursorStyle {
                    color,
                    selection_color: color,
                    unfocused_selection_color: Color::NONE,
                    selected_text_color: Some(UiColour::OnAccent.to_color(palette)),
                };
                entity.insert((font(FontFace::Mono, 14.0, false), TextLayout::no_wrap()));
                entity.insert((TextColor(ink), cursor));
                entity.queue(|entity: EntityWorldMut| field.mount(entity));
            }
            ElementContent::Picture(art) => {
                _ = entity.insert(self.atlas.image(*art).with_color(ink));
            }
            ElementContent::Image(image) => {
                entity.insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
            }
            ElementContent::Raster(sketch) => _ = entity.insert(sketch.clone()),
            ElementContent::Board(id) if is_new => _ = entity.insert(BoardNode::new(*id)),
            &ElementContent::Graph { id, is_on_panel } if is_new => {
                _ = entity.insert(GraphNode::new(id, is_on_panel));
            }
            ElementContent::Board(_) | ElementContent::Graph { .. } | ElementContent::Children => {}
        }
    }
}

/// Whether an entity that shows `old` has the components to show `new`.
fn can_become(old: &ElementContent, new: &ElementContent) -> bool {
    match (old, new) {
        (ElementContent::Board(_) | ElementContent::Graph { .. }, _) => old == new,
        (ElementContent::Field(old), ElementContent::Field(new)) => old.id == new.id,
        _ => discriminant(old) == discriminant(new),
    }
}
