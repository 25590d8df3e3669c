//! py_maze's JSON and our own.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"{") {
        daedal_fuzz::read_and_use(bytes);
    }
});
