//! The layers of a `.tmj` file. The parser refuses JSON that nests more than 128 deep.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Chunk, Layer, Map};
use crate::format::ReadError;

#[derive(Deserialize)]
struct Stored {
    orientation: String,
    layers: Vec<StoredLayer>,
}

/// A layer, a group of layers or a chunk, which share their keys.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredLayer {
    name: String,
    r#type: String,
    encoding: String,
    compression: String,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    data: Option<Box<RawValue>>,
    chunks: Vec<StoredLayer>,
    layers: Vec<StoredLayer>,
}

impl StoredLayer {
    fn chunk(&self) -> Result<Chunk, ReadError> {
        let Self { x, y, width, height, .. } = *self;
        let mut chunk = Chunk { x, y, width, height, ..Chunk::default() };
        match self.data.as_deref().map(RawValue::get) {
            Some(text) if text.starts_with('"') => chunk.text = serde_json::from_str(text)?,
            Some(list) => chunk.listed = serde_json::from_str(list)?,
            None => {}
        }
        Ok(chunk)
    }

    /// Adds this layer, or those of this group, to `layers`.
    fn gather(self, layers: &mut Vec<Layer>) -> Result<(), ReadError> {
        if self.r#type != "tilelayer" {
            return self.layers.into_iter().try_for_each(|inner| inner.gather(layers));
        }
        let chunks = match self.data {
            Some(_) => vec![self.chunk()?],
            None => self.chunks.iter().map(Self::chunk).collect::<Result<_, _>>()?,
        };
        let Self { name, encoding, compression, .. } = self;
        layers.push(Layer { name, encoding, compression, chunks });
        Ok(())
    }
}

pub fn read(bytes: &[u8]) -> Result<Map, ReadError> {
    let stored: Stored = serde_json::from_slice(bytes)?;
    let mut layers = Vec::new();
    stored.layers.into_iter().try_for_each(|layer| layer.gather(&mut layers))?;
    Ok(Map { orientation: stored.orientation, layers })
}
