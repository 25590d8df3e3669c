//! Moving AI scenarios.

use std::path::PathBuf;

use daedal_grid::Control;
use daedal_maze::format::{self, Hints};
use daedal_maze::search::{ScenarioReport, SearchMethod, SearchSettings, run_scenario};

fn run(map: &[u8], scenario: &[u8], solver: &str) -> ScenarioReport {
    let map = format::read(map, Hints::default()).unwrap().maze;
    let queries = format::read_scenario(scenario).unwrap();
    let method = solver.parse::<SearchMethod>().unwrap();
    run_scenario(&[(&map, &queries)], method, &SearchSettings::default(), &Control::default())
        .unwrap()
}

fn run_published(name: &str, solver: &str) -> ScenarioReport {
    let data = PathBuf::from(std::env::var_os("DAEDAL_DATA").expect("DAEDAL_DATA is set"));
    let read =
        |ending| std::fs::read(data.join(format!("mazes/movingai/{name}.{ending}"))).unwrap();
    run(&read("map"), &read("map.scen"), solver)
}

#[test]
fn rows_that_do_not_fit_are_reported_and_the_run_goes_on() {
    let map = "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n";
    let scenario = "version 1\n0 m 4 2 0 0 2 0 2\n0 m 4 2 0 0 3 0 3\n0 m 4 2 0 0 1 1 1\n\
                    0 m 9 9 0 0 8 8 11.31\n0 m 4 2 0 0 1 1 1.41421\n";
    let report = run(map.as_bytes(), scenario.as_bytes(), "astar");
    assert_eq!((report.queries, report.matched), (5, 1));
    let reasons: Vec<_> = report.mismatches.iter().map(|row| (row.line, &*row.reason)).collect();
    let expected = [
        (2, "the goal 2,0 is inside a wall"),
        (3, "no route was found (unsolvable)"),
        (4, "the route found costs 1.41421, not 1"),
        (5, "the goal 8,8 is off the board; the row is for a map of 9×9"),
    ];
    assert_eq!(reasons, expected);
}

#[test]
#[ignore = "needs the Moving AI maps in DAEDAL_DATA"]
fn every_optimal_method_matches_the_published_lengths_on_real_maps() {
    for method in SearchMethod::ALL
        .into_iter()
        .filter(|method| method.finds_cheapest(&SearchSettings::default()))
    {
        for (name, queries, misfits) in
            [("arena", 160, 0), ("lak304d", 773, 0), ("losttemple", 1238, 260)]
        {
            let report = run_published(name, method.name());
            let counts = (report.queries, report.mismatches.len());
            assert_eq!(counts, (queries, misfits), "{} on {name}", method.name());
        }
    }
    assert_eq!(run_published("maze512-32-9", "jps").matched, 8010);
}

#[test]
#[ignore = "needs the Moving AI maps in DAEDAL_DATA"]
fn prepared_maps_give_the_costs_of_a_star_on_every_query_of_real_maps() {
    for name in ["arena", "lak304d", "losttemple", "maze512-32-9"] {
        let [prepared, a_star] = ["prepared", "astar"].map(|solver| {
            Vec::from_iter(run_published(name, solver).rows.iter().map(|row| row.cost))
        });
        assert_eq!(prepared, a_star, "{name}");
    }
}
