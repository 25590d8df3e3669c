//! Maze format.
