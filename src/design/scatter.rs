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
    let (mut unproven, mut has_proved) = (0, false);
    for _ in 0..tries {
        match detour::scatter(size, walls, &mut dice) {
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
        on_try();
    }
    Ok(None)
}
