//! Building the explorer. The page itself is tested in a browser, from `crates/explorer`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::{Desk, data};

const HOOK: &str = "x=3&y=2&board=X.....";

/// A desk with a folder `boards` that holds these files.
fn desk_with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path("boards")).unwrap();
    for (name, content) in files {
        desk.write(&format!("boards/{name}"), content);
    }
    desk
}

fn explore(desk: &Desk, args: &str) -> Value {
    desk.run(&format!("explore {args} -o site -f json")).exits(0).json()
}

/// The value that one of the site's scripts hands to the page.
fn delivered(desk: &Desk, script: &str) -> Value {
    let text = desk.read(&format!("site/explorer/{script}"));
    serde_json::from_str(&text["daedal(".len()..text.len() - ");\n".len()]).unwrap()
}

fn entries(desk: &Desk) -> Vec<Value> {
    delivered(desk, "index.js")["entries"].as_array().unwrap().clone()
}

fn column(desk: &Desk, key: &str) -> Value {
    entries(desk).iter().map(|entry| entry[key].clone()).collect()
}

fn record_file(entry: &Value) -> String {
    format!("boards/{}/record.js", entry["id"].as_str().unwrap())
}

fn written_at(desk: &Desk, entry: &Value) -> SystemTime {
    let file = desk.path("site/explorer").join(record_file(entry));
    fs::metadata(file).unwrap().modified().unwrap()
}

fn board_folder(desk: &Desk, entry: &Value) -> PathBuf {
    desk.path("site/explorer/boards").join(entry["id"].as_str().unwrap())
}

/// Checks that the site holds a record for each board that it lists, and nothing more.
fn assert_whole(desk: &Desk) {
    let entries = entries(desk);
    for entry in &entries {
        assert!(board_folder(desk, entry).join("record.js").is_file(), "{entry}");
    }
    assert_eq!(desk.names("site/explorer/boards").len(), entries.len());
    assert_eq!(
        desk.names("site/explorer"),
        ["boards", "built-by-daedal", "index.js", "page.css", "page.js"]
    );
    assert_eq!(desk.names("site"), ["explorer", "index.html"]);
}

/// The collection of the board that a link with this id opens.
fn collection_opened_by(desk: &Desk, id: &Value) -> Option<String> {
    let answers =
        |entry: &&Value| entry["id"] == *id || entry["former_ids"].as_array().unwrap().contains(id);
    let entries = entries(desk);
    assert!(entries.iter().filter(answers).count() <= 1, "{id} names several boards");
    entries.iter().find(answers).map(|entry| entry["collection"].as_str().unwrap().to_owned())
}

fn write_deep(desk: &Desk, name: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
    desk.write(name, content);
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for inside in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if inside.path().is_dir() {
            copy_folder(&inside.path(), &to.join(inside.file_name()));
        } else {
            fs::copy(inside.path(), to.join(inside.file_name())).unwrap();
        }
    }
}

/// A desk with the folder `runs`, and the `site` that the first release built from it.
fn desk_with_first_site() -> Desk {
    let desk = Desk::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("../explorer/tests/stored");
    copy_folder(&stored, &desk.path(""));
    desk
}

#[test]
fn a_page_that_its_owner_has_edited_is_never_replaced() {
    let new_site = desk_with_first_site();
    explore(&new_site, "runs");
    for desk in [new_site, desk_with_first_site()] {
        let page = desk.read("site/index.html");
        let edits = [page.replace("<title>", "<title>My "), page.clone() + "<p>Hi", "mine".into()];
        for edited in edits {
            desk.write("site/index.html", &edited);
            desk.run("explore runs -o site").fails(2, &["site", "index.html has been changed"]);
            assert_eq!(desk.read("site/index.html"), edited);
        }
        desk.write("site/index.html", page.replace('\n', "\r\n"));
        explore(&desk, "runs");
        fs::remove_file(desk.path("site/index.html")).unwrap();
        explore(&desk, "runs");
        assert_whole(&desk);
    }
}

#[test]
fn a_build_waits_for_another_in_the_same_folder() {
    let desk = desk_with(&[("a.coil", HOOK), ("b.coil", HOOK)]);
    explore(&desk, "boards/a.coil");
    let other_build = File::create(desk.path("site/explorer/built-by-daedal")).unwrap();
    other_build.lock().unwrap();
    thread::scope(|scope| {
        let build = scope.spawn(|| explore(&desk, "boards"));
        thread::sleep(Duration::from_millis(500));
        let has_waited = !build.is_finished() && desk.names("site/explorer/boards").len() == 1;
        drop(other_build);
        assert!(has_waited);
    });
    assert_eq!(entries(&desk).len(), 2);
}

#[test]
fn builds_that_start_together_leave_a_whole_site() {
    let desk = Desk::new();
    for number in 0..60 {
        write_deep(&desk, &format!("set{}/{number}.coil", number % 3), HOOK);
    }
    for _ in 0..2 {
        thread::scope(|scope| {
            for set in ["set0", "set1", "set2"] {
                scope.spawn(|| explore(&desk, set));
            }
        });
        assert_whole(&desk);
        assert_eq!(entries(&desk).len(), 20);
    }
}

#[test]
fn building_again_repairs_any_file_that_is_missing_or_cut_short() {
    let desk = desk_with(&[("a.coil", HOOK), ("b.coil", HOOK)]);
    explore(&desk, "boards");
    let folder = board_folder(&desk, &entries(&desk)[0]);
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() > 4);
    for (number, file) in files.iter().enumerate() {
        let content = fs::read(file).unwrap();
        match number % 2 {
            0 => fs::remove_file(file).unwrap(),
            _ => fs::write(file, &content[..content.len() / 2]).unwrap(),
        }
        assert_eq!(explore(&desk, "boards")["built"], 1, "{file:?}");
        assert_eq!(fs::read(file).unwrap(), content);
    }
}

#[test]
fn building_again_clears_what_a_killed_build_left_and_nothing_else() {
    let desk = desk_with(&[("a.coil", HOOK)]);
    explore(&desk, "boards");
    desk.write("site/explorer/draft", "daedal({");
    write_deep(&desk, "site/explorer/boards/0123456789ab/map.png", "");
    fs::remove_file(board_folder(&desk, &entries(&desk)[0]).join("entry.json")).unwrap();
    assert_eq!(explore(&desk, "boards")["built"], 1);
    assert_whole(&desk);

    write_deep(&desk, "site/explorer/boards/notes/mine.txt", "mine");
    explore(&desk, "boards");
    assert_eq!(desk.read("site/explorer/boards/notes/mine.txt"), "mine");
}

#[test]
fn ids_and_names_come_from_paths_and_not_from_the_order_found() {
    let desk = desk_with_first_site();
    fs::remove_dir_all(desk.path("site")).unwrap();
    explore(&desk, "runs/c/puzzles runs/a/puzzles");
    assert_eq!(column(&desk, "source"), json!(["c/puzzles", "c/puzzles", "a/puzzles"]));
    assert_eq!(
        column(&desk, "title"),
        json!(["one.coil (c/puzzles)", "two.coil", "one.coil (a/puzzles)"])
    );
    let ids = column(&desk, "id");

    fs::remove_dir_all(desk.path("site")).unwrap();
    write_deep(&desk, "runs/b/puzzles/one.coil", HOOK);
    explore(&desk, "./runs/");
    assert_eq!(collection_opened_by(&desk, &ids[0]).unwrap(), "c/puzzles");
    assert_eq!(collection_opened_by(&desk, &ids[2]).unwrap(), "a/puzzles");
}

#[test]
fn links_of_the_first_release_open_their_boards() {
    let opened = |desk: &Desk, ids: &Value| -> Value {
        ids.as_array().unwrap().iter().map(|id| collection_opened_by(desk, id)).collect()
    };
    let desk = desk_with_first_site();
    let ids = column(&desk, "id");
    // The first release gave this board the id of the one that it now comes before.
    write_deep(&desk, "runs/b/puzzles/one.coil", "x=3&y=2&board=XXX...");
    for _ in 0..2 {
        explore(&desk, "runs");
        assert_eq!(opened(&desk, &ids), json!(["a/puzzles", "c/puzzles", "c/puzzles"]));
        assert_whole(&desk);
    }
    fs::remove_dir_all(desk.path("runs/a")).unwrap();
    explore(&desk, "runs");
    assert_eq!(opened(&desk, &ids), json!([null, "c/puzzles", "c/puzzles"]));

    let elsewhere = desk_with_first_site();
    fs::remove_dir_all(elsewhere.path("site")).unwrap();
    explore(&elsewhere, "runs");
    assert_eq!(opened(&elsewhere, &ids), json!(["a/puzzles", "c/puzzles", "c/puzzles"]));
}

#[test]
fn a_link_follows_a_board_whose_folder_is_renamed() {
    let desk = desk_with(&[("a.coil", HOOK)]);
    explore(&desk, "boards");
    let id = &column(&desk, "id")[0];
    fs::rename(desk.path("boards"), desk.path("levels")).unwrap();
    explore(&desk, "levels");
    assert_eq!(collection_opened_by(&desk, id).unwrap(), "levels");
}

#[test]
fn a_source_that_is_an_object_is_named_by_its_label() {
    let record = r#"{"schemaVersion":1,"title":"Strip","stats":{},
        "source":{"id":"mine","label":"My boards","description":"an example"}}"#;
    let desk = desk_with(&[("level.board.gz", HOOK), ("stats.json", record)]);
    explore(&desk, "boards");
    assert_eq!(
        [column(&desk, "title"), column(&desk, "source")],
        [json!(["Strip"]), json!(["My boards"])]
    );
}

#[test]
fn a_record_without_its_board_is_skipped_with_its_previews() {
    let desk = desk_with(&[("a.coil", HOOK)]);
    write_deep(&desk, "boards/lost/stats.json", r#"{"schemaVersion":1,"sourceBoard":"a.board"}"#);
    desk.run("maze -w 4 -H 4 -s 1 -o boards/lost/preview.png").exits(0);
    let run = desk.run("explore boards -o site");
    assert!(run.out.starts_with("1 board (1 built, 0 unchanged, 1 skipped)"), "{run:?}");
    run.fails(0, &["lost", "record has no board"]);
}

#[test]
fn building_again_redoes_only_what_changed() {
    let desk = desk_with(&[("a.coil", HOOK), ("b.coil", HOOK)]);
    assert_eq!(explore(&desk, "boards")["built"], 2);
    let first = entries(&desk).remove(0);
    let before = written_at(&desk, &first);

    desk.write("boards/c.coil", HOOK);
    let report = explore(&desk, "boards");
    assert_eq!([&report["built"], &report["kept"]], [1, 2]);
    desk.write("boards/b.coil", "x=3&y=2&board=..X...");
    assert_eq!(explore(&desk, "boards")["built"], 1);
    desk.write("boards/c.solution", "x=1&y=0&path=RDL");
    assert_eq!(explore(&desk, "boards")["built"], 1);
    assert_eq!(column(&desk, "solved"), json!([false, false, true]));

    fs::remove_file(desk.path("boards/b.coil")).unwrap();
    assert_eq!(explore(&desk, "boards")["built"], 0);
    assert_eq!(fs::read_dir(desk.path("site/explorer/boards")).unwrap().count(), 2);
    assert_eq!((entries(&desk).remove(0), written_at(&desk, &first)), (first, before));
}

#[test]
fn what_cannot_be_read_is_named_and_skipped() {
    let files = [("good.coil", HOOK), ("short.coil", "x=9&y=9&board=.."), ("README.md", "Hello")];
    let desk = desk_with(&files);
    fs::create_dir(desk.path("boards/half")).unwrap();
    desk.write("boards/half/level.board.gz", HOOK);
    let run = desk.run("explore boards absent.coil -o site");
    assert!(run.out.starts_with("1 board (1 built, 0 unchanged, 3 skipped)"), "{run:?}");
    run.fails(
        0,
        &["short.coil: the board has 2 cells", "half: this specimen is unfinished", "absent.coil"],
    );
}

#[test]
fn with_nothing_to_show_the_old_site_stays() {
    let desk = desk_with(&[("a.coil", HOOK)]);
    desk.run("explore absent -o site").fails(4, &["absent", "no puzzle"]);
    desk.write("short.coil", "x=2&y=2&board=.").run("explore short.coil -o site").exits(3);
    assert!(!desk.path("site").exists());
    explore(&desk, "boards");
    desk.write("bad.coil", "x=9&y=9&board=..")
        .run("explore bad.coil -o site")
        .fails(3, &["bad.coil"]);
    assert_eq!(delivered(&desk, &record_file(&entries(&desk)[0]))["layers"]["width"], 3);
}

#[test]
fn someone_elses_page_is_not_overwritten() {
    let desk = desk_with(&[("a.coil", HOOK), ("index.html", "mine")]);
    desk.run("explore boards -o boards").fails(2, &["boards", "index.html"]);
    assert_eq!(desk.read("boards/index.html"), "mine");
}

#[test]
fn a_site_inside_its_collection_is_not_explored() {
    let desk = desk_with(&[("a.coil", HOOK)]);
    explore(&desk, ".");
    let report = explore(&desk, ". boards/a.coil");
    assert_eq!([&report["boards"], &report["skipped"]], [&json!(1), &json!([])]);
}

#[test]
fn every_board_of_an_old_coil_file_is_listed() {
    let desk = desk_with(&[("old.coil", "3x2 seed=0\nX..\n...\n2x1 seed=1\n..\n")]);
    explore(&desk, "boards");
    assert_eq!(column(&desk, "title"), json!(["old #1", "old #2"]));
    assert_eq!(column(&desk, "size"), json!(["3×2", "2×1"]));
}

#[test]
fn boards_on_lines_of_their_own_are_all_listed() {
    let two_boards = "x=2&y=2&board=....\nx=3&y=1&board=.X.\n";
    let desk = desk_with(&[("two.coil", two_boards), ("lines.txt", two_boards)]);
    explore(&desk, "boards");
    assert_eq!(column(&desk, "title"), json!(["lines #1", "lines #2", "two #1", "two #2"]));
    desk.pipe(two_boards, "explore - -o site").exits(0);
    assert_eq!(column(&desk, "size"), json!(["2×2", "3×1"]));

    desk.write("cut.coil", format!("{two_boards}x=3&y=3&board=.."));
    desk.run("explore cut.coil -o site").fails(0, &["cut.coil", "board 3", "rest of the file"]);
    assert_eq!(entries(&desk).len(), 2);
}

#[test]
fn a_cheap_route_is_not_faulted_for_being_long() {
    let desk = desk_with(&[]);
    desk.write("hills.csv", "1,9,1\n1,1,1\n");
    desk.run("draw hills.csv --costs --from 0,0 --to 2,0 -o boards/hills.json").exits(0);
    explore(&desk, "boards");
    let notes = delivered(&desk, &record_file(&entries(&desk)[0]))["notes"].to_string();
    assert!(notes.contains("costs are not drawn") && !notes.contains("is shorter"), "{notes}");
}

#[test]
fn solve_adds_the_solutions_that_exist() {
    let desk = desk_with(&[("a.coil", HOOK), ("b.coil", "x=3&y=1&board=.X.")]);
    explore(&desk, "boards --solve");
    assert_eq!(column(&desk, "solved"), json!([true, false]));
    assert_eq!(column(&desk, "unsolvable"), json!([false, true]));
    let notes = &delivered(&desk, &record_file(&entries(&desk)[1]))["notes"];
    assert!(notes.to_string().contains("proved that there is no solution"), "{notes}");
}

#[test]
fn a_study_shows_the_same_boards_whether_or_not_it_saved_them() {
    let desk = Desk::new();
    let study = "version = 1\nseeds = [1, 2]\n[puzzle]\nkind = 'coil'\nsize = 9\npicker = ['first', 'last']";
    desk.write("study.toml", study);
    let shown = ["", "--puzzles"].map(|flag| {
        desk.run(&format!("study study.toml {flag} -o out{flag}")).ok();
        assert_eq!(explore(&desk, &format!("out{flag}"))["skipped"], json!([]));
        let row = |entry: &Value| {
            json!([entry["configuration"], entry["seed"], entry["values"]]).to_string()
        };
        let mut rows: Vec<String> = entries(&desk).iter().map(row).collect();
        rows.sort();
        rows
    });
    assert_eq!(shown[0].len(), 4);
    assert_eq!(shown[0], shown[1]);
}

#[test]
fn a_study_whose_puzzles_have_no_recipes_of_their_own_is_made_again() {
    let desk = Desk::new();
    let [saved, remade] = ["--puzzles", ""].map(|flag| {
        desk.run(&format!("study harris --runs 3 {flag} -o out{flag}")).ok();
        assert_eq!(explore(&desk, &format!("out{flag}"))["skipped"], json!([]));
        (column(&desk, "configuration"), column(&desk, "values"))
    });
    assert_eq!(saved, remade);
    let titles = column(&desk, "title");
    assert_eq!(titles[0], "remove_walls=0 · seed 20260930");
    assert_eq!(titles[11], "remove_walls=39 · seed 20260930, trial 2");
}

#[test]
#[ignore = "needs other people's files"]
fn the_real_levels_and_mazes_are_all_listed() {
    let desk = Desk::new();
    let paths = ["coil", "mazes/text", "mazes/micromouse"]
        .map(|path| format!("'{}'", data(path).display()));
    assert_eq!(explore(&desk, &paths.join(" "))["skipped"], json!([]));
    let count = |kind: &str| entries(&desk).iter().filter(|entry| entry["kind"] == kind).count();
    assert_eq!(count("coil"), 82);
    assert_eq!(count("maze") + count("field"), 25);
}

#[test]
fn a_saved_route_is_noted_only_if_another_is_shorter() {
    let field = "S.G\n...\n";
    let desk = desk_with(&[
        ("a.txt", field),
        ("a.solution", "DRRU"),
        ("b.txt", field),
        ("b.solution", "RR"),
        ("c.txt", field),
    ]);
    explore(&desk, "boards");
    let notes = |entry| delivered(&desk, &record_file(entry))["notes"].clone();
    assert_eq!(
        entries(&desk).iter().map(notes).collect::<Value>(),
        json!([
            ["The saved route is drawn, but one of 2 steps is shorter."],
            [],
            ["When the page was built, the solver found this solution."]
        ])
    );
}
