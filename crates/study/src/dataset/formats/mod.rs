//! The layouts in which a dataset can be written: one file of code for each.

mod hrm;
mod maze_dataset;
mod npy;
#[cfg(feature = "parquet")]
mod parquet;
mod searchformer;
mod writer;

use std::io;

use daedal::Result;

pub(super) use self::writer::{Context, Writer};
use crate::file::At;
use crate::file::schema::{DatasetTable, Format};
use crate::kinds::ArrayLayout;

/// Refuses a format that cannot hold the dataset's puzzles.
pub(super) fn check(
    format: &At<Format>,
    table: &DatasetTable,
    layouts: &[ArrayLayout],
) -> Result<()> {
    let are_plain_squares = layouts.iter().all(ArrayLayout::is_plain_route);
    let are_one_lattice = layouts.iter().all(|it| it.is_lattice && it.shape == layouts[0].shape);
    let complaint = match format.value {
        Format::Hrm if !are_plain_squares => {
            "`hrm` holds only fields and square mazes, without costs"
        }
        Format::Searchformer if table.trace.is_none() => "`searchformer` needs a `trace`",
        Format::MazeDataset if !are_one_lattice => {
            "`maze-dataset` holds only square mazes of one size, without a mask"
        }
        _ => return Ok(()),
    };
    Err(format.error(format!("the format {complaint}")))
}

/// The files of one split, and those that all splits share. The first is the main one.
pub(super) fn files(format: Format, split: &str, has_costs: bool) -> Vec<String> {
    match format {
        Format::Parquet => vec![parquet_file(split)],
        Format::Npy => npy::files(split, has_costs),
        Format::Hrm => hrm::files(split),
        Format::Searchformer => searchformer::files(split),
        Format::MazeDataset => maze_dataset::files(split),
    }
}

fn parquet_file(split: &str) -> String {
    format!("{split}.parquet")
}

pub(super) fn writer(format: Format, context: &Context) -> io::Result<Box<dyn Writer>> {
    Ok(match format {
        #[cfg(feature = "parquet")]
        Format::Parquet => Box::new(parquet::ParquetWriter::new(context)?),
        #[cfg(not(feature = "parquet"))]
        Format::Parquet => return Err(io::Error::other(crate::missing_feature("parquet"))),
        Format::Npy => Box::new(npy::NpyWriter::new(context)?),
        Format::Hrm => Box::new(hrm::HrmWriter::new(context)?),
        Format::Searchformer => Box::new(searchformer::SearchformerWriter::new(context)?),
        Format::MazeDataset => Box::new(maze_dataset::MazeDatasetWriter::new(context)?),
    })
}

/// What a format's files hold, for the dataset's card.
pub(super) fn description(format: Format) -> &'static str {
    match format {
        Format::Parquet => {
            "`SPLIT.parquet` has a row for each puzzle: its seed, settings and measures, the puzzle \
             as text in `puzzle`, and its solution in `moves`."
        }
        Format::Npy => {
            "`SPLIT-puzzles.npy` is indexed by record, row and column; on squares, 1 is a wall. \
             `SPLIT-solutions.npy` is 0 off the solution; 1, 2, 3 or 4 where that leaves up, right, \
             down or left; and 9 at its end. `SPLIT-measures.npy` holds the rows."
        }
        Format::Hrm => "`SPLIT.csv` and the folder `SPLIT` have the layout of HRM's Maze-Hard.",
        Format::Searchformer => {
            "`SPLIT.jsonl` has Searchformer's `prompt`, `reasoning` and `plan`, as lists of tokens."
        }
        Format::MazeDataset => {
            "`SPLIT-tokens.txt` and `SPLIT-pixels.npy` have the tokens and pixels of maze-dataset."
        }
    }
}
