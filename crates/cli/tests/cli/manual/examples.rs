//! Running the examples of the manual. Each page has a folder of its own, and is run in order.
//!
//! | Block | What is done with it |
//! |---|---|
//! | `sh` | It is run as a script. A line that ends in `# exit N` must give that status. |
//! | `console`, with `$` prompts | Each command is run, and must print the lines below it. |
//! | `console`, without prompts | Each line is a game or an animation, and is run in a terminal. |
//! | `bash` | It builds daedal in the checkout, and is left to `.ci/try-manual`. |
//! | `python`, `rust` | It is left to `test_docs.py`, or to the library's doc tests. |

#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Output};

use super::pages;
use crate::support::{Desk, PROGRAM};
use crate::terminal::Terminal;

/// Stands in for Slurm, by running each task of an array in turn.
const SBATCH: &str = r#"
sbatch() {
    if [[ "$*" == *--wrap* ]]; then
        bash -ec "${@: -1}"
    else
        for task in $(seq $(sed -nE 's/.*--array=([0-9]+)-([0-9]+).*/\1 \2/p' "${@: -1}")); do
            SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_PER_TASK=1 bash -e "${@: -1}" >&2 || return
        done
        echo 1
    fi
}
"#;

#[test]
fn the_commands_in_the_docs_run() {
    let doc_tests = include_str!("../../../../daedal/src/lib.rs");
    let mut blocks_run = 0;
    for page in pages() {
        let name = page.file_name().unwrap().to_str().unwrap();
        // A test's output is shown if it fails, and this then says where.
        println!("{name}");
        let desk = Desk::new();
        let text = std::fs::read_to_string(&page).unwrap();
        for block in text.split("\n```").skip(1).step_by(2) {
            let (language, code) = block.split_once('\n').unwrap();
            match language {
                "sh" => run_script(&desk, code),
                "console" if code.starts_with("$ ") => run_transcript(&desk, code),
                "console" => code.lines().for_each(|line| run_in_terminal(&desk, line)),
                "rust" if doc_tests.contains(&format!("docs/{name}")) => continue,
                "bash" | "python" | "text" => continue,
                _ => panic!("nothing runs this `{language}` block of {name}:\n{code}"),
            }
            blocks_run += 1;
        }
    }
    assert!(blocks_run > 50, "{blocks_run}");
}

fn without_comment(line: &str) -> &str {
    line.split(" # ").next().unwrap()
}

fn bash(desk: &Desk, script: &str) -> Output {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-ec", script]).env("PATH", path).current_dir(desk.path("")).output().unwrap()
}

fn run_script(desk: &Desk, code: &str) {
    let expect_status = |line: &str| match line.split_once("# exit ") {
        Some((command, status)) => format!("s=0; {command} || s=$?; test $s = {}", &status[..1]),
        None => line.to_owned(),
    };
    let lines: Vec<_> = code.lines().map(expect_status).collect();
    let output = bash(desk, &format!("{SBATCH}\nset -x\n{}", lines.join("\n")));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn run_transcript(desk: &Desk, code: &str) {
    for exchange in format!("\n{code}").split("\n$ ").skip(1) {
        let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let output = bash(desk, &format!("exec 2>&1\n{command}"));
        let printed = String::from_utf8_lossy(&output.stdout);
        assert_eq!(without_times(&printed), without_times(shown), "{command}");
        assert!(output.status.success() || shown.starts_with("daedal: "), "{command}");
    }
}

/// The lines of `text`, without the times that end the rows of a table. Those have six decimals.
fn without_times(text: &str) -> Vec<&str> {
    let is_time = |word: &str| {
        word.parse::<f64>().is_ok() && word.split_once('.').is_some_and(|(_, it)| it.len() == 6)
    };
    let lines = text.lines().map(|line| match line.rsplit_once(' ') {
        Some((rest, last)) if is_time(last) => rest,
        _ => line,
    });
    lines.map(str::trim_end).collect()
}

fn run_in_terminal(desk: &Desk, line: &str) {
    let args = without_comment(line).strip_prefix("daedal ");
    let args = args.unwrap_or_else(|| panic!("nothing runs this command: {line}"));
    Terminal::run(desk, args).shows("q quit").press("q").ends(0);
}
