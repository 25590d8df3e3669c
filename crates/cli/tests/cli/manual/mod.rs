//! The help, the man page, and every command that the docs show.

mod examples;

use std::path::{Path, PathBuf};

use crate::support::{Desk, daedal};

pub fn commands() -> Vec<String> {
    let help = daedal("--help").ok();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next()).filter(|&n| n != "help");
    names.map(String::from).collect()
}

#[test]
fn each_help_ends_with_examples_that_parse() {
    assert!(commands().len() > 12);
    for command in commands() {
        let help = daedal(&format!("{command} --help")).ok();
        let (_, examples) = help.split_once("\nExamples:\n").unwrap_or_default();
        assert!(examples.contains(&format!("daedal {command}")), "{help}");
        let pipelines = examples.lines().flat_map(|line| line.split(['|', '&', '>']));
        for args in pipelines.filter_map(|example| example.trim().strip_prefix("daedal ")) {
            daedal(&format!("{args} --help")).ok();
        }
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
        .chain(["README.md", "ARCHITECTURE.md"].map(|name| root.join(name)))
        .collect()
}

#[test]
fn the_commands_within_sentences_parse() {
    let mut commands_found = 0;
    for page in pages() {
        let text = std::fs::read_to_string(page).unwrap();
        for rest in text.split("`daedal ").skip(1) {
            let (args, _) = rest.split_once('`').unwrap();
            daedal(&format!("{args} --help")).ok();
            commands_found += 1;
        }
    }
    assert!(commands_found > 10, "{commands_found}");
}

/// What a link writes after `#` to reach each heading of a page.
fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.replace(|it: char| !it.is_alphanumeric() && !" -_".contains(it), "");
        words.trim().replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn the_links_in_the_docs_lead_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_found = target.exists()
                && (anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor));
            assert!(is_found, "{page:?} links to {link}");
        }
    }
}
