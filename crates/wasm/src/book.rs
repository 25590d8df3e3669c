//! Books and class sets.

use std::collections::BTreeMap;
use std::sync::Arc;

use daedal::{Error, Result};
use daedal_book::{Book, ContentsRow, Files, Plan};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::bytes::Bytes;
use crate::host;
use crate::memo::Memo;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Source {
    plan: Value,
    files: BTreeMap<String, Bytes>,
}

impl Source {
    fn make(&self) -> Result<Arc<Book>> {
        static LATEST: Memo<Source, Book> = Memo::new();
        LATEST.get(self, || self.make_afresh())
    }

    fn make_afresh(&self) -> Result<Book> {
        let plan: Plan = serde_json::from_value(self.plan.clone()).map_err(Error::option)?;
        let files: Files =
            self.files.iter().map(|(name, file)| (name.clone(), file.0.clone())).collect();
        plan.make(&files, &host::control())
    }
}

#[derive(Serialize)]
pub struct Outline {
    pages: usize,
    contents: Vec<ContentsRow>,
    notes: Vec<String>,
}

pub fn outline(source: Source) -> Result<Outline> {
    let book = source.make()?;
    Ok(Outline {
        pages: book.page_count(),
        contents: book.contents()?,
        notes: book.notes().to_vec(),
    })
}

#[derive(Deserialize)]
pub struct PageRequest {
    book: Source,
    page: usize,
}

pub fn page(request: PageRequest) -> Result<String> {
    request.book.make()?.page_svg(request.page)
}

#[derive(Deserialize)]
pub struct FileRequest {
    book: Source,
    part: Part,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Pages,
    Cover,
    Plan,
}

pub fn file(request: FileRequest) -> Result<Bytes> {
    let book = request.book.make()?;
    match request.part {
        Part::Pages => Bytes::written(|out| book.write_pdf(out, &host::control())),
        Part::Cover => Bytes::written(|out| book.write_cover(out)),
        Part::Plan => Ok(Bytes(book.plan().to_toml().into_bytes())),
    }
}

#[derive(Deserialize)]
pub struct RedoRequest {
    book: Source,
    number: usize,
}

/// The plan in which one puzzle is replaced.
pub fn redo(request: RedoRequest) -> Result<Plan> {
    let mut book = request.book.make_afresh()?;
    book.redo(request.number, &host::control())?;
    Ok(book.plan().clone())
}

pub fn read_plan(file: Bytes) -> Result<Plan> {
    let text = daedal::files::Input::new(&file.0[..])?.into_bytes()?;
    let not_text = |_| Error::content("a plan is TOML text, in UTF-8");
    Plan::from_toml(&String::from_utf8(text).map_err(not_text)?)
}

pub fn read_names(file: Bytes) -> Result<Value> {
    let list = daedal_book::read_names(&file.0)?;
    Ok(json!({ "names": list.names, "notes": list.notes }))
}
