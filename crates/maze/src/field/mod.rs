//! Maze field.
