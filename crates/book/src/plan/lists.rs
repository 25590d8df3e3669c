//! Settings that are written as one value or as a list of them.

use std::str::FromStr;

use daedal::Recipe;
use daedal_grid::names::{self, UnknownName};
use daedal_maze::tiling::{Shape, explain_unknown_shape};
use serde::{Deserialize, Serialize};

/// A kind of puzzle in a book: mazes of one shape, Coil boards, or number and word mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
#[non_exhaustive]
pub enum Subject {
    /// Mazes whose cells have this shape.
    Maze(Shape),
    /// Coil boards with one solution each.
    Coil,
    /// Number mazes and word mazes.
    Trail,
}

impl Subject {
    /// What it is called in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(shape) => shape.name(),
            Self::Coil => "coil",
            Self::Trail => "trail",
        }
    }

    /// What a recipe makes, if a book can hold it.
    pub(crate) fn of(recipe: &Recipe) -> Option<Self> {
        match recipe {
            Recipe::Maze(maze) => Some(Self::Maze(maze.shape)),
            Recipe::Coil(_) => Some(Self::Coil),
            _ => None,
        }
    }
}

impl From<Subject> for &str {
    fn from(subject: Subject) -> Self {
        subject.name()
    }
}

impl FromStr for Subject {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let all: Vec<_> =
            Shape::ALL.map(Self::Maze).into_iter().chain([Self::Coil, Self::Trail]).collect();
        names::find("shape", name, &all, |subject| subject.name()).copied()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "text, or a list of texts")]
enum OneOrMore {
    One(String),
    More(Vec<String>),
}

impl OneOrMore {
    fn new(mut items: Vec<String>) -> Self {
        if items.len() == 1 { Self::One(items.remove(0)) } else { Self::More(items) }
    }

    fn items(self) -> Vec<String> {
        match self {
            Self::One(item) => vec![item],
            Self::More(items) => items,
        }
    }
}

/// One or more different subjects. They are written as a list, or with commas between.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "OneOrMore", into = "OneOrMore")]
pub struct Subjects(pub(crate) Vec<Subject>);

impl From<Subject> for Subjects {
    fn from(subject: Subject) -> Self {
        Self(vec![subject])
    }
}

impl TryFrom<OneOrMore> for Subjects {
    type Error = String;

    fn try_from(written: OneOrMore) -> Result<Self, String> {
        let mut subjects = Vec::new();
        for name in written.items().join(",").split(',') {
            let subject = name.trim().parse::<Subject>().map_err(explain_unknown_shape)?;
            if subjects.contains(&subject) {
                return Err(format!("it names {name} twice"));
            }
            subjects.push(subject);
        }
        Ok(Self(subjects))
    }
}

impl From<Subjects> for OneOrMore {
    fn from(subjects: Subjects) -> Self {
        Self::new(subjects.0.iter().map(|subject| subject.name().to_owned()).collect())
    }
}

/// The names of font files, of which the first is preferred.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "OneOrMore", into = "OneOrMore")]
pub struct FontFiles(pub Vec<String>);

impl From<OneOrMore> for FontFiles {
    fn from(written: OneOrMore) -> Self {
        Self(written.items())
    }
}

impl From<FontFiles> for OneOrMore {
    fn from(files: FontFiles) -> Self {
        Self::new(files.0)
    }
}
