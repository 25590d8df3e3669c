//! One recipe in every spelling, and the formats that a new puzzle is saved in.

use daedal::{Puzzle, Recipe};
use serde_json::json;

use crate::support::{Desk, daedal};

#[test]
fn the_printed_command_of_a_recipe_makes_its_puzzle() {
    let recipes = [
        json!({"kind": "maze", "width": 7, "height": 4, "ends": "random", "seed": -3}),
        json!({"kind": "maze", "shape": "circle", "rings": 4, "braid": 0.25, "seed": "two words"}),
        json!({"kind": "maze", "difficulty": "easy", "quest_stages": 2, "collectibles": 3}),
        json!({"kind": "maze", "mask": [".#.", "###"], "width": 9, "algorithm": "wilson"}),
        json!({"kind": "field", "density": 35, "solvable": true, "ends": "random", "mud": 20}),
        json!({"kind": "coil", "width": 7, "height": 6, "unique": true, "difficulty": "easy"}),
        json!({"kind": "coil", "lim": "none", "keep_deadends": true, "picker": "last"}),
    ];
    for keys in recipes {
        let recipe = Recipe::from_json(keys).unwrap();
        let command = recipe.to_string().replace("daedal ", "");
        let printed = daedal(&format!("-q {command} -f json")).exits(0).out;
        assert_eq!(printed.parse::<Puzzle>().unwrap(), recipe.make().unwrap(), "{command}");
    }
}

#[test]
fn help_lists_every_setting() {
    for kind in daedal::Kind::ALL {
        let help = daedal(&format!("{kind} --help")).ok();
        for setting in Recipe::new(kind).settings() {
            assert!(help.contains(&format!("--{}", setting.flag())), "{kind} {}", setting.key);
        }
    }
}

#[test]
fn a_maze_is_saved_as_a_table_of_0_and_1_or_as_an_array() {
    let desk = Desk::new();
    desk.run("-q maze -w 2 -H 1 -o m.csv --save m.npy").ok();
    assert_eq!(desk.read("m.csv"), "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n");
    for file in ["m.csv", "m.npy"] {
        assert_eq!(desk.run(&format!("solve {file} -f json")).json()["steps"], 4);
    }
    desk.run("maze --shape hex -o hex.csv").fails(2, &["square", ".json"]);
}

#[test]
fn the_name_of_another_programs_format_is_refused() {
    let desk = Desk::new();
    for name in ["m.stl", "m.DXF", "m.tmx", "m.jpg", "m.obj.gz"] {
        desk.run(&format!("maze -o {name}")).fails(2, &[name, "cannot be saved as"]);
    }
    assert!(desk.names("").is_empty());
}
