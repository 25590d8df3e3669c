//! The algorithms that carve a perfect maze.

use daedal_grid::{Control, Limit, PythonRandom, named};
use serde::{Deserialize, Serialize};

use super::carving::{Carving, Recording};
use super::{division, growing, kruskal, rows, walks};
use crate::tiling::{Shape, Tiling};
use crate::{Cells, Graph};

/// A way of making a perfect maze: one with exactly one route between any two cells.
///
/// The first three make the same mazes as py_maze's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
#[non_exhaustive]
pub enum Algorithm {
    /// A depth-first walk: long winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Grows outward: a direct route and many short dead ends.
    Prim,
    /// Recursive division: rooms within rooms, with long straight walls. Only for squares.
    Division,
    /// Joins pieces at random: many short dead ends.
    Kruskal,
    /// Loop-erased random walks: every maze is equally likely.
    Wilson,
    /// One slow random walk: every maze is equally likely.
    AldousBroder,
    /// A row at a time, with an even texture.
    Eller,
    /// Winding corridors, each begun at the first free cell.
    HuntAndKill,
    /// Half backtracker, half Prim.
    GrowingTree,
    /// An open top row; easy from the bottom up.
    Sidewinder,
    /// Every cell leads up or left; the easiest.
    BinaryTree,
}

named!(
    Algorithm,
    "algorithm",
    [
        Backtracker = "backtracker",
        Prim = "prim",
        Division = "division",
        Kruskal = "kruskal",
        Wilson = "wilson",
        AldousBroder = "aldous-broder",
        Eller = "eller",
        HuntAndKill = "hunt-and-kill",
        GrowingTree = "growing-tree",
        Sidewinder = "sidewinder",
        BinaryTree = "binary-tree"
    ]
);

impl Algorithm {
    /// One line for help.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Backtracker => "long winding corridors and few dead ends",
            Self::Prim => "grows outward; a direct route and many short dead ends",
            Self::Division => "rooms within rooms, with long straight walls",
            Self::Kruskal => "joins pieces at random; many short dead ends",
            Self::Wilson => "loop-erased walks; every maze is equally likely",
            Self::AldousBroder => "one slow random walk; every maze is equally likely",
            Self::Eller => "a row at a time, with an even texture",
            Self::HuntAndKill => "winding corridors, each begun at the first free cell",
            Self::GrowingTree => "half backtracker, half Prim",
            Self::Sidewinder => "an open top row; easy from the bottom up",
            Self::BinaryTree => "every cell leads up or left; the easiest",
        }
    }

    /// Whether it can carve cells of this shape.
    pub fn serves(self, shape: Shape) -> bool {
        shape == Shape::Square || self != Self::Division
    }

    /// Whether it works by rows of cells, and so cannot carve [any graph](Self::carve_graph).
    pub fn needs_rows(self) -> bool {
        matches!(self, Self::Division | Self::Eller | Self::Sidewinder)
    }

    /// A perfect maze with no gates, drawn from `random`.
    ///
    /// # Panics
    /// If the algorithm does not [serve](Self::serves) the tiling's shape.
    pub fn carve(
        self,
        tiling: Tiling,
        random: &mut PythonRandom,
        control: &Control,
    ) -> Result<Cells, Limit> {
        self.carve_watched(tiling, random, control, None)
    }

    pub(crate) fn carve_watched(
        self,
        tiling: Tiling,
        random: &mut PythonRandom,
        control: &Control,
        recording: Option<&mut Recording>,
    ) -> Result<Cells, Limit> {
        assert!(self.serves(tiling.shape()), "{self} carves only squares");
        let mut maze = Carving::of_tiling(tiling, random, control, recording);
        match self {
            Self::Division => division::carve(&mut maze)?,
            Self::Eller => rows::eller(&mut maze)?,
            Self::Sidewinder => rows::sidewinder(&mut maze)?,
            _ => {}
        }
        let (tiling, passages) = self.finish(maze)?;
        Ok(Cells::with_passages(tiling, passages))
    }

    /// Runs an algorithm that needs no rows, and then joins any pieces that are left. Gives the
    /// graph back, with each node's open ways.
    pub(super) fn finish<G: Graph>(self, mut maze: Carving<G>) -> Result<(G, Vec<u8>), Limit> {
        match self {
            Self::Backtracker => growing::backtracker(&mut maze)?,
            Self::Prim => growing::prim(&mut maze)?,
            Self::Kruskal => kruskal::carve(&mut maze)?,
            Self::Wilson => walks::wilson(&mut maze)?,
            Self::AldousBroder => walks::aldous_broder(&mut maze)?,
            Self::HuntAndKill => growing::hunt_and_kill(&mut maze)?,
            Self::GrowingTree => growing::growing_tree(&mut maze)?,
            Self::BinaryTree => rows::binary_tree(&mut maze)?,
            Self::Division | Self::Eller | Self::Sidewinder => {}
        }
        // An algorithm that works by rows or rectangles leaves pieces where a row is broken.
        if !maze.is_finished() {
            kruskal::carve(&mut maze)?;
        }
        Ok(maze.into_parts())
    }
}
