//! Datasets that are made in parts: stopped and carried on, or sharded and merged.

use std::fs;
use std::time::Duration;

use super::start;
use crate::support::Desk;

const STORED_SHARD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/study/stored-shard");

/// The data files of a folder, and what became of its candidates.
fn data(desk: &Desk, folder: &str) -> Vec<(String, Vec<u8>)> {
    let is_data =
        |name: &String| [".npy", ".parquet", ".csv"].iter().any(|end| name.ends_with(end));
    let with_bytes = |name: String| (name.clone(), fs::read(desk.path(folder).join(name)).unwrap());
    let files: Vec<_> = desk.names(folder).into_iter().filter(is_data).map(with_bytes).collect();
    assert!(files.len() > 4);
    files
}

#[test]
fn merged_shards_are_the_dataset_of_a_single_run() {
    for settings in [
        // Many duplicates across shards, so that the merge has to make more.
        "--set size=3 --set algorithm=wilson --runs 150",
        "--set ends=random --set 'splits={train=90,test=30}' --set 'stratify={solution=[2,30,60,200]}'",
        "--set kind=field --set stream=shared --set mud=20 --set 'where={open={min=70}}' --runs 60",
    ] {
        let desk = Desk::new();
        let study = format!("study dataset {settings}");
        desk.run(&format!("{study} -o whole")).ok();
        for part in 1..=3 {
            desk.run(&format!("{study} --shard {part}/3 -o part{part}")).ok();
        }
        assert!(!desk.names("part1").iter().any(|name| name.ends_with(".parquet")));
        desk.run("study --merge part2 part3 part1 -o merged").fails(0, &["came from the shards"]);
        assert!(data(&desk, "merged") == data(&desk, "whole"), "{settings}");

        let mut journal = fs::read(desk.path("part2/candidates.journal")).unwrap();
        let middle = journal.len() / 2;
        journal[middle] ^= 1;
        desk.write("part2/candidates.journal", journal);
        desk.run("study --merge part2 part3 part1 -o damaged").ok();
        assert!(data(&desk, "damaged") == data(&desk, "whole"), "{settings}");
    }
}

#[test]
fn a_killed_dataset_carries_on_to_the_same_files() {
    let desk = Desk::new();
    let study = "study dataset --set kind=coil --set size=12 --set extra_measures=grade --runs 300";
    desk.run(&format!("{study} -o whole")).ok();
    let saved = |folder: &str| {
        fs::metadata(desk.path(folder).join("candidates.journal")).map_or(0, |it| it.len())
    };
    // On a busy machine a run may end before the kill reaches it.
    let was_cut = |folder: &String| {
        let mut child = start(&desk, &format!("{study} -o {folder} --threads 1"));
        while saved(folder) < 10_000 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        !desk.path(folder).join("data.parquet").exists()
    };
    let folder = (0..20).map(|attempt| format!("cut{attempt}")).find(was_cut).unwrap();
    desk.run(&format!("{study} -o {folder}")).fails(0, &["candidates were in the folder already"]);
    assert!(data(&desk, &folder) == data(&desk, "whole"));
    assert_eq!(desk.names(&folder), desk.names("whole"));
}

#[test]
fn a_stored_journal_opens_and_a_later_version_is_refused() {
    let desk = Desk::new();
    desk.run(&format!("study '{STORED_SHARD}/1' -o whole")).ok();
    let merge = format!("study --merge '{STORED_SHARD}/1' '{STORED_SHARD}/2' -o merged");
    desk.run(&merge).fails(0, &["4 candidates came from the shards"]);
    assert!(data(&desk, "merged") == data(&desk, "whole"));
    desk.write("whole/candidates.journal", "daedal candidates 77\n");
    desk.run("study whole -o whole").fails(3, &["candidates.journal", "77"]);
}
