//! The stages in order: probe tiles, finish what is left, and learn of an end from each failure.

use daedal_grid::{Grid, Limit, Node, Point};

use super::budget::{Budget, Stop};
use super::cores::CoreFinder;
use super::endgame::Endgame;
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::first_round::{FirstRound, TILE, has_several_tiles};
use super::patch::Patch;
use super::suspects::{SWEEPS, Sweep};
use super::tiles::{Effort, TileRound};
use super::window::Window;
use crate::bits::{Regions, Runs};
use crate::{Solution, Verdict, search};

/// The radius within which a core is sought before an end is suspected along the lanes.
const REACH_BEFORE_SUSPICION: usize = 13;
/// Path search gets a turn if the tiles leave more than this share of the edges undecided.
const STALLED_SHARE: f64 = 0.5;
/// In that turn it may enter this many cells for each open cell of the board.
const PATH_STEPS_PER_CELL: usize = 200;
/// With more candidates for the start than this, the turn would be too short to try them.
const MOST_STARTS: usize = 100;

pub struct Solver<'a> {
    /// The board with nothing known, from which the first round and each search for a core start.
    blank: Facts<'a>,
    first_round: FirstRound<'a>,
    /// The sweeps for suspects that may still stand in for a large core.
    sweeps: &'static [Sweep],
    pub endpoints: Endpoints<'a>,
    /// Whether cores may be sought by search, or by probing alone.
    pub may_search: bool,
}

impl<'a> Solver<'a> {
    /// For any board but one of a single cell. `None` if its colours or its pieces rule out any path.
    pub fn new(board: &'a Grid, budget: &Budget) -> Result<Option<Self>, Limit> {
        let Some(endpoints) = Endpoints::assume_none(board) else { return Ok(None) };
        if Regions::of(Runs::of(board), budget.control)?.count() != 1 {
            return Ok(None);
        }
        let blank = Facts::blank(board, budget.control)?;
        let first_round = FirstRound::new(blank.clone());
        Ok(Some(Self { blank, first_round, sweeps: &[], endpoints, may_search: true }))
    }

    /// Like [`Self::solve`], but faster: it guesses tiles, and suspects ends where it has no core.
    /// That leaves nothing that holds for the other solutions. `None` is still a proof.
    pub fn solve_by_guessing(mut self, budget: &mut Budget) -> Result<Option<Solution>, Limit> {
        if has_several_tiles(self.blank.board) {
            self.first_round.guess(budget)?;
            self.sweeps = &SWEEPS;
        }
        self.solve(budget)
    }

    /// A solution, unless there is none.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<Option<Solution>, Limit> {
        self.run_on_tiles(budget, |facts, endpoints, budget| {
            if let Some(solution) = try_path_search(&facts, endpoints, budget)? {
                return Ok(solution);
            }
            Endgame::new(probe_whole(facts, endpoints, budget)?, endpoints, budget)?.solve(budget)
        })
    }

    /// Like [`Self::run`] after a solution was found, but with facts that hold for every solution.
    pub fn run_without_assuming<T>(
        &mut self,
        budget: &mut Budget,
        finish: impl FnMut(Facts<'a>, &Endpoints, &mut Budget) -> Result<T, Stop>,
    ) -> Result<T, Limit> {
        self.stop_assuming(budget)?;
        Ok(self.run(budget, finish)?.expect("a board with a solution is not refuted"))
    }

    /// Gives `finish` what probing shows, until it succeeds. `None` if there is no solution.
    pub fn run<T>(
        &mut self,
        budget: &mut Budget,
        mut finish: impl FnMut(Facts<'a>, &Endpoints, &mut Budget) -> Result<T, Stop>,
    ) -> Result<Option<T>, Limit> {
        self.run_on_tiles(budget, |facts, endpoints, budget| {
            finish(probe_whole(facts, endpoints, budget)?, endpoints, budget)
        })
    }

    /// Gives `finish` what the tiles show. Whenever either is refuted or stuck, more cells become
    /// candidates for the ends, and both run again.
    fn run_on_tiles<T>(
        &mut self,
        budget: &mut Budget,
        mut finish: impl FnMut(Facts<'a>, &Endpoints, &mut Budget) -> Result<T, Stop>,
    ) -> Result<Option<T>, Limit> {
        loop {
            match self.probe_tiles(budget).and_then(|facts| finish(facts, &self.endpoints, budget))
            {
                Ok(result) => return Ok(Some(result)),
                Err(Stop::Limit(limit)) => return Err(limit),
                Err(Stop::Stuck(cells)) => self.add_suspects(&cells),
                Err(Stop::Refuted(node)) => {
                    if !self.assume_less(self.blank.board.point(node), budget)? {
                        return Ok(None);
                    }
                }
            }
        }
    }

    /// Answers a contradiction. False if it rested on no assumption or guess, and so is a proof.
    fn assume_less(&mut self, at: Point, budget: &mut Budget) -> Result<bool, Limit> {
        // A tile that is refuted on its own owes nothing to a guess, and has a core nearby.
        let spans_tiles = self.first_round.is_complete();
        let was_guessed = spans_tiles && self.first_round.withdraw_guesses_near(at);
        if self.endpoints.are_certain() {
            return Ok(was_guessed || spans_tiles && self.first_round.withdraw_guesses_if(|_| true));
        }
        let sweep = self.sweeps.first().filter(|_| spans_tiles);
        let reach = if sweep.is_some() { REACH_BEFORE_SUSPICION } else { usize::MAX };
        match (self.core_finder(&self.endpoints).core_near(at, reach, budget)?, sweep) {
            (Some(core), _) if core.is_empty() => return Ok(false),
            (Some(core), _) => {
                self.first_round.forget_tiles_of(&core);
                self.endpoints.add_core(&core);
            }
            (None, Some(sweep)) => {
                let board = self.blank.board;
                let cells = sweep.suspects(board, at).into_iter().map(|at| board.node(at));
                let new: Vec<_> = cells.filter(|&node| self.endpoints.is_assumed(node)).collect();
                self.add_suspects(&new);
                if !was_guessed {
                    // If a sweep has failed already, the fault may lie with a guess far along a lane.
                    let has_failed = self.sweeps.len() < SWEEPS.len();
                    self.first_round.withdraw_guesses_if(|_| has_failed);
                    self.sweeps = &self.sweeps[1..];
                }
            }
            (None, None) => self.add_the_rest(&self.endpoints.assumed()),
        }
        Ok(true)
    }

    /// Widens the candidates until they are proved to hold both ends of every solution.
    ///
    /// After one core they hold at least one end. Supposing that they hold just one leads to a
    /// contradiction, whose core has all the places that the other could be in.
    pub fn stop_assuming(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        if !self.endpoints.are_certain() {
            let others = match self.endpoints.candidates().iter().find(|one| one.core.is_some()) {
                Some(one) => self.core_finder(&self.endpoints.with_only_one()).core_near(
                    one.at,
                    usize::MAX,
                    budget,
                )?,
                None => None,
            };
            self.add_the_rest(&others.unwrap_or_else(|| self.endpoints.assumed()));
        }
        Ok(())
    }

    fn core_finder<'b>(&'b self, endpoints: &'b Endpoints) -> CoreFinder<'b> {
        CoreFinder { blank: &self.blank, endpoints, may_search: self.may_search }
    }

    fn add_the_rest(&mut self, cells: &[Node]) {
        self.first_round.forget_tiles_of(cells);
        self.endpoints.add_the_rest(cells);
    }

    fn add_suspects(&mut self, cells: &[Node]) {
        self.first_round.forget_tiles_of(cells);
        self.endpoints.add_suspects(cells);
    }

    /// Probes small tiles, and propagates across their seams.
    ///
    /// A regular texture can be read in two ways until propagation reaches it from afar. Probing it
    /// again any sooner would be slow and would show nothing.
    fn probe_tiles(&mut self, budget: &mut Budget) -> Result<Facts<'a>, Stop> {
        let board = self.blank.board;
        let endpoints = &self.endpoints;
        self.first_round.probe(&self.blank, endpoints, budget)?;
        let known = &self.first_round.facts;
        let mut facts = known.clone();
        if has_several_tiles(board) {
            let round = TileRound { known, endpoints, effort: Effort::Propagate };
            round.run(&mut Window::tiles(board, 4 * TILE, TILE / 2), &mut facts, budget)?;
        }
        Ok(facts)
    }
}

/// Probes what the tiles have left, as one sparse patch.
fn probe_whole<'a>(
    mut facts: Facts<'a>,
    endpoints: &Endpoints,
    budget: &mut Budget,
) -> Result<Facts<'a>, Stop> {
    let mut patch = Patch::new(&facts, endpoints, &Window::whole(facts.board), budget)?;
    patch.propagate_all(budget)?;
    patch.probe(budget)?;
    facts.record(patch.findings());
    facts.report(budget.control);
    Ok(facts)
}

/// Where probing has stalled, tries path search from the candidates for the ends, for a while.
///
/// Long corridors give probing little to work on, but have few slides. What makes path search slow
/// there is trying every cell as the start, and the cores have narrowed those to a handful.
fn try_path_search(
    facts: &Facts,
    endpoints: &Endpoints,
    budget: &mut Budget,
) -> Result<Option<Solution>, Stop> {
    let board = facts.board;
    let starts: Vec<Point> = endpoints.candidates().iter().map(|candidate| candidate.at).collect();
    let has_few_starts = (1..=MOST_STARTS).contains(&starts.len());
    if !has_several_tiles(board) || !has_few_starts || facts.undecided_share() <= STALLED_SHARE {
        return Ok(None);
    }
    let most_steps = PATH_STEPS_PER_CELL.saturating_mul(board.count_open());
    let outcome =
        search::solve_from(board, &starts, most_steps, budget.nodes_left(), budget.control);
    budget.add(outcome.nodes)?;
    match outcome.verdict {
        Verdict::Solved(solution) => Ok(Some(solution)),
        Verdict::Unsolvable if endpoints.are_certain() => Err(Stop::Refuted(board.node(starts[0]))),
        Verdict::Unsolvable => Ok(None),
        Verdict::Unresolved(Limit::Nodes) if budget.nodes_left() > 0 => Ok(None),
        Verdict::Unresolved(limit) => Err(limit.into()),
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::{Control, Direction};

    use super::*;
    use crate::Limits;
    use crate::generate::{CoilRecipe, Method};
    use crate::model::edge::{USED, cells_of, outward};
    use crate::model::patch::Literal;

    #[test]
    fn a_known_solution_obeys_every_rule() {
        let control = Control::default();
        let budget = Budget::new(&Limits::default(), &control);
        for (seed, method) in
            (0..60).zip([Method::TWEAK, Method::EDIT, Method::BACKWARD].into_iter().cycle())
        {
            let recipe = CoilRecipe { method, ..CoilRecipe::new(24, 17, seed) };
            let made = recipe.make(&control).unwrap();
            let board = &made.board;
            let mut path = Vec::new();
            made.solution.visit(board, |node| path.push(node)).unwrap();
            let [start, .., finish] = path[..] else { continue };
            let endpoints = Endpoints::assume_none(board).unwrap().given([start, finish]);
            let blank = Facts::blank(board, &control).unwrap();
            let mut patch = Patch::new(&blank, &endpoints, &Window::whole(board), &budget).unwrap();
            patch.propagate_all(&budget).unwrap();
            for (var, edge) in patch.edges().collect::<Vec<_>>() {
                let time = |node| path.iter().position(|&at| at == node).unwrap();
                let [first, second] = cells_of(board, edge).map(time);
                let order = outward(if first < second { Direction::East } else { Direction::West });
                let states = order & if first.abs_diff(second) == 1 { USED } else { !USED };
                patch.require(vec![Literal { var, states }]).unwrap();
            }
        }
    }
}
