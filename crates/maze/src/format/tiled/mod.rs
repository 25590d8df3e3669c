//! Tiled's maps, as XML (`.tmx`) or JSON (`.tmj`). Tilesets and other linked files are not opened.

mod json;
mod xml;

use std::io::Read;

use base64::Engine;
use daedal_grid::{Grid, Point};

use super::ReadError;
use super::error::excerpt;
use super::numbers::{Numbers, TILE_BITS};
use super::openings::Marks;
use super::source::{Notes, Source};
use crate::RoutePuzzle;

/// The most tiles in a layer, which bounds what packed data may unpack to.
const MOST_TILES: u64 = 1 << 26;

struct Map {
    orientation: String,
    layers: Vec<Layer>,
}

#[derive(Default)]
struct Layer {
    name: String,
    /// `csv`, `base64`, or empty where the tiles are listed one by one.
    encoding: String,
    compression: String,
    /// One for a map of fixed size, and any number for an infinite one.
    chunks: Vec<Chunk>,
}

#[derive(Default)]
struct Chunk {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    /// The tiles in the layer's encoding.
    text: String,
    /// The tiles, if the file lists them as numbers.
    listed: Vec<u32>,
}

fn invalid(what: impl std::fmt::Display) -> ReadError {
    ReadError::Invalid(format!("the Tiled map {what}"))
}

fn is_xml(source: &Source) -> bool {
    source.head().iter().any(|line| line.text.contains("<map"))
}

pub fn detect(source: &Source) -> bool {
    let is_object =
        source.lines.first().is_some_and(|line| line.text.trim_start().starts_with('{'));
    is_xml(source) || is_object && source.lines.iter().any(|line| line.text.contains("\"layers\""))
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let map = if is_xml(source) { xml::read(source.bytes)? } else { json::read(source.bytes)? };
    if map.orientation != "orthogonal" {
        let found = excerpt(&map.orientation);
        return Err(invalid(format!(
            "has the orientation \"{found}\"; only orthogonal maps are read"
        )));
    }
    let hints = source.hints;
    let (width, tiles) = choose(&map.layers, hints.layer.as_deref())?.tiles(notes)?;
    let height = tiles.len() / width;
    let tile = |at: Point| tiles[at.y * width + at.x] & TILE_BITS;
    let names_none = hints.wall_numbers().is_empty() && hints.open_numbers().is_empty();
    if hints.layer.is_some() && names_none && !hints.costs {
        notes.push("took every tile of the layer as wall; `wall_char` names only some".into());
        return Ok(Marks::default().in_grid(Grid::from_fn(width, height, |at| tile(at) == 0)?));
    }
    Numbers { width, height, value: &|at| Some(tile(at).into()) }.into_maze(
        Marks::default(),
        hints,
        notes,
    )
}

/// The layer of this name, or else the only one.
fn choose<'a>(layers: &'a [Layer], name: Option<&str>) -> Result<&'a Layer, ReadError> {
    let mut named = layers.iter().filter(|layer| name.is_none_or(|name| layer.name == name));
    match (named.next(), named.next()) {
        (Some(layer), None) => Ok(layer),
        _ if layers.is_empty() => Err(invalid("has no layer of tiles")),
        _ => {
            let names: Vec<_> =
                layers.iter().take(20).map(|it| format!("\"{}\"", excerpt(&it.name))).collect();
            let names = names.join(", ");
            Err(ReadError::Ambiguous(format!(
                "name the one layer with the walls with `layer`; there are {names}"
            )))
        }
    }
}

impl Layer {
    /// The width of the rectangle that holds the chunks, and its tiles in reading order.
    fn tiles(&self, notes: &mut Notes) -> Result<(usize, Vec<u32>), ReadError> {
        let chunks = || self.chunks.iter().filter(|chunk| chunk.width > 0 && chunk.height > 0);
        let left = chunks()
            .map(|chunk| i64::from(chunk.x))
            .min()
            .ok_or_else(|| invalid("has an empty layer"))?;
        let top = chunks().map(|chunk| i64::from(chunk.y)).min().unwrap_or(0);
        let column = |chunk: &Chunk| left.abs_diff(chunk.x.into());
        let row = |chunk: &Chunk| top.abs_diff(chunk.y.into());
        let width = chunks().map(|chunk| column(chunk) + u64::from(chunk.width)).max().unwrap_or(0);
        let height = chunks().map(|chunk| row(chunk) + u64::from(chunk.height)).max().unwrap_or(0);
        let stored = chunks().fold(0, |sum: u64, chunk| sum.saturating_add(chunk.count()));
        if width.saturating_mul(height).max(stored) > MOST_TILES {
            return Err(invalid(format!(
                "has a layer of {width}×{height}, past the limit of {MOST_TILES} tiles"
            )));
        }
        if (left, top) != (0, 0) {
            notes.push(format!("points count from the map's tile {left},{top}"));
        }
        let width = width as usize;
        let mut tiles = vec![0; width * height as usize];
        for chunk in chunks() {
            for (y, part) in self.decode(chunk)?.chunks(chunk.width as usize).enumerate() {
                let first = (row(chunk) as usize + y) * width + column(chunk) as usize;
                tiles[first..first + part.len()].copy_from_slice(part);
            }
        }
        Ok((width, tiles))
    }

    fn decode(&self, chunk: &Chunk) -> Result<Vec<u32>, ReadError> {
        let tiles: Vec<u32> = match self.encoding.as_str() {
            _ if chunk.text.trim().is_empty() => chunk.listed.clone(),
            "csv" => {
                let tile = |text: &str| {
                    text.trim()
                        .parse()
                        .map_err(|_| invalid(format!("has the tile \"{}\"", excerpt(text))))
                };
                chunk.text.split(',').map(tile).collect::<Result<_, _>>()?
            }
            "base64" => {
                let text: String = chunk.text.split_whitespace().collect();
                let packed =
                    base64::engine::general_purpose::STANDARD.decode(text).map_err(damaged)?;
                // One tile more than is due shows that there are too many.
                let bytes = self.unpack(&packed, 4 * (chunk.count() + 1))?;
                bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
            }
            other => {
                return Err(invalid(format!("has the unknown encoding \"{}\"", excerpt(other))));
            }
        };
        if tiles.len() as u64 != chunk.count() {
            let Chunk { width, height, .. } = chunk;
            let amount = if tiles.len() as u64 > chunk.count() { "many" } else { "few" };
            return Err(invalid(format!("has too {amount} tiles for a layer of {width}×{height}")));
        }
        Ok(tiles)
    }

    fn unpack(&self, packed: &[u8], limit: u64) -> Result<Vec<u8>, ReadError> {
        let reader: Box<dyn Read> = match self.compression.as_str() {
            "" => Box::new(packed),
            "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
            "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
            "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(damaged)?),
            other => {
                return Err(invalid(format!("has the unknown compression \"{}\"", excerpt(other))));
            }
        };
        let mut bytes = Vec::new();
        reader.take(limit).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}

impl Chunk {
    fn count(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    invalid(format!("has a damaged layer ({error})"))
}
