//! Everything that decides a Coil board.

use std::{fmt, str::FromStr};

use daedal_grid::settings::Settings;
use daedal_grid::{Control, Seed, check_size, settings};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{
    Difficulty, GenerateError, Generated, METHODS, Method, Picker, RecipeError, Sampler,
    SegmentPicker, Style, edit,
};

const TWEAK: &str = "The method tweak";
const OTHER: &str = "Other methods";

settings! {
    /// Everything that decides a Coil board, on every platform and at any thread count.
    ///
    /// ```
    /// use daedal_coil::generate::{CoilRecipe, Picker};
    ///
    /// let recipe = CoilRecipe::new(30, 20, 7).picker(Picker::named("last")?);
    /// let made = recipe.make(&Default::default())?;
    /// assert!(made.solution.check(&made.board).is_ok());
    /// # Ok::<(), daedal_coil::generate::GenerateError>(())
    /// ```
    #[derive(Eq)]
    pub struct CoilRecipe {
        /// Columns
        #[setting(Whole, short = 'w')]
        width: usize = 20,
        /// Rows
        #[setting(Whole, short = 'H')]
        height: usize = 20,
        /// A number or any text; the same seed gives the same board
        #[setting(Seed, short = 's')]
        seed: Seed = 0.into(),
        /// Pick the easiest, the middle or the hardest of several boards
        #[setting(Choice(Difficulty::choices), short = 'd', placeholder = "LEVEL")]
        #[serde(skip_serializing_if = "Option::is_none")]
        difficulty: Option<Difficulty> = None,
        /// Pick a board that has exactly one solution
        #[setting(Switch)]
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        unique: bool = false,
        /// Make the board look like an early or a late level of the game Mortal Coil
        #[setting(Choice(Style::choices))]
        #[serde(skip_serializing_if = "Option::is_none")]
        style: Option<Style> = None,
        /// How the board is made
        #[setting(Choice(Method::choices))]
        method: &'static Method = Method::TWEAK,
        /// How to choose a detour for a segment, a straight part of the path; `daedal coil --list` shows the names
        #[setting(Text, heading = TWEAK)]
        picker: &'static Picker = Picker::DEFAULT,
        /// How to choose the next segment
        #[setting(Choice(SegmentPicker::choices), heading = TWEAK)]
        segpicker: &'static SegmentPicker = SegmentPicker::DEFAULT,
        /// Make exactly the boards of coil-levels, an earlier generator; this is slower
        #[setting(Switch, heading = TWEAK)]
        classic: bool = false,
        /// The most detours that the picker sees on each side of a segment
        #[setting(Text, heading = TWEAK, placeholder = "N|none")]
        lim: Lim = Lim(Some(20)),
        /// The most passes that are made over the path to add detours
        #[setting(Whole, heading = TWEAK)]
        loops: usize = 3,
        /// Make the first walk slide as far as it can
        #[setting(Switch, heading = TWEAK)]
        wander_full: bool = false,
        /// Let the first walk see at most this many cells ahead
        #[setting(Whole, heading = TWEAK)]
        #[serde(skip_serializing_if = "Option::is_none")]
        wander_max: Option<usize> = None,
        /// End the first walk after this many slides. By default it ends when it is trapped, or
        /// after 8 slides that each go as far as they can
        #[setting(Whole, heading = TWEAK)]
        #[serde(skip_serializing_if = "Option::is_none")]
        wander_steps: Option<usize> = None,
        /// Keep the dead ends that give away where the path starts and ends
        #[setting(Switch, heading = TWEAK)]
        keep_deadends: bool = false,
        /// For backward: a hexadecimal number that spells out the board, in place of a seed
        #[setting(Text, heading = OTHER, placeholder = "HEX")]
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<String> = None,
        /// For uniform: exact, rejection or flip, by default chosen by size. For edit: deep (the
        /// default) or edits
        #[setting(Choice(Sampler::choices), heading = OTHER)]
        #[serde(skip_serializing_if = "Option::is_none")]
        sampler: Option<Sampler> = None,
        /// For uniform: the most layouts that the rejection sampler tries. The default is 2³²
        #[setting(Whole, heading = OTHER)]
        #[serde(skip_serializing_if = "Option::is_none")]
        max_attempts: Option<u64> = None,
        /// For edit, and for uniform's flip: the steps to take. The default is 100 edits a cell,
        /// or 4096 flips
        #[setting(Whole, heading = OTHER)]
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<u64> = None,
        /// For edit: how strongly open cells are favoured. The default is 2
        #[setting(Whole, heading = OTHER)]
        #[serde(skip_serializing_if = "Option::is_none")]
        activity: Option<u32> = None,
    }
}

impl CoilRecipe {
    /// The default style at this size.
    pub fn new(width: usize, height: usize, seed: u64) -> Self {
        Self { width, height, seed: seed.into(), ..Self::default() }
    }

    /// Refuses a recipe that no seed could make a board of.
    pub fn validate(&self) -> Result<(), RecipeError> {
        check_size(self.width, self.height)?;
        self.refuse_unused()?;
        if self.style.is_some() {
            edit::check_fits("style", self.width, self.height)?;
        }
        (self.method.validate)(self)
    }

    /// Makes the board of this very seed, and replays its solution.
    ///
    /// It refuses a recipe with `difficulty` or `unique`, which choose among several seeds. Use
    /// [`build_with`](Self::build_with) for those.
    pub fn make(&self, control: &Control) -> Result<Generated, GenerateError> {
        self.validate()?;
        if self.difficulty.is_some() || self.unique {
            return Err(RecipeError::NeedsPicking.into());
        }
        daedal_grid::check_memory(self.width as u64 * self.height as u64 * self.bytes_a_cell())?;
        match self.style {
            Some(style) => style.make(self, control)?.replayed(),
            None => (self.method.make)(self, control)?.replayed(),
        }
    }

    fn bytes_a_cell(&self) -> u64 {
        // A style ends with edits, which take the most memory.
        if self.style.is_some() { Method::EDIT } else { self.method }.bytes_a_cell
    }

    /// An option that was set but would change nothing is most likely a mistake.
    fn refuse_unused(&self) -> Result<(), RecipeError> {
        let is_foreign = |key: &&str| {
            let reads = |method: &Method| method.options.contains(key);
            !reads(self.method) && METHODS.iter().any(reads)
        };
        let changed = self.changed().into_iter().map(|setting| setting.key);
        if let Some(option) = changed.clone().find(is_foreign) {
            return Err(RecipeError::Unused { option, method: self.method.name });
        }
        let is_set_by_style = |key: &&str| *key != "style" && self.method.options.contains(key);
        match changed.filter(|_| self.style.is_some()).find(is_set_by_style) {
            Some(option) => Err(RecipeError::SetByStyle { option }),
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
