//! The built-in studies.

use daedal::Result;
use daedal_study::{Findings, Output, Setting, Shard, Study};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::host;

#[derive(Deserialize)]
pub struct Request {
    name: String,
    /// What `daedal study --set` takes.
    settings: Map<String, Value>,
}

pub fn run(request: Request) -> Result<Findings> {
    let settings = request.settings.iter().map(|(key, value)| Setting::new(key, value));
    let study = Study::open(&request.name)?.with(settings.collect::<Result<Vec<_>>>()?)?;
    study.run(Shard::WHOLE, Output::default(), &host::control())
}
