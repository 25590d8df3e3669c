//! Colours, and the ramps that show a distance or an order.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity. It parses from anything that CSS calls a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0);
    /// No colour at all.
    pub const CLEAR: Self = Self([255, 255, 255, 0]);
    pub(crate) const ROUTE: Self = Self::hex(0xe11d48);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    pub(crate) fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    pub(crate) fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }

    /// The colour `share` of the way from this one to `other`.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let from = f64::from(self.0[channel]);
            let to = f64::from(other.0[channel]);
            (from + (to - from) * share).round() as u8
        }))
    }

    /// The grey that is as light.
    pub(crate) fn grey(self) -> Self {
        let [red, green, blue, _] = self.0.map(u32::from);
        let level = ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8;
        Self([level, level, level, self.0[3]])
    }

    /// How it looks when it is laid over an opaque colour.
    pub(crate) fn over(self, ground: Self) -> Self {
        let [red, green, blue, _] = self.0;
        ground.towards(Self([red, green, blue, u8::MAX]), self.opacity().into())
    }

    /// The nearest entry of the 6×6×6 cube that every colour terminal has.
    pub(crate) fn xterm(self) -> u8 {
        let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
        16 + 36 * level(self.0[0]) + 6 * level(self.0[1]) + level(self.0[2])
    }
}

/// `#rrggbb`, without the opacity.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        csscolorparser::parse(text).map(|colour| Self(colour.to_rgba8())).map_err(|_| {
            format!("`{text}` is not a colour; write a name such as navy, or digits as in #1a73e8")
        })
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// `#rrggbb`, and two more digits unless it is opaque.
impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        if colour.is_opaque() { colour.to_string() } else { format!("{colour}{:02x}", colour.0[3]) }
    }
}

/// Evenly spaced colours, from a value of 0 to a value of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ramp(&'static [u32]);

impl Ramp {
    /// Pale near the start and ever darker, so that it also reads in grey.
    pub const HEAT: Self = Self(&[0xfffbdb, 0xd3eeb0, 0x8ad7bb, 0x4cbbcd, 0x4391dc, 0x6366d1]);
    /// Blue to orange, which colour-blind readers tell apart.
    pub const ORDER: Self = Self(&[0x2563eb, 0x6db3f2, 0xd5e3e8, 0xfbc36b, 0xf97316]);

    /// Sand, mud and deep water: ever darker, so that it also reads in grey.
    pub const TERRAIN: Self = Self(&[0xfaf3e0, 0xdcb987, 0x5f9ea8]);

    pub fn at(self, share: f64) -> Colour {
        let place = share * (self.0.len() - 1) as f64;
        let stop = (place as usize).min(self.0.len() - 2);
        Colour::hex(self.0[stop]).towards(Colour::hex(self.0[stop + 1]), place - stop as f64)
    }
}
