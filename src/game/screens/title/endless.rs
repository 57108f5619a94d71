//! The dialog that chooses a grade of Endless Escort, or the day's puzzle.

use strum::VariantArray;

use super::Command;
use crate::design::Grade;
use crate::game::kit::prelude::*;
use crate::library::EndlessResults;
use crate::words::{capitalized, weekday};

pub(super) fn endless_dialog(save: &SaveFile, today: u32) -> Element {
    let dailies = DailyResults(save.progress(), DailyGame::Escort);
    let daily = match (dailies.best(today), dailies.streak(today)) {
        (None, 0) => format!("{}. It grows harder until Sunday", weekday(today)),
        (None, streak) => format!("{}. Keep your streak of {streak}", weekday(today)),
        (Some(best), streak) => {
            format!("{} today · streak {streak}", "★".repeat(best.stars.into()))
        }
    };
    let grade = |&grade: &Grade| {
        let sprite = [Sprite::Hostage, Sprite::Crate, Sprite::Trap, Sprite::Guard][grade as usize];
        let choice = control(sprite, capitalized(grade.into()), Command::EndlessEscort(grade));
        let next = EndlessResults(save.progress()).next_after(grade, 0);
        let choice = choice.key(digit(grade as usize + 1));
        menu_button(choice, &format!("Puzzle {next}")).width(197.0)
    };
    dialog("Endless Escort")
        .gap(8.0)
        .with(row().wrap().gap(7.0).with_all(Grade::VARIANTS.iter().map(grade)))
        .with(menu_button(
            control(Icon::Sun, "Daily Escort", Command::DailyEscort).key(letter('d')),
            &daily,
        ))
}
