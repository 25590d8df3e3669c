//! Moving AI scenarios.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for query in daedal_maze::format::read_scenario(bytes).unwrap_or_default() {
        assert!(query.optimal >= 0.0 && query.rounding > 0.0);
    }
});
