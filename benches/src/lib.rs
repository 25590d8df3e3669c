//! The harness of the benchmarks in `src/bin`: times, peak memory and ratios from one run.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The result of `work` and the seconds it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    let result = std::hint::black_box(work());
    (result, began.elapsed().as_secs_f64())
}

/// The least seconds of `runs` runs of `work`: the one that noise disturbed least.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    (0..runs).map(|_| timed(&mut work).1).fold(f64::INFINITY, f64::min)
}

/// The most memory this process has held, in MiB; NaN where `/proc` does not tell.
pub fn peak_mib() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kib = line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok());
    kib.unwrap_or(f64::NAN) / 1024.0
}

/// Runs this benchmark again with `args` and gives the numbers on the last line that it prints.
///
/// A peak never falls, so each case whose memory matters runs in a process of its own.
pub fn in_child(args: &[&str]) -> Vec<f64> {
    let program = std::env::current_exe().expect("the benchmark has a path");
    let output = Command::new(program).args(args).stderr(Stdio::inherit()).output();
    let output = output.expect("the benchmark can start itself");
    assert!(output.status.success(), "the case {args:?} failed: {}", output.status);
    let text = String::from_utf8_lossy(&output.stdout);
    let numbers = text.lines().last().unwrap_or_default().split_whitespace();
    numbers.map(|number| number.parse().expect("a case prints numbers")).collect()
}

/// Prints how many times as fast as `peer` we are.
pub fn print_ratio(job: &str, our_seconds: f64, peer: &str, peer_seconds: f64) {
    let ratio = peer_seconds / our_seconds;
    println!("{job}: {our_seconds:.4} s, {peer} {peer_seconds:.4} s, {ratio:.1} times as fast");
}

/// The folder of other people's files that `DAEDAL_DATA` names, if it is set.
pub fn data_folder() -> Option<PathBuf> {
    std::env::var_os("DAEDAL_DATA").map(PathBuf::from)
}
