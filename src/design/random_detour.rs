//! Random Detour boards, made and chosen as the daily one is.

use super::DesignError;
use crate::maze::{Level, Size, generate::SeededRng};
use crate::pausable;
use crate::rules::detour::{self, BoardFlaw};

/// A proof that gives up takes seconds. After this many, with no proof finished, the search stops.
const MAX_UNPROVEN: usize = 3;

/// The first random board whose best solution needs every wall and beats the greedy one.
/// `size` must be at least 3 by 4.
pub(crate) fn find_random_detour(
    size: Size,
    walls: u32,
    seed: u64,
    tries: usize,
    mut on_try: impl FnMut(),
) -> Result<Option<Level>, DesignError> {
    let mut dice = SeededRng::new(seed, 0);
    let boards = (0..tries).map(|_| pausable::finish(detour::random_board(size, walls, &mut dice)));
    first_good(boards.inspect(|_| on_try()))
}

fn first_good(
    boards: impl Iterator<Item = Result<Level, BoardFlaw>>,
) -> Result<Option<Level>, DesignError> {
    let (mut unproven, mut has_proved) = (0, false);
    for board in boards {
        match board {
            Ok(level) => return Ok(Some(level)),
            Err(BoardFlaw::UnreachableFloor) => {}
            Err(BoardFlaw::Unproven) => unproven += 1,
            Err(BoardFlaw::TooEasy) => has_proved = true,
        }
        if unproven == MAX_UNPROVEN && !has_proved {
            return Err(DesignError::BoardsTooHard);
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::{BoardFlaw::*, first_good};

    #[test]
    fn it_gives_up_only_if_no_proof_has_ended() {
        let hopeless = [UnreachableFloor, Unproven].into_iter().cycle().map(Err);
        assert!(first_good(hopeless).unwrap_err().to_string().contains("too hard to prove"));
        let mixed = [Unproven, TooEasy, Unproven, Unproven, Unproven].into_iter().map(Err);
        assert_eq!(first_good(mixed), Ok(None));
    }
}
