//! The Coil generators, through their recipes.

mod survey;
