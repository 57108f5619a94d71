//! One language's messages, and which language is in use.
//!
//! As with gettext, the language belongs to the process, so that an error's `Display` has it too.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::{Arc, LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Language;

/// All of `assets/locales/en/`, as `build.rs` joins it.
const ENGLISH_SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/english.ftl"));

static ENGLISH: LazyLock<Translation> = LazyLock::new(|| Translation::new(Language::english()));

/// English stands in for a message that it lacks, or that cannot be written.
pub(crate) struct Translation {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translation {
    /// English, plain or padded, is whole at once. Any other language is empty until files are added.
    pub(crate) fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.0.clone()]);
        // The marks that isolate an argument's direction would reach terminals and scripts.
        bundle.set_use_isolating(false);
        if language == Language::padded() {
            bundle.set_transform(Some(pad));
        }
        let is_english = language.is_english() || language == Language::padded();
        let mut translation = Self { language, bundle };
        if is_english {
            translation.add(ENGLISH_SOURCE.into());
        }
        translation
    }

    /// Adds all that can be read of a Fluent file. Returns the byte of its first mistake, and what
    /// that is.
    pub(crate) fn add(&mut self, source: String) -> Option<(usize, String)> {
        let (resource, mistake) = match FluentResource::try_new(source) {
            Ok(resource) => (resource, None),
            Err((resource, mistakes)) => {
                (resource, mistakes.first().map(|it| (it.pos.start, it.to_string())))
            }
        };
        self.bundle.add_resource_overriding(resource);
        // Fluent takes a plain function, so each separator has its own.
        let separator = self.own(message!("number-group-separator").id, &FluentArgs::new());
        self.bundle.set_formatter(Some(match separator.as_deref() {
            Some(".") => |value, _| grouped(value, '.'),
            Some(" ") => |value, _| grouped(value, '\u{a0}'),
            _ => |value, _| grouped(value, ','),
        }));
        mistake
    }

    /// What its readers call it.
    pub(crate) fn name(&self) -> String {
        let name = self.own(message!("language-name").id, &FluentArgs::new());
        name.unwrap_or_else(|| self.language.to_string())
    }

    pub(super) fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let text = self.own(id, arguments).or_else(|| ENGLISH.own(id, arguments));
        text.unwrap_or_else(|| id.into())
    }

    fn own(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// From now on, every message is in this language.
    pub(crate) fn make_current(self) {
        current::set(Arc::new(self));
    }
}

pub(crate) fn current_language() -> Language {
    with_current(|translation| translation.language.clone())
}

thread_local!(static IS_FOR_SCRIPTS: Cell<bool> = const { Cell::new(false) });

/// Writes words that scripts read, such as the ending of a window's title.
pub(crate) fn in_english(write: impl FnOnce() -> String) -> String {
    let before = IS_FOR_SCRIPTS.replace(true);
    let text = write();
    IS_FOR_SCRIPTS.set(before);
    text
}

pub(super) fn with_current<T>(work: impl FnOnce(&Translation) -> T) -> T {
    match current::get().filter(|_| !IS_FOR_SCRIPTS.get()) {
        Some(translation) => work(&translation),
        None => work(&ENGLISH),
    }
}

fn grouped(value: &FluentValue, separator: char) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let mut text = number.value.to_string();
    let (first, end) = (usize::from(text.starts_with('-')), text.find('.').unwrap_or(text.len()));
    for place in (first + 1..end).rev().skip(2).step_by(3) {
        text.insert(place, separator);
    }
    Some(text)
}

/// Makes English about a third longer, as Spanish and Russian are.
fn pad(text: &str) -> Cow<'_, str> {
    let twin = |letter| "áéíóú".chars().nth("aeiou".find(letter)?);
    text.chars().flat_map(|letter| [Some(letter), twin(letter)]).flatten().collect()
}

#[cfg(not(test))]
mod current {
    use std::sync::{Arc, RwLock};

    static CURRENT: RwLock<Option<Arc<super::Translation>>> = RwLock::new(None);

    pub(super) fn get() -> Option<Arc<super::Translation>> {
        CURRENT.read().ok()?.clone()
    }

    pub(super) fn set(translation: Arc<super::Translation>) {
        if let Ok(mut current) = CURRENT.write() {
            *current = Some(translation);
        }
    }
}

/// Tests run side by side, so there each thread has a language of its own.
#[cfg(test)]
mod current {
    use std::{cell::RefCell, sync::Arc};

    thread_local!(static CURRENT: RefCell<Option<Arc<super::Translation>>> = RefCell::default());

    pub(super) fn get() -> Option<Arc<super::Translation>> {
        CURRENT.with_borrow(Clone::clone)
    }

    pub(super) fn set(translation: Arc<super::Translation>) {
        CURRENT.set(Some(translation));
    }
}
