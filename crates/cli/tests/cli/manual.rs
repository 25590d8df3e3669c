//! The help, the man page, and every command that the docs show.

use std::path::{Path, PathBuf};

use crate::support::{Desk, daedal};

fn commands() -> Vec<String> {
    let help = daedal("--help").ok();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next()).filter(|&n| n != "help");
    names.map(String::from).collect()
}

#[test]
fn each_help_ends_with_examples() {
    assert!(commands().len() > 12);
    for command in commands() {
        let help = daedal(&format!("{command} --help")).ok();
        let (_, examples) = help.split_once("\nExamples:\n").unwrap_or_default();
        assert!(examples.contains(&format!("daedal {command}")), "{help}");
    }
}

#[test]
fn completions_and_man_pages_cover_every_command() {
    let desk = Desk::new();
    desk.run("man -o pages").ok();
    let script = daedal("completions bash").ok();
    for command in commands() {
        assert!(script.contains(&command), "{command}");
        assert!(desk.read(&format!("pages/daedal-{command}.1")).contains(".SH OPTIONS"));
    }
}

#[test]
fn a_mistyped_command_or_flag_suggests_the_nearest() {
    daedal("slove").fails(2, &["solve"]);
    daedal("maze --algorythm prim").fails(2, &["--algorithm"]);
    daedal("maze -s My first maze -w 5").fails(2, &[r#"-s "My first maze""#]);
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension() == Some("md".as_ref()))
        .chain([root.join("README.md")])
        .collect()
}

/// Runs each `sh` block that uses the program, in one folder a page. `# exit N` expects a status.
#[test]
#[cfg(unix)]
fn the_commands_in_the_docs_run() {
    let programs = Path::new(crate::support::PROGRAM).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    let mut blocks_run = 0;
    for page in pages() {
        let (desk, text) = (Desk::new(), std::fs::read_to_string(&page).unwrap());
        let blocks = text.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
        for block in blocks.filter(|block| block.contains("daedal ") && !block.contains("cargo ")) {
            let expecting = |line: &str| match line.split_once("# exit ") {
                Some((command, status)) => {
                    format!("s=0; {command} || s=$?; test $s = {}", &status[..1])
                }
                None => line.to_owned(),
            };
            let script = block.lines().map(expecting).collect::<Vec<_>>().join("\n");
            let mut shell = std::process::Command::new("bash");
            shell.args(["-exc", &script]).env("PATH", &path).current_dir(desk.path(""));
            let output = shell.output().unwrap();
            assert!(
                output.status.success(),
                "{page:?}:\n{}",
                String::from_utf8_lossy(&output.stderr)
            );
            blocks_run += 1;
        }
    }
    assert!(blocks_run > 0);
}

#[test]
fn the_links_in_the_docs_lead_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.parent().unwrap().join(target).exists(), "{page:?} links to {target}");
        }
    }
}
