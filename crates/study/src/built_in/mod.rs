//! The study files that come with daedal.

/// A study that [`Study::open`](crate::Study::open) knows by name.
pub struct BuiltIn {
    /// Its name.
    pub name: &'static str,
    /// What it does, in a line.
    pub summary: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! built_in {
    ($name:literal, $summary:literal) => {
        BuiltIn { name: $name, summary: $summary, text: include_str!(concat!($name, ".toml")) }
    };
}

/// Every built-in study.
pub static BUILT_IN: &[BuiltIn] = &[
    built_in!("harris", "does a hand on the wall reach the centre of a maze with loops?"),
    built_in!("search", "depth-first, breadth-first and A* on obstacle fields"),
    built_in!("carvers", "every maze measure for every maze algorithm"),
    built_in!("coil-solvers", "the Coil solvers under each of their settings"),
    built_in!("coil-styles", "110 styles of Coil board, and eight that stand for them"),
    built_in!("dataset", "distinct solved mazes as Parquet files and NumPy arrays"),
    built_in!("maze-hard", "30×30 fields with long routes, in the files of HRM"),
    built_in!("searchformer", "fields with traces of A*, in the tokens of Searchformer"),
    built_in!("maze-dataset", "mazes in the tokens and pixels of maze-dataset"),
];
