//! The module that the app starts with.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a request in JSON, or throws the library's message as a string.
#[wasm_bindgen]
pub fn call(method: &str, request: &str) -> Result<String, String> {
    daedal_wasm::call_small(method, request).map_err(|error| error.to_string())
}

fn main() {}
