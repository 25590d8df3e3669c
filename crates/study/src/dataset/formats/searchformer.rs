//! Searchformer's records: a prompt, the trace of A*, and a plan, each as a list of tokens.

use std::io::{self, Write};

use daedal::Point;
use serde::Serialize;

use super::writer::{Context, Writer, route_squares};
use crate::dataset::record::Record;
use crate::folder::Draft;
use crate::kinds::ArrayShape;

const VOCABULARY_FILE: &str = "searchformer-vocabulary.json";

fn records_file(split: &str) -> String {
    format!("{split}.jsonl")
}

pub(super) fn files(split: &str) -> Vec<String> {
    vec![records_file(split), VOCABULARY_FILE.into()]
}

/// Every token, in the order of their ids: `bos`, `eos`, and then the rest sorted as text.
fn vocabulary(shape: ArrayShape) -> Vec<String> {
    let coordinates = (0..shape.rows.max(shape.columns)).map(|number| number.to_string());
    let costs = (0..shape.area()).map(|cost| format!("c{cost}"));
    let words = ["start", "goal", "wall", "create", "close", "plan"].map(String::from);
    let mut tokens: Vec<_> = coordinates.chain(costs).chain(words).collect();
    tokens.sort();
    ["bos", "eos"].map(String::from).into_iter().chain(tokens).collect()
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(rename = "_id")]
    id: u64,
    prompt: Vec<&'a str>,
    reasoning: Vec<&'a str>,
    plan: Vec<&'a str>,
}

pub(super) struct SearchformerWriter {
    shape: ArrayShape,
    /// The token of each coordinate.
    numbers: Vec<String>,
    records: Draft,
}

impl SearchformerWriter {
    pub fn new(context: &Context) -> io::Result<Self> {
        let shape = context.shape;
        context.write_json(VOCABULARY_FILE, &vocabulary(shape))?;
        Ok(Self {
            shape,
            numbers: (0..shape.rows.max(shape.columns)).map(|number| number.to_string()).collect(),
            records: context.folder.draft(&records_file(context.split))?,
        })
    }
}

impl Writer for SearchformerWriter {
    fn add(&mut self, record: &Record) -> io::Result<()> {
        let arrays = record.arrays();
        let clause =
            |word, at: Point| [word, self.numbers[at.x].as_str(), self.numbers[at.y].as_str()];
        let ends = ["start", "goal"].into_iter().zip(arrays.ends.into_iter().flatten());
        let squares = (0..arrays.used.rows)
            .flat_map(|y| (0..arrays.used.columns).map(move |x| Point::new(x, y)));
        let walls =
            squares.filter(|&at| arrays.puzzle[self.shape.index(at)] != 0).map(|at| ("wall", at));
        let line = Line {
            id: record.number,
            prompt: ends.chain(walls).flat_map(|(word, at)| clause(word, at)).collect(),
            reasoning: record.trace.iter().flat_map(|trace| trace.split(' ')).collect(),
            plan: route_squares(arrays, self.shape).flat_map(|at| clause("plan", at)).collect(),
        };
        serde_json::to_writer(&mut self.records, &line)?;
        writeln!(self.records)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        self.records.finish()
    }
}
