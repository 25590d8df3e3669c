//! The files of Maze-Hard, as the Hierarchical Reasoning Model's code reads them.

use std::io::{self, Write};

use serde::Serialize;

use super::writer::{BYTES, Context, Writer};
use crate::dataset::record::Record;
use crate::folder::Draft;
use crate::kinds::ArrayShape;

/// Each symbol's token is its position here. Token 0 is padding, which no record has.
const SYMBOLS: &[u8; 6] = b"_# SGo";
const WALL: u8 = 1;
const FLOOR: u8 = 2;
const START: u8 = 3;
const GOAL: u8 = 4;
const PATH: u8 = 5;

const IDENTIFIERS_FILE: &str = "identifiers.json";
const ARRAYS: [&str; 5] =
    ["inputs", "labels", "puzzle_identifiers", "puzzle_indices", "group_indices"];

fn table_file(split: &str) -> String {
    format!("{split}.csv")
}

fn array_file(split: &str, array: &str) -> String {
    format!("{split}/all__{array}.npy")
}

fn metadata_file(split: &str) -> String {
    format!("{split}/dataset.json")
}

pub(super) fn files(split: &str) -> Vec<String> {
    let others = [table_file(split), metadata_file(split), IDENTIFIERS_FILE.into()];
    others.into_iter().chain(ARRAYS.map(|array| array_file(split, array))).collect()
}

/// Each puzzle is a group of its own, with one example.
#[derive(Serialize)]
struct Metadata {
    pad_id: u8,
    ignore_label_id: u8,
    blank_identifier_id: u8,
    vocab_size: usize,
    seq_len: usize,
    num_puzzle_identifiers: u8,
    total_groups: u64,
    mean_puzzle_examples: u8,
    total_puzzles: u64,
    sets: [&'static str; 1],
}

pub(super) struct HrmWriter {
    shape: ArrayShape,
    table: csv::Writer<Draft>,
    inputs: Draft,
    labels: Draft,
    /// The arrays of indices, which are complete from the start.
    indices: Vec<Draft>,
}

impl HrmWriter {
    pub fn new(context: &Context) -> io::Result<Self> {
        let Context { split, count, shape, .. } = *context;
        context.write_json(IDENTIFIERS_FILE, &["<blank>"])?;
        let metadata = Metadata {
            pad_id: 0,
            ignore_label_id: 0,
            blank_identifier_id: 0,
            vocab_size: SYMBOLS.len(),
            seq_len: shape.area(),
            num_puzzle_identifiers: 1,
            total_groups: count,
            mean_puzzle_examples: 1,
            total_puzzles: count,
            sets: ["all"],
        };
        context.write_json(&metadata_file(split), &metadata)?;
        let integers = |name: &str, length: u64, value: fn(u64) -> u64| {
            let mut draft = context.array(&array_file(split, name), "'<i4'", &[length])?;
            (0..length)
                .try_for_each(|index| draft.write_all(&(value(index) as i32).to_le_bytes()))?;
            io::Result::Ok(draft)
        };
        let tokens =
            |name| context.array(&array_file(split, name), BYTES, &[count, shape.area() as u64]);
        let mut table = csv::Writer::from_writer(context.folder.draft(&table_file(split))?);
        table.write_record(["source", "question", "answer", "rating"])?;
        Ok(Self {
            shape,
            table,
            inputs: tokens("inputs")?,
            labels: tokens("labels")?,
            indices: vec![
                integers("puzzle_identifiers", count, |_| 0)?,
                integers("puzzle_indices", count + 1, |index| index)?,
                integers("group_indices", count + 1, |index| index)?,
            ],
        })
    }
}

impl Writer for HrmWriter {
    fn add(&mut self, record: &Record) -> io::Result<()> {
        let arrays = record.arrays();
        let mut input: Vec<u8> =
            arrays.puzzle.iter().map(|&wall| if wall == 0 { FLOOR } else { WALL }).collect();
        if let Some([start, goal]) = arrays.ends {
            input[self.shape.index(start)] = START;
            input[self.shape.index(goal)] = GOAL;
        }
        let on_route =
            |(&token, &mark): (&u8, &u8)| if token == FLOOR && mark != 0 { PATH } else { token };
        let label: Vec<u8> = input.iter().zip(&arrays.solution).map(on_route).collect();
        self.inputs.write_all(&input)?;
        self.labels.write_all(&label)?;

        let spell =
            |tokens: &[u8]| tokens.iter().map(|&token| SYMBOLS[usize::from(token)]).collect();
        let moves = arrays.solution.iter().filter(|&&mark| mark != 0).count().saturating_sub(1);
        let fields: [Vec<u8>; 4] =
            ["daedal".into(), spell(&input), spell(&label), moves.to_string().into()];
        Ok(self.table.write_record(fields)?)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        let table = self.table.into_inner().map_err(|error| error.into_error())?;
        self.indices
            .into_iter()
            .chain([self.inputs, self.labels, table])
            .try_for_each(Draft::finish)
    }
}
