//! Gives Bevy the built-in fonts, and the fallbacks that the page's texts turn out to need.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, FontFeatureTag, FontFeatures, FontWeight};
use bevy::ui::UiSystems;
use parley::fontique::{Blob, Collection, FamilyId, FontInfoOverride, Script};

use crate::theme::text::{self, FontFace};

pub(super) fn plugin(app: &mut App) {
    let fall_back = (prepare_for_fields, fall_back).chain();
    app.init_resource::<UiFonts>().add_systems(PostUpdate, fall_back.before(UiSystems::Prepare));
}

#[derive(Resource)]
pub(super) struct UiFonts([Handle<Font>; 3]);

impl FromWorld for UiFonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let font = |bytes| Font { data: blob(bytes), alias: String::new() };
        Self(text::built_in_fonts().map(|bytes| fonts.add(font(bytes))))
    }
}

impl UiFonts {
    pub(super) fn get(&self, face: FontFace, size: f32, wraps: bool) -> TextFont {
        // Counters get digits of one width, so that they do not jitter; code gets no ligatures.
        let features = match (face, FontFeatures::builder()) {
            (FontFace::Bold, all) if !wraps => all.enable(FontFeatureTag::TABULAR_FIGURES),
            (FontFace::Mono, all) => all.set(FontFeatureTag::CONTEXTUAL_ALTERNATES, 0),
            (_, all) => all,
        };
        TextFont {
            font: self.0[face as usize].clone().into(),
            font_size: FontSize::Px(size),
            weight: if face == FontFace::Bold { FontWeight::BOLD } else { FontWeight::NORMAL },
            font_features: features.build(),
            ..default()
        }
    }
}

fn blob(bytes: &'static [u8]) -> Blob<u8> {
    Blob::new(Arc::new(bytes))
}

/// What an input method is composing shows before the page knows of it.
fn prepare_for_fields(fields: Query<&EditableText, Changed<EditableText>>) {
    fields.iter().for_each(|field| text::prepare_fonts(field.editor().raw_text()));
}

/// `families` has Bevy's name for each fallback, by its rank.
fn fall_back(
    mut context: ResMut<FontCx>,
    mut families: Local<Option<BTreeMap<usize, Option<FamilyId>>>>,
    mut texts: Query<&mut TextFont>,
) {
    if families.as_ref().is_some_and(|known| known.len() == text::fallback_count()) {
        return;
    }
    let (collection, families) = (&mut context.collection, families.get_or_insert_default());
    for (rank, [regular, bold]) in text::fallback_fonts() {
        families.entry(rank).or_insert_with(|| {
            let name = format!("fallback {rank}");
            if !std::ptr::eq(regular, bold) {
                register(collection, bold.file, &name);
            }
            register(collection, regular.file, &name)
        });
    }
    let [regular, _, mono] = text::built_in_fonts();
    let built_in = [(mono, "built-in mono"), (regular, "built-in")].map(|(bytes, name)| {
        collection.family_id(name).or_else(|| register(collection, (bytes, 0), name))
    });
    // Parley tries the fallbacks for Han after those of any script, so one list serves them all.
    let all = built_in.into_iter().chain(families.values().copied()).flatten();
    collection.set_fallbacks(Script::from_bytes(*b"Hani"), all);
    texts.iter_mut().for_each(|mut font| font.set_changed());
}

/// A file with one font gets `name`, since the pieces of a font all have the same. In a file with
/// several, their own names keep them apart.
fn register(fonts: &mut Collection, file: (&'static [u8], u32), name: &str) -> Option<FamilyId> {
    let (bytes, index) = file;
    let family_name = ttf_parser::fonts_in_collection(bytes).is_none().then_some(name);
    let all =
        fonts.register_fonts(blob(bytes), Some(FontInfoOverride { family_name, ..default() }));
    all.into_iter().find(|(_, fonts)| fonts.iter().any(|it| it.index() == index)).map(|it| it.0)
}
