//! The words and figures of a study's report. The explorer's browser tests check its layout.

use crate::support::Desk;

fn report(args: &str) -> String {
    let desk = Desk::new();
    desk.run(&format!("study {args} -o out")).ok();
    desk.read("out/report.html")
}

#[test]
fn its_words_fit_the_run() {
    let report = report("search --runs 7 --set size=30 --set density=10 --set solver=bfs,greedy");
    let (words, _) = report.split_once("<table>").unwrap();
    for expected in ["7 fields", "30×30", "10%", "bfs, greedy"] {
        assert!(words.contains(expected), "{expected}");
    }
    assert!(!["10×10", "30%", "Depth-first", "Three"].iter().any(|stale| words.contains(stale)));
}

#[test]
fn every_figure_is_explained_and_times_have_units() {
    for (study, term, words) in [
        ("harris --runs 9", "median ratio", "wrong turns included, divided by the number of steps"),
        ("search --runs 9", "mean expanded", "visited to look at their neighbours"),
        ("carvers --runs 2", "difficulty", "a score from 0 to 100"),
    ] {
        let report = report(study);
        let definition =
            report.lines().find(|line| line.contains(&format!("<dt>{term}:"))).unwrap();
        assert!(definition.contains(words), "{definition}");
        // Only the headings of figures have no class, the number of walls removed aside.
        let headings = report.split("<th>").skip(1).map(|rest| rest.split('<').next().unwrap());
        for heading in headings.filter(|&heading| heading != "removed") {
            assert!(report.contains(&format!("<dt>{heading}:")), "{study}: {heading}");
        }
    }
    let printed = Desk::new().run("study search --runs 50").ok();
    assert!(printed.contains("mean time (") && !printed.contains("0.0000"), "{printed}");
}

#[test]
fn a_table_too_wide_for_a_page_is_split_and_each_part_names_its_rows() {
    let report = report("carvers");
    let parts = report.matches("<table>").count();
    assert!(parts > 1 && report.contains(">236.4<"));
    assert_eq!(report.matches("<td class=\"text\">binary-tree<").count(), parts);
}
