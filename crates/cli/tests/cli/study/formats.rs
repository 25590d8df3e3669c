//! Datasets in the layouts of other projects. Python's tests give them to those projects' code.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};

use crate::dataset::{array, records};
use crate::support::Desk;

/// The route of a plain breadth-first search that tries down, left, right and then up.
fn marked_by_the_tie_rule(question: &[u8]) -> Vec<u8> {
    let find = |symbol| question.iter().position(|&other| other == symbol).unwrap();
    let mut parents = vec![None; 900];
    let mut queue = VecDeque::from([find(b'S')]);
    while let Some(at) = queue.pop_front() {
        for (dx, dy) in [(0, 1), (-1, 0), (1, 0), (0, -1)] {
            let [x, y] = [(at % 30).wrapping_add_signed(dx), (at / 30).wrapping_add_signed(dy)];
            if x < 30
                && y < 30
                && b" G".contains(&question[y * 30 + x])
                && parents[y * 30 + x].is_none()
            {
                parents[y * 30 + x] = Some(at);
                queue.push_back(y * 30 + x);
            }
        }
    }
    let mut answer = question.to_vec();
    for at in
        std::iter::successors(parents[find(b'G')], |&at| parents[at]).filter(|&at| at != find(b'S'))
    {
        answer[at] = b'o';
    }
    answer
}

#[test]
fn maze_hard_has_long_routes_in_the_files_of_hrm() {
    let desk = Desk::new();
    desk.run("study maze-hard --runs 12 -o out").ok();
    for split in ["train", "test"] {
        let [(header, inputs), (_, labels)] =
            ["inputs", "labels"].map(|name| array(&desk, &format!("out/{split}/all__{name}")));
        assert!(header.contains("'shape': (6,900,)"), "{header}");
        let spelt = |tokens: &[u8]| {
            Vec::from_iter(tokens.iter().map(|&token| b"_# SGo"[usize::from(token)]))
        };
        let table = desk.read(&format!("out/{split}.csv"));
        let lines: Vec<_> = table.lines().collect();
        assert_eq!((lines[0], lines.len()), ("source,question,answer,rating", 7));
        for ((line, input), label) in
            lines[1..].iter().zip(inputs.chunks(900)).zip(labels.chunks(900))
        {
            let [_, question, answer, rating] = line.split(',').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            assert_eq!([question.as_bytes(), answer.as_bytes()], [spelt(input), spelt(label)]);
            assert_eq!(answer.as_bytes(), marked_by_the_tie_rule(question.as_bytes()));
            let moves = answer.matches('o').count() + 1;
            assert!(moves >= 110 && rating == moves.to_string());
            assert!((270..=450).contains(&question.matches('#').count()));
        }
        let indices = array(&desk, &format!("out/{split}/all__group_indices")).1;
        assert_eq!(indices, Vec::from_iter((0..=6).flat_map(i32::to_le_bytes)));
        let metadata: Value =
            serde_json::from_str(&desk.read(&format!("out/{split}/dataset.json"))).unwrap();
        assert_eq!(
            [&metadata["seq_len"], &metadata["vocab_size"], &metadata["total_groups"]],
            [900, 6, 6]
        );
    }
    desk.write("out/train/notes.txt", "mine").run("study dataset --runs 2 -o out --restart").ok();
    assert!(desk.names("out/train") == ["notes.txt"] && !desk.path("out/test").exists());
}

#[test]
fn searchformer_s_trace_closes_the_squares_that_astar_expands() {
    for trace in ["deterministic", "random"] {
        let desk = Desk::new();
        desk.run(&format!("study searchformer --runs 20 --set trace={trace} -o out")).ok();
        let vocabulary: Vec<String> =
            serde_json::from_str(&desk.read("out/searchformer-vocabulary.json")).unwrap();
        assert_eq!(
            (&vocabulary[..3], vocabulary.len()),
            (&["bos", "eos", "0"].map(String::from)[..], 2 + 10 + 100 + 6)
        );
        let mut differs = false;
        for (line, record) in desk.read("out/train.jsonl").lines().zip(records(&desk, "out/train"))
        {
            let line: Value = serde_json::from_str(line).unwrap();
            let [prompt, reasoning, plan] = ["prompt", "reasoning", "plan"]
                .map(|key| serde_json::from_value::<Vec<String>>(line[key].clone()).unwrap());
            assert!(
                [&prompt, &reasoning, &plan]
                    .into_iter()
                    .flatten()
                    .all(|token| vocabulary.contains(token))
            );
            let point = |clause: &[String]| {
                json!([clause[1].parse::<u64>().unwrap(), clause[2].parse::<u64>().unwrap()])
            };
            assert_eq!(point(&prompt), json!([record["start_x"], record["start_y"]]));
            assert!((30..=50).contains(&(prompt.len() / 3 - 2)) && plan.len() / 3 >= 10);
            assert_eq!(record["solution"], plan.len() / 3 - 1);

            let puzzle: daedal::Puzzle = record["puzzle"].as_str().unwrap().parse().unwrap();
            let route = json!({"route": Vec::from_iter(plan.chunks(3).map(point))});
            puzzle.parse_solution(&route.to_string()).unwrap();
            let closed: Vec<_> =
                reasoning.chunks(5).filter(|clause| clause[0] == "close").map(point).collect();
            assert_eq!(HashSet::<_>::from_iter(&closed).len(), closed.len());
            differs |= json!(puzzle.solve_with("astar", &Default::default()).unwrap())["expanded"]
                != closed.len();
        }
        assert_eq!(differs, trace == "random");
    }
}

#[test]
fn maze_dataset_s_tokens_and_pixels_show_the_same_closed_maze() {
    for ends in ["random", "corners"] {
        let desk = Desk::new();
        desk.run(&format!("study maze-dataset --runs 10 --set size=4 --set ends={ends} -o out"))
            .ok();
        let (_, pixels) = array(&desk, "out/train-pixels");
        for (line, pixels) in
            desk.read("out/train-tokens.txt").lines().zip(pixels.chunks(9 * 9 * 3))
        {
            let between = |name: &str| {
                let (_, rest) = line.split_once(&format!("<{name}_START> ")).unwrap();
                let tokens = rest.split(&format!(" <{name}_END>")).next().unwrap().split(' ');
                let digit = |token: &str, index: usize| usize::from(token.as_bytes()[index] - b'0');
                let index = |token| (2 * digit(token, 1) + 1) * 9 + 2 * digit(token, 3) + 1;
                Vec::from_iter(tokens.filter(|token| token.starts_with('(')).map(index))
            };
            let mut expected = [[0u8; 3]; 81];
            let mut paint = |pair: &[usize], colour| {
                for index in [pair[0], (pair[0] + pair[1]) / 2, pair[1]] {
                    expected[index] = colour;
                }
            };
            between("ADJLIST").chunks(2).for_each(|pair| paint(pair, [255; 3]));
            between("PATH").windows(2).for_each(|pair| paint(pair, [0, 0, 255]));
            expected[between("ORIGIN")[0]] = [0, 255, 0];
            expected[between("TARGET")[0]] = [255, 0, 0];
            assert_eq!((pixels, line.matches(" ; ").count()), (expected.as_flattened(), 15));
        }
    }
}
