//! The built-in studies against the figures that were published for them.

use super::{assert_near, column, rows, summary};
use crate::support::{Desk, daedal};

#[test]
fn harris_gives_the_published_table() {
    let table = summary("harris");
    assert_eq!(column(&table, "removed"), [0.0, 10.0, 20.0, 39.0]);
    assert_eq!(column(&table, "right_hand"), [1000.0, 594.0, 304.0, 62.0]);
    assert_eq!(column(&table, "left_hand"), column(&table, "right_hand"));
    assert_eq!([column(&table, "bfs"), column(&table, "runs")], [[1000.0; 4]; 2]);
    assert_eq!([&table[0]["mean_walk"], &table[0]["mean_shortest"]], [140.158, 53.176]);
    assert_near(column(&table, "median_ratio")[0], 2.3622, 1e-4);
    assert_near(column(&table, "max_ratio")[0], 41.444, 1e-3);
}

#[test]
fn harris_with_other_seeds_is_near_the_long_run() {
    for args in ["harris -s 7", "harris -s 'a word' --set stream=own"] {
        let table = summary(args);
        let expected = [(1000.0, 0.0), (581.6, 15.6), (295.0, 14.4), (74.2, 8.3)];
        for (found, (mean, deviation)) in column(&table, "right_hand").into_iter().zip(expected) {
            assert_near(found, mean, 4.0 * deviation);
        }
        assert_ne!(table[0]["mean_walk"], 140.158);
        assert_near(column(&table, "mean_walk")[0], 141.76, 4.0 * 2.8);
        assert_near(column(&table, "mean_shortest")[0], 54.82, 4.0);
        assert_near(column(&table, "median_ratio")[0], 2.28, 4.0 * 0.04);
    }
}

#[test]
fn search_gives_the_exact_totals() {
    let table = summary("search --runs 1000 -s 1");
    assert_eq!(Vec::from_iter(table.iter().map(|row| &row["solver"])), ["dfs", "bfs", "astar"]);
    assert_eq!(column(&table, "failures"), [215.0; 3]);
    assert_eq!(column(&table, "total_steps"), [15_472.0, 6844.0, 6844.0]);
    assert_eq!(column(&table, "total_expanded"), [24_893.0, 29_044.0, 12_033.0]);
    assert_eq!(table[2]["mean_expanded"], 12_033.0 / 785.0);
    assert!(column(&table, "mean_seconds")[0] > 0.0);
}

#[test]
fn search_with_another_seed_is_near_the_long_run() {
    let table = summary("search --runs 2500 -s 99");
    assert_near(column(&table, "failures")[0] / 2500.0, 0.1952, 4.0 * 0.4 / 50.0);
    let expected = [(32.27, 19.8), (36.57, 20.4), (14.90, 11.0)];
    for (found, (mean, deviation)) in column(&table, "mean_expanded").into_iter().zip(expected) {
        assert_near(found, mean, 4.0 * deviation / 2000f64.sqrt());
    }
}

#[test]
fn carvers_gives_the_published_means_and_covers_every_carver() {
    let table = summary("carvers");
    let names = daedal::Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    assert_eq!(Vec::from_iter(table.iter().map(|row| &row["algorithm"])), Vec::from_iter(names));
    assert_eq!(column(&table, "solution")[..2], [236.4, 76.0]);
    assert_eq!(column(&table, "difficulty")[..2], [39.85, 60.1]);
}

#[test]
fn intervals_are_those_of_the_textbooks() {
    let desk = Desk::new();
    desk.write(
        "s.toml",
        "runs = 20\npuzzle = { kind = 'maze' }\n[summary.columns]\nmean = { mean = 'seed' }\n\
         median = { median = 'seed' }\nsd = { sd = 'seed' }\nlow = { share = { seed = { max = 5 } } }",
    );
    let table = [desk.run("study s.toml -f json").json()["summary"][0].clone()];
    // Student's t with 19 degrees of freedom is 2.093; the median's ranks are the 6th and the 15th.
    let expected = [
        ("sd", 35f64.sqrt()),
        ("mean_high", 10.5 + 2.093 * (35.0f64 / 20.0).sqrt()),
        ("median", 10.5),
        ("median_low", 6.0),
        ("median_high", 15.0),
        ("low", 0.25),
        ("low_low", 0.1119),
        ("low_high", 0.4687),
    ];
    for (key, value) in expected {
        assert_near(column(&table, key)[0], value, 1e-4);
    }
    let few = summary("harris --runs 2 --set remove_walls=0");
    assert!(column(&few, "mean_shortest")[0] > 0.0 && few[0]["mean_shortest_low"] == 0.0);
    assert!(daedal("study harris --runs 20").ok().contains("[17, 20]"));
}

#[test]
fn coil_solvers_tries_every_setting_and_names_the_limit() {
    let desk = Desk::new();
    let run =
        desk.run("study coil-solvers --runs 2 --set size=12 --set node_limit=60 -o out -f json");
    let table = run.exits(0).json()["summary"].as_array().unwrap().clone();
    assert_eq!((table.len(), table[0]["solver"].as_str()), (1 + 24 * 4 * 2, Some("model")));
    let ended = column(&table, "solved").into_iter().zip(column(&table, "unresolved"));
    assert!(ended.into_iter().all(|(solved, unresolved)| solved + unresolved == 2.0));
    let rows = rows(&desk, "out");
    let unresolved: Vec<_> = rows.iter().filter(|row| row["status"] == "unresolved").collect();
    assert!(!unresolved.is_empty() && unresolved.iter().all(|row| row["limit"] == "nodes"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_million_runs_stay_under_200_mib() {
    assert!(
        super::peak_mib(&Desk::new(), "study harris --runs 83334 --set size=8 --set from=[4,0]")
            < 200.0
    );
}
