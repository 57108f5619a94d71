//! Random Detour boards, made and chosen as the daily one is.

use crate::{
    maze::{Level, Size, generate::Dice},
    rules::detour::{self, Flaw},
};

/// Each proof that fails takes seconds, so after this many with none that ends, there is no hope.
const MOST_UNPROVEN: usize = 3;

/// The first of so many boards, of at least 3 by 4, whose best needs every wall and beats greed.
pub(crate) fn scatter(
    size: Size,
    walls: u32,
    seed: u64,
    tries: usize,
    mut on_try: impl FnMut(),
) -> Result<Option<Level>, String> {
    let mut dice = Dice::new(seed, 0);
    let boards = (0..tries).map(|_| detour::scatter(size, walls, &mut dice));
    first_sound(boards.inspect(|_| on_try()))
}

fn first_sound(boards: impl Iterator<Item = Result<Level, Flaw>>) -> Result<Option<Level>, String> {
    let (mut unproven, mut has_proved) = (0, false);
    for board in boards {
        match board {
            Ok(level) => return Ok(Some(level)),
            Err(Flaw::Pocket) => {}
            Err(Flaw::Unproven) => unproven += 1,
            Err(Flaw::Shallow) => has_proved = true,
        }
        if unproven == MOST_UNPROVEN && !has_proved {
            return Err(
                "Such boards are too hard to prove; try fewer walls or a smaller one.".into()
            );
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::{
        Flaw::{Pocket, Shallow, Unproven},
        first_sound,
    };

    #[test]
    fn it_gives_up_only_if_no_proof_has_ended() {
        let hopeless = [Pocket, Unproven].into_iter().cycle().map(Err);
        assert!(first_sound(hopeless).unwrap_err().contains("too hard to prove"));
        let mixed = [Unproven, Shallow, Unproven, Unproven, Unproven].into_iter().map(Err);
        assert_eq!(first_sound(mixed), Ok(None));
    }
}
