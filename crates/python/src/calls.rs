//! Calling the library from Python: errors, the GIL and Ctrl-C.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use daedal::{Control, Error, ErrorKind, Limit};
use daedal_grid::names;
use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// How often Python is asked whether Ctrl-C was pressed.
const POLL: Duration = Duration::from_millis(50);

/// The ordinary exception for an error, with the program's message.
pub fn raise(error: Error) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
        ErrorKind::Stopped(Limit::Time) => PyTimeoutError::new_err(message),
        ErrorKind::Stopped(Limit::Interrupt) => PyKeyboardInterrupt::new_err(message),
        ErrorKind::Stopped(_) | ErrorKind::NotFound => PyRuntimeError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// Runs work that takes no longer than its input is large, without the GIL.
pub fn call<T: Send>(py: Python, work: impl FnOnce() -> daedal::Result<T> + Send) -> PyResult<T> {
    py.detach(work).map_err(raise)
}

/// Runs work of any length on another thread, so that this one can hear Ctrl-C and stop it.
pub fn call_long<T: Send>(
    py: Python,
    time_limit: Option<f64>,
    work: impl FnOnce(&Control) -> daedal::Result<T> + Send,
) -> PyResult<T> {
    let time_limit = time_limit.map(Duration::try_from_secs_f64).transpose();
    let time_limit =
        time_limit.map_err(|_| PyValueError::new_err("time_limit must be 0 or more"))?;
    let control = &Control::default().with_time_limit(time_limit);
    py.detach(|| {
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move || sender.send(work(control)).ok());
            loop {
                match receiver.recv_timeout(POLL) {
                    Ok(result) => return result.map_err(raise),
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| control.interrupt())?,
                    // The work panicked, and the end of the scope passes that on.
                    Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err(())),
                }
            }
        })
    })
}

/// Reads settings that Python wrote as JSON.
pub fn settings<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    // By way of a value, so that a complaint names no column of text that the user never saw.
    let read = serde_json::from_str(json).and_then(serde_json::from_value);
    read.map_err(|error| PyValueError::new_err(names::suggest(&error.to_string())))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have no keys that JSON lacks")
}
