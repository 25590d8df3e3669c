//! Seeds: integers of any size, or text.

use std::{convert::Infallible, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha512};

/// What a puzzle's random numbers start from: an integer of any size, or any text.
///
/// Text that Python's `int()` accepts is that integer, so `"007"` and `7` are one seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(SeedValue);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum SeedValue {
    Word(u64),
    /// A negative integer or one past 64 bits, in plain decimal.
    Decimal(String),
    Text(String),
}

impl Seed {
    /// A new seed below 2³², short enough to note down.
    #[cfg(feature = "random-seed")]
    pub fn fresh() -> Self {
        let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.subsec_nanos());
        u64::from(getrandom::u32().unwrap_or_else(|_| clock())).into()
    }

    /// A text seed, even if the text looks like a number.
    pub fn text(text: &str) -> Self {
        Self(SeedValue::Text(text.to_owned()))
    }

    /// Whether this is an integer rather than text.
    pub fn is_integer(&self) -> bool {
        !matches!(self.0, SeedValue::Text(_))
    }

    /// The seed as a number, if it is an integer from 0 to 2⁶⁴ − 1.
    pub fn as_u64(&self) -> Option<u64> {
        match self.0 {
            SeedValue::Word(word) => Some(word),
            _ => None,
        }
    }

    /// CPython's key for this seed: 32-bit words, least significant first.
    pub(crate) fn key(&self) -> Vec<u32> {
        match &self.0 {
            SeedValue::Word(word) => words(word.to_be_bytes(), 256),
            SeedValue::Decimal(text) => {
                words(text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0'), 10)
            }
            SeedValue::Text(text) => words(text.bytes().chain(Sha512::digest(text)), 256),
        }
    }
}

/// The number with these digits, most significant first, in 32-bit words.
fn words(digits: impl IntoIterator<Item = u8>, base: u64) -> Vec<u32> {
    let mut words = vec![0];
    for digit in digits {
        let mut carry = u64::from(digit);
        for word in &mut words {
            carry += u64::from(*word) * base;
            *word = carry as u32;
            carry >>= 32;
        }
        words.extend((carry > 0).then_some(carry as u32));
    }
    words
}

/// The value of a decimal digit of any script.
fn digit(symbol: char) -> Option<char> {
    // Unicode lays out each script's digits in a row; these are the zeros.
    const ZEROS: &[u32] = &[
        0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66,
        0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
        0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0,
        0xFF10, 0x104A0, 0x10D30, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0,
        0x11650, 0x116C0, 0x11730, 0x118E0, 0x11950, 0x11C50, 0x11D50, 0x11DA0, 0x16A60, 0x16AC0,
        0x16B50, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E950, 0x1FBF0,
    ];
    ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(symbol).checked_sub(zero)?, 10))
}

fn integer(text: &str) -> Option<SeedValue> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if unsigned.split('_').any(str::is_empty) {
        return None;
    }
    let digits: String =
        unsigned.chars().filter(|&c| c != '_').map(digit).collect::<Option<_>>()?;
    let sign = if text.starts_with('-') { "-" } else { "" };
    Some(match digits.parse() {
        Ok(word) if word == 0 || sign.is_empty() => SeedValue::Word(word),
        _ => SeedValue::Decimal(format!("{sign}{}", digits.trim_start_matches('0'))),
    })
}

impl From<u64> for Seed {
    fn from(word: u64) -> Self {
        Self(SeedValue::Word(word))
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        integer(text).map_or_else(|| Self::text(text), Self)
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            SeedValue::Word(word) => word.fmt(f),
            SeedValue::Decimal(text) | SeedValue::Text(text) => text.fmt(f),
        }
    }
}

/// An integer past 64 bits travels as a string of digits, which reads back as the same seed.
impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            SeedValue::Word(word) => serializer.serialize_u64(*word),
            SeedValue::Decimal(text) => match text.parse() {
                Ok(negative) => serializer.serialize_i64(negative),
                Err(_) => serializer.serialize_str(text),
            },
            SeedValue::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl de::Visitor<'_> for Visitor {
            type Value = Seed;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a whole number or text")
            }

            fn visit_u64<E>(self, word: u64) -> Result<Seed, E> {
                Ok(word.into())
            }

            fn visit_i64<E>(self, number: i64) -> Result<Seed, E> {
                Ok(number.to_string().as_str().into())
            }

            fn visit_str<E>(self, text: &str) -> Result<Seed, E> {
                Ok(text.into())
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}
