//! Checks what a deck's file says, and makes scenes of it.

use std::fmt::Display;

use toml::Spanned;

use super::caption::{self, Caption, CaptionCondition};
use super::error::{CaptionError, SlideImageError};
use super::named_files::DeckFiles;
use super::qr::MAX_LINK_LENGTH;
use super::scene::SceneMarkdown;
use super::subjects::SubjectReader;
use super::syntax::{DeckSource, FromText, PauseTable, QrValue, SceneTable};
use super::{
    ComparisonPanel, ComparisonSetup, Deck, DeckError, Pause, PausePoint, QrLink, Scene,
    SlideImage, notes, warnings,
};
use crate::deck::rich_text;
use crate::drawing::{GraphOverlay, MeltedMaze};
use crate::files::AllowedPaths;
use crate::format::{Diagnostic, Severity, share};
use crate::graph::MazeOrGraph;
use crate::lesson::Exercise;
use crate::search::{Algorithm, MAX_PANES, SearchRules};

/// The limit on all of a deck's pictures together, at the size at which they are kept.
const MAX_PIXELS: usize = 1 << 26;
const MAX_MARKUP_ERRORS: usize = 50;

struct DeckReader<'a> {
    source: DeckSource<'a>,
    files: DeckFiles<'a>,
    mazes: SubjectReader<'a>,
    /// The last maze or graph that a scene had.
    before: Option<MazeOrGraph>,
    pictures: Vec<(String, SlideImage)>,
    markup_errors: Vec<Diagnostic>,
}

pub(super) fn read(source: DeckSource, allowed: AllowedPaths) -> Result<Deck, Diagnostic> {
    let deck = source.parse()?;
    let (files, mazes) = (DeckFiles::new(source, allowed, deck.files), SubjectReader::new(source));
    let mut reader = DeckReader {
        source,
        files,
        mazes,
        before: None,
        pictures: Vec::new(),
        markup_errors: Vec::new(),
    };
    let site = deck.site.clone().or_else(|| share::site_address(None));
    let (mut scenes, mut warnings) = (Vec::new(), Vec::new());
    for table in deck.scene {
        let (span, scene) = (table.span(), reader.scene(table)?);
        let warn = |words| source.error(span.clone(), words).with_severity(Severity::Warning);
        warnings.append(&mut reader.mazes.warnings);
        warnings.extend(warnings::for_scene(&scene, site.as_deref()).into_iter().map(warn));
        scenes.push(scene);
    }
    if scenes.is_empty() {
        return Err(source.error(0..0, DeckError::NoScenes));
    }
    warnings.extend(reader.markup_errors.iter().cloned());
    let file_name = || source.name.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Deck {
        title: deck.title.unwrap_or_else(file_name),
        theme: deck.theme.map(|theme| theme.0),
        site: deck.site,
        is_course: deck.course.unwrap_or_else(|| is_all_exercises(&scenes)),
        scenes,
        depends_on: reader.files.depends_on,
        warnings,
        markup_errors: reader.markup_errors,
        text: source.text.into(),
        external: reader.files.external.into(),
    })
}

fn is_all_exercises(scenes: &[Scene]) -> bool {
    let mut others = scenes.iter().filter(|scene| !scene.is_cover).peekable();
    others.peek().is_some() && others.all(|scene| scene.exercise.is_some())
}

impl DeckReader<'_> {
    fn scene(&mut self, table: Spanned<SceneTable>) -> Result<Scene, Diagnostic> {
        let source = self.source;
        let mut scene = Scene::default();
        if let Some(text) = &table.get_ref().text {
            self.text(text, table.get_ref().stepwise.unwrap_or(true), &mut scene)?;
        }
        scene.subject = self.mazes.read(&table, self.before.as_ref(), &mut self.files)?;
        self.before = scene.subject.clone().or(self.before.take());
        let (span, table) = (table.span(), table.into_inner());
        if scene.subject.is_some() && scene.picture.is_some() {
            return Err(source.error(span, DeckError::MazeAndPicture));
        }
        let is_maze = scene.subject.as_ref().is_some_and(|it| it.level().is_some());
        if table.play && (table.exercise.is_some() || !is_maze) {
            return Err(source.error(span, DeckError::NothingToPlay));
        }
        scene.rules = SearchRules {
            order: table.order.as_ref().map(|it| it.0).unwrap_or_default(),
            stop: table.stop.as_ref().map(|it| it.0).unwrap_or_default(),
            estimate: table.estimate.as_ref().map(|it| it.0).unwrap_or_default(),
        };
        if let Some(Err(why)) = scene.subject.as_ref().map(|it| scene.rules.check(it)) {
            return Err(source.error(span, why));
        }
        scene.exercise = exercise(source, &table, scene.subject.as_ref())?;
        let claim = scene.exercise.as_ref().and_then(Exercise::claim);
        scene.algorithms = claim
            .map_or_else(|| algorithms(source, &table.algorithms), |it| Ok(it.algorithms()))?;
        let fallback = (table.when.as_ref(), table.otherwise.as_ref());
        scene.caption = caption(source, table.caption.as_ref(), fallback, &scene.algorithms)?;
        scene.pauses = pauses(source, &table.pauses, fallback, &scene.algorithms)?;
        if scene.pauses.is_empty() {
            let first =
                Pause::at(if claim.is_some() { PausePoint::End } else { PausePoint::START });
            scene.pauses = vec![first; scene.text.click_count() + 1];
            scene.pauses.extend(
                (claim.is_none() && !scene.algorithms.is_empty())
                    .then(|| Pause::at(PausePoint::Route)),
            );
        }
        let last = Pause::at(scene.pauses[scene.pauses.len() - 1].at);
        scene.pauses.resize(scene.pauses.len().max(scene.text.click_count() + 1), last);
        if let Some(melt) = table.pauses.iter().find_map(|pause| pause.melt.as_ref())
            && scene.search_space().and_then(|space| MeltedMaze::new(&space)).is_none()
        {
            return Err(source.error(melt.span(), DeckError::CannotMelt));
        }
        scene.setup = ComparisonSetup {
            panels: panels(source, &table.panels, &scene.algorithms)?,
            numbers: table.numbers.as_ref().map(|numbers| numbers.0).unwrap_or_default(),
            arrows: table.arrows,
            heat: table.heat,
            overlay: overlay(source, &table, &scene)?,
            speed: table.speed.map(|speed| checked_speed(source, &speed)).transpose()?,
        };
        scene.hides_route = table.hide_route;
        // Only a cover has room for a second line.
        scene.title =
            if table.cover { table.title } else { table.title.trim_end().replace('\n', " ") };
        (scene.notes, scene.is_cover, scene.is_played) = (table.notes, table.cover, table.play);
        scene.link = table.qr.map(|qr| link(source, &qr, &scene)).transpose()?.flatten();
        Ok(scene)
    }

    fn text(
        &mut self,
        text: &Spanned<String>,
        is_stepwise: bool,
        scene: &mut Scene,
    ) -> Result<(), Diagnostic> {
        let source = self.source;
        let parsed = rich_text::parse(text.get_ref(), is_stepwise)
            .map_err(|it| source.error_in(text, it.excerpt(), it.to_string()))?;
        scene.text = parsed.prose;
        let picture = parsed.picture.as_ref().map(|it| it.0.clone());
        scene.markdown = Some(SceneMarkdown { text: text.get_ref().clone(), is_stepwise, picture });
        let room = MAX_MARKUP_ERRORS.saturating_sub(self.markup_errors.len());
        for found in parsed.markup_errors.into_iter().take(room) {
            let (written, before) = (&source.text[text.span()], &text.get_ref()[..found.offset]);
            let at = text.span().start + rich_text::written_offset(written, before);
            self.markup_errors
                .push(source.error(at..at, found.error).with_severity(Severity::Warning));
        }
        let Some((name, description)) = parsed.picture else { return Ok(()) };
        let error =
            |why: &dyn Display| source.error_in(text, &name, t!("deck-in-picture", why = why));
        if let Some((_, known)) = self.pictures.iter().find(|it| it.0 == name) {
            scene.picture = Some(SlideImage { description, ..known.clone() });
            return Ok(());
        }
        let file = self.files.read(&name, None).map_err(|why| error(&why.message))?;
        let image = SlideImage::read(&file.bytes, description).map_err(|why| error(&why))?;
        self.pictures.push((name.clone(), image.clone()));
        if self.pictures.iter().map(|it| it.1.pixels.pixels().len()).sum::<usize>() > MAX_PIXELS {
            return Err(error(&SlideImageError::TooManyPixels));
        }
        if !file.is_embedded {
            self.files.external.pictures.push((name.clone(), file.bytes));
        }
        scene.picture = Some(image);
        Ok(())
    }
}

fn exercise(
    source: DeckSource,
    table: &SceneTable,
    subject: Option<&MazeOrGraph>,
) -> Result<Option<Exercise>, Diagnostic> {
    let Some((task, subject)) = table.exercise.as_ref().zip(subject) else { return Ok(None) };
    if !table.algorithms.is_empty()
        || !table.pauses.is_empty()
        || table.order.is_some()
        || table.stop.is_some()
        || table.estimate.is_some()
    {
        return Err(source.error(task.span(), DeckError::ExerciseWithSearches));
    }
    let brief = table.caption.as_ref().map(|text| text.get_ref().as_str());
    let subject = caption::labelled(subject, &table.title, brief);
    Exercise::new(subject, task.get_ref().0).map(Some).map_err(|why| source.error(task.span(), why))
}

fn algorithms(
    source: DeckSource,
    names: &[Spanned<String>],
) -> Result<Vec<&'static Algorithm>, Diagnostic> {
    let mut algorithms = Vec::new();
    for name in names {
        let error = |message| source.error(name.span(), message);
        let algorithm =
            Algorithm::from_name(name.get_ref()).map_err(|why| source.error(name.span(), why))?;
        if algorithms.contains(&algorithm) {
            return Err(error(DeckError::SearchTwice(algorithm.name)));
        }
        if algorithms.len() == MAX_PANES {
            return Err(error(DeckError::TooManySearches));
        }
        algorithms.push(algorithm);
    }
    Ok(algorithms)
}

fn panels(
    source: DeckSource,
    names: &[Spanned<String>],
    algorithms: &[&Algorithm],
) -> Result<Vec<ComparisonPanel>, Diagnostic> {
    let mut panels = Vec::new();
    for name in names {
        let panel = name
            .get_ref()
            .parse::<ComparisonPanel>()
            .map_err(|why| source.error(name.span(), why))?;
        if algorithms.is_empty() {
            return Err(source.error(name.span(), DeckError::PanelWithoutSearches));
        }
        if !panels.contains(&panel) {
            panels.push(panel);
        }
    }
    Ok(panels)
}

fn overlay(
    source: DeckSource,
    table: &SceneTable,
    scene: &Scene,
) -> Result<GraphOverlay, Diagnostic> {
    let Some(named) = &table.overlay else { return Ok(GraphOverlay::None) };
    let (overlay, melts) = (named.get_ref().0, scene.pauses.iter().any(|it| it.melt == Some(true)));
    let has_graph = melts || scene.subject.as_ref().is_some_and(|it| it.graph().is_some());
    if overlay == GraphOverlay::None || has_graph && overlay.applies_to_any(&scene.algorithms) {
        return Ok(overlay);
    }
    Err(source.error(named.span(), DeckError::NothingToOverlay))
}

/// A `when` and an `otherwise`.
type OtherCase<'a> = (Option<&'a Spanned<FromText<CaptionCondition>>>, Option<&'a Spanned<String>>);

fn pauses(
    source: DeckSource,
    tables: &[PauseTable],
    (when, otherwise): OtherCase,
    algorithms: &[&Algorithm],
) -> Result<Vec<Pause>, Diagnostic> {
    let mut pauses: Vec<Pause> = Vec::new();
    for table in tables {
        let (at, span) = (table.at.get_ref().0, table.at.span());
        if algorithms.is_empty() && at != PausePoint::START {
            return Err(source.error(span, DeckError::PauseWithoutSearches));
        }
        if pauses.last().is_some_and(|before| at.precedes(before.at)) {
            return Err(source.error(span, DeckError::PauseOutOfOrder));
        }
        let other_case = (table.when.as_ref().or(when), table.otherwise.as_ref().or(otherwise));
        let caption = caption(source, table.caption.as_ref(), other_case, algorithms)?;
        pauses.push(Pause {
            at,
            caption,
            notes: table.notes.clone(),
            melt: table.melt.as_ref().map(|it| *it.get_ref()),
        });
    }
    Ok(pauses)
}

fn caption(
    source: DeckSource,
    text: Option<&Spanned<String>>,
    (when, otherwise): OtherCase,
    algorithms: &[&Algorithm],
) -> Result<Option<Caption>, Diagnostic> {
    let Some(text) = text else { return Ok(None) };
    for text in [text].into_iter().chain(otherwise) {
        if let Some((part, why)) = caption::first_mistake(text.get_ref(), algorithms) {
            return Err(source.error_in(text, part, why));
        }
    }
    if let Some(when) = when {
        let why = when.get_ref().0.check(algorithms).err();
        if let Some(why) = why.or(otherwise.is_none().then_some(CaptionError::NoOtherwise)) {
            return Err(source.error(when.span(), why));
        }
    }
    Ok(Some(Caption {
        text: text.get_ref().clone(),
        when: when.map(|when| when.get_ref().0).unwrap_or_default(),
        otherwise: otherwise.map(|text| text.get_ref().clone()),
    }))
}

fn checked_speed(source: DeckSource, speed: &Spanned<f64>) -> Result<f64, Diagnostic> {
    Some(*speed.get_ref())
        .filter(|speed| ComparisonSetup::SPEEDS.contains(speed))
        .ok_or_else(|| source.error(speed.span(), DeckError::SpeedOutOfRange))
}

fn link(
    source: DeckSource,
    qr: &Spanned<QrValue>,
    scene: &Scene,
) -> Result<Option<QrLink>, Diagnostic> {
    let link = match qr.get_ref() {
        QrValue::Switch(false) => return Ok(None),
        QrValue::Switch(true) => {
            let shared = scene
                .to_shared()
                .ok_or_else(|| source.error(qr.span(), DeckError::NothingToLink))?;
            let code = share::encode(&shared).map_err(|why| source.error(qr.span(), why))?;
            QrLink::Fragment(format!("#{code}"))
        }
        QrValue::Address(text) if text.trim().is_empty() => return Ok(None),
        QrValue::Address(text) if text.starts_with('#') => {
            QrLink::Fragment(notes::remove_from_link(text))
        }
        QrValue::Address(text) => QrLink::Whole(notes::remove_from_link(text)),
    };
    if link.length() > MAX_LINK_LENGTH {
        return Err(source.error(qr.span(), DeckError::LinkTooLong(link.length())));
    }
    Ok(Some(link))
}
