//! daedal as WebAssembly, for the browser app in `web/`.
//!
//! It only converts and calls. A request is a method's name and a JSON value, and so is its reply;
//! `web/src/engine/api.ts` has their types. Every request says all that it needs, so the app can
//! cancel work by discarding a module and starting another.
//!
//! There are two modules, in `src/bin`. The linker keeps only what a module's methods reach, so
//! the small one has no fonts, PDF or picture reading, and is quick to download.

mod book;
mod bytes;
mod catalogue;
mod choice;
mod coil_game;
mod experiment;
mod host;
mod lab;
mod maze_game;
mod memo;
mod scene;
mod sheet;
mod solve;

use daedal::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Answers a request that the small module can serve.
pub fn call_small(method: &str, request: &str) -> Result<String> {
    match method {
        "catalogue" => reply(request, catalogue::catalogue),
        "outlines" => reply(request, catalogue::outlines),
        "preview" => reply(request, sheet::preview),
        "labBoard" => reply(request, lab::make),
        "search" => reply(request, lab::search),
        "queue" => reply(request, lab::queue),
        "playMaze" => reply(request, maze_game::play),
        "playCoil" => reply(request, coil_game::play),
        _ => Err(Error::option(format!("there is no method {method:?}"))),
    }
}

/// Answers any request.
pub fn call_full(method: &str, request: &str) -> Result<String> {
    match method {
        "previewWithFiles" => reply(request, sheet::preview_with_files),
        "mazeFile" => reply(request, sheet::file),
        "book" => reply(request, book::outline),
        "bookPage" => reply(request, book::page),
        "bookFile" => reply(request, book::file),
        "bookRedo" => reply(request, book::redo),
        "readPlan" => reply(request, book::read_plan),
        "readNames" => reply(request, book::read_names),
        "labFile" => reply(request, lab::document),
        "labOpen" => reply(request, lab::open),
        "experiment" => reply(request, experiment::run),
        "solve" => reply(request, solve::solve),
        "walls" => reply(request, solve::walls),
        "solvedPicture" => reply(request, solve::picture),
        _ => call_small(method, request),
    }
}

fn reply<Request: DeserializeOwned, Reply: Serialize>(
    request: &str,
    method: fn(Request) -> Result<Reply>,
) -> Result<String> {
    let request = serde_json::from_str(request).map_err(Error::option)?;
    serde_json::to_string(&method(request)?).map_err(Error::option)
}
