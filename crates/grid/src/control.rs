//! How a caller stops long work and sees how far it has come.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Instant;

/// What ended work before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    /// The time allowed ran out.
    Time,
    /// The search used all the nodes it was allowed.
    Nodes,
    /// A branch went deeper than allowed.
    Depth,
    /// The caller asked for a stop, as Ctrl-C does.
    Interrupt,
    /// Going on would have taken more memory than is allowed.
    Memory,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "the time limit was reached",
            Self::Nodes => "the node limit was reached",
            Self::Depth => "the depth limit was reached",
            Self::Interrupt => "the run was interrupted",
            Self::Memory => "the work needs more memory than it can have",
        })
    }
}

impl std::error::Error for Limit {}

/// How far long work has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted, such as `edges decided`.
    pub stage: &'static str,
    /// How many are done.
    pub done: u64,
    /// How many there are; 0 until the work reports.
    pub total: u64,
}

/// A handle on long work. Clones share one interrupt and one progress report.
///
/// The default sets no limit.
#[derive(Clone, Debug, Default)]
pub struct Control {
    interrupted: Arc<AtomicBool>,
    progress: Arc<Mutex<Progress>>,
    listener: Option<fn(Progress)>,
    deadline: Option<Instant>,
}

impl Control {
    /// This handle, but stopping `limit` from now at the latest.
    pub fn with_time_limit(&self, limit: Option<Duration>) -> Self {
        let wanted = limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { deadline: wanted.into_iter().chain(self.deadline).min(), ..self.clone() }
    }

    /// This handle, but calling `listener` with each report of progress, on the thread that works.
    /// That serves where no other thread can ask for [`Control::progress`], as in a browser.
    pub fn with_listener(&self, listener: fn(Progress)) -> Self {
        Self { listener: Some(listener), ..self.clone() }
    }

    /// This handle for a part of the work, whose progress should not replace that of the whole.
    pub fn muted(&self) -> Self {
        Self { progress: Arc::default(), listener: None, ..self.clone() }
    }

    /// Asks the work to stop, from any thread.
    pub fn interrupt(&self) {
        self.interrupted.store(true, Relaxed);
    }

    /// Whether the work may go on. It reads the clock, so call it every few thousand steps.
    pub fn check(&self) -> Result<(), Limit> {
        if self.interrupted.load(Relaxed) {
            Err(Limit::Interrupt)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// Records progress for whoever is watching.
    pub fn report(&self, stage: &'static str, done: u64, total: u64) {
        let progress = Progress { stage, done, total };
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = progress;
        if let Some(listener) = self.listener {
            listener(progress);
        }
    }

    /// The latest report.
    pub fn progress(&self) -> Progress {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
