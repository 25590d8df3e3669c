//! Study files, as far as their checks.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(study) = daedal_study::Study::parse(text) {
        assert!(study.columns().next().is_some());
    }
});
