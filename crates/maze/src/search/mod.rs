//! Maze search.
