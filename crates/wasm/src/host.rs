//! What the worker that runs a module provides.

use daedal::{Control, Progress};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str, done: f64, total: f64);
}

/// A control that passes progress on to the page. It sets no limit: Cancel ends the worker.
pub fn control() -> Control {
    Control::default().with_listener(|Progress { stage, done, total, .. }| {
        report_progress(stage, done as f64, total as f64);
    })
}
