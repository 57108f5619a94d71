//! Draws a maze with a recorded search on it.

use std::sync::Arc;

use super::{
    BoardPoint, CellAppearance, Character, Drawing, FEW_HOSTAGES, GraphOverlay, LineStyle,
    NumberBadge, PlacedSprite, Tint,
};
use crate::graph::NodeId;
use crate::maze::{Cell, Level};
use crate::search::{CellNumbers, FrontierKind, MarkedNode, Playhead, RefereeRuling, Trace};
use crate::theme::Sprite;

/// A search at one of its steps, with its stack and best route there, which are costly to find.
/// Those are cells, and so empty in a graph.
pub(crate) struct SearchPlayback {
    playhead: Playhead,
    stack: Vec<Cell>,
    best_route: Vec<Cell>,
}

impl SearchPlayback {
    /// Starts at step 0.
    pub(crate) fn new(trace: Arc<Trace>) -> Self {
        let mut run =
            Self { playhead: Playhead::new(trace), stack: Vec::new(), best_route: Vec::new() };
        run.find_lines();
        run
    }

    pub(crate) fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    /// The best route so far; empty until there is one.
    pub(crate) fn best_route(&self) -> &[Cell] {
        &self.best_route
    }

    /// A talk can withhold the route until a later pause. A search of all paths shows its best route
    /// anyway, since the point is to watch that improve.
    pub(crate) fn visible_route(&self, is_withheld: bool) -> &[Cell] {
        if self.shows_route(is_withheld) { &self.best_route } else { &[] }
    }

    /// As [`Self::visible_route`], in nodes.
    pub(crate) fn visible_nodes(&self, is_withheld: bool) -> Vec<NodeId> {
        self.playhead.best_route().filter(|_| self.shows_route(is_withheld)).unwrap_or_default()
    }

    fn shows_route(&self, is_withheld: bool) -> bool {
        !is_withheld || self.playhead.trace().algorithm().is_exhaustive()
    }

    pub(super) fn tint(&self, mark: MarkedNode, options: SearchViewOptions) -> Tint {
        // A finished search's stack is its route, which shows better on the plain tint.
        let waits = mark.in_frontier && !(self.has_stack() && self.is_over());
        match options.heat {
            _ if waits => Tint::Frontier,
            Some(far) => Tint::Heat((mark.distance as f32 / far.max(1) as f32).min(1.0)),
            None => Tint::Expanded,
        }
    }

    /// Moves to a step, or to the last if there are fewer. Returns whether the step changed.
    pub(crate) fn seek(&mut self, step: usize) -> bool {
        let moves = self.playhead.step() != step.min(self.playhead.trace().last_step());
        if moves {
            self.playhead.seek(step);
            self.find_lines();
        }
        moves
    }

    fn find_lines(&mut self) {
        let space = self.playhead.space();
        self.stack = if self.has_stack() { space.cells(&self.playhead.path()) } else { Vec::new() };
        self.best_route = space.cells(&self.playhead.best_route().unwrap_or_default());
    }

    /// The judgement of a student's search, once it has reached its end or its wrong step.
    pub(super) fn ruling(&self) -> Option<&RefereeRuling> {
        self.playhead.trace().ruling().filter(|_| self.playhead.is_finished())
    }

    pub(super) fn has_stack(&self) -> bool {
        self.playhead.trace().algorithm().frontier == FrontierKind::Path
    }

    /// A search that was stopped at its limit is not over: it is shown where it stood.
    pub(super) fn is_over(&self) -> bool {
        self.playhead.is_finished() && self.playhead.trace().is_complete()
    }
}

/// What a cell shows once a search has marked it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SearchViewOptions {
    pub numbers: CellNumbers,
    pub arrows: bool,
    /// Tints cells by distance, with the farthest colour from this many steps on.
    pub heat: Option<usize>,
    /// Whether rows and columns are numbered.
    pub rulers: bool,
    /// Only a graph has one.
    pub overlay: GraphOverlay,
}

/// All that is needed to draw a search.
pub(crate) struct SearchBoard<'a> {
    pub level: &'a Level,
    /// With `None`, the bare maze.
    pub run: Option<&'a SearchPlayback>,
    pub marks: SearchViewOptions,
    /// As much of the route as has been revealed.
    pub route: &'a [Cell],
    pub rescuer: BoardPoint,
    /// The hostage that the rescuer has reached. Whoever animates the rescue adds its sprite.
    pub freed: Option<Cell>,
}

impl<'a> Drawing<'a> {
    /// A level as a search sees it, before it begins.
    pub(crate) fn before_search(level: &'a Level) -> Self {
        let (marks, rescuer) = (SearchViewOptions::default(), level.maze.rescuer.into());
        SearchBoard { level, run: None, marks, route: &[], rescuer, freed: None }.drawing()
    }
}

impl<'a> SearchBoard<'a> {
    pub(crate) fn drawing(self) -> Drawing<'a> {
        let Self { level, run, route, rescuer, freed, .. } = self;
        let Level { header, maze } = level;
        // A sprite would hide its cell's number, so that number moves to a badge.
        let hostages = maze.hostages.iter().copied().take(FEW_HOSTAGES);
        let figures = [maze.rescuer, maze.player].into_iter().chain(hostages);
        let is_covered = |&cell: &Cell| {
            rescuer == cell.into() || self.look(cell).standing.is_some() || freed == Some(cell)
        };
        let mut covered: Vec<Cell> = figures.filter(is_covered).collect();
        covered.dedup();
        let badge = |&cell: &Cell| Some(NumberBadge::new(cell, self.look(cell).number?));
        let badges = covered.iter().filter_map(badge).collect();
        let has_rulers = self.marks.rulers;
        let look = move |cell| {
            let look = self.look(cell);
            CellAppearance { number: look.number.filter(|_| !covered.contains(&cell)), ..look }
        };
        let mut drawing = Drawing { badges, has_rulers, ..Drawing::of_level(level, look) };
        // Once the search is over, the route replaces the stack.
        let searching = run.filter(|run| !run.is_over() || route.is_empty());
        drawing.lines.extend(searching.map(|run| (LineStyle::Stack, run.stack.as_slice())));
        drawing.lines.push((LineStyle::Route, route));
        drawing.add_hostages(maze.hostages.iter().copied());
        drawing.sprites.retain(|figure| freed.is_none_or(|cell| figure.at != cell.into()));
        drawing.sprites.push(PlacedSprite::new(Character::rescuer(header).sprite(), rescuer));
        let Some((run, ruling)) = run.zip(run.and_then(SearchPlayback::ruling)) else {
            return drawing;
        };
        let space = run.playhead.space();
        drawing.with_ruling(ruling.wrong.and_then(|it| space.cell(it)), space.cells(&ruling.legal))
    }

    fn look(&self, cell: Cell) -> CellAppearance {
        let Level { header, maze } = self.level;
        let mut look = CellAppearance::at_start(self.level, cell);
        if cell == maze.rescuer {
            look = look.with_start_marker();
        } else if cell == maze.player && header.mode.has_player() {
            look.standing = Some(Sprite::Player);
        }
        look.standing = look.standing.filter(|_| self.freed != Some(cell));
        let Some(run) = self.run else { return look };
        let (playhead, space) = (&run.playhead, run.playhead.space());
        let Some(node) = space.node_at(cell) else { return look };
        let Some(mark) = playhead.mark(node) else { return look };
        look.tint = Some(run.tint(mark, self.marks));
        look.number = playhead.number(node, self.marks.numbers).map(|it| it.floor() as u32);
        let parent = mark.parent.filter(|_| self.marks.arrows).and_then(|it| space.cell(it));
        // A portal is reached from beside its other end, which no arrow can point to.
        let parent = parent.filter(|_| !header.tiles.traits(maze.tiles[cell]).is_portal);
        look.arrow = parent.and_then(|parent| cell.direction_to(parent));
        look.has_ring = !run.is_over() && playhead.current() == Some(node);
        look
    }
}
