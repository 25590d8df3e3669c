//! Pictures in a style of the user's choice, and number and word mazes.

use std::path::{Path, PathBuf};

use daedal::draw::Style;
use daedal::picture::{open_end_pictures, write_trail};
use daedal::save::Format;
use daedal::trail::TrailRecipe;
use daedal::{Error, Result, Settings, files};
use pyo3::prelude::*;
use serde_json::{Map, Value};

use crate::calls::{call, raise, to_json};

/// Settings from a JSON object, with the nearest name suggested for a typo.
fn read<S: Settings + Default>(json: &str) -> Result<S> {
    let given: Map<String, Value> = serde_json::from_str(json).map_err(Error::option)?;
    let mut settings = S::default();
    given.iter().try_for_each(|(key, value)| settings.set(key, value))?;
    Ok(settings)
}

/// A style, with the files of its end pictures read.
pub fn style(look: &str) -> Result<Style> {
    let mut style = read(look)?;
    open_end_pictures(&mut style, Path::new(""))?;
    Ok(style)
}

/// The keys that a look may have.
#[pyfunction]
pub fn look_keys() -> Vec<&'static str> {
    Style::default().table().iter().map(|setting| setting.key).collect()
}

#[pyclass(frozen, module = "daedal._daedal")]
pub struct Trail(daedal::trail::Trail);

#[pymethods]
impl Trail {
    #[new]
    fn new(recipe: &str) -> PyResult<Self> {
        let recipe: TrailRecipe = read(recipe).map_err(raise)?;
        recipe.build().map(Self).map_err(|error| raise(error.into()))
    }

    fn facts(&self) -> String {
        to_json(&self.0)
    }

    fn instruction(&self) -> String {
        self.0.instruction()
    }

    fn to_text(&self) -> String {
        self.0.to_string()
    }

    fn to_svg(&self, py: Python, solved: bool, caption: &str, look: &str) -> PyResult<String> {
        call(py, || {
            let mut svg = Vec::new();
            write_trail(&self.0, solved, caption, &style(look)?, Format::Svg, &mut svg)?;
            String::from_utf8(svg).map_err(Error::content)
        })
    }

    fn save(
        &self,
        py: Python,
        path: PathBuf,
        solved: bool,
        caption: &str,
        look: &str,
    ) -> PyResult<()> {
        call(py, || {
            let format = Format::of(&path)?.unwrap_or(Format::Text);
            let style = style(look)?;
            files::write(&path, |out| write_trail(&self.0, solved, caption, &style, format, out))
        })
    }
}
