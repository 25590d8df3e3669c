//! Mazes as text of every format, and `.maz` bytes.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| daedal_fuzz::read_and_use(bytes));
