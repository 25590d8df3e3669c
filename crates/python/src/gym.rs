//! Environments for reinforcement learning.

use daedal::{Recipe, Seed};
use daedal_study::environment;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::calls::{call, raise, settings};

#[pyclass(module = "daedal._daedal")]
pub struct Environments(environment::Environments);

#[pymethods]
impl Environments {
    #[new]
    fn new(recipe: &str, count: usize, step_limit: Option<u64>) -> PyResult<Self> {
        let recipe = Recipe::from_json(settings(recipe)?).map_err(raise)?;
        environment::Environments::new(recipe, count, step_limit).map(Self).map_err(raise)
    }

    fn shape(&self) -> [usize; 3] {
        self.0.shape()
    }

    fn reset(&mut self, py: Python, seeds: Vec<u64>) -> PyResult<()> {
        call(py, || self.0.reset(&Vec::from_iter(seeds.into_iter().map(Seed::from))))
    }

    /// Gives three bytes for each environment: whether it was solved, terminated and truncated.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
        call(py, || self.0.step(actions))?;
        let flags = self.0.outcomes().flat_map(|it| [it.solved, it.terminated, it.truncated]);
        Ok(PyByteArray::new(py, &Vec::from_iter(flags.map(u8::from))))
    }

    fn observations<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, self.0.observations())
    }

    fn action_masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &Vec::from_iter(self.0.action_masks().flatten().map(u8::from)))
    }
}
