//! Scoring many answers at once.

use daedal::{Error, Grid, Kind, Point};
use daedal_study::score::{Score, Submission, score};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use rayon::prelude::*;

use crate::calls::call_long;
use crate::puzzle::Puzzle;

/// Fewer answers than this are not worth handing to another thread.
const LEAST_FOR_A_THREAD: usize = 64;

/// An answer, taken out of Python so that it can be scored without the GIL.
enum Answer {
    Text(PyBackedStr),
    Points(Vec<Point>),
    Mask(PyBackedBytes, Option<usize>),
    Malformed(String),
}

impl Answer {
    /// `simplify` turns any other object into text, or into a mask's bytes and columns. It raises
    /// an exception for one that is no answer.
    fn of(answer: &Bound<PyAny>, simplify: &Bound<PyAny>) -> Self {
        let read = || -> PyResult<Self> {
            if answer.is_instance_of::<PyString>() {
                return Ok(Self::Text(answer.extract()?));
            } else if let Some(points) = points_of(answer) {
                return Ok(Self::Points(points));
            }
            let simple = simplify.call1((answer,))?;
            if simple.is_instance_of::<PyString>() {
                return Ok(Self::Text(simple.extract()?));
            }
            let (marks, columns) = simple.extract()?;
            Ok(Self::Mask(marks, columns))
        };
        read().unwrap_or_else(|error| Self::Malformed(error.value(answer.py()).to_string()))
    }

    fn submission(&mut self) -> Submission<'_> {
        match self {
            Self::Text(text) => Submission::Text(text),
            Self::Points(points) => Submission::Points(std::mem::take(points)),
            Self::Mask(marks, columns) => Submission::Mask { marks, columns: *columns },
            Self::Malformed(reason) => Submission::Malformed(std::mem::take(reason)),
        }
    }
}

/// The points of a list of tuples.
fn points_of(answer: &Bound<PyAny>) -> Option<Vec<Point>> {
    let point = |item: Bound<PyAny>| {
        let pair = item.cast::<PyTuple>().ok().filter(|pair| pair.len() == 2)?;
        // Python converts a signed number more quickly than an unsigned one.
        let coordinate = |index| {
            let signed: isize = pair.get_borrowed_item(index).ok()?.extract().ok()?;
            usize::try_from(signed).ok()
        };
        Some(Point::new(coordinate(0)?, coordinate(1)?))
    };
    let list = answer.cast::<PyList>().ok()?;
    let mut points = Vec::with_capacity(list.len());
    for item in list {
        points.push(point(item)?);
    }
    Some(points)
}

/// Scores each answer with `judge`, which is given its index, and gives a dict for each.
fn score_each<'py>(
    answers: &Bound<'py, PyList>,
    simplify: &Bound<PyAny>,
    judge: impl Fn(usize, &Submission) -> daedal::Result<Score> + Sync,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let py = answers.py();
    let mut answers: Vec<_> = answers.iter().map(|answer| Answer::of(&answer, simplify)).collect();
    let scores: Vec<Score> = call_long(py, None, |control| {
        let judge = |(index, answer): (usize, &mut Answer)| {
            control.check()?;
            judge(index, &answer.submission())
                .map_err(|error| Error::new(error.kind(), format!("puzzle {index}: {error}")))
        };
        answers.par_iter_mut().enumerate().with_min_len(LEAST_FOR_A_THREAD).map(judge).collect()
    })?;
    // Copying a dict and changing what differs is quicker than building each from nothing.
    let best = PyDict::new(py);
    best.set_item("valid", true)?;
    best.set_item("optimal", true)?;
    best.set_item(intern!(py, "moves"), py.None())?;
    best.set_item("reason", py.None())?;
    let row = |score: Score| {
        let row = best.copy()?;
        row.set_item(intern!(py, "moves"), score.moves)?;
        if score.optimal != Some(true) {
            row.set_item(intern!(py, "valid"), score.valid)?;
            row.set_item(intern!(py, "optimal"), score.optimal)?;
            row.set_item(intern!(py, "reason"), score.reason)?;
        }
        Ok(row)
    };
    scores.into_iter().map(row).collect()
}

/// Scores an answer to each puzzle.
#[pyfunction]
pub fn score_puzzles<'py>(
    puzzles: Vec<Bound<'py, Puzzle>>,
    answers: &Bound<'py, PyList>,
    simplify: &Bound<'py, PyAny>,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let puzzles: Vec<_> = puzzles.iter().map(|puzzle| &puzzle.get().0).collect();
    score_each(answers, simplify, |index, answer| score(puzzles[index], answer, None))
}

/// A start, a goal, and the fewest steps between them if that is known.
type Facts = ([usize; 2], [usize; 2], Option<usize>);

/// Scores an answer to each of some arrays, in which 1 is a wall.
/// Without `facts`, they are Coil boards.
#[pyfunction]
pub fn score_arrays<'py>(
    squares: &[u8],
    shape: [usize; 2],
    facts: Option<Vec<Facts>>,
    costs: Option<&[u8]>,
    answers: &Bound<'py, PyList>,
    simplify: &Bound<'py, PyAny>,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let [rows, columns] = shape;
    score_each(answers, simplify, |index, answer| {
        let position = |at: Point| (index * rows + at.y) * columns + at.x;
        let open =
            Grid::from_fn(columns, rows, |at| squares[position(at)] != 1).map_err(Error::option)?;
        let Some(facts) = &facts else {
            return score(&daedal::Puzzle::from_squares(Kind::Coil, open), answer, None);
        };
        let (start, goal, fewest_steps) = facts[index];
        let field = match costs.map(|bytes| bytes.as_chunks().0) {
            Some(costs) => {
                let cost = |x, y| f32::from_ne_bytes(costs[position(Point::new(x, y))]).into();
                daedal::Field::with_costs(columns, rows, cost)?.into()
            }
            None => daedal::Puzzle::from_squares(Kind::Field, open),
        };
        let [start, goal] = [start, goal].map(|[x, y]| Point::new(x, y));
        score(&field.with_ends(Some(start), &[goal])?, answer, fewest_steps)
    })
}
