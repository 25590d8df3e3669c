//! Words as one shape: each on a line of its own, with thin bridges from letter to letter.
//!
//! The lines are joined at their right and left ends in turn, so a route passes every letter.

use daedal_grid::{Direction, Grid, Point};

use super::letters::Lettering;
use super::part::Part;
use crate::make::RecipeError;
use crate::tiling::Mask;

/// The width of a stroke, in squares of a word's mask.
pub const STROKE: usize = 12;
/// The width of a bridge, which is one cell when a stroke is two, three or four.
const BRIDGE: usize = STROKE / 3;
/// The rows of a letter at which a bridge may begin, the best first.
const BRIDGE_ROWS: [usize; 5] = [5 * STROKE - BRIDGE, 0, 2 * STROKE, 3 * STROKE, STROKE];
/// The space between two lines, in strokes.
const LINE_GAP: f64 = 2.0;
const MOST_LETTERS: usize = 60;

/// The shape of some words.
pub fn word_mask(text: &str) -> Result<Mask, RecipeError> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace()).count();
    if !(1..=MOST_LETTERS).contains(&letters) {
        return Err(RecipeError::WordLength { letters, most: MOST_LETTERS });
    }
    let words: Vec<_> =
        text.split_whitespace().map(Lettering::of_word).collect::<Result<_, _>>()?;
    let width = words.iter().map(|word| word.width).fold(0.0, f64::max).ceil();
    let mut page = Lettering::default();
    let mut letter_gaps = Vec::new();
    let mut line_gaps = Vec::new();
    let mut height = 0.0;
    for word in &words {
        if height > 0.0 {
            line_gaps.push(squares(height + LINE_GAP / 2.0));
            height += LINE_GAP;
        }
        let (above, below) = word.reach();
        let left = ((width - word.width) / 2.0).floor();
        let top = height + above;
        page.add(word, (left, top));
        letter_gaps
            .extend(word.gaps.iter().map(|gap| Point::new(squares(left + gap), squares(top))));
        height = top + below;
    }

    let letters = inked(&page, squares(width), squares(height));
    let mut inside = letters.clone();
    for gap in letter_gaps {
        let places = BRIDGE_ROWS.map(|row| Point::new(gap.x, gap.y + row));
        let bridges =
            places.into_iter().filter_map(|at| Bridge::through(&letters, at, Direction::East));
        // Round corners make a bridge a little longer, which is no reason to pass it over.
        bridges
            .min_by_key(|bridge| bridge.length / STROKE)
            .inspect(|bridge| bridge.draw(&mut inside));
    }
    for (line, y) in line_gaps.into_iter().enumerate() {
        let places = (0..letters.width()).step_by(STROKE).map(|x| Point::new(x, y));
        let bridges = places.filter_map(|at| Bridge::through(&letters, at, Direction::South));
        let from_end = |x| if line % 2 == 0 { letters.width() - x } else { x };
        let best = bridges.min_by_key(|bridge| bridge.length + from_end(bridge.from.x));
        best.inspect(|bridge| bridge.draw(&mut inside));
    }
    Ok(Mask::uncropped(inside))
}

fn squares(strokes: f64) -> usize {
    (strokes * STROKE as f64) as usize
}

fn inked(page: &Lettering, width: usize, height: usize) -> Grid {
    let mut inside = Grid::new(width, height).expect("the words are short");
    // A stroke's points are those of the top left corner of its pen.
    let middle = |square: usize| (square as f64 + 0.5) / STROKE as f64 - 0.5;
    let span = |one: f64, other: f64| squares(one.min(other))..squares(one.max(other) + 1.0);
    for &[from, to] in &page.strokes {
        let bar = Part::Bar(from, 0.5, to, 0.5);
        for y in span(from.1, to.1) {
            for x in span(from.0, to.0).filter(|&x| bar.covers((middle(x), middle(y)))) {
                inside.set_open(Point::new(x, y), true);
            }
        }
    }
    inside
}

/// A strip that runs east or south from one letter to another.
struct Bridge {
    /// Its top left corner.
    from: Point,
    direction: Direction,
    length: usize,
}

impl Bridge {
    /// The bridge whose upper or left edge passes through `at`, if it meets a letter at each end.
    fn through(letters: &Grid, at: Point, direction: Direction) -> Option<Self> {
        let across = Self::across(direction);
        let to_letter = |heading| {
            let mut places = line(at, heading).take(5 * STROKE).enumerate();
            places.find(|&(_, at)| line(at, across).take(BRIDGE).all(|at| letters.is_open(at)))
        };
        let (behind, from) = to_letter(direction.reverse())?;
        let (ahead, _) = to_letter(direction)?;
        Some(Self { from, direction, length: behind + ahead })
    }

    fn across(direction: Direction) -> Direction {
        if direction == Direction::East { Direction::South } else { Direction::East }
    }

    fn draw(&self, inside: &mut Grid) {
        let edge = line(self.from, self.direction).take(self.length);
        let strip = edge.flat_map(|at| line(at, Self::across(self.direction)).take(BRIDGE));
        strip.for_each(|at| inside.set_open(at, true));
    }
}

fn line(from: Point, direction: Direction) -> impl Iterator<Item = Point> {
    std::iter::successors(Some(from), move |at| Some(at.beside(direction)))
}
