//! The progress bar of long work.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use daedal::Control;
use indicatif::{ProgressBar, ProgressStyle};

use crate::context::Context;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);

impl Context {
    /// Runs `work` under a time limit and Ctrl-C, showing what it reports if there is a terminal.
    pub fn with_progress<T>(&self, limit: Option<Duration>, work: impl FnOnce(&Control) -> T) -> T {
        let control = self.control.with_time_limit(limit);
        if self.quiet || !io::stderr().is_terminal() {
            return work(&control);
        }
        let (working, ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let control = &control;
            scope.spawn(move || {
                show(control, |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout));
            });
            let _working = working;
            work(control)
        })
    }
}

fn show(control: &Control, goes_on_after: impl Fn(Duration) -> bool) {
    if !goes_on_after(PATIENCE) {
        return;
    }
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(1).with_style(style("{spinner} working  {elapsed}"));
    while goes_on_after(REFRESH) {
        let progress = control.progress();
        if progress.total > 0 {
            bar.set_style(style("{bar:30} {percent:>3}% {msg}  {elapsed}"));
            bar.set_length(progress.total);
            bar.set_position(progress.done);
            bar.set_message(progress.stage);
        }
        bar.tick();
    }
    bar.finish_and_clear();
}
