//! Maze measure.
