//! The settings for the language and for the size of text.

use super::{Command, TitleScreen};
use crate::game::kit::{language::Languages, prelude::*};
use crate::library::Settings;
use crate::words::Language;

/// A language that can be chosen, with what its readers call it.
pub(super) struct OfferedLanguage {
    language: Language,
    name: String,
}

pub(super) fn offered(folders: &GameFolders) -> Vec<OfferedLanguage> {
    let named = |language| OfferedLanguage { name: folders.language_name(&language), language };
    folders.languages().into_iter().map(named).collect()
}

/// With no place in the list, the game follows the system.
pub(super) fn choose(
    title: &TitleScreen,
    place: Option<usize>,
    save: &mut SaveFile,
    languages: &mut Languages,
) {
    save.set_language(place.and_then(|place| title.languages.get(place)).map(|it| &it.language));
    languages.given = None;
}

/// The two buttons that the settings have.
pub(super) fn buttons(settings: Settings) -> Element {
    let language = control(Icon::Globe, t!("title-language"), Command::ChooseLanguage);
    let size = t!("title-text-size", percent = settings.text_percent());
    let size = control(Icon::Letters, size, Command::NextTextSize);
    row()
        .gap(8.0)
        .with_all([language, size].map(|it| Element::from(it).node(|it| it.flex_grow = 1.0)))
}

pub(super) fn dialog_for(title: &TitleScreen, save: &SaveFile, languages: &Languages) -> Element {
    let chosen = languages.chosen(save).map(|it| it.language);
    let line = |name: String, place, is_chosen: bool| {
        let line =
            text_control(name, Command::SetLanguage(place)).highlighted(is_chosen).list_row();
        line.when(is_chosen, Element::focus_first)
    };
    let offered: Vec<_> = title.languages.iter().map(|it| it.language.clone()).collect();
    let nearest = chosen.as_ref().and_then(|it| it.nearest(&offered));
    let others =
        title.languages.iter().enumerate().map(|(place, OfferedLanguage { language, name })| {
            line(name.clone(), Some(place), nearest == Some(language))
        });
    dialog(t!("title-language"))
        .gap(9.0)
        .with(line(t!("title-language-of-system"), None, chosen.is_none()))
        .with_all(others)
        .with(text(t!("title-model-translated"), 13.0).muted())
}
