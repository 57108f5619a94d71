//! The promises of a generated race.

use crate::format::to_text;
use crate::maze::{Level, Size};
use crate::rules::{GameOutcome, Puzzle, race, review::solution};

fn assert_is_fair(level: &Level) {
    let text = to_text(level);
    assert!(level.maze.player.manhattan(level.maze.rescuer) >= 4, "{text}");
    let (end, turns) = Puzzle::new(level).replay(&solution(level).expect(&text));
    assert_eq!((end.outcome(), Some(turns as u32)), (GameOutcome::Won, level.header.par), "{text}");
    let mut short = level.clone();
    short.header.breaches -= 1;
    assert_eq!(solution(&short), None, "every breach is needed in\n{text}");
}

#[test]
fn every_race_is_winnable_in_par_and_needs_all_its_breaches() {
    for seed in 0..8 {
        assert_is_fair(&race::daily(20_000 + seed));
        for round in (0..=16).chain([u32::MAX]) {
            assert_is_fair(&race::endless(seed.into(), round));
        }
    }
}

#[test]
fn the_endless_series_grows_to_a_limit() {
    let shape = |round| {
        let level = race::endless(1, round);
        (level.maze.size(), level.header.breaches)
    };
    assert_eq!(shape(1), (Size::new(9, 13), 1));
    assert_eq!(shape(7), (Size::new(15, 21), 3));
    assert_eq!(shape(1000), (Size::new(21, 31), 4));
}

#[test]
fn the_daily_race_is_the_same_in_every_release() {
    assert_eq!(to_text(&race::daily(20_000)), include_str!("daily-20000.maze"));
    assert_ne!(race::daily(20_001), race::daily(20_000));
}
