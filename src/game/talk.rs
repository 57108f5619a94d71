//! A deck, clicked through one pause at a time.

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    Phase,
    action::{Action, Actions},
    board::BoardCamera,
    input::{ctrl, key, letter},
    screen::{Shell, Top, after, push},
    stage::{self, Finale, Stage},
    storage::{Live, Store},
    ui::*,
};
use crate::{
    deck::{Deck, Moment, Panel, Scene},
    theme::Theme,
};

/// How long the way to a pause takes in a scene that sets no speed.
const SECONDS_A_BEAT: f64 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (apply.in_set(Phase::Apply), show.in_set(Phase::Show)));
}

#[derive(Component)]
pub struct Talk {
    deck: Deck,
    scene: usize,
    pause: usize,
    /// The last click is still playing out.
    arriving: bool,
    blank: bool,
}

pub fn open(world: &mut World, deck: Deck, live: Live) {
    let talk = Talk { deck, scene: 0, pause: 0, arriving: false, blank: false };
    push(world, (talk.fresh_stage(), talk, live));
}

impl Talk {
    fn scene(&self) -> &Scene {
        &self.deck.scenes[self.scene]
    }

    /// The scene as the deck has it, at rest on the current pause.
    fn fresh_stage(&self) -> Stage {
        let scene = self.scene();
        let mut stage = Stage::bare(scene.level.clone(), scene.algorithms.clone(), scene.order);
        stage.panels.clone_from(&scene.panels);
        (stage.numbers, stage.arrows, stage.heat) = (scene.numbers, scene.arrows, scene.heat);
        stage.traces_back = true;
        self.rest(&mut stage);
        stage
    }

    fn rest(&self, stage: &mut Stage) {
        stage.hold_at(self.scene().pauses[self.pause].at.step(&stage.traces()));
        stage.finale = match self.finale() {
            Finale::Awaited => Finale::Walking(default()),
            finale => finale,
        };
    }

    fn finale(&self) -> Finale {
        match self.scene().pauses[self.pause..].iter().position(|pause| pause.at == Moment::Route) {
            Some(0) => Finale::Awaited,
            Some(_) => Finale::Withheld,
            None => Finale::Shown,
        }
    }

    fn enter(&mut self, scene: usize, pause: usize, stage: &mut Stage) {
        self.scene = scene.min(self.deck.scenes.len() - 1);
        self.pause = pause.min(self.scene().pauses.len() - 1);
        self.arriving = false;
        *stage = self.fresh_stage();
    }

    /// A click during an animation finishes it, as on a slide.
    fn next(&mut self, stage: &mut Stage) {
        if self.arriving && stage.is_playing() {
            stage.hold_at(self.scene().pauses[self.pause].at.step(&stage.traces()));
        } else if let Some(pause) = self.scene().pauses.get(self.pause + 1) {
            let (target, again) =
                (pause.at.step(&stage.traces()), pause.at == self.scene().pauses[self.pause].at);
            (self.pause, self.arriving) = (self.pause + 1, true);
            let distance = target.saturating_sub(stage.step()) as f64;
            stage.speed =
                self.scene().speed.map_or((distance / SECONDS_A_BEAT).max(4.0), f64::from);
            // An edit on the way may move the end.
            let to_the_end =
                matches!(self.scene().pauses[self.pause].at, Moment::End | Moment::Route);
            if distance > 1.0 {
                stage.play_to(if to_the_end { usize::MAX } else { target });
            } else {
                stage.hold_at(target);
            }
            if !again {
                stage.finale = self.finale();
            }
            // A route waits for all panes to end, so that it can be traced back.
            stage.traces_back = !stage.is_playing() || stage.runs.len() == 1;
        } else if self.scene + 1 < self.deck.scenes.len() {
            self.enter(self.scene + 1, 0, stage);
        }
    }

    fn previous(&mut self, stage: &mut Stage) {
        if self.pause > 0 {
            (self.pause, self.arriving) = (self.pause - 1, false);
            self.rest(stage);
        } else if self.scene > 0 {
            self.enter(self.scene - 1, usize::MAX, stage);
        }
    }
}

fn apply(
    screen: Top<(&mut Talk, &mut Stage, &mut Live, &mut BoardCamera)>,
    actions: Res<Actions>,
    mut shell: Shell,
) {
    let (mut talk, mut stage, mut live, mut camera) = screen.into_inner();
    let (scene, pause) = (talk.scene, talk.pause);
    if let Some(deck) = live.changed().then(|| live.read_deck()).flatten() {
        let old = std::mem::replace(&mut talk.deck, deck);
        if talk.deck.scenes.get(scene) != old.scenes.get(scene) {
            talk.enter(scene, pause, &mut stage);
        }
    }
    talk.arriving &= stage.is_playing();
    for action in actions.iter() {
        match action {
            Action::Blank => talk.blank ^= true,
            Action::Next | Action::Previous | Action::Linger if talk.blank => talk.blank = false,
            Action::Next => talk.next(&mut stage),
            Action::Previous => talk.previous(&mut stage),
            Action::Restart => talk.enter(scene, pause, &mut stage),
            &Action::Scene(index) => talk.enter(index, 0, &mut stage),
            Action::Linger => shell.notices.say("To end the talk, press Ctrl+X."),
            Action::NextTheme => {
                talk.deck.theme = talk.deck.theme.map(|theme| after(Theme::VARIANTS, &theme));
            }
            _ => {}
        }
    }
    if talk.scene != scene || actions.contains(&Action::Restart) {
        *camera = default();
    }
}

fn show(screen: Top<(&Talk, &Stage)>, mut view: ResMut<View>, store: Res<Store>) {
    use KeyCode::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Escape, F5, Home, PageDown, PageUp,
        Space,
    };
    let ((talk, stage), tall) = (*screen, view.tall);
    let (scene, scenes) = (talk.scene(), talk.deck.scenes.len());
    let place = format!("{}.{}/{scenes}", talk.scene + 1, talk.pause + 1);
    view.name_window(&scene.title, &format!("{place} · {}", stage.status()));
    view.theme = Some(talk.deck.theme.unwrap_or(store.settings().theme));

    let back = [PageUp, ArrowLeft, ArrowUp]
        .map(key)
        .into_iter()
        .fold(control(Icon::Left, "Back", Action::Previous), Control::key);
    let on = [PageDown, ArrowRight, ArrowDown, Space, Enter]
        .map(key)
        .into_iter()
        .fold(control(Icon::Right, "Next", Action::Next), Control::key);
    let blank =
        control(Icon::Screen, "Blank the screen", Action::Blank).key(letter('b')).key(letter('.'));
    // Clickers send F5 and Escape from one button, so neither may do any harm.
    let safe = |page: El| {
        page.bind([key(F5)], &Action::EnterFullScreen).bind([key(Escape)], &Action::Linger)
    };
    if talk.blank {
        let keys =
            [back, on, blank].into_iter().fold(row(), |page, it| page.bind(it.keys, &it.action));
        (view.page, view.blank) =
            (safe(keys.cover().fill(Ink::Black).role(Role::Button(Action::Blank))), true);
        return;
    }
    let reset = control(Icon::Restart, "Reset the scene", Action::Restart).key(letter('r'));
    view.more = vec![
        blank,
        reset.clone(),
        control(Icon::Close, "End the talk", Action::Back).key(ctrl('x')),
    ];
    view.more.extend(stage::options(stage));

    let told = if talk.arriving && stage.is_playing() { talk.pause - 1 } else { talk.pause };
    let caption = shorten(&scene.caption_at(told, &stage.traces()), 240);
    let size = if tall {
        17.0
    } else if caption.len() > 140 {
        21.0
    } else {
        27.0
    };
    let title = text(shorten(&scene.title, 50), if tall { 22.0 } else { 38.0 }).bold().one_line();
    let dot = |index| {
        row().height(6.0).grow().most(26.0).round(3.0).fill(if index <= talk.scene {
            Ink::Route
        } else {
            Ink::Raised
        })
    };
    let dots = row()
        .grow()
        .gap(if scenes > 30 { 0.0 } else { 4.0 })
        .all((0..scenes).step_by(scenes.div_ceil(60)).map(dot));
    let edited = stage.document.can_undo().then_some(reset);
    let buttons = edited.into_iter().chain([back, on, more()]);
    let buttons = buttons.map(|button| {
        if tall {
            button.brief().width(52.0).height(48.0)
        } else {
            button.brief().height(28.0).fill(Ink::Panel)
        }
    });
    let page = page()
        .padding(if tall { 14.0 } else { 28.0 }, 12.0)
        .gap(8.0)
        .with(row().clip().with(title))
        .with(column().least_height(size * if tall { 3.7 } else { 2.5 }).with(text(caption, size)))
        .with(stage::panes(stage, tall, 20.0))
        .all(stage::verdict(stage, size * 0.85))
        .all(stage.panels.contains(&Panel::Plot).then(|| stage::timeline(stage)))
        .with(row().gap(6.0).with(dots).all(buttons));
    view.page = safe(page)
        .bind([key(Home)], &Action::Scene(0))
        .bind([key(End)], &Action::Scene(usize::MAX));
}
