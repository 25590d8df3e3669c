//! The sizes of puzzle that fit in a space with corridors wide enough for a pencil.

use daedal::{Error, Recipe, Result};
use daedal_coil::generate::CoilRecipe;
use daedal_draw::{ARROW_MARGIN, MM, Xy, corridor_of, xy};
use daedal_maze::tiling::{Shape, Tiling};

/// Larger Coil boards are too hard to be a pleasure with a pencil.
const USUAL_LARGEST_COIL: usize = 12;
/// On a poster, more cells than this would fit, but would take long to grade.
const USUAL_LARGEST_MAZE: usize = 200;

/// The sizes that one kind of puzzle may have. A size counts the cells along the shorter side.
#[derive(Clone, Debug)]
pub struct Sizes {
    /// The recipe of a maze or a Coil board, which lacks its size and its seed.
    pub template: Recipe,
    /// The space for the puzzle, in points.
    pub room: Xy,
    /// The least distance from the middle of one wall to the middle of the next, in points.
    pub least_pitch: f64,
    /// The least clear width, in points, for messages.
    pub min_corridor: f64,
    pub min_size: Option<usize>,
    pub max_size: Option<usize>,
}

impl Sizes {
    /// The sizes up to `largest` in these proportions, where no paper sets a limit.
    pub fn up_to(largest: usize, template: Recipe, proportions: Xy) -> Self {
        let pitch = proportions.x.min(proportions.y) / (largest as f64 + 2.0 * ARROW_MARGIN + 0.5);
        let least_pitch = pitch * corridor_of(shape_of(&template));
        Self {
            template,
            room: proportions,
            least_pitch,
            min_corridor: 0.0,
            min_size: None,
            max_size: None,
        }
    }

    /// A recipe for each size from least to greatest. With `from_tiny` they begin smaller than
    /// usual, as the first level needs.
    pub fn recipes(&self, from_tiny: bool) -> Result<Vec<Recipe>> {
        // The least size that is allowed, a tiny one, and the usual first one.
        let (name, least, tiny, usual) = match &self.template {
            Recipe::Maze(maze) => match (maze.shape, maze.has_figure()) {
                (Shape::Circle, true) => ("circle", 8, 14, 20),
                (shape, true) => (shape.name(), 4, 9, 12),
                (Shape::Circle, false) => ("circle", 4, 6, 8),
                (Shape::Triangle, false) => ("triangle", 2, 3, 5),
                (shape, false) => (shape.name(), 2, 5, 6),
            },
            _ => ("coil", 5, 5, 5),
        };
        let cell = self.least_pitch / corridor_of(shape_of(&self.template));
        let fitting = (self.room.x.min(self.room.y) / cell - 2.0 * ARROW_MARGIN) as usize;
        let asked = [self.min_size, self.max_size].into_iter().flatten();
        let wanted = asked.clone().max().unwrap_or(least);
        if asked.min().is_some_and(|size| size < least) {
            return Err(Error::option(format!("a {name} puzzle needs a size of at least {least}")));
        }
        if wanted > fitting {
            let corridor = (self.min_corridor / MM * 100.0).round() / 100.0;
            return Err(Error::option(format!(
                "a {name} puzzle of size {wanted} does not fit: with corridors of {corridor} mm, \
                 the most is {fitting}; lower `min_corridor` or `per_page`, or use larger `paper`"
            )));
        }
        let pleasant = if name == "coil" { USUAL_LARGEST_COIL } else { USUAL_LARGEST_MAZE };
        let largest = self.max_size.unwrap_or(pleasant.min(fitting).max(wanted));
        let first = if from_tiny { tiny } else { usual };
        let smallest = self.min_size.unwrap_or(first.min(largest));
        if smallest > largest {
            return Err(Error::option("`min_size` must not be more than `max_size`"));
        }
        let mut sizes: Vec<_> =
            (smallest..=largest).map(|size| sized(&self.template, size, self.room)).collect();
        sizes.dedup();
        if self.min_size.is_none() {
            // A mask must stay recognisable. If it is lost at every size, the largest is best.
            let is_blurred =
                |size: &&Recipe| matches!(size, Recipe::Maze(maze) if maze.blurs_mask());
            let blurred = sizes.iter().take_while(is_blurred).count();
            sizes.drain(..blurred.min(sizes.len() - 1));
        }
        sizes[0].validate()?;
        Ok(sizes)
    }
}

fn shape_of(template: &Recipe) -> Shape {
    if let Recipe::Maze(maze) = template { maze.shape } else { Shape::Square }
}

/// The puzzle that fills `room` with `size` cells along its shorter side.
pub fn sized(template: &Recipe, size: usize, room: Xy) -> Recipe {
    let Recipe::Maze(maze) = template else {
        return Recipe::Coil(CoilRecipe::new(size, size, 0));
    };
    let cells_a_point = (size as f64 + 2.0 * ARROW_MARGIN) / room.x.min(room.y);
    let mut span = room * cells_a_point - xy(2.0, 2.0) * ARROW_MARGIN;
    if let Some(mask) = &maze.mask {
        let outline = xy(mask.width() as f64, mask.height() as f64);
        span = outline * (span.x / outline.x).min(span.y / outline.y);
    }
    let bounds = |width, height| {
        let tiling = Tiling::new(maze.shape, width, height);
        tiling.map_or((f64::MAX, f64::MAX), |tiling| tiling.bounds())
    };
    let most = |fits: &dyn Fn(usize) -> bool| (3..).take_while(|&n| fits(n)).last().or(Some(2));
    let (width, height) = match maze.shape {
        Shape::Circle => (None, Some(size / 2)),
        // A built-in outline or a word keeps its proportions, and has a least size.
        _ if maze.mask.is_none() && maze.has_figure() => {
            let size_for = |columns: usize| maze.clone().width(columns).height(None).size();
            let widest = most(&|columns| {
                let (width, height) = size_for(columns);
                let (across, down) = bounds(width, height);
                across <= span.x + 1e-6 && down <= span.y + 1e-6
            });
            (widest.map(|columns| size_for(columns).0), None)
        }
        _ => (
            most(&|columns| bounds(columns, 2).0 <= span.x + 1e-6),
            most(&|rows| bounds(2, rows).1 <= span.y + 1e-6),
        ),
    };
    Recipe::Maze(maze.clone().difficulty(None).width(width).height(height))
}
