//! Names for the variants of a setting, as users type them.

/// Gives an enum `ALL`, `name`, and the conversions from and to text. A variant's place in the
/// list is its place in the enum; after `|` come other spellings.
#[macro_export]
macro_rules! named {
    ($type:ty, $what:literal, [$($variant:ident = $name:literal $(| $alias:literal)*),+]) => {
        impl $type {
            /// Every choice, in the order that help lists them.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// Every name with an empty summary, for a setting's list of choices.
            pub fn choices() -> Vec<(&'static str, &'static str)> {
                vec![$(($name, "")),+]
            }

            /// What it is called in flags and files.
            pub const fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::names::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name $(| $alias)* => Ok(Self::$variant),)+
                    _ => $crate::names::find($what, name, &Self::ALL, |one| one.name()).copied(),
                }
            }
        }

        impl TryFrom<String> for $type {
            type Error = $crate::names::UnknownName;

            fn try_from(name: String) -> Result<Self, Self::Error> {
                name.parse()
            }
        }
    };
}
