//! A talk's page: the slide, its keys and its buttons.

use super::{Command, TalkScreen, keys};
use crate::deck::SlideLayout;
use crate::game::kit::{comparison, prelude::*, search_exercise};

/// On stage, the buttons show for this many seconds after the pointer moves.
const BUTTONS_VISIBLE_SECONDS: f32 = 2.5;

pub(super) fn show(
    screen: TopScreen<(&TalkScreen, Option<&SearchComparison>, Option<&SearchExercise>)>,
    mut view: ResMut<ScreenView>,
    (presenter, clock): (Res<PresenterView>, Res<Clock>),
) {
    use KeyCode::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Escape, F2, F5, Home, PageDown,
        PageUp,
    };
    let (talk, comparison, practice) = *screen;
    let place = format!("{}.{}/{}", talk.scene + 1, talk.pause + 1, talk.deck.scenes.len());
    let status = comparison.map_or("slide".into(), SearchComparison::status);
    view.set_window_title(&talk.scene().title, &format!("{place} · {status}"));
    (view.theme, view.has_audience) = (talk.deck.theme, talk.blank || presenter.has_audience());

    let back = [PageUp, ArrowLeft, ArrowUp].map(key).into_iter();
    let back = back.fold(control(Icon::Left, t!("back"), Command::Previous), Control::key);
    let on = [PageDown, ArrowRight, ArrowDown, Enter].map(key).into_iter().chain([letter(' ')]);
    let on = on.fold(control(Icon::Right, t!("talk-next"), Command::Next), Control::key);
    let blank =
        control(Icon::Screen, keys::BLANK.label, Command::Blank).key(keys::BLANK).key(letter('.'));
    let notes = control(Icon::Eye, t!("talk-presenter-view"), Action::TogglePresenter)
        .key(key(F2))
        .highlighted(presenter.is_open);
    view.bind([&back, &on, &blank, &notes]);
    // Clickers send F5 and Escape from one button, so neither may do any harm.
    view.keys
        .extend([(key(F5), Action::EnterFullScreen), (key(Escape), Command::SayHowToLeave.into())]);
    view.swipes = Some([Command::Previous.into(), Command::Next.into()]);
    if talk.blank {
        view.page =
            row().fill_parent().fill(UiColour::Black).button(t!("talk-show-slide"), Command::Blank);
        return;
    }
    view.keys.extend([
        (key(Home), Command::Scene(0).into()),
        (key(End), Command::Scene(usize::MAX).into()),
        (key(PageUp).with_shift(), Command::Scene(talk.scene.saturating_sub(1)).into()),
        (key(PageDown).with_shift(), Command::Scene(talk.scene + 1).into()),
    ]);
    let reset = control(Icon::Restart, t!("talk-reset-scene"), Command::ResetScene).key(RESTART);
    view.more = vec![
        notes,
        control(Icon::Menu, keys::SCENES.label, Command::ToggleSceneList).key(keys::SCENES),
        blank,
        reset.clone(),
        control(Icon::Link, t!("talk-link"), Command::CopyLink),
        control(Icon::Link, t!("talk-link-with-notes"), Command::CopyLinkWithNotes),
        control(Icon::Close, t!("talk-end"), Command::End).key(ctrl('x')),
    ];
    let has_exercises = talk.deck.exercises().next().is_some();
    view.more.extend(
        has_exercises.then(|| control(Icon::Check, t!("talk-as-course"), Command::OpenCourse)),
    );

    let frame = SlideLayout::new(talk.scene(), view.size.into(), talk.qr.is_some());
    let mut buttons = tools(talk, comparison, practice, &mut view);
    // These show their names, and show on stage too.
    let mut named = comparison.map(SearchComparison::selection_controls).unwrap_or_default();
    named.extend(
        talk.scene()
            .is_played
            .then(|| control(Icon::Play, t!("talk-play"), Command::Play).key(keys::PLAY)),
    );
    view.bind(&named);
    let is_worked_on = comparison.is_some_and(|it| it.document.can_undo())
        || practice.is_some_and(|it| it.search.can_undo());
    buttons.extend(is_worked_on.then_some(reset).into_iter().chain([back, on, more_control()]));
    view.bind(&buttons);
    if presenter.has_audience() && clock.has_passed(talk.last_pointed, BUTTONS_VISIBLE_SECONDS) {
        buttons.clear();
    }
    view.page = slide(talk, comparison, practice, &frame, view.tall)
        .with(footer(talk, named, buttons, view.tall).at(frame.footer));
    match comparison {
        Some(comparison) => comparison::add_options(comparison, &mut view),
        None => view.more.extend(
            view_controls().into_iter().filter(|it| practice.is_some() || !it.needs_a_maze()),
        ),
    }
    view.dialog = talk.is_listing.then(|| list(talk, view.tall));
}

fn slide(
    talk: &TalkScreen,
    comparison: Option<&SearchComparison>,
    practice: Option<&SearchExercise>,
    frame: &SlideLayout,
    tall: bool,
) -> Element {
    let scene = talk.scene();
    let told = talk.pause - usize::from(talk.arriving);
    let is_changed = comparison.is_some_and(|it| {
        it.document.is_changed() || it.searches != super::next_scene::lineup(talk.scene())
    });
    let caption = scene.caption_at(
        told,
        &comparison.map(SearchComparison::traces).unwrap_or_default(),
        is_changed,
    );
    let sketch = |sketch, area| Element::from(ElementContent::Raster(sketch)).at(area);
    let picture = scene.picture.as_ref().map(|image| {
        let (width, height) = image.size();
        sketch(
            RasterFigure::Pixels(SharedPixmap(image.pixels.clone())),
            frame.figure.fitted(width, height),
        )
        .announce(&image.description)
    });
    let qr = talk.qr.clone().zip(frame.qr).map(|(qr, area)| sketch(RasterFigure::Qr(qr), area));
    let room = Vec2::new(frame.figure.width, frame.figure.height);
    let stage = practice.map(|it| search_exercise::exercise_view(it, room, 21.0)).or(comparison
        .map(|it| {
            let shown = it.setup.shows(ComparisonPanel::Plot).then(|| comparison::timeline(it));
            comparison::panes_view(it, room, if tall { 14.0 } else { 21.0 }, shown)
        }));
    column()
        .grow()
        .with(plain_text_block(frame.title, &scene.title, FontFace::Bold))
        .with(plain_text_block(frame.caption, &caption, FontFace::Regular))
        .with(laid_out_text(frame.text.area, &frame.text.lay_out(&scene.text, talk.pause)))
        .with(column().at(frame.figure).with_all(stage))
        .with_all(picture)
        .with_all(qr)
}

/// Returns a scene's own buttons. Those for answering the audience go behind "More".
fn tools(
    talk: &TalkScreen,
    comparison: Option<&SearchComparison>,
    practice: Option<&SearchExercise>,
    view: &mut ScreenView,
) -> Vec<Control> {
    use comparison::CompareCommand::{ChangePaint, Step, TogglePointer};
    let Some(comparison) = comparison else {
        return practice.map(|it| search_exercise::controls(it).into()).unwrap_or_default();
    };
    if talk.scene().exercise.is_some() {
        return Vec::from_iter(
            comparison.document.level().map(|_| paint_control(comparison.paint, ChangePaint)),
        );
    }
    let pointer = control(Icon::Circle, keys::POINTER.label, TogglePointer)
        .key(keys::POINTER)
        .highlighted(comparison.is_pointing);
    view.more.push(pointer);
    if !comparison.runs.is_empty() {
        view.more.extend([
            control(Icon::Pause, keys::FREEZE.label, Command::Freeze).key(keys::FREEZE),
            control(Icon::Backward, keys::STEP_BACK.label, Step(false)).key(keys::STEP_BACK),
            control(Icon::Forward, keys::STEP_ON.label, Step(true)).key(keys::STEP_ON),
            control(Icon::Rewind, keys::REWIND.label, Action::MoveSlider(0.0)).key(keys::REWIND),
        ]);
    }
    Vec::new()
}

fn footer(talk: &TalkScreen, named: Vec<Control>, buttons: Vec<Control>, tall: bool) -> Element {
    let scenes = talk.deck.scenes.len();
    let dot = |index| {
        let ink = if index <= talk.scene { UiColour::Route } else { UiColour::Raised };
        row().height(6.0).grow().max_width(26.0).round(3.0).fill(ink)
    };
    // Past thirty scenes the gaps go, and past sixty a dot stands for several.
    let gap = if scenes > 30 || tall { 0.0 } else { 4.0 };
    let dots = row().grow().gap(gap).with_all((0..scenes).step_by(scenes.div_ceil(60)).map(dot));
    let button = |button: Control| {
        if tall {
            button.compact_button().width(48.0).height(48.0)
        } else {
            button.compact_button().height(28.0).fill(UiColour::Panel)
        }
    };
    let named =
        named.into_iter().map(|it| if tall { button(it) } else { Element::from(it).height(28.0) });
    row().gap(6.0).with(dots).with_all(named).with_all(buttons.into_iter().map(button))
}

fn list(talk: &TalkScreen, tall: bool) -> Element {
    let (columns, rows) = if tall { (1, 14) } else { (3, 11) };
    let shown: Vec<usize> =
        range_around(talk.scene, talk.deck.scenes.len(), columns * rows).collect();
    let line = |&index: &usize| {
        let line =
            text_control(talk.label(index), Command::Scene(index)).highlighted(index == talk.scene);
        let plate = line.blank_button().height(36.0).width(if tall { 340.0 } else { 300.0 }).clip();
        plate.with(line.label(14.0)).with(spacer()).when(index == talk.scene, Element::focus_first)
    };
    let lists = shown
        .chunks(shown.len().div_ceil(columns))
        .map(|part| column().gap(4.0).with_all(part.iter().map(line)));
    let close = text_control(t!("close"), Command::ToggleSceneList)
        .key(key(KeyCode::Escape))
        .key(keys::SCENES);
    dialog(t!("talk-scenes"))
        .with(row().gap(6.0).stretch().with_all(lists))
        .with(dialog_buttons([close]))
}
