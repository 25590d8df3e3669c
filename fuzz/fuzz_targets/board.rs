//! Coil boards.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if daedal_coil::format::is_board(bytes) {
        daedal_fuzz::read_and_use(bytes);
    }
});
