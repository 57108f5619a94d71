//! What the player can do in a turn, and how it is written.

use std::fmt;

use super::ParseSolutionError;
use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Step(Direction),
    /// Opens the wall ahead and steps into it.
    Breach(Direction),
    Wait,
}

impl Move {
    /// The steps, the wait, then the breaches.
    pub(crate) const ALL: [Self; 9] = {
        use Move::{Breach, Step, Wait};
        let [r, d, l, u] = Direction::ALL;
        [Step(r), Step(d), Step(l), Step(u), Wait, Breach(r), Breach(d), Breach(l), Breach(u)]
    };
    /// The steps and the wait.
    pub(crate) const WITHOUT_BREACHES: &[Self] = Self::ALL.split_at(Direction::ALL.len() + 1).0;
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(direction) => write!(f, "{}", direction.letter().to_ascii_uppercase()),
            Self::Breach(direction) => write!(f, "*{}", Self::Step(*direction)),
            Self::Wait => f.write_str("W"),
        }
    }
}

/// Writes moves as [`parse_moves`] reads them, such as `RR*DW`.
pub fn format_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}

/// Reads moves such as `RR*DW`, in either case. Spaces and commas are skipped.
///
/// # Errors
/// Names the first character that is not a move, and its place.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, ParseSolutionError> {
    let mut letters = text.chars().zip(1..).filter(|&(c, _)| !c.is_whitespace() && c != ',');
    let mut moves = Vec::new();
    while let Some(first) = letters.next() {
        let breach = first.0 == '*';
        let next = if breach { letters.next() } else { Some(first) };
        let (letter, position) = next.ok_or(ParseSolutionError::BreachWithoutMove)?;
        match (Direction::from_letter(letter), breach) {
            (Some(direction), true) => moves.push(Move::Breach(direction)),
            (Some(direction), false) => moves.push(Move::Step(direction)),
            _ if !letter.eq_ignore_ascii_case(&'w') => {
                return Err(ParseSolutionError::NotAMove { position, letter });
            }
            (None, false) => moves.push(Move::Wait),
            // A wait has no wall ahead, so this breach is illegal everywhere and takes no turn.
            (None, true) => {}
        }
    }
    Ok(moves)
}
