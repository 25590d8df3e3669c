//! `daedal study`.

mod files;
mod folders;
mod formats;
#[cfg(unix)]
mod own_work;
mod published;
mod reports;
mod saved_work;
mod scoring;
mod survey;
mod units;

use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::support::{Desk, PROGRAM, daedal};

fn summary(args: &str) -> Vec<Value> {
    daedal(&format!("study {args} -f json")).exits(0).json()["summary"].as_array().unwrap().clone()
}

fn column(rows: &[Value], key: &str) -> Vec<f64> {
    rows.iter().map(|row| row[key].as_f64().unwrap_or_else(|| panic!("no {key}: {row}"))).collect()
}

fn rows(desk: &Desk, folder: &str) -> Vec<Value> {
    let lines = desk.read(&format!("{folder}/rows.jsonl"));
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

fn start(desk: &Desk, args: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(shlex::split(args).unwrap()).current_dir(desk.path(""));
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// Runs a command that must succeed, and gives the most memory that it held, in MiB.
#[cfg(target_os = "linux")]
pub fn peak_mib(desk: &Desk, args: &str) -> f64 {
    let (mut child, mut peak) = (start(desk, args), f64::NAN);
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
        let status = status.unwrap_or_default();
        let kib = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        peak = kib.map_or(peak, |kib| kib.parse::<f64>().unwrap() / 1024.0);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert!(child.wait().unwrap().success());
    peak
}
