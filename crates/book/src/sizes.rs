//! The sizes of puzzle that fit on the paper with corridors wide enough for a pencil.

use daedal_coil::generate::CoilRecipe;
use daedal_draw::{ARROW_MARGIN, Xy, corridor_of, xy};
use daedal_maze::make::MazeRecipe;
use daedal_maze::tiling::{Shape, Tiling};

use super::sheet::MM;
use super::{BookRecipe, Subject};
use daedal::{Error, Recipe, Result};

/// The most of a corridor's width that its walls take.
pub const WALL_SHARE: f64 = 0.12;
/// Larger Coil boards are too hard to be a pleasure with a pencil.
const USUAL_LARGEST_COIL: usize = 12;

impl BookRecipe {
    /// A recipe, lacking only its seed, for each size of a chapter from least to greatest.
    pub(super) fn sizes(&self, subject: Subject) -> Result<Vec<Recipe>> {
        let (least, usual) = match subject {
            Subject::Coil => (5, 5),
            Subject::Maze(Shape::Circle) if self.mask.is_some() => (8, 20),
            Subject::Maze(_) if self.mask.is_some() => (4, 12),
            Subject::Maze(Shape::Circle) => (4, 8),
            Subject::Maze(Shape::Triangle) => (2, 5),
            Subject::Maze(_) => (2, 6),
        };
        let fitting = self.largest_fitting(subject);
        let asked = [self.min_size, self.max_size].into_iter().flatten();
        let (name, wanted): (&str, _) = (subject.into(), asked.clone().max().unwrap_or(least));
        if asked.min().is_some_and(|size| size < least) {
            return Err(Error::option(format!("a {name} puzzle needs a size of at least {least}")));
        }
        if wanted > fitting {
            let corridor = self.min_corridor;
            let per_page = self.per_page;
            return Err(Error::option(format!(
                "a {name} puzzle of size {wanted} does not fit: with corridors of {corridor} mm and \
                 {per_page} to a page, the most is {fitting}; lower `min_corridor` or `per_page`"
            )));
        }
        let pleasant = if subject == Subject::Coil { USUAL_LARGEST_COIL } else { fitting };
        let largest = self.max_size.unwrap_or(pleasant.min(fitting).max(wanted));
        let smallest = self.min_size.unwrap_or(usual.min(largest));
        if smallest > largest {
            return Err(Error::option("`min_size` must not be more than `max_size`"));
        }
        let room = self.room(subject);
        let mut sizes: Vec<_> =
            (smallest..=largest).map(|n| self.sized(subject, n, room)).collect();
        sizes.dedup();
        Ok(sizes)
    }

    /// The least size on paper of a cell whose corridor is this share of it.
    pub(super) fn least_cell(&self, corridor: f64) -> f64 {
        self.min_corridor * MM / (corridor * (1.0 - WALL_SHARE))
    }

    fn largest_fitting(&self, subject: Subject) -> usize {
        let shape = if let Subject::Maze(shape) = subject { shape } else { Shape::Square };
        let cell = self.least_cell(corridor_of(shape));
        let room = self.room(subject);
        (room.x.min(room.y) / cell - 2.0 * ARROW_MARGIN) as usize
    }

    /// The puzzle that fills `room` with `size` cells along its shorter side.
    pub(super) fn sized(&self, subject: Subject, size: usize, room: Xy) -> Recipe {
        let Subject::Maze(shape) = subject else {
            return Recipe::Coil(CoilRecipe::new(size, size, 0));
        };
        let cells_a_point = (size as f64 + 2.0 * ARROW_MARGIN) / room.x.min(room.y);
        let mut span = room * cells_a_point - xy(2.0, 2.0) * ARROW_MARGIN;
        if let Some(mask) = &self.mask {
            let outline = xy(mask.width() as f64, mask.height() as f64);
            span = outline * (span.x / outline.x).min(span.y / outline.y);
        }
        let fits = |width, height, axis: fn((f64, f64)) -> f64| {
            let bounds = Tiling::new(shape, width, height).map(|tiling| tiling.bounds());
            bounds.is_ok_and(|bounds| axis(bounds) <= axis((span.x, span.y)) + 1e-6)
        };
        let most = |fits: &dyn Fn(usize) -> bool| (3..).take_while(|&n| fits(n)).last().or(Some(2));
        let (width, height) = match shape {
            Shape::Circle => (None, Some(size / 2)),
            _ => (most(&|n| fits(n, 2, |size| size.0)), most(&|n| fits(2, n, |size| size.1))),
        };
        let algorithm = self.algorithm;
        let mask = self.mask.clone();
        let braid = self.braid;
        Recipe::Maze(MazeRecipe { width, height, shape, algorithm, mask, braid, ..<_>::default() })
    }
}
