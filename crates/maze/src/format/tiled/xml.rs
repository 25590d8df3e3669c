//! The layers of a `.tmx` file.

use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{Chunk, Layer, Map, invalid};
use crate::format::ReadError;
use crate::format::error::excerpt;

/// How deep elements may nest.
const DEEPEST: usize = 64;

pub fn read(bytes: &[u8]) -> Result<Map, ReadError> {
    let text = String::from_utf8_lossy(bytes);
    let mut reader = Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let mut map = Map { orientation: String::new(), layers: Vec::new() };
    let mut open: Vec<String> = Vec::new();
    loop {
        let event = reader.read_event().map_err(|error| {
            let before = text.bytes().take(reader.error_position() as usize);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            invalid(format!("is not well-formed XML on line {line} ({error})"))
        })?;
        match event {
            Event::DocType(declared) if declared.contains('[') => {
                return Err(invalid("declares XML entities, which are not read"));
            }
            Event::Start(element) => {
                open.push(element.name().as_ref().to_owned());
                if open.len() > DEEPEST {
                    return Err(invalid(format!("nests elements more than {DEEPEST} deep")));
                }
                begin(&mut map, &open, &element)?;
            }
            Event::End(_) => drop(open.pop()),
            Event::Text(tiles) if holds_tiles(&open) => {
                if let Some(chunk) = last_chunk(&mut map) {
                    chunk.text += &tiles;
                }
            }
            Event::Eof if open.is_empty() => return Ok(map),
            Event::Eof => return Err(invalid("ends inside an element; is the file cut short?")),
            _ => {}
        }
    }
}

/// Whether the innermost of the open elements is a layer's data, or a chunk of it.
fn holds_tiles(open: &[String]) -> bool {
    let names: Vec<&str> = open.iter().rev().take(3).map(String::as_str).collect();
    matches!(names[..], ["data", "layer", ..] | ["chunk", "data", "layer"])
}

fn last_chunk(map: &mut Map) -> Option<&mut Chunk> {
    map.layers.last_mut()?.chunks.last_mut()
}

/// Takes in an element, which is the last of `open`.
fn begin(map: &mut Map, open: &[String], element: &BytesStart) -> Result<(), ReadError> {
    let chunk = || -> Result<Chunk, ReadError> {
        Ok(Chunk {
            x: attribute(element, "x")?,
            y: attribute(element, "y")?,
            width: attribute(element, "width")?,
            height: attribute(element, "height")?,
            ..Chunk::default()
        })
    };
    match (element.name().as_ref(), map.layers.last_mut()) {
        ("map", _) => map.orientation = attribute(element, "orientation")?,
        ("layer", _) => {
            let name = attribute(element, "name")?;
            map.layers.push(Layer { name, chunks: vec![chunk()?], ..Layer::default() });
        }
        ("data", Some(layer)) if holds_tiles(open) => {
            layer.encoding = attribute(element, "encoding")?;
            layer.compression = attribute(element, "compression")?;
        }
        ("chunk", Some(layer)) if holds_tiles(open) => {
            // The layer of an infinite map has a size, but no tiles of its own.
            layer.chunks.pop_if(|own| own.text.trim().is_empty() && own.listed.is_empty());
            layer.chunks.push(chunk()?);
        }
        ("tile", _) if holds_tiles(&open[..open.len() - 1]) => {
            if let Some(chunk) = last_chunk(map) {
                chunk.listed.push(attribute(element, "gid")?);
            }
        }
        _ => {}
    }
    Ok(())
}

/// An attribute's value, or the default where it is absent.
fn attribute<T: FromStr + Default>(element: &BytesStart, name: &str) -> Result<T, ReadError> {
    let malformed =
        |error: &dyn std::fmt::Display| invalid(format!("has a malformed {name} ({error})"));
    let Some(found) = element.try_get_attribute(name).map_err(|error| malformed(&error))? else {
        return Ok(T::default());
    };
    let value = quick_xml::escape::unescape(&found.value).map_err(|error| malformed(&error))?;
    value.parse().map_err(|_| malformed(&excerpt(&value)))
}
