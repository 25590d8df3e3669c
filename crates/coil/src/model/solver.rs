//! The stages in order: probe tiles, finish what is left, and learn of an end from each failure.

use daedal_grid::{Grid, Limit, Node};

use super::cores::Hunt;
use super::effort::{Effort, Stop};
use super::endgame::Endgame;
use super::ends::Ends;
use super::facts::Facts;
use super::tiles::probe_tiles;
use super::window::Window;
use crate::Solution;
use crate::bits::{Regions, Runs};

/// The side of a tile, whose patch should fit in a core's cache.
const TILE: usize = 96;

pub struct Solver<'a> {
    blank: Facts<'a>,
    /// What each tile of the first round shows on its own. A new core spoils only its own tiles.
    first_round: Facts<'a>,
    /// The tiles that the first round has yet to probe.
    pending: Vec<Window>,
    pub ends: Ends<'a>,
    /// Whether cores may be sought by search, or by probing alone.
    pub may_search: bool,
}

impl<'a> Solver<'a> {
    /// For any board but one of a single cell. `None` if its colours or its pieces rule out any path.
    pub fn new(board: &'a Grid, effort: &Effort) -> Result<Option<Self>, Limit> {
        let Some(ends) = Ends::assume_none(board) else { return Ok(None) };
        if Regions::of(Runs::of(board), effort.control)?.count() != 1 {
            return Ok(None);
        }
        let blank = Facts::blank(board, effort.control)?;
        let (first_round, pending) = (blank.clone(), Window::tiles(board, TILE, 0));
        Ok(Some(Self { blank, first_round, pending, ends, may_search: true }))
    }

    /// A solution, unless there is none.
    pub fn solve(&mut self, effort: &mut Effort) -> Result<Option<Solution>, Limit> {
        self.run(effort, |facts, ends, effort| Endgame::new(facts, ends, effort)?.solve(effort))
    }

    /// Like [`Self::run`] after a solution was found, but with facts that hold for every solution.
    pub fn run_without_assuming<T>(
        &mut self,
        effort: &mut Effort,
        finish: impl FnMut(Facts<'a>, &Ends, &mut Effort) -> Result<T, Stop>,
    ) -> Result<T, Limit> {
        self.assume_nothing();
        Ok(self.run(effort, finish)?.expect("a board with a solution is not refuted"))
    }

    /// Gives `finish` what probing shows, until it succeeds. `None` if there is no solution.
    pub fn run<T>(
        &mut self,
        effort: &mut Effort,
        mut finish: impl FnMut(Facts<'a>, &Ends, &mut Effort) -> Result<T, Stop>,
    ) -> Result<Option<T>, Limit> {
        loop {
            match self.probe(effort).and_then(|facts| finish(facts, &self.ends, effort)) {
                Ok(result) => return Ok(Some(result)),
                Err(Stop::Limit(limit)) => return Err(limit),
                Err(Stop::Stuck(cells)) => {
                    self.forget_tiles_of(&cells);
                    self.ends.add_suspects(&cells);
                }
                Err(Stop::Refuted(_)) if self.ends.are_certain() => return Ok(None),
                Err(Stop::Refuted(node)) => match self.core_near(node, effort)? {
                    None => self.assume_nothing(),
                    Some(core) if core.is_empty() => return Ok(None),
                    Some(core) => {
                        self.forget_tiles_of(&core);
                        self.ends.add_core(&core);
                    }
                },
            }
        }
    }

    /// Lets any cell be an end, unless the ends are already known to be among the candidates.
    pub fn assume_nothing(&mut self) {
        if !self.ends.are_certain() {
            self.ends.free_all();
            self.pending = Window::tiles(self.blank.board, TILE, 0);
        }
    }

    fn core_near(&self, node: Node, effort: &mut Effort) -> Result<Option<Vec<Node>>, Limit> {
        let hunt = Hunt { blank: &self.blank, ends: &self.ends, may_search: self.may_search };
        hunt.core_near(self.blank.board.point(node), effort)
    }

    /// Sends back to the first round the tiles that assumed one of `cells` to be no end.
    fn forget_tiles_of(&mut self, cells: &[Node]) {
        let board = self.blank.board;
        let mut points: Vec<_> = cells.iter().map(|&node| board.point(node)).collect();
        points.dedup_by_key(|at| (at.x / TILE, at.y / TILE));
        let mut spoilt = Window::tiles(board, TILE, 0);
        spoilt.retain(|tile| {
            points.iter().any(|&at| tile.contains(at)) && !self.pending.contains(tile)
        });
        self.pending.extend(spoilt);
    }

    /// The first round, and a second whose tiles lie across its seams.
    fn probe(&mut self, effort: &mut Effort) -> Result<Facts<'a>, Stop> {
        probe_tiles(&mut self.pending, &self.blank, &mut self.first_round, &self.ends, effort)?;
        let (board, mut facts) = (self.blank.board, self.first_round.clone());
        if board.width().max(board.height()) > TILE {
            let mut tiles = Window::tiles(board, 2 * TILE, TILE / 2);
            probe_tiles(&mut tiles, &self.first_round, &mut facts, &self.ends, effort)?;
        }
        Ok(facts)
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::{Control, Dir};

    use super::*;
    use crate::Limits;
    use crate::generate::CoilRecipe;
    use crate::model::edge::{USED, cells_of, outward};
    use crate::model::patch::{Claim, Patch};

    #[test]
    fn a_known_solution_obeys_every_rule() {
        let control = Control::default();
        let effort = Effort::new(&Limits::default(), &control);
        for (seed, method) in (0..60).zip(["tweak", "edit", "backward"].into_iter().cycle()) {
            let recipe = CoilRecipe { method: method.into(), ..CoilRecipe::new(24, 17, seed) };
            let made = recipe.make(&control).unwrap();
            let (board, mut path) = (&made.board, Vec::new());
            made.solution.visit(board, |node| path.push(node)).unwrap();
            let [start, .., finish] = path[..] else { continue };
            let ends = Ends::assume_none(board).unwrap().given([start, finish]);
            let blank = Facts::blank(board, &control).unwrap();
            let mut patch = Patch::cut(&blank, &ends, &Window::whole(board), &effort).unwrap();
            patch.start(&effort).unwrap();
            for (var, edge) in patch.edges().collect::<Vec<_>>() {
                let time = |node| path.iter().position(|&at| at == node).unwrap();
                let [first, second] = cells_of(board, edge).map(time);
                let order = outward(if first < second { Dir::East } else { Dir::West });
                let states = order & if first.abs_diff(second) == 1 { USED } else { !USED };
                patch.require(vec![Claim { var, states }]).unwrap();
            }
        }
    }
}
