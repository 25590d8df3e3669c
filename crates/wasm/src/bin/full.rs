//! The module that also has books, PDF, fonts, picture reading and studies.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a request in JSON, or throws the library's message as a string.
#[wasm_bindgen]
pub fn call(method: &str, request: &str) -> Result<String, String> {
    daedal_wasm::call_full(method, request).map_err(|error| error.to_string())
}

fn main() {}
