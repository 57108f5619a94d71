//! Makes text as large as the settings ask, or else as large as the page can hold.
//!
//! A page is described at its usual size, and enlarged here. If a text is then cut off or lies over
//! another, the page's text becomes a step smaller. That also makes room for a long translation.

use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiSystems};
use bevy::window::PrimaryWindow;

use super::text_growth::TextGrowth;
use super::{Element, ElementContent, PointerRole};
use crate::game::kit::clock::Clock;
use crate::words::{Language, current_language};

/// The sizes that are tried, in percent.
const STEPS: [u8; 11] = [200, 175, 150, 137, 125, 112, 100, 94, 88, 82, 76];
/// The share of the text's growth that boxes of a fixed width, and a board's margins, gain.
const BOX_GROWTH: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextSizes>()
        .add_systems(PostUpdate, step_down.after(UiSystems::PostLayout));
}

/// When any of this changes, the search for a size starts again.
#[derive(Clone, PartialEq)]
struct Circumstances {
    screen: Entity,
    window: Vec2,
    language: Language,
    wanted: u8,
    /// Tells one dialog from another.
    heading: Option<String>,
}

struct Fit {
    circumstances: Circumstances,
    percent: u8,
}

#[derive(Resource, Default)]
pub(crate) struct TextSizes {
    page: Option<Fit>,
    dialog: Option<Fit>,
}

impl TextSizes {
    /// `wanted` is in percent.
    pub(super) fn resize(
        &mut self,
        (screen, window, wanted): (Entity, Vec2, u8),
        page: &mut Element,
        dialog: Option<&mut Element>,
    ) {
        let language = current_language();
        let now = Circumstances { screen, window, language, wanted, heading: None };
        self.dialog = dialog.map(|dialog| {
            let now = Circumstances { heading: first_text(dialog), ..now.clone() };
            Fit::resume(self.dialog.take(), now).apply(dialog, true)
        });
        self.page = Some(Fit::resume(self.page.take(), now).apply(page, self.dialog.is_none()));
    }

    /// The size of what is in front.
    #[cfg(test)]
    pub(crate) fn percent(&self) -> Option<u8> {
        Some(self.dialog.as_ref().or(self.page.as_ref())?.percent)
    }
}

impl Fit {
    fn resume(last: Option<Self>, circumstances: Circumstances) -> Self {
        let last = last.filter(|last| last.circumstances == circumstances);
        last.unwrap_or(Self { percent: circumstances.wanted, circumstances })
    }

    /// Pages are designed in English, so there only a user's long title can be cut short.
    fn next_step(&self) -> Option<u8> {
        let least = if self.circumstances.language.is_english() { 100 } else { 0 };
        STEPS.into_iter().find(|&step| step < self.percent && step >= least)
    }

    fn apply(self, element: &mut Element, is_in_front: bool) -> Self {
        let is_on_trial = is_in_front && self.next_step().is_some();
        grow(element, TextGrowth { is_on_trial, ..TextGrowth::to_percent(self.percent) });
        self
    }
}

fn first_text(element: &Element) -> Option<String> {
    match &element.style.content {
        ElementContent::Text { text, .. } => Some(text.clone()),
        _ => element.children.iter().find_map(first_text),
    }
}

/// Returns whether the element has any text.
fn grow(element: &mut Element, growth: TextGrowth) -> bool {
    if element.has_fixed_text {
        return false;
    }
    let is_text =
        matches!(element.style.content, ElementContent::Text { .. } | ElementContent::Field(_));
    let has_text = element.children.iter_mut().fold(is_text, |any, it| grow(it, growth) || any);
    element.style.growth = growth;
    if growth.growth > 0.0 {
        make_room(element, has_text, 1.0 + BOX_GROWTH * growth.growth);
    }
    has_text
}

fn make_room(element: &mut Element, has_text: bool, wider: f32) {
    let is_button = |it: &&Element| !it.keys.is_empty() || it.style.role.is_some();
    let is_row_of_buttons = element.children.iter().filter(is_button).nth(1).is_some();
    let is_spacer = |it: &Element| it.children.is_empty() && it.style.node.flex_grow > 0.0;
    let has_spacer = element.children.iter().any(is_spacer);
    let node = &mut element.style.node;
    match &mut element.style.content {
        ElementContent::Board(_) => {
            let UiRect { left, right, top, bottom } = node.padding;
            node.padding = UiRect::new(left * wider, right * wider, top * wider, bottom * wider);
        }
        ElementContent::Text { text, wraps, .. } if text.split(' ').nth(2).is_some() => {
            (*wraps, node.flex_shrink) = (true, 1.0);
        }
        _ if has_text => {
            if let Val::Px(_) = node.height {
                node.min_height = std::mem::replace(&mut node.height, Val::Auto);
            }
            if let Val::Px(_) = node.width {
                (node.width, node.max_width) = (node.width * wider, percent(100));
            }
            if is_row_of_buttons && node.flex_direction == FlexDirection::Row {
                node.flex_wrap = FlexWrap::Wrap;
                // Buttons that a spacer has pushed to the end stay there on their next line.
                if has_spacer {
                    node.justify_content = JustifyContent::End;
                }
            }
        }
        _ => {}
    }
}

fn step_down(
    mut sizes: ResMut<TextSizes>,
    (clock, window): (Res<Clock>, Single<&Window, With<PrimaryWindow>>),
    texts: Query<(Entity, &TextGrowth, &ChildOf, Option<&CalculatedClip>), With<Text>>,
    controls: Query<(Entity, &TextGrowth, &PointerRole, &ChildOf)>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
) {
    let window = Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2());
    let rect_of = |entity| {
        let (node, place) = nodes.get(entity).ok()?;
        Some(Rect::from_center_size(place.translation, node.size())).filter(|it| !it.is_empty())
    };
    let mut seen = Vec::<Rect>::new();
    let has_a_misfit = texts.iter().filter(|it| it.1.is_on_trial).any(|(text, _, parent, clip)| {
        let Some(whole) = rect_of(text) else { return false };
        // A line has some space around its letters.
        let letters = whole.inflate(-0.1 * whole.height().min(20.0));
        let room = rect_of(parent.parent()).unwrap_or_default().intersect(window);
        let room = clip.map_or(room, |it| it.clip.intersect(room));
        let lies_over = seen.iter().any(|other| !other.intersect(letters).is_empty());
        seen.push(letters);
        lies_over || room.union(letters) != room
    });
    let is_cramped = |(entity, text, role, parent): (_, &TextGrowth, &PointerRole, &ChildOf)| {
        let Ok((node, _)) = nodes.get(entity) else { return false };
        let has_grown = text.growth > 0.0;
        let sticks_out_of = |room: Rect| rect_of(entity).is_some_and(|it| room.union(it) != room);
        match role {
            _ if !text.is_on_trial => false,
            PointerRole::Board if has_grown => {
                node.content_box().size().min_element() < window.size().min_element() / 3.0
            }
            PointerRole::Button(_) if has_grown => {
                let room = rect_of(parent.parent()).unwrap_or(window).inflate(1.0);
                sticks_out_of(room.intersect(window.inflate(-2.0)))
            }
            PointerRole::Button(_) => sticks_out_of(window),
            _ => false,
        }
    };
    if has_a_misfit || controls.iter().any(is_cramped) {
        let TextSizes { page, dialog } = &mut *sizes;
        if let Some(fit) = dialog.as_mut().or(page.as_mut()) {
            fit.percent = fit.next_step().unwrap_or(fit.percent);
            clock.stay_awake();
        }
    }
}
