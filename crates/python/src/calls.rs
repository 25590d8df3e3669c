//! Calling the library from Python: errors, the GIL, Ctrl-C and forks.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use daedal::{Control, Error, ErrorKind, Limit};
use pyo3::exceptions::{
    PyKeyboardInterrupt, PyMemoryError, PyRuntimeError, PyTimeoutError, PyValueError,
};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// How often Python is asked whether Ctrl-C was pressed.
const POLL: Duration = Duration::from_millis(50);

/// The ordinary exception for an error, with the program's message.
pub fn raise(error: Error) -> PyErr {
    // These two are reserved words in Python.
    let as_keyword = |key: &str| matches!(key, "from" | "with").then(|| format!("`{key}_`"));
    let message = daedal::spell_settings(&error.to_string(), as_keyword);
    match error.kind() {
        ErrorKind::Io(kind) => io::Error::new(kind, message).into(),
        ErrorKind::Stopped(Limit::Time) => PyTimeoutError::new_err(message),
        ErrorKind::Stopped(Limit::Interrupt) => PyKeyboardInterrupt::new_err(message),
        ErrorKind::Stopped(Limit::Memory) => PyMemoryError::new_err(message),
        ErrorKind::Stopped(_) | ErrorKind::NotFound => PyRuntimeError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

/// The threads that a call's parallel work runs on.
enum Threads {
    /// Rayon's global pool.
    Global,
    /// A pool of our own. A forked process inherits the global pool but none of its threads, so
    /// work that was handed to it would wait for ever.
    AfterFork(Arc<ThreadPool>),
}

impl Threads {
    fn current() -> PyResult<Self> {
        /// The process that made the first call, and so may have started the global pool.
        static FIRST_PROCESS: AtomicU32 = AtomicU32::new(0);
        thread_local! {
            /// One for each Python thread, so that no lock can be held across a later fork.
            static POOL: RefCell<Option<(u32, Arc<ThreadPool>)>> = const { RefCell::new(None) };
        }
        let process = std::process::id();
        match FIRST_PROCESS.compare_exchange(0, process, Relaxed, Relaxed) {
            Err(first) if first != process => {}
            _ => return Ok(Self::Global),
        }
        POOL.with_borrow_mut(|slot| {
            if let Some((_, pool)) = slot.as_ref().filter(|(owner, _)| *owner == process) {
                return Ok(Self::AfterFork(Arc::clone(pool)));
            }
            let pool = ThreadPoolBuilder::new().build();
            let pool = Arc::new(pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?);
            // Dropping a parent's pool would signal threads that this process does not have.
            std::mem::forget(slot.replace((process, Arc::clone(&pool))));
            Ok(Self::AfterFork(pool))
        })
    }

    fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match self {
            Self::Global => work(),
            Self::AfterFork(pool) => pool.install(work),
        }
    }
}

/// Runs work that takes no longer than its input is large, without the GIL.
pub fn call<T: Send>(py: Python, work: impl FnOnce() -> daedal::Result<T> + Send) -> PyResult<T> {
    let threads = Threads::current()?;
    py.detach(|| threads.run(work)).map_err(raise)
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
    let threads = Threads::current()?;
    py.detach(|| {
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move || sender.send(threads.run(|| work(control))).ok());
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
    read.map_err(|error| PyValueError::new_err(Error::option(error).to_string()))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have no keys that JSON lacks")
}
