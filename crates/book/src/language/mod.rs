//! The languages of a book's standard wording.

mod translations;

use daedal_grid::named;
use daedal_maze::tiling::Shape;
use serde::{Deserialize, Serialize};

use crate::Subject;

/// A language. It is written as its two-letter code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `es`
    Spanish,
    /// `fr`
    French,
    /// `de`
    German,
    /// `it`
    Italian,
    /// `pt`
    Portuguese,
    /// `nl`
    Dutch,
    /// `pl`
    Polish,
    /// `ru`
    Russian,
    /// `ar`
    Arabic,
    /// `zh`
    Chinese,
    /// `ja`
    Japanese,
}

named!(
    Language,
    "language",
    [
        English = "en",
        Spanish = "es",
        French = "fr",
        German = "de",
        Italian = "it",
        Portuguese = "pt",
        Dutch = "nl",
        Polish = "pl",
        Russian = "ru",
        Arabic = "ar",
        Chinese = "zh",
        Japanese = "ja"
    ]
);

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.name()
    }
}

impl Language {
    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn wording(self) -> &'static Wording {
        self.row().1
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        self == Self::Arabic
    }

    pub(crate) fn described() -> Vec<(&'static str, &'static str)> {
        Self::ALL.map(|language| (language.name(), language.own_name())).into()
    }

    fn row(self) -> (&'static str, &'static Wording) {
        match self {
            Self::English => ("English", &translations::ENGLISH),
            Self::Spanish => ("Español", &translations::SPANISH),
            Self::French => ("Français", &translations::FRENCH),
            Self::German => ("Deutsch", &translations::GERMAN),
            Self::Italian => ("Italiano", &translations::ITALIAN),
            Self::Portuguese => ("Português", &translations::PORTUGUESE),
            Self::Dutch => ("Nederlands", &translations::DUTCH),
            Self::Polish => ("Polski", &translations::POLISH),
            Self::Russian => ("Русский", &translations::RUSSIAN),
            Self::Arabic => ("العربية", &translations::ARABIC),
            Self::Chinese => ("中文", &translations::CHINESE),
            Self::Japanese => ("日本語", &translations::JAPANESE),
        }
    }
}

/// Every standard word of a book. `{}` stands for the number or the word of a rule.
pub struct Wording {
    pub mazes: &'static str,
    pub hex_mazes: &'static str,
    pub triangle_mazes: &'static str,
    pub round_mazes: &'static str,
    pub coil_puzzles: &'static str,
    pub trails: &'static str,
    pub mazes_and_coil: &'static str,
    pub name: &'static str,
    pub answers: &'static str,
    pub contents: &'static str,
    pub own_maze: &'static str,
    pub arrow_to_arrow: &'static str,
    pub to_star: &'static str,
    pub start_to_finish: &'static str,
    pub bridges: &'static str,
    pub coil_rules: &'static str,
    pub multiples: &'static str,
    pub count_by: &'static str,
    pub spell: &'static str,
    pub no_diagonals: &'static str,
}

impl Wording {
    /// The usual title of a book or a chapter that holds these subjects.
    pub fn heading(&self, subjects: &[Subject]) -> &'static str {
        let only = subjects.first().filter(|first| subjects.iter().all(|other| other == *first));
        match only {
            Some(Subject::Maze(Shape::Hex)) => self.hex_mazes,
            Some(Subject::Maze(Shape::Triangle)) => self.triangle_mazes,
            Some(Subject::Maze(Shape::Circle)) => self.round_mazes,
            Some(Subject::Coil) => self.coil_puzzles,
            Some(Subject::Trail) => self.trails,
            None if subjects.contains(&Subject::Coil) => self.mazes_and_coil,
            _ => self.mazes,
        }
    }
}
