//! Number and word mazes: a grid of symbols with no walls, where a rule says what may be stepped on.

mod lay;
mod proof;
mod rule;

use std::fmt;

use daedal_grid::{FastRandom, Point, Seed, settings};
use serde::Serialize;

pub use self::rule::TrailRule;

/// The least and the most squares a side.
const SIDES: std::ops::RangeInclusive<usize> = 3..=30;

settings! {
    /// Everything that decides a number maze or a word maze. It takes at most one of the three
    /// rules, and without one it follows the multiples of 3.
    pub struct TrailRecipe {
        /// Step only on the multiples of this number, from 2 to 100
        #[setting(Whole)]
        #[serde(skip_serializing_if = "Option::is_none")]
        multiples: Option<u32> = None,
        /// Count up in steps of this number, from 1 to 100
        #[setting(Whole)]
        #[serde(skip_serializing_if = "Option::is_none")]
        count_by: Option<u32> = None,
        /// Spell this word over and over
        #[setting(Text, placeholder = "WORD")]
        #[serde(skip_serializing_if = "Option::is_none")]
        word: Option<String> = None,
        /// Squares in a row, from 3 to 30
        #[setting(Whole, short = 'w')]
        width: usize = 7,
        /// Rows of squares, from 3 to 30
        #[setting(Whole, short = 'H')]
        height: usize = 8,
        /// A number or any text; the same seed gives the same maze
        #[setting(Seed, short = 's')]
        seed: Seed = 0.into(),
    }
}

/// Why a recipe gave no number or word maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TrailError {
    /// A number is out of its range.
    #[error("`{key}` must be from {least} to {most}, not {found}")]
    Range {
        /// The setting.
        key: &'static str,
        /// Its least value.
        least: usize,
        /// Its greatest value.
        most: usize,
        /// The value that was given.
        found: usize,
    },
    /// More than one rule was given.
    #[error("give only one of `multiples`, `count_by` and `word`")]
    SeveralRules,
    /// The word is too short, or has a sign that cannot stand alone in a square.
    #[error("`word` must be two or more letters of an alphabet with capitals, not {0:?}")]
    Word(String),
    /// No route was found that ends just as the word does.
    #[error("found no route that spells this word in {width}×{height} squares; give it more")]
    NoRoom {
        /// The squares in a row.
        width: usize,
        /// The rows.
        height: usize,
    },
}

/// A number maze or a word maze, proved to have exactly one route.
///
/// A route steps up, down, left or right, and uses no square twice. It starts at the top left and
/// ends on the bottom row.
///
/// ```
/// use daedal_maze::trail::TrailRecipe;
///
/// let trail = TrailRecipe::default().word("cat".to_owned()).seed(1).build()?;
/// let spelt: String = trail.route().iter().filter_map(|&at| trail.symbol(at)).collect();
/// assert_eq!(spelt, "CAT".repeat(spelt.len() / 3));
/// # Ok::<(), daedal_maze::trail::TrailError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trail {
    recipe: TrailRecipe,
    #[serde(skip)]
    rule: TrailRule,
    rows: Vec<Vec<String>>,
    route: Vec<Point>,
}

impl TrailRecipe {
    /// Makes the maze: the same one on every platform and in every release.
    pub fn build(&self) -> Result<Trail, TrailError> {
        let rule = self.rule()?;
        let Self { width, height, .. } = *self;
        within("width", width, SIDES)?;
        within("height", height, SIDES)?;
        let random = &mut FastRandom::new(&self.seed);
        let (rows, route) =
            lay::lay(width, height, &rule, random).ok_or(TrailError::NoRoom { width, height })?;
        let trail = Trail { recipe: self.clone(), rule, rows, route };
        let routes = proof::routes(&trail.rows, &trail.rule, trail.start(), trail.goal());
        assert_eq!(routes, [trail.route()], "the squares that can be reached form a tree");
        Ok(trail)
    }

    fn rule(&self) -> Result<TrailRule, TrailError> {
        match (self.multiples, self.count_by, &self.word) {
            (None, None, None) => Ok(TrailRule::Multiples(3)),
            (Some(factor), None, None) => {
                within("multiples", factor as usize, 2..=100).map(|()| TrailRule::Multiples(factor))
            }
            (None, Some(step), None) => {
                within("count_by", step as usize, 1..=100).map(|()| TrailRule::CountBy(step))
            }
            (None, None, Some(word)) => {
                let capitals = word.trim().to_uppercase();
                let is_word =
                    capitals.chars().count() > 1 && capitals.chars().all(char::is_uppercase);
                is_word.then_some(TrailRule::Word(capitals)).ok_or(TrailError::Word(word.clone()))
            }
            _ => Err(TrailError::SeveralRules),
        }
    }
}

fn within(
    key: &'static str,
    found: usize,
    range: std::ops::RangeInclusive<usize>,
) -> Result<(), TrailError> {
    let error = TrailError::Range { key, least: *range.start(), most: *range.end(), found };
    range.contains(&found).then_some(()).ok_or(error)
}

impl Trail {
    /// The recipe that makes it again.
    pub fn recipe(&self) -> &TrailRecipe {
        &self.recipe
    }

    /// What may be stepped on.
    pub fn rule(&self) -> &TrailRule {
        &self.rule
    }

    /// The rule as an English sentence for a child.
    pub fn instruction(&self) -> String {
        match &self.rule {
            TrailRule::Multiples(factor) => format!("Follow the multiples of {factor}."),
            TrailRule::CountBy(step) => format!("Count in {step}s to find the way."),
            TrailRule::Word(word) => format!("Spell {word} to find the way."),
        }
    }

    /// The symbols of each row, from the top.
    pub fn rows(&self) -> &[Vec<String>] {
        &self.rows
    }

    /// The symbol in a square.
    pub fn symbol(&self, at: Point) -> Option<&str> {
        Some(self.rows.get(at.y)?.get(at.x)?)
    }

    /// The square where the route begins.
    pub fn start(&self) -> Point {
        self.route[0]
    }

    /// The square where the route ends.
    pub fn goal(&self) -> Point {
        self.route[self.route.len() - 1]
    }

    /// The squares of the one route, both ends included.
    pub fn route(&self) -> &[Point] {
        &self.route
    }
}

/// The grid as text, with the two ends in brackets. With `{:#}`, the whole route is.
impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.rows.iter().flatten().map(|it| it.chars().count()).max().unwrap_or(0);
        let ends = [self.start(), self.goal()];
        let marked = if f.alternate() { self.route() } else { &ends };
        for (y, row) in self.rows.iter().enumerate() {
            let square = |(x, symbol)| match marked.contains(&Point::new(x, y)) {
                true => format!("[{symbol:>width$}]"),
                false => format!(" {symbol:>width$} "),
            };
            writeln!(f, "{}", row.iter().enumerate().map(square).collect::<String>().trim_end())?;
        }
        Ok(())
    }
}
