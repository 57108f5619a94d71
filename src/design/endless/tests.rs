//! The shipped puzzles keep their promises, and never change.

use std::collections::HashSet;

use strum::VariantArray;

use super::invent::approve;
use super::stock::{DAILIES, FIRST_DAY, lines, lines_of};
use super::*;
use crate::design::Grade;
use crate::format::{checksum, level_hash};
use crate::rules::review;
use crate::words::weekday;

fn all_lines() -> Vec<String> {
    Grade::VARIANTS.iter().flat_map(|&grade| lines_of(grade)).chain(lines(DAILIES)).collect()
}

fn assert_is_a_fair_puzzle(line: &str) {
    let shipped = EndlessPuzzle::from_line(line).unwrap();
    let proven = approve(shipped.level.clone(), shipped.idea).map(|it| it.to_string());
    assert_eq!(proven.as_deref(), Some(line));
    assert_eq!(review::first_spare(&shipped.level), Ok(None), "{line}");
}

#[test]
fn a_sample_is_proven_needs_its_idea_has_nothing_spare_and_is_not_won_by_chance() {
    all_lines().iter().step_by(40).for_each(|line| assert_is_a_fair_puzzle(line));
}

#[test]
#[ignore = "it takes half a minute; run it after a change to the rules or to the stock"]
fn so_is_every_one() {
    for line in all_lines() {
        assert_is_a_fair_puzzle(&line);
    }
}

#[test]
fn there_are_thousands_each_in_its_grade_and_no_two_alike() {
    for &grade in Grade::VARIANTS {
        let puzzles: Vec<_> =
            lines_of(grade).iter().map(|it| EndlessPuzzle::from_line(it).unwrap()).collect();
        assert!(puzzles.iter().all(|it| Grade::from_points(it.points) == grade));
        assert!(puzzles.iter().map(|it| <&str>::from(it.idea)).collect::<HashSet<_>>().len() >= 12);
        let title = |number| endless_escort(grade, number).unwrap().header.title.unwrap();
        assert!(title(u32::MAX).ends_with(" 4294967295") && title(0).ends_with(" 0"));
    }
    let grids: HashSet<_> =
        all_lines().iter().map(|it| it.rsplit(' ').next().unwrap().to_owned()).collect();
    assert!(grids.len() >= 3000 && grids.len() == all_lines().len());
}

#[test]
fn the_daily_grows_harder_from_monday_to_sunday_for_over_a_year() {
    let points: Vec<_> =
        lines(DAILIES).iter().map(|it| EndlessPuzzle::from_line(it).unwrap().points).collect();
    assert_eq!((weekday(FIRST_DAY), points.len() % 7), ("Monday".into(), 0));
    assert!(points.len() > 366 && points.chunks(7).all(|week| week.is_sorted_by(|a, b| a < b)));
    assert_eq!(
        daily_escort(FIRST_DAY - 7).unwrap().maze,
        daily_escort(FIRST_DAY + 364).unwrap().maze
    );
}

/// Wins are stored by day and by number, so these checksums may never change.
#[test]
fn each_day_and_each_number_keeps_its_puzzle() {
    let days: String =
        (FIRST_DAY..FIRST_DAY + 371).map(|day| level_hash(&daily_escort(day).unwrap())).collect();
    // New puzzles go after these.
    let pinned = Grade::VARIANTS.iter().zip([477, 863, 770, 695]);
    let grades = pinned.map(|(&grade, count)| lines_of(grade)[..count].concat());
    let sums: Vec<_> = grades.chain([days]).map(|text| checksum(text.as_bytes())).collect();
    assert_eq!(sums, [148_798_515, 2_622_691_789, 1_608_317_257, 1_169_735_435, 1_426_232_033]);
}

#[test]
fn a_seed_gives_one_fair_puzzle() {
    let (seed, puzzle) = (1..).find_map(|seed| Some((seed, invent(Grade::Easy, seed)?))).unwrap();
    assert_is_a_fair_puzzle(&puzzle.to_string());
    assert_eq!(invent(Grade::Easy, seed).unwrap().level, puzzle.level);
}
