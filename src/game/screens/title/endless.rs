//! The dialog that chooses a grade of Endless Escort, or the day's puzzle.

use strum::VariantArray;

use super::Command;
use crate::design::Grade;
use crate::game::kit::prelude::*;
use crate::library::EndlessResults;
use crate::words::{capitalized, weekday};

pub(super) fn endless_dialog(save: &SaveFile, today: u32, close: Control, low: bool) -> Element {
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
        menu_button(choice, &format!("Puzzle {next}"))
            .width(170.0)
            .node(|node| node.flex_grow = 1.0)
    };
    let choice = control(Icon::Sun, "Daily Escort", Command::DailyEscort).key(letter('d'));
    let daily = menu_button(choice, &daily);
    let grades = row().wrap().gap(7.0).with_all(Grade::VARIANTS.iter().map(grade));
    let dialog = dialog("Endless Escort").gap(8.0).with(grades);
    if low {
        let close = Element::from(close).width(170.0).height(54.0);
        dialog.width(750.0).with(row().gap(7.0).with(daily.grow()).with(close))
    } else {
        dialog.width(448.0).with(daily).with(close)
    }
}
