//! ROS occupancy maps: a YAML file that names a picture and says which greys are free.

use std::collections::BTreeMap;

use daedal_grid::Grid;
use saphyr_parser::{Event, Parser};

use super::ReadError;
use super::error::excerpt;
use super::source::{Notes, Source};
use crate::{Layout, RoutePuzzle, WallOrigin};

/// The grey that map savers write for a square that was never seen.
const UNSEEN_GREY: f64 = 205.0;

pub fn detect(source: &Source) -> bool {
    let has_key = |key| {
        let mut keys = source.lines.iter().take(100).filter_map(|line| line.text.split_once(':'));
        keys.any(|(found, _)| found.trim().trim_matches(['"', '\'']) == key)
    };
    source.bytes.len() < 1 << 16
        && has_key("image")
        && (has_key("resolution") || has_key("free_thresh"))
}

/// The keys at the top whose values are single words or numbers. Aliases are not followed.
fn scalars(text: &str) -> Result<BTreeMap<String, String>, ReadError> {
    let mut values = BTreeMap::new();
    let mut key = None;
    let mut depth = 0;
    for event in Parser::new_from_str(text) {
        let malformed = |error| ReadError::Invalid(format!("the YAML is malformed: {error}"));
        match event.map_err(malformed)?.0 {
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                depth += 1;
                key = None;
            }
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(text, ..) if depth == 1 => match key.take() {
                Some(key) => drop(values.insert(key, text.into_owned())),
                None => key = Some(text.into_owned()),
            },
            Event::Alias(_) => key = None,
            Event::DocumentEnd => break,
            _ => {}
        }
    }
    Ok(values)
}

/// How the greys of a map's picture are read.
struct Greys {
    is_negated: bool,
    /// Whether a grey is itself the percentage, as in the mode `raw`.
    is_raw: bool,
    /// Whether transparency means unknown, as in the mode `scale`.
    uses_alpha: bool,
    free: f64,
    occupied: f64,
}

impl Greys {
    fn of(values: &BTreeMap<String, String>) -> Result<Self, ReadError> {
        let wrong = |key, what: &str| ReadError::Key { key, what: what.into() };
        let threshold = |key| {
            let text = values.get(key).ok_or_else(|| wrong(key, "is missing"))?;
            let number = text.parse().ok().filter(|number| (0.0..=1.0).contains(number));
            number.ok_or_else(|| wrong(key, "must be a number from 0 to 1"))
        };
        let word = |key| values.get(key).map(|text| text.to_lowercase());
        let is_negated = match word("negate").as_deref() {
            None | Some("0" | "false") => false,
            Some("1" | "true") => true,
            _ => return Err(wrong("negate", "must be 0 or 1")),
        };
        let mode = word("mode").unwrap_or_else(|| "trinary".into());
        if !["trinary", "scale", "raw"].contains(&mode.as_str()) {
            return Err(ReadError::Invalid("the map's mode must be trinary, scale or raw".into()));
        }
        Ok(Self {
            is_negated,
            is_raw: mode == "raw",
            uses_alpha: mode == "scale",
            free: threshold("free_thresh")?,
            occupied: threshold("occupied_thresh")?,
        })
    }

    /// The chance that a square is occupied, if it is known.
    fn occupancy(&self, grey: f64, alpha: u8) -> Option<f64> {
        match grey {
            _ if self.uses_alpha && alpha < u8::MAX => None,
            _ if self.is_raw => (grey <= 100.0).then_some(grey / 100.0),
            _ if self.is_negated => Some(grey / 255.0),
            _ => Some((255.0 - grey) / 255.0),
        }
    }
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let values = scalars(&String::from_utf8_lossy(source.bytes))?;
    let greys = Greys::of(&values)?;
    let name =
        values.get("image").ok_or(ReadError::Key { key: "image", what: "is missing".into() })?;
    let open_picture = source.open_picture.ok_or_else(|| {
        let name = excerpt(name);
        ReadError::Invalid(format!(
            "this ROS map names the picture \"{name}\"; open the map by its path"
        ))
    })?;
    let picture = open_picture(name)?;
    let mut unknown = 0;
    let mut unseen_but_free = 0;
    let grid = Grid::from_fn(picture.width, picture.height, |at| {
        let [red, green, blue, alpha] = picture.rgba.as_chunks().0[at.y * picture.width + at.x];
        let grey = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
        let occupancy = greys.occupancy(grey, alpha);
        let is_wall = occupancy.is_some_and(|chance| chance > greys.occupied);
        let is_free = !is_wall && occupancy.is_some_and(|chance| chance < greys.free);
        unknown += usize::from(!is_wall && !is_free);
        unseen_but_free += usize::from(is_free && grey == UNSEEN_GREY);
        is_free
    })?;
    if unknown > 0 {
        notes.push(format!(
            "took the squares that are neither free nor occupied as wall, {unknown} in all"
        ));
    }
    if unseen_but_free > 0 {
        notes.push(format!(
            "free_thresh {} makes grey 205 free, though savers write it for unknown; \
             0.196 keeps routes off those squares, {unseen_but_free} in all",
            greys.free
        ));
    }
    Ok(RoutePuzzle::new(WallOrigin::Field, Layout::Grid(grid), None, Vec::new()))
}
