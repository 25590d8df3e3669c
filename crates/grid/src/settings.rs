//! Settings that are defined once and spelt in many ways.
//!
//! [`settings!`](crate::settings!) defines a struct together with a table that describes its
//! fields. Command-line flags, study files, Python's keyword arguments and the printed command
//! all read that table, so they cannot drift apart.

use serde_json::Value;

use crate::names::{self, UnknownName};
use crate::{Seed, json};

/// A struct whose fields can be listed, and set by name.
pub trait Settings {
    /// One row for each field, in the order that help lists them.
    fn table(&self) -> &'static [Setting];

    /// The settings that differ from their defaults, in the order of the table.
    fn changed(&self) -> Vec<&'static Setting>;

    /// Changes the setting called `key`, which may be written with `-` in place of `_`.
    fn set(&mut self, key: &str, value: &Value) -> Result<(), SettingError>;
}

/// The description of one setting.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Setting {
    /// Its name in JSON, TOML and Python. With `-` in place of `_`, it is the long flag.
    pub key: &'static str,
    /// What it does, for the user.
    pub help: &'static str,
    /// What its values look like.
    pub value_type: ValueType,
    /// Another name that it answers to.
    pub alias: Option<&'static str>,
    /// Its one-letter flag.
    pub short: Option<char>,
    /// The word that stands for its value in help, such as `FRACTION`.
    pub placeholder: Option<&'static str>,
    /// The heading that help lists it under.
    pub heading: Option<&'static str>,
    /// The value of the flag when it is given without one.
    pub bare_value: Option<&'static str>,
    /// Other flags without which this one has no effect. The command defines both by hand.
    pub needs_flags: Option<&'static str>,
}

/// What the values of a setting look like.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ValueType {
    /// True or false.
    Switch,
    /// A whole number, 0 or more.
    Whole,
    /// A whole number of percent.
    Percent,
    /// A number that may have a fraction.
    Number,
    /// One of the names that the function lists, each with its summary or an empty one.
    Choice(fn() -> Vec<(&'static str, &'static str)>),
    /// Text that the setting checks for itself.
    Text,
    /// A [`Seed`].
    Seed,
    /// The rows of a mask.
    Mask,
}

/// A setting that does not exist, or a value that it cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// No setting has this name.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// The value is of the wrong type.
    #[error("`{key}` must be {expected}, not {found}")]
    WrongType {
        /// The setting.
        key: &'static str,
        /// What its values look like.
        expected: &'static str,
        /// The value that was given, as JSON.
        found: String,
    },
    /// The value is of the right type, but means nothing.
    #[error("`{key}`: {cause}")]
    Invalid {
        /// The setting.
        key: &'static str,
        /// What is wrong with the value.
        cause: String,
    },
}

/// Defines a method of [`Setting`] for each of its optional fields.
macro_rules! optional_fields {
    ($($field:ident: $type:ty),+) => {$(
        #[doc = concat!("This setting with its `", stringify!($field), "` given.")]
        pub const fn $field(self, value: $type) -> Self {
            Self { $field: Some(value), ..self }
        }
    )+};
}

impl Setting {
    /// A setting with none of the optional fields.
    pub const fn new(key: &'static str, help: &'static str, value_type: ValueType) -> Self {
        Self {
            key,
            help: help.trim_ascii(),
            value_type,
            alias: None,
            short: None,
            placeholder: None,
            heading: None,
            bare_value: None,
            needs_flags: None,
        }
    }

    optional_fields!(
        alias: &'static str,
        short: char,
        placeholder: &'static str,
        heading: &'static str,
        bare_value: &'static str,
        needs_flags: &'static str
    );

    /// The row of `table` that is called `key`, or has it as its alias.
    pub fn find(table: &'static [Self], key: &str) -> Result<&'static Self, UnknownName> {
        match table.iter().find(|setting| setting.alias == Some(key)) {
            Some(setting) => Ok(setting),
            None => names::find("setting", key, table, |setting| setting.key),
        }
    }

    /// The long flag, without its two dashes.
    pub fn flag(&self) -> String {
        self.key.replace('_', "-")
    }

    /// The value that `text` stands for when it is typed after this setting's flag.
    ///
    /// Text that is no value of the right type stays text, for [`Settings::set`] to refuse.
    pub fn value_of(&self, text: &str) -> Value {
        let number = match self.value_type {
            ValueType::Whole => text.parse::<u64>().ok().map(Value::from),
            ValueType::Percent => text.trim_end_matches('%').parse::<u64>().ok().map(Value::from),
            ValueType::Number => text.parse::<f64>().ok().map(Value::from),
            _ => None,
        };
        // JSON has no infinity and no NaN: both come out as null.
        number.filter(Value::is_number).unwrap_or_else(|| text.into())
    }

    /// Reads `value` as the type of this setting's field.
    pub fn read<T: serde::de::DeserializeOwned>(&self, value: &Value) -> Result<T, SettingError> {
        T::deserialize(value).map_err(|cause| {
            let (fits, expected) = match self.value_type {
                ValueType::Switch => (value.is_boolean(), "true or false"),
                ValueType::Whole => (value.is_u64(), "a whole number, 0 or more"),
                ValueType::Percent => (value.is_u64(), "a whole percentage, such as 30 for 30%"),
                ValueType::Number => (value.is_number(), "a number"),
                ValueType::Choice(_) => (value.is_string(), "a name"),
                ValueType::Text => (value.is_string(), "text"),
                ValueType::Seed => (false, "a whole number or text"),
                ValueType::Mask => (value.is_array(), "a list of rows, such as [\"#.#\", \"###\"]"),
            };
            let key = self.key;
            if !fits {
                SettingError::WrongType { key, expected, found: value.to_string() }
            } else if value.is_u64() {
                SettingError::Invalid { key, cause: format!("{value} is too large") }
            } else {
                SettingError::Invalid { key, cause: json::explain(&cause) }
            }
        })
    }
}

/// A value that can be given to a setting of type `T`.
///
/// It lets a builder take `7` for a seed, and `16` for an optional width.
pub trait IntoSetting<T> {
    /// The value as the setting holds it.
    fn into_setting(self) -> T;
}

impl<T> IntoSetting<T> for T {
    fn into_setting(self) -> T {
        self
    }
}

impl<T> IntoSetting<Option<T>> for T {
    fn into_setting(self) -> Option<T> {
        Some(self)
    }
}

impl IntoSetting<Seed> for u64 {
    fn into_setting(self) -> Seed {
        self.into()
    }
}

impl IntoSetting<Seed> for &str {
    fn into_setting(self) -> Seed {
        self.into()
    }
}

/// Defines a struct of settings, with its defaults, a builder method for each field, its serde
/// form and its implementation of [`Settings`].
///
/// The doc comment of a field is also its help. `#[setting(…)]` gives its [`ValueType`], and then
/// any optional fields of its [`Setting`]. The crate that calls this needs `serde` and `serde_json`.
///
/// ```
/// use daedal_grid::settings::Settings;
///
/// daedal_grid::settings! {
///     /// How to lay a path.
///     pub struct Paving {
///         /// Stones in a row
///         #[setting(Whole, short = 'w')]
///         width: usize = 3,
///     }
/// }
///
/// let mut paving = Paving::default();
/// paving.set("width", &5.into())?;
/// assert_eq!(paving, Paving::default().width(5));
/// # Ok::<(), daedal_grid::settings::SettingError>(())
/// ```
#[macro_export]
macro_rules! settings {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident {$(
            $(#[doc = $help:literal])+
            #[setting($value_type:ident $(($choices:expr))? $(, $option:ident = $given:expr)*)]
            $(#[serde $serde:tt])*
            $field:ident: $type:ty = $default:expr,
        )+}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {$(
            $(#[doc = $help])+
            $(#[serde $serde])*
            pub $field: $type,
        )+}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        impl $name {$(
            $(#[doc = $help])+
            #[must_use]
            pub fn $field(mut self, value: impl $crate::settings::IntoSetting<$type>) -> Self {
                self.$field = value.into_setting();
                self
            }
        )+}

        impl $crate::settings::Settings for $name {
            fn table(&self) -> &'static [$crate::settings::Setting] {
                const TABLE: &[$crate::settings::Setting] = &[$(
                    $crate::settings::Setting::new(
                        stringify!($field),
                        concat!($($help),+),
                        $crate::settings::ValueType::$value_type $(($choices))?,
                    )$(.$option($given))*
                ),+];
                TABLE
            }

            fn changed(&self) -> Vec<&'static $crate::settings::Setting> {
                let default = Self::default();
                let differs = [$(self.$field != default.$field),+];
                let rows = self.table().iter().zip(differs);
                rows.filter_map(|(setting, differs)| differs.then_some(setting)).collect()
            }

            fn set(
                &mut self,
                key: &str,
                value: &serde_json::Value,
            ) -> Result<(), $crate::settings::SettingError> {
                let setting = $crate::settings::Setting::find(self.table(), key)?;
                match setting.key {
                    $(stringify!($field) => self.$field = setting.read(value)?,)+
                    _ => unreachable!("the table is made from the fields"),
                }
                Ok(())
            }
        }
    };
}
