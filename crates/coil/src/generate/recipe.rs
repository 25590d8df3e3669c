//! Everything that decides a Coil board.

use std::{fmt, str::FromStr};

use daedal_grid::names::find;
use daedal_grid::{Control, Seed, check_size};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{GenerateError, Generated, METHODS, Method, RecipeError};

/// One recipe gives one board, on every platform and at any thread count.
///
/// ```
/// use daedal_coil::generate::CoilRecipe;
///
/// let made = CoilRecipe::new(30, 20, 7).make(&Default::default())?;
/// assert!(made.solution.check(&made.board).is_ok());
/// # Ok::<(), daedal_coil::generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CoilRecipe {
    pub width: usize,
    pub height: usize,
    pub seed: Seed,
    /// A name from [`METHODS`].
    pub method: String,
    /// A name from [`PICKERS`](super::PICKERS).
    pub picker: String,
    /// A name from [`SEGMENT_PICKERS`](super::SEGMENT_PICKERS).
    pub segpicker: String,
    /// Work in the order of coil-levels, and so give its boards cell for cell.
    pub classic: bool,
    pub lim: Lim,
    /// The most passes over the path.
    pub loops: usize,
    /// The first walk slides as far as it can.
    pub wander_full: bool,
    /// The most room that a slide of the first walk counts on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wander_max: Option<usize>,
    /// The most slides in the first walk.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wander_steps: Option<usize>,
    /// Keep the one-exit cells at the path's ends.
    pub keep_deadends: bool,
    /// For backward growth, a hexadecimal number that spells out the board in place of the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// A name from [`UNIFORM_SAMPLERS`](super::UNIFORM_SAMPLERS) or
    /// [`EDIT_SAMPLERS`](super::EDIT_SAMPLERS).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sampler: Option<String>,
    /// The most layouts that the rejection sampler draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_attempts: Option<u64>,
    /// The steps of the flip chain or of the edits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u64>,
    /// As in [`EditRecipe`](super::EditRecipe).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub activity: Option<u32>,
}

impl Default for CoilRecipe {
    fn default() -> Self {
        Self {
            width: 20,
            height: 20,
            seed: 0.into(),
            method: "tweak".into(),
            picker: "rnd99".into(),
            segpicker: "Weighted4".into(),
            classic: false,
            lim: Lim(Some(20)),
            loops: 3,
            wander_full: false,
            wander_max: None,
            wander_steps: None,
            keep_deadends: false,
            code: None,
            sampler: None,
            max_attempts: None,
            steps: None,
            activity: None,
        }
    }
}

impl CoilRecipe {
    /// The default style at this size.
    pub fn new(width: usize, height: usize, seed: u64) -> Self {
        Self { width, height, seed: seed.into(), ..Self::default() }
    }

    /// Refuses what [`make`](Self::make) would refuse before starting.
    pub fn validate(&self) -> Result<(), RecipeError> {
        check_size(self.width, self.height)?;
        let method = self.method()?;
        self.refuse_unused(method)?;
        (method.validate)(self)
    }

    /// Makes the board and replays its solution.
    pub fn make(&self, control: &Control) -> Result<Generated, GenerateError> {
        self.validate()?;
        (self.method()?.make)(self, control)?.replayed()
    }

    fn method(&self) -> Result<&'static Method, RecipeError> {
        Ok(find("method", &self.method, METHODS, |row| row.name)?)
    }

    /// An option that was set but would change nothing is most likely a mistake.
    fn refuse_unused(&self, method: &'static Method) -> Result<(), RecipeError> {
        let [given, usual] = [self, &Self::default()].map(|recipe| serde_json::json!(recipe));
        let options = METHODS.iter().flat_map(|method| method.options);
        let mut others = options.filter(|option| !method.options.contains(option));
        match others.find(|&&option| given[option] != usual[option]) {
            Some(&option) => Err(RecipeError::Unused { option, method: method.name }),
            None => Ok(()),
        }
    }
}

/// The most candidates that a picker sees on each side of a segment: a number, or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lim(pub Option<usize>);

impl FromStr for Lim {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self(None));
        }
        let number = text.parse().map(|number| Self(Some(number)));
        number.map_err(|_| format!("`lim` must be a whole number or `none`, but is `{text}`"))
    }
}

impl fmt::Display for Lim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(number) => number.fmt(f),
            None => f.pad("none"),
        }
    }
}

impl Serialize for Lim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(number) => number.serialize(serializer),
            None => serializer.serialize_str("none"),
        }
    }
}

impl<'de> Deserialize<'de> for Lim {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Null => Ok(Self(None)),
            Value::String(text) => text.parse().map_err(de::Error::custom),
            other => other.to_string().parse().map_err(de::Error::custom),
        }
    }
}
