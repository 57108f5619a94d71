//! What comes from and goes to other programs: dropped files, pasted text and share links.

use bevy::prelude::*;

use super::{
    Phase, Purpose, Request,
    action::{Action, Actions},
    editor::Editor,
    open::Origin,
    screen::{Shell, Top},
    stage::{self, Stage},
    storage::Place,
};
use crate::{
    format::{
        ReadOptions, Target,
        share::{self, Shared},
    },
    search::Algorithm,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exchange>().add_systems(Update, receive.in_set(Phase::Apply));
}

pub enum Arrival {
    File(Place),
    Text(String),
}

/// The window serves these wishes from the system's clipboard.
#[derive(Resource, Default)]
pub struct Exchange {
    pub to_copy: Option<String>,
    pub wants_paste: bool,
    arrival: Option<Arrival>,
}

impl Exchange {
    pub fn arrive(&mut self, arrival: Arrival) {
        self.arrival = Some(arrival);
    }
}

impl Shell<'_, '_> {
    pub fn share(&mut self, shared: &Shared) {
        match share::encode(shared) {
            #[cfg(target_family = "wasm")]
            Ok(code) => {
                self.exchange.to_copy = Some(super::web::link(&code));
                self.notices.say("The link is copied, and is in the address bar.");
            }
            #[cfg(not(target_family = "wasm"))]
            Ok(code) => {
                self.exchange.to_copy = Some(code);
                self.notices.say("Copied. Ctrl+V opens this code in any Maze Rescue window.");
            }
            Err(why) => self.notices.warn(format!("Nothing was copied: {why}")),
        }
    }

    fn open_shared(&mut self, code: &str) -> Result<(), String> {
        match share::decode(code)? {
            Shared::Level(level) => self.start(level, Origin::Alone),
            Shared::Comparison { level, algorithms, order, step } => {
                let algorithms = algorithms.iter().map(|name| Algorithm::named(name));
                let mut stage = Stage::new(level, algorithms.collect::<Result<_, _>>()?)?;
                stage.set_order(order);
                stage.hold_at(step);
                self.push((stage, stage::Free));
            }
        }
        Ok(())
    }
}

fn receive(
    screen: Top<(Option<&mut Editor>, Option<&Stage>, Has<stage::Free>)>,
    actions: Res<Actions>,
    mut shell: Shell,
) {
    shell.exchange.wants_paste |= actions.contains(&Action::Paste);
    let Some(arrival) = shell.exchange.arrival.take() else { return };
    let (mut editor, stage, comparing) = screen.into_inner();
    let received = match arrival {
        Arrival::File(place) => {
            let purpose = match (editor, stage.filter(|_| comparing)) {
                (Some(_), _) => Purpose::Edit,
                (_, Some(stage)) => Purpose::Compare(stage.algorithms.clone()),
                _ => Purpose::default(),
            };
            return shell.open(Request::new(Some(place), purpose));
        }
        Arrival::Text(text) if editor.as_mut().is_some_and(|editor| editor.type_in(&text)) => {
            Ok(())
        }
        Arrival::Text(text) if share::looks_like_code(&text) => shell.open_shared(&text),
        Arrival::Text(text) => {
            let target = if editor.is_some() { Target::Editor } else { Target::Window };
            let pasted = Place::Memory("pasted text".into(), text.into_bytes().into());
            match (pasted.read_maze(&ReadOptions { target, ..default() }), editor) {
                (Ok(loaded), Some(mut editor)) => return editor.paste(loaded.level),
                (Ok(loaded), None) => return shell.start(loaded.level, Origin::Alone),
                (Err(error), _) => Err(error.headline()),
            }
        }
    };
    if let Err(why) = received {
        shell.notices.warn(format!("Nothing was opened: {why}"));
    }
}
