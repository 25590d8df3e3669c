//! What every format's writer is given, and what it does.

use std::io::{self, Write};

use daedal::{Direction, Point};
use serde::Serialize;

use crate::dataset::record::Record;
use crate::folder::{Draft, Folder};
use crate::kinds::{ArrayShape, Arrays, END_MARK};
use crate::row::Columns;

/// Writes the files of one split in one format.
pub(crate) trait Writer {
    fn add(&mut self, record: &Record) -> io::Result<()>;

    /// Gives the files their names. Until then they are drafts.
    fn finish(self: Box<Self>) -> io::Result<()>;
}

pub(crate) struct Context<'a> {
    pub folder: &'a Folder,
    pub split: &'a str,
    /// How many records the split will have.
    pub count: u64,
    pub shape: ArrayShape,
    pub columns: &'a Columns,
    pub study_text: &'a str,
    pub has_costs: bool,
    pub has_trace: bool,
}

impl Context<'_> {
    /// Begins a NumPy file. `element` is a NumPy type, written as Python.
    pub(super) fn array(&self, name: &str, element: &str, shape: &[u64]) -> io::Result<Draft> {
        let mut draft = self.folder.draft(name)?;
        daedal_maze::format::write_npy_header(element, shape, &mut draft)?;
        Ok(draft)
    }

    /// Records, rows and columns.
    pub(super) fn array_shape(&self) -> [u64; 3] {
        [self.count, self.shape.rows as u64, self.shape.columns as u64]
    }

    /// Writes a small file of JSON that follows from the study alone.
    pub(super) fn write_json(&self, name: &str, value: &impl Serialize) -> io::Result<()> {
        let mut draft = self.folder.draft(name)?;
        serde_json::to_writer(&mut draft, value)?;
        writeln!(draft)?;
        draft.finish()
    }
}

/// The NumPy type of bytes.
pub(super) const BYTES: &str = "'|u1'";

/// The squares of the route that `arrays` mark, both ends included; none if there is no route.
pub(super) fn route_squares(arrays: &Arrays, shape: ArrayShape) -> impl Iterator<Item = Point> {
    let mark = move |at: Point| arrays.solution[shape.index(at)];
    let start = arrays.ends.map(|[start, _]| start).filter(|&start| mark(start) != 0);
    std::iter::successors(start, move |&at| {
        (mark(at) != END_MARK).then(|| at.beside(Direction::from_index(usize::from(mark(at) - 1))))
    })
}
