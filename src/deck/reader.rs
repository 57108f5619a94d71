//! Checks what a deck's file says, and makes scenes of it.

use toml::Spanned;

use super::{
    Deck, Image, Link, Moment, Panel, Pause, Scene, Setup,
    caption::{self, Caption, Condition},
    mazes::Mazes,
    named_files::Files,
    notes,
    qr::LONGEST_LINK,
    syntax::{Parsed, PauseTable, QrValue, SceneTable, Source},
    warnings,
};
use crate::{
    deck::prose,
    files::AllowedPaths,
    format::{Diagnostic, Severity, share},
    lesson::Exercise,
    maze::Level,
    search::{Algorithm, MAX_PANES},
};

/// Of all a deck's pictures, as they are kept.
const MOST_PIXELS: usize = 1 << 26;

struct Reader<'a> {
    source: Source<'a>,
    files: Files<'a>,
    mazes: Mazes<'a>,
    /// The last maze that a scene had.
    before: Option<Level>,
    pictures: Vec<(String, Image)>,
}

pub(super) fn read(source: Source, allowed: AllowedPaths) -> Result<Deck, Diagnostic> {
    let deck = source.parse()?;
    let (files, mazes) = (Files::new(source, allowed, deck.files), Mazes::new(source));
    let mut reader = Reader { source, files, mazes, before: None, pictures: Vec::new() };
    let site = deck.site.clone().or_else(|| share::site(None));
    let (mut scenes, mut warnings) = (Vec::new(), Vec::new());
    for table in deck.scene {
        let (span, scene) = (table.span(), reader.scene(table)?);
        let warn = |words| source.error(span.clone(), words).with_severity(Severity::Warning);
        warnings.append(&mut reader.mazes.warnings);
        warnings.extend(warnings::of(&scene, site.as_deref()).into_iter().map(warn));
        scenes.push(scene);
    }
    if scenes.is_empty() {
        return Err(source.error(0..0, "a deck needs at least one [[scene]]"));
    }
    let file_name = || source.name.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Deck {
        title: deck.title.unwrap_or_else(file_name),
        theme: deck.theme.map(|theme| theme.0),
        site: deck.site,
        scenes,
        depends_on: reader.files.depends_on,
        warnings,
        text: source.text.into(),
        outside: reader.files.outside.into(),
    })
}

impl Reader<'_> {
    fn scene(&mut self, table: Spanned<SceneTable>) -> Result<Scene, Diagnostic> {
        let source = self.source;
        let mut scene = Scene::default();
        if let Some(text) = &table.get_ref().text {
            self.text(text, table.get_ref().stepwise.unwrap_or(true), &mut scene)?;
        }
        scene.level = self.mazes.of(&table, self.before.as_ref(), &mut self.files)?;
        self.before = scene.level.clone().or(self.before.take());
        let (span, table) = (table.span(), table.into_inner());
        if scene.level.is_some() && scene.picture.is_some() {
            return Err(source.error(span, "a scene has a maze or a picture, but not both"));
        }
        if table.play && (table.exercise.is_some() || !table.algorithms.is_empty()) {
            return Err(
                source.error(span, "a scene that is played has no `algorithms` or `exercise`")
            );
        }
        scene.exercise = exercise(source, &table, scene.level.as_ref())?;
        let claim = scene.exercise.as_ref().and_then(Exercise::claim);
        scene.algorithms = claim
            .map_or_else(|| algorithms(source, &table.algorithms), |it| Ok(it.algorithms()))?;
        let fallback = (table.when.as_ref(), table.otherwise.as_ref());
        scene.caption = caption(source, table.caption.as_ref(), fallback, &scene.algorithms)?;
        scene.pauses = pauses(source, &table.pauses, fallback, &scene.algorithms)?;
        if scene.pauses.is_empty() {
            let first = Pause::at(if claim.is_some() { Moment::End } else { Moment::START });
            scene.pauses = vec![first; scene.text.clicks() + 1];
            scene.pauses.extend(
                (claim.is_none() && !scene.algorithms.is_empty()).then(|| Pause::at(Moment::Route)),
            );
        }
        let last = Pause::at(scene.pauses[scene.pauses.len() - 1].at);
        scene.pauses.resize(scene.pauses.len().max(scene.text.clicks() + 1), last);
        scene.setup = Setup {
            panels: panels(source, &table.panels, &scene.algorithms)?,
            numbers: table.numbers.map(|numbers| numbers.0).unwrap_or_default(),
            arrows: table.arrows,
            heat: table.heat,
            speed: table.speed.map(|speed| checked_speed(source, &speed)).transpose()?,
        };
        scene.order = table.order.map(|order| order.0).unwrap_or_default();
        scene.stop = table.stop.map(|stop| stop.0).unwrap_or_default();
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
        let parsed = prose::parse(text.get_ref(), is_stepwise)
            .map_err(|it| source.error_in(text, &it.part, it.message))?;
        scene.text = parsed.prose;
        let Some((name, description)) = parsed.picture else { return Ok(()) };
        let error = |why: String| source.error_in(text, &name, format!("in this picture: {why}"));
        if let Some((_, known)) = self.pictures.iter().find(|it| it.0 == name) {
            scene.picture = Some(Image { description, ..known.clone() });
            return Ok(());
        }
        let file = self.files.read(&name, None).map_err(|why| error(why.message))?;
        let image = Image::read(&file.bytes, description).map_err(error)?;
        self.pictures.push((name.clone(), image.clone()));
        if self.pictures.iter().map(|it| it.1.pixels.pixels().len()).sum::<usize>() > MOST_PIXELS {
            return Err(error("a deck's pictures have at most 67 million pixels in all".into()));
        }
        if !file.is_held {
            self.files.outside.pictures.push((name.clone(), file.bytes));
        }
        scene.picture = Some(image);
        Ok(())
    }
}

fn exercise(
    source: Source,
    table: &SceneTable,
    level: Option<&Level>,
) -> Result<Option<Exercise>, Diagnostic> {
    let Some((task, level)) = table.exercise.as_ref().zip(level) else { return Ok(None) };
    let error = |why: String| source.error(task.span(), why);
    if !table.algorithms.is_empty()
        || !table.pauses.is_empty()
        || table.order.is_some()
        || table.stop.is_some()
    {
        return Err(error("an exercise says how to search, so its scene has no `algorithms`, `order`, `stop` or `pauses`".into()));
    }
    let mut level = level.clone();
    level.header.title = Some(table.title.clone()).filter(|title| !title.is_empty());
    level.header.hint = table.caption.as_ref().map(|text| caption::sketch(text.get_ref(), "…"));
    Exercise::new(level, task.get_ref().0).map(Some).map_err(error)
}

fn algorithms(
    source: Source,
    names: &[Spanned<String>],
) -> Result<Vec<&'static Algorithm>, Diagnostic> {
    let mut algorithms = Vec::new();
    for name in names {
        let error = |message| source.error(name.span(), message);
        let algorithm = Algorithm::named(name.get_ref()).map_err(|why| error(why.to_string()))?;
        if algorithms.contains(&algorithm) {
            return Err(error(format!("{} is in this scene already", algorithm.name)));
        }
        if algorithms.len() == MAX_PANES {
            return Err(error(format!("a scene shows at most {MAX_PANES} searches")));
        }
        algorithms.push(algorithm);
    }
    Ok(algorithms)
}

fn panels(
    source: Source,
    names: &[Spanned<String>],
    algorithms: &[&Algorithm],
) -> Result<Vec<Panel>, Diagnostic> {
    let mut panels = Vec::new();
    for name in names {
        let panel =
            name.get_ref().parse::<Panel>().map_err(|why| source.error(name.span(), why))?;
        if algorithms.is_empty() {
            return Err(source.error(name.span(), "a panel needs `algorithms` in its scene"));
        }
        if !panels.contains(&panel) {
            panels.push(panel);
        }
    }
    Ok(panels)
}

/// A `when` and an `otherwise`.
type OtherCase<'a> = (Option<&'a Spanned<Parsed<Condition>>>, Option<&'a Spanned<String>>);

fn pauses(
    source: Source,
    tables: &[PauseTable],
    (when, otherwise): OtherCase,
    algorithms: &[&Algorithm],
) -> Result<Vec<Pause>, Diagnostic> {
    let mut pauses: Vec<Pause> = Vec::new();
    for table in tables {
        let (at, span) = (table.at.get_ref().0, table.at.span());
        if algorithms.is_empty() && at != Moment::START {
            return Err(
                source.error(span, r#"a scene with no `algorithms` can pause only at "start""#)
            );
        }
        if pauses.last().is_some_and(|before| at.precedes(before.at)) {
            return Err(
                source.error(span, "this pause is earlier in the search than the one before it")
            );
        }
        let other_case = (table.when.as_ref().or(when), table.otherwise.as_ref().or(otherwise));
        let caption = caption(source, table.caption.as_ref(), other_case, algorithms)?;
        pauses.push(Pause { at, caption, notes: table.notes.clone() });
    }
    Ok(pauses)
}

fn caption(
    source: Source,
    text: Option<&Spanned<String>>,
    (when, otherwise): OtherCase,
    algorithms: &[&Algorithm],
) -> Result<Option<Caption>, Diagnostic> {
    let Some(text) = text else { return Ok(None) };
    for text in [text].into_iter().chain(otherwise) {
        caption::check(text.get_ref(), algorithms)
            .map_err(|it| source.error_in(text, it.part, it.message))?;
    }
    if let Some(when) = when {
        let why = when.get_ref().0.check(algorithms).err();
        if let Some(why) = why.or(otherwise.is_none().then(|| "`when` needs an `otherwise`".into()))
        {
            return Err(source.error(when.span(), why));
        }
    }
    Ok(Some(Caption {
        text: text.get_ref().clone(),
        when: when.map(|when| when.get_ref().0).unwrap_or_default(),
        otherwise: otherwise.map(|text| text.get_ref().clone()),
    }))
}

fn checked_speed(source: Source, speed: &Spanned<f64>) -> Result<f64, Diagnostic> {
    let message = "expected from 0.1 to 1,000,000 steps a second";
    Some(*speed.get_ref())
        .filter(|speed| Setup::SPEEDS.contains(speed))
        .ok_or_else(|| source.error(speed.span(), message))
}

fn link(source: Source, qr: &Spanned<QrValue>, scene: &Scene) -> Result<Option<Link>, Diagnostic> {
    let link = match qr.get_ref() {
        QrValue::Switch(false) => return Ok(None),
        QrValue::Switch(true) => {
            let shared = scene
                .shared()
                .ok_or("this scene has no maze to link to; give `qr` an address".to_owned());
            let code = shared
                .and_then(|it| Ok(share::encode(&it)?))
                .map_err(|why| source.error(qr.span(), why))?;
            Link::Fragment(format!("#{code}"))
        }
        QrValue::Address(text) if text.trim().is_empty() => return Ok(None),
        QrValue::Address(text) if text.starts_with('#') => {
            Link::Fragment(notes::removed_from_link(text))
        }
        QrValue::Address(text) => Link::Whole(notes::removed_from_link(text)),
    };
    if link.length() > LONGEST_LINK {
        let why = format!(
            "this link has {} letters, and a code that a room can read at most {LONGEST_LINK}",
            link.length()
        );
        return Err(source.error(qr.span(), why));
    }
    Ok(Some(link))
}
