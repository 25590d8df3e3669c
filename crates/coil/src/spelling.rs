//! One spelling for a setting, on the command line and in files.

/// Lets `#[serde(try_from = "String", into = "String")]` go through `FromStr` and `Display`.
macro_rules! spelt_as_text {
    ($($setting:ty),+) => {$(
        impl TryFrom<String> for $setting {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$setting> for String {
            fn from(setting: $setting) -> Self {
                setting.to_string()
            }
        }
    )+};
}

pub(crate) use spelt_as_text;
