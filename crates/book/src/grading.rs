//! Picking puzzles so that neither size nor effort ever falls from one to the next.

use std::collections::HashSet;
use std::ops::Range;

use daedal_coil::hardness::Effort;
use daedal_draw::xy;
use daedal_grid::{Control, FastRandom, Random, Seed};
use daedal_maze::measure::effort_with;
use rayon::prelude::*;

use super::{BookRecipe, Subject};
use daedal::{Error, Puzzle, Recipe, Result};

/// A chapter begins with puzzles that are this easy for their size, as a share of their
/// candidates, and ends with ones that are this hard.
const RANKS: Range<f64> = 0.2..0.9;
/// How far past its share a size may reach before more candidates are drawn instead.
const SLACK: f64 = 0.2;
/// A Coil board with one solution is costly to find, and each size is much harder than the last,
/// so every size takes a wide share.
const COIL_RANKS: Range<f64> = 0.1..0.7;
/// Sizes that lie closer have efforts that overlap more, and need more candidates to keep rising.
const MOST_SIZES: usize = 15;
/// Each round draws half as many candidates again.
const MOST_ROUNDS: u32 = 12;
/// Coil boards whose search is longer than this tie.
const MOST_SLIDES: u64 = 10_000_000;
const MOST_COVERS_TRIED: usize = 100;
const LEAST_PERCENT_OPEN: usize = 68;

/// A puzzle and its effort.
type Graded = (f64, Puzzle);

/// `count` different puzzles, solved, in rising order. `report` is told how many are picked.
pub fn chapter(
    book: &BookRecipe,
    subject: Subject,
    count: usize,
    control: &Control,
    report: impl Fn(usize),
) -> Result<Vec<Graded>> {
    let all = book.sizes(subject)?;
    let steps = all.len().min(count).min(MOST_SIZES);
    let name: &str = subject.into();
    let mut chapter: Vec<Graded> = Vec::new();
    for step in 0..steps {
        report(chapter.len());
        let size = if steps == 1 { all.len() / 2 } else { step * (all.len() - 1) / (steps - 1) };
        let rank = |step| RANKS.start + (RANKS.end - RANKS.start) * step as f64 / steps as f64;
        // A size with too few different puzzles leaves the rest to the larger ones.
        let wanted = (count - chapter.len()) / (steps - step);
        let floor = chapter.last().map_or(0.0, |&(effort, _)| effort);
        let ranks = if subject == Subject::Coil { COIL_RANKS } else { rank(step)..rank(step + 1) };
        // Each size has a stream of its own, so that no two begin with the same corridors.
        let random = FastRandom::new(&Seed::text(&format!("{} {name} {step}", book.seed)));
        chapter.extend(pick(&all[size], random, wanted, floor, ranks, control)?);
    }
    if chapter.len() < count {
        let found = chapter.len();
        return Err(Error::not_found(format!(
            "found only {found} different {name} puzzles of these sizes, and {count} are wanted; \
             allow larger ones, or ask for fewer"
        )));
    }
    chapter.into_par_iter().map(|(effort, puzzle)| Ok((effort, solved(puzzle)?))).collect()
}

/// Up to `wanted` puzzles of one size with at least `floor` effort, spread evenly over `ranks`.
fn pick(
    size: &Recipe,
    mut random: FastRandom,
    wanted: usize,
    floor: f64,
    ranks: Range<f64>,
    control: &Control,
) -> Result<Vec<Graded>> {
    let mut pool = Vec::new();
    let mut seen = HashSet::new();
    let mut drawn = 0;
    let mut rounds = 0;
    let chosen = loop {
        let more = (drawn / 2).max(2 * wanted + 6);
        let seeds: Vec<_> = (0..more).map(|_| random.below(1_000_000_000) as u64).collect();
        let fresh = seeds.into_par_iter().map(|seed| graded(&size.clone().seed(seed), control));
        let fresh = fresh.collect::<Result<Vec<_>>>()?;
        let before = pool.len();
        pool.extend(fresh.into_iter().flatten().filter(|(_, puzzle)| seen.insert(puzzle.clone())));
        pool.sort_by(|a, b| a.0.total_cmp(&b.0));
        drawn += more;
        rounds += 1;

        let at = |rank: f64| ((rank * pool.len() as f64) as usize).min(pool.len());
        let first_allowed = pool.partition_point(|&(effort, _)| effort < floor);
        let first = first_allowed.max(at(ranks.start));
        let end = at(ranks.end).max(first + wanted);
        if end <= at(ranks.end + SLACK) {
            break first..end;
        }
        if (before > 0 && pool.len() == before) || rounds == MOST_ROUNDS {
            let end = end.min(pool.len());
            break first_allowed.max(end.saturating_sub(wanted))..end;
        }
    };
    let count = wanted.min(chosen.len());
    let places =
        (0..count).map(|index| chosen.start + (2 * index + 1) * chosen.len() / (2 * count));
    Ok(places.map(|place| pool[place].clone()).collect())
}

/// The recipe's maze, or the first Coil board from its seed on that has just one solution.
/// `None` for a board that is too much wall to look well.
fn graded(recipe: &Recipe, control: &Control) -> Result<Option<Graded>> {
    control.check()?;
    let Recipe::Coil(recipe) = recipe else {
        let puzzle = recipe.make_with(control)?;
        return Ok(effort_with(puzzle.maze()?, control)?.map(|effort| (effort, puzzle)));
    };
    let picked = recipe.clone().unique(true).build_with(control)?;
    let board = picked.grid();
    if board.count_open() * 100 < LEAST_PERCENT_OPEN * board.width() * board.height() {
        return Ok(None);
    }
    let effort = Effort::of(board, MOST_SLIDES, control).nodes_all as f64;
    control.check()?;
    Ok(Some((effort, picked.into())))
}

fn solved(mut puzzle: Puzzle) -> Result<Puzzle> {
    if puzzle.known_solution().is_none() {
        puzzle.set_known_solution(puzzle.solve()?.into_solution());
    }
    Ok(puzzle)
}

/// A solved puzzle for the cover, which `is_new` must accept so that it gives away no answer.
pub fn example(
    book: &BookRecipe,
    is_new: impl Fn(&Puzzle) -> bool,
    control: &Control,
) -> Result<Puzzle> {
    let subject = book.shape[0];
    let size = match subject {
        Subject::Coil => 7,
        _ if book.mask.is_some() => 28,
        _ => 18,
    };
    let recipe = book.sized(subject, size, xy(1.0, 1.0));
    for attempt in 0..MOST_COVERS_TRIED {
        let seed = Seed::text(&format!("{} cover {attempt}", book.seed));
        if let Some((_, puzzle)) = graded(&recipe.clone().seed(seed), control)?
            && is_new(&puzzle)
        {
            return solved(puzzle);
        }
    }
    Err(Error::not_found("found no puzzle for the cover that is not in the book; add `no_cover`"))
}
