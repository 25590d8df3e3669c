//! Prepares compiled modules for a browser: `daedal-bindgen FOLDER MODULE.wasm...`.
//!
//! This is what the program `wasm-bindgen --target web` does. That program has many more
//! dependencies to compile, and would have to be installed at just the version in `Cargo.lock`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = arguments.next().ok_or("usage: daedal-bindgen FOLDER MODULE.wasm...")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
    }
    Ok(())
}
