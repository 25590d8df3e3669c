//! Exit statuses, which scripts rely on.

use std::io::{self, Write};

use daedal::{Error, ErrorKind, Limit, Status};

use crate::spelling::spelt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    WrongSolution = 1,
    BadOption = 2,
    BadContent = 3,
    BadFile = 4,
    Unsolvable = 5,
    Undecided = 6,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Done,
            Status::Unsolvable => Self::Unsolvable,
            _ => Self::Undecided,
        }
    }
}

/// Tells the user of an error, and gives the status that it calls for.
pub fn report(error: &Error) -> Exit {
    let exit = match error.kind() {
        // The reader has all that it wanted, as `head` does.
        ErrorKind::Io(io::ErrorKind::BrokenPipe) => return Exit::Done,
        ErrorKind::Io(_) => Exit::BadFile,
        ErrorKind::WrongSolution => Exit::WrongSolution,
        ErrorKind::BadOption => Exit::BadOption,
        ErrorKind::BadContent => Exit::BadContent,
        _ => Exit::Undecided,
    };
    let advice = match error.kind() {
        ErrorKind::Stopped(Limit::Memory) => "; try a smaller size or another algorithm",
        _ => "",
    };
    writeln!(io::stderr(), "daedal: {}{advice}", spelt(error)).ok();
    exit
}
