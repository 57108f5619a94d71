//! Puts a deck that has been read into another language.
//!
//! Only words change. Its searches, its exercises' ids and its links are the same in every language.

use std::{fmt::Display, sync::Arc};

use super::{Deck, DeckError, Scene, caption, rich_text, warnings};
use crate::format::{Diagnostic, Severity, TranslationFile, TranslationSet, on_one_line};
use crate::graph::MazeOrGraph;
use crate::search::Algorithm;

const MAX_MISTAKES: usize = 50;

impl Deck {
    /// In the current language, with the problems of all its translations. A text whose translation
    /// has a mistake stays as it is, since a talk in its own language is better than none.
    #[must_use]
    pub(crate) fn translated(self, set: &TranslationSet) -> Self {
        let (mut shown, mut mistakes, mut warnings) = (None, set.errors.clone(), Vec::new());
        for file in &set.files {
            let (deck, translator) = Translator::run(&self, file);
            warnings.extend(file.stale_warnings(&translator.originals));
            mistakes.extend(translator.mistakes);
            if set.current().is_some_and(|current| std::ptr::eq(current, file)) {
                let scenes = self.scenes.iter().zip(&deck.scenes);
                warnings.extend(scenes.flat_map(|(old, new)| new_warnings(old, new, file)));
                shown = Some(deck);
            }
        }
        let mut deck = shown.unwrap_or(self);
        let as_warning = |it: &Diagnostic| it.clone().with_severity(Severity::Warning);
        deck.warnings.extend(warnings.iter().chain(&mistakes).map(as_warning));
        deck.markup_errors.extend(mistakes.iter().map(as_warning));
        deck
    }
}

/// What looks wrong only on the translated slide. It is reported at the scene's title.
fn new_warnings(original: &Scene, translated: &Scene, file: &TranslationFile) -> Vec<Diagnostic> {
    let known = warnings::for_scene(original, None);
    let new = warnings::for_scene(translated, None).into_iter().filter(|it| !known.contains(it));
    new.map(|words| file.error_in(&original.title, words)).collect()
}

pub(super) struct Translator<'a> {
    file: &'a TranslationFile,
    /// Every text that was looked for.
    pub originals: Vec<String>,
    mistakes: Vec<Diagnostic>,
}

impl<'a> Translator<'a> {
    pub(super) fn run(original: &Deck, file: &'a TranslationFile) -> (Deck, Self) {
        let mut deck = original.clone();
        let mut translator = Self { file, originals: Vec::new(), mistakes: Vec::new() };
        translator.line(&mut deck.title);
        for scene in &mut deck.scenes {
            translator.scene(scene);
        }
        (deck, translator)
    }

    fn scene(&mut self, scene: &mut Scene) {
        // Only a cover has room for a second line.
        if scene.is_cover {
            self.lines(&mut scene.title);
        } else {
            self.line(&mut scene.title);
        }
        self.markdown(scene);
        self.lines(&mut scene.notes);
        for pause in &mut scene.pauses {
            self.lines(&mut pause.notes);
        }
        let of_pauses = scene.pauses.iter_mut().filter_map(|pause| pause.caption.as_mut());
        for caption in of_pauses.chain(&mut scene.caption) {
            for text in std::iter::once(&mut caption.text).chain(&mut caption.otherwise) {
                self.caption(text, &scene.algorithms);
            }
        }
        if let Some(subject) = &mut scene.subject {
            self.subject(subject);
        }
        if let Some((exercise, subject)) = scene.exercise.as_mut().zip(scene.subject.as_ref()) {
            let brief = scene.caption.as_ref().map(|it| it.text.as_str());
            exercise.subject = caption::labelled(subject, &scene.title, brief);
        }
    }

    fn subject(&mut self, subject: &mut MazeOrGraph) {
        if let Some(title) = subject.title_mut() {
            self.line(title);
        }
        if let Some(hint) = subject.hint_mut() {
            self.line(hint);
        }
        // A node keeps its name, by which searches order it.
        if let MazeOrGraph::Graph(graph) = subject {
            for node in &mut Arc::make_mut(graph).nodes {
                if let Some(label) = self.find(node.title()) {
                    node.label = Some(on_one_line(label));
                }
            }
        }
    }

    fn markdown(&mut self, scene: &mut Scene) {
        let Some(source) = &scene.markdown else { return };
        let Some(text) = self.find(&source.text) else { return };
        let parsed = match rich_text::parse(text, source.is_stepwise) {
            Ok(parsed) => parsed,
            Err(why) => return self.refuse(&source.text, why),
        };
        if let Some(found) = parsed.markup_errors.first() {
            return self.refuse(&source.text, &found.error);
        }
        let (picture, description) = parsed.picture.unzip();
        if picture != source.picture || parsed.prose.click_count() != scene.text.click_count() {
            return self.refuse(&source.text, DeckError::TranslationDiffers);
        }
        scene.text = parsed.prose;
        if let Some((picture, description)) = scene.picture.as_mut().zip(description) {
            picture.description = description;
        }
    }

    fn caption(&mut self, text: &mut String, algorithms: &[&Algorithm]) {
        let Some(translated) = self.find(text) else { return };
        match caption::first_mistake(translated, algorithms) {
            Some((_, why)) => self.refuse(text, why),
            None => *text = translated.trim().into(),
        }
    }

    fn line(&mut self, text: &mut String) {
        if let Some(translated) = self.find(text) {
            *text = on_one_line(translated);
        }
    }

    fn lines(&mut self, text: &mut String) {
        if let Some(translated) = self.find(text) {
            *text = translated.trim().into();
        }
    }

    fn find(&mut self, original: &str) -> Option<&'a str> {
        if original.trim().is_empty() {
            return None;
        }
        self.originals.push(original.into());
        self.file.find(original)
    }

    fn refuse(&mut self, original: &str, why: impl Display) {
        if self.mistakes.len() < MAX_MISTAKES {
            self.mistakes.push(self.file.error_in(original, why));
            // One `otherwise` may serve all the pauses of a scene.
            self.mistakes.dedup();
        }
    }
}
