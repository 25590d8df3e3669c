//! Study files: their typed form, and how they are read, changed and printed.
//!
//! TOML text is parsed into a [`Document`], whose values remember their lines. Settings from flags
//! or keyword arguments are applied to the document. It is then read, once, into the structs of
//! [`schema`], and everything else in this crate works from those.

mod change;
mod deserialize;
mod document;
pub(crate) mod schema;
mod value;

pub use self::change::Setting;
pub(crate) use self::change::apply;
pub(crate) use self::deserialize::{TableOr, keys_of};
pub(crate) use self::document::Document;
pub(crate) use self::value::{At, Place, Table, Value};
