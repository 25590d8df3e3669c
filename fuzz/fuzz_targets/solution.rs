//! Coil paths and routes, in every form.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in ["x=3&y=3&board=X.......X", "S..\n.X.\n..G", "+-+-+\n|S G|\n+-+-+"] {
        let puzzle: daedal::Puzzle = puzzle.parse().expect("the sample is read");
        if let Ok(solution) = puzzle.parse_solution(text) {
            assert_eq!(puzzle.parse_solution(&solution.to_string()).ok(), Some(solution));
        }
    }
});
