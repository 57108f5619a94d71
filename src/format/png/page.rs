//! Chooses which part of a page is the maze.

use super::{
    area::Area,
    frame::{is_firm, is_frame, is_touched, parts, within_border},
    ink::Ink,
    pattern::{Pattern, cut},
    scale::Scale,
};
use crate::maze::Grid;

/// With fewer cells a side, a part of a picture is more likely a letter or a room than the maze.
const LEAST_SIDE: u16 = 5;
/// The least percentage of all walls that a part holds: if the rest stands apart, if the rest
/// touches it, and if the whole would read as a maze too.
const LEAST_APART: u64 = 20;
const LEAST_TOUCHED: u64 = 50;
const LEAST_RIVALLED: u64 = 80;

const LINE_LEFT_OUT: &str = "a line beside the maze is left out, though it may be one of its \
                             walls; if so, join it to the rest, and if not, crop it away";

pub(super) struct Page<'a> {
    pub inks: &'a Grid<Ink>,
    pub is_smooth: bool,
}

impl Page<'_> {
    /// A maze with a frame of its own inside a page's border, unless a mark is between the two.
    pub(super) fn within_border(&self, border: Area, marks: [Option<Area>; 2]) -> Option<Scale> {
        let walls = within_border(self.inks, border)?;
        let scale = self.maze([Some(walls), None], walls).filter(is_sizeable)?;
        let area = scale.cuts.area();
        let has_marks = marks.iter().flatten().all(|marks| area.contains(marks.middle()));
        (has_marks && is_frame(self.inks, area)).then_some(Scale { is_cropped: true, ..scale })
    }

    /// The surest cut of a wide or a tight area that holds all `walls`, or else of a part of them.
    pub(super) fn maze(&self, areas: [Option<Area>; 2], walls: Area) -> Option<Scale> {
        let scales = areas.map(|area| self.scale(area?, false));
        let rivals = scales.iter().flatten().filter(|it| !it.has_blank_ring(self.inks));
        let rival = rivals.map(|it| it.pattern).min();
        let all = match scales {
            [Some(wide), _] if wide.pattern <= Pattern::Ruled => Some(wide),
            // A margin makes a run of its own, so the tight area wins a tie.
            [wide, tight] => tight.into_iter().chain(wide).min_by_key(|it| it.pattern),
        };

        if rival.is_some_and(|pattern| pattern <= Pattern::Ruled) {
            return all;
        }
        let needs_frame = all.is_some();
        let parts = (parts(self.inks, walls).into_iter())
            .filter(|&part| !needs_frame || is_frame(self.inks, part))
            .filter(|&part| self.outweighs_the_rest(part, walls, rival == Some(Pattern::Uneven)))
            .filter_map(|part| self.scale(part, true).filter(is_sizeable));
        let is_framed_part = |it: &Scale| it.is_cropped && is_frame(self.inks, it.cuts.area());
        let best = parts.chain(all).min_by_key(|it| (it.pattern, !is_framed_part(it)))?;
        let doubt = (best.is_cropped && rival == Some(Pattern::Uneven)).then_some(LINE_LEFT_OUT);
        Some(Scale { doubt, ..best })
    }

    fn scale(&self, area: Area, is_cropped: bool) -> Option<Scale> {
        let (pattern, cuts) = cut(self.inks, area, self.is_smooth)?;
        Some(Scale { cuts, pattern, is_cropped, doubt: None })
    }

    /// Walls that go on past a part make it a room of the maze, unless they are a caption's few.
    fn outweighs_the_rest(&self, part: Area, walls: Area, is_rivalled: bool) -> bool {
        let [held, all] = [part, walls].map(|area| area.count(Ink::Wall, self.inks) as u64);
        let holds = |percent| 100 * held >= percent * all;
        if is_touched(self.inks, part) {
            !is_rivalled && holds(LEAST_TOUCHED) && is_firm(self.inks, part)
        } else {
            holds(if is_rivalled { LEAST_RIVALLED } else { LEAST_APART })
        }
    }
}

fn is_sizeable(scale: &Scale) -> bool {
    scale.cuts.size().rows.min(scale.cuts.size().cols) >= LEAST_SIDE
}
