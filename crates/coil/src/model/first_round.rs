//! What each tile of the board shows on its own, and which tiles have to be worked on again.

use std::collections::HashSet;

use daedal_grid::{Grid, Limit, Node, Point};

use super::banks;
use super::budget::{Budget, Stop};
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::race::is_wide_open;
use super::tiles::{BATCH, Effort, TileRound, in_parallel};
use super::window::Window;

/// The side of a tile, whose patch should fit in a core's cache.
pub const TILE: usize = 96;

pub fn has_several_tiles(board: &Grid) -> bool {
    board.width().max(board.height()) > TILE
}

pub struct FirstRound<'a> {
    pub facts: Facts<'a>,
    effort: Effort,
    /// The tiles that are yet to be probed.
    pending: Vec<Window>,
    /// The tiles whose facts are a guess, and prove nothing.
    guessed: Vec<Window>,
}

impl<'a> FirstRound<'a> {
    pub fn new(blank: Facts<'a>) -> Self {
        let board = blank.board;
        let effort = if !has_several_tiles(board) {
            Effort::Probe
        } else if is_wide_open(board) {
            // Corners are few, and nothing else can show where an end is.
            Effort::ProbeNearCorners { most_changes: 600 }
        } else {
            // What long probes would show, propagation from the other tiles mostly shows sooner.
            Effort::ProbeNearCorners { most_changes: 80 }
        };
        Self { facts: blank, effort, pending: Window::tiles(board, TILE, 0), guessed: Vec::new() }
    }

    /// Takes a guess in place of probing, for each pending tile that has one.
    pub fn guess(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        let board = self.facts.board;
        for batch in std::mem::take(&mut self.pending).chunks(BATCH) {
            let work = |tile: &Window, budget: &mut Budget| banks::guess(board, tile, budget);
            for (tile, guess) in in_parallel(batch.to_vec(), budget, work)? {
                match guess? {
                    Some(findings) => {
                        self.facts.record(findings);
                        self.guessed.push(tile);
                    }
                    None => self.pending.push(tile),
                }
            }
            self.facts.report(budget.control);
        }
        Ok(())
    }

    /// Probes the pending tiles, each from the `blank` board.
    pub fn probe(
        &mut self,
        blank: &Facts,
        endpoints: &Endpoints,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        TileRound { known: blank, endpoints, effort: self.effort }.run(
            &mut self.pending,
            &mut self.facts,
            budget,
        )
    }

    /// Whether no tile is pending. After probing, one is only if a tile was refuted.
    pub fn is_complete(&self) -> bool {
        self.pending.is_empty()
    }

    /// Makes pending the guessed tiles within half a tile of a point. True if there were any.
    pub fn withdraw_guesses_near(&mut self, at: Point) -> bool {
        let board = self.facts.board;
        self.withdraw_guesses_if(|tile| tile.widened(TILE / 2, board).contains(at))
    }

    /// Makes pending the guessed tiles that are doubted. True if there were any.
    pub fn withdraw_guesses_if(&mut self, is_doubted: impl Fn(&Window) -> bool) -> bool {
        let before = self.pending.len();
        self.pending.extend(self.guessed.extract_if(.., |tile| is_doubted(tile)));
        self.pending.len() > before
    }

    /// Makes pending the tiles that assumed one of `cells` not to be an end.
    pub fn forget_tiles_of(&mut self, cells: &[Node]) {
        let board = self.facts.board;
        let tile_of = |at: Point| (at.x / TILE, at.y / TILE);
        let mut stale: HashSet<_> = cells.iter().map(|&node| tile_of(board.point(node))).collect();
        stale.extend(self.pending.iter().map(|tile| tile_of(tile.corner())));
        let is_stale = |tile: &Window| stale.contains(&tile_of(tile.corner()));
        self.guessed.retain(|tile| !is_stale(tile));
        self.pending = Window::tiles(board, TILE, 0);
        self.pending.retain(is_stale);
    }
}
