//! The names by which a recipe selects its algorithms.

use daedal_grid::named;
use serde::{Deserialize, Serialize};

/// Lets a recipe hold a reference to a row of `$table`, which is read and written as its name.
macro_rules! named_rows {
    ($row:ty, $what:literal, $table:expr) => {
        impl $row {
            /// The one with this name. Letter case does not matter.
            pub fn named(name: &str) -> Result<&'static Self, daedal_grid::names::UnknownName> {
                daedal_grid::names::find($what, name, $table, |row| row.name)
            }

            /// Every name with its summary, for a setting's list of choices.
            pub fn choices() -> Vec<(&'static str, &'static str)> {
                $table.iter().map(|row| (row.name, row.summary)).collect()
            }
        }

        impl PartialEq for $row {
            fn eq(&self, other: &Self) -> bool {
                self.name == other.name
            }
        }

        impl Eq for $row {}

        impl std::fmt::Debug for $row {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name)
            }
        }

        impl serde::Serialize for $row {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name)
            }
        }

        impl<'de> serde::Deserialize<'de> for &'static $row {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let name = <String as serde::Deserialize>::deserialize(from)?;
                <$row>::named(&name).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(super) use named_rows;

/// How the method `uniform` draws a board, or which edits are made.
///
/// [`UNIFORM_SAMPLERS`](super::UNIFORM_SAMPLERS) and [`EDIT_SAMPLERS`](super::EDIT_SAMPLERS) say more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Sampler {
    /// For `uniform`: list every solvable board.
    Exact,
    /// For `uniform`: draw layouts until one is solvable.
    Rejection,
    /// For `uniform`: flip cells while the board stays solvable.
    Flip,
    /// For edits: rays, detours, and new routes through small blocks.
    Deep,
    /// For edits: only rays and detours.
    Edits,
}

named!(
    Sampler,
    "sampler",
    [Exact = "exact", Rejection = "rejection", Flip = "flip", Deep = "deep", Edits = "edits"]
);
