//! The dialog that chooses a grade of Endless Escort, or the day's puzzle.

use strum::VariantArray;

use super::{Command, daily::daily_line};
use crate::design::Grade;
use crate::game::kit::prelude::*;
use crate::library::EndlessResults;

pub(super) fn endless_dialog(save: &SaveFile, today: u32, close: Control, low: bool) -> Element {
    let grade = |&grade: &Grade| {
        let sprite = [Sprite::Hostage, Sprite::Crate, Sprite::Trap, Sprite::Guard][grade as usize];
        let name = t!("title-grade", grade = <&str>::from(grade));
        let choice = control(sprite, name, Command::EndlessEscort(grade));
        let next = EndlessResults(save.progress()).next_after(grade, 0);
        let choice = choice.key(digit(grade as usize + 1));
        menu_button(choice, t!("title-puzzle-number", number = next.to_string()))
            .width(170.0)
            .node(|node| node.flex_grow = 1.0)
    };
    let choice =
        control(Icon::Sun, t!("title-daily-escort"), Command::DailyEscort).key(letter('d'));
    let daily = menu_button(choice, daily_line(save, DailyGame::Escort, today));
    let grades = row().wrap().gap(7.0).with_all(Grade::VARIANTS.iter().map(grade));
    let dialog = dialog(t!("title-endless-escort")).gap(8.0).with(grades);
    if low {
        let close = Element::from(close).width(170.0).height(54.0);
        dialog.width(750.0).with(row().gap(7.0).with(daily.grow()).with(close))
    } else {
        dialog.width(448.0).with(daily).with(close)
    }
}
