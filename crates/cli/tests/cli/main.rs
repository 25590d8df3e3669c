//! The program, run as users run it.

mod analyze;
mod book;
mod checking;
mod coil;
mod dataset;
mod draw;
mod explore;
mod faults;
mod looks;
mod manual;
mod many_files;
mod maze;
mod messages;
mod play;
mod reading;
mod reading_pictures;
mod real_files;
mod recipes;
mod search;
mod stored;
mod study;
mod support;
mod terminal;
mod watch;
