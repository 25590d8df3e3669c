//! Lengths with units, and sizes of paper.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Xy, xy};

/// A millimetre, in points.
pub const MM: f64 = 72.0 / 25.4;
/// An inch, in points.
pub const INCH: f64 = 72.0;

/// The name of a unit, and its length in points.
type Unit = (&'static str, f64);

const MILLIMETRES: Unit = ("mm", MM);
const UNITS: [Unit; 4] = [MILLIMETRES, ("cm", 10.0 * MM), ("in", INCH), ("pt", 1.0)];

const NAMED_PAPERS: [(&str, &str); 5] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];

/// A length as it was written, such as `0.375in` or `9.5mm`. A bare number is millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    number: f64,
    unit: Unit,
}

impl Length {
    /// So many millimetres.
    pub const fn mm(number: f64) -> Self {
        Self { number, unit: MILLIMETRES }
    }

    /// The length in points, of which an inch has 72.
    pub fn points(self) -> f64 {
        self.number * self.unit.1
    }

    /// Reads a number with its unit. Without one it has `usual`, if there is one.
    fn parse(text: &str, usual: Option<Unit>) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let named = UNITS.iter().find_map(|&unit| Some((text.strip_suffix(unit.0)?, unit)));
        let (number, unit) = named.or(usual.map(|unit| (text.as_str(), unit)))?;
        let number: f64 = number.trim().parse().ok()?;
        number.is_finite().then_some(Self { number, unit })
    }
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text, Some(MILLIMETRES)).ok_or_else(|| {
            format!("{text:?} is not a length; write one such as 9.5mm, 1cm, 0.375in or 27pt")
        })
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.number, self.unit.0)
    }
}

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Length {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a length such as \"9.5mm\"")]
        enum Written {
            Millimetres(f64),
            Text(String),
        }
        match Written::deserialize(deserializer)? {
            Written::Millimetres(number) => Ok(Self::mm(number)),
            Written::Text(text) => text.parse().map_err(de::Error::custom),
        }
    }
}

/// A size of paper: `a3`, `a4`, `a5`, `letter`, `legal`, or a width and a height as in `6x9in`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Paper {
    name: String,
    size: Xy,
}

impl Paper {
    /// The width and the height, in points.
    pub fn size(&self) -> Xy {
        self.size
    }
}

/// A4.
impl Default for Paper {
    fn default() -> Self {
        Self { name: "a4".into(), size: xy(210.0, 297.0) * MM }
    }
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase();
        let named = NAMED_PAPERS.iter().find(|paper| paper.0 == name);
        let sides = named.map_or(name.as_str(), |paper| paper.1).split_once(['x', '×']);
        let size = sides.and_then(|(width, height)| {
            let height = Length::parse(height, None)?;
            Some(xy(Length::parse(width, Some(height.unit))?.points(), height.points()))
        });
        let Some(size) = size else {
            return Err(format!(
                "{text:?} is not a size of paper; write a3, a4, a5, letter or legal, or a width \
                 and a height with their unit, such as 6x9in or 148x210mm"
            ));
        };
        if size.x.min(size.y) < 10.0 * MM || size.x.max(size.y) > 2000.0 * MM {
            return Err(format!("each side must be from 10 to 2,000 mm long, unlike {text:?}"));
        }
        Ok(Self { name, size })
    }
}

impl TryFrom<String> for Paper {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Paper> for String {
    fn from(paper: Paper) -> Self {
        paper.name
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_and_papers_are_read_with_their_units() {
        let points = |text: &str| text.parse::<Length>().map(Length::points).ok();
        assert_eq!(points("0.375 IN"), Some(27.0));
        assert_eq!(points("9.5"), points("9.5mm"));
        assert_eq!([points("nan"), points("3ft"), points("")], [None; 3]);
        let size = |text: &str| text.parse::<Paper>().map(|paper| paper.size()).ok();
        assert_eq!(size("6x9in"), Some(xy(432.0, 648.0)));
        assert_eq!(size("6in × 648pt"), size("6x9in"));
        assert_eq!(size("A4"), Some(Paper::default().size()));
        assert_eq!([size("6x9"), size("0x9in"), size("quarto")], [None; 3]);
    }
}
