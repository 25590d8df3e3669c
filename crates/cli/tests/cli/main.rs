//! The program, run as users run it.

mod maze;
mod support;
