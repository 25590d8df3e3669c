//! Carvers: each opens passages until every cell of a tiling is reached by exactly one route.

mod division;
mod growing;
mod kruskal;
mod loops;
mod rows;
mod sets;
mod site;
mod walks;

use daedal_grid::names::{self, UnknownName};
use daedal_grid::{Control, Limit, PythonRandom};

pub(crate) use loops::braid;
pub use loops::remove_walls;
use site::Site;
pub use site::{Change, Recording};

use crate::Cells;
use crate::tiling::{Shape, Tiling};

/// A way of making a perfect maze.
#[derive(Debug)]
pub struct Carver {
    pub name: &'static str,
    pub summary: &'static str,
    squares_only: bool,
    carve: fn(&mut Site) -> Result<(), Limit>,
}

impl Carver {
    /// The first is the default. The first three make the same mazes as py_maze's.
    pub const ALL: &[Self] = &[
        Self::row("backtracker", "long winding corridors and few dead ends", growing::backtracker),
        Self::row("prim", "grows outward; a direct route and many short dead ends", growing::prim),
        Self {
            squares_only: true,
            ..Self::row("division", "rooms within rooms, with long straight walls", division::carve)
        },
        Self::row("kruskal", "joins pieces at random; many short dead ends", kruskal::carve),
        Self::row("wilson", "loop-erased walks; every maze is equally likely", walks::wilson),
        Self::row(
            "aldous-broder",
            "one slow random walk; every maze is equally likely",
            walks::aldous_broder,
        ),
        Self::row("eller", "a row at a time, with an even texture", rows::eller),
        Self::row(
            "hunt-and-kill",
            "winding corridors, each begun at the first free cell",
            growing::hunt_and_kill,
        ),
        Self::row("growing-tree", "half backtracker, half Prim", growing::growing_tree),
        Self::row("sidewinder", "an open top row; easy from the bottom up", rows::sidewinder),
        Self::row("binary-tree", "every cell leads up or left; the easiest", rows::binary_tree),
    ];

    const fn row(
        name: &'static str,
        summary: &'static str,
        carve: fn(&mut Site) -> Result<(), Limit>,
    ) -> Self {
        Self { name, summary, squares_only: false, carve }
    }

    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        names::find("algorithm", name, Self::ALL, |carver| carver.name)
    }

    pub fn serves(&self, shape: Shape) -> bool {
        shape == Shape::Square || !self.squares_only
    }

    /// A perfect maze with no gates, drawn from `random`.
    ///
    /// # Panics
    /// If the carver does not [serve](Self::serves) the tiling's shape.
    pub fn carve(
        &self,
        tiling: Tiling,
        random: &mut PythonRandom,
        control: &Control,
    ) -> Result<Cells, Limit> {
        self.carve_watched(tiling, random, control, None)
    }

    pub(crate) fn carve_watched(
        &self,
        tiling: Tiling,
        random: &mut PythonRandom,
        control: &Control,
        recording: Option<&mut Recording>,
    ) -> Result<Cells, Limit> {
        assert!(self.serves(tiling.shape()), "{} carves only squares", self.name);
        let mut site = Site::new(tiling, random, control, recording);
        (self.carve)(&mut site)?;
        // A carver that works by rows or rectangles leaves pieces where a row is broken.
        if !site.is_finished() {
            kruskal::carve(&mut site)?;
        }
        Ok(site.into_cells())
    }
}
