//! One map and many queries.

use std::sync::{Mutex, MutexGuard, PoisonError};

use daedal::router::SearchMethod;
use daedal::solve::Options;
use daedal::{Control, Error, Field, Point};
use pyo3::prelude::*;

use pyo3::types::{PyByteArray, PyBytes};

use crate::calls::{call, call_long, raise, settings, to_json};
use crate::puzzle::{Puzzle, packed};

type Pair = (usize, usize);

#[pyclass(frozen, module = "daedal._daedal")]
pub struct Router(Mutex<daedal::Router<'static>>);

impl Router {
    fn with_options(
        mut router: daedal::Router<'static>,
        options: &Options,
    ) -> daedal::Result<Self> {
        if options.with.is_some() {
            let method: SearchMethod = options.search_method(router.map())?;
            router = router.method(method);
        }
        Ok(Self(Mutex::new(router.settings(options.search_settings()))))
    }

    /// Only ever taken without the GIL, so that a thread that waits here holds up no other.
    fn lock(&self) -> MutexGuard<'_, daedal::Router<'static>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs work that Ctrl-C can stop, without that stopping later queries.
    fn run_long<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut daedal::Router<'static>) -> daedal::Result<T> + Send,
    ) -> PyResult<T> {
        call_long(py, None, |control| {
            let mut router = self.lock();
            router.set_control(control);
            let outcome = work(&mut router);
            router.set_control(&Control::default());
            outcome
        })
    }
}

fn point((x, y): Pair) -> Point {
    Point::new(x, y)
}

/// Numbers as NumPy reads them, in memory that it may write to.
fn floats<'py>(py: Python<'py>, values: &[f64]) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, size_of_val(values), |bytes| {
        for (slot, value) in bytes.as_chunks_mut().0.iter_mut().zip(values) {
            *slot = value.to_le_bytes();
        }
        Ok(())
    })
}

#[pymethods]
impl Router {
    #[staticmethod]
    fn of_puzzle(py: Python, puzzle: &Puzzle, options: &str) -> PyResult<Self> {
        let options = Options::from_json(settings(options)?).map_err(raise)?;
        call(py, || Self::with_options(puzzle.0.maze()?.clone().into(), &options))
    }

    /// `costs` holds a floating-point number of four or eight bytes for each square, in reading order.
    #[staticmethod]
    fn of_costs(py: Python, costs: &[u8], shape: Pair, options: &str) -> PyResult<Self> {
        let options = Options::from_json(settings(options)?).map_err(raise)?;
        let (height, width) = shape;
        let singles: &[[u8; 4]] = costs.as_chunks().0;
        let doubles: &[[u8; 8]] = costs.as_chunks().0;
        call(py, || {
            let single = |x: usize, y: usize| f32::from_le_bytes(singles[y * width + x]).into();
            let double = |x: usize, y: usize| f64::from_le_bytes(doubles[y * width + x]);
            let field = match singles.len() == width * height {
                true => Field::with_costs(width, height, single)?,
                false => Field::with_costs(width, height, double)?,
            };
            Self::with_options(field.into(), &options)
        })
    }

    fn prepare(&self, py: Python) -> PyResult<()> {
        self.run_long(py, |router| Ok(router.prepare()?))
    }

    /// The answer without its route, and that route packed.
    fn route(
        &self,
        py: Python,
        start: Pair,
        goals: Vec<Pair>,
    ) -> PyResult<(String, Option<Py<PyBytes>>)> {
        let goals: Vec<Point> = goals.into_iter().map(point).collect();
        let mut report = call(py, || Ok(self.lock().search(point(start), &goals)?))?;
        let route = report.route.take();
        report.cost = report.cost.or(report.steps.map(|steps| steps as f64));
        Ok((to_json(&report), packed(py, route.as_deref())?))
    }

    fn turning_points(&self, py: Python, start: Pair, goal: Pair) -> PyResult<Option<Py<PyBytes>>> {
        let route = call(py, || Ok(self.lock().route(point(start), point(goal))?))?;
        packed(py, route.as_ref().map(|route| route.turning_points()))
    }

    /// `pairs` holds four numbers of eight bytes for each query: a start and a goal.
    fn costs<'py>(&self, py: Python<'py>, pairs: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
        let pair = |numbers: &[[u8; 8]; 4]| {
            let [x0, y0, x1, y1] = numbers.map(|number| u64::from_le_bytes(number) as usize);
            (Point::new(x0, y0), Point::new(x1, y1))
        };
        let pairs: Vec<_> = pairs.as_chunks().0.as_chunks().0.iter().map(pair).collect();
        floats(py, &self.run_long(py, |router| Ok(router.costs(&pairs)?))?)
    }

    /// The costs in reading order, and how many make a row.
    fn distances<'py>(
        &self,
        py: Python<'py>,
        start: Pair,
    ) -> PyResult<(Bound<'py, PyByteArray>, usize)> {
        let distances = self.run_long(py, |router| Ok(router.distances(point(start))?))?;
        let width = distances.width();
        Ok((floats(py, &distances.into_vec())?, width))
    }

    fn set_cost(&self, py: Python, at: Pair, cost: f64) -> PyResult<()> {
        call(py, || Ok(self.lock().set_cost(point(at), cost)?))
    }

    /// The map as it now is, if its walls fill squares.
    fn field(&self, py: Python) -> PyResult<Puzzle> {
        call(py, || {
            let field = Field::from_route_puzzle(self.lock().map());
            Ok(Puzzle(
                field.ok_or_else(|| Error::option("this map's walls lie between cells"))?.into(),
            ))
        })
    }
}
