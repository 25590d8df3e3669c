//! Samplers under which every solvable board of a size is as likely, however many solutions it has.

use daedal_grid::names::find;
use daedal_grid::{Control, Direction, FastRandom, Grid, Point, Random};

use super::backward::Growth;
use super::error::{at_least, fits};
use super::{CoilRecipe, GenerateError, Generated, RecipeError, Sampler, poll};
use crate::{Limits, Verdict, search};

/// A way to draw a solvable board uniformly.
pub struct UniformSampler {
    /// The name by which a recipe selects it.
    pub name: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
    max_cells: usize,
    draw: fn(&mut Sampling) -> Result<Option<Generated>, GenerateError>,
}

/// Every uniform sampler. A recipe that names none gets the first that serves its size.
pub static UNIFORM_SAMPLERS: &[UniformSampler] = &[
    UniformSampler {
        name: "exact",
        summary: "list every solvable board and draw one; up to 16 cells",
        max_cells: 16,
        draw: |sampling| sampling.exact(),
    },
    UniformSampler {
        name: "rejection",
        summary: "draw layouts by coin tosses until one is solvable; up to 64 cells",
        max_cells: 64,
        draw: |sampling| sampling.rejection(),
    },
    UniformSampler {
        name: "flip",
        summary: "flip cells while the board stays solvable, uniform in the limit; up to 16 cells",
        max_cells: 16,
        draw: |sampling| sampling.flip(),
    },
];

const FLIP_STEPS: u64 = 4096;
/// Enough for 8×8, the hardest square.
const MAX_ATTEMPTS: u64 = 1 << 32;

fn sampler(recipe: &CoilRecipe) -> Result<&'static UniformSampler, RecipeError> {
    let small = recipe.width * recipe.height <= UNIFORM_SAMPLERS[0].max_cells;
    let name =
        recipe.sampler.unwrap_or(if small { Sampler::Exact } else { Sampler::Rejection }).name();
    Ok(find("sampler", name, UNIFORM_SAMPLERS, |row| row.name)?)
}

pub fn validate(recipe: &CoilRecipe) -> Result<(), RecipeError> {
    let sampler = sampler(recipe)?;
    let name = if recipe.sampler.is_some() { sampler.name } else { "uniform" };
    fits(name, sampler.max_cells, recipe.width, recipe.height)?;
    for (option, is_set, user) in [
        ("steps", recipe.steps.is_some(), "flip"),
        ("max_attempts", recipe.max_attempts.is_some(), "rejection"),
    ] {
        if is_set && sampler.name != user {
            return Err(RecipeError::NotSampled { option, sampler: sampler.name });
        }
    }
    at_least("max_attempts", 1, recipe.max_attempts)
}

pub fn make(recipe: &CoilRecipe, control: &Control) -> Result<Generated, GenerateError> {
    let blank = Grid::new(recipe.width, recipe.height)?;
    let random = FastRandom::new(&recipe.seed);
    let made = (sampler(recipe)?.draw)(&mut Sampling { recipe, blank, random, control })?;
    made.ok_or(GenerateError::Attempts { attempts: recipe.max_attempts.unwrap_or(MAX_ATTEMPTS) })
}

/// A board's open cells, as bits in reading order.
type CellBits = u64;

struct Sampling<'a> {
    recipe: &'a CoilRecipe,
    blank: Grid,
    random: FastRandom,
    control: &'a Control,
}

impl Sampling<'_> {
    fn area(&self) -> usize {
        self.recipe.width * self.recipe.height
    }

    fn exact(&mut self) -> Result<Option<Generated>, GenerateError> {
        let layout = self.random.pick(&self.solvable_layouts());
        self.solved(layout)
    }

    fn flip(&mut self) -> Result<Option<Generated>, GenerateError> {
        let solvable = self.solvable_layouts();
        let mut layout = 1;
        let steps = self.recipe.steps.unwrap_or(FLIP_STEPS);
        for step in 0..steps {
            poll(self.control, "steps taken", step, steps)?;
            // Idle steps keep the parity of the open cells from following that of the steps.
            if self.random.below(2) == 1 {
                let flipped = layout ^ 1 << self.random.below(self.area());
                layout = if solvable.binary_search(&flipped).is_ok() { flipped } else { layout };
            }
        }
        self.solved(layout)
    }

    fn rejection(&mut self) -> Result<Option<Generated>, GenerateError> {
        let sieve = Sieve::new(self.recipe.width, self.area());
        let attempts = self.recipe.max_attempts.unwrap_or(MAX_ATTEMPTS);
        for attempt in 0..attempts {
            poll(self.control, "layouts drawn", attempt, attempts)?;
            let layout = self.random.next_u64() >> (64 - self.area());
            if sieve.passes(layout)
                && let Some(made) = self.solved(layout)?
            {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }

    /// Every solvable layout once, in order: all that backward growth reaches.
    fn solvable_layouts(&self) -> Vec<CellBits> {
        fn explore(growth: &mut Growth, before: CellBits, found: &mut Vec<CellBits>) {
            let layout = before | 1 << growth.start();
            found.push(layout);
            for dir in Direction::ALL {
                if growth.can_grow(dir) {
                    growth.grow(dir);
                    explore(growth, layout, found);
                    growth.shrink();
                }
            }
        }
        let mut found = Vec::new();
        for finish in 0..self.area() {
            explore(&mut Growth::new(self.blank.clone(), finish), 0, &mut found);
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// A search that was cut short is an error: counting it as unsolvable would bias the draw.
    fn solved(&self, layout: CellBits) -> Result<Option<Generated>, GenerateError> {
        let CoilRecipe { width, height, .. } = *self.recipe;
        let is_open = |at: Point| layout >> (at.y * width + at.x) & 1 == 1;
        let board = Grid::from_fn(width, height, is_open)?;
        let report =
            search::solve(&board, &Default::default(), &Limits::default(), &self.control.muted());
        match report.outcome.verdict {
            Verdict::Solved(solution) => Ok(Some(Generated { board, solution })),
            Verdict::Unsolvable => Ok(None),
            Verdict::Unresolved(limit) => Err(limit.into()),
        }
    }
}

/// Turns away, in a few instructions, nearly every layout that no path could cover.
struct Sieve {
    width: usize,
    first_column: CellBits,
}

impl Sieve {
    fn new(width: usize, area: usize) -> Self {
        Self { width, first_column: (0..area).step_by(width).map(|cell| 1 << cell).sum() }
    }

    /// The cells that have one of `cells` on their left, on their right, above and below.
    #[inline]
    fn beside(&self, cells: CellBits) -> [CellBits; 4] {
        let width = self.width as u32;
        let edge = self.first_column;
        [
            cells << 1 & !edge,
            (cells & !edge) >> 1,
            cells.unbounded_shl(width),
            cells.unbounded_shr(width),
        ]
    }

    /// Whether the layout is one piece with at most two dead ends.
    #[inline]
    fn passes(&self, layout: CellBits) -> bool {
        let [a, b, c, d] = self.beside(layout);
        let ends = layout & !(a & b | c & d | (a | b) & (c | d));
        let without_first = |bits: CellBits| bits & bits.wrapping_sub(1);
        if without_first(without_first(ends)) != 0 || layout == 0 {
            return false;
        }
        let mut reached = layout ^ without_first(layout);
        let mut before = 0;
        while reached != before {
            before = reached;
            reached = self.beside(reached).iter().fold(reached, |all, side| all | side) & layout;
        }
        reached == layout
    }
}
