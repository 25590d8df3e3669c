//! Maze carve.
