//! Maze make.
