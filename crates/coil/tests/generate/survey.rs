//! Both orders of work against the published survey.

use daedal_coil::format::board_sha256;
use daedal_coil::generate::{CoilRecipe, SURVEY_SEEDS, survey};

use crate::make;

struct Row {
    name: String,
    recipe: CoilRecipe,
    open_percent: f64,
    hash: &'static str,
}

fn rows() -> Vec<Row> {
    let lines = include_str!("../golden/coil-survey.csv").lines().skip(1);
    assert_eq!((lines.clone().count(), survey().len()), (110, 110));
    let row = |(line, (name, recipe)): (&'static str, (String, CoilRecipe))| {
        let fields: Vec<_> = line.split(',').collect();
        assert_eq!(name, fields[0]);
        Row { name, recipe, open_percent: fields[5].parse().unwrap(), hash: fields[10] }
    };
    lines.zip(survey()).map(row).collect()
}

fn assert_published(rows: impl Iterator<Item = Row>) {
    let differs = |row: &Row| {
        let recipe = CoilRecipe { classic: true, ..row.recipe.clone() };
        !board_sha256(&make(&recipe).board).starts_with(row.hash)
    };
    assert_eq!(rows.filter(differs).map(|row| row.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn classic_gives_a_sample_of_the_published_boards() {
    assert_published(rows().into_iter().step_by(7));
}

#[test]
#[ignore = "makes 110 boards"]
fn classic_gives_every_published_board() {
    assert_published(rows().into_iter());
}

#[test]
#[ignore = "makes 330 boards"]
fn the_default_order_keeps_every_style() {
    let mut strays = Vec::new();
    for Row { name, recipe, open_percent, .. } in rows() {
        let open = |seed: u64| {
            make(&CoilRecipe { seed: seed.into(), ..recipe.clone() }).board.count_open()
        };
        let mean = SURVEY_SEEDS.map(open).iter().sum::<usize>() as f64 / 2700.0;
        let tolerance = if ["First", "Last"].contains(&recipe.segpicker.name) { 2.1 } else { 0.8 };
        println!("{name}: {:+.2}", mean - open_percent);
        if (mean - open_percent).abs() > tolerance {
            strays.push(name);
        }
    }
    assert_eq!(strays, [""; 0]);
}
